import { groupBy } from "../collections.ts";
import type { CaseDefinition } from "../engine/case.ts";
import { truncate } from "../engine/judge.ts";
import type { Disagreement } from "../protocol/event.ts";
import { isWrongAnswer } from "../protocol/names.ts";
import type { Report, Result } from "../protocol/report.ts";

const RULINGS = ["fail", "warn", "either"] as const;
const JUDGED = ["pass", "warn", "fail"];
const WITHIN_LEEWAY = "It is within a leeway that the verifier declares.";

/** Correct digests differ from seed to seed, which is not a disagreement. */
const comparableAnswer = ({ answer, outcome }: Result) =>
  outcome === "pass" && answer?.startsWith("ni:") ? "digested" : answer;

function whyAcceptable(results: readonly Result[], cases: readonly CaseDefinition[]): string | undefined {
  if (results.some(({ expected, answer = "" }) => expected?.includes(answer) === false)) return WITHIN_LEEWAY;
  return cases.find(({ id }) => id === results[0]?.id)?.acceptable;
}

/** The number of participants that did not pass, or that gave a less common answer if all passed. */
function sizeOf({ ruling, sides }: Disagreement): number {
  const counts = sides
    .filter(({ outcome }) => ruling === "either" || outcome !== "pass")
    .map((side) => side.participants.length);
  return counts.reduce((sum, count) => sum + count) - (ruling === "either" ? Math.max(...counts) : 0);
}

/** The requirement with the most cases comes first, and within it the largest disagreement. */
function largestFirst(disagreements: readonly Disagreement[]): Disagreement[] {
  const sorted = disagreements.toSorted((one, other) => sizeOf(other) - sizeOf(one));
  const groups = [...groupBy(sorted, ({ requirements }) => requirements[0] ?? "").values()];
  return groups.sort((one, other) => other.length - one.length).flat();
}

/** Finds the cases that participants answered differently, in order of their ruling and then of their size. */
export function disagreementsIn(
  reports: ReadonlyMap<string, Report>,
  cases: readonly CaseDefinition[],
): Disagreement[] {
  const judged = [...reports].flatMap(([name, { results }]) =>
    results.filter(({ outcome }) => JUDGED.includes(outcome)).map((result) => ({ name, result })),
  );
  const found = [...groupBy(judged, ({ result }) => result.id)].flatMap(([id, entries]): Disagreement[] => {
    const groups = [...groupBy(entries, ({ result }) => `${result.outcome} ${comparableAnswer(result)}`).values()];
    if (groups.length < 2) return [];
    const results = entries.map(({ result }) => result);
    const worst = results.toSorted((one, other) => JUDGED.indexOf(other.outcome) - JUDGED.indexOf(one.outcome));
    const { outcome, description, requirements } = worst[0] as Result;
    const ruling = isWrongAnswer(outcome) ? outcome : "either";
    const sides = groups
      .map((group) => {
        const { result } = group[0] as (typeof group)[number];
        const answer = comparableAnswer(result);
        return {
          outcome: result.outcome,
          answer: answer && truncate(answer),
          participants: group.map(({ name }) => name),
        };
      })
      .sort((one, other) => JUDGED.indexOf(one.outcome) - JUDGED.indexOf(other.outcome));
    const latitude = ruling === "either" ? whyAcceptable(results, cases) : undefined;
    return [{ id, description: truncate(description), requirements, ruling, latitude, sides }];
  });
  return RULINGS.flatMap((ruling) => largestFirst(found.filter((one) => one.ruling === ruling)));
}
