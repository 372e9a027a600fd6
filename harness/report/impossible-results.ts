// Finds the results of a stored report that their own cases could not have given.
import { type BuildContext, type CaseInfo, isHeavy, isNotApplicable, scopeOf } from "../engine/case.ts";
import { isRelaxed } from "../engine/editions.ts";
import { severity } from "../engine/ledger.ts";
import { allCases, type Suite } from "../engine/suite.ts";
import { buildVector } from "../engine/vectors.ts";
import type { Result } from "../protocol/report.ts";

/** A pass whose answer is not among those that it lists. Only a leeway can explain that. */
export const isUnexpectedPass = ({ outcome, answer, expected }: Result) =>
  outcome === "pass" && answer !== undefined && expected?.includes(answer) === false;

/** The ids of such results, by what is wrong with them. `isEarlier` says that an earlier release made them. */
export function impossibleResults(
  results: readonly Result[],
  source: Suite,
  context: BuildContext,
  isEarlier: boolean,
): [problem: string, ids: string[]][] {
  const { ledger } = source;
  const planned = new Map(allCases(source).map((info) => [info.id, info]));
  const fixed = new Map(source.cases.filter((known) => !isHeavy(known)).map((known) => [known.id, known]));
  const replayed = new Set(source.replays.flatMap(({ cases }) => cases.map(({ id }) => id)));

  /** A sequence of calls cites the step that went wrong, and a large input may cite an audit. */
  const citesOnlyItsOwn = (info: CaseInfo) => !replayed.has(info.id) && !isHeavy(info);

  const onlyWarns = (requirement = "") => {
    const entry = ledger.get(requirement);
    return entry !== undefined && severity(entry) === "warn";
  };

  /** Building a case costs a signature, so it is done only for a result that is in question. */
  function expectationOf({ id, now }: Result) {
    const definition = fixed.get(id);
    const vector = definition && buildVector(definition, now === undefined ? context : { ...context, now }, ledger);
    return vector && !isNotApplicable(vector) ? vector.expect : undefined;
  }

  function mayWarn(result: Result, info: CaseInfo): boolean {
    const { id, answer, fails, requirements } = result;
    if (fixed.has(id)) {
      const { otherwise, label } = expectationOf(result) ?? {};
      return otherwise === "warn" || (label?.outcome === "warn" && label.answers.includes(answer ?? ""));
    }
    if (citesOnlyItsOwn(info)) return info.requirements.some(onlyWarns) && onlyWarns(requirements[0]);
    // A call that gets no answer while it overlaps another also gives a warning.
    return onlyWarns(requirements[0]) || (replayed.has(id) && fails === undefined && answer === undefined);
  }

  const problems: Record<string, (result: Result, info: CaseInfo) => boolean> = {
    "a result has another operation or binding than its case": (result, info) => scopeOf(result) !== scopeOf(info),
    "a failure is counted as a warning": (result, info) => result.outcome === "warn" && !mayWarn(result, info),
    "a wrong answer is counted as within the leeway": (result) =>
      isUnexpectedPass(result) && fixed.has(result.id) && (expectationOf(result)?.edge ?? Infinity) > context.leeway,
    // An earlier release may have cited other requirements.
    "a failure does not cite the requirements of its case": ({ outcome, requirements: [first = ""] }, info) =>
      !isEarlier && outcome === "fail" && citesOnlyItsOwn(info) && !info.requirements.includes(first),
  };
  const known = results.flatMap((result) => {
    const info = planned.get(result.id);
    return !info || (isEarlier && isRelaxed(info)) ? [] : [{ result, info }];
  });
  return Object.entries(problems).map(([problem, has]) => [
    problem,
    known.filter(({ result, info }) => has(result, info)).map(({ result }) => result.id),
  ]);
}
