import type { Progress } from "../engine/run.ts";

/** A bar on a terminal; nothing in a log. */
export async function progressBar(): Promise<Progress | undefined> {
  if (!process.stderr.isTTY) return undefined;
  const { SingleBar } = await import("cli-progress");
  const bar = new SingleBar({ format: "{bar} {value}/{total} cases", clearOnComplete: true, linewrap: true });
  return { start: (total) => bar.start(total, 0), advance: () => bar.increment(), stop: () => bar.stop() };
}
