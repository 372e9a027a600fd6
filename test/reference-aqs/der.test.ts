import { hash } from "node:crypto";
import { p256 } from "@noble/curves/nist.js";
import { expect, test } from "vitest";
import { verifyRawOrDer } from "../../harness/drafts/aqs/bindings/tools.ts";
import { inDer } from "../../harness/jose/ecdsa.ts";
import { pae } from "../../implementations/reference/aqs/dsse.ts";
import * as aqs from "../../implementations/reference/aqs/index.ts";
import { actor, bundle, context, issuer, NOW, RESOLUTION, resolver } from "./fixtures.ts";

const rewritten = (envelope: aqs.Envelope, ...forms: ((raw: Buffer) => Buffer)[]): aqs.Envelope => ({
  ...envelope,
  signatures: envelope.signatures.flatMap(({ keyid, sig }) =>
    forms.map((form) => ({ keyid, sig: form(Buffer.from(sig, "base64")).toString("base64") })),
  ),
});

// The resolver is the party that signs with ES256 alone.
const resolution = aqs.signResolution(RESOLUTION, resolver);
const reasonFor = (envelope: aqs.Envelope, party: aqs.Party = resolver.party) =>
  aqs.verifyQualification({ ...bundle, resolutions: [envelope] }, { ...context, resolvers: [party] }).reason;

test.each<[string, (raw: Buffer) => Buffer, string]>([
  ["raw", (raw) => raw, "qualified"],
  ["in DER", inDer, "qualified"],
  [
    "in DER, with r and s exchanged",
    (raw) => inDer(Buffer.of(...raw.subarray(32), ...raw.subarray(0, 32))),
    "signature_invalid",
  ],
  ["in DER, with a byte after it", (raw) => Buffer.of(...inDer(raw), 0), "signature_invalid"],
  ["in DER, cut short", (raw) => inDer(raw).subarray(0, 64), "signature_invalid"],
  ["in BER, with a long length", (raw) => Buffer.of(0x30, 0x81, ...inDer(raw).subarray(1)), "signature_invalid"],
  ["empty", () => Buffer.alloc(0), "signature_invalid"],
])("an ES256 signature that is %s", (_, form, reason) => {
  expect(reasonFor(rewritten(resolution, form))).toBe(reason);
});

test("an issuer accepts evidence in DER", () => {
  const evaluation = { ...bundle, resolutions: [rewritten(resolution, inDer)] };
  const statement = aqs.issueStatement(evaluation, { ...context, now: NOW - 700 }, issuer, { lifetime: 3600 });
  expect(statement.payload).toBe(bundle.statement.payload);
});

test("the two forms of one signature count as one key", () => {
  const keys = [...resolver.party.keys, ...actor("second", "ES256").party.keys];
  const both = rewritten(resolution, (raw) => raw, inDer);
  expect(reasonFor(both, { ...resolver.party, keys, threshold: 2 })).toBe("threshold_not_met");
});

test("a DER signature of exactly 64 bytes is accepted", () => {
  // No signer finds values this short in a test's time, so the key is recovered from them. This r is on the curve.
  const signature = new p256.Signature(2n ** 230n + 1n, 2n ** 230n, 0);
  const message = pae(resolution.payloadType, Buffer.from(resolution.payload, "base64"));
  const point = Buffer.from(signature.recoverPublicKey(hash("sha256", message, "buffer")).toBytes(false));
  const [x, y] = [point.toString("base64url", 1, 33), point.toString("base64url", 33)];
  const key = { kty: "EC", crv: "P-256", x, y, kid: "resolver-0", alg: "ES256" } as const;
  const der = Buffer.from(signature.toBytes("der"));
  expect(der).toHaveLength(64);
  expect(
    reasonFor(
      rewritten(resolution, () => der),
      { ...resolver.party, keys: [key] },
    ),
  ).toBe("qualified");
  expect(verifyRawOrDer(key, message, der)).toBe(true);
});
