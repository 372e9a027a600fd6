import { type RuleResult, ruleResult } from "../../../engine/rule.ts";
import type { DecodedToken } from "../../../jose/decode.ts";
import { type Key, keysThatVerify, needsUnknownScheme, signersOf } from "../../../jose/verify.ts";
import { formatValue } from "../../../json.ts";
import { type CredentialRule, inHeader } from "./credential.ts";
import { isStrictlyEncoded } from "./form.ts";
import { actualAlgorithm, signingAlgorithm } from "./header.ts";

const ECDSA_BYTES = new Map<unknown, number>([
  ["ES256", 64],
  ["ES256K", 64],
  ["ES384", 96],
  ["ES512", 132],
]);
const MIN_RSA_BITS = 2048;

const nameOf = ({ jwk: { kid } }: Key) => (kid === undefined ? "a key without `kid`" : `the key ${formatValue(kid)}`);

function ecdsaForm({ header, signature }: DecodedToken): RuleResult {
  const alg = header.members?.alg;
  const wanted = ECDSA_BYTES.get(alg);
  if (!wanted || !signature?.length) return undefined;
  const hint = signature[0] === 0x30 && signature.length > wanted ? " It looks like DER." : "";
  return ruleResult([
    signature.length !== wanted && `The signature has ${signature.length} bytes, but ${alg} requires ${wanted}.${hint}`,
  ]);
}

function whyUnverified(token: DecodedToken, alg: string, keys: readonly Key[]): string {
  const [mislabeled] = keysThatVerify(token, keys);
  if (mislabeled) {
    return `It is signed with ${formatValue(alg)} by ${nameOf(mislabeled)}, which is for ${formatValue(mislabeled.jwk.alg)} only.`;
  }
  const listed = keys.filter(({ jwk }) => jwk.alg === undefined || jwk.alg === alg);
  if (listed.length === 0) return `None of the issuer's keys is for ${formatValue(alg)}.`;
  const broken = listed.find(({ object }) => !object);
  const hint = broken ? `, and ${nameOf(broken)} is not a valid JWK` : "";
  return `None of the issuer's keys verifies the signature under ${formatValue(alg)}${hint}.`;
}

export function checkSignature({ token, keys }: { token: DecodedToken; keys?: readonly Key[] }): RuleResult {
  const alg = token.header.members && signingAlgorithm(token.header.members);
  if (!alg || !token.signature || typeof ecdsaForm(token) === "object") return undefined;
  if (token.signature.length === 0) return { problem: "The signature is empty." };
  if (!keys) return { unchecked: "The signature. That check needs the issuer's keys, which you can give with --keys." };
  if (signersOf(token, keys).length > 0) return "ok";
  if (needsUnknownScheme(token, keys))
    return { unchecked: `The signature: this suite does not support ${formatValue(alg)}.` };
  // A segment that was re-encoded after signing does not verify. The `base64url` rule already reports that.
  if (!isStrictlyEncoded(token))
    return { unchecked: "The signature: it does not verify, but the invalid base64url may be the reason." };
  const isMislabeled = keysThatVerify(token, keys).length > 0;
  return { problem: whyUnverified(token, alg, keys), ...(isMislabeled && { requirement: "SUITE-KEY-LABEL" }) };
}

export const SIGNATURE_RULES: readonly CredentialRule[] = [
  {
    name: "signature",
    description: "The signature verifies with one of the issuer's keys and that key's own algorithm",
    requirements: ["AACP-SIGNED-JWT", "SUITE-KEY-LABEL"],
    // Only the `alg` rule reports a signature that was made with a different algorithm than the header names.
    check: (credential) =>
      actualAlgorithm(credential.token, credential.keys ?? []) === undefined ? checkSignature(credential) : undefined,
  },
  {
    name: "ecdsa-form",
    description: "An ECDSA signature is R followed by S, each with the curve's full width",
    requirements: ["JWA-ECDSA-FORM"],
    optional: true,
    check: ({ token }) => ecdsaForm(token),
  },
  {
    name: "rsa-size",
    description: "An RSA key that signs has at least 2048 bits",
    requirements: ["JWA-RSA-SIZE"],
    optional: true,
    check({ token, keys = [] }) {
      const [signer] = signersOf(token, keys);
      const bits = signer?.object?.asymmetricKeyDetails?.modulusLength;
      if (!signer || bits === undefined) return undefined;
      return ruleResult([bits < MIN_RSA_BITS && `It is signed by ${nameOf(signer)}, which has ${bits} bits.`]);
    },
  },
  {
    name: "kid-of-signer",
    description: "A `kid` names the key that signed",
    requirements: ["INFER-KID-OF-SIGNER"],
    optional: true,
    check: inHeader(({ kid }, { token, keys = [] }) => {
      const signers = signersOf(token, keys);
      const [signer] = signers;
      if (typeof kid !== "string" || !signer) return undefined;
      const isNamed = signers.some(({ jwk }) => jwk.kid === undefined || jwk.kid === kid);
      return ruleResult([!isNamed && `\`kid\` is ${formatValue(kid)}, but ${nameOf(signer)} signed.`]);
    }),
  },
];
