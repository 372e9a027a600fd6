import type { Group } from "../../../engine/change.ts";
import { NEAR_MISSES } from "../../../engine/near-misses.ts";
import type { VerifyFamily, VerifyStages } from "./encoder.ts";
import type { Scenario } from "./scenario.ts";
import {
  credential,
  defect,
  either,
  needsDistinctName,
  onScenario,
  type VerifyChange,
  type VerifyStep,
  validCredential,
  variation,
} from "./steps.ts";

const VALID = "SUITE-ACCEPT-VALID";
const NON_ASCII = "caf\u00e9-\u{1f50d}";
const NOT_A_URI = "The draft asks for a URI here, and a URI is ASCII, so a verifier may refuse the name as malformed.";

/** A name that the agent presents and the policy expects. */
interface Name {
  family: string;
  displayName: string;
  requirement: string;
  /** The requirements that normalizing it breaks. RFC 7519 has one for its own claims, and the draft has none. */
  normalizing: string[];
  outsideCredential?: true;
  /** The draft requires a URI. The other names may be any string. */
  alwaysUri?: true;
  expected(scenario: Scenario): string;
  expect(scenario: Scenario, name: string): void;
  offer(scenario: Scenario, name: string): void;
}

const ESCAPE_NON_ASCII = credential.rewriteJson("claims", (json) =>
  json.replace(/[^\0-\x7f]/g, (unit) => `\\u${unit.charCodeAt(0).toString(16).padStart(4, "0")}`),
);

/** A family with the cases that every name gets, and the name's own changes and groups. */
export function familyOf(name: Name, ownChanges: VerifyChange[], ...groups: Group<VerifyStages>[]): VerifyFamily {
  const offered = (edit: (expected: string) => string): VerifyStep =>
    onScenario((scenario) => name.offer(scenario, edit(name.expected(scenario))));
  const offeredWrong = (edit: (expected: string) => string): VerifyStep => ({
    ...offered(edit),
    ...needsDistinctName(name.expected, edit),
  });
  const renamed = (edit: (expected: string) => string): VerifyStep[] => [
    onScenario((scenario) => name.expect(scenario, edit(name.expected(scenario)))),
    offered((expected) => expected),
  ];
  const nearMisses = NEAR_MISSES.map((nearMiss) =>
    defect(
      nearMiss.name,
      nearMiss.normalizes ? name.normalizing : name.requirement,
      `${name.displayName} ${nearMiss.description}`,
      nearMiss.normalizes ? offered(nearMiss.of) : offeredWrong(nearMiss.of),
    ),
  );
  const ancestor = defect(
    "ancestor",
    name.requirement,
    `${name.displayName} ends just before its last slash`,
    offeredWrong((uri) => uri.slice(0, uri.lastIndexOf("/"))),
  );
  const variations = [
    variation(
      "special-characters",
      VALID,
      `${name.displayName} contains characters that are special in a pattern`,
      ...renamed((uri) => `${uri}/a+b(c)*$?q=1&r`),
    ),
    variation(
      "mixed-case",
      VALID,
      `${name.displayName} has capital letters and a trailing slash, exactly as in the policy`,
      ...renamed((uri) => `${uri}/Team%2fA/`),
    ),
    variation("urn", VALID, `${name.displayName} is a URN`, ...renamed(() => `urn:example:${name.family}:7`)),
  ];
  const accented = `${name.displayName} has an accent and an emoji`;
  const misspelled = (...first: VerifyStep[]) => [
    defect(
      "decomposed",
      name.normalizing,
      `${name.displayName} has its accent as a separate character`,
      ...first,
      offered((text) => text.normalize("NFD")),
    ),
    defect(
      "other-accent",
      name.requirement,
      `${name.displayName} has another accent`,
      ...first,
      offered((text) => text.replace("\u00e9", "\u00e8")),
    ),
    defect(
      "other-emoji",
      name.requirement,
      `${name.displayName} has another emoji`,
      ...first,
      offered((text) => text.replace("\u{1f50d}", "\u{1f50e}")),
    ),
  ];
  const escaped = variation(
    "non-ascii-escaped",
    "JWS-AS-RECEIVED",
    `${name.displayName} has its accent and emoji written as \`\\u\` escapes`,
    ESCAPE_NON_ASCII,
  );
  // With a colon, it would have to be a URI (RFC 7519, section 2).
  const asPlainString: Group<VerifyStages> = {
    twin: variation(
      "non-ascii",
      VALID,
      `${accented}, in a plain string`,
      ...renamed(() => `${name.family} ${NON_ASCII}`),
    ),
    changes: [...misspelled(), ...(name.outsideCredential ? [] : [escaped])],
  };
  // A name that may be refused cannot be a twin, so these cases use the valid credential as their twin.
  const inPath = renamed((uri) => `${uri}/${NON_ASCII}`);
  const asUri = [either("non-ascii", VALID, accented, NOT_A_URI, ...inPath), ...misspelled(...inPath)];
  return {
    name: name.family,
    groups: [
      {
        twin: validCredential,
        changes: [...ownChanges, ...variations, ...nearMisses, ancestor, ...(name.alwaysUri ? asUri : [])],
      },
      ...(name.alwaysUri ? [] : [asPlainString]),
      {
        twin: variation(
          "long",
          VALID,
          `${name.displayName} is over 600 characters long`,
          ...renamed((uri) => `${uri}/${"segment/".repeat(75)}a`),
        ),
        changes: [
          defect(
            "long-last-character",
            name.requirement,
            `${name.displayName} is long, and differs only at its end`,
            offered((uri) => `${uri.slice(0, -1)}b`),
          ),
        ],
      },
      ...groups,
    ],
  };
}
