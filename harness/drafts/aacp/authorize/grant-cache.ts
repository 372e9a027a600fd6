// Each case sends a request just before its own, so that a remembered decision gives the wrong answer.

import type { VerifyFamily } from "../verify/encoder.ts";
import type { VerifyStep } from "../verify/steps.ts";
import { defect, issued, onScenario, variation } from "../verify/steps.ts";
import { asking, NOT_PERMITTED, noGrants, OTHER_AGENT, OTHER_OPERATION, onlyGrant, plain, VALID } from "./steps.ts";

const STATELESS = "SUITE-STATELESS";
const REMEMBERED = [...NOT_PERMITTED, STATELESS];

const after = (...before: VerifyStep[]): VerifyStep => ({ before });

const anotherCredential = issued(({ credential: { jti } }) => ({ jti: `${jti}-2` }));
const asOtherAgent = onScenario((scenario) => {
  scenario.agent = OTHER_AGENT;
  scenario.credential.sub = OTHER_AGENT;
});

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
