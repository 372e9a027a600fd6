// Each case has the signed artifacts of its twin, and changes or lacks one input. With the family `cache`, they change
// every input on which an answer depends. The tests of statelessness send each before and after its twin.
import { groupsAcross } from "../../../engine/stateless/time.ts";
import { type AqsChange, type AqsFamily, defect, variation } from "../encoder.ts";
import type { LinkedRequest, Role } from "../linked-request.ts";
import { HOUR, testKey } from "../scenario.ts";
import { REMOTE_MODEL } from "./alias.ts";
import { BUNDLE_LIMITS } from "./clock.ts";
import { at } from "./selectors.ts";
import {
  aliased,
  edited,
  inContextOnly,
  lastSeen,
  needs,
  resolved,
  UNTRUSTED_PARTY,
  VALID,
  validBundle,
  without,
  withPresentedStatus,
  withStatusChain,
} from "./steps.ts";

const FRESHNESS = "AQS-PIN-FRESHNESS";

export const moveNow = (seconds: number) => inContextOnly(({ now }) => ({ now: now + seconds }));

/** The ways in which a relying party stops trusting the signer in one role. */
export function distrusted(role: Role, signer: string, requirement: string): AqsChange[] {
  const name = signer.replace(" ", "-");
  const pinned = ({ context }: LinkedRequest) => at(context[role], 0);
  return [
    defect(
      `${name}-unpinned`,
      requirement,
      `Another ${signer} is pinned`,
      inContextOnly({ [role]: [UNTRUSTED_PARTY] }),
    ),
    defect(
      `${name}-key-replaced`,
      requirement,
      `The ${signer} has another key under the same key id`,
      edited((linked) => at(pinned(linked).keys, 0), { key: testKey("outsider") }),
    ),
    defect(
      `${name}-key-rotated`,
      requirement,
      `The ${signer} has only a new key, under a new key id`,
      edited(pinned, { keys: [{ key: testKey("outsider"), keyId: "next" }] }),
    ),
    defect(
      `${name}-threshold-raised`,
      ["BINDING-THRESHOLD", requirement],
      `The ${signer} has a second key, and both must now sign`,
      edited(pinned, ({ keys }) => ({ threshold: 2, keys: [...keys, { key: testKey("reserve"), keyId: "reserve" }] })),
    ),
  ];
}

export const input: AqsFamily = {
  name: "input",
  groups: [
    ...groupsAcross(BUNDLE_LIMITS, VALID, moveNow),
    {
      twin: validBundle,
      changes: [
        ...distrusted("evaluators", "evaluator", "AQS-PIN-EVALUATORS"),
        ...distrusted("issuers", "issuer", "AQS-PIN-ISSUERS"),
        ...distrusted("statusAuthorities", "status authority", "AQS-PIN-AUTHORITIES"),
        ...distrusted("measurers", "measurer", "AQS-PIN-MEASUREMENT"),
        defect(
          "suite-unpinned",
          "AQS-PIN-SUITES",
          "Only another signature suite is pinned",
          needs("es256"),
          inContextOnly({ suites: ["ES256"] }),
        ),
        defect(
          "method-unpinned",
          "AQS-PIN-MEASUREMENT",
          "Only another measurement method is accepted",
          inContextOnly({ measurementMethods: ["https://methods.other.example/image-scan"] }),
        ),
        defect(
          "action-unknown",
          "AQS-PIN-VOCABULARY",
          "The action is no longer in the vocabulary",
          needs("request-scope"),
          inContextOnly(({ vocabulary, request }) => ({
            vocabulary: vocabulary.filter((action) => action !== request.action),
          })),
        ),
        defect(
          "status-age-lowered",
          ["AQS-STATUS-STALE", FRESHNESS],
          "The status is two hours old, and an hour is now allowed",
          inContextOnly({ maxStatusAge: HOUR }),
        ),
        defect(
          "measurement-age-lowered",
          ["AQS-FAIL-CLOSED", FRESHNESS],
          "The measurement is an hour old, and no age is now allowed",
          inContextOnly({ maxMeasurementAge: 0 }),
        ),
        defect("measurement-gone", "AQS-FAIL-CLOSED", "The bundle lacks its measurement", without("measurement")),
        defect(
          "results-gone",
          ["AQS-OMISSION", "AQS-VERIFY-GRAPH"],
          "The bundle lacks its test results",
          edited(({ bundle }) => bundle, { results: [] }),
        ),
      ],
    },
    {
      twin: variation(
        "resolved",
        VALID,
        "The model is an alias",
        aliased("model", REMOTE_MODEL),
        resolved(REMOTE_MODEL),
      ),
      changes: [
        ...distrusted("resolvers", "resolver", "AQS-MUTABLE-ALIAS"),
        defect(
          "resolution-gone",
          "AQS-MUTABLE-ALIAS",
          "The bundle lacks the resolution of its alias",
          edited(({ bundle }) => bundle, { resolutions: [] }),
        ),
      ],
    },
    {
      twin: variation(
        "first-entry",
        VALID,
        "The bundle has the first of two fresh status entries, and none has been seen",
        withStatusChain("QUALIFIED", "QUALIFIED"),
        withPresentedStatus((chain) => chain.slice(0, 1)),
      ),
      changes: [
        defect("later-entry-seen", "AQS-STATUS-ROLLBACK", "The second status entry has been seen", lastSeen(1)),
      ],
    },
  ],
};
