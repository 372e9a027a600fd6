import * as v from "valibot";
import { array, BOOLEAN, FUNCTION, integer, object, oneOf, STRING, TEXT, TEXTS } from "../validation.ts";
import { ALGORITHM } from "./algorithms.ts";
import type { PublicJwk, VerifyOptions } from "./options.ts";
import { isObject, isString } from "./plain-json.ts";
import { type OptionsSchema, optionsSchema, readClock, readOptions } from "./read-options.ts";
import { DURATION } from "./values.ts";
import { VERSION } from "./version.ts";

/** Valid options, with the numeric defaults filled in and the clock read once. */
export interface Policy extends VerifyOptions {
  readonly now: number;
  readonly leeway: number;
  readonly maxStatusListBytes: number;
}

export const DEFAULT_MAX_STATUS_LIST_BYTES = 16 * 2 ** 20;

export const PUBLIC_JWK = v.custom(
  (key) => isObject(key) && isString(key.alg) && key.d === undefined,
  'must be a public JWK with an "alg"',
);

export const VERIFY_OPTIONS = optionsSchema<VerifyOptions>({
  issuers: array(object({ iss: TEXT, keys: array(PUBLIC_JWK) })),
  algorithms: array(ALGORITHM),
  audience: v.lazy((audience) => (Array.isArray(audience) ? TEXTS : TEXT)),
  agent: TEXT,
  profile: TEXT,
  profileVersion: VERSION,
  versionMatch: v.optional(oneOf("minimum", "exact")),
  capability: TEXT,
  highRisk: v.optional(BOOLEAN),
  runtime: v.nullish(object({ source: STRING, digest: STRING })),
  runtimeSources: TEXTS,
  allowSelfAsserted: v.optional(BOOLEAN),
  maxAge: v.optional(DURATION),
  getStatusList: v.optional(FUNCTION),
  maxStatusListBytes: v.optional(integer(1, 2 ** 30)),
  leeway: v.optional(DURATION),
  clock: v.optional(FUNCTION),
});

export function resolvePolicy<Options extends VerifyOptions>(
  options: Options,
  schema: OptionsSchema = VERIFY_OPTIONS,
): Options & Policy {
  const given = readOptions(options, schema);
  const { clock, leeway = 0, maxStatusListBytes = DEFAULT_MAX_STATUS_LIST_BYTES } = given;
  return Object.assign(given, { now: readClock(clock), leeway, maxStatusListBytes });
}

export function keysOfIssuer({ issuers }: Policy, iss: string): PublicJwk[] {
  const keys: PublicJwk[] = [];
  for (const issuer of issuers) if (issuer.iss === iss) keys.push(...issuer.keys);
  return keys;
}
