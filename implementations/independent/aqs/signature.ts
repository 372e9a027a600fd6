import { createPublicKey, type JsonWebKeyInput, type KeyObject, verify } from "node:crypto";
import type { Party, PinnedKey } from "./model.ts";

export interface Signed {
  signedBytes: Buffer;
  signatures: Buffer[];
}

const SIGNATURE_BYTES = 64;

function loadKey({ alg, kty, crv, x, y }: PinnedKey): KeyObject | undefined {
  const edwards = alg === "Ed25519" && kty === "OKP" && crv === "Ed25519";
  const nist = alg === "ES256" && kty === "EC" && crv === "P-256";
  if (!edwards && !nist) return undefined;
  try {
    return createPublicKey({ key: { kty, crv, x, y }, format: "jwk" } as JsonWebKeyInput);
  } catch {
    return undefined;
  }
}

function isValid(key: KeyObject, bytes: Buffer, signature: Buffer): boolean {
  if (signature.length !== SIGNATURE_BYTES) return false;
  if (key.asymmetricKeyType === "ed25519") return verify(null, bytes, key, signature);
  return verify("sha256", bytes, { key, dsaEncoding: "ieee-p1363" }, signature);
}

/** Whether enough distinct keys of the named party have signed. */
export function isAccepted(envelope: Signed, signer: string, parties: Party[], suites: string[]): boolean {
  const party = parties.find(({ id }) => id === signer);
  if (!party) return false;
  const signers = new Set<string>();
  for (const pinned of party.keys) {
    if (!suites.includes(pinned.alg)) continue;
    const key = loadKey(pinned);
    if (!key) continue;
    if (!envelope.signatures.some((signature) => isValid(key, envelope.signedBytes, signature))) continue;
    signers.add(key.export({ type: "spki", format: "der" }).toString("hex"));
    if (signers.size >= party.threshold) return true;
  }
  return false;
}
