import * as v from "valibot";
import { isObject, isString } from "../json.ts";
import { array, BOOLEAN, FUNCTION, integer, object, oneOf, STRING, TEXT, TEXTS } from "../validation.ts";
import { ALGORITHM, type Algorithm, copyKey, type PublicJwk } from "./algorithms.ts";
import { type OptionsSchema, optionsSchema, readClock, readOptions } from "./options.ts";
import { DURATION, VERSION } from "./values.ts";

/** An accepted Certification Issuer. Its keys are not used for any other issuer. */
export interface TrustedIssuer {
  readonly iss: string;
  readonly keys: readonly PublicJwk[];
}

/** The configuration that the agent is running now, and who reports it. The caller has authenticated `source`. */
export interface RuntimeEvidence {
  readonly source: string;
  /** The current Agent Configuration Digest, as an `ni` URI. */
  readonly digest: string;
}

/**
 * The verifier's policy and the facts of this request. Names are compared exactly. The options are copied at the call,
 * nested objects and arrays included, so you may change them while the call is pending.
 */
export interface VerifyOptions {
  /** The accepted issuers, with their public keys. */
  readonly issuers: readonly TrustedIssuer[];
  /** The permitted algorithms, for credentials and status lists alike. */
  readonly algorithms: readonly Algorithm[];
  /** This verifier's name, or a list of its names. */
  readonly audience: string | readonly string[];
  /** The authenticated presenter; `sub` must equal it. */
  readonly agent: string;
  /** The identifier of the required Evaluation Profile. */
  readonly profile: string;
  /** The required version, such as `"2.0"`. `2` equals `2.0`. */
  readonly profileVersion: string;
  /** How `profileVersion` is read. Default: `"minimum"`. */
  readonly versionMatch?: "minimum" | "exact" | undefined;
  /** The capability that the operation needs. */
  readonly capability: string;
  /** Whether the profile classes the capability as high-risk. Default: `true`. */
  readonly highRisk?: boolean | undefined;
  /** Without evidence, the credential is refused. */
  readonly runtime: RuntimeEvidence | null | undefined;
  /** Who is trusted to report the running configuration. */
  readonly runtimeSources: readonly string[];
  /** Lets an agent listed in `runtimeSources` report on itself when `highRisk` is `false`. Default: `false`. */
  readonly allowSelfAsserted?: boolean | undefined;
  /** The maximum number of seconds since `evaluated_at`, inclusive. Default: no limit. */
  readonly maxAge?: number | undefined;
  /** Returns the Status List Token at a URI, or undefined. It is called only after every other check has passed. */
  readonly getStatusList?: ((uri: string) => string | undefined | PromiseLike<string | undefined>) | undefined;
  /** The maximum size of a decompressed status list, in bytes. Default: 16 MiB. At most 1 GiB. */
  readonly maxStatusListBytes?: number | undefined;
  /** Seconds of clock skew to allow on `maxAge`, and on `exp` and `nbf` in credentials and lists. Default: 0. */
  readonly leeway?: number | undefined;
  /** Returns seconds since 1970, once for each call. Milliseconds are a `TypeError`. Default: the system clock. */
  readonly clock?: (() => number) | undefined;
}

/** Valid options, with the numeric defaults filled in and the clock read once. */
export interface Policy extends VerifyOptions {
  readonly now: number;
  readonly leeway: number;
  readonly maxStatusListBytes: number;
}

export const DEFAULT_MAX_STATUS_LIST_BYTES = 16 * 2 ** 20;

export const PUBLIC_JWK = v.pipe(
  v.custom<PublicJwk>(
    (key) => isObject(key) && isString(key.alg) && key.d === undefined,
    'must be a public JWK with an "alg"',
  ),
  v.transform(copyKey),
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
