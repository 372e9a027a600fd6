// Numbers on both sides of each integer width, and digests with rare bytes. The audits check what is issued for them.
import { DIGEST_PATTERNS, searchFor } from "../../../engine/rare-bytes.ts";
import { CALENDAR_WIDTHS, DATE_WIDTHS, isDistantDate, isOverCentury, widthsBetween } from "../../../engine/widths.ts";
import { niHash } from "../../../jose/ni.ts";
import { HOUR } from "../verify/scenario.ts";
import { manifestDigest } from "./encoder.ts";
import type { IssueScenario } from "./scenario.ts";
import {
  criterion,
  defect,
  editEvaluation,
  editProfile,
  either,
  type IssueChange,
  type IssueFamily,
  type IssueStep,
  onScenario,
  passing,
  tallies,
  threeEvalSets,
  UNMET,
  UNMET_AS_SCORED,
  withTally,
} from "./steps.ts";

const family = (name: string, changes: IssueChange[]): IssueFamily => ({
  name,
  groups: [{ twin: passing("valid", "An evaluation that passes"), changes }],
});

const passingUnless = (isExtreme: boolean, name: string, description: string, ...steps: IssueStep[]) =>
  isExtreme
    ? either(name, "AACP-ISSUE-AFTER-PASS", description, "An issuer may refuse a value as extreme as this.", ...steps)
    : passing(name, description, ...steps);

const clockAt = (now: number) =>
  onScenario((scenario) => Object.assign(scenario, { now, completedAt: scenario.completedAt + now - scenario.now }));

const dates = DATE_WIDTHS.flatMap((width) =>
  Object.entries({ before: -HOUR, after: HOUR }).map(([side, offset]) =>
    passingUnless(
      isDistantDate(width),
      `${width.name}-${side}`,
      `It is an hour ${side} ${width.description}`,
      clockAt(width.seconds + offset),
    ),
  ),
);

// An issuer that followed a longer recommendation would break the protocol's limit of 100 years.
const lifetimes = CALENDAR_WIDTHS.filter((width) => !isOverCentury(width)).flatMap(({ name, description, seconds }) =>
  Object.entries({ under: -HOUR, over: HOUR }).map(([side, offset]) =>
    passingUnless(
      seconds > 2 ** 24,
      `${name}-${side}`,
      `The profile recommends a lifetime of just ${side} ${description}`,
      editProfile(() => ({ lifetime: seconds + offset })),
    ),
  ),
);

const counts = widthsBetween(0, 2 ** 53).flatMap(({ name, description, limit }) => {
  const size = Number(limit);
  const anyNumber = criterion({ minRuns: 1 });
  const justUnder = [
    passingUnless(
      size > 2 ** 24,
      `${name}-minus-1`,
      `There are ${description} - 1 runs, and all succeed`,
      anyNumber,
      withTally(size - 1, size - 1),
    ),
    defect(
      `${name}-minus-1-short`,
      UNMET,
      `There are ${description} - 1 runs, and 0.9 of them succeed, where 0.95 is required`,
      anyNumber,
      withTally(Math.floor((size - 1) * 0.9), size - 1),
    ),
  ];
  // JSON cannot be relied on to carry a larger integer (RFC 7493, section 2.2).
  if (!Number.isSafeInteger(size)) return justUnder;
  return [
    ...justUnder,
    passingUnless(
      size > 2 ** 24,
      name,
      `There are ${description} runs, and all succeed`,
      anyNumber,
      withTally(size, size),
    ),
    defect(
      `${name}-required`,
      UNMET,
      `There are ${description} - 1 runs where ${description} are required, at a rate of 0.9`,
      criterion({ minRuns: size, minSuccessRate: 0.9 }),
      withTally(size - 1, size - 1),
    ),
    defect(
      `${name}-failures`,
      UNMET,
      `${description} runs fail and five more than that succeed, so the counts are equal if they are cut to that width`,
      anyNumber,
      withTally(size + 5, 2 * size + 5),
    ),
    defect(
      `${name}-summed-failures`,
      UNMET_AS_SCORED,
      `Five runs succeed on one eval set, and ${description} fail on the other two together`,
      anyNumber,
      threeEvalSets,
      tallies([5, 5], [0, size / 2], [0, size / 2]),
    ),
  ];
});

const versions = widthsBetween(100).flatMap(({ name, limit }) => [
  passingUnless(
    limit >= 2 ** 31,
    name,
    `The profile's version is \`2.${limit + 1n}\``,
    editProfile(() => ({ version: `2.${limit + 1n}` })),
  ),
  defect(
    `evaluated-${name}`,
    ["AACP-BOUND-TO-PROFILE", "AACP-ISSUE-ONLY-PASSED"],
    `Version \`2.${limit + 10n}\` was evaluated, and not \`2.10\``,
    editEvaluation(({ profile }) => ({ profile: { ...profile, version: `2.${limit + 10n}` } })),
  ),
]);

const digests = DIGEST_PATTERNS.map((pattern) =>
  passing(
    pattern.name,
    `The manifest's digest ${pattern.description}`,
    searchFor<IssueScenario>(pattern, {
      name: "manifest",
      vary: ({ manifest }, attempt) => ({ manifest: { ...manifest, model: `${manifest.model}-${attempt}` } }),
      bytesOf: ({ manifest }) => niHash(manifestDigest(manifest)),
    }),
  ),
);

export const RARE_FAMILIES: readonly IssueFamily[] = [
  family("date", dates),
  family("lifetime-width", lifetimes),
  family("count-width", counts),
  family("version-width", versions),
  family("digest-bytes", digests),
];
