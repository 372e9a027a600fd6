import { COLLISIONS } from "../collisions.ts";
import { AROUND_JSON, IN_JSON } from "../malformed-json.ts";
import { alreadyCanonical, type DigestFamily, JCS, NOT_JSON, refused } from "./case.ts";

const WELL_FORMED = '{"a":1}';

// Without their slashes, which some serializers escape. Only FNV-1a needs that part to collide.
const collidingNames = COLLISIONS.flatMap(({ one, other }) => [one, other])
  .map((uri) => uri.replace(/.*\//, ""))
  .sort();

export const syntax: DigestFamily = {
  name: "json-syntax",
  groups: [
    {
      twin: alreadyCanonical("valid", JCS, "The text is well-formed JSON", WELL_FORMED),
      cases: [
        ...[...AROUND_JSON, ...IN_JSON].map(({ name, description, of }) =>
          refused(name, NOT_JSON, `The text ${description}`, of(WELL_FORMED)),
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
