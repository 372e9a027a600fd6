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

/** Picks the artifact that a step edits. */
export type Target<A extends Artifact = Artifact> = (world: LinkedRequest) => A;

/** A negative place counts from the end. */
export function at<T>(list: readonly T[], place: number): T {
  const found = list.at(place);
  if (found === undefined) throw new Error(`A list of ${list.length} has nothing at ${place}`);
  return found;
}

export const resultAt =
  (place: number): Target<TestResult> =>
  ({ bundle }) =>
    at(bundle.results, place);
export const campaignAt =
  (place: number): Target<Campaign> =>
  ({ bundle }) =>
    at(bundle.campaigns, place);
export const statusAt =
  (place: number): Target<StatusEntry> =>
  ({ bundle }) =>
    at(bundle.status, place);
export const resolutionAt =
  (place: number): Target<Resolution> =>
  ({ bundle }) =>
    at(bundle.resolutions, place);

export const theStatement: Target<Statement> = ({ bundle: { statement } }) => {
  if (statement?.type !== "statement") throw new Error("The bundle has no statement");
  return statement;
};

export const theMeasurement: Target<Measurement> = ({ bundle: { measurement } }) => {
  if (!measurement) throw new Error("The bundle has no measurement");
  return measurement;
};

/** All that is signed about the qualification's terms. */
export const theEvidence = (world: LinkedRequest): (Campaign | Statement)[] => [
  ...world.bundle.campaigns,
  theStatement(world),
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
  inWords: string;
  target: Target;
  role: Role;
  /** The requirement that pins its signers. */
  pin: string;
}

const kind = (name: Artifact["type"], inWords: string, target: Target, pin: string): SignedKind => ({
  ...{ name, inWords, target, pin },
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

/** Where a fault hides in a list of three or more. */
export const PLACES = [
  ["first", 0],
  ["middle", 1],
  ["last", -1],
] as const;

const CHOSEN = [
  ...["empty", "cut-short", "text-after", "parent-path", "child-path", "other-host"],
  ...["path-capitals", "only-wildcard", "trailing-space", "trailing-slash"],
];

/** One near miss for each way of comparing loosely. A bundle is large, so AQS does not try them all. */
export const LOOSE_MATCHES = NEAR_MISSES.filter(({ name }) => CHOSEN.includes(name));

/** The fewest that show a prefix match either way, and a folding of case. For a name that is compared in many places. */
export const LOOSEST_MATCHES = LOOSE_MATCHES.filter(({ name }) =>
  ["cut-short", "text-after", "path-capitals"].includes(name),
);

export const NON_ASCII = "caf\u00e9-\u{1f50d}";
