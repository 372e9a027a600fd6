// Selectors for the artifacts of a request, and the lists that many families loop over.

import { NEAR_MISSES } from "../../../engine/near-misses.ts";
import type {
  Artifact,
  Campaign,
  LinkedRequest,
  Measurement,
  Resolution,
  Role,
  Statement,
  StatusEntry,
  TestResult,
} from "../linked-request.ts";

/** Selects the artifact that a step edits. */
export type Selector<A extends Artifact = Artifact> = (linked: LinkedRequest) => A;

/** A negative position counts from the end. */
export function at<T>(list: readonly T[], position: number): T {
  const found = list.at(position);
  if (found === undefined) throw new Error(`A list of ${list.length} items has no item at index ${position}.`);
  return found;
}

export const resultAt =
  (position: number): Selector<TestResult> =>
  ({ bundle }) =>
    at(bundle.results, position);
export const campaignAt =
  (position: number): Selector<Campaign> =>
  ({ bundle }) =>
    at(bundle.campaigns, position);
export const statusAt =
  (position: number): Selector<StatusEntry> =>
  ({ bundle }) =>
    at(bundle.status, position);
export const resolutionAt =
  (position: number): Selector<Resolution> =>
  ({ bundle }) =>
    at(bundle.resolutions, position);

export const theStatement: Selector<Statement> = ({ bundle: { statement } }) => {
  if (statement?.type !== "statement") throw new Error("The bundle has no statement.");
  return statement;
};

export const theMeasurement: Selector<Measurement> = ({ bundle: { measurement } }) => {
  if (!measurement) throw new Error("The bundle has no measurement.");
  return measurement;
};

/** The campaigns and the statement, which each name the manifest, tenant, assignment and policy. */
export const theEvidence = (linked: LinkedRequest): (Campaign | Statement)[] => [
  ...linked.bundle.campaigns,
  theStatement(linked),
];

const ROLE_OF = {
  result: "evaluators",
  campaign: "evaluators",
  statement: "issuers",
  status: "statusAuthorities",
  resolution: "resolvers",
  measurement: "measurers",
} as const satisfies Record<Artifact["type"], Role>;

export const roleOf = ({ type }: Artifact): Role => ROLE_OF[type];

export interface SignedKind {
  name: Artifact["type"];
  description: string;
  selector: Selector;
  role: Role;
  /** The requirement that pins its signers. */
  pinRequirement: string;
}

const kind = (name: Artifact["type"], description: string, selector: Selector, pinRequirement: string): SignedKind => ({
  ...{ name, description, selector, pinRequirement },
  role: ROLE_OF[name],
});

/** One artifact of each kind that every bundle has. */
export const SIGNED_KINDS: readonly SignedKind[] = [
  kind("result", "A test result", resultAt(1), "AQS-PIN-EVALUATORS"),
  kind("campaign", "The campaign", campaignAt(-1), "AQS-PIN-EVALUATORS"),
  kind("statement", "The statement", theStatement, "AQS-PIN-ISSUERS"),
  kind("status", "The last status entry", statusAt(-1), "AQS-PIN-AUTHORITIES"),
  kind("measurement", "The measurement", theMeasurement, "AQS-PIN-MEASUREMENT"),
];

/** The positions at which a defect is tried in a list of three or more. */
export const POSITIONS = [
  ["first", 0],
  ["middle", 1],
  ["last", -1],
] as const;

const NEAR_MISS_NAMES = [
  ...["empty", "cut-short", "text-after", "parent-path", "child-path", "other-host"],
  ...["path-capitals", "only-wildcard", "trailing-space", "trailing-slash"],
];

/** One near miss for each kind of inexact comparison. Bundles are large, so AQS does not try every near miss. */
export const AQS_NEAR_MISSES = NEAR_MISSES.filter(({ name }) => NEAR_MISS_NAMES.includes(name));

/**
 * For a name that is compared in many places: just enough to detect prefix matching, in either direction, and case
 * folding.
 */
export const FEW_NEAR_MISSES = AQS_NEAR_MISSES.filter(({ name }) =>
  ["cut-short", "text-after", "path-capitals"].includes(name),
);

/** A format could treat these as the name itself, or as a pattern that includes it. */
const ARGUABLY_EQUAL = ["path-capitals", "only-wildcard", "trailing-space", "trailing-slash", "child-path"];

/** What a target violates if it takes this near miss for the name. */
export const nearMissCites = (name: string, requirement: string) =>
  ARGUABLY_EQUAL.includes(name) ? ["BINDING-EXACT-TEXT", requirement] : [requirement];

export const NON_ASCII = "caf\u00e9-\u{1f50d}";
