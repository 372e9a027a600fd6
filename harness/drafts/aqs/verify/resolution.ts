// Resolutions, in which a pinned resolver states the digest that an alias refers to.

import { type AqsFamily, defect, variation } from "../encoder.ts";
import { DAY, HOUR, testKey } from "../scenario.ts";
import { REMOTE_MODEL } from "./alias.ts";
import { AQS_NEAR_MISSES, at, campaignAt, nearMissCites, resolutionAt } from "./selectors.ts";
import {
  afterTwin,
  aliased,
  campaigns,
  coveredChangeOf,
  damaged,
  dated,
  drifted,
  edgeAt,
  edited,
  impersonated,
  indeterminate,
  keysOf,
  madeBy,
  onScenario,
  resolved,
  secondParties,
  signed,
  smuggled,
  UNTRUSTED_PARTY,
  unfounded,
  VALID,
  withCoveredChanges,
  withUnknownMember,
} from "./steps.ts";

const ALIAS = "AQS-MUTABLE-ALIAS";
/** The binding defines when a resolution is valid. */
const BINDING_RULE = ["BINDING-RESOLUTION", ALIAS];
const REMOTE_TOOLS = "https://tools.example.org/tickets/current";

const theResolution = resolutionAt(0);
const unresolved = edited(({ bundle }) => bundle, { resolutions: [] });

/** The resolution begins this many seconds after the first campaign started. */
const lateBy = (seconds: number) => ({
  ...edited(theResolution, (_, scenario) => ({ from: at(scenario.campaigns, 0).startedAt + seconds })),
  ...edgeAt(seconds),
});

const resolverOfTwoKeys = onScenario(({ context }) => {
  const resolver = at(context.resolvers, 0);
  resolver.keys.push({ key: testKey("resolver-2"), keyId: "resolver-2" });
  resolver.threshold = 2;
});

const otherDigest = resolved(REMOTE_MODEL, (_, { digest }) => ({ digest: digest("changed") }));
const expired = edited(resolutionAt(-1), (_, { context }) => ({
  from: context.now - 60 * DAY,
  until: context.now - 30 * DAY,
}));
const reversed = edited(
  ({ bundle }) => bundle,
  ({ resolutions }) => ({ resolutions: resolutions.toReversed() }),
);

