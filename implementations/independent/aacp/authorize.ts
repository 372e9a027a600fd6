import { ensure, isText } from "./values.ts";
import { checkCredential, type VerifyRequest } from "./verify.ts";

export interface AuthorizeRequest extends VerifyRequest {
  operation: string;
  grants: { agent: string; operation: string }[];
}

function isGranted({ grants, agent, operation }: AuthorizeRequest): boolean {
  return grants.some((grant) => grant.agent === agent && grant.operation === operation);
}

/** Throws unless the agent is both certified and permitted. */
export async function checkAccess(request: AuthorizeRequest): Promise<void> {
  await checkCredential(request);
  ensure(isText(request.operation) && isGranted(request), "no grant names this agent and this operation");
}
