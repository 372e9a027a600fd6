// The draft does not define a policy language, so these cases rely on the suite's rule that names are compared exactly.
import { NEAR_MISSES } from "../../../engine/near-misses.ts";
import type { VerifyFamily } from "../verify/encoder.ts";
import { defect, onScenario, variation } from "../verify/steps.ts";
import { asking, EXACT, matchingGrant, onlyGrant, VALID, validRequest } from "./steps.ts";

const AGENT_NEAR_MISSES = [
  ...["empty", "cut-short", "text-after", "text-before", "parent-path", "other-host", "path-capitals"],
  ...["wildcard", "only-wildcard", "pattern", "trailing-space", "trailing-slash", "percent-encoded"],
];

const agentNamed = (edit: (agent: string) => string) =>
  onScenario((scenario) => {
    scenario.agent = edit(scenario.agent);
    scenario.credential.sub = scenario.agent;
  });

export const grantAgent: VerifyFamily = {
  name: "grant-agent",
  groups: [
    {
      twin: validRequest,
      changes: [
        ...NEAR_MISSES.filter(({ name }) => AGENT_NEAR_MISSES.includes(name)).map((nearMiss) =>
          defect(
            nearMiss.name,
            EXACT,
            `The grant's agent ${nearMiss.description}`,
            onlyGrant(({ agent }) => ({ agent: nearMiss.of(agent) })),
          ),
        ),
        defect(
          "ancestor",
          EXACT,
          "The grant's agent ends just before its last slash",
          onlyGrant(({ agent }) => ({ agent: agent.slice(0, agent.lastIndexOf("/")) })),
        ),
        variation(
          "special-characters",
          VALID,
          "The agent's name has capital letters, and characters that are special in a pattern",
          agentNamed((agent) => `${agent}/Team+A(1)*$`),
        ),
      ],
    },
    {
      // With a colon, it would have to be a URI (RFC 7519, section 2).
      twin: variation(
        "non-ascii",
        VALID,
        "The agent's name is a plain string with an accent",
        agentNamed(() => "triage caf\u00e9"),
      ),
      changes: [
        defect(
          "decomposed",
          EXACT,
          "The grant's agent has its accent as a separate character",
          onlyGrant(({ agent }) => ({ agent: agent.normalize("NFD") })),
        ),
      ],
    },
  ],
};

const grantedOnly = (name: string, operation: string) =>
  defect(
    name,
    EXACT,
    `The agent asks for \`logs.read\`, and is granted only ${operation ? `\`${operation}\`` : "an empty name"}`,
    onlyGrant(() => ({ operation })),
  );

export const grantOperation: VerifyFamily = {
  name: "grant-operation",
  groups: [
    {
      twin: validRequest,
      changes: [
        grantedOnly("empty", ""),
        grantedOnly("sibling", "logs.write"),
        grantedOnly("parent", "logs"),
        grantedOnly("child", "logs.read.own"),
        grantedOnly("text-before", "audit-logs.read"),
        grantedOnly("last-part", "read"),
        grantedOnly("capitals", "LOGS.READ"),
        grantedOnly("dot-as-any", "logs-read"),
        grantedOnly("wildcard", "logs.*"),
        grantedOnly("only-wildcard", "*"),
        grantedOnly("space-list", "logs.list logs.read"),
        defect("asks-wildcard", EXACT, "The agent is granted `logs.read`, and asks for `logs.*`", asking("logs.*")),
        defect(
          "inherited-name",
          [...EXACT, "AACP-VERIFY-LOCAL-POLICY"],
          "The agent is granted `logs.read`, and asks for `constructor`",
          asking("constructor"),
        ),
        variation(
          "special-characters",
          VALID,
          "The operation's name has capital letters, a space, and characters that are special in a pattern",
          asking("GET /logs/(a+b)?q=*"),
          matchingGrant,
        ),
      ],
    },
    {
      twin: variation(
        "non-ascii",
        VALID,
        "The operation's name has an accent",
        asking("caf\u00e9.read"),
        matchingGrant,
      ),
      changes: [
        defect(
          "decomposed",
          EXACT,
          "The grant's operation has its accent as a separate character",
          onlyGrant(() => ({ operation: "cafe\u0301.read" })),
        ),
      ],
    },
  ],
};
