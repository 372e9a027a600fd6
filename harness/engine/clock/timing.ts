// Makes a case at the moment of sending, and allows for the time that its call took.
import type { Vector } from "../../protocol/vector.ts";
import type { Answer } from "../draft.ts";
import { REAL_CLOCK_MARGIN, type Ready } from "../plan.ts";

/** Seconds by which a target's clock may differ from ours, in addition to its leeway. */
export const CLOCK_SKEW = 30;

export const realTime = () => Date.now() / 1000;

/** The real times of a call, in seconds. */
export interface Timing {
  returnedAt: number;
  /** For a case that was made at the moment of sending: the time that it was made for. */
  madeAt?: number;
  /** Whether a limit came so close during the call that the right answer is not known. */
  wasLate?: boolean;
}

/** Whether a limit, given in seconds after the case was made, came within the tolerance at some time during the call. */
function cameClose(limitIn: number, elapsed: number, leeway: number): boolean {
  // The elapsed time is negative if the clock was set back.
  const [from, to] = [Math.min(0, elapsed), Math.max(0, elapsed)];
  return limitIn >= from - leeway - CLOCK_SKEW && limitIn <= to + leeway + CLOCK_SKEW;
}

/** Calls `exchange` with the vector to send now. If the call comes too close to a limit, its answer is expected too. */
export async function timed<Exchanged extends { reading: Answer | object }>(
  entry: Ready,
  exchange: (vector: Vector) => Promise<Exchanged>,
): Promise<Ready & Exchanged & Timing> {
  const { atSending } = entry;
  if (!atSending) return { ...entry, ...(await exchange(entry.vector)), returnedAt: realTime() };
  const madeAt = Math.floor(realTime());
  const made = atSending.vectorAt(madeAt);
  const exchanged = await exchange(made);
  const returnedAt = realTime();
  const limits = [atSending.limitIn, REAL_CLOCK_MARGIN, -REAL_CLOCK_MARGIN];
  const wasLate = limits.some((limitIn) => cameClose(limitIn, returnedAt - madeAt, atSending.leeway));
  const { reading } = exchanged;
  const answers = [...new Set([...made.expect.answers, ...(wasLate && "answer" in reading ? [reading.answer] : [])])];
  const vector = { ...made, expect: { ...made.expect, answers } };
  return { ...entry, ...exchanged, vector, madeAt, returnedAt, wasLate };
}
