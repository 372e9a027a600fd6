/**
 * Calls back after the event loop has read everything that has arrived so far. A single `setImmediate` can run too
 * early.
 */
export function afterNextPoll(callback: () => void): void {
  setImmediate(() => setImmediate(callback));
}
