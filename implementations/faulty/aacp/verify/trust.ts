import { type Credential, checkIssuer, checkSignature } from "../../../reference/aacp/checks.ts";
import type { PublicJwk } from "../../../reference/aacp/index.ts";
import { requireSignature } from "../../../reference/aacp/jwt.ts";
import { keysOfIssuer, type Policy } from "../../../reference/aacp/verify-options.ts";
import { isObject, isString } from "../../../reference/json.ts";
import type { AacpFault } from "../../variant.ts";
import { passes, skipped } from "../parts.ts";
import { everyKey, shapes, verifier } from "./verifier.ts";

/** A verifier that looks for the signer in a different set of keys from the issuer's. */
function choosingKeys(choose: (own: PublicJwk[], token: Credential, policy: Policy) => PublicJwk[]) {
  return verifier({
    checkSignature: (token, policy) =>
      requireSignature(token, choose(keysOfIssuer(policy, token.claims.iss), token, policy)),
  });
}

const embeddedKeys = ({ header: { jwk, alg } }: Credential) => (isObject(jwk) ? [{ ...jwk, alg } as PublicJwk] : []);
const keysWhere = (policy: Policy, matches: (iss: string) => boolean) =>
  policy.issuers.filter(({ iss }) => matches(iss)).flatMap(({ keys }) => keys);

export const TRUST_FAULTS: AacpFault[] = [
  {
    name: "issuer-subpath",
    breaks: "AACP-VERIFY-ISSUER",
    how: "It trusts every path below a trusted issuer, as if each were a tenant of it.",
    start: () =>
      verifier({
        checkIssuer: ({ claims }) => isString(claims.iss),
        checkSignature: (token, policy) =>
          requireSignature(
            token,
            keysWhere(policy, (iss) => `${token.claims.iss}/`.startsWith(`${iss}/`)),
          ),
      }),
  },
  {
    name: "issuer-array",
    breaks: "AACP-VERIFY-ISSUER",
    how: "It reads iss with the code that reads aud, so an array that contains a trusted issuer passes.",
    start: () =>
      verifier({
        checkIssuer: skipped,
        checkClaimShapes: shapes({ iss: skipped }),
        checkSignature: (token, policy) =>
          requireSignature(
            token,
            keysWhere(policy, (iss) => [token.claims.iss].flat().includes(iss)),
          ),
      }),
  },
  {
    name: "unknown-issuer-brings-key",
    breaks: "AACP-EXPLICIT-ISSUER-TRUST",
    how: "For an issuer that it does not know, it takes the key from the jwk header.",
    start: () =>
      verifier({
        checkIssuer: skipped,
        checkSignature: async (token, policy) =>
          (await passes(() => checkIssuer(token, policy)))
            ? checkSignature(token, policy)
            : requireSignature(token, embeddedKeys(token)),
      }),
  },
  {
    name: "kid-sought-everywhere",
    breaks: "BCP-KEY-OF-ISSUER",
    how: "When the issuer has no key of that kid, it looks among the keys of the other issuers.",
    start: () =>
      choosingKeys((own, { header }, policy) => (own.some(({ kid }) => kid === header.kid) ? own : everyKey(policy))),
  },
  {
    name: "embedded-key-with-known-kid",
    breaks: "BCP-KEY-OF-ISSUER",
    how: "It trusts the key in the jwk header when that key's kid is one of the issuer's.",
    start: () =>
      choosingKeys((own, token) => [
        ...own,
        ...embeddedKeys(token).filter((key) => own.some(({ kid }) => kid === key.kid)),
      ]),
  },
  {
    name: "key-serves-any-algorithm",
    breaks: "BCP-KEY-ONE-ALGORITHM",
    how: "It checks the type of a key but not its alg, so an RS256 key also verifies PS256.",
    algorithms: ["RS256", "PS256"],
    start: () => choosingKeys((own, { header }) => own.map((key) => ({ ...key, alg: header.alg as string }))),
  },
  {
    name: "eddsa-labels-merged",
    breaks: "SUITE-KEY-LABEL",
    how: "It also uses a key that is listed for EdDSA to verify Ed25519.",
    algorithms: ["EdDSA", "Ed25519"],
    start: () =>
      choosingKeys((own) => own.flatMap((key) => (key.alg === "EdDSA" ? [key, { ...key, alg: "Ed25519" }] : [key]))),
  },
  {
    name: "withdrawn-key-kept",
    breaks: "SUITE-STATELESS",
    how: "It adds each request's keys to a store, and never removes one that the issuer no longer lists.",
    start: () => {
      const stores = new Map<string, Map<unknown, PublicJwk>>();
      return choosingKeys((own, { claims }) => {
        const store = new Map([...(stores.get(claims.iss) ?? []), ...own.map((key) => [key.kid, key] as const)]);
        stores.set(claims.iss, store);
        return [...new Set([...own, ...store.values()])];
      });
    },
  },
  {
    name: "first-key-of-algorithm",
    breaks: "SUITE-ACCEPT-VALID",
    how: "It tries only the issuer's first key of the algorithm, so a second one never verifies.",
    start: () => choosingKeys((own, { header }) => own.filter(({ alg }) => alg === header.alg).slice(0, 1)),
  },
];
