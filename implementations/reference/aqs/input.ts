// Validates bundles and arguments, and limits the size of a bundle.
import * as v from "valibot";
import { findNonJson, isObject } from "../json.ts";
import { findProblem, matching, parse, type Schema } from "../validation.ts";
import { type AqsErrorCode, refuse } from "./errors.ts";

/** Also requires plain JSON, because only that can be digested. */
export function plainJson(schema: Schema): Schema {
  // The check must see the input itself, because valibot's copy lacks the members that the schema does not list.
  return v.lazy((input) =>
    v.pipe(
      schema,
      v.check(() => findNonJson(input) === undefined, "must be plain JSON"),
    ),
  );
}

export const DIGEST = matching(/^sha256:[0-9a-f]{64}$/, 'must be "sha256:" and 64 lower-case hex digits');
export const HEX = matching(/^[0-9a-f]{64}$/, "must be 64 lower-case hex digits");

/** Validates a part of a bundle, and refuses the bundle if it is invalid. */
export function requireShape(name: string, value: unknown, schema: Schema, code: AqsErrorCode = "malformed"): void {
  const problem = findProblem(schema, value, name);
  if (problem) refuse(code, problem);
}

export function requireMembers(bundle: unknown, names: readonly string[]): void {
  if (!isObject(bundle)) refuse("input_missing", "bundle must be an object");
  const missing = names.find((name) => bundle[name] === undefined || bundle[name] === null);
  if (missing) refuse("input_missing", `bundle is missing ${missing}`);
}

/**
 * Validates an argument, and returns a deep copy of the members that the schema lists. Throws a TypeError, so that a
 * caller's mistake cannot be confused with a refusal.
 */
export function requireArgument<Value>(name: string, value: Value, schema: Schema): Value {
  const { copy, problem } = parse(schema, value, name);
  if (problem) throw new TypeError(problem);
  return copy;
}

export function areDistinct(values: readonly unknown[]): boolean {
  return new Set(values).size === values.length;
}

/** These limit the work that a presenter can cause. A binding may have stricter limits. */
export const LIMITS = {
  /** The total length of all strings and member names in a bundle. */
  characters: 32 * 1024 * 1024,
  /** The number of JSON values in a bundle, and in each payload. */
  values: 500_000,
  /** Levels of objects and arrays, in a bundle and in each payload. */
  depth: 64,
  envelopes: 20_000,
  signatures: 40_000,
  signaturesPerEnvelope: 32,
} as const;

/** Stops as soon as a limit is exceeded, so a cycle or a huge sparse array costs no more than the limits do. */
export function requireBoundedJson(
  name: string,
  root: unknown,
  besides = NOTHING,
): Pick<Size, "values" | "characters"> {
  let { values, characters } = besides;
  const visit = (value: unknown, depth: number): void => {
    if (++values > LIMITS.values) refuse("too_large", `${name} has over ${LIMITS.values} values`);
    if (typeof value === "string") characters += value.length;
    if (characters > LIMITS.characters) refuse("too_large", `${name} has over ${LIMITS.characters} characters`);
    if (typeof value !== "object" || value === null) return;
    if (depth > LIMITS.depth) refuse("too_large", `${name} has over ${LIMITS.depth} levels of nesting`);
    if (Array.isArray(value)) {
      for (let index = 0; index < value.length; index++) visit(value[index], depth + 1);
      return;
    }
    for (const [member, inner] of Object.entries(value)) {
      characters += member.length;
      visit(inner, depth + 1);
    }
  };
  visit(root, 1);
  return { values, characters };
}

/** How much of each limit on a whole bundle is used. */
export type Size = Readonly<Record<"values" | "characters" | "envelopes" | "signatures", number>>;

export function sizeFrom(amountOf: (unit: keyof Size) => number): Size {
  return {
    values: amountOf("values"),
    characters: amountOf("characters"),
    envelopes: amountOf("envelopes"),
    signatures: amountOf("signatures"),
  };
}

const NOTHING = sizeFrom(() => 0);

/**
 * Runs before validation, so it counts every value that is in a position where an envelope could be. Returns the size,
 * which includes `besides`: the size of parts that belong to the bundle, but are not in the object.
 */
export function requireBoundedBundle(bundle: unknown, besides = NOTHING): Size {
  const { values, characters } = requireBoundedJson("bundle", bundle, besides);
  const members = isObject(bundle) ? Object.values(bundle).flat() : [];
  const envelopes = besides.envelopes + members.length;
  if (envelopes > LIMITS.envelopes) refuse("too_large", `bundle has over ${LIMITS.envelopes} envelopes`);
  const counts = members.map((one) => (isObject(one) && Array.isArray(one.signatures) ? one.signatures.length : 0));
  if (counts.some((count) => count > LIMITS.signaturesPerEnvelope)) {
    refuse("too_large", `An envelope has over ${LIMITS.signaturesPerEnvelope} signatures`);
  }
  const signatures = counts.reduce((sum, count) => sum + count, besides.signatures);
  if (signatures > LIMITS.signatures) refuse("too_large", `bundle has over ${LIMITS.signatures} signatures`);
  return { values, characters, envelopes, signatures };
}
