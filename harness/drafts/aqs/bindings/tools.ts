import { createECDH, createPrivateKey, createPublicKey, hash, type JsonWebKey, sign, verify } from "node:crypto";
import canonicalize from "canonicalize";
import { LRUCache } from "lru-cache";
import { type Envelope, signedBytes } from "../../../jose/dsse.ts";
import { signEcdsa } from "../../../jose/ecdsa.ts";
import { cachedSignature } from "../../../jose/keys.ts";
import type { Key, Party, Signature } from "../linked-request.ts";
import type { PublicJwk, Tools } from "./binding.ts";

const sha256 = (content: string | Uint8Array) => hash("sha256", content, "buffer");

const PKCS8_ED25519_PREFIX = Buffer.from("302e020100300506032b657004220420", "hex");

interface Material {
  publicJwk: PublicJwk;
  sign(message: Buffer): Buffer;
}

function ed25519(secret: Buffer): Material {
  const key = createPrivateKey({ key: Buffer.concat([PKCS8_ED25519_PREFIX, secret]), format: "der", type: "pkcs8" });
  const { x } = createPublicKey(key).export({ format: "jwk" });
  return {
    publicJwk: { kty: "OKP", crv: "Ed25519", x },
    sign: (message) => cachedSignature(`Ed25519 ${x}`, message, () => sign(null, message, key)),
  };
}

function es256(secret: Buffer): Material {
  const curve = createECDH("prime256v1");
  curve.setPrivateKey(secret);
  const point = curve.getPublicKey();
  const [x, y] = [point.toString("base64url", 1, 33), point.toString("base64url", 33)];
  const key = { kid: "", alg: "ES256", privateJwk: { crv: "P-256", d: secret.toString("base64url") } } as const;
  return { publicJwk: { kty: "EC", crv: "P-256", x, y }, sign: (message) => signEcdsa(key, "sha256", message) };
}

// Most cases share most of their artifacts with their twin, so these results are cached.
const materials = new LRUCache<string, Material, Key["suite"]>({
  max: 1000,
  memoMethod: (name, _stale, { context: suite }) => (suite === "ES256" ? es256 : ed25519)(sha256(name)),
});
const canonicalForms = new LRUCache<string, string, { value: unknown }>({
  max: 5000,
  memoMethod: (_json, _stale, { context }) => canonicalize(context.value) ?? "",
});

/** Test keys only: anyone can derive them. */
function materialOf({ id, suite }: Key): Material {
  return materials.memo(`agent-conformance test key ${suite} ${id}`, { context: suite });
}

export const TOOLS: Tools = {
  sign({ key, damaged }, message) {
    const signature = materialOf(key).sign(Buffer.from(message));
    if (damaged) signature.writeUInt8(signature.readUInt8(40) ^ 1, 40);
    return signature;
  },
  verify(jwk, message, signature) {
    if (jwk.crv !== "Ed25519" && jwk.crv !== "P-256") return false;
    const key = createPublicKey({ key: jwk as JsonWebKey, format: "jwk" });
    return verify(jwk.crv === "P-256" ? "sha256" : null, message, { key, dsaEncoding: "ieee-p1363" }, signature);
  },
  publicJwk: (key) => ({ ...materialOf(key).publicJwk }),
  // `JSON.stringify` is many times faster, and values with the same JSON text have the same canonical form.
  canonical: (value) => canonicalForms.memo(JSON.stringify(value), { context: { value } }),
  sha256: (content) => hash("sha256", content),
};

/** Like `TOOLS.verify`, but an ES256 signature may also be in DER, which a verifier may accept and a signer may not write. */
export const verifyRawOrDer: Tools["verify"] = (jwk, message, signature) =>
  (signature.length === 64 && TOOLS.verify(jwk, message, signature)) ||
  (jwk.crv === "P-256" && verify("sha256", message, { key: jwk as JsonWebKey, format: "jwk" }, signature));

/** A party as a `dsse-v1` context pins it. */
export function pinnedParty({ id, threshold, keys }: Party, tools: Tools) {
  return {
    id,
    threshold,
    keys: keys.map(({ key, keyId }) => ({ ...tools.publicJwk(key), kid: keyId, alg: key.suite })),
  };
}

export function envelope(
  payloadType: string,
  payload: Buffer,
  signatures: readonly Signature[],
  tools: Tools,
): Envelope {
  const message = signedBytes(payloadType, payload);
  return {
    payloadType,
    payload: payload.toString("base64"),
    signatures: signatures.map((signature) => ({
      keyid: signature.keyId,
      sig: tools.sign(signature, message).toString("base64"),
    })),
  };
}
