// Checks after the run whether its wrong answers can be trusted.

import { isWrongAnswer } from "../protocol/names.ts";
import type { Result } from "../protocol/report.ts";
import type { Adapter } from "../transport/adapter.ts";
import { resultOf, truncate } from "./judge.ts";
import { type Executed, type Sent, send } from "./send.ts";

/** Turns each wrong answer into an error if the transport may have matched answers to the wrong requests. */
export async function excuseMisattributedAnswers(results: Result[], adapter: Adapter): Promise<Result[]> {
  const doubt = results.some(({ outcome }) => isWrongAnswer(outcome))
    ? await adapter.checkResponseOrder?.()
    : undefined;
  if (doubt === undefined) return results;
  const detail = `the wrong answer may belong to another request, because ${doubt}`;
  return results.map((result) =>
    isWrongAnswer(result.outcome) ? resultOf(result, { outcome: "error", detail }) : result,
  );
}

/** An adapter that answers at random repeats its answer this many times in only one of 65,536 runs. */
const REPEATS = 16;

/**
 * A flaky adapter fails cases at random, and its owner would look for a fault in each of them. So this sends some failed
 * cases again, and marks the first that gets a different answer. No outcome changes.
 */
export async function markFlaky(results: Result[], executed: readonly Executed[], adapter: Adapter): Promise<Result[]> {
  const failed = new Set(results.flatMap(({ id, fails }) => (fails ? [id] : [])));
  // A case that is made at the moment of sending is never the same request twice.
  const suspects = executed.filter(
    (entry): entry is Sent => "call" in entry && !entry.atSending && failed.has(entry.definition.id),
  );
  for (let repeat = 0; repeat < REPEATS && suspects.length > 0; repeat++) {
    const suspect = suspects[Math.floor((repeat * suspects.length) / REPEATS)] as Sent;
    const { definition, reading } = suspect;
    const { reading: again } = await send(suspect, adapter);
    // Each further fault might cost a time-out.
    if (!("answer" in again && "answer" in reading)) break;
    if (again.answer === reading.answer) continue;
    const answeredAgain = truncate(again.answer);
    const detail = `The adapter answers differently each time: sent again, the same request got the answer ${answeredAgain}. A reply may depend only on its request, so look for state, randomness or a clock.`;
    return results.map((result) => (result.id === definition.id ? { ...result, answeredAgain, detail } : result));
  }
  return results;
}
