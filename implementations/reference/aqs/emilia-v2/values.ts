// The format's value types.

import * as v from "valibot";
import { isString } from "../../json.ts";
import { array, type Schema, strictObject } from "../../validation.ts";
import { HEX } from "../input.ts";

const TIME_PATTERN =
  /^(\d{4}-\d\d-\d\d)T((?:[01]\d|2[0-3]):[0-5]\d:[0-5]\d)(?:\.(\d{1,9}))?(Z|[+-](?:[01]\d|2[0-3]):[0-5]\d)$/;

/** Returns whole milliseconds since 1970, or NaN if the text is not a valid time. */
export function parseTime(time: string): number {
  const [, date, clock, fraction = "", zone] = TIME_PATTERN.exec(time) ?? [];
  // Date.parse would read 30 February as a day in March.
  if (!date || new Date(date).getUTCDate() !== Number(date.slice(8))) return Number.NaN;
  return Date.parse(`${date}T${clock}.${fraction.padEnd(3, "0").slice(0, 3)}${zone}`);
}

function text(maxBytes: number): Schema<string> {
  const message = `must be a string of 1 to ${maxBytes} bytes without control characters`;
  const isAllowed = (value: string) =>
    Buffer.byteLength(value) <= maxBytes && !/[^ -~\u{80}-\u{d7ff}\u{e000}-\u{10ffff}]/u.test(value);
  return v.pipe(v.string(message), v.nonEmpty(message), v.check(isAllowed, message));
}

export const TEXT = text(4096);
export const KEYID = text(512);
export const TIME = v.custom<string>(
  (value) => isString(value) && !Number.isNaN(parseTime(value)),
  "must be an RFC 3339 time",
);
export const URI = v.pipe(
  TEXT,
  v.check((value) => URL.canParse(value), "must be a URI"),
);
export const RESOURCE = strictObject({ name: TEXT, digest: strictObject({ sha256: HEX }) });

export function isSortedByUtf8(texts: readonly string[]): boolean {
  const encoded = texts.map((one) => Buffer.from(one));
  return encoded.every((one, index) => index === 0 || one.compare(encoded[index - 1] as Buffer) > 0);
}

export function setOf(item: Schema<string>, min: number, max: number): Schema<string[]> {
  return v.pipe(
    array(item, min, max),
    v.check((items) => isSortedByUtf8(items), "must be sorted by UTF-8 bytes, without duplicates"),
  );
}

/** Accepts only the canonical encoding, which Node itself writes and in which unused bits are zero. */
export function decodeStrictly(encoded: string, encoding: "base64" | "base64url"): Buffer | undefined {
  const bytes = Buffer.from(encoded, encoding);
  return bytes.toString(encoding) === encoded ? bytes : undefined;
}

/** Checks the order of two times in an object. */
export function inOrder<Value extends Record<string, unknown>>(first: string, order: "<" | "<=", second: string) {
  return v.check((value: Value) => {
    const gap = parseTime(value[second] as string) - parseTime(value[first] as string);
    return order === "<" ? gap > 0 : gap >= 0;
  }, `must have ${first} ${order} ${second}`);
}
