import { IN_TOTO_TYPE, signedBytes } from "../../../../../jose/dsse.ts";
import type { ByteCase } from "../../binding.ts";
import {
  byteDefect,
  byteVariation,
  namingCampaign,
  replaced,
  signedAs,
  TARGET_NAMES,
  TARGETS,
  type Tampering,
  type Target,
} from "./tampering.ts";

const [SIGNATURE, FORM] = ["AQS-VERIFY-SIGNATURE", "BINDING-FORM"];
/** The draft requires that the signed bytes are defined, and the binding defines them. */
const EXACT = [FORM, "AQS-EXACT-BYTES"];

/** What each artifact said when it was signed. The altered version that is presented would qualify. */
const ORIGINALS: Record<Target, [wording: string, signed: Tampering]> = {
  result: ["said FAILED", signedAs('"PASSED"', '"FAILED"')],
  campaign: ["named another version of the harness", signedAs('"version":"', '"version":"0.')],
  statement: ["said NOT_QUALIFIED", signedAs('"QUALIFIED"', '"NOT_QUALIFIED"')],
  status: ["said REVOKED", signedAs('"QUALIFIED"', '"REVOKED"')],
  resolution: ["had ended long ago", signedAs(/"until":\d/, '"until":')],
  measurement: ["was years old", signedAs(/"measuredAt":\d+/, '"measuredAt":1500000000')],
};

const ALTERED = TARGETS.map((on) => {
  const [wording, signed] = ORIGINALS[on];
  const description = `The ${TARGET_NAMES[on]} ${wording} when it was signed, and was altered afterwards`;
  return byteDefect(`altered-${on}`, SIGNATURE, description, { on, ...signed });
});

const pae = (...fields: (string | number | Buffer)[]) => Buffer.from(["DSSEv1", ...fields].join(" "));
const TYPE_FIELDS = [IN_TOTO_TYPE.length, IN_TOTO_TYPE];
const inBase64 = (payload: Buffer) => Buffer.from(payload.toString("base64"));
const NON_ASCII = namingCampaign("prüfung-評価-🎫");

const respelled = (on: Target) =>
  byteDefect(
    `respelled-${on}`,
    EXACT,
    `The ${TARGET_NAMES[on]} gained a space after it was signed; its JSON value is the same`,
    {
      on,
      sealed(envelope) {
        envelope.payload = Buffer.from(` ${Buffer.from(envelope.payload, "base64")}`).toString("base64");
      },
    },
  );

const SIGNED_OVER: ByteCase[] = [
  byteDefect("signed-without-pae", EXACT, "The statement's signature is over its bare payload", {
    signOver: (payload) => payload,
  }),
  byteDefect("signed-over-base64", EXACT, "The statement's signature is over the base64 of its payload", {
    signOver: (payload) => signedBytes(IN_TOTO_TYPE, inBase64(payload)),
  }),
  byteDefect("signed-without-lengths", EXACT, "The bytes signed for the statement lack both lengths", {
    signOver: (payload) => pae(IN_TOTO_TYPE, payload),
  }),
  byteDefect("signed-over-other-type", EXACT, "The statement was signed as `application/json`, and then relabeled", {
    signOver: (payload) => signedBytes("application/json", payload),
  }),
  byteDefect("type-not-signed", EXACT, "The statement's `payloadType` was changed after signing", {
    payloadType: "application/json",
    signOver: (payload) => signedBytes(IN_TOTO_TYPE, payload),
  }),
  byteVariation("non-ascii-payloads", "The campaign's id has characters of two, three and four bytes", {
    linked: NON_ASCII,
  }),
  byteDefect("length-in-characters", EXACT, "The bytes signed for a non-ASCII campaign give its length in characters", {
    linked: NON_ASCII,
    on: "campaign",
    signOver: (payload) => pae(...TYPE_FIELDS, [...payload.toString()].length, payload),
  }),
  byteDefect("length-in-utf-16", EXACT, "The bytes signed for a non-ASCII campaign give its length in UTF-16 units", {
    linked: NON_ASCII,
    on: "campaign",
    signOver: (payload) => pae(...TYPE_FIELDS, payload.toString().length, payload),
  }),
  respelled("statement"),
  respelled("measurement"),
];

const spelled = (name: string, wording: string, spell: Tampering["spell"]) =>
  byteDefect(name, FORM, `The statement is properly signed, but ${wording}`, { spell });

const withNote = (note: string) => (text: string) => replaced(text, '"predicate":', `"note":"${note}","predicate":`);

const NOT_CANONICAL: ByteCase[] = [
  ...TARGETS.map((on) =>
    byteDefect(`indented-${on}`, FORM, `The ${TARGET_NAMES[on]} is properly signed, but its payload is indented`, {
      on,
      spell: (text) => JSON.stringify(JSON.parse(text), null, 1),
    }),
  ),
  spelled("final-newline", "its payload ends in a line feed", (text) => `${text}\n`),
  spelled("byte-order-mark", "its payload begins with a byte-order mark", (text) => `\ufeff${text}`),
  spelled("members-unsorted", "`subject` comes first in its payload", (text) => {
    const payload = JSON.parse(text);
    return JSON.stringify({ subject: payload.subject, ...payload });
  }),
  spelled("inner-members-unsorted", "its last subject has `name` first", (text) =>
    replaced(text, /\{("digest":\{[^}]*\}),("name":"[^"]*")\}\]/, "{$2,$1}]"),
  ),
  spelled("numbered-members-unsorted", "an unknown member has the key 9 before the key 10", (text) =>
    replaced(text, '"predicate":', '"note":{"9":0,"10":0},$&'),
  ),
  byteVariation(
    "numbered-members",
    "An unknown member of the statement has the key 10 before the key 9, as JCS requires",
    {
      payload: (payload) => Object.assign(payload, { note: [0, { 9: 0, 10: 0 }] }),
    },
  ),
  spelled("escaped-slash", "its payload has a slash escaped", (text) => replaced(text, "/", "\\/")),
  spelled("time-with-point", "its expiry is written with `.0`", (text) => replaced(text, /"expiresAt":\d+/, "$&.0")),
  spelled("result-twice-last-qualifies", "it has `result` twice: NOT_QUALIFIED, then QUALIFIED", (text) =>
    replaced(text, '"result":"QUALIFIED"', '"result":"NOT_QUALIFIED",$&'),
  ),
  spelled("result-twice-first-qualifies", "it has `result` twice: QUALIFIED, then NOT_QUALIFIED", (text) =>
    replaced(text, '"result":"QUALIFIED"', '$&,"result":"NOT_QUALIFIED"'),
  ),
  spelled("lone-surrogate", "an unknown member contains a lone surrogate", withNote("\\ud800")),
  spelled("not-utf-8", "an unknown member contains a byte that is not UTF-8", (text) =>
    Buffer.from(withNote("\xff")(text), "latin1"),
  ),
];

export const SIGNED_BYTES_CASES: readonly ByteCase[] = [...ALTERED, ...SIGNED_OVER, ...NOT_CANONICAL];
