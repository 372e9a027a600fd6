import { type Envelope, IN_TOTO_TYPE } from "../../../../../jose/dsse.ts";
import type { LinkedRequest } from "../../../linked-request.ts";
import { testKey } from "../../../scenario.ts";
import type { ByteCase } from "../../binding.ts";
import {
  byteDefect,
  byteEither,
  byteVariation,
  namingCampaign,
  replaced,
  required,
  TARGET_NAMES,
  TARGETS,
} from "./tampering.ts";

const FORM = "BINDING-FORM";

/** An unknown type has a required label only in the statement. For a status entry, the draft leaves the label open. */
const unsupported = (byteCase: ByteCase): ByteCase => ({
  ...byteCase,
  requirements: [FORM, "AQS-FAIL-CLOSED"],
  label: "INDETERMINATE",
});

const NEAR_TYPES: [name: string, wording: string, of: (type: string) => string][] = [
  ["longer", "has an extra character at the end", (type) => `${type}2`],
  ["shorter", "lacks its last character", (type) => type.slice(0, -1)],
];

const TYPES: ByteCase[] = [
  ...TARGETS.flatMap((on) =>
    [
      byteDefect(`payload-type-${on}`, FORM, `The ${TARGET_NAMES[on]} is properly signed as \`application/json\``, {
        on,
        payloadType: "application/json",
      }),
      byteDefect(`in-toto-type-${on}`, FORM, `The ${TARGET_NAMES[on]} has the \`_type\` of in-toto v0.1`, {
        on,
        payload: (payload) => Object.assign(payload, { _type: "https://in-toto.io/Statement/v0.1" }),
      }),
    ].map((byteCase) => (on === "statement" ? unsupported(byteCase) : byteCase)),
  ),
  ...NEAR_TYPES.flatMap(([name, wording, of]) => [
    byteDefect(`payload-type-${name}`, FORM, `The statement is properly signed, but its \`payloadType\` ${wording}`, {
      payloadType: of(IN_TOTO_TYPE),
    }),
    byteDefect(`in-toto-type-${name}`, FORM, `The statement's \`_type\` ${wording}`, {
      payload: (payload) => Object.assign(payload, { _type: of(payload._type) }),
    }),
    byteDefect(`predicate-type-${name}`, FORM, `The statement's \`predicateType\` ${wording}`, {
      payload: (payload) => Object.assign(payload, { predicateType: of(payload.predicateType) }),
    }),
  ]),
  byteDefect(
    "payload-type-parameter",
    FORM,
    "The statement is properly signed, with a parameter in its `payloadType`",
    {
      payloadType: `${IN_TOTO_TYPE}; version=2`,
    },
  ),
  byteDefect("payload-type-capitals", FORM, "The statement is properly signed, with its `payloadType` in upper case", {
    payloadType: IN_TOTO_TYPE.toUpperCase(),
  }),
  byteDefect("payload-type-missing", FORM, "The statement's envelope has no `payloadType`", {
    sealed: (envelope) => Reflect.deleteProperty(envelope, "payloadType"),
  }),
  byteDefect("in-toto-type-missing", FORM, "The statement has no `_type`", {
    payload: (payload) => Reflect.deleteProperty(payload, "_type"),
  }),
  byteDefect("signatures-missing", "AQS-VERIFY-SIGNATURE", "The statement's envelope has no member `signatures`", {
    sealed: (envelope) => Reflect.deleteProperty(envelope, "signatures"),
  }),
];

const inSignatures = (edit: (sig: string) => string) => (envelope: Envelope) => {
  for (const signature of envelope.signatures) signature.sig = edit(signature.sig);
};
const inPayload = (edit: (payload: string) => string) => (envelope: Envelope) => {
  envelope.payload = edit(envelope.payload);
};
const inBoth = (edit: (text: string) => string) => (envelope: Envelope) => {
  inPayload(edit)(envelope);
  inSignatures(edit)(envelope);
};

// At any offset, the base64 of this id contains both of the characters in which the two alphabets differ.
const BOTH_CHARACTERS = namingCampaign("campaign-???-~~~");
const urlSafe = (text: string) => text.replaceAll("+", "-").replaceAll("/", "_");
const insert = (character: string) => (text: string) => replaced(text, /^.{64}/, `$&${character.repeat(4)}`);

