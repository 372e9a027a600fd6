// Named information (`ni:`) URIs, as defined in RFC 6920.
import { createHash } from "node:crypto";

export function niName(hash: Uint8Array, algorithm = "sha-256"): string {
  return `ni:///${algorithm};${Buffer.from(hash).toString("base64url")}`;
}

export function niDigest(content: string | Uint8Array): string {
  return niName(createHash("sha256").update(content).digest());
}

/** Extracts the hash from a well-formed name that has no query. */
export function niHash(name: string): Buffer {
  return Buffer.from(name.slice(name.indexOf(";") + 1), "base64url");
}
