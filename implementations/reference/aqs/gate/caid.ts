// Canonical action identifiers: sections 2 to 5 of draft-schrock-canonical-action-identifier-02, suite `jcs-sha256`.
import { hash } from "node:crypto";
import * as v from "valibot";
import { findNonJson, isObject, isString, type JsonObject } from "../../json.ts";
import { array, matching, object, oneOf, TEXT, TEXTS } from "../../validation.ts";
import { serialize } from "../dsse.ts";
import { attempt } from "../errors.ts";
import { areDistinct, requireArgument, requireBoundedJson } from "../input.ts";

export interface ActionField {
  readonly name: string;
  readonly type: keyof typeof FIELD_TYPES;
  /** Required for an `enum`. The draft's `values_ref` only names the set, and this library looks nothing up. */
  readonly values?: readonly string[] | undefined;
}

/** A type definition, as in section 4.2. Its other members are ignored. */
export interface ActionType {
  readonly action_type: string;
  readonly required_fields: readonly ActionField[];
  readonly optional_fields?: readonly ActionField[] | undefined;
}

/** The refusals are those of section 5, and `not_json` for a value that is not plain JSON or is over a limit. */
export type CaidResult =
  | { readonly caid: string; readonly refusals?: undefined }
  | { readonly caid?: undefined; readonly refusals: readonly string[] };

const TYPE_NAME = /^([a-z][a-z0-9-]*\.)+[1-9]\d*$/;
const TIMESTAMP = /^(\d{4}-\d\d-\d\d)T(([01]\d|2[0-3]):[0-5]\d:[0-5]\d|23:59:60)(\.\d+)?Z$/;

function isTimestamp(value: unknown): boolean {
  const day = isString(value) ? TIMESTAMP.exec(value)?.[1] : undefined;
  // `Date` would read February 30 as a day in March.
  return day !== undefined && new Date(day).toJSON()?.startsWith(day) === true;
}

const FIELD_TYPES = {
  string: isString,
  "amount-string": (value: unknown) => isString(value) && /^-?\d+(\.\d+)?$/.test(value),
  digest: (value: unknown) => isString(value) && /^sha256:[0-9a-f]{64}$/.test(value),
  enum: (value: unknown, values: readonly string[] = []) => isString(value) && values.includes(value),
  timestamp: isTimestamp,
  integer: (value: unknown) => Number.isInteger(value),
  boolean: (value: unknown) => typeof value === "boolean",
  object: isObject,
  array: (value: unknown) => Array.isArray(value),
};

const FIELDS = array(
  v.pipe(
    object({ name: TEXT, type: oneOf(...Object.keys(FIELD_TYPES)), values: v.optional(TEXTS) }),
    v.check(({ type, values }) => type !== "enum" || values !== undefined, 'must list its "values"'),
  ),
);

const ACTION_TYPES = v.pipe(
  array(
    object({
      action_type: matching(TYPE_NAME, "must be a versioned type name, such as payment.release.1"),
      required_fields: FIELDS,
      optional_fields: v.optional(FIELDS),
    }),
  ),
  v.check((types) => areDistinct(types.map(({ action_type }) => action_type)), "must not define a type twice"),
);

function hasUnsupportedNumber(value: unknown): boolean {
  if (typeof value === "number") return !Number.isSafeInteger(value);
  return typeof value === "object" && value !== null && Object.values(value).some(hasUnsupportedNumber);
}

function refusalsOfFields(given: JsonObject, { required_fields, optional_fields = [] }: ActionType): string[] {
  const isPresent = ({ name }: ActionField) => Object.hasOwn(given, name);
  const missing = required_fields.filter((field) => !isPresent(field));
  const mistyped = [...required_fields, ...optional_fields]
    .filter(isPresent)
    .filter(({ name, type, values }) => !FIELD_TYPES[type](given[name], values));
  const isBadAmount = ({ name, type }: ActionField) => type === "amount-string" && isString(given[name]);
  return [
    ...missing.map(({ name }) => `missing_material_field:${name}`),
    ...mistyped.map((field) => `${isBadAmount(field) ? "invalid_amount" : "mistyped_field"}:${field.name}`),
  ];
}

export function refusalsOf(given: unknown, types: readonly ActionType[]): string[] {
  if (!isObject(given) || !isString(given.action_type) || !TYPE_NAME.test(given.action_type)) {
    return ["invalid_action_type"];
  }
  const type = types.find(({ action_type }) => action_type === given.action_type);
  if (!type) return ["unknown_action_type"];
  const refusals = [...refusalsOfFields(given, type), ...(hasUnsupportedNumber(given) ? ["unsupported_number"] : [])];
  return refusals.length === 0 && findNonJson(given) ? ["not_json"] : refusals;
}

/** It validates nothing. */
export function identifierOf(given: JsonObject): string {
  return `caid:1:${given.action_type}:jcs-sha256:${hash("sha256", serialize(given), "base64url")}`;
}

/**
 * Computes the identifier of an action object, or says why it has none. Throws a `TypeError` only if `actionTypes` is
 * invalid. To verify a presented identifier, compare it with the result as a string.
 *
 * It follows `draft-schrock-canonical-action-identifier-02`, and has only the suite `jcs-sha256`. It accepts an amount
 * with a leading zero, as that draft does, although its authors' vectors refuse one.
 */
export function computeCaid(actionObject: unknown, actionTypes: readonly ActionType[]): CaidResult {
  requireArgument("actionTypes", actionTypes, ACTION_TYPES);
  const result = attempt((): CaidResult => {
    requireBoundedJson("actionObject", actionObject);
    const refusals = refusalsOf(actionObject, actionTypes);
    return refusals.length > 0 ? { refusals } : { caid: identifierOf(actionObject as JsonObject) };
  });
  return result ?? { refusals: ["not_json"] };
}
