// Turns the schemas of requests into a model of types, which each language prints.
import { readFileSync } from "node:fs";
import { isDeepStrictEqual } from "node:util";
import { packagePath } from "../files/package-files.ts";

/** The parts of JSON Schema that the messages use. */
export interface JsonSchema {
  type?: string;
  description?: string;
  enum?: string[];
  const?: unknown;
  anyOf?: JsonSchema[];
  oneOf?: JsonSchema[];
  items?: JsonSchema;
  properties?: Record<string, JsonSchema>;
  required?: string[];
  additionalProperties?: JsonSchema;
}

export function readSchema(name: string): JsonSchema {
  return JSON.parse(readFileSync(packagePath("schemas", `${name}.schema.json`), "utf8"));
}

/** An integer is a `number` too: the schemas set no upper limit, and a double holds every number that is sent. */
export type Type =
  | { kind: "string"; choices?: string[] }
  | { kind: "number" | "boolean" | "json" }
  | { kind: "list" | "map" | "nullable"; of: Type }
  | { kind: "record"; name: string };

export interface Field {
  name: string;
  type: Type;
  isOptional: boolean;
  comment?: string;
}

export interface RecordType {
  name: string;
  fields: Field[];
  comment?: string;
}

export const pascalCase = (name: string) => name.replace(/(?:^|\.)(\w)/g, (_, first: string) => first.toUpperCase());
export const camelCase = (name: string) => pascalCase(name).replace(/^\w/, (first) => first.toLowerCase());
export const snakeCase = (name: string) => camelCase(name).replace(/[A-Z]/g, (letter) => `_${letter.toLowerCase()}`);

const singular = (name: string) => name.replace(/ies$/, "y").replace(/ia$/, "ion").replace(/s$/, "");

export const requestName = (call: string) => `${pascalCase(call)}Request`;

/** The type of a field, for a language that does not tell an absent member from a null one. */
export const absentAsNull = ({ type, isOptional }: Field): Type =>
  isOptional && type.kind !== "nullable" ? { kind: "nullable", of: type } : type;

/** The records of the calls' requests, each after those that it uses. A nested one is named after its path. */
export function requestTypes(calls: readonly string[]): RecordType[] {
  const records = new Map<string, RecordType>();

  const addRecord = (schema: JsonSchema, name: string, path: string): Type => {
    const fields = Object.entries(schema.properties ?? {}).map(([member, inner]) => ({
      name: member,
      type: typeOf(inner, path + pascalCase(member)),
      isOptional: !schema.required?.includes(member),
      comment: [inner.description, inner.enum && `One of ${inner.enum.join(", ")}.`].filter(Boolean).join(" "),
    }));
    const earlier = records.get(name);
    if (earlier && !isDeepStrictEqual(earlier.fields, fields)) throw new Error(`Two types are named ${name}.`);
    records.set(name, { name, fields, comment: schema.description });
    return { kind: "record", name };
  };

  const typeOf = (schema: JsonSchema, path: string): Type => {
    const { type, anyOf, items, properties, additionalProperties } = schema;
    if (anyOf?.length === 2 && anyOf[0] && anyOf[1]?.type === "null")
      return { kind: "nullable", of: typeOf(anyOf[0], path) };
    if (type === "string") return { kind: "string", choices: schema.enum };
    if (type === "number" || type === "integer") return { kind: "number" };
    if (type === "boolean") return { kind: "boolean" };
    if (items) return { kind: "list", of: typeOf(items, singular(path)) };
    if (properties) return addRecord(schema, path, path);
    if (additionalProperties) return { kind: "map", of: typeOf(additionalProperties, singular(path)) };
    return { kind: "json" };
  };

  for (const call of calls) addRecord(readSchema(`${call}.request`), requestName(call), "");
  return [...records.values()];
}
