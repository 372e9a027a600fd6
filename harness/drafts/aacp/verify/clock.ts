// The time limits of a credential, for the cases that also run on the real clock.
import type { TimeLimit } from "../../../engine/clock/cases.ts";
import type { VerifyStages } from "./encoder.ts";
import { DAY, HOUR } from "./scenario.ts";
import { STATUS } from "./status.ts";
import { editStatus, issued, onScenario, trusted, type VerifyStep, withStatus } from "./steps.ts";

/** A case has other times whenever it is made. A verifier must not answer it from a cache of an earlier one. */
const ownNames = onScenario(({ now, credential, status }) => {
  credential.jti += `-${now}`;
  status.uri += `-${now}`;
});

/** A deployed target keeps the `maxAge` of its world. */
const withMaxAge: VerifyStep = {
  ...trusted(({ trust }) => ({ maxAge: trust.maxAge ?? DAY })),
  needs: {
    feature: "max-age",
    check: ({ now, trust: { maxAge = DAY } }) => (maxAge > now - DAY ? "needs an evaluation before 1970" : undefined),
  },
};

export const CREDENTIAL_LIMITS: readonly TimeLimit<VerifyStages>[] = [
  {
    name: "exp",
    kind: "end",
    event: "The credential expires",
    requirements: ["AACP-VERIFY-EXP", "AACP-RECERTIFY-EXPIRED"],
    setup: [ownNames],
    at: (seconds) => [issued(({ now }) => ({ exp: now + seconds }))],
  },
  {
    name: "nbf",
    kind: "start",
    event: "The credential becomes valid",
    requirements: ["AACP-VERIFY-NBF"],
    setup: [ownNames, issued(({ now }) => ({ nbf: now - HOUR }))],
    at: (seconds) => [issued(({ now }) => ({ nbf: now + seconds }))],
  },
  {
    name: "age",
    kind: "end",
    event: "The evaluation reaches `maxAge`",
    requirements: ["SUITE-MAX-AGE"],
    setup: [ownNames, withMaxAge],
    at: (seconds) => [issued(({ now, trust: { maxAge = DAY } }) => ({ evaluatedAt: now + seconds - maxAge }))],
  },
  {
    name: "list-exp",
    kind: "end",
    event: "The status list expires",
    requirements: ["TSL-TOKEN-EXPIRY", STATUS],
    setup: [ownNames, withStatus],
    at: (seconds) => [editStatus(({ now }) => ({ exp: now + seconds }))],
  },
];
