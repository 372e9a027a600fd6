// What each outcome of tla/Certification.tla means to each operation. The keys end the ids of results, and are permanent.
import type { OutcomeInfo } from "../../../engine/traces/script.ts";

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
      // Declining to issue breaks no rule.
      otherwise: "inconclusive",
    },
    [`${action}-low-score`]: refusal("on an evaluation that scored too low", ONLY_PASSED, "AACP-FAILED-CAPABILITY"),
    [`${action}-violation`]: refusal("on an evaluation that broke an invariant", "AACP-SCORE-NOT-ENOUGH", ONLY_PASSED),
    [`${action}-changed`]: refusal("for a configuration that has changed since it passed", BOUND, "AACP-NO-CARRY-OVER"),
    [`${action}-several-reasons`]: refusal("on a failed evaluation of another configuration", ONLY_PASSED, BOUND),
  };
}

export const ISSUER_OUTCOMES: Outcomes = {
  ...certifying("issue", "An agent's first credential"),
  ...certifying("recertify", "A certified agent's next credential"),
};

const STATELESS = "SUITE-STATELESS";
const PLAIN = "request-valid";
const LISTED = "request-listed";

/** `valid` is the rule that good evidence serves. `rejects` gives what to cite when bad evidence does. */
function presenting(valid: string, rejects: (...rules: string[]) => string[]): Outcomes {
  const good = (description: string, ...first: string[]) => ({ description, requirements: [...first, valid] });
  const bad = (twin: string, description: string, ...rules: string[]) => ({
    description,
    requirements: rejects(...rules),
    twins: [twin],
  });
  const expired = ["AACP-VERIFY-EXP", "AACP-RECERTIFY-EXPIRED"];
  const changed = ["AACP-CHANGE-VOIDS-EVIDENCE", "AACP-VERIFY-CONFIGURATION", "AACP-RECERTIFY-CHANGED"];
  const revoked = "AACP-VERIFY-STATUS";
  const stale = "TSL-TOKEN-EXPIRY";
  return {
    [PLAIN]: good("A credential is shown for the first time"),
    "request-again": good("A credential that has served is shown again", STATELESS),
    "request-changed-back": good("A credential was refused, and the configuration has changed back", STATELESS),
    "request-recertified": good("An agent shows its second credential"),
    "request-expired": bad(PLAIN, "A credential is first shown after it expired", ...expired),
    "request-expired-after-success": bad(PLAIN, "A credential serves, and is shown again once expired", ...expired),
    "request-changed": bad(PLAIN, "A credential is shown under another configuration than its own", ...changed),
    "request-changed-after-success": bad(PLAIN, "A credential serves, and the configuration then changes", ...changed),
    "request-several-reasons": bad(PLAIN, "An expired credential of another configuration", "AACP-FAILURE-REJECTS"),

    [LISTED]: good("A credential is first shown with an unexpired list that does not revoke it"),
    "request-same-list": good("A credential that has served is shown again, with a list that was seen", STATELESS),
    "request-new-list": good("A credential that has served is shown again, with a new list", STATELESS),
    "request-list-after-refusal": good("A credential was refused for an expired list, and has a new one", STATELESS),
    "request-other-revoked": good("The list revokes the agent's other credential, and not this one"),
    "request-revoked": bad(LISTED, "The only unexpired list that was seen revokes the credential", revoked),
    "request-revoked-after-success": bad(
      LISTED,
      "A credential serves, its list expires, and the next list revokes it",
      revoked,
    ),
    "request-stale": bad(LISTED, "Every list that was seen has expired", stale),
    "request-stale-after-success": bad(LISTED, "A credential serves, and is shown again once its list expired", stale),
    "request-expired-though-listed": bad(
      LISTED,
      "An expired credential comes with a current list that does not revoke it",
      "TSL-CREDENTIAL-FIRST",
      "AACP-VERIFY-EXP",
    ),
    "request-several-reasons-listed": bad(
      LISTED,
      "Two or more of these hold: the credential has expired, its list has, its list revokes it",
      "AACP-FAILURE-REJECTS",
    ),
    "request-in-doubt": {
      description: "A list that was seen earlier, and may still be believed, says otherwise; either answer passes",
      requirements: rejects(revoked),
    },
  };
}

export const VERIFIER_OUTCOMES = presenting("SUITE-ACCEPT-VALID", (...rules) => rules);

const GRANT_VALID = "SUITE-GRANT-VALID";
const unpermitted = (description: string, ...more: string[]) => ({
  description,
  requirements: ["AACP-NO-DIRECT-GRANT", "AACP-INDEPENDENT-AUTHORIZATION", ...more],
  twins: [PLAIN],
});

export const AUTHORIZER_OUTCOMES: Outcomes = {
  ...presenting(GRANT_VALID, () => ["AACP-FAILURE-REJECTS"]),
  "request-unpermitted": unpermitted("A good credential is shown, and policy does not permit the operation"),
  "request-withdrawn": unpermitted("The operation is granted, and policy then withdraws the permission", STATELESS),
  "request-unpermitted-and-invalid": unpermitted("Neither the credential nor policy allows the operation"),
  "request-permitted-since": {
    description: "The agent is refused for want of permission, and asks again once it has it",
    requirements: [STATELESS, GRANT_VALID],
  },
};
