import fc, { type Arbitrary } from "fast-check";
import {
  anyIndex,
  anyOf,
  characterOf,
  magnitude,
  pathSegment,
  quoted,
  someOf,
  unicodeText,
} from "../../../engine/arbitraries.ts";
import type { BuildContext } from "../../../engine/case.ts";
import type { Mutation } from "../../../engine/change.ts";
import { isFixed, varying } from "../../../engine/declaration.ts";
import { mutations, propertyOf } from "../../../engine/generate.ts";
import { equivalent, misspelling } from "../../../engine/near-misses.ts";
import { pluralize } from "../../../text.ts";
import type { AuthorizeRequest } from "../messages.ts";
import { backgrounds, generatingEncoder } from "../verify/background.ts";
import type { VerifyStages } from "../verify/encoder.ts";
import { anyMutations } from "../verify/index.ts";
import { otherParty } from "../verify/name-slots.ts";
import type { Scenario } from "../verify/scenario.ts";
import { defect, mutation, type VerifyStep, variation } from "../verify/steps.ts";
import {
  AUTHORIZE_ENCODER,
  asking,
  BY_CONTRACT,
  EXACT,
  type Grant,
  NOT_PERMITTED,
  OTHER_AGENT,
  OTHER_OPERATION,
  VALID,
  grants as withGrants,
} from "./steps.ts";

/** Replaces the matching grant with others, at the same position. */
const replacing = (others: (matching: Grant, scenario: Scenario) => Grant[]): VerifyStep => ({
  sealed(sent: AuthorizeRequest, scenario) {
    const isMatching = ({ agent, operation }: Grant) => agent === sent.agent && operation === sent.operation;
    sent.grants = sent.grants.flatMap((grant) => (isMatching(grant) ? others(grant, scenario) : grant));
  },
});

const operationNamed = (operation: string) =>
  mutation(
    `the operation is ${quoted(operation)}`,
    replacing((matching) => [{ ...matching, operation }]),
    asking(operation),
  );

/** Puts the matching grant among others that match only the agent or only the operation. */
const amongPartialMatches = fc.tuple(magnitude(2, 60), anyIndex).map(([count, at]) =>
  mutation(
    `the grant is at index ${at % (count + 1)}, among ${pluralize(count, "other")} that match only partly`,
    replacing((matching) =>
      Array.from({ length: count }, (_, index) =>
        index % 2
          ? { ...matching, agent: `${OTHER_AGENT}-${index}` }
          : { ...matching, operation: `${OTHER_OPERATION}-${index}` },
      ).toSpliced(at % (count + 1), 0, matching),
    ),
  ),
);

function grantedInstead(edit: (matching: Grant, scenario: Scenario) => Partial<Grant>) {
  const wrong = ({ agent, operation }: Grant, scenario: Scenario) => edit({ agent, operation }, scenario);
  return mutation(
    (scenario, sent: AuthorizeRequest) =>
      `the grant has ${quoted(wrong(sent, scenario))}, but ${quoted(sent.agent)} asks for ${quoted(sent.operation)}`,
    replacing((matching, scenario) => [{ ...matching, ...wrong(matching, scenario) }]),
  );
}

const misspelled = (member: keyof Grant) => () =>
  mutations(
    anyOf(misspelling, equivalent).map((edit) => grantedInstead((matching) => ({ [member]: edit(matching[member]) }))),
  );

/** The operation contains a separator, and the grant moves the operation's first part to the end of the agent. */
const sameWhenJoined = fc
  .tuple(anyOf(fc.constant(""), characterOf(":|/ ,#")), pathSegment, pathSegment)
  .map(([separator, first, second]) => ({
    setup: operationNamed(first + separator + second),
    change: grantedInstead(({ agent }) => ({ agent: agent + separator + first, operation: second })),
  }));

const noGrants = mutation(
  "there are no grants",
  withGrants(() => []),
);

const withoutMatchingGrant = mutation(
  "the matching grant is removed",
  replacing(() => []),
);

function backgroundsWithGrants(context: BuildContext): Arbitrary<Mutation<VerifyStages>[]> {
  const operations = anyOf(pathSegment, unicodeText).map((text) => operationNamed(`logs.${text}`));
  const own = isFixed(context, "grants") ? [] : [...varying(context, "operation", operations), amongPartialMatches];
  return fc.tuple(backgrounds(context), someOf(own)).map((drawn) => drawn.flat());
}

const TWIN = { requirements: [VALID], description: "A valid credential and a grant, in a randomly varied scenario" };

export const grants = propertyOf(generatingEncoder(AUTHORIZE_ENCODER, backgroundsWithGrants), "grants", TWIN, [
  defect("none", ["AACP-NO-DIRECT-GRANT", ...NOT_PERMITTED], "A valid credential, and no grants", {
    draw: () => mutations(fc.constant(noGrants)),
  }),
  defect("halves", NOT_PERMITTED, "Some grants name the agent and others the operation, but none names both", {
    draw: () => mutations(fc.constant(withoutMatchingGrant), amongPartialMatches),
  }),
  defect("agent", EXACT, "The grant's agent differs slightly from the requesting agent", { draw: misspelled("agent") }),
  defect("operation", EXACT, "The grant's operation differs slightly from the requested one", {
    draw: misspelled("operation"),
  }),
  defect("other-party", NOT_PERMITTED, "The grant goes to another name that the verifier knows", {
    draw: () => mutations(otherParty.map((party) => grantedInstead((_, scenario) => ({ agent: party(scenario) })))),
  }),
  defect(
    "same-when-joined",
    NOT_PERMITTED,
    "The grant's two names differ from the request's, but are the same text when joined",
    { draw: () => sameWhenJoined },
  ),
  // Some of the defects that it draws break only the contract.
  defect("bad-credential", BY_CONTRACT, "The operation has a grant, but the evidence has a defect", {
    draw: (context) => anyMutations("defect", context),
  }),
  variation("among-others", VALID, "The matching grant is one of several", {
    draw: () => mutations(amongPartialMatches),
  }),
]);
