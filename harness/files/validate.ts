import { readFileSync } from "node:fs";
import { Ajv2020, type ErrorObject, type ValidateFunction } from "ajv/dist/2020.js";
import { packagePath } from "./package-files.ts";

/** A JSON Schema, or the name of one in `schemas/`. */
export type Schema = string | object;

// A test checks the schemas against the meta-schema. Doing that at every start would take longer than judging a whole run.
const ajv = new Ajv2020({ strict: true, validateSchema: false, meta: false, code: { optimize: false } });
const validators = new Map<Schema, ValidateFunction>();

export function publishedSchema(name: string): object {
  return JSON.parse(readFileSync(packagePath("schemas", `${name}.schema.json`), "utf8"));
}

function validatorFor(schema: Schema): ValidateFunction {
  let validator = validators.get(schema);
  if (!validator) {
    validator = ajv.compile(typeof schema === "string" ? publishedSchema(schema) : schema);
    validators.set(schema, validator);
  }
  return validator;
}

type Shape = { properties?: object; oneOf?: Shape[] };

/** The names of the members that the schema of an object, or of one of several, defines. */
export function membersOf(schema: Schema): string[] {
  const shape = validatorFor(schema).schema as Shape;
  return (shape.oneOf ?? [shape]).flatMap(({ properties = {} }) => Object.keys(properties));
}

function describeError({ instancePath, message, params }: ErrorObject): string {
  if (instancePath === "/format" && "allowedValue" in params)
    return `/format must be ${params.allowedValue}; a higher one needs a newer agent-conformance`;
  const details = params.allowedValues?.join(", ") ?? params.allowedValue ?? params.additionalProperty;
  return `${instancePath || "it"} ${message}${details === undefined ? "" : `: ${details}`}`;
}

/** Describes the first validation error, or returns undefined if the value is valid against the schema. */
export function schemaProblem(schema: Schema, value: unknown): string | undefined {
  const validate = validatorFor(schema);
  if (validate(value)) return undefined;
  // Validation stops at the first error, so only a union has several: one for each branch, then one for the union.
  const errors = validate.errors ?? [];
  return (errors.length > 1 ? errors.slice(0, -1) : errors).map(describeError).join(", or ");
}
