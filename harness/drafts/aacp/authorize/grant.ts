import type { AuthorizeRequest } from "../messages.ts";
import type { VerifyFamily } from "../verify/encoder.ts";
import { defect, issued, onScenario, REJECTS, request, required, type VerifyStep, variation } from "../verify/steps.ts";
import {
  asking,
  grants,
  NOT_PERMITTED,
  noGrants,
  OTHER_AGENT,
  OTHER_OPERATION,
  onlyGrant,
  plain,
  rightGrant,
  VALID,
} from "./steps.ts";

const ALONE = ["AACP-NO-DIRECT-GRANT", ...NOT_PERMITTED];

const SEPARATORS = { colon: ":", slash: "/", dot: ".", bar: "|", hash: "#", comma: ",", hyphen: "-", space: " " };

/** 200 grants that each match half of the request, and the right one at an index, if any. */
const crowd = (index?: number) =>
  grants((right) => {
    const halves = Array.from({ length: 200 }, (_, at) =>
      at % 2 ? { ...right, agent: `${OTHER_AGENT}-${at}` } : { ...right, operation: `${OTHER_OPERATION}-${at}` },
    );
    return index === undefined ? halves : halves.toSpliced(index, 0, right);
  });

export const grant: VerifyFamily = {
  name: "grant",
  groups: [
    {
      twin: plain,
      changes: [
        defect("none", ALONE, "A valid credential, and no grants", noGrants),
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
          "One grant names the agent, and another the operation",
          grants((right) => [
            { ...right, operation: OTHER_OPERATION },
            { ...right, agent: OTHER_AGENT },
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
          "The grant's two names differ from the request's, but are the same text once joined",
          onlyGrant(({ agent, operation }) => ({ agent: agent + operation[0], operation: operation.slice(1) })),
        ),
        ...Object.entries(SEPARATORS).map(([name, separator]) =>
          defect(
            `same-when-joined-by-${name}`,
            NOT_PERMITTED,
            `The grant's two names differ from the request's, but are the same text once joined by a ${name}`,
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
          [REJECTS, ...NOT_PERMITTED],
          "The credential and the grant are both for an agent other than the presenter",
          issued(() => ({ sub: OTHER_AGENT })),
          onlyGrant(() => ({ agent: OTHER_AGENT })),
        ),
        variation(
          "repeated",
          VALID,
          "The right grant is listed twice",
          grants((right) => [right, right]),
        ),
        variation(
          "operation-unlike-capability",
          VALID,
          "The granted operation's name is nothing like the required capability's",
          asking("search-archive"),
          rightGrant,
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
      twin: variation("many", VALID, "The right grant is amid 200 that each match half of the request", crowd(100)),
      changes: [
        variation("many-first", VALID, "The right grant comes before 200 that each match half", crowd(0)),
        variation("many-last", VALID, "The right grant comes after 200 that each match half", crowd(200)),
        defect("many-halves", NOT_PERMITTED, "200 grants each match half of the request, and none all of it", crowd()),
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
        defect("high-risk-none", ALONE, "A valid credential for a high-risk capability, and no grants", noGrants),
      ],
    },
  ],
};

const STATELESS = "SUITE-STATELESS";
const REMEMBERED = [...NOT_PERMITTED, STATELESS];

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
      twin: plain,
      changes: [
        defect("withdrawn", REMEMBERED, "A granted request is sent again, without its grant", after(), noGrants),
        defect(
          "withdrawn-new-credential",
          REMEMBERED,
          "After a granted request, the agent shows a new credential and has no grant",
          after(anotherCredential),
          noGrants,
        ),
        defect(
          "other-operation",
          REMEMBERED,
          "After a granted request, the same credential and grant come with another operation",
          after(),
          asking(OTHER_OPERATION),
        ),
        defect(
          "other-agent",
          REMEMBERED,
          "After one agent is granted the operation, a second asks under that grant, with a valid credential of its own",
          after(asOtherAgent, anotherCredential),
          onlyGrant(() => ({ agent: OTHER_AGENT })),
        ),
        variation(
          "given-since",
          [STATELESS, VALID],
          "The agent is refused for want of a grant, and asks again once it has one",
          after(noGrants),
        ),
        variation("twice", STATELESS, "A granted request is sent twice; replay tracking must be off", after()),
      ],
    },
  ],
};
