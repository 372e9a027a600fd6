// Steps that read a registered profile, and never change it.

import type { Group } from "../../../../engine/change.ts";
import type { IssueScenario, IssueStages, ProfileNeed, Result, Tally } from "../scenario.ts";
import type { IssueFamily } from "../steps.ts";
import { type IssueChange, type IssueStep, itemAt, onRegistered, results } from "../steps.ts";
import { type Demand, demandsOf, shareOf } from "./demand.ts";
import type { CapabilityNeed } from "./needs.ts";

/** A group that is only for a hosted issuer, and is built on a registered profile that meets its need. */
export interface HostedGroup extends Group<IssueStages> {
  need: ProfileNeed;
  /** The least number of profiles in a registry that the group is for. */
  place?: number;
}

export function hostedFamily(name: string, groups: readonly HostedGroup[]): IssueFamily {
  const declared = groups.map(({ need, place = 1, twin, changes }) => ({
    twin: { ...twin, steps: [...twin.steps, onRegistered(need), { needs: { registry: place } }] },
    changes,
  }));
  return { name, groups: declared };
}

/** Picks the capability that a step acts on. */
export type Target = (scenario: IssueScenario) => Demand;

export const capabilityAt =
  (index: number): Target =>
  ({ profile }) =>
    itemAt(demandsOf(profile), index);

/** The last, since the reused cases act on the first. */
export const lastWith =
  (need: CapabilityNeed): Target =>
  ({ profile }) =>
    itemAt(need.demandsIn(profile), -1);

export const fails = (target: Target): IssueStep => ({
  scenario: (scenario) => scenario.failed.push(target(scenario).id),
});

/** Replaces the results of one capability, and leaves them in their place. */
export const resultsOf = (target: Target, edit: (own: Result[], demand: Demand, scenario: IssueScenario) => Result[]) =>
  results((all, scenario) => {
    const demand = target(scenario);
    const isOwn = ({ capability }: Result) => capability === demand.id;
    const own = all.filter(isOwn);
    return all.toSpliced(all.findIndex(isOwn), own.length, ...edit(own, demand, scenario));
  });

export const spread = (own: Result[], tally: Tally) =>
  own.map((result, at) => ({ ...result, ...shareOf(tally, at, own.length) }));

export const scoring = (target: Target, tally: (demand: Demand) => Tally) =>
  resultsOf(target, (own, demand) => spread(own, tally(demand)));

/** At a rate of 0, only the lack of any run falls short. */
export function shortfall({ rated, short, ample: [, runs] }: Demand): Tally {
  return rated.length > 0 ? [short(runs), runs] : [0, 0];
}

export const allFallShort = results((all, { profile }) =>
  demandsOf(profile).flatMap((demand) =>
    spread(
      all.filter(({ capability }) => capability === demand.id),
      shortfall(demand),
    ),
  ),
);

/** Changes of the suite's own profile that depend on none of its values, though their twin there does. */
export function borrowed({ name: family, groups }: IssueFamily, ...names: string[]): IssueChange[] {
  const changes = groups.flatMap((group) => group.changes);
  return names.map((name) => ({
    ...itemAt(
      changes.filter((change) => change.name === name),
      0,
    ),
    name: `${family}-${name}`,
  }));
}
