// The reasons for which the standards or the protocol let a verifier refuse a credential that breaks no rule.

import { memoizeByObject } from "../../../collections.ts";
import { CLOCK_SKEW } from "../../../engine/clock/timing.ts";
import type { Declaration } from "../../../engine/declaration.ts";
import type { Habit } from "../../../engine/exchange-script.ts";
import type { Problem } from "../../../engine/rule.ts";
import { type DecodedToken, decodeToken } from "../../../jose/decode.ts";
import { loadKey, signersOf } from "../../../jose/verify.ts";
import { isFiniteNumber, isObject } from "../../../json.ts";
import type { VerifyRequest } from "../messages.ts";

const SAFE_LENGTH_LIMIT = 8000;
const YEAR_9999 = Date.UTC(9999, 0) / 1000;
const LIST_TYPE = "statuslist+jwt";

const membersOf = ({ header, claims }: DecodedToken) => ({
  header: header.members ?? {},
  claims: claims.members ?? {},
});

const partsOf = memoizeByObject(({ credential, statusLists, trust, now }: VerifyRequest) => {
  const token = decodeToken(credential);
  const { header, claims } = membersOf(token);
  const status = isObject(claims.status) ? claims.status : {};
  const list = statusLists[Object(status.status_list).uri];
  const keys = trust.issuers.flatMap((issuer) => issuer.keys).filter(({ alg }) => alg === header.alg);
  return {
    ...{ token, header, claims, status, keys, now },
    namedKeys: keys.filter(({ kid }) => kid === header.kid),
    list: typeof list === "string" ? membersOf(decodeToken(list)) : undefined,
    digests: [claims.agent_config_digest, claims.evaluation_digest].map(String),
  };
});

type Parts = ReturnType<typeof partsOf>;

function habit(name: string, description: string, cases: string | string[], isIn: (parts: Parts) => unknown) {
  return {
    ...{ name, description },
    cases: [cases].flat().map((id) => `aacp.verify/${id}`),
    isIn: (request: VerifyRequest) => Boolean(isIn(partsOf(request))),
  };
}

const hasPrefix = (typ: unknown) => /^application\//i.test(String(typ));
const hasOtherMechanism = ({ status }: Parts) => Object.keys(status).some((name) => name !== "status_list");

