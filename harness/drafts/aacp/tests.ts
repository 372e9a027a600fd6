// All the tests of AACP. Those of an operation are loaded only if it is wanted.
import type { Tests } from "../../engine/draft.ts";
import { reviewedReplay } from "../../engine/review.ts";
import { CERTIFICATION_REPLAYS } from "./lifecycle/index.ts";

const LOADERS = {
  "aacp.verify": () => import("./verify/tests.ts"),
  "aacp.authorize": () => import("./authorize/tests.ts"),
  "aacp.digest": () => import("./digest/tests.ts"),
  "aacp.issue": () => import("./issue/tests.ts"),
};

export async function loadTests(operations: readonly string[]): Promise<Tests> {
  const loaders = Object.entries(LOADERS).filter(([name]) => operations.includes(name));
  // One at a time, because jiti gives concurrent imports a module that has not finished loading.
  const parts: Tests[] = [];
  for (const [, load] of loaders) parts.push((await load()).TESTS);
  const audits = parts.flatMap((part) => part.audits);
  const traces = CERTIFICATION_REPLAYS.filter(({ operation }) => operations.includes(operation));
  return {
    cases: parts.flatMap(({ cases }) => cases),
    audits,
    properties: parts.flatMap(({ properties }) => properties),
    replays: [...traces.map((replay) => reviewedReplay(replay, audits)), ...parts.flatMap(({ replays }) => replays)],
  };
}
