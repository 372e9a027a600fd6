import { isBreach, MAX_LEEWAY } from "../protocol/names.ts";
import type { Result } from "../protocol/report.ts";
import type { Vector } from "../protocol/vector.ts";
import type { CaseFacts } from "./case.ts";
import type { Declaration } from "./declaration.ts";
import { type Answer, OPERATION_RULES } from "./draft.ts";
import type { Skip } from "./plan.ts";
import type { Executed, Reading } from "./send.ts";

/** The most characters of an adapter's words that a report keeps. */
const MAX_ADAPTER_TEXT = 1000;

export function cut(text: string): string {
  return text.length > MAX_ADAPTER_TEXT ? `${text.slice(0, MAX_ADAPTER_TEXT)}…` : text;
}

export type Judgement = Omit<Result, "id" | "operation" | "requirements" | "description" | "twin"> &
  Partial<Pick<Result, "requirements">>;

/** What became of a case's valid twin. */
export interface Twin {
  vector: Vector;
  reading: Reading;
  judgement: Judgement;
}

function leewayHint(edge: number | undefined): string | undefined {
  if (edge === undefined || edge > MAX_LEEWAY) return undefined;
  return `A leeway of ${Math.max(1, Math.ceil(edge))} s or more would explain this; if the verifier has one, declare it as \`leeway\`.`;
}

/** A right refusal counts only beside an accepted twin. */
function judgeRefusal({ reading }: Twin, refusals: readonly string[]): Judgement {
  if ("unsupported" in reading)
    return { outcome: "skip", skipped: "unsupported", detail: "its valid twin is unsupported" };
  if ("error" in reading)
    return { outcome: "inconclusive", detail: "Its valid twin ended in an error, so this refusal proves nothing." };
  if (!refusals.includes(reading.answer)) return { outcome: "pass" };
  return { outcome: "inconclusive", detail: "Its valid twin was refused too, so this refusal proves nothing." };
}

function judgeMiss({ operation, requirements, expect }: Vector, answer: string, twin: Twin | undefined): Judgement {
  const { refusals } = OPERATION_RULES[operation];
  const outcome = expect.otherwise;
  if (outcome === "inconclusive")
    return { outcome, detail: "Issuing is optional, but what an issuer refuses cannot be checked." };
  if (expect.label?.answers.includes(answer)) {
    const safe = twin ? judgeRefusal(twin, refusals) : undefined;
    if (safe && safe.outcome !== "pass") return safe;
    const detail = "It is safe, but it is the wrong label.";
    return {
      outcome: expect.label.outcome,
      requirements: [expect.label.requirement],
      fails: "closed",
      detail,
    };
  }
  const mistake = Object.hasOwn(expect.mistakes ?? {}, answer) ? expect.mistakes?.[answer] : undefined;
  if (mistake !== undefined && mistake === twin?.judgement.detail)
    return { outcome: "inconclusive", detail: "Its twin shows the same mistake, which hides what this case is about." };
  if (!refusals.includes(answer) && expect.answers.every((expected) => refusals.includes(expected))) {
    // Letting it in says nothing about labelling.
    const broken = requirements.filter((cited) => cited !== expect.label?.requirement);
    return { outcome, requirements: broken, fails: "open", detail: mistake ?? leewayHint(expect.edge) };
  }
  const twinMissed = twin && "answer" in twin.reading && twin.judgement.outcome !== "pass";
  const detail = mistake ?? (twinMissed ? "Its plainer twin was missed too: start with that." : undefined);
  return { outcome, fails: "closed", detail };
}

function judgeAnswer(vector: Vector, { answer, overreach }: Answer, twin: Twin | undefined, leeway: number): Judgement {
  const { operation, expect } = vector;
  const { refusals } = OPERATION_RULES[operation];
  const withinLeeway = leeway > 0 && expect.edge !== undefined && expect.edge <= leeway;
  if (!withinLeeway && !expect.answers.includes(answer)) return judgeMiss(vector, answer, twin);
  // In a case that allows no refusal, the audits report an overreach, under its own requirement.
  if (overreach && !expect.latitude && expect.otherwise !== "inconclusive")
    return { outcome: expect.otherwise, fails: "open", detail: cut(overreach) };
  return twin && refusals.includes(answer) ? judgeRefusal(twin, refusals) : { outcome: "pass" };
}

function judgeReply(vector: Vector, reading: Reading, twin: Twin | undefined, leeway: number): Judgement {
  if ("error" in reading) return { outcome: "error", detail: cut(reading.error) };
  if ("unsupported" in reading) return { outcome: "skip", skipped: "unsupported", detail: cut(reading.unsupported) };
  const { answer, reason } = reading;
  const told = { expected: vector.expect.answers, answer: cut(answer), reason: reason && cut(reason) };
  return { ...judgeAnswer(vector, reading, twin, leeway), ...told };
}

export function judgeReading(vector: Vector, reading: Reading, twin: Twin | undefined, leeway: number): Judgement {
  const judgement = judgeReply(vector, reading, twin, leeway);
  return isBreach(judgement.outcome)
    ? { ...judgement, request: vector.request, twinRequest: twin?.vector.request }
    : judgement;
}

export function resultOf(facts: CaseFacts | Result, came: Judgement | Skip): Result {
  const { id, operation, binding, requirements, description, twin } = facts;
  const judgement = "cause" in came ? ({ outcome: "skip", skipped: came.cause, detail: came.detail } as const) : came;
  return { id, operation, binding, requirements, description, twin, ...judgement };
}

/** One result for every planned case, whatever became of its call. */
export function judge(executed: readonly Executed[], { leeway }: Declaration): Result[] {
  const twins = new Map<string | undefined, Twin>();
  return executed.map((entry) => {
    const { definition } = entry;
    if ("skip" in entry) return resultOf(definition, entry.skip);
    const judgement = judgeReading(entry.vector, entry.reading, twins.get(definition.twin), leeway);
    twins.set(definition.id, { vector: entry.vector, reading: entry.reading, judgement });
    return resultOf(definition, judgement);
  });
}
