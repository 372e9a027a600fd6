export type JsonObject = Record<string, unknown>;

export class Refusal extends Error {}

export function ensure(condition: unknown, reason: string): asserts condition {
  if (!condition) throw new Refusal(reason);
}

export function reasonFor(error: unknown): string {
  return error instanceof Refusal ? error.message : "the input is malformed";
}

export function isObject(value: unknown): value is JsonObject {
  return typeof value === "object" && value !== null && !Array.isArray(value);
}

export function isText(value: unknown): value is string {
  return typeof value === "string" && value !== "";
}

export function isNumber(value: unknown): value is number {
  return Number.isFinite(value);
}

export function isCount(value: unknown): value is number {
  return isNumber(value) && Number.isSafeInteger(value) && value >= 0;
}

export function isFilled(value: unknown): value is unknown[] {
  return Array.isArray(value) && value.length > 0;
}

const URI = /^[A-Za-z][A-Za-z0-9+.-]*:[\w.~:/?#[\]@!$&'()*+,;=%-]*$/;
const BROKEN_ESCAPE = /%(?![0-9A-Fa-f]{2})/;

export function isUri(value: unknown): value is string {
  return typeof value === "string" && URI.test(value) && !BROKEN_ESCAPE.test(value);
}

/** Buffer's decoder skips what it cannot read, so only text that survives a round trip is taken. */
export function decodeBase64url(text: string): Buffer | undefined {
  const bytes = Buffer.from(text, "base64url");
  return bytes.toString("base64url") === text ? bytes : undefined;
}
