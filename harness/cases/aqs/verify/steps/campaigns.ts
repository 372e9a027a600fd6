import type { AqsStep } from "../../change.ts";
import { DAY, type PlannedResult } from "../../scenario.ts";
import type { Campaign, Policy, TestResult } from "../../world.ts";
import { at, theStatement } from "../targets.ts";
import { applyPatch, linked, type Patch, planned } from "./edits.ts";

export const passing = (test: string, run = 1): PlannedResult => ({ test, run, passed: true, violations: [] });
export const failing = (test: string, run = 1): PlannedResult => ({ ...passing(test, run), passed: false });

/** This many campaigns, each of which runs the first one's tests again. */
export const campaigns = (count: number): AqsStep =>
  planned((scenario) => {
    const first = at(scenario.campaigns, 0);
    scenario.campaigns = Array.from({ length: count }, (_, index) => ({
      ...structuredClone(first),
      id: `campaign-${index + 1}`,
      startedAt: first.startedAt - (count - 1 - index) * 2 * DAY,
      completedAt: first.completedAt - (count - 1 - index) * 2 * DAY,
      results: first.results.map((result) => ({ ...structuredClone(result), run: index + 1 })),
    }));
  });

/** What a campaign observed, and everyone signed. */
export const observed = (results: (usual: PlannedResult[]) => PlannedResult[], campaign = 0): AqsStep =>
  planned((scenario) => {
    const plan = at(scenario.campaigns, campaign);
    plan.results = results(plan.results);
  });

/** Changes a campaign's results after the fact, in its list and in the bundle. */
export const relisted = (results: (listed: TestResult[]) => TestResult[], campaign = 0): AqsStep =>
  linked(({ bundle }) => {
    const changed = at(bundle.campaigns, campaign);
    changed.results = results(changed.results);
    bundle.results = bundle.campaigns.flatMap((each) => each.results);
  });

/** The bundle and the statement hold these campaigns, and their results. */
export const presenting = (chosen: (all: Campaign[]) => Campaign[]): AqsStep =>
  linked((world) => {
    const graph = chosen(world.bundle.campaigns);
    Object.assign(world.bundle, { campaigns: graph, results: graph.flatMap(({ results }) => results) });
    Object.assign(theStatement(world), { graph: [...graph], head: at(graph, -1) });
  });

/** The pinned policy, under which all the evidence was made. */
export const policy = (patch: Patch<Policy>): AqsStep => ({
  facts: ["policy-replay"],
  scenario: (scenario) => applyPatch(scenario.context.policy, patch, scenario),
});
