// Shows that an operation has no state. Its fixed cases are sent again with their twins, in sequences and at once.
import type { CaseDefinition, CaseInfo } from "../case.ts";
import type { Replay, Session } from "../draft.ts";
import { type Judgement, resultOf } from "../judge.ts";
import { NO_OVERLAP, type Skip } from "../plan.ts";
import { inPool, type Sent, send } from "../send.ts";
import { Findings } from "./findings.ts";
import { familyOf, type Pair, Pairs, type Stateless } from "./pairs.ts";

function infoOf({ operation, binding, requirement }: Stateless, name: string, description: string): CaseInfo {
  const id = `${operation}/${name}${binding ? `@${binding}` : ""}`;
  return { id, operation, binding, description, requirements: [requirement] };
}

/** Each step has a result, because each shows another kind of mistake. */
const SEQUENCE: readonly { name: string; sends: keyof Pair; description: string }[] = [
  { name: "new-names", sends: "tried", description: "A case has names that no earlier request had" },
  { name: "repeated", sends: "tried", description: "A case is sent a second time" },
  { name: "twin-after-case", sends: "twin", description: "A valid request follows one that differs in one detail" },
  { name: "case-after-twin", sends: "tried", description: "A case follows a valid request that differs in one detail" },
];

const ruleOf = (definition: CaseDefinition) => `${familyOf(definition)} ${definition.requirements[0]}`;

function sequences(stateless: Stateless): Replay {
  const steps = SEQUENCE.map((step) => ({
    ...step,
    info: infoOf(stateless, `sequence/${step.name}`, step.description),
  }));
  const cases = steps.map(({ info }) => info);
  return {
    ...{ operation: stateless.operation, binding: stateless.binding, cases },
    async run(session) {
      const pairs = new Pairs(stateless, session, cases[0]?.id ?? "");
      const judged = steps.map((step) => ({ ...step, findings: new Findings(stateless, session) }));
      await inPool(pairs.sample(ruleOf, 1), session.concurrency, async ([pair]) => {
        const sent: Sent[] = [];
        for (const { sends, findings } of judged) {
          if (!pair || findings.hasError) return;
          const last = await send(pair[sends], session.adapter);
          sent.push(last);
          if (!(await findings.judge(last, sent))) return;
        }
      });
      return judged
        .filter(({ info }) => session.chosen.has(info.id))
        .map(({ info, findings }) => resultOf(info, findings.conclusion(pairs.firstSkip)));
    },
  };
}

/** Twice as many calls are in flight. More would overflow the listen queue of some servers. */
const PAIRS_AT_ONCE = 3;

const LOST = "It hung, crashed or closed a connection while these calls overlapped, and then answered each one alone.";

async function judgeOverlap(stateless: Stateless, session: Session, id: string): Promise<Judgement | Skip> {
  const { adapter } = session;
  const pairs = new Pairs(stateless, session, id);
  const findings = new Findings(stateless, session);
  let isTwinFirst = false;
  for (const batch of pairs.sample(familyOf, PAIRS_AT_ONCE)) {
    isTwinFirst = !isTwinFirst;
    const entries = batch.flatMap(({ tried, twin }) => (isTwinFirst ? [twin, tried] : [tried, twin]));
    const faultsBefore = adapter.fatalFaultCount?.();
    adapter.batchCalls?.();
    const sent = await Promise.all(entries.map((entry) => send(entry, adapter)));
    // After a fatal fault, the calls are retried one at a time.
    if (adapter.fatalFaultCount?.() !== faultsBefore && sent.every(({ reading }) => !("error" in reading)))
      findings.blame({ outcome: "error", detail: LOST }, sent);
    for (const one of sent) await findings.judge(one, sent);
    if (findings.hasError) break;
  }
  const found = findings.conclusion(pairs.firstSkip);
  // An adapter that serves one call at a time may turn the others away. That is not a wrong answer.
  return findings.hasError && "outcome" in found && found.outcome === "error" ? { ...found, outcome: "warn" } : found;
}

function overlap(stateless: Stateless): Replay {
  const info = infoOf(stateless, "overlap/mixed", "Requests with different right answers are in flight together");
  return {
    ...{ operation: stateless.operation, binding: stateless.binding, cases: [info] },
    run: async (session) => [
      resultOf(info, session.mayOverlap ? await judgeOverlap(stateless, session, info.id) : NO_OVERLAP),
    ],
  };
}

export function statelessReplays<Request>(stateless: Stateless<Request>): Replay[] {
  return [sequences(stateless), overlap(stateless)];
}
