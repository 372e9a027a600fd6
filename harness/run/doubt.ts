// A wrong answer blames nobody if it may have been the answer to another request.

import { isBreach } from "../protocol/names.ts";
import type { Result } from "../protocol/report.ts";
import type { Adapter } from "../transport/adapter.ts";
import { resultOf } from "./judge.ts";

/** Turns each miss into an error, if the transport cannot vouch for which request an answer was to. */
export async function withoutDoubtfulMisses(results: Result[], adapter: Adapter): Promise<Result[]> {
  const doubt = results.some(({ outcome }) => isBreach(outcome)) ? await adapter.doubt?.() : undefined;
  if (doubt === undefined) return results;
  const detail = `the wrong answer may be that to another request, since ${doubt}`;
  return results.map((result) => (isBreach(result.outcome) ? resultOf(result, { outcome: "error", detail }) : result));
}
