import { createPrivateKey, type JsonWebKey, KeyObject, sign } from "node:crypto";
import { promisify } from "node:util";
import * as v from "valibot";
import { isObject, isString } from "../json.ts";
import { allows } from "../jwk.ts";
import { FUNCTION, integer, TEXT } from "../validation.ts";
import { ALGORITHM, type Algorithm, isAlgorithm, SCHEMES } from "./algorithms.ts";
import { optionsSchema } from "./options.ts";

/** A private JSON Web Key. */
export interface PrivateJwk {
  readonly alg?: string | undefined;
  readonly kid?: string | undefined;
  readonly [member: string]: unknown;
}

export interface SigningOptions {
  /** The issuer's private key. A JWK is imported on every call, so pass a `KeyObject` if you issue many credentials. */
  readonly key: PrivateJwk | KeyObject;
  /** Default: the JWK's `alg`. If both are given, they must be equal. */
  readonly algorithm?: Algorithm | undefined;
  /** Default: the JWK's `kid`, if it has one. */
  readonly kid?: string | undefined;
  /** Returns the time in seconds since 1970. Default: the system clock. */
  readonly clock?: (() => number) | undefined;
}

export interface Signer {
  readonly key: KeyObject;
  readonly alg: Algorithm;
  readonly kid: string | undefined;
}

export const DAY = 86_400;
export const LIFETIME = integer(1, 3650 * DAY);

export const SIGNING_OPTIONS = optionsSchema<SigningOptions>({
  key: v.custom(
    (key) => (key instanceof KeyObject ? key.type === "private" : isObject(key) && isString(key.d)),
    "must be a private JWK or a private KeyObject",
  ),
  algorithm: v.optional(ALGORITHM),
  kid: v.optional(TEXT),
  clock: v.optional(FUNCTION),
});

export function resolveSigner(options: SigningOptions): Signer {
  const jwk: PrivateJwk = options.key instanceof KeyObject ? {} : options.key;
  const { algorithm: alg = jwk.alg, kid = jwk.kid } = options;
  if (!isAlgorithm(alg)) throw new TypeError('The option "algorithm" is needed unless the key has a supported "alg"');
  if (jwk.alg !== undefined && jwk.alg !== alg)
    throw new TypeError('The option "algorithm" is not the "alg" of the key');
  if (kid !== undefined && !isString(kid)) throw new TypeError('The option "key" has a "kid" that is not a string');

  const key = options.key instanceof KeyObject ? options.key : importPrivateKey(jwk);
  const { acceptsKey, expectedKey } = SCHEMES[alg];
  if (!acceptsKey(key)) throw new TypeError(`The option "key" must be ${expectedKey} to sign with ${alg}`);
  return { key, alg, kid };
}

function importPrivateKey(jwk: PrivateJwk): KeyObject {
  if (!allows(jwk, "sign")) throw new TypeError('The option "key" has a "use" or "key_ops" that forbids signing');
  try {
    return createPrivateKey({ key: jwk as JsonWebKey, format: "jwk" });
  } catch {
    // The error has no `cause`, because Node's message may quote the key.
    throw new TypeError('The option "key" is not a well-formed private JWK');
  }
}

const signOffThread = promisify(sign);

export async function signJwt(header: object, claims: object, { key, alg }: Signer): Promise<string> {
  const input = [header, claims].map((part) => Buffer.from(JSON.stringify(part)).toString("base64url")).join(".");
  const { hash, options } = SCHEMES[alg];
  const signature = await signOffThread(hash, Buffer.from(input), { key, ...options }).catch(() => {
    // Node imports an EC key whose `d` is too long, and fails only when it signs.
    throw new TypeError('The option "key" cannot sign');
  });
  return `${input}.${signature.toString("base64url")}`;
}
