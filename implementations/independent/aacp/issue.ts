import { randomUUID } from "node:crypto";
import { deflateSync } from "node:zlib";
import { digestOf } from "./digest.ts";
import { checkEvaluation, type Evaluation, passedCapabilities } from "./evaluation.ts";
import { CREDENTIAL_TYPE, STATUS_LIST_TYPE } from "./jwt.ts";
import { checkProfile, type Profile } from "./profile.ts";
import { type SigningKey, signingKeyFor, signToken } from "./signing.ts";
import type { StatusLists } from "./status.ts";
import { ensure, isNumber, isObject, isText, type JsonObject } from "./values.ts";

export const ISSUER = "https://issuer.independent.example";

const DEFAULT_LIFETIME = 60 * 60;
const MAX_LIFETIME = 30 * 24 * 60 * 60;
const EVALUATOR_SKEW = 60;
const LIST_ENTRIES = 131072;
const EMPTY_LIST = deflateSync(Buffer.alloc(LIST_ENTRIES / 8)).toString("base64url");

export interface IssueRequest {
  now: number;
  agent: string;
  audience: string;
  algorithm?: string;
  profile: Profile;
  manifest: JsonObject;
  evaluation: Evaluation;
}

interface Issued {
  credential: string;
  statusLists: StatusLists;
}

const listSeries = randomUUID();
let entriesUsed = 0;

function reserveStatusEntry(): { idx: number; uri: string } {
  const serial = entriesUsed++;
  return { idx: serial % LIST_ENTRIES, uri: `${ISSUER}/status/${listSeries}/${Math.floor(serial / LIST_ENTRIES)}` };
}

function signStatusList(uri: string, iat: number, exp: number, key: SigningKey): Promise<string> {
  return signToken(STATUS_LIST_TYPE, { sub: uri, iat, exp, status_list: { bits: 1, lst: EMPTY_LIST } }, key);
}

function configurationDigest(manifest: JsonObject, profile: Profile): string {
  ensure(isObject(manifest), "the manifest is not a JSON object");
  for (const element of profile.boundElements) {
    ensure(Object.hasOwn(manifest, element), "the manifest lacks a bound element");
  }
  return digestOf(manifest);
}

/** Throws unless the evaluation certifies at least one capability. */
export async function issueCredential(request: IssueRequest): Promise<Issued> {
  const { now, agent, audience, profile, manifest, evaluation } = request;
  ensure(isNumber(now) && isText(agent) && isText(audience), "the request lacks a time, an agent or an audience");
  const key = signingKeyFor(request.algorithm);
  checkProfile(profile);
  const configuration = configurationDigest(manifest, profile);
  checkEvaluation(evaluation, profile, configuration);
  const { completedAt } = evaluation;
  ensure(isNumber(completedAt) && completedAt <= now + EVALUATOR_SKEW, "the evaluation has not completed");
  const capabilities = passedCapabilities(evaluation, profile);
  ensure(capabilities.length > 0, "no capability passed");

  const exp = now + Math.min(profile.lifetime ?? DEFAULT_LIFETIME, MAX_LIFETIME);
  const entry = reserveStatusEntry();
  const list = await signStatusList(entry.uri, now, exp, key);
  const claims = {
    iss: ISSUER,
    sub: agent,
    aud: audience,
    iat: now,
    exp,
    jti: randomUUID(),
    aacp_profile: { id: profile.id, version: profile.version },
    aacp_capabilities: capabilities,
    agent_config_digest: configuration,
    evaluated_at: completedAt,
    evaluation_digest: digestOf(evaluation),
    status: { status_list: entry },
  };
  return { credential: await signToken(CREDENTIAL_TYPE, claims, key), statusLists: { [entry.uri]: list } };
}
