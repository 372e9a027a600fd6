import type { Audit, Exchange } from "../cases/audit.ts";
import { scopeOf } from "../cases/case.ts";
import { groupBy } from "../group-by.ts";
import { type Ledger, outcomeOfMissing } from "../ledger/ledger.ts";
import { onceEach } from "../once-each.ts";
import type { Description } from "../protocol/describe.ts";
import type { Result } from "../protocol/report.ts";
import { cut } from "./adapter-text.ts";
import type { Executed, Sent } from "./execute.ts";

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
