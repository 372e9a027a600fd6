import { block } from "../event-loop.ts";

const SIGNALS = ["SIGINT", "SIGTERM"] as const;

/** npm and `timeout` forward a signal that this process also receives directly, so one Ctrl-C may arrive twice. */
const DUPLICATE_SIGNAL_MS = 150;

/** Aborts on the first Ctrl-C or SIGTERM. A second signal has no listener, so it ends even a busy process immediately. */
export function interruption(notice?: string): AbortSignal {
  const controller = new AbortController();
  const interrupt = () => {
    controller.abort();
    if (notice) console.error(notice);
    // A timer would be late whenever the process is busy.
    block(DUPLICATE_SIGNAL_MS);
    for (const name of SIGNALS) process.off(name, interrupt);
  };
  for (const name of SIGNALS) process.on(name, interrupt);
  return controller.signal;
}
