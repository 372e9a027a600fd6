// Names each group of results, and orders the groups by harm.

import { ALGORITHMS, HARMS, type Harm, isBad, isWrongAnswer } from "../../protocol/names.ts";
import type { Cause, Result } from "../../protocol/report.ts";
import { excerpt } from "../../text.ts";
import { isRefusal } from "../draft.ts";
import { groupByCause } from "./group.ts";
import { followsTwin, type Rules, type Traits, traitsOf } from "./traits.ts";

const MAX_TITLE = 200;

function harmOf({ result, subject }: Traits, rules: Rules): Harm {
  const { outcome, fails } = result;
  if (outcome === "error") return "no-answer";
  if (outcome === "inconclusive") return "unchecked";
  if (outcome === "warn") return "recommendation";
  if (fails === "open") return rules.ledger.get(subject)?.harm ?? "wrong-acceptance";
  return isRefusal(result, rules.operations) ? "wrong-refusal" : "wrong-output";
}

/** A fixed case is the easiest to follow, then a generated one, and then a sequence of calls. */
const complexity = ({ generated, replayed }: Result) => (replayed ? 2 : generated ? 1 : 0);

const algorithmOf = ({ id }: Result) => id.split("@").find((part) => ALGORITHMS.some((name) => name === part));

function titleOf(example: Result, group: readonly Traits[]): string {
  const { outcome, fails, description, detail, generated, reason } = example;
  // An audit's description names the rule, and the first sentence of its detail says how that was broken.
  if (!fails) return (isWrongAnswer(outcome) ? detail?.replace(/\.( .*|$)/s, "") : detail) || description;
  const algorithm = algorithmOf(example);
  const isOnlyOne = algorithm && group.every(({ result }) => (algorithmOf(result) ?? algorithm) === algorithm);
  // All generators have the same few valid cases, so only the draw tells them apart.
  const input = ((fails === "closed" && generated?.drawn) || description) + (isOnlyOne ? `, with ${algorithm}` : "");
  return fails === "closed" && reason ? `${input} ("${reason}")` : input;
}

export function causesOf(results: readonly Result[], rules: Rules): Cause[] {
  const bad = results.filter(({ outcome }) => isBad(outcome));
  const places = new Map(bad.map((result, place) => [result, place]));
  const causes = groupByCause(traitsOf(bad, results, rules)).map((group): Cause => {
    const ranked = group.map((one) => ({ ...one, harm: harmOf(one, rules) }));
    // The suite has the plainest case of each kind first.
    ranked.sort(
      (one, other) =>
        +(one.result.outcome === "inconclusive") - +(other.result.outcome === "inconclusive") ||
        HARMS.indexOf(one.harm) - HARMS.indexOf(other.harm) ||
        +followsTwin(one.result) - +followsTwin(other.result) ||
        complexity(one.result) - complexity(other.result) ||
        (places.get(one.result) ?? 0) - (places.get(other.result) ?? 0),
    );
    const { result: example, harm } = ranked[0] as (typeof ranked)[number];
    const isWrong = isWrongAnswer(example.outcome);
    return {
      title: excerpt(titleOf(example, group), MAX_TITLE).replace(/\p{Cs}/gu, "\ufffd"),
      outcome: example.outcome as Cause["outcome"],
      direction: example.fails ?? (isWrong ? "open" : "closed"),
      harm,
      requirement: isWrong ? example.requirements[0] : undefined,
      example: example.id,
      results: ranked.map(({ result }) => result.id),
    };
  });
  return causes.sort(
    (one, other) =>
      HARMS.indexOf(one.harm) - HARMS.indexOf(other.harm) ||
      +(other.direction === "open") - +(one.direction === "open") ||
      other.results.length - one.results.length ||
      (one.example < other.example ? -1 : 1),
  );
}
