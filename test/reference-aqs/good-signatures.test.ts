import { sign } from "node:crypto";
import { expect, test } from "vitest";
import { newKeyPair } from "../../harness/jose/keys.ts";
import { isGoodSignature } from "../../implementations/reference/aqs/good-signatures.ts";
import { verifyQualification } from "../../implementations/reference/aqs/index.ts";
import { keyImporter } from "../../implementations/reference/aqs/keys.ts";
import { bundle, context } from "./fixtures.ts";

const [own, other] = [newKeyPair("ed25519"), newKeyPair("ed25519")];
const importKey = keyImporter((name) => (name === "own" ? own : other).publicKey);
const message = Buffer.from("a message");
const signature = sign(null, message, own.privateKey);

test.each([
  ["another message", Buffer.from("a massage"), signature, "own"],
  ["another key", message, signature, "other"],
  ["another signature", message, Buffer.from(signature).reverse(), "own"],
  [
    "the same bytes, split at another point",
    message.subarray(1),
    Buffer.concat([signature, message.subarray(0, 1)]),
    "own",
  ],
])("a cached signature is not accepted for %s, even on repeated calls", (_, changed, signed, key) => {
  for (const _time of [1, 2]) {
    expect(isGoodSignature(message, signature, importKey("own"))).toBe(true);
    expect(isGoodSignature(changed, signed, importKey(key))).toBe(false);
  }
});

test("a bundle that qualified is refused once its issuer is no longer pinned", () => {
  expect(verifyQualification(bundle, context).result).toBe("QUALIFIED");
  expect(verifyQualification(bundle, { ...context, issuers: [] }).result).not.toBe("QUALIFIED");
});
