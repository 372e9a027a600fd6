import { inflateSync } from "node:zlib";
import { checkSignature, checkValidity, parseToken, type Signers, STATUS_LIST_TYPE } from "./jwt.ts";
import { decodeBase64url, ensure, isCount, isNumber, isObject, isText } from "./values.ts";

const VALID = 0;
const ENTRY_WIDTHS = [1, 2, 4, 8];
const MAX_LIST_BYTES = 128 * 1024 * 1024;

export type StatusLists = Record<string, string>;

interface StatusList {
  bits: number;
  bytes: Buffer;
}

function unpack(list: unknown): StatusList {
  ensure(isObject(list), "the list token has no status_list");
  const { bits, lst } = list;
  ensure(isNumber(bits) && ENTRY_WIDTHS.includes(bits), "the list's entry width is not allowed");
  const compressed = isText(lst) ? decodeBase64url(lst) : undefined;
  ensure(compressed, "the list is not base64url");
  return { bits, bytes: inflateSync(compressed, { maxOutputLength: MAX_LIST_BYTES }) };
}

async function openList(text: string, uri: string, signers: Signers, now: number): Promise<StatusList> {
  const token = parseToken(text, STATUS_LIST_TYPE);
  await checkSignature(token, signers);
  const { sub, iat, ttl } = token.claims;
  ensure(sub === uri, "the list is for another URI");
  ensure(isNumber(iat), "the list has no time of issue");
  ensure(ttl === undefined || (isNumber(ttl) && ttl > 0), "the list's ttl is malformed");
  checkValidity(token.claims, now);
  return unpack(token.claims.status_list);
}

function entryAt({ bits, bytes }: StatusList, index: number): number {
  const offset = index * bits;
  const byte = bytes[Math.floor(offset / 8)];
  ensure(byte !== undefined, "the index is outside the list");
  return (byte >> (offset % 8)) & ((1 << bits) - 1);
}

export async function checkStatus(status: unknown, lists: StatusLists, signers: Signers, now: number): Promise<void> {
  if (status === undefined) return;
  ensure(isObject(status) && isObject(status.status_list), "the status mechanism is not supported");
  const { idx, uri } = status.status_list;
  ensure(isCount(idx) && isText(uri), "the status reference is malformed");
  const text = Object.hasOwn(lists, uri) ? lists[uri] : undefined;
  ensure(text !== undefined, "the status list is unreachable");
  const list = await openList(text, uri, signers, now);
  ensure(entryAt(list, idx) === VALID, "the credential is revoked or suspended");
}
