// Helpers for untrusted JSON. None of them recurses without a limit, because the input may be nested more deeply than
// the stack allows.

export type JsonObject = Record<string, unknown>;

export function isObject(value: unknown): value is JsonObject {
  return typeof value === "object" && value !== null && !Array.isArray(value);
}

export function isNonEmptyString(value: unknown): value is string {
  return typeof value === "string" && value !== "";
}

export function isFiniteNumber(value: unknown): value is number {
  return Number.isFinite(value);
}

/** Returns every value at any depth, with the name of the nearest member that contains it. */
export function valuesIn(root: unknown): [name: string, value: unknown][] {
  const found: [string, unknown][] = [["", root]];
  for (const [name, value] of found) {
    if (Array.isArray(value)) for (const item of value) found.push([name, item]);
    else if (isObject(value)) for (const member of Object.entries(value)) found.push(member);
  }
  return found;
}

export function stringsIn(root: unknown): string[] {
  return valuesIn(root).flatMap(([, value]) => (typeof value === "string" ? [value] : []));
}

/** Finds the duplicate keys in valid JSON text. `outer` is for the top-level object, and `inner` for nested ones. */
export function duplicateKeys(text: string): { outer: string[]; inner: string[] } {
  const [outer, inner] = [new Set<string>(), new Set<string>()];
  const open: Set<string>[] = [];
  let lastString = "";
  for (let at = 0; at < text.length; at++) {
    if (text[at] === "{") open.push(new Set());
    else if (text[at] === "}") open.pop();
    else if (text[at] === '"') {
      const start = at++;
      while (at < text.length && text[at] !== '"') at += text[at] === "\\" ? 2 : 1;
      lastString = text.slice(start, at + 1);
    } else if (text[at] === ":") {
      const name: string = JSON.parse(lastString);
      if (open.at(-1)?.has(name)) (open.length === 1 ? outer : inner).add(name);
      open.at(-1)?.add(name);
    }
  }
  return { outer: [...outer], inner: [...inner] };
}

/**
 * Returns a copy that `JSON.stringify` can write. Values below `depth` become "…", and an infinite number becomes a
 * string.
 */
export function truncateDepth(value: unknown, depth: number): unknown {
  if (typeof value === "number" && !Number.isFinite(value)) return String(value);
  if (typeof value !== "object" || value === null) return value;
  if (depth === 0) return "…";
  if (Array.isArray(value)) return value.map((item) => truncateDepth(item, depth - 1));
  return Object.fromEntries(Object.entries(value).map(([name, member]) => [name, truncateDepth(member, depth - 1)]));
}

const MAX_FORMATTED_LENGTH = 160;

/** Formats a value for use in a message, and shortens it if it is long. */
export function formatValue(value: unknown): string {
  const text = typeof value === "number" ? String(value) : JSON.stringify(truncateDepth(value, 3));
  return text.length > MAX_FORMATTED_LENGTH ? `${text.slice(0, MAX_FORMATTED_LENGTH)}…` : text;
}

/** Returns a sentence that says that a member is missing or does not have the expected value. */
export function mismatchMessage(name: string, value: unknown, expected: string): string {
  return value === undefined ? `\`${name}\` is missing.` : `\`${name}\` is ${formatValue(value)}, not ${expected}.`;
}

const NON_ASCII = /[\u007f-\uffff]/g;

/** Escapes every non-ASCII character, so that the JSON means the same whichever encoding the adapter assumes. */
export function asciiJson(value: object | string): string {
  return JSON.stringify(value).replace(NON_ASCII, (unit) => `\\u${unit.charCodeAt(0).toString(16).padStart(4, "0")}`);
}
