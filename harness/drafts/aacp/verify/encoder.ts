import { isDeepStrictEqual } from "node:util";
import { applicable, applySteps, type Encoder, make } from "../../../engine/build.ts";
import type { BuildContext } from "../../../engine/case.ts";
import { type Family, noted, type Step } from "../../../engine/change.ts";
import { publicJwk } from "../../../jose/keys.ts";
import { compact, compressStatuses, newToken, packStatuses, type Token } from "../../../jose/token.ts";
import { ALGORITHMS, type Algorithm } from "../../../protocol/names.ts";
import { underContract } from "../citations.ts";
import type { VerifyRequest } from "../messages.ts";
import { DAY, HOUR, type Scenario, type Status, validScenario } from "./scenario.ts";

export const CREDENTIAL_TYPE = "aacp-cert+jwt";
export const LIST_TYPE = "statuslist+jwt";

interface Linked {
  credential: Token;
  /** Present when the credential points to a status list. */
  list?: Token;
}

export interface VerifyStages {
  scenario: Scenario;
  linked: Linked;
  sealed: VerifyRequest;
  notes: {
    /** The algorithm that a generated case drew. */
    algorithm?: Algorithm;
  };
  context: BuildContext;
}

export type VerifyFamily = Family<VerifyStages>;

export function packedList({ size, index, own, others, bits }: Status): Uint8Array {
  const perByte = 8 / bits;
  const byteAt = (offset: number) => {
    const length = Math.min(perByte, size - offset * perByte);
    const statuses = Array.from({ length }, (_, at) => (offset * perByte + at === index ? own : others));
    return packStatuses(statuses, bits);
  };
  // A list may have a million entries, but only the credential's byte and the last can differ from the rest.
  const packed = Buffer.alloc(Math.ceil(size / perByte), packStatuses(Array(perByte).fill(others), bits));
  for (const offset of [Math.floor(index / perByte), packed.length - 1])
    if (offset in packed) packed.set(byteAt(offset), offset);
  return packed;
}

export function listToken({ status, credential }: Scenario): Token {
  return newToken(LIST_TYPE, status.key, {
    iss: credential.iss,
    sub: status.uri,
    iat: status.iat,
    exp: status.exp,
    ttl: DAY,
    status_list: { bits: status.bits, lst: compressStatuses(packedList(status)) },
  });
}

function link(scenario: Scenario): Linked {
  const { credential, status } = scenario;
  const { iss, sub, aud, iat, nbf, exp, jti } = credential;
  return {
    credential: newToken(CREDENTIAL_TYPE, credential.key, {
      ...{ iss, sub, aud, iat, nbf, exp, jti },
      aacp_profile: { id: credential.profile, version: credential.version },
      aacp_capabilities: credential.capabilities,
      agent_config_digest: credential.configDigest,
      evaluated_at: credential.evaluatedAt,
      evaluation_digest: credential.evaluationDigest,
      status: status.referenced ? { status_list: { idx: status.index, uri: status.uri } } : undefined,
    }),
    list: status.referenced ? listToken(scenario) : undefined,
  };
}

function seal({ credential, list }: Linked, { now, agent, trust, require, runtime, status }: Scenario): VerifyRequest {
  return {
    credential: compact(credential),
    now,
    agent,
    trust: { ...trust, issuers: trust.issuers.map(({ iss, keys }) => ({ iss, keys: keys.map(publicJwk) })) },
    require,
    runtime,
    statusLists: list ? { [status.uri]: compact(list) } : {},
  };
}

/** If the world sets a `maxAge`, the evaluation must be recent enough for it, unless the case tests that limit. */
function check({ world, now, credential }: Scenario, steps: readonly Step<VerifyStages>[]): string | undefined {
  const isAboutAge = steps.some(({ needs }) => needs?.feature === "max-age");
  const isTooOld = now + HOUR - credential.evaluatedAt > (world?.maxAge ?? Number.POSITIVE_INFINITY);
  return isTooOld && !isAboutAge ? "has an evaluation that is too old for this world" : undefined;
}

/** Drops the name of a trusted runtime source other than the agent, because all such sources are equivalent. */
function withAnyTrustedSource(request: VerifyRequest): object {
  const { runtime, agent, trust } = request;
  const isTrusted = runtime && runtime.source !== agent && trust.runtimeSources.includes(runtime.source);
  return isTrusted ? { ...request, runtime: { digest: runtime.digest } } : request;
}

/**
 * The encoder of an operation to which a credential is presented. It answers `positiveAnswer` or "refused".
 * The draft lets local policy refuse any credential, so refusing a valid one breaks only the contract `valid`.
 */
export function presentationEncoder(
  operation: string,
  positiveAnswer: string,
  valid: string,
  complete: (request: VerifyRequest) => VerifyRequest,
): Encoder<VerifyStages> {
  const answers = { defect: ["refused"], variation: [positiveAnswer], either: [positiveAnswer, "refused"] };
  const encoder: Encoder<VerifyStages> = {
    ...{ operation, check, link },
    scenario: (context, { id, steps, algorithm }) => validScenario(context, id, algorithm ?? noted(steps, "algorithm")),
    seal: (linked, scenario) => complete(seal(linked, scenario)),
    cites({ kind, requirements, steps }) {
      if (kind === "variation") return underContract(valid, requirements);
      const isExact = kind === "defect" && steps.some(({ needs }) => needs?.versionMatch === "exact");
      return isExact ? underContract("SUITE-VERSION-MATCH", requirements) : requirements;
    },
    info: (_, algorithm) => ({ needs: { algorithms: algorithm && [algorithm] } }),
    expect({ sealed, context, recipe: { change, steps, algorithm } }) {
      const drawn = noted(steps, "algorithm");
      const trusted = drawn || change.kind === "variation" ? sealed.trust.algorithms : undefined;
      const mustSupport = trusted ? [...trusted, drawn] : [algorithm ?? context.algorithm];
      return {
        algorithms: ALGORITHMS.filter((name) => mustSupport.includes(name)),
        expect: { answers: answers[change.kind] },
      };
    },
    // A name that the suite uses as a wrong one may happen to be correct in an operator's world.
    noEffect({ sealed, context, recipe }, twin) {
      if (!context.world || recipe.change.kind !== "defect") return undefined;
      const unchanged = applicable(make(encoder, context, { ...twin().recipe, id: recipe.id })).sealed;
      const isSame = isDeepStrictEqual(withAnyTrustedSource(sealed), withAnyTrustedSource(unchanged));
      return isSame ? "has no effect with this world's names" : undefined;
    },
  };
  return encoder;
}

export const VERIFY_ENCODER = presentationEncoder(
  "aacp.verify",
  "accepted",
  "SUITE-ACCEPT-VALID",
  (request) => request,
);

export function verifyRequest(scenario: Scenario, steps: readonly Step<VerifyStages>[]): VerifyRequest {
  return applicable(applySteps(VERIFY_ENCODER, scenario, steps)).sealed;
}
