import { isDigest, sameDigest } from "./digest.ts";
import { CREDENTIAL_TYPE, checkSignature, checkValidity, parseToken, type Signers } from "./jwt.ts";
import type { PublicJwk } from "./keys.ts";
import { checkStatus, type StatusLists } from "./status.ts";
import { ensure, isFilled, isNumber, isObject, isText, isUri, type JsonObject } from "./values.ts";
import { isAtLeast, isVersion } from "./version.ts";

interface Trust {
  issuers: { iss: string; keys: PublicJwk[] }[];
  algorithms: string[];
  audience: string;
  runtimeSources: string[];
  maxAge?: number;
}

interface Requirement {
  profile: string;
  minVersion: string;
  capability: string;
  highRisk: boolean;
}

export interface VerifyRequest {
  credential: string;
  now: number;
  agent: string;
  trust: Trust;
  require: Requirement;
  runtime: { source: string; digest: string } | null;
  statusLists?: StatusLists;
}

interface Certification {
  subject: string;
  audiences: string[];
  profile: string;
  version: string;
  capabilities: string[];
  configuration: string;
  evaluatedAt: number;
}

function signersFor(iss: unknown, trust: Trust): Signers {
  const entries = trust.issuers.filter((issuer) => issuer.iss === iss);
  ensure(isText(iss) && entries.length > 0, "the issuer is not trusted");
  return { keys: entries.flatMap((issuer) => issuer.keys), algorithms: trust.algorithms };
}

function readCertification(claims: JsonObject): Certification {
  const { sub, aud, aacp_profile: profile, aacp_capabilities: capabilities } = claims;
  const audiences: unknown[] = Array.isArray(aud) ? aud : [aud];
  ensure(isText(sub), "sub is malformed");
  ensure(
    audiences.every((name) => typeof name === "string"),
    "aud is malformed",
  );
  ensure(isNumber(claims.iat), "iat is malformed");
  ensure(isNumber(claims.exp), "exp is malformed");
  ensure(isText(claims.jti), "jti is malformed");
  ensure(isObject(profile) && isUri(profile.id), "aacp_profile is malformed");
  ensure(isVersion(profile.version), "the profile version is malformed");
  ensure(isFilled(capabilities) && capabilities.every(isUri), "aacp_capabilities is malformed");
  ensure(isDigest(claims.agent_config_digest), "agent_config_digest is malformed");
  ensure(isNumber(claims.evaluated_at), "evaluated_at is malformed");
  ensure(isDigest(claims.evaluation_digest), "evaluation_digest is malformed");
  return {
    subject: sub,
    audiences,
    profile: profile.id,
    version: profile.version,
    capabilities,
    configuration: claims.agent_config_digest,
    evaluatedAt: claims.evaluated_at,
  };
}

function checkPresentation(certification: Certification, { agent, trust, now }: VerifyRequest): void {
  ensure(certification.subject === agent, "the credential is for another agent");
  ensure(certification.audiences.includes(trust.audience), "the credential is for another audience");
  if (isNumber(trust.maxAge)) {
    ensure(now - certification.evaluatedAt <= trust.maxAge, "the evaluation is too old");
  }
}

function checkRequirement(certification: Certification, required: Requirement): void {
  ensure(certification.profile === required.profile, "the credential is for another profile");
  ensure(isVersion(required.minVersion), "the required version is malformed");
  ensure(isAtLeast(certification.version, required.minVersion), "the profile version is too low");
  ensure(certification.capabilities.includes(required.capability), "the capability is not certified");
}

function checkRuntime(certification: Certification, { runtime, agent, trust }: VerifyRequest): void {
  ensure(runtime, "there is no runtime evidence");
  ensure(runtime.source !== agent, "the runtime evidence is self-asserted");
  ensure(trust.runtimeSources.includes(runtime.source), "the runtime source is not trusted");
  ensure(sameDigest(runtime.digest, certification.configuration), "the running configuration is not the certified one");
}

/** Throws unless the credential is valid evidence for the request. */
export async function checkCredential(request: VerifyRequest): Promise<void> {
  const token = parseToken(request.credential, CREDENTIAL_TYPE);
  const signers = signersFor(token.claims.iss, request.trust);
  await checkSignature(token, signers);
  const certification = readCertification(token.claims);
  checkValidity(token.claims, request.now);
  checkPresentation(certification, request);
  checkRequirement(certification, request.require);
  checkRuntime(certification, request);
  await checkStatus(token.claims.status, request.statusLists ?? {}, signers, request.now);
}
