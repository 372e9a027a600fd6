// Faults that appear only with a rare signature, key set or number.
import { importKey, type PublicJwk } from "../../reference/aacp/algorithms.ts";
import { checkSignature } from "../../reference/aacp/checks.ts";
import { requireSignature } from "../../reference/aacp/jwt.ts";
import { statusAt } from "../../reference/aacp/status-list.ts";
import { keysOfIssuer } from "../../reference/aacp/verify-options.ts";
import type { AacpFault } from "../variant.ts";
import { issuer } from "./issue/issuer.ts";
import { statusVerifier, verifier } from "./verify/verifier.ts";

const withKeys = (load: (keys: PublicJwk[]) => PublicJwk[]) =>
  verifier({
    checkSignature: (token, policy) => requireSignature(token, load(keysOfIssuer(policy, token.claims.iss))),
  });

const refusingSignature = (isRefused: (signature: Buffer) => boolean) =>
  verifier({ checkSignature: (token, policy) => !isRefused(token.signature) && checkSignature(token, policy) });

const inNanoseconds = (seconds: number) => BigInt.asIntN(64, BigInt(Math.floor(seconds)) * 10n ** 9n);

export const RARE_VERIFY_FAULTS: AacpFault[] = [
  {
    name: "last-key-of-a-kid",
    breaks: "SUITE-SHARED-KID",
    how: "It indexes keys by kid, so the last of two with one kid replaces the first.",
    algorithms: ["ES256", "EdDSA"],
    start: () => withKeys((keys) => [...new Map(keys.map((key) => [key.kid, key])).values()]),
  },
  {
    name: "unknown-key-spoils-set",
    breaks: "INFER-FOREIGN-KEYS-IGNORED",
    how: "It loads no key of a set in which one has an unknown type.",
    start: () => withKeys((keys) => (keys.every(importKey) ? keys : [])),
  },
  {
    name: "coordinates-as-integers",
    breaks: "SUITE-ACCEPT-VALID",
    how: "It loses the leading zero of a coordinate, and then finds the key too short.",
    start: () => withKeys((keys) => keys.filter(({ y }) => Buffer.from(String(y), "base64url")[0] !== 0)),
  },
  {
    name: "raw-signature-taken-for-der",
    breaks: "SUITE-ACCEPT-VALID",
    how: "It parses a signature as DER if its first byte is 0x30.",
    start: () => refusingSignature((signature) => signature[0] === 0x30),
  },
  {
    name: "der-recognized-by-header",
    breaks: "SUITE-ACCEPT-VALID",
    how: "It parses a signature as DER if it begins with 0x30 and the length of the rest.",
    start: () => refusingSignature((signature) => signature[0] === 0x30 && signature[1] === signature.length - 2),
  },
  {
    name: "signature-as-c-string",
    breaks: "SUITE-ACCEPT-VALID",
    how: "It strips the zero bytes at the end of its signature buffer.",
    algorithms: ["RS256"],
    start: () => refusingSignature((signature) => signature.at(-1) === 0),
  },
  {
    name: "remaining-time-in-32-bits",
    breaks: "AACP-VERIFY-EXP",
    how: "It keeps the milliseconds until exp in a signed 32-bit integer.",
    start: () => verifier({ checkExpiry: ({ claims }, { now }) => (((claims.exp - now) * 1000) | 0) > 0 }),
  },
  {
    name: "nbf-in-nanoseconds",
    breaks: "AACP-VERIFY-NBF",
    how: "It compares nbf in 64-bit nanoseconds, which overflow in 2262.",
    start: () =>
      verifier({ checkNotBefore: ({ claims: { nbf = 0 } }, { now }) => inNanoseconds(nbf) <= inNanoseconds(now) }),
  },
  {
    name: "index-in-24-bits",
    breaks: "TSL-INDEX-RANGE",
    how: "It keeps only three bytes of a status index.",
    start: () => statusVerifier({ read: (statuses, index) => statusAt(statuses, index % 2 ** 24) }),
  },
];

export const RARE_ISSUE_FAULTS: AacpFault[] = [
  {
    name: "counts-in-16-bits",
    breaks: "AACP-PROFILE-SATISFIED",
    how: "It keeps the sums of runs and successes in 16-bit integers.",
    start: () =>
      issuer({
        checkSuccessRate: ({ criteria, successes, runs }) =>
          criteria.every(({ minSuccessRate }) => (successes & 0xffff) / (runs & 0xffff) >= minSuccessRate),
      }),
  },
  {
    name: "exp-in-32-bits",
    breaks: "AACP-FINITE-LIFETIME",
    how: "It writes exp as a signed 32-bit integer, which overflows in 2038.",
    start: () => issuer({ claimExpiry: ({ now }) => ({ exp: (now + 60) | 0 }) }),
  },
];
