import { hash } from "node:crypto";
import { StatusList } from "@sd-jwt/jwt-status-list";
import { deflate } from "pako";
import { remembering } from "../remembering.ts";
import { base64url } from "./token.ts";

export type StatusBits = 1 | 2 | 4 | 8;

export function packStatuses(statuses: number[], bits: StatusBits): Uint8Array {
  return new StatusList(statuses, bits).encodeStatusList();
}

const compressed = remembering<string>(500);

/** pako gives the same bytes on every Node version, which `node:zlib` does not. */
export function compressStatuses(packed: Uint8Array): string {
  return compressed(hash("sha256", packed), () => base64url(deflate(packed, { level: 9 })));
}
