import type { AuthorizeRequest } from "../../../harness/drafts/aacp/messages.ts";
import { checkStatus } from "../../reference/aacp/checks.ts";
import * as library from "../../reference/aacp/index.ts";
import { AUTHORIZATION_CHECKS, runAuthorization } from "../../reference/aacp/verify.ts";
import { aacp } from "../../reference/adapter.ts";
import { isString } from "../../reference/json.ts";
import { aacpOperations } from "../../reference/operations.ts";
import type { AacpFault } from "../variant.ts";
import { hasOnly, once, passes, replaceSteps } from "./parts.ts";
import { asCheck, type Changes, type Step } from "./verify/verifier.ts";

/** The reference authorizer, with the named checks replaced. */
export function authorizer(changes: Changes<AuthorizeRequest> & { checkPermission?: Step<AuthorizeRequest> }) {
  return (request: AuthorizeRequest) => {
    const steps = replaceSteps(AUTHORIZATION_CHECKS, changes, asCheck(request));
    const authorizeOperation: typeof library.authorizeOperation = (token, options) =>
      runAuthorization(steps, token, options);
    return aacpOperations({ ...library, authorizeOperation }).authorize(request);
  };
}

export function isGranted({ grants, agent, operation }: AuthorizeRequest): boolean {
  return grants.some((grant) => grant.agent === agent && grant.operation === operation);
}

const withPermission = (permits: (request: AuthorizeRequest) => unknown) =>
  authorizer({ checkPermission: (_, __, request) => permits(request) });

export const GRANT_FAULTS: AacpFault[] = [
  {
    name: "scope-claim-honoured",
    breaks: "AACP-NOT-ACCESS-TOKEN",
    how: "It grants what a scope claim in the credential names, as it would for an access token.",
    start: () =>
      authorizer({
        checkPermission: ({ claims: { scope } }, _, request) =>
          isGranted(request) || (isString(scope) && scope.split(" ").includes(request.operation)),
      }),
  },
  {
    name: "no-grants-means-all",
    breaks: "AACP-NO-DIRECT-GRANT",
    how: "It treats an empty policy as no restriction.",
    start: () => withPermission((request) => request.grants.length === 0 || isGranted(request)),
  },
  {
    name: "grants-crossed",
    breaks: "AACP-INDEPENDENT-AUTHORIZATION",
    how: "It finds the agent in one grant and the operation in another.",
    start: () =>
      withPermission(
        ({ grants, agent, operation }) =>
          grants.some((grant) => grant.agent === agent) && grants.some((grant) => grant.operation === operation),
      ),
  },
  {
    name: "grant-key-joined",
    breaks: "AACP-INDEPENDENT-AUTHORIZATION",
    how: "It joins agent and operation with a colon, so different pairs can produce the same key.",
    start: () =>
      withPermission(({ grants, agent, operation }) =>
        grants.some((grant) => `${grant.agent}:${grant.operation}` === `${agent}:${operation}`),
      ),
  },
  {
    name: "operations-in-plain-object",
    breaks: "AACP-VERIFY-LOCAL-POLICY",
    how: "It looks the operation up in a plain object, where constructor and toString are always found.",
    start: () =>
      withPermission(({ grants, agent, operation }) => {
        const own = grants.filter((grant) => grant.agent === agent);
        return operation in Object.fromEntries(own.map((grant) => [grant.operation, true]));
      }),
  },
  {
    name: "last-grant-of-agent",
    breaks: "SUITE-GRANT-VALID",
    how: "It keeps grants in a map by agent, so each agent has only its last.",
    start: () =>
      withPermission(
        ({ grants, agent, operation }) => grants.findLast((grant) => grant.agent === agent)?.operation === operation,
      ),
  },
  {
    name: "grant-with-wildcard",
    breaks: "SUITE-EXACT-NAMES",
    how: "It reads a star at the end of a granted operation as a pattern.",
    start: () =>
      withPermission(({ grants, agent, operation }) =>
        grants.some(
          ({ agent: holder, operation: name }) =>
            holder === agent && (name.endsWith("*") ? operation.startsWith(name.slice(0, -1)) : name === operation),
        ),
      ),
  },
  {
    name: "permission-cached",
    breaks: "SUITE-STATELESS",
    how: "It remembers a permission by credential and operation, and does not notice that the grant was removed.",
    start: () => {
      const cached = once();
      return withPermission((request) =>
        cached(`${request.credential} ${request.operation}`, () => isGranted(request)),
      );
    },
  },
  {
    name: "strict-grants",
    breaks: "SUITE-UNKNOWN-MEMBERS",
    how: "It ignores a grant that has an unknown member.",
    start: () =>
      withPermission((request) =>
        isGranted({ ...request, grants: request.grants.filter((grant) => hasOnly(grant, ["agent", "operation"])) }),
      ),
  },
];

export const EVIDENCE_FAULTS: AacpFault[] = [
  {
    name: "status-not-awaited",
    breaks: "AACP-FAILURE-REJECTS",
    how: "It starts the check of revocation, and decides without waiting for it.",
    start: () => authorizer({ checkStatus: (token, policy) => void passes(() => checkStatus(token, policy)) }),
  },
  {
    name: "max-age-not-passed-on",
    breaks: "SUITE-GRANT-EVIDENCE",
    how: "It copies the policy for its verifier member by member, and forgets maxAge.",
    start:
      () =>
      ({ trust: { maxAge, ...trust }, ...request }: AuthorizeRequest) =>
        aacp.authorize({ ...request, trust }),
  },
];
