import fc, { type Arbitrary } from "fast-check";
import {
  anyIndex,
  anyOf,
  characterOf,
  counted,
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
import type { AuthorizeRequest } from "../messages.ts";
import { backgrounds, generating } from "../verify/background.ts";
import type { VerifyStages } from "../verify/encoder.ts";
import { anyMutations } from "../verify/index.ts";
import { otherParty } from "../verify/name-slots.ts";
import type { Scenario } from "../verify/scenario.ts";
import { defect, mutation, REJECTS, type VerifyStep, variation } from "../verify/steps.ts";
import {
  AUTHORIZE_ENCODER,
  asking,
  EXACT,
  type Grant,
  grants as granting,
  NOT_PERMITTED,
  OTHER_AGENT,
  OTHER_OPERATION,
  VALID,
} from "./steps.ts";

/** Puts grants in place of the right one, wherever that stands. */
const replacing = (others: (right: Grant, scenario: Scenario) => Grant[]): VerifyStep => ({
  sealed(sent: AuthorizeRequest, scenario) {
    const isRight = ({ agent, operation }: Grant) => agent === sent.agent && operation === sent.operation;
    sent.grants = sent.grants.flatMap((grant) => (isRight(grant) ? others(grant, scenario) : grant));
  },
});

const operationNamed = (operation: string) =>
  mutation(
    `the operation is ${quoted(operation)}`,
    replacing((right) => [{ ...right, operation }]),
    asking(operation),
  );

/** Puts the right grant among others that each match half of the request. */
const amongHalves = fc.tuple(magnitude(2, 60), anyIndex).map(([count, at]) =>
  mutation(
    `the grant's place is index ${at % (count + 1)}, among ${counted(count, "other")} that each match half`,
    replacing((right) =>
      Array.from({ length: count }, (_, index) =>
        index % 2
          ? { ...right, agent: `${OTHER_AGENT}-${index}` }
          : { ...right, operation: `${OTHER_OPERATION}-${index}` },
      ).toSpliced(at % (count + 1), 0, right),
    ),
  ),
);

function grantedInstead(edit: (right: Grant, scenario: Scenario) => Partial<Grant>) {
  const wrong = ({ agent, operation }: Grant, scenario: Scenario) => edit({ agent, operation }, scenario);
  return mutation(
    (scenario, sent: AuthorizeRequest) =>
      `the grant has ${quoted(wrong(sent, scenario))}, but ${quoted(sent.agent)} asks for ${quoted(sent.operation)}`,
    replacing((right, scenario) => [{ ...right, ...wrong(right, scenario) }]),
  );
}

const misspelt = (member: keyof Grant) => () =>
  mutations(
    anyOf(misspelling, equivalent).map((edit) => grantedInstead((right) => ({ [member]: edit(right[member]) }))),
  );

/** The operation holds a separator, and the grant has its first part on the agent's side. */
const sameWhenJoined = fc
  .tuple(anyOf(fc.constant(""), characterOf(":|/ ,#")), pathSegment, pathSegment)
  .map(([separator, first, second]) => ({
    setup: operationNamed(first + separator + second),
    change: grantedInstead(({ agent }) => ({ agent: agent + separator + first, operation: second })),
  }));

const noGrants = mutation(
  "there are no grants",
  granting(() => []),
);

const withoutRight = mutation(
  "the right grant is taken out",
  replacing(() => []),
);

function backgroundsWithGrants(context: BuildContext): Arbitrary<Mutation<VerifyStages>[]> {
  const operations = anyOf(pathSegment, unicodeText).map((text) => operationNamed(`logs.${text}`));
  const own = isFixed(context, "grants") ? [] : [...varying(context, "operation", operations), amongHalves];
  return fc.tuple(backgrounds(context), someOf(own)).map((drawn) => drawn.flat());
}

const TWIN = { requirements: [VALID], description: "A valid credential and a grant, in a drawn world" };

export const grants = propertyOf(generating(AUTHORIZE_ENCODER, backgroundsWithGrants), "grants", TWIN, [
  defect("none", ["AACP-NO-DIRECT-GRANT", ...NOT_PERMITTED], "A valid credential, and no grants", {
    draw: () => mutations(fc.constant(noGrants)),
  }),
  defect("halves", NOT_PERMITTED, "Some grants name the agent and others the operation, but none both", {
    draw: () => mutations(fc.constant(withoutRight), amongHalves),
  }),
  defect("agent", EXACT, "The grant's agent is nearly the presenter", { draw: misspelt("agent") }),
  defect("operation", EXACT, "The grant's operation is nearly the one asked for", { draw: misspelt("operation") }),
  defect("other-party", NOT_PERMITTED, "The grant goes to another name that the verifier knows", {
    draw: () => mutations(otherParty.map((party) => grantedInstead((_, scenario) => ({ agent: party(scenario) })))),
  }),
  defect(
    "same-when-joined",
    NOT_PERMITTED,
    "The grant's two names differ from the request's, but are the same text once joined",
    { draw: () => sameWhenJoined },
  ),
  defect("bad-credential", REJECTS, "The operation has a grant, but the evidence has a defect", {
    draw: (context) => anyMutations("defect", context),
  }),
  variation("among-others", VALID, "The right grant stands among others", { draw: () => mutations(amongHalves) }),
]);
