import { loadSuite } from "../../harness/drafts/index.ts";
import { type CaseInfo, contextFor, DEFAULT_SEED, scopeOf } from "../../harness/engine/case.ts";
import { declarationOf } from "../../harness/engine/declaration.ts";
import { judgeAudits, judgeFixedCases, judgeSent } from "../../harness/engine/judge.ts";
import { planAll, planner } from "../../harness/engine/plan.ts";
import { type Sent, send } from "../../harness/engine/send.ts";
import type { Result } from "../../harness/protocol/report.ts";
import type { Adapter } from "../../harness/transport/adapter.ts";
import type { Part } from "./parts.ts";
import type { Reference } from "./reference.ts";

type Failure = Pick<Result, "id" | "outcome" | "detail">;

const isFailure = ({ outcome }: Pick<Result, "outcome">) => outcome !== "pass" && outcome !== "skip";

/** Builds a part's fixed cases once, and sends them to the unmutated reference. `onCase` is called before each. */
export async function openBench(part: Part, reference: Reference, onCase: (id: string) => void) {
  const suite = await loadSuite({ seed: DEFAULT_SEED });
  const [description] = reference.descriptions;
  const declared = declarationOf(description);
  const isDeclared = ({ operation, binding }: CaseInfo) =>
    reference.descriptions.some(
      (one) => one.operations.includes(operation) && (!binding || one.bindings?.includes(binding)),
    );
  const cases = suite.cases.filter((known) => known.operation.startsWith(`${part}.`) && isDeclared(known));
  const context = contextFor(declared, DEFAULT_SEED, 0);
  const usual = new Map<string, Sent>();
  for (const entry of planAll(cases, planner({ ...suite, context }))) {
    if ("skip" in entry) continue;
    onCase(entry.definition.id);
    usual.set(entry.definition.id, await send(entry, reference));
  }

  /** Judges a whole run, including twins and audits, in which all other cases gave their usual answers. */
  function failureAmong(fresh: ReadonlyMap<string, Sent>): Failure | undefined {
    const executed = [...usual].map(([id, sent]) => fresh.get(id) ?? sent);
    const failure = judgeFixedCases(executed, declared.leeway).find(isFailure);
    if (failure) return failure;
    const scopes = new Set([...fresh.values()].map(({ vector }) => scopeOf(vector)));
    const audits = suite.audits.filter((known) => scopes.has(scopeOf(known)));
    return judgeAudits(audits, executed, description, suite.ledger).find(isFailure);
  }

  /** Sends these cases, up to the first failure. `changed` is a case that passed with an unusual answer. */
  async function attempt(mutant: Adapter, ids: Iterable<string>): Promise<{ failure?: Failure; changed?: string }> {
    const fresh = new Map<string, Sent>();
    for (const id of ids) {
      const sent = await send(usual.get(id) as Sent, mutant);
      const { judgement } = judgeSent(sent, undefined, declared.leeway);
      if (isFailure(judgement)) return { failure: { id, ...judgement } };
      fresh.set(id, sent);
    }
    const answerOf = (sent?: Sent) => sent && "answer" in sent.reading && sent.reading.answer;
    const changed = [...fresh.keys()].find((id) => answerOf(fresh.get(id)) !== answerOf(usual.get(id)));
    return { failure: failureAmong(fresh), changed };
  }

  return { ids: [...usual.keys()], usualFailure: () => failureAmong(usual), attempt };
}
