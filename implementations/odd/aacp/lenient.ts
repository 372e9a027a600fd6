// A verifier that accepts everything that the standards allow it to accept.
import { inflateSync } from "node:zlib";
import * as v from "valibot";
import type { VerifyReply, VerifyRequest } from "../../../harness/drafts/aacp/messages.ts";
import { MAX_LEEWAY } from "../../../harness/protocol/names.ts";
import { enforce, orRefuse, passes, refuse, replaceSteps } from "../../faulty/aacp/parts.ts";
import { asCheck, type Changes, type Step, shapes } from "../../faulty/aacp/verify/verifier.ts";
import { CHECKS, type Credential } from "../../reference/aacp/checks.ts";
import {
  type Jws,
  type Jwt,
  requireAlgorithm,
  requireSignature,
  requireStarted,
  requireUnexpired,
} from "../../reference/aacp/jwt.ts";
import { STATUS_BITS, statusAt } from "../../reference/aacp/status-list.ts";
import { isVersion, TIME } from "../../reference/aacp/values.ts";
import { keysOfIssuer, type Policy, resolvePolicy } from "../../reference/aacp/verify-options.ts";
import { isObject, isString, type JsonObject } from "../../reference/json.ts";
import { verifyOptionsFor } from "../../reference/operations.ts";

const STANDARD_HEADERS = ["alg", "jku", "jwk", "kid", "x5u", "x5c", "x5t", "x5t#S256", "typ", "cty"];

// This decoder drops a leading byte-order mark.
const utf8 = new TextDecoder("utf-8", { fatal: true });

/** Ignores unused bits in the last character. */
function looseBytes(text: string): Buffer {
  return /^[\w-]*$/.test(text) && text.length % 4 !== 1 ? Buffer.from(text, "base64url") : refuse();
}

function objectOf(bytes: Buffer): JsonObject {
  const value: unknown = orRefuse(() => JSON.parse(utf8.decode(bytes)));
  return isObject(value) ? value : refuse();
}

function decodeLoosely(token: unknown): Jwt {
  const segments = isString(token) ? token.split(".") : [];
  enforce(segments.length === 3);
  const [header, payload, signature] = segments.map(looseBytes) as [Buffer, Buffer, Buffer];
  const signingInput = Buffer.from(segments.slice(0, 2).join("."));
  return { header: objectOf(header), claims: objectOf(payload), payload, signature, signingInput };
}

function hasMediaType({ header: { typ } }: Jws, subtype: string): boolean {
  return isString(typ) && [subtype, `application/${subtype}`].includes(typ.replace(/[ \t]*;.*/, "").toLowerCase());
}

export function understandsCritical({ header }: Jws): boolean {
  const { crit = [] } = header;
  return Array.isArray(crit) && crit.every((name) => STANDARD_HEADERS.includes(name));
}

export function requireAnyKeyOf(iss: string, jws: Jws, policy: Policy): Promise<void> {
  return requireSignature({ ...jws, header: { ...jws.header, kid: undefined } }, keysOfIssuer(policy, iss));
}

const DIGEST_BYTES = new Map(
  Object.entries({ "sha-256": 32, "sha-384": 48, "sha-512": 64, "sha3-256": 32, "sha3-384": 48, "sha3-512": 64 }),
);
const NI_REFERENCE = /^(?:(?:ni:)?\/\/[^\s/?#]*\/|\/)?([\w-]+);([\w-]+)(?:\?[^\s#]*)?$/i;

/** Normalizes a reference, so that equal digests have equal text. */
function normalNi(reference: string): string {
  const [, name = "", value = ""] = NI_REFERENCE.exec(reference) ?? [];
  const [algorithm, digest] = [name.toLowerCase(), looseBytes(value)];
  return digest.length === DIGEST_BYTES.get(algorithm) ? `${algorithm};${digest.toString("hex")}` : refuse();
}

const checkStatus: Step = async ({ claims }, policy, { statusLists }) => {
  if (claims.status?.status_list === undefined) return true;
  const { uri, idx } = claims.status.status_list;
  const token = decodeLoosely(statusLists[uri]);
  enforce(hasMediaType(token, "statuslist+jwt") && understandsCritical(token));
  requireAlgorithm(token, policy.algorithms);
  await requireAnyKeyOf(claims.iss, token, policy);

  const { sub, iat, exp = Infinity, nbf = 0, status_list: list } = token.claims;
  if (sub !== uri || !v.is(TIME, iat) || typeof exp !== "number" || typeof nbf !== "number") return false;
  requireUnexpired(exp, policy);
  requireStarted(nbf, policy);
  if (!isObject(list) || !v.is(STATUS_BITS, list.bits) || !isString(list.lst)) return false;
  const compressed = looseBytes(list.lst);
  const bytes = orRefuse(() => inflateSync(compressed, { maxOutputLength: policy.maxStatusListBytes }));
  return statusAt({ bits: list.bits as number, bytes }, idx) === 0;
};

const notChecked = () => true;

const CHANGES: Changes = {
  checkType: (credential) => hasMediaType(credential, "aacp-cert+jwt"),
  checkCriticalHeader: understandsCritical,
  checkSignature: (credential, policy) => requireAnyKeyOf(credential.claims.iss, credential, policy),
  checkClaimShapes: shapes({
    aud: (aud) => isString(aud) || Array.isArray(aud),
    exp: (exp) => typeof exp === "number",
    aacp_profile: (profile) => isObject(profile) && isVersion(profile.version),
    aacp_capabilities: Array.isArray,
    agent_config_digest: isString,
    iat: notChecked,
    jti: notChecked,
    evaluated_at: notChecked,
    evaluation_digest: notChecked,
  }),
  checkAge: ({ claims: { evaluated_at } }, { now, maxAge, leeway }) =>
    maxAge === undefined || (v.is(TIME, evaluated_at) && now - evaluated_at <= maxAge + leeway),
  checkRuntimeSource: (_, { runtime, agent, runtimeSources }) =>
    !runtime || runtime.source === agent || runtimeSources.includes(runtime.source),
  checkConfiguration: ({ claims }, { runtime }) =>
    !runtime || normalNi(runtime.digest) === normalNi(claims.agent_config_digest),
  checkStatus,
};

export async function verifyLeniently(request: VerifyRequest): Promise<VerifyReply> {
  const policy = resolvePolicy({ ...verifyOptionsFor(request), leeway: MAX_LEEWAY, allowSelfAsserted: true });
  const accepted = await passes(async () => {
    const credential = decodeLoosely(request.credential) as Credential;
    for (const check of replaceSteps(CHECKS, CHANGES, asCheck(request))) await check(credential, policy);
  });
  return { accepted };
}
