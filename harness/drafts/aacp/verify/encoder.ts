import { type BuildContext, type CaseDefinition, NotInWorld } from "../../../engine/case.ts";
import { type Change, type Group, runSteps, type Step } from "../../../engine/change.ts";
import { publicJwk } from "../../../jose/keys.ts";
import { compact, compressStatuses, newToken, packStatuses, type Token } from "../../../jose/token.ts";
import { ALGORITHMS, type Algorithm, type Operation } from "../../../protocol/names.ts";
import type { VerifyRequest } from "../messages.ts";
import { DAY, demandDefect, HOUR, type Scenario, type Status, validScenario } from "./scenario.ts";

export const CREDENTIAL_TYPE = "aacp-cert+jwt";
export const LIST_TYPE = "statuslist+jwt";

export interface Linked {
  credential: Token;
  /** Present when the credential points to a status list. */
  list?: Token;
}

export interface VerifyStages {
  scenario: Scenario;
  linked: Linked;
  sealed: VerifyRequest;
}

export function packedList({ size, index, own, others, bits }: Status): Uint8Array {
  const perByte = 8 / bits;
  const byteAt = (place: number) => {
    const length = Math.min(perByte, size - place * perByte);
    const statuses = Array.from({ length }, (_, at) => (place * perByte + at === index ? own : others));
    return packStatuses(statuses, bits);
  };
  // A list may have a million entries, but only the credential's byte and the last can differ from the rest.
  const packed = Buffer.alloc(Math.ceil(size / perByte), packStatuses(Array(perByte).fill(others), bits));
  for (const place of [Math.floor(index / perByte), packed.length - 1])
    if (place in packed) packed.set(byteAt(place), place);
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

export function verifyRequest(scenario: Scenario, steps: readonly Step<VerifyStages>[]): VerifyRequest {
  const request = runSteps<VerifyStages>(scenario, steps, link, seal);
  const { world, now, credential } = scenario;
  const isAboutAge = steps.some(({ needs }) => needs?.feature === "max-age");
  if (world?.maxAge && !isAboutAge && now + HOUR - credential.evaluatedAt > world.maxAge)
    throw new NotInWorld("has an evaluation that is too old for this world");
  return request;
}

export interface Family<T extends VerifyStages = VerifyStages> {
  /** Permanent: the middle of each case's id. */
  name: string;
  /** The family runs once for each of these. Without them it is signed with the adapter's first algorithm. */
  algorithms?: readonly Algorithm[];
  groups: readonly Group<T>[];
}

/** An operation to which a credential is presented. */
export interface Door<T extends VerifyStages> {
  operation: Operation;
  /** The answer that is not "refused". */
  admitted: string;
  request(scenario: Scenario, steps: readonly Step<T>[]): VerifyRequest;
}

function casesOfGroup<T extends VerifyStages>(
  door: Door<T>,
  family: string,
  group: Group<T>,
  algorithm?: Algorithm,
): CaseDefinition[] {
  const { operation, admitted } = door;
  const answers = { defect: ["refused"], variation: [admitted], latitude: [admitted, "refused"] };
  const idOf = ({ name }: Change<T>) => `${operation}/${family}/${name}${algorithm ? `@${algorithm}` : ""}`;
  return [group.twin, ...group.changes].map((change) => {
    const id = idOf(change);
    const isTwin = change === group.twin;
    const steps = isTwin ? change.steps : [...group.twin.steps, ...change.steps];
    return {
      id,
      operation,
      description: change.description,
      requirements: [...change.requirements],
      twin: isTwin ? undefined : idOf(group.twin),
      needs: Object.assign({ algorithms: algorithm && [algorithm] }, ...steps.map((step) => step.needs)),
      build(context: BuildContext) {
        const make = (all: readonly Step<T>[]) => door.request(validScenario(context, id, algorithm), all);
        const earlier = steps.find((step) => step.before)?.before;
        const request = make(steps);
        if (context.world && change.kind === "defect") demandDefect(request, make(group.twin.steps));
        const mustSupport = change.kind === "variation" ? request.trust.algorithms : [algorithm ?? context.algorithm];
        return {
          algorithms: ALGORITHMS.filter((name) => mustSupport.includes(name)),
          before: earlier && [make([...group.twin.steps, ...earlier])],
          request,
          expect: {
            answers: answers[change.kind],
            edge: steps.findLast((step) => step.edge !== undefined)?.edge,
            latitude: change.latitude,
          },
        };
      },
    };
  });
}

/** How a family becomes the cases of one operation. */
export function casesThrough<T extends VerifyStages>(door: Door<T>) {
  return ({ name, algorithms, groups }: Family<T>): CaseDefinition[] =>
    (algorithms ?? [undefined]).flatMap((algorithm) =>
      groups.flatMap((group) => casesOfGroup(door, name, group, algorithm)),
    );
}

export const casesOfFamily = casesThrough<VerifyStages>({
  operation: "aacp.verify",
  admitted: "accepted",
  request: verifyRequest,
});
