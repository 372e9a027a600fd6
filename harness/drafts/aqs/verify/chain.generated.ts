// Generated cases about the status chain: rollback, forks, revocation and freshness.

import fc, { type Arbitrary } from "fast-check";
import { anyIndex, anyOf, pick } from "../../../engine/arbitraries.ts";
import { mutations } from "../../../engine/generate.ts";
import { type AqsChange, type AqsContext, type AqsStep, defect, mutation, variation } from "../encoder.ts";
import { earlierStates } from "../generate/contents.ts";
import { type AqsDependentMutation, distance, few, nth } from "../generate/mutations.ts";
import type { LinkedRequest, State } from "../linked-request.ts";
import { DAY, HOUR } from "../scenario.ts";
import { statusAt } from "./selectors.ts";
import * as steps from "./steps.ts";
import { VALID } from "./steps.ts";

const FORK = "AQS-STATUS-EQUIVOCATION";
const head = statusAt(-1);

/** Every entry is fresh and says QUALIFIED, so a chain may end at any of them unless a later one has been seen. */
function onChain(
  changes: (context: AqsContext) => Arbitrary<AqsDependentMutation>,
  { length = 2, seen = 0 } = {},
): AqsStep {
  const chains = fc.tuple(few(length, 30), anyIndex).map(([count, index]) => {
    const sequence = seen + (index % (count - seen));
    return mutation(
      `entry ${sequence + 1} of ${count} in the status chain has been seen`,
      steps.withStatusChain(...Array<State>(count).fill("QUALIFIED")),
      steps.lastSeen(sequence),
    );
  });
  return { sets: ["status"], draw: (context) => mutations(changes(context), chains) };
}

const seenIn = ({ context }: LinkedRequest) => context.lastSeen?.sequence ?? 0;

const cutShort = anyIndex.map(
  (index): AqsDependentMutation =>
    (twin) => {
      const length = seenIn(twin) - (index % seenIn(twin));
      return mutation(
        `the chain ends at entry ${length}`,
        steps.withPresentedStatus((chain) => chain.slice(0, length)),
      );
    },
);

const forked = anyIndex.map(
  (index): AqsDependentMutation =>
    (twin) => {
      const sequence = index % (seenIn(twin) + 1);
      return mutation(`from entry ${sequence + 1} on, the chain is another branch`, steps.forkedAt(sequence));
    },
);

const twoEntries = fc.tuple(anyIndex, fc.constantFrom<State>("QUALIFIED", "SUSPENDED", "REVOKED"), fc.nat(1)).map(
  ([index, state, offset]): AqsDependentMutation =>
    ({ bundle: { status } }) =>
      mutation(
        `a ${state} entry with the same sequence number comes ${offset ? "after" : "before"} ${nth("entry", status, index)}`,
        steps.withPresentedStatus((chain) => {
          const entry = pick(chain, index);
          return chain.toSpliced(entry.sequence + offset, 0, { ...entry, state, nextUpdate: entry.nextUpdate + DAY });
        }),
      ),
);

const gap = anyIndex.map(
  (index): AqsDependentMutation =>
    ({ bundle: { status } }) => {
      const sequence = 1 + (index % (status.length - 2));
      return mutation(
        `entry ${sequence + 1} is left out`,
        steps.withPresentedStatus((chain) => chain.toSpliced(sequence, 1)),
      );
    },
);

/** Appends entries to the chain. The existing entries keep their bytes. */
const continued = (...lastStates: State[]) =>
  fc.tuple(earlierStates, fc.constantFrom(...lastStates)).map(
    ([between, last]): AqsDependentMutation =>
      () =>
        mutation(
          `the chain continues with ${[...between, last].join(", ")}`,
          steps.onScenario(({ status, context: { now } }) => {
            for (const [index, state] of [...between, last].entries())
              status.push({ state, issuedAt: now - 2 * HOUR + index + 1, nextUpdate: now + 2 * DAY });
          }),
        ),
  );

/**
 * The last entry is two hours old. This puts its next update or its maximum age at a random distance from the limit.
 */
function nearLimit(context: AqsContext, isStale: boolean): Arbitrary<AqsDependentMutation> {
  const [sign, side] = isStale ? [-1, "past"] : [1, "short of"];
  const apart = (min: number) => distance(context, min, 2 * HOUR - 1);
  return anyOf(
    apart(isStale ? 0 : 1).map(
      (seconds) => () =>
        mutation(
          `the last entry is ${seconds} s ${side} its next update`,
          steps.dated(head, "nextUpdate", sign * seconds),
        ),
    ),
    apart(isStale ? 1 : 0).map(
      (seconds) => () =>
        mutation(
          `the last entry is ${seconds} s ${side} its maximum age`,
          steps.withContext({ maxStatusAge: 2 * HOUR + sign * seconds }),
          steps.edgeAt(seconds),
        ),
    ),
  );
}

export const STALE = defect(
  "stale",
  ["BINDING-TIME-LIMITS", "AQS-STATUS-STALE"],
  "The last status entry is overdue, or too old",
  onChain((context) => nearLimit(context, true)),
);

export const ROLLBACK: readonly AqsChange[] = [
  defect(
    "cut-short",
    "AQS-STATUS-ROLLBACK",
    "The status chain ends before the entry that was seen",
    onChain(() => cutShort, { seen: 1 }),
  ),
  defect("other-branch", FORK, "The status chain diverges from the one that was seen", {
    ...onChain(() => forked),
    ...steps.needs("last-seen-digest"),
  }),
  defect(
    "two-entries",
    FORK,
    "Two different status entries have the same sequence number",
    onChain(() => twoEntries),
  ),
  defect(
    "gap",
    ["BINDING-STATUS-WHOLE", "AQS-STATUS-CHAIN"],
    "The status chain lacks an entry in the middle",
    onChain(() => gap, { length: 3 }),
  ),
  variation(
    "grown",
    VALID,
    "The status chain has grown, and ends in QUALIFIED",
    onChain(() => continued("QUALIFIED")),
  ),
  defect(
    "withdrawn",
    ["BINDING-STATUS-STATE", "AQS-STATUS-REVOKED"],
    "The status chain has grown, and its last entry withdraws the qualification",
    onChain(() => continued("REVOKED", "SUSPENDED", "SUPERSEDED")),
  ),
  STALE,
  variation(
    "nearly-stale",
    VALID,
    "The last status entry is almost stale",
    onChain((context) => nearLimit(context, false)),
  ),
];
