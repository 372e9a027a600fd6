// Parties that have several keys, and artifacts that have several signatures.

import { type AqsFamily, defect, variation } from "../encoder.ts";
import { testKey } from "../scenario.ts";
import { at, SIGNED_KINDS, theStatement } from "./selectors.ts";
import {
  damaged,
  edited,
  everyParty,
  keysOf,
  madeBy,
  needs,
  secondParties,
  signed,
  UNTRUSTED_PARTY,
  unfounded,
  VALID,
  validBundle,
} from "./steps.ts";

const THRESHOLD = "BINDING-THRESHOLD";
const SPARE_SIGNATURES = needs("spare-signatures");

const twoOfThree = everyParty(({ keys }) => ({
  threshold: 2,
  keys: keys.flatMap(({ keyId }) =>
    [1, 2, 3].map((nth) => ({ key: testKey(`${keyId}-${nth}`), keyId: `${keyId}-${nth}` })),
  ),
}));

const issuerKeys = (...positions: number[]) => signed(theStatement, (issuers) => keysOf(at(issuers, 0), ...positions));
const withUntrustedSignature = (...positions: number[]) =>
  signed(theStatement, (issuers) => [...keysOf(UNTRUSTED_PARTY, 0), ...keysOf(at(issuers, 0), ...positions)]);

export const threshold: AqsFamily = {
  name: "threshold",
  groups: [
    {
      twin: variation("two-of-three", VALID, "Every party has three keys, and two must sign", twoOfThree),
      changes: [
        variation("last-two", VALID, "The issuer's third and second keys sign, in that order", issuerKeys(2, 1)),
        variation("all-three", VALID, "All three of the issuer's keys sign", issuerKeys(0, 1, 2)),
        variation(
          "spare-damaged",
          VALID,
          "Of three signatures on the statement, the middle one is bad",
          SPARE_SIGNATURES,
          issuerKeys(0, 1, 2),
          damaged(theStatement, 1),
        ),
        variation(
          "spare-repeated",
          VALID,
          "One key signs the statement twice, and then another once",
          SPARE_SIGNATURES,
          issuerKeys(0, 0, 1),
        ),
        ...SIGNED_KINDS.flatMap(({ name, description, selector }) => [
          defect(
            `${name}-one-short`,
            THRESHOLD,
            `${description} has one signature where two are needed`,
            signed(selector, (parties) => keysOf(at(parties, 0), 0)),
            unfounded("ACCEPTED"),
          ),
          defect(
            `${name}-counted-twice`,
            THRESHOLD,
            `${description} has the same signature twice, where two are needed`,
            signed(selector, (parties) => keysOf(at(parties, 0), 0, 0)),
          ),
        ]),
        defect(
          "first-damaged",
          THRESHOLD,
          "The first of the statement's two signatures is bad",
          damaged(theStatement, 0),
        ),
        defect(
          "second-damaged",
          THRESHOLD,
          "The second of the statement's two signatures is bad",
          damaged(theStatement, 1),
        ),
        defect(
          "with-stranger",
          THRESHOLD,
          "One of the statement's two signatures is by an untrusted party",
          withUntrustedSignature(0),
        ),
        defect(
          "with-other-role",
          THRESHOLD,
          "One of the statement's two signatures is the evaluator's",
          signed(theStatement, (issuers, { context }) => [
            ...keysOf(at(issuers, 0), 0),
            ...keysOf(at(context.evaluators, 0), 1),
          ]),
        ),
        defect(
          "with-other-party",
          THRESHOLD,
          "One of the statement's two signatures is another pinned issuer's",
          secondParties,
          signed(theStatement, (issuers) => issuers.flatMap((issuer) => keysOf(issuer, 0))),
        ),
        defect(
          "one-key-two-names",
          THRESHOLD,
          "One key of the issuer is pinned under two ids, and signs under both",
          needs("key-aliases"),
          edited(
            ({ context }) => at(context.issuers, 0),
            ({ keys }) => ({ keys: keys.with(1, { ...at(keys, 1), key: at(keys, 0).key }) }),
          ),
          issuerKeys(0, 1),
        ),
        defect(
          "three-needed",
          THRESHOLD,
          "The issuer's threshold is three, and two keys sign",
          edited(({ context }) => at(context.issuers, 0), { threshold: 3 }),
        ),
        defect(
          "more-needed-than-pinned",
          THRESHOLD,
          "The issuer's threshold is four, and all of its three keys sign",
          edited(({ context }) => at(context.issuers, 0), { threshold: 4 }),
          issuerKeys(0, 1, 2),
        ),
        variation(
          "other-party-needs-one",
          VALID,
          "A second issuer, whose threshold is one, signs once",
          secondParties,
          madeBy(theStatement, (issuers) => at(issuers, 1)),
        ),
      ],
    },
    {
      twin: { ...validBundle, name: "one-of-one" },
      changes: [
        variation(
          "stranger-first",
          VALID,
          "An untrusted party's signature comes before the issuer's",
          SPARE_SIGNATURES,
          withUntrustedSignature(0),
        ),
        variation(
          "damaged-first",
          VALID,
          "A bad signature by the issuer's key comes before a good one",
          SPARE_SIGNATURES,
          issuerKeys(0, 0),
          damaged(theStatement, 0),
        ),
        defect(
          "good-stranger-bad-issuer",
          "AQS-VERIFY-SIGNATURE",
          "The statement has a good signature by an untrusted party, and a bad one by the issuer",
          withUntrustedSignature(0),
          damaged(theStatement, 1),
        ),
        defect(
          "other-party-needs-two",
          THRESHOLD,
          "A second issuer, whose threshold is two, signs once",
          secondParties,
          edited(
            ({ context }) => at(context.issuers, 1),
            ({ keys }) => ({ threshold: 2, keys: [...keys, { key: testKey("reserve"), keyId: "reserve" }] }),
          ),
          madeBy(theStatement, (issuers) => at(issuers, 1)),
        ),
      ],
    },
  ],
};
