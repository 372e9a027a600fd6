// Sequence numbers and run numbers on both sides of each integer width.

import { widthsBetween } from "../../../engine/widths.ts";
import { type AqsFamily, defect, variation } from "../encoder.ts";
import { at, statusAt } from "../verify/selectors.ts";
import {
  edited,
  lastSeen,
  needs,
  onLinked,
  passing,
  VALID,
  validBundle,
  withPresentedStatus,
  withResults,
  withStatusChain,
} from "../verify/steps.ts";
import { validCampaign } from "./bytes.ts";

const ROLLBACK = "AQS-STATUS-ROLLBACK";

const RUN_NUMBERS = widthsBetween(0, 2 ** 53)
  .flatMap(({ limit }) => [Number(limit) - 1, Number(limit)])
  .filter(Number.isSafeInteger);

/** Several of these numbers are equal when they are cut to a width, and would then be duplicates. */
const runNumbers = (requirement: string) =>
  variation(
    "run-numbers",
    requirement,
    "One test has runs whose numbers lie on both sides of each width, from 0 to 2^53 - 1",
    needs("wide-numbers"),
    withResults((usual) => [...usual, ...[0, ...RUN_NUMBERS].map((run) => passing(at(usual, 0).test, run))]),
  );

const wrappingSequences = widthsBetween(0, 2 ** 32)
  .filter(({ wraps }) => wraps)
  .flatMap(({ name, description, limit }) => [
    defect(
      `sequence-${name}`,
      "BINDING-STATUS-WHOLE",
      `The second status entry has the sequence number ${description} + 1`,
      needs("wide-numbers", "whole-chain"),
      edited(statusAt(1), { sequence: Number(limit) + 1 }),
    ),
    defect(
      `seen-${name}`,
      ROLLBACK,
      `The chain ends at sequence number 1, and ${description} + 1 has been seen`,
      needs("wide-numbers"),
      onLinked(({ bundle, context }) => {
        context.lastSeen = { ...at(bundle.status, 1), sequence: Number(limit) + 1 };
      }),
    ),
  ]);

const longChains = widthsBetween(0, 2 ** 7).map(({ name, description, limit }) => {
  const last = Number(limit);
  return {
    twin: variation(
      `chain-${name}`,
      VALID,
      `The chain ends at sequence number ${description}, and the entry before that has been seen`,
      needs("wide-numbers"),
      withStatusChain(...Array<"QUALIFIED">(last + 1).fill("QUALIFIED")),
      lastSeen(last - 1),
    ),
    changes: [
      defect(
        `chain-${name}-rolled-back`,
        ROLLBACK,
        `Sequence number ${description} has been seen, and the chain ends just before it`,
        lastSeen(last),
        withPresentedStatus((chain) => chain.slice(0, -1)),
      ),
    ],
  };
});

export const counts: AqsFamily = {
  name: "count-width",
  groups: [{ twin: validBundle, changes: [runNumbers(VALID), ...wrappingSequences] }, ...longChains],
};

export const issuedCounts: AqsFamily = {
  name: "count-width",
  groups: [{ twin: validCampaign, changes: [runNumbers("SUITE-ISSUE-STATEMENT")] }],
};
