// A drawn profile and an evaluation that passes, for the properties of aacp.issue.

import fc, { type Arbitrary } from "fast-check";
import { anyOf, pathSegment, pick, place, quoted, someOf, unicodeText } from "../../../engine/arbitraries.ts";
import {
  type Bounds,
  type Draw,
  type Plot,
  type Property,
  type Shown,
  type Strand,
  sentence,
  stepsOf,
  type Twist,
  twistsOf,
  varying,
} from "../../../engine/generate.ts";
import { niDigest } from "../../../jose/ni.ts";
import type { Profile } from "../messages.ts";
import { expectationOf, type IssueStages, issueRequest } from "./encoder.ts";
import type { Demand } from "./hosted/demand.ts";
import { type CapabilityNeed, lacking, type Need, unfit } from "./hosted/needs.ts";
import { type IssueScenario, validIssueScenario } from "./scenario.ts";
import {
  type Criterion,
  capabilitiesNamed,
  configured,
  type IssueStep,
  itemAt,
  profiled,
  results,
  type Tally,
  world,
} from "./steps.ts";

export const twist = twistsOf<IssueStages>();

/** No tally has fewer runs, so that each eval set has at least one. */
export const MOST_EVAL_SETS = 4;

const several = (most: number) => fc.integer({ min: 2, max: most });
const numbered = (stem: string, count: number) => Array.from({ length: count }, (_, at) => `${stem}-${at}`);

const capabilities = several(5).map((count) =>
  twist(
    `the profile has ${count} capabilities`,
    capabilitiesNamed((first) => numbered(first, count)),
  ),
);

const evalSets = several(MOST_EVAL_SETS).map((count) =>
  twist(
    `the profile has ${count} eval sets`,
    profiled((profile) => ({
      evalSets: numbered(itemAt(profile.evalSets, 0).id, count).map((id) => ({ id, digest: niDigest(id) })),
    })),
  ),
);

const invariants = fc.tuple(pathSegment, several(12)).map(([stem, count]) =>
  twist(
    `the profile has ${count} invariants`,
    profiled(() => ({ invariants: numbered(`no-${stem}`, count) })),
  ),
);

const reversedCriteria = twist(
  "the criteria are in reverse order",
  profiled(({ criteria }) => ({ criteria: criteria.toReversed() })),
);

const interleaved = twist(
  "the results are listed by eval set, last first",
  results((all, { profile }) =>
    profile.evalSets.flatMap(({ id }) => all.filter(({ evalSet }) => evalSet.id === id)).reverse(),
  ),
);

const model = unicodeText.map((text) =>
  twist(
    `the model is ${quoted(text)}`,
    configured(() => ({ model: text })),
  ),
);

function worlds(bounds: Bounds): Arbitrary<Twist<IssueStages>[]> {
  // Most places need a list with several items, so these two are drawn more often than the rest.
  const often = (twists: Arbitrary<Twist<IssueStages>>) => fc.array(twists, { maxLength: 1 });
  return fc
    .tuple(
      ...varying(bounds, "profile", often(capabilities), often(evalSets)),
      someOf([
        ...varying(bounds, "profile", invariants, fc.constant(reversedCriteria)),
        ...varying(bounds, "manifest", model),
        fc.constant(interleaved),
      ]),
    )
    .map((twists) => twists.flat());
}

