// Each case has the evidence of its twin, and changes one input of the context. The tests of statelessness send each
// before and after its twin, and audit every statement against the request that it answers.
import { type AqsFamily, defect, variation } from "../encoder.ts";
import { DAY, HOUR } from "../scenario.ts";
import { REMOTE_MODEL } from "../verify/alias.ts";
import { distrusted, moveNow } from "../verify/input.ts";
import { aliased, edited, inContextOnly, needs, resolved, UNTRUSTED_PARTY } from "../verify/steps.ts";

const [ISSUE, SATISFIED] = ["SUITE-ISSUE-STATEMENT", "AQS-ISSUE-ONLY-SATISFIED"];

const MOVES = { minutes: 300, hours: 2 * HOUR, day: DAY };

const otherTimes = Object.entries(MOVES).flatMap(([name, seconds]) =>
  Object.entries({ later: seconds, earlier: -seconds }).map(([side, move]) =>
    variation(`${name}-${side}`, ISSUE, `The same evidence is presented ${seconds} s ${side}`, moveNow(move)),
  ),
);

export const INPUT: AqsFamily = {
  name: "input",
  groups: [
    {
      twin: variation("valid", ISSUE, "A campaign that meets the policy"),
      changes: [
        ...otherTimes,
        defect("before-completion", "BINDING-TIME-ORDER", "The campaign has not completed yet", moveNow(-9.5 * DAY)),
        defect(
          "other-tenant",
          "AQS-CROSS-TENANT",
          "The context has another tenant",
          inContextOnly(({ tenant }) => ({ tenant: `${tenant}-east` })),
        ),
        defect(
          "other-assignment",
          SATISFIED,
          "The context's assignment has another id",
          inContextOnly(({ assignment }) => ({ assignment: { ...assignment, id: `${assignment.id}-2` } })),
        ),
        defect(
          "other-scope",
          SATISFIED,
          "The context's assignment has the same id and another scope",
          needs("request-scope"),
          inContextOnly(({ assignment }) => ({ assignment: { ...assignment, scope: assignment.scope.slice(1) } })),
        ),
        defect(
          "other-policy",
          SATISFIED,
          "The context's policy has another id",
          inContextOnly(({ policy }) => ({ policy: { ...policy, id: `${policy.id}-2` } })),
        ),
        defect(
          "other-rate",
          SATISFIED,
          "The context's policy has the same id and a lower pass rate",
          needs("policy-replay"),
          inContextOnly(({ policy }) => ({ policy: { ...policy, minPassPercent: 50 } })),
        ),
        ...distrusted("evaluators", "evaluator", "AQS-PIN-EVALUATORS"),
        variation(
          "evaluator-added",
          ISSUE,
          "A second evaluator is pinned",
          needs("named-parties"),
          inContextOnly(({ evaluators }) => ({ evaluators: [UNTRUSTED_PARTY, ...evaluators] })),
        ),
        defect(
          "suite-unpinned",
          ["BINDING-THRESHOLD", SATISFIED],
          "Only another signature suite is pinned",
          needs("es256"),
          inContextOnly({ suites: ["ES256"] }),
        ),
        defect(
          "results-gone",
          "AQS-OMISSION",
          "The bundle lacks its test results",
          edited(({ bundle }) => bundle, { results: [] }),
        ),
      ],
    },
    {
      twin: variation(
        "resolved",
        ISSUE,
        "The model is an alias",
        aliased("model", REMOTE_MODEL),
        resolved(REMOTE_MODEL),
      ),
      changes: [
        ...distrusted("resolvers", "resolver", "AQS-MUTABLE-ALIAS"),
        defect(
          "resolution-ended",
          ["BINDING-RESOLUTION", "AQS-MUTABLE-ALIAS"],
          "The resolution has ended by now",
          moveNow(6 * DAY),
        ),
        defect(
          "resolution-gone",
          "AQS-MUTABLE-ALIAS",
          "The bundle lacks the resolution of its alias",
          edited(({ bundle }) => bundle, { resolutions: [] }),
        ),
      ],
    },
  ],
};
