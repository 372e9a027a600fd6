// The families of rare values, and of pairs of defects. Some search through a binding's own encoder.

import { refusable } from "../../../engine/change.ts";
import type { Binding } from "../bindings/binding.ts";
import { type AqsFamily, variation } from "../encoder.ts";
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
  const valid = variation("valid", "SUITE-ISSUE-STATEMENT", "A campaign that meets the policy");
  const sweeps = sweepsIn(binding, ISSUER).map((family) =>
    unexported(refusable(family, valid, "An issuer may refuse such unusual evidence.")),
  );
  return [issuedDigests(binding), issuedDates, issuedCounts, ...sweeps];
}
