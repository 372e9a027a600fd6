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

// signal-exit is not used here. It makes SIGXFSZ fatal, although Node ignores it. It ends a program that handles a
// signal with `process.once`. And it keeps listening after the first Ctrl-C, so a second would not end a busy process.
const SIGNALS = ["SIGINT", "SIGTERM", "SIGHUP"] as const;

const registered = new Set<{ cleanUp(): void }>();

function cleanUpAll(): void {
  for (const { cleanUp } of registered) cleanUp();
}

process.on("exit", cleanUpAll);

function stopListening(): void {
  for (const name of SIGNALS) process.off(name, onSignal);
}

function onSignal(signal: NodeJS.Signals): void {
  // If there is another listener, the program handles the signal itself.
  const isFatal = process.listenerCount(signal) === 1;
  if (isFatal) cleanUpAll();
  stopListening();
  if (isFatal) process.kill(process.pid, signal);
}

/**
 * Calls `cleanUp` if the process exits or a signal ends it. A signal also waits for the running code to finish.
 * Returns a function that cancels this.
 */
export function cleanUpOnExit(cleanUp = () => {}): () => void {
  const entry = { cleanUp };
  registered.add(entry);
  for (const name of SIGNALS) if (!process.listeners(name).includes(onSignal)) process.prependListener(name, onSignal);
  // Cancelling at once would lose a signal that has arrived but has not been handled yet.
  return () =>
    afterNextPoll(() => {
      registered.delete(entry);
      if (registered.size === 0) stopListening();
    });
}
