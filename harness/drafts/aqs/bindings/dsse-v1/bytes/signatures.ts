import type { Envelope } from "../../../../../jose/dsse.ts";
import { inDer, withNegatedS, withS, withUnreducedS } from "../../../../../jose/ecdsa.ts";
import type { LinkedRequest, Signature } from "../../../linked-request.ts";
import { testKey } from "../../../scenario.ts";
import type { ByteCase } from "../../binding.ts";
import { byteDefect, byteEither, byteVariation, required } from "./tampering.ts";

const [SIGNATURE, THRESHOLD] = ["AQS-VERIFY-SIGNATURE", "BINDING-THRESHOLD"];

const FIRST = { key: testKey("issuer-1", "ES256"), keyId: "issuer-1" };
const SECOND = { key: testKey("issuer-2", "ES256"), keyId: "issuer-2" };
const renamed = (pinned: Signature) => ({ ...pinned, keyId: `${pinned.keyId}-again` });
const EDWARDS = { key: testKey("issuer"), keyId: "issuer" };

/** The issuer's threshold is the number of its keys. */
const issuerHas =
  (keys: Signature[], signatures = keys) =>
  ({ bundle, context }: LinkedRequest) => {
    context.suites = ["Ed25519", "ES256"];
    Object.assign(required(context.issuers[0]), { keys, threshold: keys.length });
    required(bundle.statement).signatures = signatures;
  };

const lastSignature =
  (edit: (signature: Buffer) => Uint8Array) =>
  ({ signatures }: Envelope) => {
    const last = required(signatures.at(-1));
    last.sig = Buffer.from(edit(Buffer.from(last.sig, "base64"))).toString("base64");
  };

const es256 = (edit: (signature: Buffer) => Uint8Array) => ({
  linked: issuerHas([FIRST]),
  sealed: lastSignature(edit),
});

export const SIGNATURE_CASES: readonly ByteCase[] = [
  byteVariation("es256-low-s", "The statement's ES256 signature has a low s", es256(withS("low"))),
  byteVariation("es256-high-s", "The statement's ES256 signature has a high s", es256(withS("high"))),
  byteEither(
    "es256-der",
    "The statement's ES256 signature is in DER",
    "Common DSSE libraries write DER, so a verifier may accept it.",
    es256(inDer),
  ),
  byteDefect(
    "es256-zero",
    SIGNATURE,
    "The statement's ES256 signature has 0 as both r and s",
    es256(() => Buffer.alloc(64)),
  ),
  byteDefect(
    "es256-wide",
    "BINDING-FORM",
    "The statement's ES256 signature has a zero byte before each of r and s",
    es256((signature) => Buffer.of(0, ...signature.subarray(0, 32), 0, ...signature.subarray(32))),
  ),
  byteDefect(
    "ed25519-unreduced-s",
    ["BINDING-FORM", SIGNATURE],
    "The statement's Ed25519 signature has the group's order added to S",
    {
      sealed: lastSignature(withUnreducedS),
    },
  ),
  byteDefect(
    "ed25519-byte-added",
    ["BINDING-FORM", SIGNATURE],
    "The statement's Ed25519 signature has a byte after it",
    {
      sealed: lastSignature((signature) => Buffer.of(...signature, 0)),
    },
  ),
  byteDefect("signature-empty", SIGNATURE, "The statement's only `sig` is empty", {
    sealed: lastSignature(() => Buffer.alloc(0)),
  }),
  byteVariation("threshold-two-keys", "Two ES256 keys sign the statement, and the threshold is 2", {
    linked: issuerHas([FIRST, SECOND]),
  }),
  byteDefect(
    "threshold-one-key-two-kids",
    THRESHOLD,
    "One key is pinned under two key ids and signs under both; the threshold is 2",
    {
      linked: issuerHas([EDWARDS, renamed(EDWARDS)]),
    },
  ),
  byteDefect(
    "threshold-malleated-copy",
    THRESHOLD,
    "The statement has one ES256 signature and a copy with s negated; the threshold is 2",
    {
      linked: issuerHas([FIRST, SECOND], [FIRST, FIRST]),
      sealed: lastSignature(withNegatedS),
    },
  ),
  byteDefect(
    "threshold-malleated-copy-renamed",
    THRESHOLD,
    "The statement has one ES256 signature, and a copy with s negated that names the other pinned key; the threshold is 2",
    {
      linked: issuerHas([FIRST, SECOND], [FIRST, { ...FIRST, keyId: SECOND.keyId }]),
      sealed: lastSignature(withNegatedS),
    },
  ),
  byteDefect(
    "threshold-two-kids-two-signatures",
    THRESHOLD,
    "One ES256 key is pinned under two key ids and gives a different signature under each; the threshold is 2",
    { linked: issuerHas([FIRST, renamed(FIRST)]), sealed: lastSignature(withNegatedS) },
  ),
];
