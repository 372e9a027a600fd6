import { DEFAULT_CONTEXT } from "../../../engine/case.ts";
import { declarationOf } from "../../../engine/declaration.ts";
import { judgeAnswer, truncate } from "../../../engine/judge.ts";
import { type Ledger, severityOf } from "../../../engine/ledger.ts";
import { readCall } from "../../../engine/send.ts";
import { decodeToken } from "../../../jose/decode.ts";
import { loadKey } from "../../../jose/verify.ts";
import type { Description } from "../../../protocol/adapter.ts";
import type { Pair, Trial } from "../../../protocol/event.ts";
import type { Algorithm } from "../../../protocol/names.ts";
import type { Adapter } from "../../../transport/adapter.ts";
import { VERIFY } from "../draft.ts";
import { validIssueRequest } from "../issue/index.ts";
import type { IssueReply, IssueRequest, VerifyRequest } from "../messages.ts";
import { brokenRules, reasonsToRefuse } from "./blame.ts";
import { DEFECTS } from "./defects.ts";

/** The result of testing one issuer with one verifier. */
type PairResult = Omit<Pair, "issuer" | "verifier">;

export const unmet = (outcome: Pair["outcome"], detail: string): PairResult => ({
  outcome,
  atFault: [],
  detail: truncate(detail),
  trials: [],
});

/** `problems` are the mandatory rules that the credential breaks. `reasons` are other valid reasons to refuse it. */
function pairResultOf(trials: Trial[], problems: readonly string[], reasons: readonly string[]): PairResult {
  const failed = trials.filter(({ outcome }) => outcome === "fail");
  const named = (some: Trial[]) => some.map(({ change }) => change).join(", ");
  const faults = {
    issuer: problems.length > 0 && `The credential breaks ${problems.join(" ")}`,
    verifier:
      failed.length > 0 &&
      (failed[0]?.answer === "refused"
        ? "The verifier refused a credential in which the suite's checker finds no problem."
        : `The verifier accepted: ${named(failed)}.`),
  };
  const atFault = (["issuer", "verifier"] as const).filter((role) => faults[role]);
  if (atFault.length > 0)
    return { outcome: "fail", atFault, detail: truncate(atFault.map((role) => faults[role]).join(" ")), trials };
  const ending = (outcome: Pair["outcome"], detail: string) => ({ ...unmet(outcome, detail), trials });
  const unanswered = trials.find(({ outcome }) => outcome === "error");
  if (unanswered) return ending("error", `The verifier gave no answer to ${unanswered.change}: ${unanswered.detail}`);
  if (trials[0]?.outcome === "skip") return ending("skip", `The verifier answered ${trials[0].detail}`);
  if (trials[0]?.answer === "refused")
    return ending("inconclusive", `Neither is at fault. A verifier may refuse it, because ${reasons.join("; ")}.`);
  const warned = trials.filter(({ outcome }) => outcome === "warn");
  if (warned.length > 0) return ending("warn", `The verifier accepted, against a recommendation: ${named(warned)}.`);
  return { outcome: "pass", atFault: [], trials };
}

export interface Party extends Pick<Adapter, "call"> {
  description: Description;
}

type Issued = Extract<IssueReply, { credential: string }>;
type Unanswered = { outcome: "error" | "skip"; detail: string };

/** The issuer's `now` is a minute ago, so that the credential is already valid for a verifier with a slow clock. */
const BACKDATE_SECONDS = 60;
const MAX_KEPT_LENGTH = 16_384;
const PLATFORM = "https://platform.example.org/attest";

const realTime = () => Math.floor(Date.now() / 1000);

async function ask<Reply>(party: Party, operation: string, request: object): Promise<{ reply: Reply } | Unanswered> {
  const reading = readCall(await party.call(operation, request), `${operation}.reply`, (reply: Reply) => ({ reply }));
  if ("error" in reading) return { outcome: "error", detail: truncate(reading.error) };
  return "reply" in reading ? reading : { outcome: "skip", detail: truncate(`unsupported: ${reading.unsupported}`) };
}

/** `otherwise` is the outcome of a wrong answer. */
async function trial(
  verifier: Party,
  change: string,
  request: VerifyRequest,
  otherwise: "fail" | "warn",
): Promise<Trial> {
  const answered = await ask<never>(verifier, VERIFY.name, request);
  if (!("reply" in answered)) return { change, ...answered };
  const expect = { answers: [change === "unchanged" ? "accepted" : "refused"], otherwise };
  const expected = { expect, requirements: [], refusals: VERIFY.refusals };
  const { outcome, answer, reason } = judgeAnswer(expected, VERIFY.read(answered.reply, expect));
  return { change, outcome, answer: answer as Trial["answer"], reason };
}

