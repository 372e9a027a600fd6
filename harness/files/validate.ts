import { readFileSync } from "node:fs";
import { Ajv2020, type ErrorObject, type ValidateFunction } from "ajv/dist/2020.js";
import type { SchemaName } from "../protocol/schemas.ts";
import { packagePath } from "./package-files.ts";

// A test checks the schemas against the meta-schema; doing so on every start would cost more than a whole run's judging.
const ajv = new Ajv2020({ strict: true, validateSchema: false, meta: false, code: { optimize: false } });
const validators = new Map<SchemaName, ValidateFunction>();

function validatorFor(name: SchemaName): ValidateFunction {
  let validator = validators.get(name);
  if (!validator) {
    validator = ajv.compile(JSON.parse(readFileSync(packagePath("schemas", `${name}.schema.json`), "utf8")));
    validators.set(name, validator);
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
export function schemaProblem(name: SchemaName, value: unknown): string | undefined {
  const validate = validatorFor(name);
  if (validate(value)) return undefined;
  // Validation stops at the first error, so there are several only for a choice: one for each branch, then its own.
  const errors = validate.errors ?? [];
  return (errors.length > 1 ? errors.slice(0, -1) : errors).map(inWords).join(", or ");
}
