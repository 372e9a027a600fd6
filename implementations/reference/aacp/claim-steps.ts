import { randomUUID } from "node:crypto";
import * as v from "valibot";
import { array, TEXT } from "../validation.ts";
import { type CredentialClaims, STATUS_LIST_REFERENCE } from "./claims.ts";
import { toCanonicalJson } from "./digest-steps.ts";
import type { Judgement } from "./judge.ts";
import { optionsSchema } from "./options.ts";
import { DAY, LIFETIME, SIGNING_OPTIONS, type SigningOptions } from "./signer.ts";
import type { Submission } from "./submission.ts";
import { DURATION, isUri, niOf } from "./values.ts";

export interface IssueOptions extends SigningOptions {
  /** This issuer: the `iss` claim. Here and in `agent` and `audience`, a name with a colon must be a URI. */
  readonly issuer: string;
  /** The agent to certify: the `sub` claim. */
  readonly agent: string;
  /** The verifier or verifiers that the credential is for: the `aud` claim. */
  readonly audience: string | readonly string[];
  /** The lifetime in seconds, up to 3,650 days. A profile's `lifetime` can only shorten it. Default: a day. */
  readonly maxLifetime?: number | undefined;
  /** The credential's entry in a Token Status List. Without one, it cannot be revoked. */
  readonly status?: { readonly uri: string; readonly idx: number } | undefined;
  /** Seconds by which the evaluator's clock may be ahead of this one. Default: 0. */
  readonly leeway?: number | undefined;
}

/** RFC 7519's StringOrURI. */
const PARTY = v.pipe(
  TEXT,
  v.check((name) => !name.includes(":") || isUri(name), "must be a URI if it contains a colon"),
);

export const ISSUE_OPTIONS = optionsSchema<IssueOptions>({
  ...SIGNING_OPTIONS.entries,
  issuer: PARTY,
  agent: PARTY,
  audience: v.lazy((audience) => (Array.isArray(audience) ? array(PARTY, 1) : PARTY)),
  maxLifetime: v.optional(LIFETIME),
  status: v.optional(STATUS_LIST_REFERENCE),
  leeway: v.optional(DURATION),
});

/** The inputs from which a credential is made. */
export interface Certification extends Submission {
  readonly judgement: Judgement;
  readonly options: IssueOptions;
  readonly now: number;
}

type Claims = Partial<CredentialClaims>;
export type ClaimStep = (certification: Certification) => Claims;

/** The draft's "Required Claims" and "Optional Claims". The manifest appears only as its digest. */
export const CLAIM_STEPS: readonly ClaimStep[] = [
  claimIssuer,
  claimSubject,
  claimAudience,
  claimIssuedAt,
  claimExpiry,
  claimId,
  claimProfile,
  claimCapabilities,
  claimConfiguration,
  claimEvaluatedAt,
  claimEvaluationDigest,
  claimStatus,
];

export function claimIssuer({ options }: Certification): Claims {
  return { iss: options.issuer };
}

export function claimSubject({ options }: Certification): Claims {
  return { sub: options.agent };
}

export function claimAudience({ options: { audience } }: Certification): Claims {
  return { aud: typeof audience === "string" ? audience : [...audience] };
}

/** Uses whole seconds, because some JWT libraries reject fractions. */
export function claimIssuedAt({ now }: Certification): Claims {
  return { iat: Math.floor(now) };
}

export function claimExpiry({ now, profile, options: { maxLifetime = DAY } }: Certification): Claims {
  return { exp: Math.floor(now) + Math.floor(Math.min(maxLifetime, profile.lifetime ?? maxLifetime)) };
}

export function claimId(): Claims {
  return { jti: randomUUID() };
}

export function claimProfile({ profile: { id, version } }: Certification): Claims {
  return { aacp_profile: { id, version } };
}

export function claimCapabilities({ judgement }: Certification): Claims {
  return { aacp_capabilities: judgement.passed };
}

export function claimConfiguration({ judgement }: Certification): Claims {
  return { agent_config_digest: judgement.agentConfigDigest };
}

export function claimEvaluatedAt({ evaluation }: Certification): Claims {
  return { evaluated_at: evaluation.completedAt };
}

export function claimEvaluationDigest({ evaluation }: Certification): Claims {
  return { evaluation_digest: niOf(toCanonicalJson(evaluation)) };
}

export function claimStatus({ options: { status } }: Certification): Claims {
  return status ? { status: { status_list: { idx: status.idx, uri: status.uri } } } : {};
}
