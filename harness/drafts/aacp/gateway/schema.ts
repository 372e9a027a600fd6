import { type Static, Type } from "@sinclair/typebox";
import { Description } from "../../../protocol/adapter.ts";
import { ALGORITHMS } from "../../../protocol/names.ts";
import { OneOf } from "../../../protocol/shapes.ts";

const closed = { additionalProperties: false };
const Text = (description: string) => Type.Optional(Type.String({ minLength: 1, description }));
const Statuses = (description: string) =>
  Type.Array(Type.Integer({ minimum: 200, maximum: 599 }), { minItems: 1, description });

const Place = Type.Object(
  {
    header: Text("The name of a header."),
    query: Text("The name of a query parameter."),
    body: Text("The name of a member of the body."),
    prefix: Text("Text to put before the value, such as `Bearer `."),
  },
  { ...closed, description: "Where a value goes: exactly one of `header`, `query` and `body`." },
);
export type Place = Static<typeof Place>;

const { versionMatch, leeway, note } = Description.properties;

export const GatewayFile = Type.Object(
  {
    format: Type.Literal(1),
    name: Text("Shown with the verdict."),
    version: Text("Shown with the verdict."),
    note,
    url: Type.String({
      description:
        "May refer to environment variables, and so may the headers. A value of eight characters or more is redacted if the gateway echoes it, so use one variable for each secret.",
    }),
    method: Type.Optional(
      OneOf(["GET", "POST", "PUT", "PATCH", "DELETE"], { description: "GET, or POST with a body." }),
    ),
    headers: Type.Optional(
      Type.Unsafe<Record<string, string>>({ type: "object", additionalProperties: { type: "string" } }),
    ),
    ca: Text("The path of a PEM file with the certificate authorities to trust, relative to this file."),
    credential: Place,
    agent: Type.Optional(Place),
    runtime: Type.Optional(Type.Object({ source: Type.Optional(Place), digest: Type.Optional(Place) }, closed)),
    bodyType: Type.Optional(
      OneOf(["json", "form", "text"], {
        default: "json",
        description: "With `text`, the one value is the whole body.",
      }),
    ),
    accepted: Statuses("The statuses that mean accepted."),
    refused: Statuses("The statuses that mean refused. Include 400 if that is the answer to a malformed credential."),
    algorithms: Type.Optional(
      Type.Array(OneOf(ALGORITHMS), {
        minItems: 1,
        description: "By default, every algorithm that the world has a key for.",
      }),
    ),
    versionMatch,
    leeway,
  },
  {
    ...closed,
    description:
      "How to present a credential to a deployed verifier, in YAML or JSON. Without `agent` or a member of `runtime`, the gateway must be configured with the world's value, and cases that vary it are skipped.",
  },
);
export type GatewayFile = Static<typeof GatewayFile>;
