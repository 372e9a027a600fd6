// Bundles that contain their own trust settings, which a verifier must ignore.

import { type AqsFamily, defect, variation } from "../encoder.ts";
import { DAY } from "../scenario.ts";
import { at, theEvidence, theMeasurement, theStatement } from "./selectors.ts";
import { SIGNER_REPLACEMENTS } from "./signer.ts";
import {
  coveredChangeOf,
  dated,
  drifted,
  edited,
  impersonated,
  inContextOnly,
  lastSeen,
  measurementTooOld,
  needs,
  smuggled,
  statusTooOld,
  UNTRUSTED_PARTY,
  unfounded,
  VALID,
  validBundle,
  withPresentedStatus,
  withStatusChain,
} from "./steps.ts";
import { weakerPolicy, widened } from "./terms.ts";

const BUNDLE = "AQS-NO-TRUST-FROM-BUNDLE";
const METHOD = "https://outsider.example/self-report";

export const smuggling: AqsFamily = {
  name: "smuggled",
  groups: [
    {
      twin: validBundle,
      changes: [
        variation(
          "ignored",
          VALID,
          "The bundle contains a context under which it would be refused",
          needs("unknown-members"),
          smuggled(() => ({ issuers: [UNTRUSTED_PARTY], maxStatusAge: 0 })),
        ),
        ...SIGNER_REPLACEMENTS.map(({ name, role, pinRequirement, description, by }) =>
          defect(
            name,
            [BUNDLE, pinRequirement],
            `${description} made by an untrusted party, which the bundle pins`,
            by(() => UNTRUSTED_PARTY),
            smuggled(() => ({ [role]: [UNTRUSTED_PARTY] })),
            unfounded("ACCEPTED"),
          ),
        ),
        defect(
          "issuer-key",
          [BUNDLE, "AQS-PIN-ISSUERS"],
          "The bundle gives the pinned issuer another key, which signs the statement",
          impersonated(theStatement),
          smuggled((linked) => ({
            issuers: [{ ...at(linked.context.issuers, 0), keys: theStatement(linked).signatures }],
          })),
        ),
        defect(
          "issuer-none-pinned",
          [BUNDLE, "AQS-PIN-ISSUERS"],
          "The bundle pins the issuer, and the relying party pins none",
          needs("named-parties"),
          smuggled(() => ({})),
          inContextOnly({ issuers: [] }),
          unfounded("ACCEPTED"),
        ),
        defect(
          "policy",
          [BUNDLE, "AQS-PIN-POLICY"],
          "The evidence was made under a weaker policy, which the bundle contains",
          edited(theEvidence, weakerPolicy),
          smuggled((linked) => ({ policy: theStatement(linked).policy })),
        ),
        defect(
          "assignment",
          [BUNDLE, "AQS-VERIFY-ASSIGNMENT"],
          "The evidence is for a wider assignment, which the bundle contains",
          edited(theEvidence, widened),
          smuggled((linked) => ({ assignment: theStatement(linked).assignment })),
        ),
        defect(
          "method",
          [BUNDLE, "AQS-PIN-MEASUREMENT"],
          "The measurement uses a method that only the bundle accepts",
          edited(theMeasurement, { method: METHOD }),
          smuggled(() => ({ measurementMethods: [METHOD] })),
        ),
        defect(
          "status-age",
          [BUNDLE, "AQS-PIN-FRESHNESS"],
          "The status is a day too old, and the bundle allows a month",
          statusTooOld(DAY),
          smuggled(() => ({ maxStatusAge: 30 * DAY })),
        ),
        defect(
          "measurement-age",
          [BUNDLE, "AQS-PIN-FRESHNESS"],
          "The measurement is a day too old, and the bundle allows a month",
          measurementTooOld(DAY),
          smuggled(() => ({ maxMeasurementAge: 30 * DAY })),
        ),
        defect(
          "time",
          ["BINDING-TIME-ORDER", BUNDLE, "AQS-VERIFY-TIME"],
          "The statement is dated tomorrow, and the bundle gives that as the current time",
          dated(theStatement, "createdAt", DAY),
          smuggled(({ context }) => ({ now: context.now + DAY, maxStatusAge: 30 * DAY, maxMeasurementAge: 30 * DAY })),
        ),
        defect(
          "covered-change",
          [BUNDLE, "AQS-CHANGE-REQUALIFIES"],
          "The prompt has changed, and only the bundle's policy covers that",
          needs("covered-changes"),
          drifted("prompt"),
          smuggled(({ context }, scenario) => ({
            policy: { ...context.policy, coveredChanges: [coveredChangeOf("prompt", scenario)] },
          })),
          unfounded("EXACT_MATCH"),
        ),
      ],
    },
    {
      twin: variation(
        "seen",
        VALID,
        "The relying party has seen the last of two fresh status entries",
        withStatusChain("QUALIFIED", "QUALIFIED"),
        lastSeen(1),
      ),
      changes: [
        defect(
          "last-seen",
          [BUNDLE, "AQS-STATUS-ROLLBACK"],
          "The chain is rolled back, and the bundle says that nothing later was seen",
          withPresentedStatus((chain) => chain.slice(0, 1)),
          smuggled(({ bundle }) => ({ lastSeen: at(bundle.status, 0) })),
        ),
      ],
    },
  ],
};
