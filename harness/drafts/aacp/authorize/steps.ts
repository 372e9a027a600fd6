import { startsWithContract } from "../citations.ts";
import type { AuthorizeRequest } from "../messages.ts";
import { presentationEncoder } from "../verify/encoder.ts";
import type { Scenario } from "../verify/scenario.ts";
import { REJECTS, type VerifyStep, variation } from "../verify/steps.ts";

export const OPERATION = "logs.read";
export const VALID = "SUITE-GRANT-VALID";

/** The grant names the requesting agent, so that a defect in the evidence is the only reason to refuse. */
export const AUTHORIZE_ENCODER = presentationEncoder("aacp.authorize", "granted", VALID, (request) => ({
  ...request,
  operation: OPERATION,
  grants: [{ agent: request.agent, operation: OPERATION }],
}));

// The cases of aacp.authorize use these steps in addition to those of aacp.verify.

export type Grant = AuthorizeRequest["grants"][number];

export const NOT_PERMITTED = ["AACP-INDEPENDENT-AUTHORIZATION", "AACP-VERIFY-LOCAL-POLICY"];
export const EXACT = ["SUITE-EXACT-NAMES", "AACP-INDEPENDENT-AUTHORIZATION"];

export const BY_CONTRACT = ["SUITE-GRANT-EVIDENCE", REJECTS];

/** What an authorizer breaks if it grants on evidence that a verifier must refuse under these requirements. */
export const onBadEvidence = (requirements: readonly string[]) =>
  startsWithContract(requirements) ? BY_CONTRACT : [REJECTS];

export const OTHER_AGENT = "spiffe://other.example/billing";
export const OTHER_OPERATION = "tickets.close";

export const validRequest = variation(
  "valid",
  VALID,
  "A valid credential, and a grant for its agent and the operation",
);

/** Replaces the grants. `matching` is the grant that would permit the current request. */
export const grants = (list: (matching: Grant, scenario: Scenario) => Grant[]): VerifyStep => ({
  sealed: (sent: AuthorizeRequest, scenario) =>
    Object.assign(sent, { grants: list({ agent: sent.agent, operation: sent.operation }, scenario) }),
});
export const onlyGrant = (edit: (matching: Grant, scenario: Scenario) => Partial<Grant>) =>
  grants((matching, scenario) => [{ ...matching, ...edit(matching, scenario) }]);
export const noGrants = grants(() => []);
export const matchingGrant = grants((matching) => [matching]);

/** Asks for another operation, and leaves the grants as they are. */
export const asking = (operation: string): VerifyStep => ({ sealed: (sent) => Object.assign(sent, { operation }) });
