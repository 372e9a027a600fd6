// The exchange of credentials at an interop event.

import { DEFAULT_CONTEXT } from "../../../engine/case.ts";
import type { ExchangeScript, RoundSetting } from "../../../engine/exchange-script.ts";
import { decodeToken } from "../../../jose/decode.ts";
import { loadKey } from "../../../jose/verify.ts";
import type { Algorithm } from "../../../protocol/names.ts";
import { validIssueRequest } from "../issue/index.ts";
import type { IssueReply, IssueRequest, VerifyRequest } from "../messages.ts";
import { CREDENTIAL_RULES } from "../rules/index.ts";
import { DEFECTS, type PresentedCredential } from "./defects.ts";
import { HABITS, otherReasons } from "./habits.ts";

type Issued = Extract<IssueReply, { credential: string }>;

const PLATFORM = "https://platform.example.org/attest";

function issueRequest({ seed, issuedAt, chosen }: RoundSetting): IssueRequest {
  const algorithm = chosen as Algorithm;
  return { ...validIssueRequest({ ...DEFAULT_CONTEXT, seed, now: issuedAt, algorithm }), algorithm };
}

/** Builds the verifier's request from what the issuer was asked to certify. Nothing is read from the credential. */
function verifyRequest(asked: IssueRequest, issued: Issued, { issuer, shared }: RoundSetting, now: number) {
  const { iss = "", keys = [] } = issuer.issuer ?? {};
  const { profile, agentConfigDigest, results } = asked.evaluation;
  return {
    credential: issued.credential,
    now,
    agent: asked.agent,
    trust: {
      issuers: [{ iss, keys: keys.filter(({ alg }) => shared.includes(alg)) }],
      algorithms: [...shared],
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

function present(issued: Issued, setting: RoundSetting, now: number): PresentedCredential {
  const { issuer, clock } = setting.issuer;
  const asked = issueRequest(setting);
  const request = verifyRequest(asked, issued, setting, now);
  const issuance = {
    iss: issuer?.iss ?? "",
    request: asked,
    certifiable: [request.require.capability],
    statusLists: request.statusLists,
    systemClock: clock === "system",
  };
  const token = decodeToken(issued.credential);
  const credential = { token, now: asked.now, keys: issuer?.keys.map(loadKey), issuance };
  const [header, claims] = [token.header.members, token.claims.members];
  return {
    ...{ request, now, verifier: setting.verifier, header: header ?? {}, claims: claims ?? {} },
    artifact: { credential: issued.credential, statusLists: issued.statusLists },
    checked: CREDENTIAL_RULES.map(({ requirements, check }) => ({ requirements, result: check(credential) })),
    isReadable: header !== undefined && claims !== undefined,
  };
}

export const CREDENTIAL_EXCHANGE: ExchangeScript<PresentedCredential> = {
  artifact: "credential",
  recordedIn: "pairs",
  operations: { issue: "aacp.issue", verify: "aacp.verify" },
  varies: "algorithm",
  shared({ profiles, issuerKeys }, { fixed, algorithms }) {
    if (profiles) return { notApplicable: "The issuer certifies only its own profiles." };
    if (fixed.length > 0) return { notApplicable: `The verifier cannot vary ${fixed.join(", ")}.` };
    return algorithms.filter((name) => issuerKeys.includes(name));
  },
  issueRequest,
  present,
  defects: DEFECTS,
  habits: HABITS,
  otherReasons: ({ request, verifier }, now) => otherReasons(request, verifier, now),
};
