import { type Static, Type } from "@sinclair/typebox";
import { ALGORITHMS } from "./names.ts";
import { OneOf } from "./shapes.ts";

const Name = (description: string) => Type.String({ minLength: 1, maxLength: 255, description });

const names = {
  issuer: Name("The trusted `iss`."),
  secondIssuer: Type.Optional(Name("Another trusted `iss`, with keys of its own.")),
  audience: Name("The verifier's own name."),
  profile: Name("The URI of the required profile."),
  minVersion: Name("The required version of the profile."),
  capability: Name("The URI of the required capability."),
  highRisk: Type.Boolean({ description: "Whether the capability is high-risk." }),
  maxAge: Type.Optional(
    Type.Integer({
      minimum: 14_400,
      description: "The maximum number of seconds since `evaluated_at`. The basic valid case is 3 hours old.",
    }),
  ),
  agent: Name("The authenticated presenter."),
  runtimeSource: Name("The source that is trusted to report the running configuration."),
  secondRuntimeSource: Type.Optional(Name("A second source that is trusted to report it.")),
  configurationDigest: Name("The `ni` SHA-256 of the running configuration."),
};

export const WorldFile = Type.Object(
  { format: Type.Literal(1), ...names },
  { additionalProperties: false, description: "`world.yaml`: the names that a deployed verifier is configured with." },
);
export type WorldFile = Static<typeof WorldFile>;

const keyFacts = {
  kid: Type.String({ minLength: 1 }),
  alg: OneOf(ALGORITHMS),
  role: OneOf(["signing", "spare", "partner"], {
    description: "The issuer's first or second key, or that of the second issuer.",
  }),
};

export const WorldKeys = Type.Object(
  { format: Type.Literal(1), keys: Type.Array(Type.Object({ kty: Type.String(), ...keyFacts }), { minItems: 1 }) },
  { description: "`private-keys.json`: a world's keys, as a JWK set." },
);
export type WorldKeys = Static<typeof WorldKeys>;

export const WorldRecord = Type.Object(
  { ...names, keys: Type.Array(Type.Object(keyFacts)) },
  { description: "The world that the cases were made for, without its key material." },
);
export type WorldRecord = Static<typeof WorldRecord>;
