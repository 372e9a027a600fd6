import { type AqsFamily, defect, variation } from "../encoder.ts";
import { DAY } from "../scenario.ts";
import { TAKEOVERS } from "./signer.ts";
import {
  changeOf,
  dated,
  drifted,
  edited,
  history,
  impersonated,
  lastSeen,
  measurementOverdue,
  needs,
  OUTSIDER,
  plain,
  shownStatus,
  smuggled,
  statusOverdue,
  trusted,
  unfounded,
  VALID,
} from "./steps.ts";
import { at, theEvidence, theMeasurement, theStatement } from "./targets.ts";
import { laxPolicy, widened } from "./terms.ts";

const BUNDLE = "AQS-NO-TRUST-FROM-BUNDLE";
const METHOD = "https://outsider.example/self-report";

export const smuggling: AqsFamily = {
  name: "smuggled",
  groups: [
    {
      twin: plain,
      changes: [
        variation(
          "ignored",
          VALID,
          "The bundle brings a context that would refuse it",
          needs("unknown-members"),
          smuggled(() => ({ issuers: [OUTSIDER], maxStatusAge: 0 })),
        ),
        ...TAKEOVERS.map(({ name, role, pin, inWords, by }) =>
          defect(
            name,
            [BUNDLE, pin],
            `${inWords} made by a stranger, whom the bundle pins`,
            by(() => OUTSIDER),
            smuggled(() => ({ [role]: [OUTSIDER] })),
            unfounded("ACCEPTED"),
          ),
        ),
        defect(
          "issuer-key",
          [BUNDLE, "AQS-PIN-ISSUERS"],
          "The bundle gives the pinned issuer another key, which signs the statement",
          impersonated(theStatement),
          smuggled((world) => ({
            issuers: [{ ...at(world.context.issuers, 0), keys: theStatement(world).signatures }],
          })),
        ),
        defect(
          "issuer-none-pinned",
          [BUNDLE, "AQS-PIN-ISSUERS"],
          "The bundle pins the issuer, and the relying party pins none",
          needs("named-parties"),
          smuggled(() => ({})),
          trusted({ issuers: [] }),
          unfounded("ACCEPTED"),
        ),
        defect(
          "policy",
          [BUNDLE, "AQS-PIN-POLICY"],
          "The evidence was made under a laxer policy, which the bundle brings",
          edited(theEvidence, laxPolicy),
          smuggled((world) => ({ policy: theStatement(world).policy })),
        ),
        defect(
          "assignment",
          [BUNDLE, "AQS-VERIFY-ASSIGNMENT"],
          "The evidence is for a wider assignment, which the bundle brings",
          edited(theEvidence, widened),
          smuggled((world) => ({ assignment: theStatement(world).assignment })),
        ),
        defect(
          "method",
          [BUNDLE, "AQS-PIN-MEASUREMENT"],
          "The measurement is by a method that only the bundle accepts",
          edited(theMeasurement, { method: METHOD }),
          smuggled(() => ({ measurementMethods: [METHOD] })),
        ),
        defect(
          "status-age",
          [BUNDLE, "AQS-PIN-FRESHNESS"],
          "The status is a day too old, and the bundle allows a month",
          statusOverdue(DAY),
          smuggled(() => ({ maxStatusAge: 30 * DAY })),
        ),
        defect(
          "measurement-age",
          [BUNDLE, "AQS-PIN-FRESHNESS"],
          "The measurement is a day too old, and the bundle allows a month",
          measurementOverdue(DAY),
          smuggled(() => ({ maxMeasurementAge: 30 * DAY })),
        ),
        defect(
          "time",
          [BUNDLE, "AQS-VERIFY-TIME"],
          "The statement will be made tomorrow, and the bundle says that it is tomorrow",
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
            policy: { ...context.policy, coveredChanges: [changeOf("prompt", scenario)] },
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
        history("QUALIFIED", "QUALIFIED"),
        lastSeen(1),
      ),
      changes: [
        defect(
          "last-seen",
          [BUNDLE, "AQS-STATUS-ROLLBACK"],
          "The chain is rolled back, and the bundle says that nothing later was seen",
          shownStatus((chain) => chain.slice(0, 1)),
          smuggled(({ bundle }) => ({ lastSeen: at(bundle.status, 0) })),
        ),
      ],
    },
  ],
};
