// The names in a grant with legal values that a library may convert, and every order of a few grants.
import { type Lookalike, PLAIN_LOOKALIKES } from "../../../engine/lookalikes.ts";
import { ordersOf } from "../orders.ts";
import { URI_FORMS } from "../uri-forms.ts";
import type { VerifyFamily } from "../verify/encoder.ts";
import { named } from "../verify/lookalikes.ts";
import { SUBJECT } from "../verify/name-slots.ts";
import { defect, variation } from "../verify/steps.ts";
import {
  asking,
  EXACT,
  type Grant,
  grants,
  matchingGrant,
  NOT_PERMITTED,
  OTHER_AGENT,
  OTHER_OPERATION,
  onlyGrant,
  VALID,
  validRequest,
} from "./steps.ts";

const URI = "https://names.example/own";
const URIS = URI_FORMS.map(({ name, description, one, other }) => ({
  name: `uri-${name}`,
  description: `is a URI that ${description}`,
  one: one(URI),
  other: other(URI),
}));

/** In the twin, the agent and the operation both have the name. */
function groupOf({ name, description, one, other }: Lookalike) {
  const steps = [named(SUBJECT, one), asking(one), matchingGrant];
  return {
    twin: variation(name, VALID, `The name of the agent and the operation ${description}`, ...steps),
    changes: (["agent", "operation"] as const).map((member) =>
      defect(
        `${name}-${member}`,
        EXACT,
        `The name of the ${member} ${description}, and the grant's equals it only if converted`,
        onlyGrant(() => ({ [member]: other })),
      ),
    ),
  };
}

export const grantLookalikes: VerifyFamily = {
  name: "grant-lookalike",
  groups: [...PLAIN_LOOKALIKES, ...URIS].map(groupOf),
};

const wrongGrants = (matching: Grant) => [
  { ...matching, operation: OTHER_OPERATION },
  { ...matching, agent: OTHER_AGENT },
  { agent: OTHER_AGENT, operation: OTHER_OPERATION },
];
const WRONG = "Grants match only the agent (0), only the operation (1)";

export const grantOrders: VerifyFamily = {
  name: "grant-order",
  groups: [
    {
      twin: validRequest,
      changes: [
        ...ordersOf(4).map(({ name, of }) =>
          variation(
            `matching-${name}`,
            VALID,
            `${WRONG}, neither (2) and both (3), in the order ${name}`,
            grants((matching) => of([...wrongGrants(matching), matching])),
          ),
        ),
        ...ordersOf(3).map(({ name, of }) =>
          defect(
            `none-${name}`,
            NOT_PERMITTED,
            `${WRONG} and neither (2), in the order ${name}`,
            grants((matching) => of(wrongGrants(matching))),
          ),
        ),
      ],
    },
  ],
};