export const resolution: AqsFamily = {
  name: "resolution",
  groups: [
    {
      twin: variation(
        "valid",
        VALID,
        "The model is an alias, which a pinned resolver resolves",
        aliased("model", REMOTE_MODEL),
        resolved(REMOTE_MODEL),
      ),
      changes: [
        defect(
          "remembered",
          ALIAS,
          "The resolution was in the previous bundle, and is not in this one",
          afterTwin(),
          unresolved,
          indeterminate,
        ),
        ...AQS_NEAR_MISSES.filter(({ name }) => name !== "empty").map(({ name, description, of }) =>
          defect(
            `alias-${name}`,
            nearMissCites(name, ALIAS),
            `The resolution's alias ${description}`,
            edited(theResolution, { alias: of(REMOTE_MODEL) }),
            indeterminate,
          ),
        ),
        defect(
          "damaged",
          [ALIAS, "AQS-VERIFY-SIGNATURE"],
          "The resolution has a bad signature",
          damaged(theResolution),
          unfounded("VERIFIED"),
        ),
        defect(
          "key-substituted",
          ALIAS,
          "The resolution is signed by an untrusted key, under the pinned key's id",
          impersonated(theResolution),
        ),
        defect(
          "stranger",
          ALIAS,
          "The resolution is made by a party that is not pinned",
          madeBy(theResolution, () => UNTRUSTED_PARTY),
          unfounded("ACCEPTED"),
        ),
        defect(
          "other-role",
          ALIAS,
          "The resolution is made by the pinned measurer",
          madeBy(theResolution, (_, { context }) => at(context.measurers, 0)),
          unfounded("ACCEPTED"),
        ),
        defect(
          "smuggled-resolver",
          ["AQS-NO-TRUST-FROM-BUNDLE", ALIAS],
          "The resolution is made by an untrusted party, which the bundle pins",
          madeBy(theResolution, () => UNTRUSTED_PARTY),
          smuggled(() => ({ resolvers: [UNTRUSTED_PARTY] })),
          unfounded("ACCEPTED"),
        ),
        defect(
          "unknown-type",
          "AQS-FAIL-CLOSED",
          "The resolution is of an unknown type",
          edited(theResolution, { mislabelled: "unknown" }),
          indeterminate,
        ),
        defect(
          "critical",
          "BINDING-FORM",
          "The resolution has an unknown member that is critical",
          withUnknownMember(theResolution, "onlyInRegion", true),
        ),
        defect(
          "one-short",
          ["BINDING-THRESHOLD", ALIAS],
          "The resolution has one signature where two are needed",
          resolverOfTwoKeys,
          signed(theResolution, (parties) => keysOf(at(parties, 0), 0)),
          unfounded("ACCEPTED"),
        ),
        defect(
          "other-tenant",
          ["BINDING-RESOLUTION", "AQS-CROSS-TENANT", ALIAS],
          "The resolution is for another tenant",
          edited(theResolution, { tenant: "https://other.example/south" }),
        ),
        variation(
          "second-resolver",
          VALID,
          "The resolution is made by the second pinned resolver",
          secondParties,
          madeBy(theResolution, (parties) => at(parties, 1)),
        ),
        defect(
          "spare-damaged",
          "BINDING-RESOLUTION",
          "A second resolution, which is not needed, has a bad signature",
          resolved(REMOTE_TOOLS),
          damaged(resolutionAt(1)),
        ),
        variation("from-start", VALID, "The resolution begins exactly when the campaign starts", lateBy(0)),
        defect("from-1s-late", BINDING_RULE, "The resolution begins a second after the campaign started", lateBy(1)),
        defect(
          "from-after-campaign",
          BINDING_RULE,
          "The resolution begins after the campaign completed",
          lateBy(5 * DAY),
        ),
        defect(
          "from-after-first-campaign",
          BINDING_RULE,
          "The resolution covers only the second of two campaigns",
          campaigns(2),
          lateBy(DAY + HOUR),
        ),
        defect(
          "from-after-head-start",
          BINDING_RULE,
          "The second of two campaigns started first, and before the resolution begins",
          campaigns(2),
          edited(campaignAt(-1), (_, { context }) => ({ startedAt: context.now - 25 * DAY })),
        ),
        variation("until-in-1s", VALID, "The resolution ends in a second", dated(theResolution, "until", 1)),
        defect(
          "until-now",
          BINDING_RULE,
          "The resolution ends exactly now",
          dated(theResolution, "until", 0),
          indeterminate,
        ),
        defect(
          "until-yesterday",
          ALIAS,
          "The resolution ended a day ago",
          dated(theResolution, "until", -DAY),
          indeterminate,
        ),
        defect(
          "until-zero",
          ALIAS,
          "The resolution ends at time 0",
          edited(theResolution, { until: 0 }),
          indeterminate,
        ),
        defect(
          "two-halves",
          BINDING_RULE,
          "One resolution covers the campaign and another the present, with a gap of days between them",
          resolved(REMOTE_MODEL),
          dated(theResolution, "until", -5 * DAY),
          dated(resolutionAt(1), "from", -DAY),
        ),
        variation(
          "two-agree",
          VALID,
          "An expired resolution with the same digest comes before the current one",
          resolved(REMOTE_MODEL),
          expired,
          reversed,
        ),
        defect("conflict-last", ALIAS, "A second resolution names another digest", otherDigest, indeterminate),
        defect(
          "conflict-first",
          ALIAS,
          "A resolution that names another digest comes first",
          otherDigest,
          reversed,
          indeterminate,
        ),
        defect(
          "conflict-lapsed",
          BINDING_RULE,
          "An expired resolution names another digest",
          otherDigest,
          expired,
          indeterminate,
        ),
        variation(
          "two-aliases",
          VALID,
          "The tools are an alias too, with a resolution of their own",
          aliased("tools", REMOTE_TOOLS),
          resolved(REMOTE_TOOLS),
          reversed,
        ),
        defect(
          "second-alias-unresolved",
          ALIAS,
          "The tools are an alias too, with no resolution",
          aliased("tools", REMOTE_TOOLS),
          indeterminate,
        ),
        defect(
          "drift",
          ["AQS-EXACT-MATCH", "AQS-CHANGE-REQUALIFIES"],
          "The model that is running is not the one that the alias resolves to",
          drifted("model"),
          unfounded("EXACT_MATCH"),
        ),
        variation(
          "covered-change",
          VALID,
          "The policy covers a change from the resolved model to the one that is running",
          withCoveredChanges((scenario) => [coveredChangeOf("model", scenario)]),
          drifted("model"),
        ),
      ],
    },
  ],
};
