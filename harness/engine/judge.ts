// The judge turns an answer into an outcome. Fixed cases, generated cases, traces, races and audits all come here.
import { groupBy } from "../collections.ts";
import type { Description } from "../protocol/adapter.ts";
import { isWrongAnswer, MAX_LEEWAY } from "../protocol/names.ts";
import type { Result } from "../protocol/report.ts";
import type { Expectation } from "../protocol/vector.ts";
import { type CaseInfo, scopeOf } from "./case.ts";
import type { Answer, Audit, Exchange } from "./draft.ts";
import { type Ledger, severityOf } from "./ledger.ts";
import { type Skip, skipOf } from "./plan.ts";
import { startingWith } from "./rule.ts";
import type { Executed, NoAnswer, Sent } from "./send.ts";

export type Judgement = Omit<Result, "id" | "operation" | "requirements" | "description" | "twin"> &
  Partial<Pick<Result, "requirements">>;

export interface Judged extends Sent {
  judgement: Judgement;
}

/** What an answer is compared with. */
export interface Expected {
  expect: Expectation;
  requirements: readonly string[];
  /** The answers that reject an input. If only these are expected, any other answer fails open. */
  refusals: readonly string[];
  wrongRefusal?: string;
}

/** The most characters of an adapter's text that a report keeps. */
const MAX_ADAPTER_TEXT = 1000;

export function truncate(text: string): string {
  return text.length > MAX_ADAPTER_TEXT ? `${text.slice(0, MAX_ADAPTER_TEXT)}…` : text;
}

export const TWIN_FAILED = "Its valid twin also failed. Fix that first.";

export function judgeNoAnswer(reading: NoAnswer): Judgement {
  return "error" in reading
    ? { outcome: "error", detail: truncate(reading.error) }
    : { outcome: "skip", skipped: "unsupported", detail: truncate(reading.unsupported) };
}

export type TwinStatus = "accepted" | "refused" | "error" | "unsupported";

function statusOf({ reading, operation }: Sent): TwinStatus {
  if ("answer" in reading) return operation.refusals.includes(reading.answer) ? "refused" : "accepted";
  return "error" in reading ? "error" : "unsupported";
}

/** A correct refusal counts only if its twin was accepted. `name` is given when a case has several twins. */
export function judgeRefusal(twin: TwinStatus, name?: string): Judgement {
  if (twin === "accepted") return { outcome: "pass" };
  if (twin === "unsupported")
    return { outcome: "skip", skipped: "unsupported", detail: `${name ?? "its valid twin"} is unsupported` };
  const problem = twin === "error" ? "Its valid twin ended in an error" : "Its valid twin was refused too";
  return {
    outcome: "inconclusive",
    detail: `${name ? `${name} never worked` : problem}, so this refusal proves nothing.`,
  };
}

function leewayHint(edge: number | undefined): string | undefined {
  if (edge === undefined || edge > MAX_LEEWAY) return undefined;
  return `A leeway of ${Math.max(1, Math.ceil(edge))} s or more would explain this; if the verifier has one, declare it as \`leeway\`.`;
}

function judgeWrongAnswer(expected: Expected, answer: string, twin?: Judged): Judgement {
  const { expect, requirements, refusals, wrongRefusal } = expected;
  const outcome = expect.otherwise;
  if (outcome === "inconclusive")
    return { outcome, detail: "Issuing is optional, but what an issuer refuses cannot be checked." };
  if (expect.label?.answers.includes(answer)) {
    const refusal = twin && judgeRefusal(statusOf(twin));
    if (refusal && refusal.outcome !== "pass") return refusal;
    const detail = "The answer is safe, but it has the wrong label.";
    return { outcome: expect.label.outcome, requirements: [expect.label.requirement], fails: "closed", detail };
  }
  const mistake = Object.hasOwn(expect.mistakes ?? {}, answer) ? expect.mistakes?.[answer] : undefined;
  if (mistake !== undefined && mistake === twin?.judgement.detail)
    return { outcome: "inconclusive", detail: "Its twin shows the same mistake, which hides what this case is about." };
  if (!refusals.includes(answer) && expect.answers.every((right) => refusals.includes(right))) {
    // Accepting an input says nothing about how refusals are labeled.
    const broken = requirements.filter((cited) => cited !== expect.label?.requirement);
    return { outcome, requirements: broken, fails: "open", detail: mistake ?? leewayHint(expect.edge) };
  }
  const twinFailed = twin && "answer" in twin.reading && twin.judgement.outcome !== "pass";
  const detail = mistake ?? (twinFailed ? TWIN_FAILED : undefined);
  const first = refusals.includes(answer) ? wrongRefusal : undefined;
  return { outcome, requirements: startingWith(first, requirements), fails: "closed", detail };
}

