// An authorizer may verify credentials with different code, so each kind of invalid credential is tried with a grant.

import { fixedCases } from "../../../engine/build.ts";
import type { CaseDefinition } from "../../../engine/case.ts";
import { clockCases } from "../../../engine/clock/cases.ts";
import { cache } from "../verify/cache.ts";
import { CREDENTIAL_LIMITS } from "../verify/clock.ts";
import type { VerifyFamily } from "../verify/encoder.ts";
import { VERIFY_FAMILIES } from "../verify/index.ts";
import { input } from "../verify/input.ts";
import { recovery } from "../verify/recovery.ts";
import { unexported, type VerifyChange } from "../verify/steps.ts";
import { grant, grantCache } from "./grant.ts";
import { grantCollisions } from "./grant-collisions.ts";
import { grantAgent, grantOperation } from "./grant-names.ts";
import { grantLookalikes, grantOrders } from "./grant-values.ts";
import { selfGrant } from "./self-grant.ts";
import { AUTHORIZE_ENCODER, onBadEvidence, VALID } from "./steps.ts";

const defectsOf = ({ groups }: VerifyFamily) =>
  groups.flatMap(({ changes }) => changes).flatMap(({ kind, name }) => (kind === "defect" ? [name] : []));

/**
 * The defects to reuse from each family of aacp.verify. Accepting one is a failure here, so it must be a failure there
 * too. A family that runs once for each algorithm contributes only one.
 */
export const REPRESENTATIVES: Readonly<Record<string, readonly string[]>> = {
  form: ["two-segments", "bare-claims"],
  base64url: ["claims-stray-character"],
  json: ["claims-null", "repeated-exp"],
  typ: ["missing", "access-token"],
  alg: ["none", "unlisted"],
  crit: ["unknown"],
  signature: ["altered-claims"],
  ecdsa: ["der-zero"],
  rsa: ["other-padding"],
  "weak-rsa": ["1024-bits"],
  "uneven-rsa": ["2047-bits"],
  pss: ["no-salt"],
  eddsa: ["unreduced-s"],
  key: ["other-issuer", "embedded-jwk", "untrusted-issuer"],
  claim: ["exp-missing", "aacp-capabilities-string"],
  iss: ["text-after"],
  sub: ["other"],
  aud: ["other"],
  exp: ["past-1s", "past-3600s"],
  nbf: ["early-3600s"],
  age: ["over-3600s"],
  status: ["revoked"],
  "status-token": ["unreachable", "bad-signature"],
  "status-signature": ["der-zero"],
  profile: ["other"],
  version: ["lower-minor"],
  capability: ["others", "as-scope"],
  digest: ["drift", "truncated-128"],
  runtime: ["missing", "high-risk-self-asserted"],
  source: ["other"],
  // An authorizer may have a cache of its own, so it gets every change of an input.
  cache: defectsOf(cache),
  input: defectsOf(input),
  "digest-bytes": ["after-zero-other"],
  "key-set": ["encryption-key-signs"],
  date: ["2038-expired"],
  duration: ["exp-wraps-2p32-ms"],
  "index-width": ["2p16-revoked"],
  "version-width": ["2p16-carries"],
  lookalike: ["sub-integer-converted"],
  "uri-form": ["default-port-aud"],
  "status-jwt": ["claims-trailing-text"],
  notation: ["exp-past-exponent"],
  period: ["age-hour-over-by-day"],
  "version-pair": ["1-for-1-0-1"],
  "json-syntax": ["claims-then-brace"],
  "json-member": ["claims-aacp-profile-then-part"],
  collision: ["multiplicative-capability"],
};

/** Defects under these requirements only warn, as they do for aacp.verify, and keep their own requirement. */
const WARNING_ONLY = ["AACP-RUNTIME-SELF-ASSERTED", "INFER-STATUS-NOTICED"];
const onlyWarns = ({ kind, requirements: [main = ""] }: VerifyChange) =>
  kind === "defect" && WARNING_ONLY.includes(main);

function withGrant(family: VerifyFamily): VerifyFamily {
  const chosen = REPRESENTATIVES[family.name] ?? [];
  const groups = family.groups.map(({ twin, changes }) => ({
    twin: { ...twin, requirements: [VALID], description: `${twin.description}; the operation has a grant` },
    changes: changes
      .filter((change) => chosen.includes(change.name) || onlyWarns(change))
      .map((change) => ({
        ...change,
        requirements: onlyWarns(change) ? change.requirements.slice(0, 1) : onBadEvidence(change.requirements),
        description: `${change.description}; the operation has a grant`,
      })),
  }));
  return { ...family, groups: groups.filter(({ changes }) => changes.length > 0) };
}

const badCredentials: readonly VerifyFamily[] = VERIFY_FAMILIES.map(withGrant);

const grantRecovery: VerifyFamily = {
  ...recovery,
  groups: recovery.groups.map(({ twin, changes }) => ({ twin: { ...twin, requirements: [VALID] }, changes })),
};

const FAMILIES = [
  ...[grant, grantAgent, grantOperation, selfGrant, grantCache, ...badCredentials],
  ...[unexported(grantLookalikes), grantOrders, grantRecovery, grantCollisions],
];

const LIMITS = CREDENTIAL_LIMITS.map((limit) => ({ ...limit, requirements: onBadEvidence(limit.requirements) }));

export const AUTHORIZE_CASES: readonly CaseDefinition[] = [
  ...fixedCases(AUTHORIZE_ENCODER, FAMILIES),
  ...clockCases(AUTHORIZE_ENCODER, LIMITS, VALID),
];
