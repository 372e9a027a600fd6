import type { VerifyRequest } from "../../protocol/aacp.ts";
import { NotInWorld } from "../case.ts";
import { runSteps, type Step } from "../change.ts";
import { publicJwk } from "../jose/keys.ts";
import { compressStatuses, packStatuses } from "../jose/status-list.ts";
import { compact, newToken, type Token } from "../jose/token.ts";
import { DAY, HOUR, type Scenario, type Status } from "./scenario.ts";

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
