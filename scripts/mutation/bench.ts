import { BINDINGS } from "../../harness/drafts/aqs/bindings/index.ts";
import { AUDITS, CATALOG } from "../../harness/drafts/index.ts";
import { judgeAudit } from "../../harness/engine/audit.ts";
import { type CaseFacts, DEFAULT_SEED, scopeOf } from "../../harness/engine/case.ts";
import { declarationOf } from "../../harness/engine/declaration.ts";
import { judge, judgeReading } from "../../harness/engine/judge.ts";
import { loadLedger } from "../../harness/engine/ledger.ts";
import { contextFor, plan, settler } from "../../harness/engine/plan.ts";
import { type Sent, send } from "../../harness/engine/send.ts";
import type { Result } from "../../harness/protocol/report.ts";
import type { Adapter } from "../../harness/transport/adapter.ts";
import type { Part } from "./parts.ts";
import type { Reference } from "./reference.ts";

export type Miss = Pick<Result, "id" | "outcome" | "detail">;

const isMiss = ({ outcome }: Pick<Result, "outcome">) => outcome !== "pass" && outcome !== "skip";

/** Builds a part's fixed cases once, and sends them to the unmutated reference. `onCase` comes before each. */
export async function openBench(part: Part, reference: Reference, onCase: (id: string) => void) {
  const ledger = loadLedger();
  const [description] = reference.descriptions;
  const declared = declarationOf(description);
  const isDeclared = ({ operation, binding }: CaseFacts) =>
    reference.descriptions.some(
      (one) => one.operations.includes(operation) && (!binding || one.bindings?.includes(binding)),
    );
  const cases = CATALOG.filter((known) => known.operation.startsWith(`${part}.`) && isDeclared(known));
  const context = contextFor(declared, DEFAULT_SEED, 0);
  const usual = new Map<string, Sent>();
  for (const entry of plan(cases, settler(cases, { declared, context, ledger, bindings: BINDINGS }))) {
    if ("skip" in entry) continue;
    onCase(entry.definition.id);
    usual.set(entry.definition.id, await send(entry, reference));
  }

  /** Judges a whole run, twins and audits too, in which all other cases came out as usual. */
  function missAmong(fresh: ReadonlyMap<string, Sent>): Miss | undefined {
    const executed = [...usual].map(([id, sent]) => fresh.get(id) ?? sent);
    const miss = judge(executed, declared).find(isMiss);
    if (miss) return miss;
    const scopes = new Set([...fresh.values()].map(({ vector }) => scopeOf(vector)));
    for (const audit of AUDITS.filter((known) => scopes.has(scopeOf(known)))) {
      const result = judgeAudit(audit, executed, description, ledger);
      if (isMiss(result)) return result;
    }
    return undefined;
  }

  /** Sends these cases, up to the first miss. `changed` is a case that passed with another answer than usual. */
  async function attempt(mutant: Adapter, ids: Iterable<string>): Promise<{ miss?: Miss; changed?: string }> {
    const fresh = new Map<string, Sent>();
    for (const id of ids) {
      const sent = await send(usual.get(id) as Sent, mutant);
      const judgement = judgeReading(sent.vector, sent.reading, undefined, declared.leeway);
      if (isMiss(judgement)) return { miss: { id, ...judgement } };
      fresh.set(id, sent);
    }
    const answerOf = (sent?: Sent) => sent && "answer" in sent.reading && sent.reading.answer;
    const changed = [...fresh.keys()].find((id) => answerOf(fresh.get(id)) !== answerOf(usual.get(id)));
    return { miss: missAmong(fresh), changed };
  }

  return { ids: [...usual.keys()], usualMiss: () => missAmong(usual), attempt };
}
