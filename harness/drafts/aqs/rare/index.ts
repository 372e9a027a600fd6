// The families of rare values, and of pairs of defects. Some search through a binding's own encoder.

import type { Binding } from "../bindings/binding.ts";
import type { AqsFamily } from "../encoder.ts";
import { ISSUER, VERIFIER } from "../sweeps/audience.ts";
import { sweepsIn } from "../sweeps/index.ts";
import { digestBytes, issuedDigests, signatureBytes } from "./bytes.ts";
import { counts, issuedCounts } from "./counts.ts";
import { keySets } from "./keys.ts";
import { stepPairs } from "./step-pairs.ts";
import { dates, durations, issuedDates, periods } from "./times.ts";

/** Bundles are large, and the vectors of these families would take several megabytes. */
const unexported = (family: AqsFamily): AqsFamily => ({
  ...family,
  groups: family.groups.map(({ twin, changes }) => ({
    twin: { ...twin, steps: [...twin.steps, { unexported: true }] },
    changes,
  })),
});

export function rareVerifyFamilies(binding: Binding): AqsFamily[] {
  const runOnly = [
    signatureBytes(binding),
    digestBytes(binding),
    keySets,
    durations,
    periods,
    counts,
    ...sweepsIn(binding, VERIFIER),
  ].map(unexported);
  return [...runOnly, dates, stepPairs];
}

export function rareIssueFamilies(binding: Binding): AqsFamily[] {
  return [issuedDigests(binding), issuedDates, issuedCounts, ...sweepsIn(binding, ISSUER).map(unexported)];
}
