// A relying party sees the same evaluation with every request, and checking its signatures is most of the work.

import { hash } from "node:crypto";
import { type PublicKey, verifyBytes } from "./keys.ts";

const MAX_REMEMBERED = 16_384;

/** Caches only cryptographic results. Whether a key is pinned, and for which role, is checked on every call. */
const remembered = new Set<string>();

export function isGoodSignature(message: Buffer, signature: Buffer, key: PublicKey): boolean {
  const name = hash("sha256", `${key.material} ${signature.toString("hex")} ${hash("sha256", message)}`, "base64");
  if (remembered.has(name)) return true;
  if (!verifyBytes(message, signature, key)) return false;
  if (remembered.size >= MAX_REMEMBERED) forgetSignatures();
  remembered.add(name);
  return true;
}

export function forgetSignatures(): void {
  remembered.clear();
}
