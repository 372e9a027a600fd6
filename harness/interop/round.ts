// One round of a pair: the issuer makes an artifact, and the verifier gets it unchanged and then with each defect.

import { type Operation, operationNamed } from "../engine/draft.ts";
import { brokenRules, type ExchangeScript, type Presented, type RoundSetting } from "../engine/exchange-script.ts";
import { truncate } from "../engine/judge.ts";
import { severityOf } from "../engine/ledger.ts";
import { readCall } from "../engine/send.ts";
import type { Suite } from "../engine/suite.ts";
import type { Description } from "../protocol/adapter.ts";
import type { Round, Trial } from "../protocol/event.ts";
import type { Adapter } from "../transport/adapter.ts";

export interface Party extends Pick<Adapter, "call"> {
  description: Description;
}

export interface Meeting extends Pick<Suite, "seed" | "ledger" | "operations"> {
  script: ExchangeScript;
  issuer: Party;
  verifier: Party;
}

type Unanswered = { outcome: "error" | "skip"; detail: string };

/** The issuer's time is a minute ago, so that what it issues is already valid for a verifier with a slow clock. */
const BACKDATE_SECONDS = 60;
const MAX_KEPT_LENGTH = 16_384;

const realTime = () => Math.floor(Date.now() / 1000);

export const unmet = (outcome: Round["outcome"], detail: string): Round => ({
  outcome,
  atFault: [],
  detail: truncate(detail),
  trials: [],
});

async function ask(party: Party, operation: Operation, request: object): Promise<{ reply: object } | Unanswered> {
  const call = await party.call(operation.name, request);
  const reading = readCall(call, operation.schemas.reply, (reply: object) => ({ reply }));
  if ("error" in reading) return { outcome: "error", detail: truncate(reading.error) };
  return "reply" in reading ? reading : { outcome: "skip", detail: truncate(`unsupported: ${reading.unsupported}`) };
}

/** `otherwise` is the outcome of a wrong answer. Any refusal of a defect is right, whatever its label. */
async function trial(meeting: Meeting, change: string, request: object, otherwise: "fail" | "warn"): Promise<Trial> {
  const operation = operationNamed(meeting.script.operations.verify, meeting.operations);
  const answered = await ask(meeting.verifier, operation, request);
  if (!("reply" in answered)) return { change, ...answered };
  const { answer, reason } = operation.read(answered.reply as never, { answers: [], otherwise });
  const isAccepted = !operation.refusals.includes(answer);
  return {
    change,
    outcome: isAccepted === (change === "unchanged") ? "pass" : otherwise,
    answer: isAccepted ? "accepted" : "refused",
    reason: reason && truncate(reason),
  };
}

async function defectTrials(meeting: Meeting, presented: Presented): Promise<Trial[]> {
  const trials: Trial[] = [];
  for (const { name, requirement, notApplicable, request } of meeting.script.defects) {
    const detail = notApplicable?.(presented);
    if (detail) trials.push({ change: name, outcome: "skip", detail });
    else trials.push(await trial(meeting, name, request(presented), severityOf([requirement], meeting.ledger)));
  }
  return trials;
}

/** `problems` are the mandatory rules that the artifact breaks. `reasons` are other valid reasons to refuse it. */
function judged(artifact: string, trials: Trial[], problems: readonly string[], reasons: readonly string[]): Round {
  const failed = trials.filter(({ outcome }) => outcome === "fail");
  const named = (some: Trial[]) => some.map(({ change }) => change).join(", ");
  const faults = {
    issuer: problems.length > 0 && `The ${artifact} breaks ${problems.join(" ")}`,
    verifier:
      failed.length > 0 &&
      (failed[0]?.answer === "refused"
        ? `The verifier refused a ${artifact} in which the suite's checker finds no problem.`
        : `The verifier accepted: ${named(failed)}.`),
  };
  const atFault = (["issuer", "verifier"] as const).filter((role) => faults[role]);
  if (atFault.length > 0)
    return { outcome: "fail", atFault, detail: truncate(atFault.map((role) => faults[role]).join(" ")), trials };
  const ending = (outcome: Round["outcome"], detail: string) => ({ ...unmet(outcome, detail), trials });
  const unanswered = trials.find(({ outcome }) => outcome === "error");
  if (unanswered) return ending("error", `The verifier gave no answer to ${unanswered.change}: ${unanswered.detail}`);
  if (trials[0]?.outcome === "skip") return ending("skip", `The verifier answered ${trials[0].detail}`);
  if (trials[0]?.answer === "refused")
    return ending("inconclusive", `Neither is at fault. A verifier may refuse it, because ${reasons.join("; ")}.`);
  const warned = trials.filter(({ outcome }) => outcome === "warn");
  if (warned.length > 0) return ending("warn", `The verifier accepted, against a recommendation: ${named(warned)}.`);
  return { outcome: "pass", atFault: [], trials };
}

export async function playRound(meeting: Meeting, terms: Pick<RoundSetting, "verifier" | "shared" | "chosen">) {
  const { script, issuer, seed, ledger, operations } = meeting;
  const setting = { ...terms, issuer: issuer.description, seed, issuedAt: realTime() - BACKDATE_SECONDS };
  const answered = await ask(issuer, operationNamed(script.operations.issue, operations), script.issueRequest(setting));
  if (!("reply" in answered))
    return unmet(answered.outcome, `The issuer gave no ${script.artifact}: ${answered.detail}`);
  const { refused } = answered.reply as { refused?: unknown };
  const presented = typeof refused === "string" ? refused : script.present(answered.reply, setting, realTime());
  if (typeof presented === "string")
    return unmet("inconclusive", `The issuer refused a passed evaluation: ${presented}`);

  const { request, now, checked, artifact, isReadable } = presented;
  const { fail: problems, warn: warnings } = brokenRules(checked, ledger);
  const habits = script.habits.filter(({ isIn }) => isIn(request));
  const unchanged = await trial(meeting, "unchanged", request, "fail");
  // A verifier's own clock has advanced during the call.
  const times = terms.verifier.clock === "system" ? [now, realTime()] : [now];
  const reasons = [
    ...habits.map(({ description }) => description),
    ...times.flatMap((time) => script.otherReasons(presented, time)).filter((reason) => typeof reason === "string"),
    ...warnings.map((warning) => `it does not follow ${warning.slice(0, -1)}`),
  ];
  if (unchanged.outcome === "fail" && problems.length + reasons.length > 0) unchanged.outcome = "inconclusive";
  // Refusing a defect proves something only if the unchanged artifact was accepted.
  const defects = unchanged.answer === "accepted" && isReadable ? await defectTrials(meeting, presented) : [];
  return {
    ...judged(script.artifact, [unchanged, ...defects], problems, [...new Set(reasons)]),
    now,
    habits: habits.map(({ name }) => name),
    ...(JSON.stringify(Object.values(artifact)).length <= MAX_KEPT_LENGTH && artifact),
  } satisfies Round;
}
