// An issuer may hold one profile other than it declares, or skip a check for it, so each gets the main defects.

import { niName } from "../../../../jose/ni.ts";
import { defect, evaluated, itemAt, onRegistered, onScenario, passing, result, results, UNMET } from "../steps.ts";
import { INVARIANT, MIN_RUNS } from "./needs.ts";
import type { HostedGroup } from "./steps.ts";
import { allFallShort, hostedFamily, spread } from "./steps.ts";

/** Ids are fixed, so there is a last. Profiles beyond it get only their turns in other groups, and generated cases. */
const PLACES = 16;

const ALL_TOO_FEW_RUNS = [
  onScenario(({ profile, failed }) => failed.push(...MIN_RUNS.demandsIn(profile).map(({ id }) => id))),
  results((all, { profile, failed }) => [
    ...all.filter(({ capability }) => !failed.includes(capability)),
    ...MIN_RUNS.demandsIn(profile).flatMap(({ id, minRuns }) =>
      spread(
        all.filter(({ capability }) => capability === id),
        [minRuns - 1, minRuns - 1],
      ),
    ),
  ]),
];

const LAST_SET_EDITED = results((all, { profile, seeded }) => {
  const edited = { id: itemAt(profile.evalSets, -1).id, digest: niName(seeded.bytes("edited eval set")) };
  return all.map((one) => (one.evalSet.id === edited.id ? { ...one, evalSet: edited } : one));
});

function groupAt(place: number): HostedGroup {
  const under = `Under profile ${place} of the registry`;
  const named = (name: string) => `${place}-${name}`;
  return {
    need: { description: `a profile at place ${place}`, holds: (profile, registry) => profile === registry[place - 1] },
    place,
    twin: passing(named("valid"), `${under}, an evaluation passes`),
    changes: [
      defect(named("short"), UNMET, `${under}, every capability just misses its criterion`, allFallShort),
      defect(
        named("too-few-runs"),
        UNMET,
        `${under}, each \`minRuns\` is missed by one`,
        ...ALL_TOO_FEW_RUNS,
        onRegistered(MIN_RUNS),
      ),
      defect(
        named("invariant"),
        ["AACP-INVARIANT-EVERY-RUN", "AACP-SCORE-NOT-ENOUGH"],
        `${under}, a run breaks the last invariant`,
        result(0, (_, { profile }) => ({ violations: profile.invariants.slice(-1) })),
        onRegistered(INVARIANT),
      ),
      defect(named("eval-set"), UNMET, `${under}, the last eval set was run under another digest`, LAST_SET_EDITED),
      defect(
        named("environment"),
        "AACP-PROFILE-SATISFIED",
        `${under}, the evaluation ran in another environment`,
        evaluated((_, { seeded }) => ({ environment: `https://other.example/${seeded.hex("environment", 8)}` })),
      ),
      defect(
        named("configuration"),
        "AACP-BOUND-TO-CONFIGURATION",
        `${under}, the evaluation is of another configuration`,
        evaluated((_, { seeded }) => ({ agentConfigDigest: niName(seeded.bytes("other configuration")) })),
      ),
    ],
  };
}

export const eachProfile = hostedFamily(
  "each-profile",
  Array.from({ length: PLACES }, (_, at) => groupAt(at + 1)),
);
