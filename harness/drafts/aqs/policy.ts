// The policy under which `inspect` reads bundles: a request of `aqs.verify`, with defaults.
import { type Static, Type } from "@sinclair/typebox";
import { jsonOf } from "../../engine/inspect.ts";
import type { PolicyFormat } from "../../engine/survey.ts";
import { errorAt, pathOfProblem, validateFile } from "../../files/parsed-file.ts";
import { schemaProblem } from "../../files/validate.ts";
import { Description } from "../../protocol/adapter.ts";
import { JsonObject, OneOf } from "../../protocol/shapes.ts";
import { BUNDLE, unwrapped } from "./inspect/bundle.ts";

export const BundlePolicy = Type.Object(
  {
    binding: Type.Optional(OneOf(["dsse-v1", "emilia-v2"], { description: "By default, that of the context." })),
    context: JsonObject({ description: "The binding's context. `now` and `lastSeen` may be left out." }),
    bundle: Type.Optional(Type.Unknown()),
    leeway: Description.properties.leeway,
  },
  {
    additionalProperties: false,
    description: "For `inspect --policy`: a request of `aqs.verify`, whose `bundle` is not read.",
  },
);

const WHAT = "a policy for bundles";

export const BUNDLE_POLICY: PolicyFormat = {
  member: "context",
  async read(file, now, diagnosers) {
    const policy = validateFile<Static<typeof BundlePolicy>>(file, "bundle-policy", WHAT).content;
    const { binding = "trust" in policy.context ? "emilia-v2" : "dsse-v1", leeway } = policy;
    const isOurs = binding === "dsse-v1";
    const defaults = isOurs ? { now: Math.floor(now), lastSeen: null } : { now: new Date(now * 1000).toISOString() };
    const context = { ...defaults, ...policy.context };
    const problem = isOurs && schemaProblem("dsse-v1.context", context);
    if (problem)
      throw errorAt(file, ["context", ...pathOfProblem(problem, context)], `not ${WHAT}: in \`context\`, ${problem}`);
    // The context is read before the bundle, so any bundle shows whether it can be used.
    const trial = await diagnosers.get("aqs.verify")?.diagnose({ binding, context, bundle: {} });
    if (trial && "cannotJudge" in trial) throw errorAt(file, ["context"], trial.cannotJudge);
    const isForgetful = isOurs && !("lastSeen" in policy.context);
    return {
      kind: BUNDLE.name,
      operation: "aqs.verify",
      declared: { leeway },
      requestFor: (input) => ({ binding, context, bundle: unwrapped(Object(jsonOf(input))) }),
      unchecked: isForgetful ? ["Whether the status is rolled back, because the context has no `lastSeen`."] : [],
    };
  },
};