/** One capability, and how its runs and its failures fall among the eval sets. */
const targetsAt = (places: Arbitrary<number>) =>
  fc.tuple(places, place, place).map(([at, largest, worst]) => {
    const idIn = ({ profile }: IssueScenario) => pick(profile.capabilities, at).id;
    return {
      inWords: ({ profile }: IssueScenario) =>
        profile.capabilities.length > 1 ? `capability ${at % profile.capabilities.length}` : "the capability",
      idIn,
      fails: world((scenario) => scenario.failed.push(idIn(scenario))),
      requires: (members: Partial<Criterion>) =>
        world((scenario) => {
          for (const one of scenario.profile.criteria)
            if (one.capability === idIn(scenario)) Object.assign(one, members);
        }),
      /** One eval set has over half of the runs, and the failures fill one set after another. */
      scores: (successes: number, runs: number): IssueStep => ({
        linked(linked, scenario) {
          const own = linked.results.filter(({ capability }) => capability === idIn(scenario));
          const share = Math.ceil(runs / (2 * own.length));
          let failures = runs - successes;
          for (const offset of own.keys()) {
            const result = pick(own, worst + offset);
            result.runs = result === pick(own, largest) ? runs - share * (own.length - 1) : share;
            result.successes = Math.max(0, result.runs - failures);
            failures -= result.runs - result.successes;
          }
        },
      }),
    };
  });

export const targets = targetsAt(place);

/** What a strand draws for a hosted issuer, whose profiles it must leave as they are. */
interface Registered {
  need: Need;
  plots(profile: Profile): Arbitrary<Plot<IssueStages>>;
}

/** One capability of the kind that is sought has a tally that meets its criteria in the twin, and then one that does not. */
export function registeredScores(
  need: CapabilityNeed,
  tallies: (demand: Demand) => Arbitrary<{ met: Tally; unmet: Tally }>,
): Registered {
  const plotsFor = (demand: Demand) =>
    fc.tuple(targetsAt(fc.constant(demand.index)), tallies(demand)).map(([target, { met, unmet }]) => ({
      setup: twist("", target.scores(...met)),
      change: twist(
        (scenario) => `${target.inWords(scenario)} succeeds in ${unmet[0]} of ${unmet[1]} runs`,
        target.scores(...unmet),
        target.fails,
      ),
    }));
  return { need, plots: (profile) => anyOf(...need.demandsIn(profile).map(plotsFor)) };
}

function drawOf({ context }: Bounds, drawn: Twist<IssueStages>[], plot: Plot<IssueStages>, registered?: Profile): Draw {
  const make = (kind: "variation" | "defect", last?: Twist<IssueStages>) => {
    const scenario = validIssueScenario(context, registered);
    const request = issueRequest(scenario, stepsOf([...drawn, plot.setup, last]));
    const inWords = () => sentence([last, plot.setup, ...drawn], scenario, request);
    return { built: { request, expect: expectationOf({ kind }, scenario) }, inWords };
  };
  return () => {
    const [twin, tried] = [make("variation"), make("defect", plot.change)];
    return {
      twin: twin.built,
      tried: tried.built,
      inWords: (shown?: Shown) => (shown === "twin" ? twin : tried).inWords(),
    };
  };
}

function registeredDraws(bounds: Bounds, registry: readonly Profile[], { need, plots }: Registered): Arbitrary<Draw> {
  const fitting = registry.filter((profile) => need.holds(profile, registry));
  if (fitting.length === 0) return fc.constant(() => ({ tried: unfit(lacking(need)), inWords: () => need.inWords }));
  const drawsOn = (profile: Profile) => {
    const named = twist(`the profile is ${profile.id}, version ${profile.version}`);
    return fc
      .tuple(someOf([fc.constant(interleaved)]), plots(profile))
      .map(([drawn, plot]) => drawOf(bounds, [named, ...drawn], plot, profile));
  };
  return anyOf(...fitting.map(drawsOn));
}

export function issueDefect(
  name: string,
  requirements: readonly string[],
  description: string,
  plots: Arbitrary<Plot<IssueStages>>,
  registered: Registered,
): Strand {
  const draws = (bounds: Bounds) =>
    bounds.context.profiles
      ? registeredDraws(bounds, bounds.context.profiles, registered)
      : fc.tuple(worlds(bounds), plots).map(([drawn, plot]) => drawOf(bounds, drawn, plot));
  return { name, requirements, description, draws };
}

export function issueProperty(name: string, strands: Strand[]): Property {
  const twin = { requirements: ["AACP-ISSUE-AFTER-PASS"], description: "An evaluation that passes a drawn profile" };
  return { name, operation: "aacp.issue", twin, strands };
}
