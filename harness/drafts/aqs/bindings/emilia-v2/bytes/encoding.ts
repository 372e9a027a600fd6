import { type Envelope, IN_TOTO_TYPE } from "../../../../../jose/dsse.ts";
import type { ByteCase } from "../../binding.ts";
import { type Members, PROFILE_MARKER, seal } from "../format.ts";
import { type CaseEdits, defect, either, FORM, required, setting, variation } from "./byte-case.ts";

const spelled = (respell: (canonical: string) => string): CaseEdits => ({ text: { qualification_statement: respell } });

const reversed = (members: object): Members => Object.fromEntries(Object.entries(members).reverse());

const withProperties = (...others: string[]) =>
  setting("qualification_statement", { properties: [PROFILE_MARKER, ...others] });

const inEnvelope = (edit: (envelope: Envelope) => void): CaseEdits => ({
  written: ({ bundle }) => edit(required(bundle.qualification_statement)),
});

const inSignature = (respell: (sig: string) => string) =>
  inEnvelope((envelope) => {
    envelope.signatures = envelope.signatures.map(({ keyid, sig }) => ({ keyid, sig: respell(sig) }));
  });

const inPayload = (respell: (payload: string) => string) =>
  inEnvelope((envelope) => {
    envelope.payload = respell(envelope.payload);
  });

/** Lengthens a property if necessary, so that the base64 ends in padding for every seed. */
const needingPadding: CaseEdits = {
  ...withProperties("filler"),
  ...spelled((text) => (Buffer.byteLength(text) % 3 === 0 ? text.replace("filler", "fillers") : text)),
};

/** The last character of 64 bytes is A, Q, g or w, and the next letter differs only in an unused bit. */
const withSpareBit = (sig: string) => `${sig.slice(0, 85)}${String.fromCharCode(sig.charCodeAt(85) + 1)}==`;

export const ENCODING: readonly ByteCase[] = [
  defect(
    "payload-indented",
    FORM,
    "The statement's signed payload is indented",
    spelled((text) => JSON.stringify(JSON.parse(text), null, 1)),
  ),
  defect(
    "payload-final-newline",
    FORM,
    "The statement's signed payload ends in a line break",
    spelled((text) => `${text}\n`),
  ),
  defect(
    "payload-member-order",
    FORM,
    "The statement's signed payload has its members in reverse order",
    spelled((text) => JSON.stringify(reversed(JSON.parse(text)))),
  ),
  defect(
    "payload-needless-escape",
    FORM,
    "The statement's signed payload escapes a slash",
    spelled((text) => text.replace("/", "\\/")),
  ),
  defect(
    "payload-repeated-member",
    FORM,
    "The statement's signed payload has `_type` twice, with the correct value last",
    spelled((text) => text.replace("{", '{"_type":"other",')),
  ),
  defect("payload-number-spelling", FORM, "A status entry's signed payload writes its sequence number as 1.0", {
    text: { qualification_status: (text) => text.replace('"sequence":1,', '"sequence":1.0,') },
  }),
  defect("payload-not-utf8", FORM, "A property in the statement's signed payload is in Latin-1", {
    ...withProperties("caf\u00e9"),
    text: { qualification_statement: (text) => Buffer.from(text, "latin1") },
  }),
  either(
    "payload-byte-order-mark",
    "The statement's signed payload starts with a byte-order mark",
    "The payload is not canonical, but the verifier that defines the format ignores the mark.",
    spelled((text) => `\ufeff${text}`),
  ),
  variation("manifest-member-order", "The manifest, which is not signed, has its members in reverse order", {
    written: ({ bundle }) => {
      bundle.candidate_manifest = reversed(bundle.candidate_manifest);
    },
  }),
  variation(
    "further-property",
    "The statement has a property in addition to the profile marker",
    withProperties("why?????"),
  ),
  variation(
    "set-in-utf8-order",
    "A set has U+FF5E before U+1F600, which is the order of their UTF-8 bytes",
    withProperties("\uff5e", "\u{1f600}"),
  ),
  defect(
    "set-in-utf16-order",
    FORM,
    "A set has U+1F600 before U+FF5E, which is the order of their UTF-16 code units",
    withProperties("\u{1f600}", "\uff5e"),
  ),
  defect("set-with-repeat", FORM, "A set has one value twice", withProperties(PROFILE_MARKER)),
  defect("payload-url-safe", FORM, "The statement's payload is in the URL-safe alphabet", {
    // Five question marks give a slash in base64, wherever they start.
    ...withProperties("why?????"),
    ...inPayload((payload) => payload.replaceAll("+", "-").replaceAll("/", "_")),
  }),
  defect("payload-unpadded", FORM, "The statement's payload lacks its base64 padding", {
    ...needingPadding,
    ...inPayload((payload) => payload.replaceAll("=", "")),
  }),
  defect(
    "payload-wrapped",
    FORM,
    "The base64 of the statement's payload has a line break",
    inPayload((payload) => `${payload.slice(0, 64)}\n${payload.slice(64)}`),
  ),
  defect(
    "signature-unpadded",
    FORM,
    "The statement's signature lacks its base64 padding",
    inSignature((sig) => sig.replaceAll("=", "")),
  ),
  defect(
    "signature-spare-bit",
    FORM,
    "An unused bit is set in the base64 of the statement's signature",
    inSignature(withSpareBit),
  ),
  defect("measurement-payload-type", FORM, `The measurement is typed and signed as ${IN_TOTO_TYPE}`, {
    written: ({ bundle }, linked, tools) => {
      const payload = Buffer.from(required(bundle.runtime_measurement).payload, "base64");
      bundle.runtime_measurement = seal("campaign", payload, required(linked.bundle.measurement).signatures, tools);
    },
  }),
];
