import { createHash } from "node:crypto";

export function niName(hash: Uint8Array, algorithm = "sha-256"): string {
  return `ni:///${algorithm};${Buffer.from(hash).toString("base64url")}`;
}

export function niDigest(content: string | Uint8Array): string {
  return niName(createHash("sha256").update(content).digest());
}

/** The hash inside a well-formed name without a query. */
export function niHash(name: string): Buffer {
  return Buffer.from(name.slice(name.indexOf(";") + 1), "base64url");
}
