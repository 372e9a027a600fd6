import { type SchemaOptions, type Static, type TObject, type TProperties, Type } from "@sinclair/typebox";

/** One of a closed set of strings, as a plain `enum`, which gives readable validation errors. */
export function OneOf<const T extends readonly string[]>(values: T, options: SchemaOptions = {}) {
  return Type.Unsafe<T[number]>({ type: "string", enum: [...values], ...options });
}

export function JsonObject(options: SchemaOptions = {}) {
  return Type.Unsafe<Record<string, unknown>>({ type: "object", ...options });
}

/** A reply that contains either the requested result or a refusal, but never both. */
export function OrRefused<T extends TProperties>(result: T, description: string) {
  return Type.Unsafe<Static<TObject<T>> | { refused: string }>({
    description,
    oneOf: [Type.Object(result), Type.Object({ refused: Type.String({ description: "A human-readable reason." }) })],
  });
}

/** The published schemas list the operations of all drafts here. */
export const OperationName = Type.String();

export const Revisions = Type.Array(Type.String({ pattern: "^\\d\\d$" }), {
  minItems: 1,
  description: "The only revisions of its draft that it applies to, such as `00`. By default it applies to all.",
});

export const Edition = (description: string) =>
  Type.String({ pattern: "^\\d+\\.\\d+\\.\\d+(-[\\w.]+)?$", description });

export const Seconds = Type.Number({ description: "Seconds since 1970." });

export const PublicJwk = Type.Unsafe<{ kty: string; kid: string; alg: string; [member: string]: unknown }>(
  Type.Object({ kty: Type.String(), kid: Type.String(), alg: Type.String() }, { description: "A public JWK." }),
);

export const Unsupported = Type.Object({
  unsupported: Type.String({ description: "Why the adapter cannot deliver this input." }),
});

export const StatusLists = Type.Unsafe<Record<string, string>>({
  type: "object",
  additionalProperties: { type: "string" },
  description: "Maps each URI to the Status List Token that fetching it would return.",
});
