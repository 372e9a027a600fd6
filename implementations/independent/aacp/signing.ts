import { createPrivateKey, type KeyObject, sign, type webcrypto } from "node:crypto";
import { promisify } from "node:util";
import { ALGORITHMS, type PublicJwk } from "./keys.ts";
import { ensure, type JsonObject } from "./values.ts";

export interface SigningKey {
  privateKey: KeyObject;
  jwk: PublicJwk;
}

const signAsync = promisify(sign);

async function generateKey(alg: string, parameters: { name: string; namedCurve?: string }): Promise<SigningKey> {
  const pair = (await crypto.subtle.generateKey(parameters, true, ["sign", "verify"])) as webcrypto.CryptoKeyPair;
  const secret = await crypto.subtle.exportKey("pkcs8", pair.privateKey);
  const { kty, crv, x, y } = await crypto.subtle.exportKey("jwk", pair.publicKey);
  return {
    privateKey: createPrivateKey({ key: Buffer.from(secret), format: "der", type: "pkcs8" }),
    jwk: { kty, crv, x, ...(y && { y }), alg, kid: `${alg.toLowerCase()}-1` },
  };
}

const signingKeys = [
  await generateKey("ES256", { name: "ECDSA", namedCurve: "P-256" }),
  await generateKey("EdDSA", { name: "Ed25519" }),
];

export const publicKeys = signingKeys.map((key) => key.jwk);

export function signingKeyFor(alg = "ES256"): SigningKey {
  const key = signingKeys.find((candidate) => candidate.jwk.alg === alg);
  ensure(key, "the issuer has no key for that algorithm");
  return key;
}

function encodeObject(value: JsonObject): string {
  return Buffer.from(JSON.stringify(value), "utf8").toString("base64url");
}

export async function signToken(typ: string, claims: JsonObject, { privateKey, jwk }: SigningKey): Promise<string> {
  const algorithm = ALGORITHMS.get(jwk.alg);
  ensure(algorithm, "the algorithm is not supported");
  const input = `${encodeObject({ typ, alg: jwk.alg, kid: jwk.kid })}.${encodeObject(claims)}`;
  const signature = await signAsync(algorithm.hash, Buffer.from(input), { key: privateKey, ...algorithm.options });
  return `${input}.${signature.toString("base64url")}`;
}
