import { type Check, checksIn, titleOf } from "../../harness/engine/models/checks.ts";

/** Each must violate the invariant in the name of its configuration. */
export function brokenChecks(model: string): (Check & { invariant: string })[] {
  return checksIn("tla/broken", titleOf(model)).map((check) => ({
    ...check,
    invariant: check.configuration.split(".").at(-2) ?? "",
  }));
}
