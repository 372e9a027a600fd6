// Extra checks by which a verifier may refuse a credential that the reference accepts.
import type { VerifyReply, VerifyRequest } from "../../../harness/drafts/aacp/messages.ts";
import { passes } from "../../faulty/aacp/parts.ts";
import type { CredentialClaims } from "../../reference/aacp/claims.ts";
import { checkNamesAreUnique } from "../../reference/aacp/digest-steps.ts";
import { decodeJwt, type Jwt } from "../../reference/aacp/jwt.ts";
import { DAY } from "../../reference/aacp/signer.ts";
import { aacp } from "../../reference/adapter.ts";

type Token = Jwt & { readonly texts: readonly string[] };

/** A request that the reference has accepted. `tokens` is the credential, then its status list if it has one. */
interface Accepted {
  readonly request: VerifyRequest;
  readonly claims: CredentialClaims;
  readonly tokens: readonly Token[];
}

/** Returns `false` to refuse. */
export type StrictCheck = (accepted: Accepted) => boolean | Promise<boolean>;

function open(token: string): Token {
  const texts = token.split(".", 2).map((segment) => Buffer.from(segment, "base64url").toString());
  return { ...decodeJwt(token, Infinity), texts };
}

/** The reference verifier, followed by these extra checks. */
export function strictVerifier(...checks: StrictCheck[]) {
  return async (request: VerifyRequest): Promise<VerifyReply> => {
    const reply = await aacp.verify(request);
    if (!reply.accepted) return reply;
    const credential = open(request.credential);
    const claims = credential.claims as CredentialClaims;
    const list = claims.status?.status_list && request.statusLists[claims.status.status_list.uri];
    const tokens = list ? [credential, open(list)] : [credential];
    for (const check of checks) {
      if (!(await check({ request, claims, tokens }))) return { accepted: false, reason: check.name };
    }
    return reply;
  };
}

export const literalTypes: StrictCheck = ({ tokens }) =>
  tokens.every(({ header }, index) => header.typ === ["aacp-cert+jwt", "statuslist+jwt"][index]);

export const uniqueNames: StrictCheck = ({ tokens }) =>
  passes(() => {
    for (const text of tokens.flatMap(({ texts }) => texts)) checkNamesAreUnique(JSON.parse(text), text);
  });

export const basicPlaneHeaders: StrictCheck = ({ tokens }) =>
  tokens.every(({ header }) => !/[\u{10000}-\u{10ffff}]/u.test(JSON.stringify(header)));

export const underEightKilobytes: StrictCheck = ({ request }) => request.credential.length < 8192;

/** The reference has already refused a `kid` that names no key. */
export const keyIdsPresent: StrictCheck = ({ tokens }) => tokens.every(({ header }) => header.kid !== undefined);

export const noKeyHeaders: StrictCheck = ({ tokens }) =>
  tokens.every(({ header }) => ["jku", "x5u", "jwk", "x5c"].every((name) => header[name] === undefined));

const keysNamedIn = ({ request, claims, tokens }: Accepted) =>
  tokens.map(({ header }) =>
    request.trust.issuers
      .flatMap(({ iss, keys }) => (iss === claims.iss ? keys : []))
      .filter(({ alg, kid }) => alg === header.alg && kid === header.kid),
  );

export const unambiguousKeys: StrictCheck = (accepted) => keysNamedIn(accepted).every(({ length }) => length === 1);

export const usualRsaKeys: StrictCheck = (accepted) =>
  keysNamedIn(accepted)
    .flat()
    .every(({ kty, n, e }) => {
      const bytesIn = (member: unknown) => Buffer.byteLength(String(member), "base64url");
      return kty !== "RSA" || (bytesIn(n) % 128 === 0 && bytesIn(e) >= 3);
    });

export const nearDates: StrictCheck = ({ tokens }) =>
  tokens.every(({ claims }) => Number(claims.exp ?? 0) < Date.UTC(2200) / 1000);

export const timesInOrder: StrictCheck = ({ claims: { evaluated_at, iat }, request }) =>
  evaluated_at <= iat && iat <= request.now;

export const freshLists: StrictCheck = ({ tokens, request: { now } }) =>
  tokens.slice(1).every(({ claims }) => {
    const { iat, exp, ttl } = claims as { iat: number; exp?: number; ttl?: number };
    return (exp !== undefined || ttl !== undefined) && iat <= now && now - iat <= Math.min(ttl ?? DAY, DAY);
  });

export const sameDigestText: StrictCheck = ({ claims, request }) =>
  claims.agent_config_digest === request.runtime?.digest;

export const sha256Only: StrictCheck = ({ claims }) =>
  [claims.agent_config_digest, claims.evaluation_digest].every((digest) => /^ni:\/\/[^/]*\/sha-256;/.test(digest));

const CHARACTER = String.raw`(?:[\w.~!$&'()*+,;=:@/?-]|%[\da-f]{2})`;
const IP_LITERAL = String.raw`//\[[\da-f:.]+\]`;
const RFC_3986 = new RegExp(String.raw`^[a-z][a-z\d+.-]*:(?:${IP_LITERAL})?${CHARACTER}*(?:#${CHARACTER}*)?$`, "i");

export const isStringOrUri = (name: string) => !name.includes(":") || RFC_3986.test(name);

export const uriSyntax: StrictCheck = ({ claims, request }) =>
  [claims.aacp_profile.id, ...claims.aacp_capabilities].every((name) => RFC_3986.test(name)) &&
  [claims.iss, claims.sub, claims.aud, request.runtime?.source ?? []].flat().every(isStringOrUri);

export const STRICT_CHECKS: readonly StrictCheck[] = [
  literalTypes,
  uniqueNames,
  basicPlaneHeaders,
  underEightKilobytes,
  keyIdsPresent,
  noKeyHeaders,
  timesInOrder,
  freshLists,
  sameDigestText,
  sha256Only,
  uriSyntax,
];
