import * as v from "valibot";
import { checkAge, checkExpiry } from "../../../reference/aacp/checks.ts";
import { TIME } from "../../../reference/aacp/values.ts";
import { isString } from "../../../reference/json.ts";
import type { AacpFault } from "../../variant.ts";
import { once } from "../parts.ts";
import { shapes, verifier } from "./verifier.ts";

export const TIME_FAULTS: AacpFault[] = [
  {
    name: "exp-zero-is-absent",
    breaks: "AACP-VERIFY-EXP",
    how: "It first tests whether exp is truthy, so an exp of zero is ignored.",
    start: () => verifier({ checkExpiry: ({ claims: { exp } }, { now }) => !(exp && now >= exp) }),
  },
  {
    name: "exp-unsigned",
    breaks: "AACP-VERIFY-EXP",
    how: "It stores exp in an unsigned 64-bit integer, so a negative value is far in the future.",
    start: () => verifier({ checkExpiry: ({ claims: { exp } }, { now }) => now < (exp < 0 ? exp + 2 ** 64 : exp) }),
  },
  {
    name: "expiry-cached",
    breaks: "AACP-RECERTIFY-EXPIRED",
    how: "It remembers that a credential had not expired, and does not look again.",
    start: () => {
      const cached = once();
      return verifier({ checkExpiry: (token, policy) => cached(`${token.payload}`, () => checkExpiry(token, policy)) });
    },
  },
  {
    name: "nbf-unit-guessed",
    breaks: "AACP-VERIFY-NBF",
    how: "It reads a very large nbf as milliseconds.",
    start: () =>
      verifier({ checkNotBefore: ({ claims: { nbf = 0 } }, { now }) => now >= (nbf > 1e11 ? nbf / 1000 : nbf) }),
  },
  {
    name: "nbf-coerced",
    breaks: "SUITE-CLAIM-FORM",
    how: "It accepts a string of digits as nbf.",
    start: () =>
      verifier({
        checkClaimShapes: shapes({
          nbf: (nbf) => nbf === undefined || v.is(TIME, nbf) || (isString(nbf) && /^\d+$/.test(nbf)),
        }),
      }),
  },
  {
    name: "nbf-whole-seconds",
    breaks: "JWT-NUMERIC-DATE",
    how: "It decodes nbf as an integer, so a fraction is an error.",
    start: () => verifier({ checkClaimShapes: shapes({ nbf: (nbf) => nbf === undefined || Number.isInteger(nbf) }) }),
  },
  {
    name: "valid-at-exp",
    breaks: "JWT-TIME-EDGES",
    how: "It accepts a credential at exactly the time of exp.",
    start: () => verifier({ checkExpiry: ({ claims }, { now }) => now <= claims.exp }),
  },
  {
    name: "leeway-applied-twice",
    breaks: "AACP-VERIFY-EXP",
    how: "It declares a minute of leeway, and both it and its JWT library add that minute.",
    declares: { leeway: 60 },
    start: () => verifier({ checkExpiry: ({ claims }, { now }) => now - 60 < claims.exp + 60 }),
  },
  {
    name: "age-from-iat",
    breaks: "SUITE-MAX-AGE",
    how: "It counts the age from iat, as JWT libraries do.",
    start: () => verifier({ checkAge: ({ claims }, { now, maxAge = Infinity }) => now - claims.iat <= maxAge }),
  },
  {
    name: "max-age-zero-is-absent",
    breaks: "SUITE-MAX-AGE",
    how: "It treats a maxAge of zero as no limit.",
    start: () => verifier({ checkAge: (token, policy) => !policy.maxAge || checkAge(token, policy) }),
  },
];
