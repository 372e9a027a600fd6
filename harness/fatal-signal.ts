import { onExit } from "signal-exit";
import { afterNextPoll } from "./after-next-poll.ts";

/**
 * Calls `cleanUp` if the process exits or a signal ends it. A signal also waits for the running code to finish.
 * Returns a function that cancels this.
 */
export function tidyBeforeSignal(cleanUp = () => {}): () => void {
  // signal-exit keeps the process alive if a handler returns true, as `child.kill()` does.
  const cancel = onExit(() => void cleanUp());
  // Cancelling at once would lose a signal that has arrived but has not been handled yet.
  return () => afterNextPoll(cancel);
}
