import { createHash } from "node:crypto";

const LONE_SURROGATE = /\p{Surrogate}/u;

/** The RFC 8785 serialization of a JSON value. Throws if it has none. */
export function canonicalize(value: unknown): string {
  if (value === null || typeof value === "boolean") return String(value);
  if (typeof value === "number") {
    if (!Number.isFinite(value)) throw new Error("a number is out of range");
    return JSON.stringify(value);
  }
  if (typeof value === "string") {
    if (LONE_SURROGATE.test(value)) throw new Error("a string has a lone surrogate");
    return JSON.stringify(value);
  }
  if (Array.isArray(value)) return `[${value.map(canonicalize).join(",")}]`;
  if (typeof value !== "object") throw new Error("a value is not JSON");
  const object = value as Record<string, unknown>;
  const names = Object.keys(object).sort();
  return `{${names.map((name) => `${canonicalize(name)}:${canonicalize(object[name])}`).join(",")}}`;
}

export function digestBytes(bytes: Buffer): string {
  return `sha256:${createHash("sha256").update(bytes).digest("hex")}`;
}

export function digestOf(value: unknown): string {
  return digestBytes(Buffer.from(canonicalize(value), "utf8"));
}
