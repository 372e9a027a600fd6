import assert from "node:assert/strict";
import type { VerifyRequest } from "../../harness/drafts/aacp/messages.ts";
import type { Claims } from "./library.ts";

export const REQUIRED_CLAIMS = [
  "iss",
  "sub",
  "aud",
  "iat",
  "exp",
  "jti",
  "aacp_profile",
  "aacp_capabilities",
  "agent_config_digest",
  "evaluated_at",
  "evaluation_digest",
];

export const VERSION = /^(0|[1-9]\d*)(\.(0|[1-9]\d*))*$/;
// RFC 6920 leaves the authority and the query out of a comparison.
const SHA_256_NAME = /^ni:\/\/[^/?#\s]*\/sha-256;([\w-]{43})(\?([^#\s%]|%[\dA-Fa-f]{2})*)?$/;

function hashIn(name: unknown): string {
  const hash = typeof name === "string" && SHA_256_NAME.exec(name)?.[1];
  assert(hash, "a digest is not a sha-256 ni URI");
  return hash;
}

function isAtLeast(version: string, minimum: string): boolean {
  // A component has no size limit.
  const have = version.split(".").map(BigInt);
  const need = minimum.split(".").map(BigInt);
  const difference = need.map((part, at) => (have[at] ?? 0n) - part).find((gap) => gap !== 0n);
  return difference === undefined || difference > 0n;
}

/** The AACP-specific checks, on claims that the library has verified. Throws to refuse. */
export function checkClaims(claims: Claims, { now, agent, trust, require: required, runtime }: VerifyRequest): void {
  assert(typeof claims.iat === "number" && typeof claims.jti === "string", "iat or jti is malformed");

  const { id, version } = (claims.aacp_profile ?? {}) as Claims;
  assert(id === required.profile, "another profile");
  assert(typeof version === "string" && VERSION.test(version), "malformed profile version");
  assert(isAtLeast(version, required.minVersion), "profile version too low");

  const capabilities = claims.aacp_capabilities;
  assert(Array.isArray(capabilities) && capabilities.every((one) => typeof one === "string"), "malformed capabilities");
  assert(capabilities.includes(required.capability), "capability not certified");

  assert(typeof claims.evaluated_at === "number", "evaluated_at is not a number");
  assert(now - claims.evaluated_at <= (trust.maxAge ?? Infinity), "evaluation too old");
  hashIn(claims.evaluation_digest);

  assert(runtime && trust.runtimeSources.includes(runtime.source), "no trusted runtime evidence");
  assert(runtime.source !== agent, "self-asserted runtime evidence");
  assert(hashIn(runtime.digest) === hashIn(claims.agent_config_digest), "another configuration is running");
}
