import { createPrivateKey, createPublicKey, randomUUID } from "node:crypto";
import canonicalize from "canonicalize";
import jwt, { type Algorithm } from "jsonwebtoken";
import type { Description } from "../../harness/protocol/adapter.ts";
import type { Signer } from "../js-glue/issue.ts";
import testKeys from "./test-keys.json" with { type: "json" };

const ISS = "https://jsonwebtoken-issuer.example.org";

const keys = testKeys.keys.map(({ kid, alg, privateKey }) => ({
  kid,
  alg,
  key: createPrivateKey({ key: privateKey, format: "jwk" }),
}));

export const signingIdentity: NonNullable<Description["issuer"]> = {
  iss: ISS,
  keys: keys.map(({ kid, alg, key }) => {
    const { kty = "", ...material } = createPublicKey(key).export({ format: "jwk" });
    return { kty, ...material, kid, alg };
  }),
};

export const signer: Signer = {
  canonicalize,
  sign(claims, lifetime, { now, agent, audience, algorithm = "ES256" }) {
    const found = keys.find(({ alg }) => alg === algorithm);
    if (!found) throw new Error(`this issuer has no key for ${algorithm}`);
    // The library counts `expiresIn` from the payload's `iat`.
    return jwt.sign({ ...claims, iat: now }, found.key, {
      algorithm: algorithm as Algorithm,
      header: { alg: algorithm, typ: "aacp-cert+jwt" },
      keyid: found.kid,
      issuer: ISS,
      subject: agent,
      audience,
      expiresIn: lifetime,
      jwtid: randomUUID(),
    });
  },
};
