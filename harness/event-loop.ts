import { onExit } from "signal-exit";

/** Blocks the thread. Use it where a timer cannot be awaited or would fire late. */
export function block(milliseconds: number): void {
  Atomics.wait(new Int32Array(new SharedArrayBuffer(4)), 0, 0, milliseconds);
}

/**
 * Calls back after the event loop has read everything that has arrived so far. A single `setImmediate` can run too
 * early.
 */
export function afterNextPoll(callback: () => void): void {
  setImmediate(() => setImmediate(callback));
}

/**
 * Calls `cleanUp` if the process exits or a signal ends it. A signal also waits for the running code to finish.
 * Returns a function that cancels this.
 */
export function cleanUpOnExit(cleanUp = () => {}): () => void {
  // signal-exit keeps the process alive if a handler returns true, as `child.kill()` does.
  const cancel = onExit(() => void cleanUp());
  // Cancelling at once would lose a signal that has arrived but has not been handled yet.
  return () => afterNextPoll(cancel);
}
