import { constants, createHmac, createPublicKey, createSecretKey, type KeyObject, verify } from "node:crypto";
import { memoizeByObject } from "../collections.ts";
import { errorAt, type ParsedFile } from "../files/parsed-file.ts";
import { isObject, type JsonObject } from "../json.ts";
import type { DecodedToken } from "./decode.ts";

export interface Key {
  jwk: JsonObject;
  /** Absent when the JWK is not a key that Node can load. */
  object?: KeyObject;
}

export function loadKey(jwk: JsonObject): Key {
  try {
    if (jwk.kty === "oct" && typeof jwk.k === "string") return { jwk, object: createSecretKey(jwk.k, "base64url") };
    return { jwk, object: createPublicKey({ key: jwk, format: "jwk" }) };
  } catch {
    return { jwk };
  }
}

type Scheme = (key: KeyObject, input: Buffer, signature: Buffer) => boolean;

const ecdsa =
  (curve: string, hash: string): Scheme =>
  (key, input, signature) =>
    key.asymmetricKeyDetails?.namedCurve === curve &&
    verify(hash, input, { key, dsaEncoding: "ieee-p1363" }, signature);

const eddsa =
  (...curves: string[]): Scheme =>
  (key, input, signature) =>
    curves.includes(key.asymmetricKeyType ?? "") && verify(null, input, key, signature);

const rsa =
  (hash: string, padding: number): Scheme =>
  (key, input, signature) =>
    key.asymmetricKeyType === "rsa" &&
    signature.length === Math.ceil((key.asymmetricKeyDetails?.modulusLength ?? 0) / 8) &&
    verify(hash, input, { key, padding, saltLength: constants.RSA_PSS_SALTLEN_DIGEST }, signature);

const hmac =
  (hash: string): Scheme =>
  (key, input, signature) =>
    key.type === "secret" && createHmac(hash, key).update(input).digest().equals(signature);

const SCHEMES = new Map<unknown, Scheme>([
  ["ES256", ecdsa("prime256v1", "sha256")],
  ["ES384", ecdsa("secp384r1", "sha384")],
  ["ES512", ecdsa("secp521r1", "sha512")],
  ["ES256K", ecdsa("secp256k1", "sha256")],
  ["EdDSA", eddsa("ed25519", "ed448")],
  ["Ed25519", eddsa("ed25519")],
  ["Ed448", eddsa("ed448")],
  ...[256, 384, 512].flatMap((size): [string, Scheme][] => [
    [`RS${size}`, rsa(`sha${size}`, constants.RSA_PKCS1_PADDING)],
    [`PS${size}`, rsa(`sha${size}`, constants.RSA_PKCS1_PSS_PADDING)],
    [`HS${size}`, hmac(`sha${size}`)],
  ]),
]);

/** Returns true if a key is listed for the token's algorithm, but the suite cannot verify that algorithm. */
export function needsUnknownScheme({ header }: DecodedToken, keys: readonly Key[]): boolean {
  const alg = header.members?.alg;
  return typeof alg === "string" && !SCHEMES.has(alg) && keys.some(({ jwk }) => jwk.alg === alg);
}

/** The results are cached, because several rules check the signature of the same token. */
const isSignedBy = memoizeByObject(({ segments, header, signature }: DecodedToken) => {
  const scheme = SCHEMES.get(header.members?.alg);
  const input = Buffer.from(segments.slice(0, 2).join("."));
  return memoizeByObject(({ object }: Key) => object && signature && scheme?.(object, input, signature));
});

/**
 * Returns the keys that verify the signature, ignoring their `alg`. Every key is tried, because `kid` is only a hint.
 */
export function keysThatVerify(token: DecodedToken, keys: readonly Key[]): Key[] {
  return keys.filter(isSignedBy(token));
}

/** Like `keysThatVerify`, but a key that has an `alg` counts only for that algorithm. */
export function signersOf(token: DecodedToken, keys: readonly Key[]): Key[] {
  const listed = keys.filter(({ jwk }) => jwk.alg === undefined || jwk.alg === token.header.members?.alg);
  return keysThatVerify(token, listed);
}

/** Returns the signing keys of a JWK set or a single JWK. A published set may contain other keys, which are ignored. */
export function signingKeys(file: ParsedFile): Key[] {
  const json = file.content;
  const listed = isObject(json) ? (json.kty === undefined ? json.keys : [json]) : undefined;
  if (!Array.isArray(listed)) throw errorAt(file, ["keys"], 'not a JWK set, such as {"keys": [{"kty": "EC", …}]}');
  const keys = listed
    .filter(isObject)
    .filter(({ use }) => use !== "enc")
    .map(loadKey);
  if (!keys.some(({ object }) => object)) throw errorAt(file, ["keys"], "it contains no valid JWK for signatures");
  return keys;
}
