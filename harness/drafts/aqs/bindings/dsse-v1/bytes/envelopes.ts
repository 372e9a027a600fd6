import { type Envelope, IN_TOTO_TYPE } from "../../../../../jose/dsse.ts";
import type { LinkedRequest } from "../../../linked-request.ts";
import { testKey } from "../../../scenario.ts";
import type { ByteCase } from "../../binding.ts";
import {
  byteDefect,
  byteEither,
  byteVariation,
  IN_WORDS,
  namingCampaign,
  present,
  replaced,
  TARGETS,
} from "./tampering.ts";

const FORM = "BINDING-FORM";

/** Only the statement's unknown type has a fixed label: the draft leaves that of a status open. */
const unsupported = (byteCase: ByteCase): ByteCase => ({
  ...byteCase,
  requirements: [FORM, "AQS-FAIL-CLOSED"],
  label: "INDETERMINATE",
});

const NEAR_TYPES: [name: string, inWords: string, of: (type: string) => string][] = [
  ["longer", "has a character after it", (type) => `${type}2`],
  ["shorter", "lacks its last character", (type) => type.slice(0, -1)],
];

const TYPES: ByteCase[] = [
  ...TARGETS.flatMap((on) =>
    [
      byteDefect(`payload-type-${on}`, FORM, `The ${IN_WORDS[on]} is properly signed as \`application/json\``, {
        on,
        payloadType: "application/json",
      }),
      byteDefect(`in-toto-type-${on}`, FORM, `The ${IN_WORDS[on]} has the \`_type\` of in-toto v0.1`, {
        on,
        payload: (payload) => Object.assign(payload, { _type: "https://in-toto.io/Statement/v0.1" }),
      }),
    ].map((byteCase) => (on === "statement" ? unsupported(byteCase) : byteCase)),
  ),
  ...NEAR_TYPES.flatMap(([name, inWords, of]) => [
    byteDefect(`payload-type-${name}`, FORM, `The statement is properly signed, but its \`payloadType\` ${inWords}`, {
      payloadType: of(IN_TOTO_TYPE),
    }),
    byteDefect(`in-toto-type-${name}`, FORM, `The statement's \`_type\` ${inWords}`, {
      payload: (payload) => Object.assign(payload, { _type: of(payload._type) }),
    }),
    byteDefect(`predicate-type-${name}`, FORM, `The statement's \`predicateType\` ${inWords}`, {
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
  byteDefect("payload-type-capitals", FORM, "The statement is properly signed, with its `payloadType` in capitals", {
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

// Wherever these fall, their base64 has both of the characters in which the alphabets differ.
const BOTH_CHARACTERS = namingCampaign("campaign-???-~~~");
const urlSafe = (text: string) => text.replaceAll("+", "-").replaceAll("/", "_");
const insert = (character: string) => (text: string) => replaced(text, /^.{64}/, `$&${character.repeat(4)}`);

const BASE64: ByteCase[] = [
  byteVariation("base64-standard", "Payloads hold `+` and `/`", { world: BOTH_CHARACTERS }),
  byteVariation("base64-url-safe-payloads", "Payloads are in the URL-safe alphabet, and hold `-` and `_`", {
    world: BOTH_CHARACTERS,
    on: "all",
    sealed: inPayload(urlSafe),
  }),
  byteVariation("base64-url-safe-signatures", "Signatures are in the URL-safe alphabet", {
    on: "all",
    sealed: inSignatures(urlSafe),
  }),
  byteEither("base64-unpadded", "No base64 is padded", "DSSE says nothing of padding, and the binding allows either.", {
    on: "all",
    sealed: inBoth((text) => text.replace(/=+$/, "")),
  }),
  byteDefect("base64-line-feeds", FORM, "The statement's `payload` has line feeds in it", {
    sealed: inPayload(insert("\n")),
  }),
  byteDefect("base64-stars-in-payload", FORM, "The statement's `payload` has `****` in it, which lax decoders drop", {
    sealed: inPayload(insert("*")),
  }),
  byteDefect("base64-stars-in-signature", FORM, "The statement's one `sig` has `****` in it, which lax decoders drop", {
    sealed: inSignatures(insert("*")),
  }),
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
  byteVariation("undecodable-spare-signature", "A `sig` that is not base64 comes before the statement's good one", {
    sealed: ({ signatures }) => signatures.unshift({ ...present(signatures[0]), sig: "not base64!" }),
  }),
];

function signingKeyIsSecond({ context }: LinkedRequest): void {
  present(context.issuers[0]).keys.unshift({ key: testKey("issuer-spare"), keyId: "issuer-spare" });
}

const withKeyId = (keyid: string | undefined) => ({
  world: signingKeyIsSecond,
  sealed: ({ signatures }: Envelope) => Object.assign(present(signatures[0]), { keyid }),
});
const A_HINT = "`keyid` is a hint, and a verifier may try only the keys that it names.";

const KEY_IDS: ByteCase[] = [
  byteVariation("keyid-absent", "The issuer's second key signs, and gives no `keyid`", withKeyId(undefined)),
  byteVariation("keyid-empty", "The issuer's second key signs, and its `keyid` is empty", withKeyId("")),
  byteEither("keyid-unknown", "The issuer's key signs under a `keyid` that nobody has", A_HINT, withKeyId("retired")),
  byteEither(
    "keyid-of-other-key",
    "One key of the issuer signs under the other's name",
    A_HINT,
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
      world({ context }) {
        for (const object of [context.assignment, context.request]) Object.assign(object, NOTE);
      },
    },
  ),
  byteVariation("unknown-in-policy", "The policy has an unknown member, which its digest covers", {
    policy: (policy) => ({ ...policy, ...NOTE }),
  }),
  byteDefect(
    "manifest-gains-member",
    "AQS-VERIFY-CANDIDATE",
    "The manifest gained an unknown member after all had signed",
    {
      request: ({ bundle }) => Object.assign(bundle.manifest as object, NOTE),
    },
  ),
];

export const ENVELOPE_CASES: readonly ByteCase[] = [...TYPES, ...BASE64, ...KEY_IDS, ...UNKNOWN_MEMBERS];
