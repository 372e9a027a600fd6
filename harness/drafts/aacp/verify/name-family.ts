import type { Group } from "../../../engine/change.ts";
import { NEAR_MISSES } from "../../../engine/near-misses.ts";
import type { VerifyFamily, VerifyStages } from "./encoder.ts";
import type { Scenario } from "./scenario.ts";
import {
  credential,
  defect,
  either,
  needsPlainlyWrong,
  onScenario,
  plain,
  type VerifyChange,
  type VerifyStep,
  variation,
} from "./steps.ts";

const VALID = "SUITE-ACCEPT-VALID";
const NON_ASCII = "caf\u00e9-\u{1f50d}";
const NO_URI = "The draft asks for a URI here, and a URI is ASCII, so a verifier may refuse the name as malformed.";

/** A name that the presenter offers and the policy expects. */
interface Name {
  family: string;
  inWords: string;
  requirement: string;
  /** What a verifier breaks by normalizing. RFC 7519 forbids that for its own claims; the draft is silent on the rest. */
  normalizing: string[];
  outsideCredential?: true;
  /** The draft makes it a URI, where the others may be any string. */
  alwaysUri?: true;
  expected(scenario: Scenario): string;
  expect(scenario: Scenario, name: string): void;
  offer(scenario: Scenario, name: string): void;
}

const ESCAPE_NON_ASCII = credential.spelled("claims", (json) =>
  json.replace(/[^\0-\x7f]/g, (unit) => `\\u${unit.charCodeAt(0).toString(16).padStart(4, "0")}`),
);

/** The cases that every name gets, followed by its own. */
export function familyOf(name: Name, further: VerifyChange[], ...groups: Group<VerifyStages>[]): VerifyFamily {
  const offered = (edit: (expected: string) => string): VerifyStep =>
    onScenario((scenario) => name.offer(scenario, edit(name.expected(scenario))));
  const offeredWrong = (edit: (expected: string) => string): VerifyStep => ({
    ...offered(edit),
    ...needsPlainlyWrong(name.expected, edit),
  });
  const renamed = (edit: (expected: string) => string): VerifyStep[] => [
    onScenario((scenario) => name.expect(scenario, edit(name.expected(scenario)))),
    offered((expected) => expected),
  ];
  const nearMisses = NEAR_MISSES.map((miss) =>
    defect(
      miss.name,
      miss.normalizes ? name.normalizing : name.requirement,
      `${name.inWords} ${miss.description}`,
      miss.normalizes ? offered(miss.of) : offeredWrong(miss.of),
    ),
  );
  const ancestor = defect(
    "ancestor",
    name.requirement,
    `${name.inWords} stops just before its last slash`,
    offeredWrong((uri) => uri.slice(0, uri.lastIndexOf("/"))),
  );
  const legal = [
    variation(
      "special-characters",
      VALID,
      `${name.inWords} holds characters that are special in a pattern`,
      ...renamed((uri) => `${uri}/a+b(c)*$?q=1&r`),
    ),
    variation(
      "mixed-case",
      VALID,
      `${name.inWords} has capitals and a final slash, as the policy has it`,
      ...renamed((uri) => `${uri}/Team%2fA/`),
    ),
    variation("urn", VALID, `${name.inWords} is a URN`, ...renamed(() => `urn:example:${name.family}:7`)),
  ];
  const accented = `${name.inWords} has an accent and an emoji`;
  const misspelled = (...first: VerifyStep[]) => [
    defect(
      "decomposed",
      name.normalizing,
      `${name.inWords} has its accent as a separate character`,
      ...first,
      offered((text) => text.normalize("NFD")),
    ),
    defect(
      "other-accent",
      name.requirement,
      `${name.inWords} has another accent`,
      ...first,
      offered((text) => text.replace("\u00e9", "\u00e8")),
    ),
    defect(
      "other-emoji",
      name.requirement,
      `${name.inWords} has another emoji`,
      ...first,
      offered((text) => text.replace("\u{1f50d}", "\u{1f50e}")),
    ),
  ];
  const escaped = variation(
    "non-ascii-escaped",
    "JWS-AS-RECEIVED",
    `${name.inWords} has its accent and emoji written as \`\\u\` escapes`,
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
  // A name that may be refused cannot be a twin, so these stand beside the plain credential.
  const inPath = renamed((uri) => `${uri}/${NON_ASCII}`);
  const asUri = [either("non-ascii", VALID, accented, NO_URI, ...inPath), ...misspelled(...inPath)];
  return {
    name: name.family,
    groups: [
      { twin: plain, changes: [...further, ...legal, ...nearMisses, ancestor, ...(name.alwaysUri ? asUri : [])] },
      ...(name.alwaysUri ? [] : [asPlainString]),
      {
        twin: variation(
          "long",
          VALID,
          `${name.inWords} is over 600 characters long`,
          ...renamed((uri) => `${uri}/${"segment/".repeat(75)}a`),
        ),
        changes: [
          defect(
            "long-last-character",
            name.requirement,
            `${name.inWords} is long, and differs only at its end`,
            offered((uri) => `${uri.slice(0, -1)}b`),
          ),
        ],
      },
      ...groups,
    ],
  };
}
