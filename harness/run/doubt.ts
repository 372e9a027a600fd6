// A wrong answer blames nobody if it may have been the answer to another request.

import type { Result } from "../protocol/report.ts";
import type { Adapter } from "../transport/adapter.ts";

const isMiss = ({ outcome }: Result) => outcome === "fail" || outcome === "warn";

/** Turns each miss into an error, if the transport cannot vouch for which request an answer was to. */
export async function withoutDoubtfulMisses(results: Result[], adapter: Adapter): Promise<Result[]> {
  const doubt = results.some(isMiss) ? await adapter.doubt?.() : undefined;
  if (doubt === undefined) return results;
  const detail = `the wrong answer may be that to another request, since ${doubt}`;
  return results.map((result) => {
    if (!isMiss(result)) return result;
    const { id, operation, binding, requirements, description, twin } = result;
    return { id, operation, binding, requirements, description, twin, outcome: "error", detail };
  });
}
