import { block } from "../event-loop.ts";

const SIGNALS = ["SIGINT", "SIGTERM"] as const;

/** npm and `timeout` pass on a signal that this process also gets by itself, so one Ctrl-C may arrive twice. */
const ECHO_MS = 150;

/** Aborts on the first Ctrl-C or SIGTERM. The second finds no listener, and so ends even a busy process at once. */
export function interruption(notice?: string): AbortSignal {
  const controller = new AbortController();
  const interrupt = () => {
    controller.abort();
    if (notice) console.error(notice);
    // A timer would be late whenever the process is busy.
    block(ECHO_MS);
    for (const name of SIGNALS) process.off(name, interrupt);
  };
  for (const name of SIGNALS) process.on(name, interrupt);
  return controller.signal;
}
