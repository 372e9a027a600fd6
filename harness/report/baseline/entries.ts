import type { Baseline, Entry, KnownOutcome } from "../../protocol/baseline.ts";

/** An entry, together with what it inherits from its cause. */
export interface ListedEntry {
  id: string;
  outcome: KnownOutcome;
  /** Empty if none is given. */
  reason: string;
  flaky: boolean;
  /** The title of its cause. An entry under `known` has none. */
  cause?: string;
}

/** Every entry of a baseline, wherever the file lists it. */
export function entriesOf(baseline: Baseline | undefined): ListedEntry[] {
  const causes = [...Object.entries(baseline?.causes ?? {}), [undefined, { results: baseline?.known }] as const];
  return causes.flatMap(([cause, { results, ...shared }]) =>
    Object.entries(results ?? {}).map(([id, entry]): ListedEntry => {
      const own: Exclude<Entry, string> = typeof entry === "string" ? { outcome: entry } : entry;
      const { reason, flaky }: Omit<typeof own, "outcome"> = shared;
      return {
        id,
        cause,
        outcome: own.outcome,
        reason: own.reason || reason || "",
        flaky: own.flaky ?? flaky ?? false,
      };
    }),
  );
}
