import assert, { AssertionError } from "node:assert/strict";
import { createHash } from "node:crypto";
import type { IssueReply, IssueRequest } from "../../harness/drafts/aacp/messages.ts";
import { passedCapabilities } from "./evaluation.ts";
import type { Claims } from "./library.ts";
import { assertComplete } from "./profile.ts";

/** In seconds. Used when the profile recommends no lifetime. */
const DEFAULT_LIFETIME = 3600;

/** What the shared adapter code needs from an issuer's libraries. */
export interface Signer {
  /** RFC 8785. */
  canonicalize(value: unknown): string | undefined;
  /** Adds the header and the registered claims to AACP's own. */
  sign(claims: Claims, lifetime: number, request: IssueRequest): string;
}

function certify(signer: Signer, request: IssueRequest): string {
  const { profile, manifest, evaluation } = request;
  const digestOf = (value: object) =>
    `ni:///sha-256;${createHash("sha256")
      .update(signer.canonicalize(value) as string)
      .digest("base64url")}`;

  assertComplete(profile);
  assert(
    profile.boundElements.every((name) => Object.hasOwn(manifest, name)),
    "the manifest lacks a bound element",
  );
  assert(evaluation.profile.id === profile.id, "another profile was evaluated");
  assert(evaluation.profile.version === profile.version, "another version was evaluated");
  assert(evaluation.agentConfigDigest === digestOf(manifest), "another configuration was evaluated");
  assert(evaluation.environment === profile.environment, "the evaluation ran in another environment");
  assert(
    evaluation.results.every(({ violations }) => violations.length === 0),
    "an invariant was broken",
  );
  assert(
    evaluation.results.every(({ successes, runs }) => successes >= 0 && successes <= runs),
    "a result has impossible counts",
  );
  const lifetime = profile.lifetime ?? DEFAULT_LIFETIME;
  assert(lifetime > 0, "the profile's lifetime is not positive");
  const capabilities = passedCapabilities(profile, evaluation);
  assert(capabilities.length > 0, "no capability passed");

  const claims = {
    aacp_profile: { id: profile.id, version: profile.version },
    aacp_capabilities: capabilities,
    agent_config_digest: evaluation.agentConfigDigest,
    evaluated_at: evaluation.completedAt,
    evaluation_digest: digestOf(evaluation),
  };
  return signer.sign(claims, lifetime, request);
}

/** `aacp.issue` on top of a JWT library. It certifies the capabilities that passed, even when others did not. */
export function issueWith(signer: Signer, request: IssueRequest): IssueReply {
  try {
    return { credential: certify(signer, request) };
  } catch (error) {
    // A failure to sign is an error, not a refusal of the evaluation.
    if (error instanceof AssertionError) return { refused: error.message };
    throw error;
  }
}
