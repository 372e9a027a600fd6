import { readFileSync } from "node:fs";
import { Ajv2020, type ErrorObject, type ValidateFunction } from "ajv/dist/2020.js";
import { packagePath } from "./package-files.ts";

/** A JSON Schema, or the name of one in `schemas/`. */
export type Schema = string | object;

// A test checks the schemas against the meta-schema; doing so on every start would cost more than a whole run's judging.
const ajv = new Ajv2020({ strict: true, validateSchema: false, meta: false, code: { optimize: false } });
const validators = new Map<Schema, ValidateFunction>();

function validatorFor(schema: Schema): ValidateFunction {
  let validator = validators.get(schema);
  if (!validator) {
    const isName = typeof schema === "string";
    validator = ajv.compile(
      isName ? JSON.parse(readFileSync(packagePath("schemas", `${schema}.schema.json`), "utf8")) : schema,
    );
    validators.set(schema, validator);
  }
  return validator;
}

function inWords({ instancePath, message, params }: ErrorObject): string {
  if (instancePath === "/format" && "allowedValue" in params)
    return `/format must be ${params.allowedValue}; a higher one needs a newer agent-conformance`;
  const particulars = params.allowedValues?.join(", ") ?? params.allowedValue ?? params.additionalProperty;
  return `${instancePath || "it"} ${message}${particulars === undefined ? "" : `: ${particulars}`}`;
}

/** The first way in which the value breaks the schema, in words; undefined if it keeps to it. */
export function schemaProblem(schema: Schema, value: unknown): string | undefined {
  const validate = validatorFor(schema);
  if (validate(value)) return undefined;
  // Validation stops at the first error, so there are several only for a choice: one for each branch, then its own.
  const errors = validate.errors ?? [];
  return (errors.length > 1 ? errors.slice(0, -1) : errors).map(inWords).join(", or ");
}
