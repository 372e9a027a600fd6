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
import { usualIssueRequest } from "../issue/index.ts";
import type { IssueReply, IssueRequest, VerifyRequest } from "../messages.ts";
import { breaches, groundsToRefuse } from "./blame.ts";
import { DEFECTS } from "./defects.ts";

/** What came of one issuer and one verifier. */
export type Meeting = Omit<Pair, "issuer" | "verifier">;

export const unmet = (outcome: Pair["outcome"], detail: string): Meeting => ({
  outcome,
  atFault: [],
  detail: truncate(detail),
  trials: [],
});

/** `flaws` are the mandatory rules that the credential breaks, and `grounds` what else lets a verifier refuse it. */
export function concluded(trials: Trial[], flaws: readonly string[], grounds: readonly string[]): Meeting {
  const failed = trials.filter(({ outcome }) => outcome === "fail");
  const named = (some: Trial[]) => some.map(({ change }) => change).join(", ");
  const faults = {
    issuer: flaws.length > 0 && `The credential breaks ${flaws.join(" ")}`,
    verifier:
      failed.length > 0 &&
      (failed[0]?.answer === "refused"
        ? "The verifier refused a credential in which the suite's checker finds no flaw."
        : `The verifier accepted: ${named(failed)}.`),
  };
  const atFault = (["issuer", "verifier"] as const).filter((role) => faults[role]);
  if (atFault.length > 0)
    return { outcome: "fail", atFault, detail: truncate(atFault.map((role) => faults[role]).join(" ")), trials };
  const ending = (outcome: Pair["outcome"], detail: string) => ({ ...unmet(outcome, detail), trials });
  const lost = trials.find(({ outcome }) => outcome === "error");
  if (lost) return ending("error", `The verifier gave no answer to ${lost.change}: ${lost.detail}`);
  if (trials[0]?.outcome === "skip") return ending("skip", `The verifier answered ${trials[0].detail}`);
  if (trials[0]?.answer === "refused")
    return ending("inconclusive", `Neither is at fault. A verifier may refuse it, as ${grounds.join("; ")}.`);
  const warned = trials.filter(({ outcome }) => outcome === "warn");
  if (warned.length > 0) return ending("warn", `The verifier accepted, against advice: ${named(warned)}.`);
  return { outcome: "pass", atFault: [], trials };
}

export interface Party extends Pick<Adapter, "call"> {
  description: Description;
}

type Issued = Extract<IssueReply, { credential: string }>;
type Unanswered = { outcome: "error" | "skip"; detail: string };

/** An issuer is asked as of a minute ago, so that no verifier with a slow clock finds the credential early. */
const HEAD_START = 60;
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
  for (const { name, requirement, unfit, spoil } of DEFECTS) {
    const detail = unfit?.(presentation);
    if (detail) {
      trials.push({ change: name, outcome: "skip", detail });
      continue;
    }
    const spoilt = structuredClone(request);
    spoil(spoilt, presentation);
    trials.push(await trial(party, name, spoilt, severityOf([requirement], ledger)));
  }
  return trials;
}

/** The world that the issuer was asked to certify for. None of it is read from the credential. */
function presented(asked: IssueRequest, issued: Issued, trusted: Description["issuer"], algorithms: string[]) {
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

function issuerBreaches({ issuer, clock }: Description, asked: IssueRequest, request: VerifyRequest, ledger: Ledger) {
  const issuance = {
    iss: issuer?.iss ?? "",
    request: asked,
    certifiable: [request.require.capability],
    statusLists: request.statusLists,
    systemClock: clock === "system",
  };
  const keys = issuer?.keys.map(loadKey);
  return breaches({ token: decodeToken(request.credential), now: asked.now, keys, issuance }, ledger);
}

/** Has one party issue a credential now, and gives it to the other, unchanged and then with each defect. */
export async function meet(issuer: Party, verifier: Party, seed: string, ledger: Ledger): Promise<Meeting> {
  const declared = declarationOf(verifier.description);
  if (declared.fixed.length > 0) return unmet("skip", `The verifier holds ${declared.fixed.join(", ")} fixed.`);
  const { issuerKeys } = declarationOf(issuer.description);
  const shared: Algorithm[] = declared.algorithms.filter((name) => issuerKeys.includes(name));
  const [algorithm] = shared;
  if (!algorithm) return unmet("skip", "They share no algorithm.");

  const asked = {
    ...usualIssueRequest({ ...DEFAULT_CONTEXT, seed, now: realTime() - HEAD_START, algorithm }),
    algorithm,
  };
  const answered = await ask<IssueReply>(issuer, "aacp.issue", asked);
  if (!("reply" in answered)) return unmet(answered.outcome, `The issuer gave no credential: ${answered.detail}`);
  const { credential, statusLists, refused } = answered.reply as Issued & { refused?: string };
  if (typeof refused === "string") return unmet("inconclusive", `The issuer refused a passed evaluation: ${refused}`);

  const request = presented(asked, { credential, statusLists }, issuer.description.issuer, shared);
  const { fail: flaws, warn: doubts } = issuerBreaches(issuer.description, asked, request, ledger);
  const unchanged = await trial(verifier, "unchanged", request, "fail");
  // A verifier's own clock has run on while the call waited.
  const answeredAt = declared.clock === "system" ? realTime() : request.now;
  const grounds = [
    ...groundsToRefuse(request, declared),
    ...groundsToRefuse({ ...request, now: answeredAt }, declared),
    ...doubts.map((doubt) => `it departs from ${doubt.slice(0, -1)}`),
  ];
  if (unchanged.outcome === "fail" && flaws.length + grounds.length > 0) unchanged.outcome = "inconclusive";
  // A refusal counts only beside the accepted credential.
  const trials = [unchanged, ...(unchanged.answer === "accepted" ? await defectTrials(verifier, request, ledger) : [])];
  const isKept = JSON.stringify([credential, statusLists]).length <= MAX_KEPT_LENGTH;
  return {
    ...concluded(trials, flaws, [...new Set(grounds)]),
    algorithm,
    now: request.now,
    ...(isKept && { credential, statusLists }),
  };
}
