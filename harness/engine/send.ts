// Sends planned cases, and reads the replies.
import { setImmediate } from "node:timers/promises";
import pLimit from "p-limit";
import pMap from "p-map";
import { type Schema, schemaProblem } from "../files/validate.ts";
import type { Adapter, CallResult } from "../transport/adapter.ts";
import type { CaseDefinition } from "./case.ts";
import { type Timing, timed } from "./clock/timing.ts";
import type { Answer } from "./draft.ts";
import type { Planned, Ready, Skip } from "./plan.ts";

export type NoAnswer = { unsupported: string } | { error: string };

/** The result of a call. Only a reply that is valid against its schema contains an answer. */
export type Reading = Answer | NoAnswer;

export function readCall<Reply, Read = Answer>(
  call: CallResult,
  schema: Schema,
  read: (reply: Reply) => Read,
): Read | NoAnswer {
  if ("fault" in call) return { error: call.message };
  const { reply } = call;
  const problem = schemaProblem(schema, reply);
  if (!problem) return read(reply as Reply);
  if (!schemaProblem("unsupported.reply", reply))
    return { unsupported: (reply as { unsupported: string }).unsupported };
  return { error: `malformed reply: ${problem}, in ${JSON.stringify(reply)}` };
}

export interface Sent extends Ready, Timing {
  call: CallResult;
  reading: Reading;
}

export type Executed = Sent | { definition: CaseDefinition; skip: Skip };

export async function send(entry: Ready, adapter: Adapter): Promise<Sent> {
  const { operation, binding } = entry;
  return timed(entry, async (vector) => {
    const call = await adapter.call(operation.name, vector.request, vector.before);
    const reading = readCall(call, operation.schemas.reply, (reply: never) =>
      operation.read(reply, vector.expect, binding),
    );
    return { call, reading };
  });
}

/**
 * Works through the items in order, at most `concurrency` at a time. The next item is made while the adapter works, and
 * so is anything slow that `finish` does with the result of the last one.
 */
export async function inPool<Item, Done>(
  items: Iterable<Item>,
  concurrency: number,
  work: (item: Item) => Promise<Done>,
  finish?: (done: Done) => void,
): Promise<void> {
  const limit = pLimit(concurrency);
  const workOn = async (item: Item) => {
    const done = await limit(work, item);
    // Lets the waiting item's request leave first.
    await setImmediate();
    finish?.(done);
  };
  await pMap(items, workOn, { concurrency: concurrency + 1 });
}

/** Sends the cases that are not skipped. The results are in the order of the plan. */
export async function sendAll(
  plan: Iterable<Planned>,
  adapter: Adapter,
  concurrency: number,
  onDone?: () => void,
): Promise<Executed[]> {
  const executed: Executed[] = [];
  let count = 0;
  await inPool(plan, concurrency, async (entry) => {
    const index = count++;
    executed[index] = "skip" in entry ? entry : await send(entry, adapter);
    onDone?.();
  });
  return executed;
}
