import * as v from "valibot";
import { findNonJson, isObject } from "../aacp/plain-json.ts";
import { findProblem, matching, type Schema } from "../validation.ts";
import { refuse } from "./errors.ts";
import type { AqsErrorCode } from "./reasons.ts";

/** For a value that is digested, which only plain JSON can be. */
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

/** For what a presenter brings. */
export function requireShape(name: string, value: unknown, schema: Schema, code: AqsErrorCode = "malformed"): void {
  const problem = findProblem(schema, value, name);
  if (problem) refuse(code, problem);
}

export function requireMembers(bundle: unknown, names: readonly string[]): void {
  if (!isObject(bundle)) refuse("input_missing", "bundle must be an object");
  const missing = names.find((name) => bundle[name] === undefined || bundle[name] === null);
  if (missing) refuse("input_missing", `bundle lacks ${missing}`);
}

/** For what the caller gives: a TypeError, so that a mistake is never taken for a refusal. */
export function requireArgument(name: string, value: unknown, schema: Schema): void {
  const problem = findProblem(schema, value, name);
  if (problem) throw new TypeError(problem);
}

export function areDistinct(values: readonly unknown[]): boolean {
  return new Set(values).size === values.length;
}
