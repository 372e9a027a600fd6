import type { AuthorizeRequest } from "../messages.ts";
import { presentationEncoder } from "../verify/encoder.ts";
import type { Scenario } from "../verify/scenario.ts";
import { type VerifyStep, variation } from "../verify/steps.ts";

export const OPERATION = "logs.read";

/** The grant goes to whoever presents, so that a defect in the evidence is the only reason to refuse. */
export const AUTHORIZE_ENCODER = presentationEncoder("aacp.authorize", "granted", (request) => ({
  ...request,
  operation: OPERATION,
  grants: [{ agent: request.agent, operation: OPERATION }],
}));

// What the families of aacp.authorize add to the vocabulary of aacp.verify.

export type Grant = AuthorizeRequest["grants"][number];

export const VALID = "SUITE-GRANT-VALID";
export const NOT_PERMITTED = ["AACP-INDEPENDENT-AUTHORIZATION", "AACP-VERIFY-LOCAL-POLICY"];
export const EXACT = ["SUITE-EXACT-NAMES", "AACP-INDEPENDENT-AUTHORIZATION"];

export const OTHER_AGENT = "spiffe://other.example/billing";
export const OTHER_OPERATION = "tickets.close";

export const plain = variation("valid", VALID, "A valid credential, and a grant for its agent and the operation");

/** Replaces the grants. `right` is the one that would permit the request as it stands. */
export const grants = (list: (right: Grant, scenario: Scenario) => Grant[]): VerifyStep => ({
  sealed: (sent: AuthorizeRequest, scenario) =>
    Object.assign(sent, { grants: list({ agent: sent.agent, operation: sent.operation }, scenario) }),
});
export const onlyGrant = (edit: (right: Grant, scenario: Scenario) => Partial<Grant>) =>
  grants((right, scenario) => [{ ...right, ...edit(right, scenario) }]);
export const noGrants = grants(() => []);
export const rightGrant = grants((right) => [right]);

/** Asks for another operation, and leaves the grants as they are. */
export const asking = (operation: string): VerifyStep => ({ sealed: (sent) => Object.assign(sent, { operation }) });
