// From the protocol's requests to the library's options.
import { randomUUID } from "node:crypto";
import type { AuthorizeRequest, IssueRequest, VerifyRequest } from "../../harness/drafts/aacp/messages.ts";
import { isAlgorithm } from "./aacp/algorithms.ts";
import type { AuthorizeOptions, IssueOptions, VerifyOptions } from "./aacp/index.ts";
import { TEST_ONLY_KEYS } from "./test-only-keys.ts";

export const ISSUER = "https://reference-issuer.example.org";

export function verifyOptionsFor(request: VerifyRequest): VerifyOptions {
  const { now, agent, trust, require: required, runtime, statusLists } = request;
  return {
    issuers: trust.issuers,
    // A request may permit more than the library can verify.
    algorithms: trust.algorithms.filter(isAlgorithm),
    audience: trust.audience,
    agent,
    profile: required.profile,
    profileVersion: required.minVersion,
    capability: required.capability,
    highRisk: required.highRisk,
    runtime,
    runtimeSources: trust.runtimeSources,
    maxAge: trust.maxAge,
    getStatusList: (uri) => statusLists[uri],
    clock: () => now,
  };
}

export function authorizeOptionsFor(request: AuthorizeRequest): AuthorizeOptions {
  return {
    ...verifyOptionsFor(request),
    operation: request.operation,
    isPermitted: ({ agent, operation }) =>
      request.grants.some((grant) => grant.agent === agent && grant.operation === operation),
  };
}

export function issueOptionsFor({ now, agent, audience, algorithm = "ES256" }: IssueRequest): IssueOptions {
  return {
    issuer: ISSUER,
    key: TEST_ONLY_KEYS[algorithm],
    agent,
    audience,
    // The adapter keeps no state, so only a list for each credential keeps two from sharing an entry.
    status: { uri: `${ISSUER}/status/${randomUUID()}`, idx: 0 },
    clock: () => now,
  };
}
