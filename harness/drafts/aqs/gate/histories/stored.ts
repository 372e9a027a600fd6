import { groupBy } from "../../../../collections.ts";
import type { History, Oracle } from "../../../../engine/histories/oracle.ts";
import { featureHistories } from "./features.ts";
import { overlaps } from "./overlaps.ts";
import { probedSteps } from "./probed-steps.ts";
import { walks } from "./walks.ts";

const STORED_WALKS = 4;

/** The histories of a default run, which `npm run generate` stores. */
export function makeHistories(oracle: Oracle): Map<string, History[]> {
  const walked = walks(oracle, "stored", STORED_WALKS).map((plan) => ["walk/random", plan] as const);
  const families = groupBy(
    [...probedSteps(oracle), ...overlaps(oracle), ...walked, ...featureHistories(oracle)],
    ([name]) => name,
  );
  return new Map([...families].map(([name, plans]) => [name, plans.map(([, plan]) => plan.history)]));
}
