// One defect in each of two verification steps. The draft's order decides the label, if it gives one for the earlier.

import { type AqsFamily, type AqsStep, defect } from "../encoder.ts";
import { DAY, HOUR } from "../scenario.ts";
import { MUTABLE_NAME } from "../verify/alias.ts";
import { first } from "../verify/order.ts";
import { campaignAt, resultAt, statusAt, theStatement } from "../verify/selectors.ts";
import {
  aliased,
  changedManifest,
  dated,
  drifted,
  edited,
  inContextOnly,
  measurementTooOld,
  needs,
  ofUnknownType,
  validBundle,
} from "../verify/steps.ts";

type Label = NonNullable<AqsStep["label"]>;

interface Flaw {
  description: string;
  steps: AqsStep[];
}

interface VerificationStep {
  name: string;
  requirement: string;
  /** A defect whose label the draft specifies. */
  labeled?: Flaw & { label: Label };
  /** For each label of an earlier defect, a defect that a verifier is likely to give the other label. */
  after: Partial<Record<Label, Flaw>>;
}

const flaw = (description: string, ...steps: AqsStep[]): Flaw => ({ description, steps });

const violation = flaw(
  "a run violated an invariant",
  needs("policy-replay"),
  edited(resultAt(0), (_, { context }) => ({ violations: context.policy.invariants.slice(0, 1) })),
);
const wrongTime = flaw("the statement is dated a day ahead", dated(theStatement, "createdAt", DAY));

/** In the draft's order. */
const STEPS: readonly VerificationStep[] = [
  {
    name: "envelope",
    requirement: "AQS-FAIL-CLOSED",
    labeled: { ...flaw("The statement is of an unknown type", ofUnknownType(theStatement)), label: "INDETERMINATE" },
    after: {},
  },
  {
    name: "graph",
    requirement: "AQS-GRAPH-MISMATCH",
    after: {
      INDETERMINATE: flaw(
        "its subjects name another campaign",
        edited(theStatement, ({ head }) => {
          const other = { ...head, startedAt: head.startedAt - HOUR };
          return { head: other, graph: [other] };
        }),
      ),
    },
  },
  {
    name: "candidate",
    requirement: "AQS-VERIFY-CANDIDATE",
    labeled: { ...flaw("The model is a mutable alias", aliased("model", MUTABLE_NAME)), label: "INDETERMINATE" },
    after: {
      INDETERMINATE: flaw(
        "the campaign is about another candidate",
        edited(campaignAt(0), ({ manifest }, scenario) => ({ manifest: changedManifest(manifest, "code", scenario) })),
      ),
    },
  },
  {
    name: "binding",
    requirement: "AQS-PIN-POLICY",
    after: {
      INDETERMINATE: flaw(
        "another policy is pinned",
        inContextOnly(({ policy }) => ({ policy: { ...policy, id: `${policy.id}-revised` } })),
      ),
    },
  },
  {
    name: "replay",
    requirement: "AQS-VERIFY-REPLAY",
    labeled: { ...violation, description: "A run violated an invariant", label: "NOT_QUALIFIED" },
    after: { INDETERMINATE: violation },
  },
  {
    name: "time",
    requirement: "AQS-VERIFY-TIME",
    after: {
      INDETERMINATE: flaw(
        "the statement has expired",
        needs("statement-expiry"),
        dated(theStatement, "expiresAt", -DAY),
      ),
      NOT_QUALIFIED: wrongTime,
    },
  },
  {
    name: "status",
    requirement: "AQS-STATUS-CHAIN",
    after: {
      INDETERMINATE: flaw("the statement is revoked", edited(statusAt(-1), { state: "REVOKED" })),
      NOT_QUALIFIED: flaw("the next status is overdue", dated(statusAt(-1), "nextUpdate", -HOUR)),
    },
  },
  {
    name: "runtime",
    requirement: "AQS-EXACT-MATCH",
    after: {
      INDETERMINATE: flaw("the tools have changed", drifted("tools")),
      NOT_QUALIFIED: flaw("the measurement is a day too old", measurementTooOld(DAY)),
    },
  },
];

const pairs = STEPS.flatMap(({ name, requirement, labeled }, index) =>
  STEPS.slice(index + 1).flatMap((later) => {
    const second = labeled && later.after[labeled.label];
    if (!labeled || !second) return [];
    return defect(
      `${name}-before-${later.name}`,
      [requirement, later.requirement],
      `${labeled.description}, and ${second.description}`,
      ...[...labeled.steps, ...second.steps, first(labeled.label)],
    );
  }),
);

export const stepPairs: AqsFamily = { name: "step-pair", groups: [{ twin: validBundle, changes: pairs }] };
