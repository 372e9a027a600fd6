/** Gives what the work gives, or nothing once the event is told to stop. Work under way is then abandoned, not ended. */
export type UntilStopped = <T>(work: () => Promise<T>) => Promise<T | undefined>;

export function untilStoppedBy(signal: AbortSignal): UntilStopped {
  const stopped = new Promise<undefined>((resolve) => signal.addEventListener("abort", () => resolve(undefined)));
  return async (work) => (signal.aborted ? undefined : Promise.race([stopped, work()]));
}