async function defectTrials(party: Party, request: VerifyRequest, ledger: Ledger): Promise<Trial[]> {
  const { header, claims } = decodeToken(request.credential);
  if (!header.members || !claims.members) return [];
  const presentation = { header: header.members, claims: claims.members, verifier: declarationOf(party.description) };
  const trials: Trial[] = [];
  for (const { name, requirement, notApplicable, apply } of DEFECTS) {
    const detail = notApplicable?.(presentation);
    if (detail) {
      trials.push({ change: name, outcome: "skip", detail });
      continue;
    }
    const changed = structuredClone(request);
    apply(changed, presentation);
    trials.push(await trial(party, name, changed, severityOf([requirement], ledger)));
  }
  return trials;
}

/** Builds the verifier's request from what the issuer was asked to certify. Nothing is read from the credential. */
function verifyRequestFor(asked: IssueRequest, issued: Issued, trusted: Description["issuer"], algorithms: string[]) {
  const { iss = "", keys = [] } = trusted ?? {};
  const { profile, agentConfigDigest, results } = asked.evaluation;
  return {
    credential: issued.credential,
    now: realTime(),
    agent: asked.agent,
    trust: {
      issuers: [{ iss, keys: keys.filter(({ alg }) => algorithms.includes(alg)) }],
      algorithms,
      audience: asked.audience,
      runtimeSources: [PLATFORM],
    },
    require: {
      profile: profile.id,
      minVersion: profile.version,
      capability: results[0]?.capability ?? "",
      highRisk: false,
    },
    runtime: { source: PLATFORM, digest: agentConfigDigest },
    statusLists: issued.statusLists ?? {},
  } satisfies VerifyRequest;
}

function rulesBrokenByIssuer(
  { issuer, clock }: Description,
  asked: IssueRequest,
  request: VerifyRequest,
  ledger: Ledger,
) {
  const issuance = {
    iss: issuer?.iss ?? "",
    request: asked,
    certifiable: [request.require.capability],
    statusLists: request.statusLists,
    systemClock: clock === "system",
  };
  const keys = issuer?.keys.map(loadKey);
  return brokenRules({ token: decodeToken(request.credential), now: asked.now, keys, issuance }, ledger);
}

/** Asks the issuer for a credential, and presents it to the verifier: first unchanged, and then with each defect. */
export async function meet(issuer: Party, verifier: Party, seed: string, ledger: Ledger): Promise<PairResult> {
  const declared = declarationOf(verifier.description);
  if (declared.fixed.length > 0) return unmet("skip", `The verifier cannot vary ${declared.fixed.join(", ")}.`);
  const { issuerKeys } = declarationOf(issuer.description);
  const shared: Algorithm[] = declared.algorithms.filter((name) => issuerKeys.includes(name));
  const [algorithm] = shared;
  if (!algorithm) return unmet("skip", "They share no algorithm.");

  const asked = {
    ...validIssueRequest({ ...DEFAULT_CONTEXT, seed, now: realTime() - BACKDATE_SECONDS, algorithm }),
    algorithm,
  };
  const answered = await ask<IssueReply>(issuer, "aacp.issue", asked);
  if (!("reply" in answered)) return unmet(answered.outcome, `The issuer gave no credential: ${answered.detail}`);
  const { credential, statusLists, refused } = answered.reply as Issued & { refused?: string };
  if (typeof refused === "string") return unmet("inconclusive", `The issuer refused a passed evaluation: ${refused}`);

  const request = verifyRequestFor(asked, { credential, statusLists }, issuer.description.issuer, shared);
  const { fail: problems, warn: warnings } = rulesBrokenByIssuer(issuer.description, asked, request, ledger);
  const unchanged = await trial(verifier, "unchanged", request, "fail");
  // A verifier's own clock has advanced during the call.
  const answeredAt = declared.clock === "system" ? realTime() : request.now;
  const reasons = [
    ...reasonsToRefuse(request, declared),
    ...reasonsToRefuse({ ...request, now: answeredAt }, declared),
    ...warnings.map((warning) => `it does not follow ${warning.slice(0, -1)}`),
  ];
  if (unchanged.outcome === "fail" && problems.length + reasons.length > 0) unchanged.outcome = "inconclusive";
  // Refusing a defect proves something only if the unchanged credential was accepted.
  const trials = [unchanged, ...(unchanged.answer === "accepted" ? await defectTrials(verifier, request, ledger) : [])];
  const isKept = JSON.stringify([credential, statusLists]).length <= MAX_KEPT_LENGTH;
  return {
    ...pairResultOf(trials, problems, [...new Set(reasons)]),
    algorithm,
    now: request.now,
    ...(isKept && { credential, statusLists }),
  };
}
