import { constants, createPublicKey, type JsonWebKey, type KeyObject, type SigningOptions, verify } from "node:crypto";

export interface PublicJwk extends JsonWebKey {
  kid: string;
  alg: string;
  use?: string;
  key_ops?: string[];
}

interface Algorithm {
  hash: string | null;
  options: SigningOptions;
  suits(key: KeyObject): boolean;
}

const MIN_RSA_BITS = 2048;

function modulusBits(key: KeyObject): number {
  return key.asymmetricKeyDetails?.modulusLength ?? 0;
}

function ecdsa(hash: string, curve: string): Algorithm {
  return {
    hash,
    options: { dsaEncoding: "ieee-p1363" },
    suits: (key) => key.asymmetricKeyDetails?.namedCurve === curve,
  };
}

function rsa(hash: string, options: SigningOptions): Algorithm {
  return { hash, options, suits: (key) => key.asymmetricKeyType === "rsa" && modulusBits(key) >= MIN_RSA_BITS };
}

function isEdwards(key: KeyObject): boolean {
  return key.asymmetricKeyType === "ed25519" || key.asymmetricKeyType === "ed448";
}

export const ALGORITHMS = new Map<string, Algorithm>([
  ["ES256", ecdsa("sha256", "prime256v1")],
  ["ES384", ecdsa("sha384", "secp384r1")],
  ["ES512", ecdsa("sha512", "secp521r1")],
  ["EdDSA", { hash: null, options: {}, suits: isEdwards }],
  ["RS256", rsa("sha256", { padding: constants.RSA_PKCS1_PADDING })],
  ["PS256", rsa("sha256", { padding: constants.RSA_PKCS1_PSS_PADDING, saltLength: constants.RSA_PSS_SALTLEN_DIGEST })],
]);

function isForVerifying(jwk: PublicJwk): boolean {
  if (jwk.use !== undefined && jwk.use !== "sig") return false;
  return jwk.key_ops === undefined || jwk.key_ops.includes("verify");
}

export function candidateKeys(keys: PublicJwk[], alg: string, kid: string | undefined): PublicJwk[] {
  const named = kid === undefined ? keys : keys.filter((jwk) => jwk.kid === kid);
  return named.filter((jwk) => jwk.alg === alg && isForVerifying(jwk));
}

function loadKey(jwk: PublicJwk): KeyObject | undefined {
  try {
    return createPublicKey({ key: jwk, format: "jwk" });
  } catch {
    return undefined;
  }
}

export async function signatureHolds(jwk: PublicJwk, alg: string, data: Buffer, signature: Buffer): Promise<boolean> {
  const algorithm = ALGORITHMS.get(alg);
  const key = loadKey(jwk);
  if (!algorithm || !key || !algorithm.suits(key)) return false;
  if (key.asymmetricKeyType === "rsa" && signature.length !== Math.ceil(modulusBits(key) / 8)) return false;
  return new Promise((resolve) => {
    verify(algorithm.hash, data, { key, ...algorithm.options }, signature, (error, valid) => resolve(!error && valid));
  });
}
