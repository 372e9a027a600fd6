// One issuer with one verifier: a round for each algorithm or binding that they share, and what the rounds add up to.

import { groupBy } from "../collections.ts";
import { isNotApplicable } from "../engine/case.ts";
import { declarationOf } from "../engine/declaration.ts";
import type { ExchangeScript } from "../engine/exchange-script.ts";
import { truncate } from "../engine/judge.ts";
import type { Pair, RefusedHabit, Round } from "../protocol/event.ts";
import { type Meeting, playRound, unmet } from "./round.ts";

export type PairResult = Omit<Pair, "issuer" | "verifier">;

/** A round that was skipped does not hide those that passed. */
const WORST_FIRST: readonly Round["outcome"][] = ["fail", "error", "inconclusive", "warn", "pass", "skip"];

export const nameOfRound = ({ algorithm, binding }: Round) => algorithm ?? binding ?? "";

function summedUp(rounds: Round[]): PairResult {
  const outcome = WORST_FIRST.find((one) => rounds.some((round) => round.outcome === one));
  const worst = rounds.filter((round) => round.outcome === outcome);
  const details = [...groupBy(worst, ({ detail = "" }) => detail)].map(([detail, some]) =>
    some.length === rounds.length ? detail : `With ${some.map(nameOfRound).join(", ")}: ${detail}`,
  );
  return {
    ...(worst[0] as Round),
    atFault: (["issuer", "verifier"] as const).filter((role) => worst.some(({ atFault }) => atFault.includes(role))),
    ...(outcome !== "pass" && { detail: truncate(details.join(" ")) }),
    rounds,
  };
}

export async function meet(meeting: Meeting, maxRounds = Infinity): Promise<PairResult> {
  const { script } = meeting;
  const verifier = declarationOf(meeting.verifier.description);
  const shared = script.shared(declarationOf(meeting.issuer.description), verifier);
  if (isNotApplicable(shared)) return unmet("skip", shared.notApplicable);
  if (shared.length === 0) return unmet("skip", `They share no ${script.varies}.`);
  const rounds: Round[] = [];
  for (const chosen of [...new Set(shared)].slice(0, maxRounds))
    rounds.push({ [script.varies]: chosen, ...(await playRound(meeting, { verifier, shared, chosen })) });
  return summedUp(rounds);
}

/** `refused` has the cases in which both answers pass, and which the verifier refused in its own run of the suite. */
export function refusedHabits(
  { habits }: ExchangeScript,
  { rounds = [] }: PairResult,
  refused: ReadonlySet<string>,
): RefusedHabit[] {
  return habits
    .filter(({ name }) => rounds.some((round) => round.habits?.includes(name)))
    .map(({ name, description, cases }) => ({ habit: name, description, cases: cases.filter((id) => refused.has(id)) }))
    .filter(({ cases }) => cases.length > 0);
}
