// Whether an action object is valid for its type, as in section 4 of draft-schrock-canonical-action-identifier-02.
// Where spec/gate-features.md leaves a choice, the object counts as valid.
import { isObject, type JsonObject, valuesIn } from "../../../json.ts";
import { digestOf } from "../inspect/reading.ts";

const matches = (pattern: RegExp) => (value: unknown) => typeof value === "string" && pattern.test(value);

const TIMESTAMP = /^\d{4}-\d\d-\d\dT([01]\d|2[0-3]):[0-5]\d:([0-5]\d|60)(\.\d+)?Z$/i;

function isTimestamp(value: unknown): boolean {
  const day = String(value).slice(0, 10);
  // `Date` reads February 30 as a day in March.
  return matches(TIMESTAMP)(value) && new Date(day).toJSON()?.startsWith(day) === true;
}

const FIELD_TYPES = new Map<unknown, (value: unknown, field: JsonObject) => boolean>([
  ["string", (value) => typeof value === "string"],
  ["amount-string", matches(/^-?\d+(\.\d+)?$/)],
  ["digest", matches(/^sha256:[0-9a-f]{64}$/)],
  ["enum", (value, { values }) => !Array.isArray(values) || values.includes(value)],
  ["timestamp", (value) => typeof value === "string" && isTimestamp(value)],
  ["integer", Number.isInteger],
  ["boolean", (value) => typeof value === "boolean"],
  ["object", isObject],
  ["array", Array.isArray],
]);

export function parsed(text: string): unknown {
  try {
    return JSON.parse(text);
  } catch {
    return undefined;
  }
}

const fieldsIn = (list: unknown) => (Array.isArray(list) ? list.filter(isObject) : []);

export function objectProblem(object: unknown, types: JsonObject[]): { problem: string; found?: unknown } | undefined {
  if (!isObject(object) || !digestOf(object)) return { problem: "The action object is not a JSON object." };
  const type = types.find(({ action_type }) => action_type === object.action_type);
  if (!type) return { problem: "The action object's type is unknown.", found: object.action_type };
  const isPresent = ({ name }: JsonObject) => typeof name === "string" && Object.hasOwn(object, name);
  const missing = fieldsIn(type.required_fields).find((field) => !isPresent(field));
  if (missing) return { problem: "The action object lacks a required field.", found: missing.name };
  const mistyped = [...fieldsIn(type.required_fields), ...fieldsIn(type.optional_fields)]
    .filter(isPresent)
    .find((field) => FIELD_TYPES.get(field.type)?.(object[field.name as string], field) === false);
  if (mistyped) return { problem: "A field of the action object is not valid for its type.", found: mistyped.name };
  const unsafe = valuesIn(object).find(([, value]) => typeof value === "number" && !Number.isSafeInteger(value));
  return unsafe && { problem: "The action object has a number that is not a safe integer.", found: unsafe[1] };
}