export const HABITS: readonly Habit<VerifyRequest>[] = [
  habit("kid-absent", "it has no `kid`", "key/kid-absent", ({ header }) => header.kid === undefined),
  habit("kid-empty", "its `kid` is empty", "key/kid-empty", ({ header }) => header.kid === ""),
  habit(
    "kid-of-other-key",
    "its `kid` names another key of the issuer",
    "key/kid-of-other-key",
    ({ token, namedKeys }) => namedKeys.length > 0 && signersOf(token, namedKeys.map(loadKey)).length === 0,
  ),
  habit(
    "kid-shared",
    "its `kid` names several keys of one algorithm",
    ["key-set/same-type-same-kid-before", "key-set/same-type-same-kid-after"],
    ({ namedKeys }) => namedKeys.length > 1,
  ),
  habit("own-jwk", "it has the header `jwk`", "key/own-jwk", ({ header }) => header.jwk !== undefined),
  habit("exponent-3", "its issuer has an RSA key with the exponent 3", "key-material/exponent-3@RS256", ({ keys }) =>
    keys.some(({ e }) => e === "Aw"),
  ),
  habit("typ-capitals", "its `typ` has capitals", "typ/capitals", ({ header }) => /[A-Z]/.test(String(header.typ))),
  habit("typ-prefix", "its `typ` begins with `application/`", "typ/application-prefix", ({ header }) =>
    hasPrefix(header.typ),
  ),
  habit("typ-parameter", "its `typ` has a parameter", "typ/parameter", ({ header }) => /;/.test(String(header.typ))),
  habit("iat-future", "its `iat` is in the future", "iat/future", ({ claims, now }) => Number(claims.iat) > now),
  habit("exp-9999", "it lasts until the year 9999", "exp/year-9999", ({ claims }) => Number(claims.exp) >= YEAR_9999),
  habit(
    "profile-member",
    "its `aacp_profile` has a further member",
    "extras/profile-member",
    ({ claims }) => isObject(claims.aacp_profile) && Object.keys(claims.aacp_profile).length > 2,
  ),
  habit("digest-sha-512", "a digest uses `sha-512`", "digest/sha-512", ({ digests }) =>
    digests.some((digest) => digest.includes("/sha-512;")),
  ),
  habit("digest-capitals", "a digest's scheme has capitals", "digest/scheme-capitals", ({ digests }) =>
    digests.some((digest) => /^(NI|Ni|nI):/.test(digest)),
  ),
  habit(
    "status-further-mechanism",
    "its `status` names another mechanism besides the list",
    "status/other-mechanism",
    (parts) => hasOtherMechanism(parts) && parts.status.status_list,
  ),
  habit(
    "status-other-mechanism",
    "its `status` names a mechanism other than a list",
    "status/unknown-mechanism",
    (parts) => hasOtherMechanism(parts) && !parts.status.status_list,
  ),
  habit(
    "list-typ-prefix",
    "its status list's `typ` begins with `application/`",
    "status-token/typ-application-prefix",
    ({ list }) => hasPrefix(list?.header.typ),
  ),
  habit(
    "list-only-ttl",
    "its status list has a `ttl` and no `exp`",
    "status-jwt/no-exp",
    ({ list }) => list && list.claims.exp === undefined && list.claims.ttl !== undefined,
  ),
  habit(
    "list-no-lifetime",
    "its status list has neither `exp` nor `ttl`",
    "status-token/no-exp-or-ttl",
    ({ list }) => list && list.claims.exp === undefined && list.claims.ttl === undefined,
  ),
  habit(
    "list-older-than-ttl",
    "its status list is older than its `ttl`",
    "status-token/older-than-ttl",
    ({ list, now }) => Number(list?.claims.iat) + Number(list?.claims.ttl) <= now,
  ),
];

export function otherReasons(request: VerifyRequest, verifier: Declaration, now: number): Problem[] {
  const { header, claims, list, digests } = partsOf(request);
  const skew = verifier.clock === "system" ? CLOCK_SKEW : 0;
  const margin = skew + verifier.leeway;
  const ofToken = (what: string, token: Pick<Parts, "header" | "claims">): Problem[] => {
    const { iat, nbf, exp } = token.claims;
    const offered = ["crit", "jwk", "jku", "x5u", "x5c"].find((name) => Object.hasOwn(token.header, name));
    return [
      offered && `${what} has the header \`${offered}\``,
      !request.trust.algorithms.includes(String(token.header.alg)) &&
        `${what} uses an algorithm that the issuer and the verifier do not share`,
      ((isFiniteNumber(iat) && iat > now - skew) || (isFiniteNumber(nbf) && nbf > now - margin)) &&
        `${what} may not have begun by the verifier's clock`,
      isFiniteNumber(exp) && exp <= now + margin && `${what} may have expired by the verifier's clock`,
    ];
  };
  return [
    ...ofToken("it", { header, claims }),
    request.credential.length >= SAFE_LENGTH_LIMIT && "it is 8 KB or longer",
    digests.some((digest) => !/^ni:\/\/\/sha-256;[\w-]{43}$/.test(digest)) && "a digest is not a plain `sha-256` name",
    isObject(claims.status) &&
      !verifier.features.includes("status-list") &&
      "it has a status that the verifier cannot look up",
    ...(list ? ofToken("its status list", list) : []),
    list && list.header.kid === undefined && "its status list has no `kid`",
    list && list.header.typ !== LIST_TYPE && "its status list spells its `typ` in another way",
    Number(list?.claims.iat) + Number(list?.claims.ttl) <= now && "its status list may be treated as stale",
  ];
}
