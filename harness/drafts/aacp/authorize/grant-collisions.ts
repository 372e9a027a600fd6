import { COLLISIONS } from "../collisions.ts";
import type { VerifyFamily } from "../verify/encoder.ts";
import { named } from "../verify/lookalikes.ts";
import { SUBJECT } from "../verify/name-slots.ts";
import { defect, variation } from "../verify/steps.ts";
import { asking, EXACT, grants, matchingGrant, onlyGrant, VALID } from "./steps.ts";

export const grantCollisions: VerifyFamily = {
  name: "grant-collision",
  groups: COLLISIONS.map(({ name, description, one, other }) => ({
    twin: variation(
      name,
      VALID,
      "The agent and the operation have a name for which a hash collision is known",
      ...[named(SUBJECT, one), asking(one), matchingGrant],
    ),
    changes: [
      ...["agent", "operation"].map((member) =>
        defect(
          `${name}-${member}`,
          EXACT,
          `The grant's ${member} is another name, which ${description}`,
          onlyGrant(() => ({ [member]: other })),
        ),
      ),
      variation(
        `${name}-among-others`,
        VALID,
        `Grants before and after the matching one have another name, which ${description}`,
        grants((matching) => {
          const others = [
            { ...matching, agent: other },
            { ...matching, operation: other },
          ];
          return [...others, matching, { agent: other, operation: other }];
        }),
      ),
    ],
  })),
};
