import { IN_TOTO_PAYLOAD, serialize } from "../../../reference/aqs/dsse.ts";
import { checkCanonical, checkCriticalMembers } from "../../../reference/aqs/dsse-v1/form-checks.ts";
import { CAMPAIGN, MEASUREMENT, RESOLUTION, RESULT, STATEMENT, STATUS } from "../../../reference/aqs/dsse-v1/forms.ts";
import { decodeBase64 } from "../../../reference/aqs/dsse-v1/signature-checks.ts";
import { attempt } from "../../../reference/aqs/errors.ts";
import type { FaultDefinition } from "../../variant.ts";
import { verifier } from "./verifier.ts";

export const ENVELOPE_FAULTS: FaultDefinition[] = [
  {
    name: "payload-type-prefix",
    breaks: "BINDING-FORM",
    how: "It accepts any payload type that starts with the right one.",
    start: () => verifier({ checkPayloadType: ({ envelope }) => envelope.payloadType.startsWith(IN_TOTO_PAYLOAD) }),
  },
  {
    name: "any-in-toto-version",
    breaks: "AQS-FAIL-CLOSED",
    how: "It reads every version of the in-toto Statement as version 1.",
    start: () =>
      verifier({ checkInTotoType: ({ body }) => String(body._type).startsWith("https://in-toto.io/Statement/v") }),
  },
  {
    name: "base64-line-breaks",
    breaks: "BINDING-FORM",
    how: "Its base64 decoder skips line breaks, as Go's does.",
    start: () =>
      verifier({ decodeBase64: (text) => decodeBase64(typeof text === "string" ? text.replace(/[\r\n]/g, "") : text) }),
  },
  {
    name: "canonical-as-text",
    breaks: "BINDING-FORM",
    how: "It compares the payload with its canonical form as text, after bad UTF-8 has been replaced.",
    start: () =>
      verifier({ checkCanonical: ({ payload, body }) => payload.toString() === attempt(() => serialize(body)) }),
  },
  {
    name: "canonical-by-round-trip",
    breaks: "BINDING-FORM",
    how: "It treats a payload as canonical if JSON.stringify reproduces it, regardless of the order of its members.",
    start: () =>
      verifier({
        checkCanonical: (one) => Buffer.from(JSON.stringify(one.body)).equals(one.payload) || checkCanonical(one),
      }),
  },
  {
    name: "critical-on-prototype",
    breaks: "AQS-CRITICAL-MEMBER",
    how: "It looks critical names up with `in`, so it treats `constructor` and `toString` as known.",
    start: () =>
      verifier({
        checkCriticalMembers: ({ body, form }) =>
          ((body.predicate.critical ?? []) as string[]).every((name) => name in form.members),
      }),
  },
  {
    name: "critical-names-pooled",
    breaks: "AQS-CRITICAL-MEMBER",
    how: "It has one list of known members for all kinds of predicate.",
    start: () => {
      const known = [RESULT, CAMPAIGN, STATEMENT, STATUS, RESOLUTION, MEASUREMENT].flatMap(({ members }) =>
        Object.keys(members),
      );
      return verifier({
        checkCriticalMembers: ({ body }) =>
          ((body.predicate.critical ?? []) as string[]).every((name) => known.includes(name)),
      });
    },
  },
  {
    name: "critical-skipped-in-resolutions",
    breaks: "BINDING-FORM",
    how: "It reads resolutions with separate code that ignores critical members.",
    start: () => verifier({ checkCriticalMembers: (one) => one.form === RESOLUTION || checkCriticalMembers(one) }),
  },
  {
    name: "subjects-by-position",
    breaks: "SUITE-QUALIFY-VALID",
    how: "It expects the subjects in the order of the binding's table.",
    start: () =>
      verifier({
        checkNoSubjectMissing: ({ body, form }) =>
          form.subjects.every((name, index) => body.subject[index]?.name === name),
      }),
  },
];
