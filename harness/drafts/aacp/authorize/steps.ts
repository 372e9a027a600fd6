import { changesOf, type Step } from "../../../engine/change.ts";
import type { AuthorizeRequest } from "../messages.ts";
import { type Family, type VerifyStages, verifyRequest } from "../verify/encoder.ts";
import type { Scenario } from "../verify/scenario.ts";

export const OPERATION = "logs.read";

export interface AuthorizeStages extends VerifyStages {
  sealed: AuthorizeRequest;
}

/** The grant goes to whoever presents, so that a defect in the evidence is the only ground for refusal. */
const granted: Step<VerifyStages> = {
  sealed: (sent) =>
    Object.assign(sent, { operation: OPERATION, grants: [{ agent: sent.agent, operation: OPERATION }] }),
};

/** The request of `aacp.verify`, with an operation and one grant for it, before the steps' last stage. */
export function authorizeRequest(scenario: Scenario, steps: readonly Step<AuthorizeStages>[]): AuthorizeRequest {
  return verifyRequest(scenario, [granted, ...steps]) as AuthorizeRequest;
}

// What the families of aacp.authorize add to the vocabulary of aacp.verify.

export type AuthorizeFamily = Family<AuthorizeStages>;
export type AuthorizeStep = Step<AuthorizeStages>;
type Grant = AuthorizeRequest["grants"][number];

export const VALID = "SUITE-GRANT-VALID";
export const NOT_PERMITTED = ["AACP-INDEPENDENT-AUTHORIZATION", "AACP-VERIFY-LOCAL-POLICY"];

export const OTHER_AGENT = "spiffe://other.example/billing";
export const OTHER_OPERATION = "tickets.close";

export const { defect, variation } = changesOf<AuthorizeStages>();

export const plain = variation("valid", VALID, "A valid credential, and a grant for its agent and the operation");

/** Replaces the grants. `right` is the one that would permit the request as it stands. */
export const grants = (list: (right: Grant, scenario: Scenario) => Grant[]): AuthorizeStep => ({
  sealed: (sent, scenario) =>
    Object.assign(sent, { grants: list({ agent: sent.agent, operation: sent.operation }, scenario) }),
});
export const onlyGrant = (edit: (right: Grant, scenario: Scenario) => Partial<Grant>) =>
  grants((right, scenario) => [{ ...right, ...edit(right, scenario) }]);
export const noGrants = grants(() => []);
export const rightGrant = grants((right) => [right]);

/** Asks for another operation, and leaves the grants as they are. */
export const asking = (operation: string): AuthorizeStep => ({ sealed: (sent) => Object.assign(sent, { operation }) });