function outcomeOf(
  expected: Expected,
  { answer, overreach }: Answer,
  twin: Judged | undefined,
  leeway: number,
): Judgement {
  const { expect, refusals } = expected;
  const isWithinLeeway = ({ edge }: Expectation) => leeway > 0 && edge !== undefined && edge <= leeway;
  if (!isWithinLeeway(expect) && !expect.answers.includes(answer)) return judgeWrongAnswer(expected, answer, twin);
  // In a case that allows no refusal, the audits report an overreach under its own requirement.
  if (overreach && !expect.latitude && expect.otherwise !== "inconclusive")
    return { outcome: expect.otherwise, fails: "open", detail: truncate(overreach) };
  if (!twin || !refusals.includes(answer)) return { outcome: "pass" };
  // A twin within the leeway may be refused, and that must not count against the target.
  return twin.judgement.outcome === "pass" && isWithinLeeway(twin.vector.expect)
    ? { outcome: "pass" }
    : judgeRefusal(statusOf(twin));
}

export function judgeAnswer(expected: Expected, given: Answer, twin?: Judged, leeway = 0): Judgement {
  return {
    ...outcomeOf(expected, given, twin, leeway),
    expected: expected.expect.answers,
    answer: truncate(given.answer),
    reason: given.reason && truncate(given.reason),
  };
}

/** Judges a fixed or generated case. A wrong answer keeps its request and its twin's, for the report. */
export function judgeSent(sent: Sent, twin: Judged | undefined, leeway: number): Judged {
  const { vector, reading, operation } = sent;
  if (!("answer" in reading)) return { ...sent, judgement: judgeNoAnswer(reading) };
  const { refusals, wrongRefusal } = operation;
  const judgement = judgeAnswer({ ...vector, refusals, wrongRefusal }, reading, twin, leeway);
  const requests = isWrongAnswer(judgement.outcome) && { request: vector.request, twinRequest: twin?.vector.request };
  return { ...sent, judgement: { ...judgement, ...requests } };
}

export function resultOf(info: CaseInfo | Result, judged: Judgement | Skip): Result {
  const { id, operation, binding, requirements, description, twin } = info;
  const judgement =
    "cause" in judged ? ({ outcome: "skip", skipped: judged.cause, detail: judged.detail } as const) : judged;
  return { id, operation, binding, requirements, description, twin, ...judgement };
}

/** One result for every planned fixed case, whatever happened to its call. */
export function judgeFixedCases(executed: readonly Executed[], leeway: number): Result[] {
  const twins = new Map<string | undefined, Judged>();
  return executed.map((entry) => {
    const { definition } = entry;
    if ("skip" in entry) return resultOf(definition, entry.skip);
    const judged = judgeSent(entry, twins.get(definition.twin), leeway);
    twins.set(definition.id, judged);
    return resultOf(definition, judged.judgement);
  });
}

function judgeAudit(audit: Audit, exchanges: readonly Exchange[], description: Description, ledger: Ledger): Judgement {
  const check = audit.start(description);
  const checked = exchanges.flatMap((exchange) => {
    const finding = check(exchange);
    return finding === undefined ? [] : [{ exchange, finding }];
  });
  if (checked.length === 0) {
    return audit.optional
      ? { outcome: "skip", skipped: "unused", detail: "no reply used this part" }
      : { outcome: "inconclusive", detail: "No reply contained anything for it to check." };
  }
  const wrong = checked.flatMap(({ exchange, finding }) => (finding === "ok" ? [] : [{ exchange, ...finding }]));
  const [first] = wrong;
  if (!first) return { outcome: "pass" };
  return {
    outcome: severityOf(audit.requirements, ledger),
    requirements: startingWith(first.requirement, audit.requirements),
    seenIn: first.exchange.id,
    detail: `${truncate(first.problem)} This was found in ${wrong.length} of ${checked.length} replies.`,
    request: first.exchange.request,
  };
}

/** What an audit reads of a call, if the call was answered. */
export function exchangeOf({ vector, call, reading, returnedAt }: Sent): (Exchange & CaseInfo) | undefined {
  if (!("reply" in call && "answer" in reading)) return undefined;
  return { ...vector, reply: call.reply, answer: reading.answer, returnedAt } as Exchange & CaseInfo;
}

export function judgeAudits(
  audits: readonly Audit[],
  executed: readonly Executed[],
  description: Description,
  ledger: Ledger,
): Result[] {
  const answered = executed.flatMap((entry) => ("skip" in entry ? [] : (exchangeOf(entry) ?? [])));
  const byScope = groupBy(answered, scopeOf);
  return audits.map((audit) =>
    resultOf(
      audit,
      audit.notApplicable
        ? skipOf(audit, audit.notApplicable)
        : judgeAudit(audit, byScope.get(scopeOf(audit)) ?? [], description, ledger),
    ),
  );
}
