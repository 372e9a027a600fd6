import { COLLISIONS } from "../collisions.ts";
import { AROUND_JSON, IN_JSON } from "../malformed-json.ts";
import { alreadyCanonical, type DigestFamily, JCS, refused } from "./case.ts";

const WELL_FORMED = '{"a":1}';

const collidingNames = COLLISIONS.flatMap(({ one, other }) => [one, other]).sort();

export const syntax: DigestFamily = {
  name: "json-syntax",
  groups: [
    {
      twin: alreadyCanonical("valid", JCS, "The text is well-formed JSON", WELL_FORMED),
      cases: [
        ...[...AROUND_JSON, ...IN_JSON].map(({ name, description, of }) =>
          refused(name, "AACP-MANIFEST", `The text ${description}`, of(WELL_FORMED)),
        ),
        alreadyCanonical(
          "colliding-names",
          JCS,
          "Different members have names with the same weak hash",
          `{${collidingNames.map((name, index) => `"${name}":${index}`).join(",")}}`,
        ),
      ],
    },
  ],
};
