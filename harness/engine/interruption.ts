// A run that is told to stop sends nothing more, and still gives a result for every case that it planned.
import type { Result } from "../protocol/report.ts";
import type { Adapter, CallResult } from "../transport/adapter.ts";
import type { Tests } from "./draft.ts";
import { resultOf } from "./judge.ts";
import { allCases } from "./suite.ts";

const INTERRUPTED = "no answer, since the run was interrupted";

const NO_ANSWER: CallResult = { fault: "dead", message: INTERRUPTED };

/** Why a run was stopped, if the target caused it. */
class TargetFault extends Error {}

/**
 * Stops the adapter on the given signal, or on a fault that ends the run. The returned signal aborts in both cases.
 * Later replies are ignored, because the adapter may be shutting down.
 */
export function interruptible(adapter: Adapter, given?: AbortSignal): { adapter: Adapter; signal: AbortSignal } {
  const controller = new AbortController();
  const { signal } = controller;
  signal.addEventListener("abort", () => void adapter.close());
  if (given?.aborted) controller.abort();
  given?.addEventListener("abort", () => controller.abort());
  const { kill } = adapter;
  const stoppable: Adapter = {
    async call(operation, request, before) {
      const result = await adapter.call(operation, request, before);
      // Without a description there is no report, so that fault must reach the caller.
      if ("fault" in result && result.endsRun && operation !== "describe")
        controller.abort(new TargetFault(result.message));
      return signal.aborted ? NO_ANSWER : result;
    },
    batchCalls: adapter.batchCalls?.bind(adapter),
    fatalFaultCount: adapter.fatalFaultCount?.bind(adapter),
    kill: kill && (() => kill.call(adapter).then((failure) => (signal.aborted ? INTERRUPTED : failure))),
    checkResponseOrder: adapter.checkResponseOrder?.bind(adapter),
    close: () => adapter.close(),
  };
  return { adapter: stoppable, signal };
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

const AFTER_REASON = ` This case has ${INTERRUPTED}`;

/** Gives every unfinished case the same reason, so that they form one cause. */
export function withStopReason(result: Result, { reason }: AbortSignal): Result {
  return reason instanceof TargetFault && isInterrupted(result)
    ? { ...result, detail: reason.message + AFTER_REASON }
    : result;
}

/** Why the target made a run stop early, if it did. */
export function stopReasonIn(results: readonly Result[]): string | undefined {
  const stopped = results.find((result) => isInterrupted(result) && result.detail?.endsWith(AFTER_REASON));
  return stopped?.detail?.slice(0, -AFTER_REASON.length);
}

export function isInterrupted({ outcome, detail }: Pick<Result, "outcome" | "detail">): boolean {
  return outcome === "error" && detail?.endsWith(INTERRUPTED) === true;
}
