// Decides who is at fault when a verifier refuses an issuer's credential, by the suite's own rules.

import { CLOCK_SKEW } from "../../../engine/clock/timing.ts";
import type { Declaration } from "../../../engine/declaration.ts";
import { type Ledger, severityOf } from "../../../engine/ledger.ts";
import type { Problem } from "../../../engine/rule.ts";
import { type DecodedToken, decodeToken } from "../../../jose/decode.ts";
import { isFiniteNumber, isObject, type JsonObject } from "../../../json.ts";
import type { VerifyRequest } from "../messages.ts";
import type { Credential } from "../rules/credential.ts";
import { CREDENTIAL_TYPE } from "../rules/header.ts";
import { CREDENTIAL_RULES } from "../rules/index.ts";

const SAFE_LENGTH_LIMIT = 8000;

/** The rules that a credential breaks, each as a sentence. */
export function brokenRules(credential: Credential, ledger: Ledger): Record<"fail" | "warn", string[]> {
  const found = { fail: [] as string[], warn: [] as string[] };
  for (const { check, requirements } of CREDENTIAL_RULES) {
    const ruleResult = check(credential);
    if (typeof ruleResult === "object" && "problem" in ruleResult)
      found[severityOf(requirements, ledger)].push(
        `${ruleResult.requirement ?? requirements[0]}: ${ruleResult.problem}`,
      );
  }
  return found;
}

function tokenReasons(
  token: DecodedToken,
  what: string,
  typ: string,
  request: VerifyRequest,
  verifier: Declaration,
): Problem[] {
  const [header, { iat, nbf, exp }] = [token.header.members ?? {}, token.claims.members ?? {}];
  const skew = verifier.clock === "system" ? CLOCK_SKEW : 0;
  const margin = skew + verifier.leeway;
  const offered = ["crit", "jwk", "jku", "x5u", "x5c"].find((name) => Object.hasOwn(header, name));
  return [
    header.kid === undefined && `${what} has no \`kid\``,
    header.typ !== typ && `${what} spells its \`typ\` in another way`,
    offered && `${what} has the header \`${offered}\``,
    !request.trust.algorithms.includes(String(header.alg)) &&
      `${what} uses an algorithm that the issuer and the verifier do not share`,
    ((isFiniteNumber(iat) && iat > request.now - skew) || (isFiniteNumber(nbf) && nbf > request.now - margin)) &&
      `${what} may not have begun by the verifier's clock`,
    isFiniteNumber(exp) && exp <= request.now + margin && `${what} may have expired by the verifier's clock`,
  ];
}

function statusReasons({ status }: JsonObject, request: VerifyRequest, verifier: Declaration): Problem[] {
  if (!isObject(status)) return [];
  if (!verifier.features.includes("status-list") || Object.keys(status).some((name) => name !== "status_list"))
    return ["it has a status that the verifier cannot look up"];
  const list = decodeToken(request.statusLists[Object(status.status_list).uri] ?? "");
  const { iat, exp, ttl } = list.claims.members ?? {};
  const isFresh = ttl === undefined ? exp !== undefined : Number(iat) + Number(ttl) > request.now;
  return [
    ...tokenReasons(list, "its status list", "statuslist+jwt", request, verifier),
    !isFresh && "its status list may be treated as stale",
  ];
}

/** The reasons for which the standards or the protocol let this verifier refuse a credential that breaks no rule. */
export function reasonsToRefuse(request: VerifyRequest, verifier: Declaration): string[] {
  const token = decodeToken(request.credential);
  const claims = token.claims.members ?? {};
  const digests = [claims.agent_config_digest, claims.evaluation_digest];
  return [
    ...tokenReasons(token, "it", CREDENTIAL_TYPE, request, verifier),
    request.credential.length >= SAFE_LENGTH_LIMIT && "it is 8 KB or longer",
    digests.some((digest) => !/^ni:\/\/\/sha-256;[\w-]{43}$/.test(String(digest))) &&
      "a digest is not a plain `sha-256` name",
    ...statusReasons(claims, request, verifier),
  ].filter((reason) => typeof reason === "string");
}
