import type { CaseInfo } from "../../../engine/case.ts";
import type { Replay, Session } from "../../../engine/draft.ts";
import { type Judgement, judgeAnswer, judgeNoAnswer, resultOf } from "../../../engine/judge.ts";
import type { NoAnswer } from "../../../engine/send.ts";
import { playTrace, type Reply } from "../../../engine/traces/script.ts";
import type { Binding } from "../bindings/binding.ts";
import { Gate } from "./gate.ts";
import { CALLED_AGAIN } from "./instance.ts";
import { skipIfFixed } from "./script.ts";
import type { QualificationStep } from "./steps.ts";

const CONCURRENT_CALLS = 16;
const ROUNDS = { default: 3, all: 25 };

const step = (members: object, answer?: string) =>
  ({ outcome: "", ...members, answer, answers: answer && [answer] }) as QualificationStep;
const named = { tenant: "north", id: "a" };
const chain = [{ state: "QUALIFIED", at: 0, fork: false }];
const ISSUE = step({ action: "Issue", statement: "first" });
const ADMIT = step({ action: "Admit", ...named, statement: "first", chain, grant: "exact" }, "admitted");
const INVOKE = step({ action: "Invoke", ...named, result: "succeeded" }, "called once");

interface Race {
  name: string;
  before: QualificationStep[];
  contested: QualificationStep;
  /** The requirement that a gate breaks if the step fails even when it is sent alone. */
  contract: string;
  /** What it breaks if the step succeeds more than once. */
  once: string[];
}

const ONE_TIME = "AQS-ONE-TIME";

const RACES: Race[] = [
  {
    name: "admissions",
    before: [ISSUE],
    contested: ADMIT,
    contract: "SUITE-ADMIT-VALID",
    once: ["SUITE-GATE-ID-ONCE", ONE_TIME],
  },
  {
    name: "invocations",
    before: [ISSUE, ADMIT],
    contested: INVOKE,
    contract: "SUITE-INVOKE-ADMITTED",
    once: [ONE_TIME],
  },
];

const PASS: Judgement = { outcome: "pass" };

function errorIn(replies: readonly (Reply | undefined)[]): Judgement | undefined {
  const unanswered = replies.find((reply): reply is NoAnswer => reply !== undefined && !("answer" in reply));
  return unanswered && judgeNoAnswer(unanswered);
}

async function round({ before, contested, contract, once }: Race, gate: Gate): Promise<Judgement> {
  const setUp = (await playTrace(before, { play: (each) => gate.play(each) })).at(-1);
  const failure = errorIn([setUp?.reply]);
  if (failure) return failure;
  if (setUp?.reply && "answer" in setUp.reply && setUp.reply.answer !== setUp.step.answer)
    return { outcome: "inconclusive", detail: "A valid admission was refused, so there was nothing to invoke." };

  const weights: Record<string, number> = { [contested.answer as string]: 1, [CALLED_AGAIN]: 2 };
  const successesIn = (replies: Reply[]) =>
    replies.reduce((sum, reply) => sum + (("answer" in reply && weights[reply.answer]) || 0), 0);
  const replies = await gate.playAtOnce(contested, CONCURRENT_CALLS);
  // Concurrent calls may all be refused. A refusal does not use up the id, so a call sent alone must then succeed.
  if (successesIn(replies) === 0 && !errorIn(replies)) replies.push(...(await gate.playAtOnce(contested, 1)));

  const successes = successesIn(replies);
  if (successes <= 1) {
    const error = errorIn(replies);
    if (error || successes === 1) return error ?? PASS;
  }
  const answers = ["1 succeeded"];
  const mistakes = { "0 succeeded": "A call that was sent alone afterwards was refused too." };
  const [requirements, refusals] = successes > 1 ? [once, answers] : [[contract], []];
  return judgeAnswer(
    { expect: { answers, otherwise: "fail", mistakes }, requirements, refusals },
    { answer: `${successes} succeeded` },
  );
}

async function judgeRace(race: Race, binding: Binding, session: Session): Promise<Judgement> {
  for (let traces = 1; ; traces++) {
    const gate = new Gate(session, binding, race.before);
    const judgement = await round(race, gate);
    await gate.end();
    if (judgement !== PASS || traces === ROUNDS[session.traces])
      return { ...judgement, replayed: { traces, missed: judgement.outcome === "fail" ? 1 : 0 } };
  }
}

/** The model takes one step at a time. These cases send the same step many times at once. */
export function racesIn(binding: Binding): Replay {
  const races = RACES.map((race): [Race, CaseInfo] => [
    race,
    {
      id: `lifecycle.admit/race/${race.name}@${binding.name}`,
      operation: "lifecycle.admit",
      binding: binding.name,
      description: `${CONCURRENT_CALLS} ${race.name} of one action are sent at once`,
      requirements: [...race.once, race.contract],
    },
  ]);
  return {
    operation: "lifecycle.admit",
    binding: binding.name,
    cases: races.map(([, info]) => info),
    async run(session) {
      const results = [];
      for (const [race, info] of races.filter(([, { id }]) => session.chosen.has(id)))
        results.push(resultOf(info, skipIfFixed(session) ?? (await judgeRace(race, binding, session))));
      return results;
    },
  };
}
