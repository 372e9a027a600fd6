import * as v from "valibot";
import { array, integer } from "../validation.ts";
import type { Algorithm, PublicJwk } from "./algorithms.ts";
import { AacpError } from "./errors.ts";
import { optionsSchema, readClock, readOptions } from "./options.ts";
import { DAY, LIFETIME, resolveSigner, SIGNING_OPTIONS, type SigningOptions, signJwt } from "./signer.ts";
import {
  deflateStatusList,
  inflateStatusList,
  type PackedStatuses,
  STATUS_BITS,
  setStatusAt,
  statusAt,
} from "./status-list.ts";
import { authenticateStatusToken } from "./status-token.ts";
import { URI } from "./values.ts";
import { DEFAULT_MAX_STATUS_LIST_BYTES, PUBLIC_JWK, VERIFY_OPTIONS } from "./verify-options.ts";

/** An issuer's Token Status List. A wrong index or status throws a `TypeError`. */
export interface StatusList {
  readonly uri: string;
  readonly bits: number;
  readonly size: number;
  get(index: number): number;
  /** Verifiers see the change once a newly signed token is served at `uri`. */
  set(index: number, status: number): void;
  /** Returns a Status List Token with the statuses at the time of the call. */
  sign(options: SignStatusListOptions): Promise<string>;
}

export interface CreateStatusListOptions {
  /** Where the signed list will be served. */
  readonly uri: string;
  /** The number of entries, at most 16,777,216. It is rounded up to fill a byte. */
  readonly size: number;
  /** Bits for each entry. Suspension needs 2. Default: 1. */
  readonly bits?: 1 | 2 | 4 | 8 | undefined;
}

export interface SignStatusListOptions extends SigningOptions {
  /** Seconds until the token expires. Default: a day. */
  readonly lifetime?: number | undefined;
  /** Seconds for which a verifier may cache it. Default: no `ttl` claim. */
  readonly ttl?: number | undefined;
}

export interface LoadStatusListOptions {
  readonly uri: string;
  /** The issuer's own public keys. */
  readonly keys: readonly PublicJwk[];
  readonly algorithms: readonly Algorithm[];
  /** The maximum size of the decompressed list, in bytes. Default: 16 MiB. */
  readonly maxStatusListBytes?: number | undefined;
}

const CREATE_OPTIONS = optionsSchema<CreateStatusListOptions>({
  uri: URI,
  // At 8 bits for each entry, this is the largest list that a verifier reads by default.
  size: integer(1, DEFAULT_MAX_STATUS_LIST_BYTES),
  bits: v.optional(STATUS_BITS),
});

const SIGN_OPTIONS = optionsSchema<SignStatusListOptions>({
  ...SIGNING_OPTIONS.entries,
  lifetime: v.optional(LIFETIME),
  ttl: v.optional(LIFETIME),
});

const LOAD_OPTIONS = optionsSchema<LoadStatusListOptions>({
  uri: URI,
  keys: array(PUBLIC_JWK),
  algorithms: VERIFY_OPTIONS.entries.algorithms,
  maxStatusListBytes: VERIFY_OPTIONS.entries.maxStatusListBytes,
});

/**
 * Makes a list in which every entry is valid. Throws a `TypeError` if the options are wrong.
 *
 * @example
 * const list = createStatusList({ uri: "https://issuer.example.org/status/1", size: 100_000 });
 * list.set(42, Status.invalid);
 * const token = await list.sign({ key });
 */
export function createStatusList(options: CreateStatusListOptions): StatusList {
  const { uri, size, bits = 1 } = readOptions(options, CREATE_OPTIONS);
  return toStatusList(uri, { bits, bytes: Buffer.alloc(Math.ceil((size * bits) / 8)) });
}

/**
 * Loads a published list so that it can be updated. An expired token is accepted, because it may need to be renewed.
 * Always pass the newest token: an older one would undo later revocations.
 *
 * Rejects with an `AacpError` if the token is not a list signed for `uri`, and with a `TypeError` if the options
 * are wrong.
 */
export async function loadStatusList(token: string, options: LoadStatusListOptions): Promise<StatusList> {
  const {
    uri,
    keys,
    algorithms,
    maxStatusListBytes = DEFAULT_MAX_STATUS_LIST_BYTES,
  } = readOptions(options, LOAD_OPTIONS);
  try {
    const { status_list } = await authenticateStatusToken(token, uri, keys, { algorithms, maxStatusListBytes });
    return toStatusList(uri, await inflateStatusList(status_list, maxStatusListBytes));
  } catch (cause) {
    if (!(cause instanceof AacpError)) throw cause;
    throw new AacpError("status_list_invalid", `The status list cannot be used. ${cause.message}`, { cause });
  }
}

function toStatusList(uri: string, packed: PackedStatuses): StatusList {
  const { bits, bytes } = packed;
  const size = (bytes.length * 8) / bits;
  return {
    uri,
    bits,
    size,
    get: (index) => statusAt(packed, requireBelow(size, index, "index")),
    set: (index, status) =>
      setStatusAt(packed, requireBelow(size, index, "index"), requireBelow(2 ** bits, status, "status")),
    sign: (options) => signStatusList(uri, packed, options),
  };
}

function requireBelow(limit: number, value: number, name: string): number {
  if (Number.isInteger(value) && value >= 0 && value < limit) return value;
  throw new TypeError(`In this list, the ${name} must be an integer from 0 to ${limit - 1}`);
}

async function signStatusList(uri: string, packed: PackedStatuses, given: SignStatusListOptions): Promise<string> {
  const options = readOptions(given, SIGN_OPTIONS);
  const signer = resolveSigner(options);
  const { clock, lifetime = DAY, ttl } = options;
  const iat = Math.floor(readClock(clock));
  const claims = { sub: uri, iat, exp: iat + lifetime, ttl, status_list: await deflateStatusList(packed) };
  return signJwt({ alg: signer.alg, typ: "statuslist+jwt", kid: signer.kid }, claims, signer);
}
