import { type AqsFamily, defect, variation } from "../encoder.ts";
import type { Suite } from "../linked-request.ts";
import { testKey } from "../scenario.ts";
import {
  agreed,
  damaged,
  edited,
  everyParty,
  impersonated,
  keysOf,
  needs,
  signed,
  smuggled,
  trusted,
  unfounded,
  VALID,
} from "./steps.ts";
import { at, SIGNED_KINDS, type Target, theStatement } from "./targets.ts";

const SUITES = "AQS-PIN-SUITES";

/** Every party has a key of each suite, and signs with the one of the suite that is pinned. */
const pinning = (pinned: Suite, other: Suite) => [
  needs("es256"),
  agreed({ suites: [pinned] }),
  everyParty(({ keys }) => ({
    keys: keys.flatMap(({ key, keyId }) =>
      [pinned, other].map((suite) => ({ key: testKey(key.id, suite), keyId: `${keyId}-${suite}` })),
    ),
  })),
];

const withKeys = (target: Target, ...places: number[]) =>
  signed(target, (parties) => keysOf(at(parties, 0), ...places));
const bothPinned = trusted({ suites: ["Ed25519", "ES256"] });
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
        "Every party has a key of each suite; Ed25519 is pinned, and used",
        ...pinning("Ed25519", "ES256"),
      ),
      changes: [
        ...SIGNED_KINDS.map(({ name, inWords, target }) =>
          defect(
            `${name}-es256-not-pinned`,
            SUITES,
            `${inWords} is signed with its party's ES256 key, and that suite is not pinned`,
            withKeys(target, 1),
          ),
        ),
        variation(
          "mixed",
          VALID,
          "Both suites are pinned, and the statement alone uses ES256",
          bothPinned,
          withKeys(theStatement, 1),
        ),
        variation(
          "threshold-of-both",
          VALID,
          "Both suites are pinned, and a key of each makes up the issuer's threshold",
          bothPinned,
          ...issuerNeedsBoth,
        ),
        defect(
          "threshold-with-unpinned",
          [SUITES, "BINDING-THRESHOLD"],
          "A key of the suite that is not pinned makes up the issuer's threshold",
          ...issuerNeedsBoth,
        ),
        variation(
          "spare-unpinned",
          VALID,
          "A signature of the suite that is not pinned stands before a good one",
          needs("spare-signatures"),
          withKeys(theStatement, 1, 0),
        ),
        defect("none-pinned", SUITES, "No suite is pinned", trusted({ suites: [] })),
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
        "Every party has a key of each suite; ES256 is pinned, and used",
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
          "A stranger's ES256 key signs the statement, under the pinned key's name",
          impersonated(theStatement),
        ),
      ],
    },
  ],
};
