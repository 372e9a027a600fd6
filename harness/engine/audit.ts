import { groupBy, onceEach } from "../collections.ts";
import type { Description } from "../protocol/adapter.ts";
import type { Result } from "../protocol/report.ts";
import type { Vector } from "../protocol/vector.ts";
import { type CaseFacts, scopeOf } from "./case.ts";
import { cut } from "./judge.ts";
import { type Ledger, outcomeOfMissing } from "./ledger.ts";
import type { Executed, Sent } from "./send.ts";

/** A case, and the reply to it. The reply keeps to its schema. */
export interface Exchange<Request = never, Reply = never> {
  id: string;
  request: Request;
  expect: Vector["expect"];
  reply: Reply;
  /** What the reply came to, such as "issued". */
  answer: string;
}

/** `flaw` is a sentence. An audit gives undefined for a reply that holds nothing for it to check. */
export type Finding = { flaw: string } | "sound" | undefined;

/** One requirement, checked in every reply of an operation. It sends nothing, and gives one result for the run. */
export interface Audit<Request = never, Reply = never> extends Omit<CaseFacts, "twin"> {
  /** For a part that is optional: skipped, and not inconclusive, when no reply uses it. */
  optional?: true;
  /** Why its binding cannot express it. */
  unfit?: string;
  /** Called once for each run, so that the check may remember earlier replies. */
  start(implementation: Description): (exchange: Exchange<Request, Reply>) => Finding;
}

function exchangeOf({ vector: { id, request, expect }, call, reading }: Sent): Exchange[] {
  return "reply" in call && "answer" in reading
    ? [{ id, request, expect, reply: call.reply, answer: reading.answer } as Exchange]
    : [];
}

const exchangesByScope = onceEach((executed: readonly Executed[]) => {
  const scopes = groupBy(
    executed.filter((entry) => "vector" in entry),
    ({ vector }) => scopeOf(vector),
  );
  return new Map([...scopes].map(([scope, sent]) => [scope, sent.flatMap(exchangeOf)]));
});

export function judgeAudit(
  audit: Audit,
  executed: readonly Executed[],
  implementation: Description,
  ledger: Ledger,
): Result {
  const { id, operation, binding, requirements, description, optional, unfit } = audit;
  const facts = { id, operation, binding, requirements, description };
  if (unfit) return { ...facts, outcome: "skip", skipped: "binding", detail: unfit };
  const check = audit.start(implementation);
  const seen = (exchangesByScope(executed).get(scopeOf(audit)) ?? []).flatMap((exchange) => {
    const finding = check(exchange);
    return finding === undefined ? [] : [{ exchange, finding }];
  });
  if (seen.length === 0) {
    return optional
      ? { ...facts, outcome: "skip", skipped: "unused", detail: "no reply used this part" }
      : { ...facts, outcome: "inconclusive", detail: "No reply held anything for it to check." };
  }
  const flawed = seen.flatMap(({ exchange, finding }) => (finding === "sound" ? [] : [{ exchange, ...finding }]));
  const [first] = flawed;
  if (!first) return { ...facts, outcome: "pass" };
  return {
    ...facts,
    outcome: outcomeOfMissing(requirements, ledger),
    seenIn: first.exchange.id,
    detail: `${cut(first.flaw)} It shows in ${flawed.length} of ${seen.length} replies.`,
    request: first.exchange.request,
  };
}
