// One profile may differ from what the issuer declares, or lack a check, so every profile gets the main defects.

import { niName } from "../../../../jose/ni.ts";
import {
  defect,
  editEvaluation,
  editResult,
  editResults,
  itemAt,
  onRegistered,
  onScenario,
  passing,
  UNMET,
  UNMET_AS_SCORED,
} from "../steps.ts";
import { INVARIANT, MIN_RUNS } from "./needs.ts";
import { allNarrowlyFail, type HostedGroup, hostedFamily, spread } from "./steps.ts";

/** Case ids are fixed, so there must be a limit. Later profiles are used only by other groups and generated cases. */
const MAX_PROFILES = 16;

const ALL_TOO_FEW_RUNS = [
  onScenario(({ profile, failed }) => failed.push(...MIN_RUNS.thresholdsIn(profile).map(({ id }) => id))),
  editResults((all, { profile, failed }) => [
    ...all.filter(({ capability }) => !failed.includes(capability)),
    ...MIN_RUNS.thresholdsIn(profile).flatMap(({ id, minRuns }) =>
      spread(
        all.filter(({ capability }) => capability === id),
        [minRuns - 1, minRuns - 1],
      ),
    ),
  ]),
];

const LAST_SET_EDITED = editResults((all, { profile, seeded }) => {
  const edited = { id: itemAt(profile.evalSets, -1).id, digest: niName(seeded.bytes("edited eval set")) };
  return all.map((one) => (one.evalSet.id === edited.id ? { ...one, evalSet: edited } : one));
});

function groupAt(position: number): HostedGroup {
  const under = `Under profile ${position} of the registry`;
  const named = (name: string) => `${position}-${name}`;
  return {
    need: {
      description: `a profile at position ${position}`,
      isMetBy: (profile, registry) => profile === registry[position - 1],
    },
    position,
    twin: passing(named("valid"), `${under}, an evaluation passes`),
    changes: [
      defect(
        named("short"),
        UNMET_AS_SCORED,
        `${under}, every capability narrowly fails its criterion`,
        allNarrowlyFail,
      ),
      defect(
        named("too-few-runs"),
        UNMET,
        `${under}, each capability has one run fewer than its \`minRuns\``,
        ...ALL_TOO_FEW_RUNS,
        onRegistered(MIN_RUNS),
      ),
      defect(
        named("invariant"),
        ["AACP-INVARIANT-EVERY-RUN", "AACP-SCORE-NOT-ENOUGH"],
        `${under}, a run breaks the last invariant`,
        editResult(0, (_, { profile }) => ({ violations: profile.invariants.slice(-1) })),
        onRegistered(INVARIANT),
      ),
      defect(named("eval-set"), UNMET, `${under}, the last eval set was run with a different digest`, LAST_SET_EDITED),
      defect(
        named("environment"),
        "AACP-PROFILE-SATISFIED",
        `${under}, the evaluation ran in another environment`,
        editEvaluation((_, { seeded }) => ({ environment: `https://other.example/${seeded.hex("environment", 8)}` })),
      ),
      defect(
        named("configuration"),
        "AACP-BOUND-TO-CONFIGURATION",
        `${under}, the evaluation is for a different configuration`,
        editEvaluation((_, { seeded }) => ({ agentConfigDigest: niName(seeded.bytes("other configuration")) })),
      ),
    ],
  };
}

export const eachProfile = hostedFamily(
  "each-profile",
  Array.from({ length: MAX_PROFILES }, (_, at) => groupAt(at + 1)),
);
