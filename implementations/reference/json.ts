// Checks on JSON values, which both libraries use.

export type JsonObject = Record<string, unknown>;

export function isObject(value: unknown): value is JsonObject {
  return typeof value === "object" && value !== null && !Array.isArray(value);
}

export function isString(value: unknown): value is string {
  return typeof value === "string";
}

/** Levels of objects and arrays, the outermost included. `canonicalize` overflows the stack past about 1,000. */
const MAX_DEPTH = 512;

export function hasLoneSurrogate(text: string): boolean {
  return /\p{Surrogate}/u.test(text);
}

/**
 * Describes the first part of the value that RFC 8785 cannot serialize exactly, with its path. `canonicalize` drops or
 * converts what JSON cannot represent, so without this check two different values could share a digest.
 */
export function findNonJson(value: unknown, path: string[] = []): string | undefined {
  const problem = findProblemInValue(value);
  if (problem) return `${problem} at ${JSON.stringify(path)}`;
  if (typeof value !== "object" || value === null) return undefined;
  if (path.length >= MAX_DEPTH) return `a cycle, or over ${MAX_DEPTH} levels of nesting`;
  for (const [name, member] of Object.entries(value)) {
    if (hasLoneSurrogate(name)) return `a name with a lone surrogate in ${JSON.stringify(path)}`;
    path.push(name);
    const found = findNonJson(member, path);
    path.pop();
    if (found) return found;
  }
  return undefined;
}

function findProblemInValue(value: unknown): string | undefined {
  if (value === null || typeof value === "boolean") return undefined;
  if (typeof value === "string") return hasLoneSurrogate(value) ? "a lone surrogate" : undefined;
  if (typeof value === "number") return Number.isFinite(value) ? undefined : "a number that is not finite";
  if (typeof value !== "object") return `a value of type ${typeof value}`;
  if ("toJSON" in value && typeof value.toJSON === "function") return 'an object with a "toJSON" method';
  if (Array.isArray(value)) return isPlainArray(value) ? undefined : "a sparse array, or an array with named members";
  return isPlainObject(value) ? undefined : "an object that is not plain";
}

function isPlainArray(array: readonly unknown[]): boolean {
  const names = Object.keys(array);
  return names.length === array.length && names.every((name, index) => name === `${index}`);
}

function isPlainObject(object: object): boolean {
  const prototype = Object.getPrototypeOf(object);
  // The prototype is not compared with Object.prototype, because each realm has its own.
  const inheritsNothing = !prototype || (!Object.getPrototypeOf(prototype) && Object.keys(prototype).length === 0);
  return inheritsNothing && Reflect.ownKeys(object).length === Object.keys(object).length;
}
