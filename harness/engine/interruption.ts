// A run that is told to stop sends nothing more, and still gives a result for every case that it planned.
import type { Result } from "../protocol/report.ts";
import type { Adapter, CallResult } from "../transport/adapter.ts";
import type { Tests } from "./draft.ts";
import { resultOf } from "./judge.ts";
import { allCases } from "./suite.ts";

const INTERRUPTED = "no answer, since the run was interrupted";

const NO_ANSWER: CallResult = { fault: "dead", message: INTERRUPTED };

/** Stops the adapter on the signal. Later replies are ignored, because the adapter may be shutting down. */
export function interruptible(adapter: Adapter, signal: AbortSignal): Adapter {
  signal.addEventListener("abort", () => void adapter.close());
  const { kill } = adapter;
  return {
    call: (operation, request, before) =>
      adapter.call(operation, request, before).then((result) => (signal.aborted ? NO_ANSWER : result)),
    batchCalls: adapter.batchCalls?.bind(adapter),
    fatalFaultCount: adapter.fatalFaultCount?.bind(adapter),
    kill: kill && (() => kill.call(adapter).then((failure) => (signal.aborted ? INTERRUPTED : failure))),
    checkResponseOrder: adapter.checkResponseOrder?.bind(adapter),
    close: () => adapter.close(),
  };
}

export function* until<T>(signal: AbortSignal | undefined, items: Iterable<T>): Generator<T> {
  for (const item of items) {
    if (signal?.aborted) return;
    yield item;
  }
}

/** An error for each planned case that has no result. */
export function neverReached(suite: Tests, planned: ReadonlySet<string>, results: readonly Result[]): Result[] {
  const reached = new Set(results.map(({ id }) => id));
  return allCases(suite)
    .filter(({ id }) => planned.has(id) && !reached.has(id))
    .map((info) => resultOf(info, { outcome: "error", detail: INTERRUPTED }));
}

export function isInterrupted({ outcome, detail }: Result): boolean {
  return outcome === "error" && detail?.endsWith(INTERRUPTED) === true;
}
