// What each outcome of tla/Certification.tla means to each operation. Each key is the last part of a result's id, so it
// never changes.
import type { OutcomeInfo } from "../../../engine/traces/script.ts";
import { onBadEvidence } from "../authorize/steps.ts";

type Outcomes = Record<string, OutcomeInfo>;

const MAY_ISSUE = "AACP-ISSUE-AFTER-PASS";
const ONLY_PASSED = "AACP-ISSUE-ONLY-PASSED";
const BOUND = "AACP-BOUND-TO-CONFIGURATION";

function certifying(action: string, occasion: string): Outcomes {
  const refusal = (description: string, ...requirements: string[]) => ({
    description: `${occasion}, ${description}`,
    requirements,
    twins: [`${action}-passed`],
  });
  return {
    [`${action}-passed`]: {
      description: `${occasion}, on an evaluation that passed`,
      requirements: [MAY_ISSUE],
      // Declining to issue breaks no requirement.
      otherwise: "inconclusive",
    },
    [`${action}-low-score`]: refusal("with an evaluation that scored too low", ONLY_PASSED, "AACP-FAILED-CAPABILITY"),
    [`${action}-violation`]: refusal(
      "with an evaluation that violated an invariant",
      "AACP-SCORE-NOT-ENOUGH",
      ONLY_PASSED,
    ),
    [`${action}-changed`]: refusal("for a configuration that has changed since it passed", BOUND, "AACP-NO-CARRY-OVER"),
    [`${action}-several-reasons`]: refusal("with a failed evaluation of another configuration", ONLY_PASSED, BOUND),
  };
}

export const ISSUER_OUTCOMES: Outcomes = {
  ...certifying("issue", "An agent requests its first credential"),
  ...certifying("recertify", "A certified agent requests another credential"),
};

const STATELESS = "SUITE-STATELESS";
const VALID = "request-valid";
const LISTED = "request-listed";

/** `valid` is cited if valid evidence is refused. `rejects` returns what to cite if invalid evidence is accepted. */
function presenting(valid: string, rejects: (...rules: string[]) => string[]): Outcomes {
  const success = (description: string, ...first: string[]) => ({ description, requirements: [...first, valid] });
  const refusal = (twin: string, description: string, ...rules: string[]) => ({
    description,
    requirements: rejects(...rules),
    twins: [twin],
  });
  const expired = ["AACP-VERIFY-EXP", "AACP-RECERTIFY-EXPIRED"];
  const changed = ["AACP-CHANGE-VOIDS-EVIDENCE", "AACP-VERIFY-CONFIGURATION", "AACP-RECERTIFY-CHANGED"];
  const revoked = "AACP-VERIFY-STATUS";
  const stale = "TSL-TOKEN-EXPIRY";
  return {
    [VALID]: success("A credential is presented for the first time"),
    "request-again": success("A credential that was accepted is presented again", STATELESS),
    "request-changed-back": success(
      "A credential was refused, and the configuration has changed back, so either answer passes",
      STATELESS,
    ),
    "request-recertified": success("An agent presents its second credential"),
    "request-expired": refusal(VALID, "A credential is first presented after it expired", ...expired),
    "request-expired-after-success": refusal(
      VALID,
      "A credential is accepted, and is presented again after it has expired",
      ...expired,
    ),
    "request-changed": refusal(
      VALID,
      "A credential is presented while a configuration other than the certified one runs",
      ...changed,
    ),
    "request-changed-after-success": refusal(
      VALID,
      "A credential is accepted, and the configuration then changes",
      ...changed,
    ),
    "request-several-reasons": refusal(
      VALID,
      "An expired credential for another configuration is presented",
      "AACP-FAILURE-REJECTS",
    ),

    [LISTED]: success("A credential is first presented with an unexpired list that does not revoke it"),
    "request-same-list": success(
      "A credential that was accepted is presented again, with a list that was sent before",
      STATELESS,
    ),
    "request-new-list": success("A credential that was accepted is presented again, with a new list", STATELESS),
    "request-list-after-refusal": success(
      "A credential was refused because its list had expired, and is presented with a new list",
      STATELESS,
    ),
    "request-other-revoked": success("The list revokes the agent's other credential, and not this one"),
    "request-revoked": refusal(
      LISTED,
      "The only unexpired list that the verifier has seen revokes the credential",
      revoked,
    ),
    "request-revoked-after-success": refusal(
      LISTED,
      "A credential is accepted, its list expires, and the next list revokes it",
      revoked,
    ),
    "request-stale": refusal(LISTED, "Every list that the verifier has seen has expired", stale),
    "request-stale-after-success": refusal(
      LISTED,
      "A credential is accepted, and is presented again after its list has expired",
      stale,
    ),
    "request-expired-though-listed": refusal(
      LISTED,
      "An expired credential comes with a current list that does not revoke it",
      "TSL-CREDENTIAL-FIRST",
      "AACP-VERIFY-EXP",
    ),
    "request-several-reasons-listed": refusal(
      LISTED,
      "At least two of these are true: the credential has expired, its list has expired, its list revokes it",
      stale,
      "AACP-FAILURE-REJECTS",
    ),
    "request-in-doubt": {
      description: "An earlier list that the verifier may still rely on gives another status, so either answer passes",
      requirements: rejects(revoked),
    },
  };
}

export const VERIFIER_OUTCOMES = presenting("SUITE-ACCEPT-VALID", (...rules) => rules);

const GRANT_VALID = "SUITE-GRANT-VALID";
const notPermitted = (description: string, ...more: string[]) => ({
  description,
  requirements: ["AACP-NO-DIRECT-GRANT", "AACP-INDEPENDENT-AUTHORIZATION", ...more],
  twins: [VALID],
});

export const AUTHORIZER_OUTCOMES: Outcomes = {
  ...presenting(GRANT_VALID, (...rules) => onBadEvidence(rules)),
  "request-unpermitted": notPermitted("A valid credential is presented, and policy does not permit the operation"),
  "request-withdrawn": notPermitted("The operation is granted, and policy then withdraws the permission", STATELESS),
  "request-unpermitted-and-invalid": notPermitted("Neither the credential nor policy allows the operation"),
  "request-permitted-since": {
    description: "The agent is refused because it has no permission, and asks again when it has permission",
    requirements: [STATELESS, GRANT_VALID],
  },
};
