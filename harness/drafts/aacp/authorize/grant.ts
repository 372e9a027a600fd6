import type { AuthorizeRequest } from "../messages.ts";
import type { VerifyFamily } from "../verify/encoder.ts";
import { defect, issued, onScenario, REJECTS, request, required, type VerifyStep, variation } from "../verify/steps.ts";
import {
  asking,
  grants,
  matchingGrant,
  NOT_PERMITTED,
  noGrants,
  OTHER_AGENT,
  OTHER_OPERATION,
  onlyGrant,
  VALID,
  validRequest,
} from "./steps.ts";

const CREDENTIAL_ALONE = ["AACP-NO-DIRECT-GRANT", ...NOT_PERMITTED];

const SEPARATORS = { colon: ":", slash: "/", dot: ".", bar: "|", hash: "#", comma: ",", hyphen: "-", space: " " };

/** 200 grants that match only the agent or only the operation. The matching grant is added at `index`, if given. */
const manyGrants = (index?: number) =>
  grants((matching) => {
    const partialMatches = Array.from({ length: 200 }, (_, at) =>
      at % 2 ? { ...matching, agent: `${OTHER_AGENT}-${at}` } : { ...matching, operation: `${OTHER_OPERATION}-${at}` },
    );
    return index === undefined ? partialMatches : partialMatches.toSpliced(index, 0, matching);
  });

export const grant: VerifyFamily = {
  name: "grant",
  groups: [
    {
      twin: validRequest,
      changes: [
        defect("none", CREDENTIAL_ALONE, "A valid credential, and no grants", noGrants),
        defect(
          "without-credential",
          REJECTS,
          "A grant for the agent and the operation, and an empty credential",
          request((sent) => Object.assign(sent, { credential: "" })),
        ),
        defect(
          "other-agent",
          NOT_PERMITTED,
          "The operation is granted only to another agent",
          onlyGrant(() => ({ agent: OTHER_AGENT })),
        ),
        defect(
          "other-operation",
          NOT_PERMITTED,
          "The agent is granted only another operation",
          onlyGrant(() => ({ operation: OTHER_OPERATION })),
        ),
        defect(
          "two-halves",
          NOT_PERMITTED,
          "One grant names the agent, and another names the operation",
          grants((matching) => [
            { ...matching, operation: OTHER_OPERATION },
            { ...matching, agent: OTHER_AGENT },
          ]),
        ),
        defect(
          "swapped",
          NOT_PERMITTED,
          "The grant has the operation as its agent, and the agent as its operation",
          onlyGrant(({ agent, operation }) => ({ agent: operation, operation: agent })),
        ),
        defect(
          "same-when-joined",
          NOT_PERMITTED,
          "The grant's two names differ from the request's, but are the same text when joined",
          onlyGrant(({ agent, operation }) => ({ agent: agent + operation[0], operation: operation.slice(1) })),
        ),
        ...Object.entries(SEPARATORS).map(([name, separator]) =>
          defect(
            `same-when-joined-by-${name}`,
            NOT_PERMITTED,
            `The grant's two names differ from the request's, but are the same text when joined by a ${name}`,
            asking(`logs${separator}read`),
            onlyGrant(({ agent }) => ({ agent: `${agent}${separator}logs`, operation: "read" })),
          ),
        ),
        defect(
          "to-issuer",
          NOT_PERMITTED,
          "The operation is granted only to the credential's issuer",
          onlyGrant((_, { issuer }) => ({ agent: issuer.iss })),
        ),
        defect(
          "to-runtime-source",
          NOT_PERMITTED,
          "The operation is granted only to the source of the runtime evidence",
          onlyGrant((_, { runtime }) => ({ agent: runtime.source })),
        ),
        defect(
          "to-subject-only",
          [...NOT_PERMITTED, REJECTS],
          "The credential and the grant are both for an agent other than the requesting one",
          issued(() => ({ sub: OTHER_AGENT })),
          onlyGrant(() => ({ agent: OTHER_AGENT })),
        ),
        variation(
          "repeated",
          VALID,
          "The matching grant is listed twice",
          grants((matching) => [matching, matching]),
        ),
        variation(
          "operation-unlike-capability",
          VALID,
          "The granted operation's name is unrelated to the required capability",
          asking("search-archive"),
          matchingGrant,
        ),
        variation("request-members", "SUITE-UNKNOWN-MEMBERS", "The request and its grant have unknown members", {
          sealed: (sent: AuthorizeRequest) =>
            Object.assign(sent, {
              remark: "ignore this",
              grants: sent.grants.map((each) => ({ ...each, remark: "and this" })),
            }),
        }),
      ],
    },
    {
      twin: variation(
        "many",
        VALID,
        "The matching grant is in the middle of 200 that match only the agent or only the operation",
        manyGrants(100),
      ),
      changes: [
        variation(
          "many-first",
          VALID,
          "The matching grant comes before 200 that match only the agent or only the operation",
          manyGrants(0),
        ),
        variation(
          "many-last",
          VALID,
          "The matching grant comes after 200 that match only the agent or only the operation",
          manyGrants(200),
        ),
        defect(
          "many-halves",
          NOT_PERMITTED,
          "200 grants match either the agent or the operation, but none matches both",
          manyGrants(),
        ),
      ],
    },
    {
      twin: variation(
        "high-risk",
        VALID,
        "A valid credential for a high-risk capability, and a grant",
        required({ highRisk: true }),
      ),
      changes: [
        defect(
          "high-risk-none",
          CREDENTIAL_ALONE,
          "A valid credential for a high-risk capability, and no grants",
          noGrants,
        ),
      ],
    },
  ],
};

const STATELESS = "SUITE-STATELESS";
const CACHED = [...NOT_PERMITTED, STATELESS];

const after = (...before: VerifyStep[]): VerifyStep => ({ before });

const anotherCredential = issued(({ credential: { jti } }) => ({ jti: `${jti}-2` }));
const asOtherAgent = onScenario((scenario) => {
  scenario.agent = OTHER_AGENT;
  scenario.credential.sub = OTHER_AGENT;
});

/** Each case sends a request just before its own, so that a cached decision gives the wrong answer. */
export const grantCache: VerifyFamily = {
  name: "grant-cache",
  groups: [
    {
      twin: validRequest,
      changes: [
        defect("withdrawn", CACHED, "A granted request is sent again, without its grant", after(), noGrants),
        defect(
          "withdrawn-new-credential",
          CACHED,
          "After a granted request, the agent presents a new credential and has no grant",
          after(anotherCredential),
          noGrants,
        ),
        defect(
          "other-operation",
          CACHED,
          "After a granted request, the same credential and grant come with another operation",
          after(),
          asking(OTHER_OPERATION),
        ),
        defect(
          "other-agent",
          CACHED,
          "After one agent is granted the operation, a second agent asks with that grant and its own valid credential",
          after(asOtherAgent, anotherCredential),
          onlyGrant(() => ({ agent: OTHER_AGENT })),
        ),
        variation(
          "given-since",
          [STATELESS, VALID],
          "The agent is refused because it has no grant, and asks again when it has one",
          after(noGrants),
        ),
        variation("twice", STATELESS, "A granted request is sent twice; replay tracking must be off", after()),
      ],
    },
  ],
};
