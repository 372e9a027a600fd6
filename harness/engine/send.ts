import { setImmediate } from "node:timers/promises";
import type { Binding } from "../drafts/aqs/bindings/binding.ts";
import { schemaProblem } from "../files/validate.ts";
import type { Vector } from "../protocol/vector.ts";
import type { Adapter, CallResult } from "../transport/adapter.ts";
import type { CaseDefinition } from "./case.ts";
import { type Answer, OPERATION_RULES } from "./draft.ts";
import type { Planned, Ready, Skip } from "./plan.ts";

/** Works through the items in order, with at most `concurrency` of them under way. It holds on to none. */
export async function inPool<T>(
  items: Iterable<T>,
  concurrency: number,
  work: (item: T) => Promise<void>,
): Promise<void> {
  const underWay = new Set<Promise<void>>();
  const failures: unknown[] = [];
  let wake = () => {};
  for (const item of items) {
    while (underWay.size >= concurrency) await new Promise<void>((resolve) => (wake = resolve));
    if (failures.length > 0) break;
    const task = work(item)
      .catch((error) => void failures.push(error))
      .then(() => {
        underWay.delete(task);
        wake();
      });
    underWay.add(task);
    // Lets the request leave, so that the adapter works on it while the next item is made.
    await setImmediate();
  }
  await Promise.all(underWay);
  if (failures.length > 0) throw failures[0];
}

/** What a call came to. Only a reply that keeps to its schema is an answer. */
export type Reading = Answer | { unsupported: string } | { error: string };

export function readResult({ operation, expect }: Vector, result: CallResult, binding?: Binding): Reading {
  if ("fault" in result) return { error: result.message };
  const { reply } = result;
  const problem = schemaProblem(`${operation}.reply`, reply);
  if (!problem) return OPERATION_RULES[operation].read(reply as never, expect, binding);
  if (!schemaProblem("unsupported.reply", reply))
    return { unsupported: (reply as { unsupported: string }).unsupported };
  return { error: `malformed reply: ${problem}, in ${JSON.stringify(reply)}` };
}

export interface Sent {
  definition: CaseDefinition;
  vector: Vector;
  call: CallResult;
  reading: Reading;
}

export type Executed = Sent | { definition: CaseDefinition; skip: Skip };

export async function send(entry: Ready, adapter: Adapter): Promise<Sent> {
  const { operation, request, before } = entry.vector;
  const call = await adapter.call(operation, request, before);
  return { ...entry, call, reading: readResult(entry.vector, call, entry.binding) };
}

/** Sends what the plan holds, and gives what became of each entry, in the plan's order. */
export async function execute(
  plan: Iterable<Planned>,
  adapter: Adapter,
  concurrency: number,
  onDone?: () => void,
): Promise<Executed[]> {
  const executed: Executed[] = [];
  let count = 0;
  await inPool(plan, concurrency, async (entry) => {
    const place = count++;
    executed[place] = "skip" in entry ? entry : await send(entry, adapter);
    onDone?.();
  });
  return executed;
}
