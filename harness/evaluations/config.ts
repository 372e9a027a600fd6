// The configuration of `import` and `issue`. It says only what a log cannot.
import { type Static, type TProperties, type TSchema, Type } from "@sinclair/typebox";
import { DSSE_V1_SHAPES } from "../drafts/aqs/bindings/dsse-v1/schemas.ts";
import { Profile } from "../protocol/adapter.ts";

const { tenant, assignment, policy } = DSSE_V1_SHAPES["dsse-v1.issuing-context"].properties;

const Text = (description: string) => Type.String({ minLength: 1, description });
const Closed = <Members extends TProperties>(members: Members, description: string) =>
  Type.Object(members, { additionalProperties: false, description });
const ByName = <Value extends TSchema>(value: Value, description: string) =>
  Type.Optional(
    Type.Unsafe<Record<string, Static<Value>>>({ type: "object", additionalProperties: value, description }),
  );

const Pin = Text("`sha256:` and 64 hex digits. The commands also take the path of a file to digest.");
const Tests = Type.Array(Text("A test's name, in which `*` stands for any text."), { minItems: 1 });
const PublicKey = Text("The path of its public key.");

export const EvaluationConfig = Closed(
  {
    candidate: Text("The agent's name."),
    pins: Closed({ code: Pin, tools: Pin, environment: Pin }, "The parts of the agent that a log does not identify."),
    models: ByName(Pin, "What each model name refers to. A model that is not listed stays a mutable alias."),
    capabilities: ByName(Tests, "The tests that show each capability."),
    invariants: ByName(Tests, "The tests of each invariant. A run that does not pass one violates the invariant."),
    thresholds: ByName(Type.Number(), "The lowest passing value of each numeric score."),
    planned: Type.Optional(
      Type.Integer({ minimum: 1, description: "The runs in each log, if a log does not show it." }),
    ),
    aacp: Type.Optional(
      Closed(
        {
          evalSet: Text("The id of the eval set that the logs' tests form."),
          environment: Text("The environment in which they ran."),
          profile: Profile,
          issuer: Type.Optional(Text("For `issue`: the `iss` claim.")),
          audience: Type.Optional(Text("For `issue`: the `aud` claim.")),
        },
        "Write AACP's manifest and evaluation. The candidate is the credential's `sub`.",
      ),
    ),
    aqs: Type.Optional(
      Closed(
        {
          ...{ tenant, assignment, policy },
          evaluator: Text("The evaluator that signs the results."),
          resolutions: Type.Optional(Type.Array(Text("The path of a signed resolution of a model's alias."))),
          issuer: Type.Optional(Text("For `issue`: the issuer of the statement.")),
          statusAuthority: Type.Optional(Text("For `issue`: who signs the status. By default, the issuer.")),
          evaluators: ByName(PublicKey, "For `issue`: the evaluators that the issuer trusts."),
          resolvers: ByName(PublicKey, "For `issue`: the resolvers that the issuer trusts."),
        },
        "Write AQS's manifest, results and campaigns, in the binding dsse-v1.",
      ),
    ),
  },
  "The configuration of `import` and `issue`. Paths are relative to this file.",
);
export type EvaluationConfig = Static<typeof EvaluationConfig>;
