import { findProblem } from "../validation.ts";
import { CLAIMS, type CredentialClaims } from "./claims.ts";
import { AacpError } from "./errors.ts";
import {
  type Jws,
  requireAlgorithm,
  requireNoCriticalHeader,
  requireSignature,
  requireStarted,
  requireType,
  requireUnexpired,
} from "./jwt.ts";
import { Status } from "./status-list.ts";
import { establishStatus } from "./status-token.ts";
import { compareVersions, isSameNi } from "./values.ts";
import { keysOfIssuer, type Policy } from "./verify-options.ts";

/** A decoded credential. `claims` has its declared type only once `checkClaimShapes` has passed. */
export interface Credential extends Jws {
  readonly claims: CredentialClaims;
}

/** Passes by returning, and refuses by throwing an AacpError. */
export type Check<Given = Policy> = (credential: Credential, policy: Given) => void | Promise<void>;

/** The draft's "Certification Validation", with the rules that it inherits from the JWT RFCs. */
export const CHECKS: readonly Check[] = [
  checkType,
  checkCriticalHeader,
  checkAlgorithm,
  checkIssuer,
  checkSignature,
  checkClaimShapes,
  checkAudience,
  checkSubject,
  checkExpiry,
  checkNotBefore,
  checkAge,
  checkProfile,
  checkProfileVersion,
  checkCapability,
  checkRuntimePresent,
  checkRuntimeNotSelfAsserted,
  checkRuntimeSource,
  checkConfiguration,
  // This check runs last, unlike in the draft, so that no status list is fetched for an invalid credential.
  checkStatus,
];

export function checkType(credential: Credential): void {
  requireType(credential, "aacp-cert+jwt");
}

export function checkCriticalHeader(credential: Credential): void {
  requireNoCriticalHeader(credential);
}

export function checkAlgorithm(credential: Credential, { algorithms }: Policy): void {
  requireAlgorithm(credential, algorithms);
}

export function checkIssuer({ claims }: Credential, { issuers }: Policy): void {
  if (!issuers.some(({ iss }) => iss === claims.iss)) {
    throw new AacpError("issuer_untrusted", 'The "iss" claim is not an accepted issuer');
  }
}

export function checkSignature(credential: Credential, policy: Policy): Promise<void> {
  return requireSignature(credential, keysOfIssuer(policy, credential.claims.iss));
}

export function checkClaimShapes({ claims }: Credential): void {
  const problem = findProblem(CLAIMS, claims);
  if (problem) throw new AacpError("claim_invalid", `The claim ${problem}`);
}

export function checkAudience({ claims }: Credential, { audience }: Policy): void {
  const recipients = asList(claims.aud);
  if (!asList(audience).some((name) => recipients.includes(name))) {
    throw new AacpError("audience_mismatch", 'The "aud" claim does not name this verifier');
  }
}

function asList(names: string | readonly string[]): readonly string[] {
  return typeof names === "string" ? [names] : names;
}

export function checkSubject({ claims }: Credential, { agent }: Policy): void {
  if (claims.sub !== agent) throw new AacpError("subject_mismatch", 'The "sub" claim is not the presenting agent');
}

export function checkExpiry({ claims }: Credential, policy: Policy): void {
  requireUnexpired(claims.exp, policy);
}

export function checkNotBefore({ claims }: Credential, policy: Policy): void {
  requireStarted(claims.nbf, policy);
}

export function checkAge({ claims }: Credential, { now, maxAge, leeway }: Policy): void {
  const age = now - claims.evaluated_at;
  if (maxAge !== undefined && age > maxAge + leeway) {
    throw new AacpError("too_old", `The evaluation is ${age} seconds old; the maximum is ${maxAge}`);
  }
}

export function checkProfile({ claims }: Credential, { profile }: Policy): void {
  if (claims.aacp_profile.id !== profile) {
    throw new AacpError("profile_mismatch", `The credential is not for the profile ${profile}`);
  }
}

export function checkProfileVersion({ claims }: Credential, { profileVersion, versionMatch }: Policy): void {
  const order = compareVersions(claims.aacp_profile.version, profileVersion);
  if (order < 0 || (order > 0 && versionMatch === "exact")) {
    throw new AacpError(
      "version_mismatch",
      `The profile version is ${order < 0 ? "below" : "above"} ${profileVersion}`,
    );
  }
}

export function checkCapability({ claims }: Credential, { capability }: Policy): void {
  if (!claims.aacp_capabilities.includes(capability)) {
    throw new AacpError("capability_missing", `The credential does not certify ${capability}`);
  }
}

export function checkRuntimePresent(_: Credential, { runtime }: Policy): void {
  if (!runtime) throw new AacpError("runtime_missing", "There is no evidence of the running configuration");
}

export function checkRuntimeNotSelfAsserted(_: Credential, policy: Policy): void {
  const { runtime, agent, allowSelfAsserted = false, highRisk = true } = policy;
  if (runtime?.source === agent && (highRisk || !allowSelfAsserted)) {
    throw new AacpError("runtime_self_asserted", "The runtime evidence comes from the agent itself");
  }
}

export function checkRuntimeSource(_: Credential, { runtime, runtimeSources }: Policy): void {
  if (runtime && !runtimeSources.includes(runtime.source)) {
    throw new AacpError("runtime_untrusted", "The runtime evidence does not come from a trusted source");
  }
}

export function checkConfiguration({ claims }: Credential, { runtime }: Policy): void {
  if (runtime && !isSameNi(runtime.digest, claims.agent_config_digest)) {
    throw new AacpError("configuration_mismatch", "The runtime evidence does not name the certified configuration");
  }
}

export async function checkStatus({ claims }: Credential, policy: Policy): Promise<void> {
  if (claims.status === undefined) return;
  const status = await establishStatus(claims, policy);
  if (status === Status.invalid) throw new AacpError("revoked", "The issuer has revoked the credential");
  if (status === Status.suspended) throw new AacpError("suspended", "The issuer has suspended the credential");
  if (status !== Status.valid) {
    throw new AacpError("status_unrecognized", `The credential's status is ${status}, and only 0 is valid`);
  }
}
