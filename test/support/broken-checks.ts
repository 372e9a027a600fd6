import type { Check } from "../../harness/lifecycle/check/engine.ts";
import { checksIn, titleOf } from "../../harness/lifecycle/check/models.ts";
import type { ModelName } from "../../harness/lifecycle/trace.ts";

/** Each must violate the invariant in the name of its configuration. */
export function brokenChecks(model: ModelName): (Check & { invariant: string })[] {
  return checksIn("tla/broken", titleOf(model)).map((check) => ({
    ...check,
    invariant: check.configuration.split(".").at(-2) ?? "",
  }));
}
