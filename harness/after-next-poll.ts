/** Calls back once the event loop has read all that has arrived by now. One immediate could come before that. */
export function afterNextPoll(callback: () => void): void {
  setImmediate(() => setImmediate(callback));
}
