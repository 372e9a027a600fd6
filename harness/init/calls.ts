// What a new adapter declares, and how it refuses each call.
import type { Operation } from "../engine/draft.ts";
import { newKeyPair } from "../jose/keys.ts";
import { type JsonSchema, readSchema } from "./request-types.ts";

export interface Call {
  name: string;
  /** What the user has to do in its function. */
  comment: string;
  refusal: [member: string, value: string | number | boolean][];
}

const reason = "not implemented";

const REFUSALS: Record<string, Record<string, string | number | boolean>> = {
  "aacp.verify": { accepted: false, reason },
  "aacp.authorize": { granted: false, reason },
  "aacp.digest": { refused: reason },
  "aacp.issue": { refused: reason },
  "aqs.verify": { result: "INDETERMINATE", reason },
  "aqs.issue": { refused: reason },
  "lifecycle.open": { done: true },
  "lifecycle.qualify": { result: "INDETERMINATE", reason },
  "lifecycle.admit": { admitted: false, reason },
  "lifecycle.invoke": { calls: 0, reason },
  "lifecycle.recall": { state: "none" },
  "lifecycle.restart": { done: true },
  "lifecycle.close": { done: true },
};

/** A reply's form in short, as in `{accepted: boolean, reason?: string}`. */
function outline(schema: JsonSchema): string {
  const { type = "any JSON", properties, required = [], oneOf = schema.anyOf } = schema;
  if (oneOf) return oneOf.map(outline).join(" or ");
  if (schema.enum) return schema.enum.map((choice) => `"${choice}"`).join(" | ");
  if (!properties) return String(schema.const ?? type);
  const members = Object.entries(properties).map(
    ([name, member]) => `${name}${required.includes(name) ? "" : "?"}: ${outline(member)}`,
  );
  return `{${members.join(", ")}}`;
}

export const callNames = ({ name, calls = [name] }: Operation) => calls;

export function callsOf(operations: readonly Operation[]): Call[] {
  return operations.flatMap(callNames).map((name) => {
    const refusal = REFUSALS[name];
    if (!refusal) throw new Error(`init does not know how to refuse ${name}.`);
    const comment = `TODO: Answer ${name} with your implementation.\nThe reply is ${outline(readSchema(`${name}.reply`))}.`;
    return { name, comment, refusal: Object.entries(refusal) };
  });
}

/** Nobody has the private key, so no system is at risk if this one is left in place. */
function placeholderIssuer() {
  const jwk = newKeyPair("ec", { namedCurve: "P-256" }).publicKey.export({ format: "jwk" });
  return { iss: "https://issuer.example.org", keys: [{ ...jwk, kid: "replace-me", alg: "ES256" }] };
}

export interface Declared {
  /** The reply to `describe`. */
  value: object;
  comment: string;
}

export function descriptionOf(operations: readonly Operation[]): Declared {
  const required = new Set(operations.flatMap(({ requires = [] }) => requires));
  const features = [...new Set(operations.flatMap(({ features = [] }) => features))];
  const value = {
    protocol: 1,
    name: "my-implementation",
    version: "0.0.0",
    operations: operations.flatMap(callNames),
    ...(required.has("bindings") && { bindings: ["dsse-v1"] }),
    ...(required.has("issuer") && { issuer: placeholderIssuer() }),
  };
  const sentences = [
    "What your implementation offers. The suite's spec/protocol.md explains every member.",
    features.length > 0 && `List under "features" those that it supports: ${features.join(", ")}.`,
    required.has("issuer") && 'TODO: Put your own name and public keys under "issuer".',
  ];
  return { value, comment: sentences.filter(Boolean).join("\n") };
}
