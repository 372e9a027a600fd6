import type { AuthorizeRequest } from "../../../../harness/drafts/aacp/messages.ts";
import * as library from "../../../reference/aacp/index.ts";
import { AUTHORIZATION_CHECKS, runAuthorization } from "../../../reference/aacp/verify.ts";
import { aacpOperations } from "../../../reference/operations.ts";
import { swapped } from "../parts.ts";
import { asCheck, type Changes, type Step } from "../verify/verifier.ts";

/** The reference authorizer, with the named checks replaced. */
export function authorizer(changes: Changes<AuthorizeRequest> & { checkPermission?: Step<AuthorizeRequest> }) {
  return (request: AuthorizeRequest) => {
    const steps = swapped(AUTHORIZATION_CHECKS, changes, asCheck(request));
    const authorizeOperation: typeof library.authorizeOperation = (token, options) =>
      runAuthorization(steps, token, options);
    return aacpOperations({ ...library, authorizeOperation }).authorize(request);
  };
}

export function isGranted({ grants, agent, operation }: AuthorizeRequest): boolean {
  return grants.some((grant) => grant.agent === agent && grant.operation === operation);
}