const BASE64: ByteCase[] = [
  byteVariation("base64-standard", "Payloads contain `+` and `/`", { linked: BOTH_CHARACTERS }),
  byteVariation("base64-url-safe-payloads", "Payloads are in the URL-safe alphabet, and contain `-` and `_`", {
    linked: BOTH_CHARACTERS,
    on: "all",
    sealed: inPayload(urlSafe),
  }),
  byteVariation("base64-url-safe-signatures", "Signatures are in the URL-safe alphabet", {
    on: "all",
    sealed: inSignatures(urlSafe),
  }),
  byteEither(
    "base64-unpadded",
    "All base64 is unpadded",
    "DSSE does not mention padding, and the binding allows either answer.",
    {
      on: "all",
      sealed: inBoth((text) => text.replace(/=+$/, "")),
    },
  ),
  byteDefect("base64-line-feeds", FORM, "The statement's `payload` has line feeds in it", {
    sealed: inPayload(insert("\n")),
  }),
  byteDefect(
    "base64-stars-in-payload",
    FORM,
    "The statement's `payload` has `****` in it, which lenient decoders drop",
    {
      sealed: inPayload(insert("*")),
    },
  ),
  byteDefect(
    "base64-stars-in-signature",
    FORM,
    "The statement's only `sig` has `****` in it, which lenient decoders drop",
    {
      sealed: inSignatures(insert("*")),
    },
  ),
  byteDefect("base64-stars-after-payload", FORM, "The statement's `payload` has `****` after it", {
    sealed: inPayload((payload) => `${payload}****`),
  }),
  byteDefect(
    "base64-dangling-character",
    FORM,
    "The statement's `payload` has one character after its last group of four",
    {
      payload(payload, tools) {
        Object.assign(payload, { note: "" });
        // Fills the last group, so that there is no padding.
        Object.assign(payload, { note: "..".slice(0, (3 - (Buffer.byteLength(tools.canonical(payload)) % 3)) % 3) });
      },
      sealed: inPayload((payload) => `${payload}A`),
    },
  ),
  byteVariation("undecodable-spare-signature", "A `sig` that is not base64 comes before the statement's valid one", {
    sealed: ({ signatures }) => signatures.unshift({ ...required(signatures[0]), sig: "not base64!" }),
  }),
];

function signingKeyIsSecond({ context }: LinkedRequest): void {
  required(context.issuers[0]).keys.unshift({ key: testKey("issuer-spare"), keyId: "issuer-spare" });
}

const withKeyId = (keyid: string | undefined) => ({
  linked: signingKeyIsSecond,
  sealed: ({ signatures }: Envelope) => Object.assign(required(signatures[0]), { keyid }),
});
const KEYID_IS_HINT = "`keyid` is a hint, and a verifier may try only the keys that it names.";

const KEY_IDS: ByteCase[] = [
  byteVariation("keyid-absent", "The issuer's second key signs, and gives no `keyid`", withKeyId(undefined)),
  byteVariation("keyid-empty", "The issuer's second key signs, and its `keyid` is empty", withKeyId("")),
  byteEither("keyid-unknown", "The issuer's key signs under an unknown `keyid`", KEYID_IS_HINT, withKeyId("retired")),
  byteEither(
    "keyid-of-other-key",
    "One key of the issuer signs under the `keyid` of its other key",
    KEYID_IS_HINT,
    withKeyId("issuer-spare"),
  ),
];

const NOTE = { note: "of no meaning" };

const UNKNOWN_MEMBERS: ByteCase[] = [
  byteVariation("unknown-in-envelopes", "Every envelope and every signature has an unknown member", {
    on: "all",
    sealed(envelope) {
      for (const object of [envelope, ...envelope.signatures]) Object.assign(object, NOTE);
    },
  }),
  byteVariation("unknown-in-payloads", "Every payload and every subject has an unknown member", {
    on: "all",
    payload(payload) {
      for (const object of [payload, ...payload.subject]) Object.assign(object, NOTE);
    },
  }),
  byteVariation("unknown-in-request", "The bundle and the context each have an unknown member", {
    request({ bundle, context }) {
      for (const object of [bundle, context]) Object.assign(object, NOTE);
    },
  }),
  byteVariation("unknown-in-manifest", "The manifest has an unknown member, which its digest covers", {
    manifest: (manifest) => ({ ...manifest, ...NOTE }),
  }),
  byteVariation(
    "unknown-in-terms",
    "The assignment and the request each have an unknown member, which their digests cover",
    {
      linked({ context }) {
        for (const object of [context.assignment, context.request]) Object.assign(object, NOTE);
      },
    },
  ),
  byteVariation("unknown-in-policy", "The policy has an unknown member, which its digest covers", {
    policy: (policy) => ({ ...policy, ...NOTE }),
  }),
  byteDefect(
    "manifest-gains-member",
    ["BINDING-DIGEST", "AQS-VERIFY-CANDIDATE"],
    "The manifest gained an unknown member after every party had signed",
    {
      request: ({ bundle }) => Object.assign(bundle.manifest as object, NOTE),
    },
  ),
];

export const ENVELOPE_CASES: readonly ByteCase[] = [...TYPES, ...BASE64, ...KEY_IDS, ...UNKNOWN_MEMBERS];
