import crypto from "node:crypto";

const verdicts = new Map<string, boolean>();
const keyTexts = new WeakMap<crypto.KeyObject, string>();

function spelled(_: string, value: unknown): unknown {
  if (!(value instanceof crypto.KeyObject)) return value;
  if (!keyTexts.has(value)) keyTexts.set(value, JSON.stringify(value.export({ format: "jwk" })));
  return keyTexts.get(value);
}

function verify(
  hash: string | null,
  data: Buffer,
  key: crypto.KeyObject | crypto.VerifyKeyObjectInput,
  signature: Buffer,
  callback?: (error: null, verdict: boolean) => void,
): boolean {
  const call = crypto
    .createHash("sha256")
    .update(JSON.stringify([hash, key, signature.length], spelled))
    .update(signature)
    .update(data)
    .digest("base64");
  const verdict = verdicts.get(call) ?? crypto.verify(hash, data, key, signature);
  verdicts.set(call, verdict);
  if (callback) process.nextTick(callback, null, verdict);
  return verdict;
}

/** `node:crypto`, but a signature that thousands of mutants check with identical arguments is checked once. */
export const rememberingCrypto = { ...crypto, verify };
