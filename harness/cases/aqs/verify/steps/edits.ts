// Notes on a case, and the general edits that the other steps are made of.
import type { AqsClaim } from "../../../../protocol/names.ts";
import { type AqsStep, variation } from "../../change.ts";
import type { Fact } from "../../facts.ts";
import { HOUR, type Scenario } from "../../scenario.ts";
import type { Context, ProtectedRequest, World } from "../../world.ts";

export const VALID = "SUITE-QUALIFY-VALID";
export const plain = variation("valid", VALID, "A valid bundle");

// Notes

export const indeterminate: AqsStep = { label: "INDETERMINATE" };
export const notQualified: AqsStep = { label: "NOT_QUALIFIED" };
export const needs = (...facts: Fact[]): AqsStep => ({ facts });
export const unfounded = (...claims: AqsClaim[]): AqsStep => ({ unfounded: claims });
/** The twin is sent first, with these steps. */
export const after = (...steps: AqsStep[]): AqsStep => ({ before: steps });

/** For a time that lies this many seconds from its limit, on either side. */
export const edgeAt = (seconds: number): AqsStep => (Math.abs(seconds) < HOUR ? { edge: Math.abs(seconds) } : {});

// Any edit

export const planned = (scenario: (scenario: Scenario) => void): AqsStep => ({ scenario });
export const linked = (change: (world: World, scenario: Scenario) => void): AqsStep => ({ linked: change });

export type Patch<T> = Partial<T> | ((current: T, scenario: Scenario) => Partial<T>);

export function applyPatch<T extends object>(current: T, patch: Patch<T>, scenario: Scenario): void {
  Object.assign(current, typeof patch === "function" ? patch(current, scenario) : structuredClone(patch));
}

/** Replaces members of what is picked. All that refers to it is signed again. */
export const edited = <T extends object>(pick: (world: World) => T | T[], patch: Patch<NoInfer<T>>): AqsStep =>
  linked((world, scenario) => {
    const picked = pick(world);
    for (const each of Array.isArray(picked) ? picked : [picked]) applyPatch(each, patch, scenario);
  });

/** Changes the context before anything is signed, so that all the evidence agrees with it. */
export const agreed = (patch: Patch<Scenario["context"]>): AqsStep =>
  planned((scenario) => applyPatch(scenario.context, patch, scenario));

/** The protected request, for which the measurement is made. */
export const requesting = (patch: Patch<ProtectedRequest>): AqsStep =>
  planned((scenario) => applyPatch(scenario.context.request, patch, scenario));

/** Changes the context alone. */
export const trusted = (patch: Patch<Context>): AqsStep => edited(({ context }) => context, patch);

/** The bundle brings a context of its own: the real one, with these members. */
export const smuggled = (patch: (world: World, scenario: Scenario) => Partial<Context>): AqsStep =>
  linked((world, scenario) => {
    world.bundle.smuggled = { ...world.context, ...patch(world, scenario) };
  });

/** The members of a bundle, each of which is signed over those before it. */
export const LEVELS = ["results", "campaigns", "statement", "status"] as const;
export type Level = (typeof LEVELS)[number];

/** Makes an edit of the linked world, and leaves all that is above `level` as it was. */
export const signedUpTo = (level: Level, step: AqsStep): AqsStep => ({
  ...step,
  linked(world, scenario) {
    const old = structuredClone(world.bundle);
    step.linked?.(world, scenario);
    for (const above of LEVELS.slice(LEVELS.indexOf(level) + 1)) Object.assign(world.bundle, { [above]: old[above] });
  },
});
