// Signature suites that are pinned, and suites that are not.

import { type AqsFamily, defect, variation } from "../encoder.ts";
import type { Suite } from "../linked-request.ts";
import { testKey } from "../scenario.ts";
import { at, type Selector, SIGNED_KINDS, theStatement } from "./selectors.ts";
import {
  damaged,
  edited,
  everyParty,
  impersonated,
  inContextOnly,
  keysOf,
  needs,
  signed,
  smuggled,
  unfounded,
  VALID,
  withContext,
} from "./steps.ts";

const SUITES = "AQS-PIN-SUITES";

/** Every party has a key of each suite, and signs with the key of the pinned suite. */
const pinning = (pinned: Suite, other: Suite) => [
  needs("es256"),
  withContext({ suites: [pinned] }),
  everyParty(({ keys }) => ({
    keys: keys.flatMap(({ key, keyId }) =>
      [pinned, other].map((suite) => ({ key: testKey(key.id, suite), keyId: `${keyId}-${suite}` })),
    ),
  })),
];

const withKeys = (selector: Selector, ...positions: number[]) =>
  signed(selector, (parties) => keysOf(at(parties, 0), ...positions));
const bothPinned = inContextOnly({ suites: ["Ed25519", "ES256"] });
const issuerNeedsBoth = [
  edited(({ context }) => at(context.issuers, 0), { threshold: 2 }),
  withKeys(theStatement, 0, 1),
];

export const suite: AqsFamily = {
  name: "suite",
  groups: [
    {
      twin: variation(
        "ed25519",
        VALID,
        "Every party has a key of each suite; Ed25519 is pinned and used",
        ...pinning("Ed25519", "ES256"),
      ),
      changes: [
        ...SIGNED_KINDS.map(({ name, description, selector }) =>
          defect(
            `${name}-es256-not-pinned`,
            SUITES,
            `${description} is signed with its party's ES256 key, and that suite is not pinned`,
            withKeys(selector, 1),
          ),
        ),
        variation(
          "mixed",
          VALID,
          "Both suites are pinned, and only the statement uses ES256",
          bothPinned,
          withKeys(theStatement, 1),
        ),
        variation(
          "threshold-of-both",
          VALID,
          "Both suites are pinned, and the issuer meets its threshold with one key of each",
          bothPinned,
          ...issuerNeedsBoth,
        ),
        defect(
          "threshold-with-unpinned",
          ["BINDING-THRESHOLD", SUITES],
          "The issuer meets its threshold only with a key of a suite that is not pinned",
          ...issuerNeedsBoth,
        ),
        variation(
          "spare-unpinned",
          VALID,
          "A signature in a suite that is not pinned comes before a good one",
          needs("spare-signatures"),
          withKeys(theStatement, 1, 0),
        ),
        defect("none-pinned", SUITES, "No suite is pinned", inContextOnly({ suites: [] })),
        defect(
          "smuggled",
          ["AQS-NO-TRUST-FROM-BUNDLE", SUITES],
          "The statement uses ES256, which only the bundle pins",
          withKeys(theStatement, 1),
          smuggled(() => ({ suites: ["Ed25519", "ES256"] })),
        ),
      ],
    },
    {
      twin: variation(
        "es256",
        VALID,
        "Every party has a key of each suite; ES256 is pinned and used",
        ...pinning("ES256", "Ed25519"),
      ),
      changes: [
        defect(
          "ed25519-not-pinned",
          SUITES,
          "The statement is signed with the issuer's Ed25519 key, and that suite is not pinned",
          withKeys(theStatement, 1),
        ),
        defect(
          "es256-damaged",
          "AQS-VERIFY-SIGNATURE",
          "The statement's ES256 signature has one wrong bit",
          damaged(theStatement),
          unfounded("VERIFIED"),
        ),
        defect(
          "es256-key-substituted",
          ["AQS-PIN-ISSUERS", "AQS-VERIFY-SIGNATURE"],
          "An untrusted ES256 key signs the statement, under the pinned key's id",
          impersonated(theStatement),
        ),
      ],
    },
  ],
};
