// The vocabulary in which the verifier's strands are written.

import fc, { type Arbitrary } from "fast-check";
import { type Bounds, type Plot, type Strand, type Twist, twistsOf } from "../../../engine/generate.ts";
import type { Family, VerifyStages } from "./encoder.ts";
import { withStatus } from "./status.ts";

export type VerifyTwist = Twist<VerifyStages>;
export const twist = twistsOf<VerifyStages>();

/** A strand before it is put into a world and sent through an operation. */
export interface Theme<T extends VerifyStages = VerifyStages> extends Omit<Strand, "draws"> {
  kind: "defect" | "variation";
  plots(bounds: Bounds): Arbitrary<Plot<T>>;
}

export function themesOf<T extends VerifyStages>() {
  const of =
    (kind: Theme["kind"]) =>
    (
      name: string,
      requirements: string | readonly string[],
      description: string,
      plots: Theme<T>["plots"],
      needs?: Strand["needs"],
    ): Theme<T> => ({ kind, name, requirements: [requirements].flat(), description, plots, needs });
  return { defect: of("defect"), variation: of("variation") };
}

export const { defect, variation } = themesOf<VerifyStages>();

export const STATUS_LIST = { feature: "status-list" };
export const MAX_AGE = { feature: "max-age" };

export const onStatusList = fc.constant(twist("the credential has a status list", withStatus));

/** One of a fixed family's changes, without the steps of its twin. */
export function borrowed(family: Family, ...names: string[]): Arbitrary<VerifyTwist> {
  const changes = family.groups.flatMap((group) => group.changes);
  const twists = names.map((name) => {
    const change = changes.find((each) => each.name === name);
    if (!change) throw new Error(`The family ${family.name} has no change named ${name}`);
    const words = change.description.replace(/^[A-Z](?![A-Z])/, (capital) => capital.toLowerCase());
    return twist(words, ...change.steps);
  });
  return fc.constantFrom(...twists);
}
