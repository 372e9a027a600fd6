// The vocabulary in which the verifier's generators are written.

import fc, { type Arbitrary } from "fast-check";
import type { Mutation } from "../../../engine/change.ts";
import type { VerifyFamily, VerifyStages } from "./encoder.ts";
import { withStatus } from "./status.ts";
import type { VerifyStep } from "./steps.ts";
import { mutation } from "./steps.ts";

export type VerifyMutation = Mutation<VerifyStages>;

export const STATUS_LIST: VerifyStep = { needs: { feature: "status-list" } };
export const MAX_AGE: VerifyStep = { needs: { feature: "max-age" } };

export const onStatusList = fc.constant(mutation("the credential has a status list", withStatus));

/** One of a fixed family's changes, without the steps of its twin. */
export function borrowed(family: VerifyFamily, ...names: string[]): Arbitrary<VerifyMutation> {
  const changes = family.groups.flatMap((group) => group.changes);
  const chosen = names.map((name) => {
    const change = changes.find((each) => each.name === name);
    if (!change) throw new Error(`The family ${family.name} has no change named ${name}`);
    const words = change.description.replace(/^[A-Z](?![A-Z])/, (capital) => capital.toLowerCase());
    return mutation(words, ...change.steps);
  });
  return fc.constantFrom(...chosen);
}
