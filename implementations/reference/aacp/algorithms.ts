// The supported JWS algorithms, and how their keys are selected and imported.
import { constants, createPublicKey, type JsonWebKey, type KeyObject, type SigningOptions, verify } from "node:crypto";
import { promisify } from "node:util";
import { LRUCache } from "lru-cache";
import * as v from "valibot";
import { allows } from "../jwk.ts";

export const ALGORITHMS = [
  "ES256",
  "ES384",
  "ES512",
  "EdDSA",
  "Ed25519",
  "RS256",
  "RS384",
  "RS512",
  "PS256",
  "PS384",
  "PS512",
] as const;

/** A JWS algorithm that this library can sign with and verify. */
export type Algorithm = (typeof ALGORITHMS)[number];

export const ALGORITHM = v.picklist(ALGORITHMS, `must be one of ${ALGORITHMS.join(", ")}`);

export function isAlgorithm(value: unknown): value is Algorithm {
  return ALGORITHMS.includes(value as Algorithm);
}

/** How an algorithm maps to `node:crypto`, and which keys it may be used with. */
export interface Scheme {
  readonly hash: string | null;
  readonly options: SigningOptions;
  readonly expectedKey: string;
  readonly acceptsKey: (key: KeyObject) => boolean;
}

const MIN_RSA_BITS = 2048;
const PKCS1 = { padding: constants.RSA_PKCS1_PADDING };
const PSS = { padding: constants.RSA_PKCS1_PSS_PADDING, saltLength: constants.RSA_PSS_SALTLEN_DIGEST };

function ecdsa(hash: string, curve: string, opensslCurve: string): Scheme {
  return {
    hash,
    options: { dsaEncoding: "ieee-p1363" },
    expectedKey: `a ${curve} key`,
    acceptsKey: (key) => key.asymmetricKeyDetails?.namedCurve === opensslCurve,
  };
}

function eddsa(...curves: string[]): Scheme {
  return {
    hash: null,
    options: {},
    expectedKey: `an ${curves.join(" or ")} key`,
    acceptsKey: (key) => curves.some((curve) => curve.toLowerCase() === key.asymmetricKeyType),
  };
}

function rsa(hash: string, options: SigningOptions): Scheme {
  return {
    hash,
    options,
    expectedKey: `an RSA key of at least ${MIN_RSA_BITS} bits`,
    acceptsKey: (key) =>
      key.asymmetricKeyType === "rsa" && (key.asymmetricKeyDetails?.modulusLength ?? 0) >= MIN_RSA_BITS,
  };
}

export const SCHEMES: Readonly<Record<Algorithm, Scheme>> = {
  ES256: ecdsa("sha256", "P-256", "prime256v1"),
  ES384: ecdsa("sha384", "P-384", "secp384r1"),
  ES512: ecdsa("sha512", "P-521", "secp521r1"),
  EdDSA: eddsa("Ed25519", "Ed448"),
  Ed25519: eddsa("Ed25519"),
  RS256: rsa("sha256", PKCS1),
  RS384: rsa("sha384", PKCS1),
  RS512: rsa("sha512", PKCS1),
  PS256: rsa("sha256", PSS),
  PS384: rsa("sha384", PSS),
  PS512: rsa("sha512", PSS),
};

const verifyOffThread = promisify(verify);

export async function isValidSignature(
  { hash, options }: Scheme,
  key: KeyObject,
  data: Buffer,
  signature: Buffer,
): Promise<boolean> {
  // OpenSSL accepts a PSS signature without its leading zeros, but RFC 8017 does not allow that.
  const modulusBits = key.asymmetricKeyDetails?.modulusLength;
  if (modulusBits !== undefined && signature.length !== Math.ceil(modulusBits / 8)) return false;
  return verifyOffThread(hash, data, { key, ...options }, signature);
}

/** A public JSON Web Key. It is used only with its own `alg`. */
export interface PublicJwk {
  readonly alg: string;
  readonly kid?: string;
  readonly [member: string]: unknown;
}

/** Copies the members that this library reads. */
export function copyKey({ alg, kid, use, key_ops, kty, crv, x, y, n, e }: PublicJwk): PublicJwk {
  return { alg, kid, use, key_ops: Array.isArray(key_ops) ? [...key_ops] : key_ops, kty, crv, x, y, n, e };
}

const MATERIAL_MEMBERS = ["kty", "crv", "x", "y", "n", "e"] as const;
// The cache key is the modulus or the x coordinate. That is much faster than serializing the whole key on every call.
const cache = new LRUCache<string, { material: JsonWebKey; key: KeyObject }>({ max: 1000 });

/** The keys that may have signed a token with this header. A `kid` only ever narrows the choice. */
export function selectKeys(keys: readonly PublicJwk[], alg: unknown, kid: unknown): PublicJwk[] {
  return keys.filter(
    (key) =>
      key.alg === alg && allows(key, "verify") && (kid === undefined || key.kid === undefined || key.kid === kid),
  );
}

/**
 * Returns the key, or undefined if the JWK is invalid. The cache ignores `kid`, which can be reused for another key.
 */
export function importKey({ kty, crv, x, y, n, e }: PublicJwk): KeyObject | undefined {
  const material = { kty, crv, x, y, n, e } as JsonWebKey;
  const name = (n ?? x) as string;
  const cached = cache.get(name);
  if (cached && MATERIAL_MEMBERS.every((member) => cached.material[member] === material[member])) return cached.key;

  let key: KeyObject;
  try {
    key = createPublicKey({ key: material, format: "jwk" });
  } catch {
    return undefined;
  }
  cache.set(name, { material, key });
  return key;
}
