// Records a run's requests, so that they can be sent again without the suite.

import { asciiJson } from "../../harness/json.ts";
import type { Adapter } from "../../harness/transport/adapter.ts";
import type { Boundary } from "./boundaries.ts";

export type ReadyMade = [operation: string, json: string][];

/** `take` returns what the adapter was sent since it was last called. */
export function noting(adapter: Adapter): { adapter: Adapter; take(): ReadyMade } {
  const calls: Parameters<Adapter["call"]>[] = [];
  return {
    adapter: {
      ...adapter,
      call(...call) {
        calls.push(call);
        return adapter.call(...call);
      },
    },
    take: () =>
      calls
        .splice(0)
        .flatMap(([operation, request, before = []]) =>
          [...before, request].map((sent): ReadyMade[number] => [operation, asciiJson(sent)]),
        ),
  };
}

export async function bareLoop({ bare }: Boundary, readyMade: ReadyMade): Promise<void> {
  for (const call of readyMade) await bare(...call);
}
