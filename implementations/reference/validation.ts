// The valibot schemas that both libraries use. Every schema has its own message, because valibot's default messages
// quote the input, and an error must be safe to log.

import * as v from "valibot";
import { isObject } from "./json.ts";

export type Schema<Output = unknown> = v.GenericSchema<unknown, Output>;

/** One schema for each member of a type. */
export type Members<Of = Record<string, unknown>> = Readonly<Record<keyof Of, Schema>>;

type ObjectOf<Entries extends v.ObjectEntries> = v.InferOutput<v.ObjectSchema<Entries, string>>;

/** Any value, or none. */
export const ANYTHING = v.optional(v.unknown());
export const BOOLEAN = v.boolean("must be true or false");
export const FUNCTION = v.function("must be a function");
export const STRING = v.string("must be a string");

const NOT_TEXT = "must be a non-empty string";
export const TEXT: Schema<string> = v.pipe(v.string(NOT_TEXT), v.nonEmpty(NOT_TEXT));
export const TEXTS = array(TEXT);

/** Any object except an array. `v.object` alone would accept an array. */
export const OBJECT = v.custom(isObject, "must be an object");

/** Any array. Its items are not visited. */
export const ARRAY = v.custom<unknown[]>(Array.isArray, "must be an array");
export const NON_EMPTY_ARRAY = v.pipe(ARRAY, v.nonEmpty("must have 1 or more items"));

export const COUNT = integer(0);

export function integer(min: number, max = Number.MAX_SAFE_INTEGER): Schema<number> {
  const message = `must be an integer from ${min} to ${max}`;
  return v.pipe(v.number(message), v.integer(message), v.minValue(min, message), v.maxValue(max, message));
}

export function finiteNumber(message: string, min = -Infinity, max = Infinity): Schema<number> {
  return v.pipe(v.number(message), v.finite(message), v.minValue(min, message), v.maxValue(max, message));
}

export function matching(pattern: RegExp, message: string): Schema<string> {
  return v.pipe(v.string(message), v.regex(pattern, message));
}

export function oneOf<const Value extends string | number>(...values: readonly Value[]): Schema<Value> {
  return v.picklist(values, `must be ${values.join(" or ")}`);
}

export function array<Item>(item: Schema<Item>, min = 0, max = Infinity): Schema<Item[]> {
  const items = v.array(item, "must be an array");
  if (min === 0 && max === Infinity) return items;
  return v.pipe(
    items,
    v.minLength(min, `must have ${min} or more items`),
    v.maxLength(max, `must have ${max} or fewer items`),
  );
}

/** Ignores members that are not listed. A check that follows it in a pipe sees only the listed members. */
export function object<Entries extends v.ObjectEntries>(entries: Entries): Schema<ObjectOf<Entries>> {
  return v.pipe(OBJECT, v.object(entries, "must be present"));
}

/** Rejects own members that are not listed. `v.strictObject` would also reject inherited ones, and quote the name. */
export function strictObject<Entries extends v.ObjectEntries>(entries: Entries): Schema<ObjectOf<Entries>> {
  const hasOnlyListed = (value: unknown) => Object.keys(value as object).every((name) => Object.hasOwn(entries, name));
  return v.pipe(
    OBJECT,
    v.check(hasOnlyListed, `must have no members other than ${Object.keys(entries).join(", ")}`),
    v.object(entries, "must be present"),
  );
}

/**
 * Describes the first problem with a value, if it has one: `policy.mustPass[2] must be a non-empty string`.
 * Without a `name`, the description starts with the quoted member: `"keys"[0] must be a public JWK`.
 */
export function findProblem(schema: Schema, value: unknown, name?: string): string | undefined {
  return parse(schema, value, name).problem;
}

/** Like `findProblem`, and also returns a deep copy of a valid value. It has only the members that the schema lists. */
export function parse<Value>(schema: Schema, value: Value, name?: string): { copy: Value; problem?: string } {
  const { output, issues } = v.safeParse(schema, value, { abortEarly: true });
  return { copy: output as Value, problem: issues && describeIssue(issues[0], name) };
}

function describeIssue(issue: v.BaseIssue<unknown>, name: string | undefined): string {
  const keys = issue.path?.map(({ key }) => key) ?? [];
  const root = name ?? (keys.length > 0 ? `"${keys.shift()}"` : "It");
  const path = keys.map((key) => (typeof key === "number" ? `[${key}]` : `.${key}`)).join("");
  return `${root}${path} ${issue.message}`;
}
