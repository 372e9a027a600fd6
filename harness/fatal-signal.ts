// By default a signal ends the process on the spot: in the middle of a write, and without its exit handlers.
import { afterNextPoll } from "./after-next-poll.ts";

const SIGNALS = ["SIGINT", "SIGTERM", "SIGHUP"] as const;

const holders = new Set<{ tidy(): void }>();

function stopListening(): void {
  for (const name of SIGNALS) process.off(name, onSignal);
}

function onSignal(signal: NodeJS.Signals): void {
  // Another listener means that the program handles the signal itself.
  const isFatal = process.listenerCount(signal) === 1;
  if (isFatal) for (const { tidy } of holders) tidy();
  stopListening();
  if (isFatal) process.kill(process.pid, signal);
}

/**
 * Until the function that it gives is called, a signal that would end the process first lets the running code
 * finish, and calls `tidy`.
 */
export function tidyBeforeSignal(tidy = () => {}): () => void {
  const holder = { tidy };
  holders.add(holder);
  for (const name of SIGNALS) if (!process.listeners(name).includes(onSignal)) process.prependListener(name, onSignal);
  // Not at once, or a signal that has arrived meanwhile would be lost.
  return () =>
    afterNextPoll(() => {
      holders.delete(holder);
      if (holders.size === 0) stopListening();
    });
}
