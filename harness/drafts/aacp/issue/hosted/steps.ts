// Steps that read a registered profile, and never change it.

import type { Group } from "../../../../engine/change.ts";
import type { IssueScenario, IssueStages, ProfileNeed, Result, Tally } from "../scenario.ts";
import { editResults, type IssueChange, type IssueFamily, type IssueStep, itemAt, onRegistered } from "../steps.ts";
import type { CapabilityNeed } from "./needs.ts";
import { shareOf, type Thresholds, thresholdsOf } from "./thresholds.ts";

/** A group that is only for a hosted issuer, and is built on a registered profile that meets its need. */
export interface HostedGroup extends Group<IssueStages> {
  need: ProfileNeed;
  /** The group applies only to a registry with at least this many profiles. */
  position?: number;
}

export function hostedFamily(name: string, groups: readonly HostedGroup[]): IssueFamily {
  const declared = groups.map(({ need, position = 1, twin, changes }) => ({
    twin: { ...twin, steps: [...twin.steps, onRegistered(need), { needs: { registry: position } }] },
    changes,
  }));
  return { name, groups: declared };
}

/** Picks the capability that a step acts on. */
export type CapabilitySelector = (scenario: IssueScenario) => Thresholds;

export const capabilityAt =
  (index: number): CapabilitySelector =>
  ({ profile }) =>
    itemAt(thresholdsOf(profile), index);

/** Picks the last capability that meets the need, because the reused cases act on the first. */
export const lastWith =
  (need: CapabilityNeed): CapabilitySelector =>
  ({ profile }) =>
    itemAt(need.thresholdsIn(profile), -1);

export const fails = (chosen: CapabilitySelector): IssueStep => ({
  scenario: (scenario) => scenario.failed.push(chosen(scenario).id),
});

/** Replaces the results of one capability, at the same position in the list. */
export const resultsOf = (
  chosen: CapabilitySelector,
  edit: (own: Result[], thresholds: Thresholds, scenario: IssueScenario) => Result[],
) =>
  editResults((all, scenario) => {
    const thresholds = chosen(scenario);
    const isOwn = ({ capability }: Result) => capability === thresholds.id;
    const own = all.filter(isOwn);
    return all.toSpliced(all.findIndex(isOwn), own.length, ...edit(own, thresholds, scenario));
  });

export const spread = (own: Result[], tally: Tally) =>
  own.map((result, at) => ({ ...result, ...shareOf(tally, at, own.length) }));

export const scoring = (chosen: CapabilitySelector, tally: (thresholds: Thresholds) => Tally) =>
  resultsOf(chosen, (own, thresholds) => spread(own, tally(thresholds)));

/** A tally that narrowly fails. If the required rate is 0, the only way to fail is to have no runs. */
export function failingTally({ rateCriteria, successesToFail, passingTally: [, runs] }: Thresholds): Tally {
  return rateCriteria.length > 0 ? [successesToFail(runs), runs] : [0, 0];
}

export const allNarrowlyFail = editResults((all, { profile }) =>
  thresholdsOf(profile).flatMap((thresholds) =>
    spread(
      all.filter(({ capability }) => capability === thresholds.id),
      failingTally(thresholds),
    ),
  ),
);

/** Reuses changes that do not depend on the values of the suite's own profile, although their original twin does. */
export function reusedChanges({ name: family, groups }: IssueFamily, ...names: string[]): IssueChange[] {
  const changes = groups.flatMap((group) => group.changes);
  return names.map((name) => ({
    ...itemAt(
      changes.filter((change) => change.name === name),
      0,
    ),
    name: `${family}-${name}`,
  }));
}
