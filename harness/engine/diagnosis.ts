// Says which requirements an implementation would break by accepting a request. It never judges the cases of a run,
// whose expectations come from how they were made.
import { schemaProblem } from "../files/validate.ts";
import { formatValue } from "../json.ts";
import type { Description } from "../protocol/adapter.ts";
import { MAX_LEEWAY } from "../protocol/names.ts";
import { CLOCK_SKEW } from "./clock/timing.ts";
import { REAL_CLOCK_MARGIN } from "./plan.ts";

/** One reason to refuse a request. */
export interface Objection {
  /** An id in the ledger. */
  requirement: string;
  /** Whether every correct implementation with these declarations refuses. If not, refusing is advice or a choice. */
  mandatory: boolean;
  /** A sentence without the request's values, so that requests can be grouped by it. */
  problem: string;
  /** A sentence that says why accepting is allowed here, if it is usually wrong. */
  excuse?: string;
  /** These two come from the request, so they need `printable` before they are shown. */
  expected?: string;
  found?: string;
}

type Ranked = Pick<Objection, "mandatory">;

export const mandatoryFirst = (one: Ranked, other: Ranked) => Number(other.mandatory) - Number(one.mandatory);

export type Diagnosis =
  | {
      /** The mandatory ones come first. None means that nothing was found against the request. */
      findings: Objection[];
      /** Sentences about what the request alone cannot settle, such as a status list that it does not contain. */
      unchecked: string[];
    }
  /** A sentence, such as that the binding is unknown or that the request is invalid against its schema. */
  | { cannotJudge: string };

export interface Diagnoser {
  operation: string;
  /** Whether the reply lets the request's input in. It is false for a reply of any other shape. */
  isAcceptance(reply: unknown): boolean;
  /**
   * Without a description, it assumes the most permissive correct implementation. Bad input never makes it throw. Give
   * it one implementation's requests in their order, since it allows for what that may have kept from earlier ones.
   */
  diagnose(request: unknown, description?: Description): Promise<Diagnosis>;
}

/** By the name of the operation. */
export type Diagnosers = ReadonlyMap<string, Diagnoser>;

/** What an implementation's declarations allow it. */
export interface Latitude extends Required<Pick<Description, "features" | "versionMatch">> {
  /** The seconds for which it may still accept after a time limit. */
  late: number;
  /** The seconds for which it may already accept before a start. */
  early: number;
}

/** The largest leeway, on a real clock that is as far from the request's time as it may be. */
const MOST_PERMISSIVE: Partial<Description> = { leeway: MAX_LEEWAY + CLOCK_SKEW };

function latitudeOf(description = MOST_PERMISSIVE): Latitude {
  const { features = [], versionMatch = "minimum", leeway = 0, clock } = description;
  // A real clock may be a little behind the request's time, and far ahead of it if the request had to wait.
  const [late, early] = clock === "system" ? [leeway + CLOCK_SKEW, REAL_CLOCK_MARGIN] : [leeway, leeway];
  return { features, versionMatch, late, early };
}

/** A falsy value stands for a check that passed. */
export type Objections = (Objection | false | undefined)[];

export type Examined = { findings: Objections; unchecked?: string[] } | { cannotJudge: string };

/** `examine` gets only requests that are valid against the operation's schema. */
export function diagnoser<Request>(
  operation: string,
  isAcceptance: (reply: Record<string, unknown>) => boolean,
  examine: (request: Request, latitude: Latitude) => Examined,
): Diagnoser {
  return {
    operation,
    isAcceptance: (reply) => isAcceptance(Object(reply)),
    async diagnose(request, description) {
      const invalid = schemaProblem(`${operation}.request`, request);
      if (invalid) return { cannotJudge: `The request is invalid: ${invalid}.` };
      const examined = examine(request as Request, latitudeOf(description));
      if ("cannotJudge" in examined) return examined;
      const findings = examined.findings.filter((finding) => typeof finding === "object");
      findings.sort(mandatoryFirst);
      return { findings, unchecked: examined.unchecked ?? [] };
    },
  };
}

export type Comparison = Pick<Objection, "expected" | "found">;

export const show = (value: unknown) => (value === undefined ? "nothing" : formatValue(value));

export const compared = (expected: unknown, found: unknown): Comparison => ({
  expected: show(expected),
  found: show(found),
});

export function oneOf(expected: readonly unknown[], found: unknown): Comparison {
  return { expected: expected.length === 1 ? show(expected[0]) : `one of ${show(expected)}`, found: show(found) };
}

function showTime(seconds: number): string {
  const date = new Date(seconds * 1000);
  return Number.isNaN(date.getTime()) ? String(seconds) : date.toISOString().replace(".000Z", "Z");
}

/** Compares two times in seconds. `relation` is a phrase such as "after". */
export function comparedTimes(relation: string, limit: number, found: number): Comparison {
  return { expected: `${relation} ${showTime(limit)}`, found: showTime(found) };
}

export const refusal =
  (mandatory: boolean) =>
  (requirement: string, problem: string, comparison?: Comparison): Objection => ({
    requirement,
    mandatory,
    problem,
    ...comparison,
  });

export const mustRefuse = refusal(true);
export const mayRefuse = refusal(false);

/** Turns a mandatory objection into a choice. */
export const excused = (found: Objection, excuse: string): Objection =>
  found.mandatory ? { ...found, mandatory: false, excuse } : found;

export const blamedOnlyWith = (feature: string) =>
  `It is blamed only after a \`describe\` line with the feature \`${feature}\`.`;
