// The suite's DSSE signing bytes and ES256 verification, against the vector of the DSSE specification.
import { readFileSync } from "node:fs";
import { expect, test } from "vitest";
import { envelope, TOOLS } from "../../harness/drafts/aqs/bindings/tools.ts";
import { testKey } from "../../harness/drafts/aqs/scenario.ts";
import { signedBytes } from "../../harness/jose/dsse.ts";

const known = JSON.parse(readFileSync("../shared/known-answers/dsse/vector.json", "utf8"));
const { payloadType } = known.envelope;
const body = Buffer.from(known.bodyUtf8);
const signature = Buffer.from(known.envelope.signatures[0].sig, "base64");

test("the signed bytes are the published ones", () => {
  expect(signedBytes(payloadType, body).toString()).toBe(known.paeUtf8);
});

test("the published signature verifies over them, and over nothing else", () => {
  const verifies = (message: Buffer) => TOOLS.verify(known.publicKey, message, signature);
  expect(verifies(signedBytes(payloadType, body))).toBe(true);
  expect(verifies(body)).toBe(false);
  expect(verifies(signedBytes(payloadType.toLowerCase(), body))).toBe(false);
  expect(verifies(signedBytes(payloadType, Buffer.from(known.envelope.payload)))).toBe(false);
});

test.each(["ES256", "Ed25519"] as const)(
  "the suite's %s envelope of that body is signed over the published bytes",
  (suite) => {
    const key = testKey("known answer", suite);
    const { signatures, ...rest } = envelope(payloadType, body, [{ key, keyId: "k" }], TOOLS);
    expect(rest).toEqual({ payloadType, payload: known.envelope.payload });
    const own = Buffer.from(signatures[0]?.sig ?? "", "base64");
    expect(TOOLS.verify(TOOLS.publicJwk(key), Buffer.from(known.paeUtf8), own)).toBe(true);
    expect(TOOLS.verify(known.publicKey, Buffer.from(known.paeUtf8), own)).toBe(false);
  },
);
