import { hash } from "node:crypto";
import { StatusList } from "@sd-jwt/jwt-status-list";
import { LRUCache } from "lru-cache";
import { deflate } from "pako";
import type { SigningKey } from "./keys.ts";
import { type Signer, signerFor } from "./sign.ts";

export type Part = "header" | "claims";

/**
 * A JWT before it is signed. Each step has a hook, so that a case can make the token invalid in any way and still sign
 * it.
 */
export interface Token {
  header: Record<string, unknown>;
  claims: Record<string, unknown>;
  /** Converts a part's JSON text to bytes. */
  serialize: Record<Part, (json: string) => string | Buffer>;
  /** Converts a part's bytes to a segment of the compact form. */
  encode: Record<Part, (bytes: Buffer) => string>;
  sign: Signer;
}

export function base64url(content: string | Uint8Array): string {
  return Buffer.from(content).toString("base64url");
}

export function newToken(typ: string, key: SigningKey, claims: Record<string, unknown>): Token {
  return {
    header: { alg: key.alg, typ, kid: key.kid },
    claims,
    serialize: { header: (json) => json, claims: (json) => json },
    encode: { header: base64url, claims: base64url },
    sign: signerFor(key),
  };
}

export function compact(token: Token): string {
  const segment = (part: Part) => token.encode[part](Buffer.from(token.serialize[part](JSON.stringify(token[part]))));
  const input = `${segment("header")}.${segment("claims")}`;
  return `${input}.${base64url(token.sign(Buffer.from(input)))}`;
}

export interface Segments {
  header: string;
  claims: string;
  signature: string;
}

export function segmentsOf(compactToken: string): Segments {
  const [header = "", claims = "", signature = ""] = compactToken.split(".");
  return { header, claims, signature };
}

export type StatusBits = 1 | 2 | 4 | 8;

export function packStatuses(statuses: number[], bits: StatusBits): Uint8Array {
  return new StatusList(statuses, bits).encodeStatusList();
}

/** Most cases have the same status list as their twin. The key is the list's hash. */
const compressed = new LRUCache<string, string, Uint8Array>({
  max: 500,
  memoMethod: (_hash, _stale, { context }) => base64url(deflate(context, { level: 9 })),
});

/** Uses pako because, unlike `node:zlib`, it produces the same bytes on every Node version. */
export function compressStatuses(packed: Uint8Array): string {
  return compressed.memo(hash("sha256", packed), { context: packed });
}
