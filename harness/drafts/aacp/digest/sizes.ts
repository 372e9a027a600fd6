// Large manifests. Each text is written in its canonical form here, without a canonicalizer.
import { DEEP_JSON, MAY_LIMIT_DEPTH, numbered } from "../../../engine/large-values.ts";
import { REAL_SIZES } from "../verify/sizes.ts";
import {
  alreadyCanonical,
  canonicalizes,
  type DigestFamily,
  JCS,
  mayRefuse,
  NOT_JSON,
  raw,
  refused,
  validManifest,
} from "./case.ts";

// The names have equal lengths, so their order is that of their numbers.
const members = numbered(5000, (index) => `"tool-${10_000 + index}":${index}`);
const items = numbered(5000, (index) => `"tool-${index}"`).join();
const prompt = "Triage the ticket. ".repeat(15_000);

const CASES = [
  canonicalizes(
    "many-members",
    "JCS-MEMBER-ORDER",
    "An object has 5,000 members, in reverse order",
    `{${members.toReversed()}}`,
    `{${members}}`,
  ),
  alreadyCanonical("many-items", JCS, "An array has 5,000 items", `{"tools":[${items}]}`),
  canonicalizes(
    "long-string",
    "JCS-STRINGS",
    "A string of 285,000 characters ends in a needless escape",
    raw`{"prompt":"${prompt}\u0041"}`,
    `{"prompt":"${prompt}A"}`,
  ),
  refused(
    "long-string-lone-surrogate",
    "JCS-INVALID-INPUT",
    "A string of 285,000 characters ends in a lone surrogate",
    raw`{"prompt":"${prompt}\ud83d"}`,
  ),
  ...DEEP_JSON.flatMap(({ name, description, json }) => [
    mayRefuse(MAY_LIMIT_DEPTH, alreadyCanonical(`deep-${name}`, JCS, `A manifest has ${description}`, `{"x":${json}}`)),
    refused(
      `deep-${name}-unclosed`,
      NOT_JSON,
      `A manifest has ${description}, and the text ends before the last is closed`,
      `{"x":${json.slice(0, -1)}`,
    ),
  ]),
];

export const digestSizes: DigestFamily = {
  name: "size",
  groups: [{ twin: validManifest, cases: CASES.map((digestCase) => ({ ...digestCase, large: REAL_SIZES })) }],
};
