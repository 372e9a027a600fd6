import { digestEnvelope } from "../../reference/aqs/dsse.ts";
import type { Bundle } from "../../reference/aqs/dsse-v1/artifacts.ts";
import { checkExpiry } from "../../reference/aqs/dsse-v1/binding-checks.ts";
import { checkNoElementChanged } from "../../reference/aqs/dsse-v1/runtime-checks.ts";
import { checkNextUpdate, checkStatusAge } from "../../reference/aqs/dsse-v1/status-checks.ts";
import { type Presentation, present } from "../../reference/aqs/gate/presentation.ts";
import { once, skipped } from "../aqs/parts.ts";
import { type GateFault, gateWith, presentWith } from "./parts.ts";

export const FRESHNESS_FAULTS: GateFault[] = [
  {
    name: "freshness-from-qualify",
    breaks: "AQS-FRESH-AT-ADMISSION",
    how: "It admits on a status that was fresh when it qualified earlier.",
    gate(store) {
      const fresh = new Set<string | undefined>();
      const qualifying = gateWith(store);
      const admitting = gateWith(store, {
        present: presentWith({
          checkNextUpdate: (all, trust) => fresh.has(all.status.at(-1)?.digest) || checkNextUpdate(all, trust),
          checkStatusAge: (all, trust) => fresh.has(all.status.at(-1)?.digest) || checkStatusAge(all, trust),
        }),
      });
      return {
        ...admitting,
        async qualify(bundle, context) {
          const outcome = await qualifying.qualify(bundle, context);
          if (outcome.result === "QUALIFIED") fresh.add(outcome.lastSeen.digest);
          return outcome;
        },
      };
    },
  },
  {
    name: "no-freshness-at-admission",
    breaks: "AQS-FRESH-AT-ADMISSION",
    how: "It checks the age of a status in `qualify`, but not when it admits.",
    gate: (store) => ({
      ...gateWith(store),
      admit: gateWith(store, { present: presentWith({ checkNextUpdate: skipped, checkStatusAge: skipped }) }).admit,
    }),
  },
  {
    name: "stale-status-qualifies",
    breaks: "AQS-STATUS-STALE",
    how: "It checks the age of a status only when it admits.",
    gate: (store) => ({
      ...gateWith(store),
      qualify: gateWith(store, { present: presentWith({ checkNextUpdate: skipped, checkStatusAge: skipped }) }).qualify,
    }),
  },
  {
    name: "outcome-cached-by-statement",
    breaks: "AQS-STATUS-REVOKED",
    how: "Once a statement has qualified for a tenant, it reuses that outcome and reads no newer status.",
    gate(store) {
      const cache = new Map<string, Presentation>();
      return gateWith(store, {
        present(bundle, context) {
          const key = JSON.stringify([context.tenant, digestEnvelope((bundle as Bundle).statement)]);
          const presentation = cache.get(key) ?? present(bundle, context);
          if (presentation.outcome.result === "QUALIFIED") cache.set(key, presentation);
          return presentation;
        },
      });
    },
  },
  {
    name: "measured-once",
    breaks: "AQS-EXACT-MATCH",
    how: "It compares what is running with the manifest until they have matched once, and misses later drift.",
    gate(store) {
      const untilPassed = once();
      return gateWith(store, {
        present: presentWith({
          checkNoElementChanged: (evidence, trust) =>
            untilPassed(evidence.statement.digest, () => checkNoElementChanged(evidence, trust)),
        }),
      });
    },
  },
  {
    name: "expiry-checked-once",
    breaks: "AQS-VERIFY-TIME",
    how: "It checks a statement's expiry when it first sees it, and then relies on the status.",
    gate(store) {
      const untilPassed = once();
      return gateWith(store, {
        present: presentWith({
          checkExpiry: (evidence, trust) => untilPassed(evidence.statement.digest, () => checkExpiry(evidence, trust)),
        }),
      });
    },
  },
];
