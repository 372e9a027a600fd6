import { constants } from "node:crypto";
import {
  importKey,
  isAlgorithm,
  isValidSignature,
  SCHEMES,
  type Scheme,
  selectKeys,
} from "../../../reference/aacp/algorithms.ts";
import { type Credential, checkSignature } from "../../../reference/aacp/checks.ts";
import { keysOfIssuer, type Policy } from "../../../reference/aacp/verify-options.ts";
import type { AacpFault } from "../../variant.ts";
import { once, passes } from "../parts.ts";
import { bytesOf, decodingVerifier, jsonOf, textOf } from "./decoder.ts";
import { verifier } from "./verifier.ts";

const P256_ORDER = 0xffffffff00000000ffffffffffffffffbce6faada7179e84f3b9cac2fc632551n;
const ED25519_ORDER = 2n ** 252n + 27742317777372353535851937790883648493n;

const toInteger = (bytes: Buffer) => BigInt(`0x0${bytes.toString("hex")}`);
const candidates = ({ header, claims }: Credential, policy: Policy) =>
  selectKeys(keysOfIssuer(policy, claims.iss), header.alg, header.kid);

/** Checks the signature with a changed scheme for its algorithm. */
async function verifiesWith(changes: Partial<Scheme>, token: Credential, policy: Policy): Promise<boolean> {
  if (!isAlgorithm(token.header.alg)) return false;
  const scheme = { ...SCHEMES[token.header.alg], ...changes };
  for (const key of candidates(token, policy).map(importKey)) {
    if (key && scheme.acceptsKey(key) && (await isValidSignature(scheme, key, token.signingInput, token.signature)))
      return true;
  }
  return false;
}

export const SIGNATURE_FAULTS: AacpFault[] = [
  {
    name: "signature-if-present",
    breaks: "AACP-SIGNED-JWT",
    how: "It checks the signature only when the third segment is not empty.",
    start: () =>
      verifier({ checkSignature: (token, policy) => token.signature.length === 0 || checkSignature(token, policy) }),
  },
  {
    name: "signature-not-awaited",
    breaks: "AACP-VERIFY-SIGNATURE",
    how: "It passes an async function to Array.some, and every promise is truthy.",
    start: () =>
      verifier({
        checkSignature: (token, policy) => candidates(token, policy).some(() => verifiesWith({}, token, policy)),
      }),
  },
  {
    name: "signature-cached-by-itself",
    breaks: "AACP-VERIFY-SIGNATURE",
    how: "It caches a valid signature by its bytes alone, so that it then passes for any payload.",
    start: () => {
      const cached = once();
      return verifier({
        checkSignature: (token, policy) => cached(token.signature.toString("hex"), () => checkSignature(token, policy)),
      });
    },
  },
  {
    name: "outer-layer-unchecked",
    breaks: "BCP-EVERY-LAYER",
    how: "It unwraps a nested JWT without checking the outer signature.",
    start: () =>
      decodingVerifier({
        split: (token) => {
          const [header = "", payload = ""] = token.split(".");
          return (jsonOf(bytesOf(header)).cty === "JWT" ? textOf(bytesOf(payload)) : token).split(".");
        },
      }),
  },
  {
    name: "key-error-swallowed",
    breaks: "BCP-EVERY-LAYER",
    how: "It refuses only on a mismatch, and continues when the key cannot be loaded.",
    start: () =>
      verifier({
        checkSignature: (token, policy) =>
          candidates(token, policy).some((key) => !importKey(key)) || checkSignature(token, policy),
      }),
  },
  {
    name: "rsa-size-in-bytes",
    breaks: "JWA-RSA-SIZE",
    how: "It measures a modulus in whole bytes, so 2047 bits count as 2048.",
    algorithms: ["RS256"],
    start: () => {
      const acceptsKey: Scheme["acceptsKey"] = (key) =>
        Math.ceil((key.asymmetricKeyDetails?.modulusLength ?? 0) / 8) >= 256;
      return verifier({ checkSignature: (token, policy) => verifiesWith({ acceptsKey }, token, policy) });
    },
  },
  {
    name: "pss-any-salt",
    breaks: "JWA-RSA-SIGNATURE",
    how: "It lets OpenSSL detect the length of a PSS salt.",
    algorithms: ["PS256"],
    start: () => {
      const options = { padding: constants.RSA_PKCS1_PSS_PADDING, saltLength: constants.RSA_PSS_SALTLEN_AUTO };
      return verifier({
        checkSignature: (token, policy) => verifiesWith(token.header.alg === "PS256" ? { options } : {}, token, policy),
      });
    },
  },
  {
    name: "low-s-only",
    breaks: "JWA-ECDSA-FORM",
    how: "It refuses an ECDSA signature with a high S, as Bitcoin libraries do.",
    start: () =>
      verifier({
        checkSignature: (token, policy) =>
          toInteger(token.signature.subarray(32)) <= P256_ORDER / 2n && checkSignature(token, policy),
      }),
  },
  {
    name: "ecdsa-halves-of-any-width",
    breaks: "JWA-ECDSA-FORM",
    how: "It cuts an ECDSA signature in the middle and reads two integers, whatever their width.",
    start: () =>
      verifier({
        checkSignature: (token, policy) => {
          const middle = token.signature.length >> 1;
          const halves = [token.signature.subarray(0, middle), token.signature.subarray(middle)];
          const hex = halves.map((half) => toInteger(half).toString(16).padStart(64, "0")).join("");
          return checkSignature({ ...token, signature: Buffer.from(hex, "hex") }, policy);
        },
      }),
  },
  {
    name: "ed25519-s-reduced",
    breaks: "JWA-EDDSA",
    how: "It reduces S by the group order, instead of refusing one that is too large.",
    algorithms: ["EdDSA"],
    start: () =>
      verifier({
        checkSignature: (token, policy) => {
          const s = toInteger(Buffer.from(token.signature.subarray(32)).reverse()) % ED25519_ORDER;
          const reduced = Buffer.from(s.toString(16).padStart(64, "0"), "hex").reverse();
          const signature = Buffer.concat([token.signature.subarray(0, 32), reduced]);
          return token.signature.length === 64 && passes(() => checkSignature({ ...token, signature }, policy));
        },
      }),
  },
];
