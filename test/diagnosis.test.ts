// Compares the diagnosers with the suite's own cases, whose expectations come from how they were made.
import { expect, test } from "vitest";
import { loadDiagnosers } from "../harness/drafts/index.ts";
import { contextFor, isNotApplicable } from "../harness/engine/case.ts";
import { declarationOf } from "../harness/engine/declaration.ts";
import type { Diagnosis } from "../harness/engine/diagnosis.ts";
import { generatorInfo } from "../harness/engine/generate.ts";
import { severityOf } from "../harness/engine/ledger.ts";
import { planner, unmetNeeds } from "../harness/engine/plan.ts";
import { Draws } from "../harness/engine/search/draws.ts";
import type { Description } from "../harness/protocol/adapter.ts";
import { ALGORITHMS } from "../harness/protocol/names.ts";
import type { Vector } from "../harness/protocol/vector.ts";
import { suite } from "./support/in-process.ts";
import { IS_SWEEP, sampleOf } from "./support/sweep.ts";

const ACCEPTANCES: Record<string, string> = {
  "aacp.verify": "accepted",
  "aacp.authorize": "granted",
  "aqs.verify": "QUALIFIED",
  "aqs.issue": "QUALIFIED",
};
const FEATURES = ["status-list", "max-age"];
const REAL_TIME = 1_800_000_000;

const describing = (declared: Partial<Description>): Description => ({
  ...{ protocol: 1, name: "any", version: "1", operations: Object.keys(ACCEPTANCES) },
  ...{ bindings: ["dsse-v1", "emilia-v2"], ...declared },
});

function* vectorsFor(description: Description, nth: number): Generator<Vector> {
  const context = contextFor(declarationOf(description), "default", REAL_TIME);
  const plan = planner({ ...suite, context });
  const isDiagnosed = ({ operation }: { operation: string }) => operation in ACCEPTANCES;
  const fixed = suite.cases.filter((one) => isDiagnosed(one) && (IS_SWEEP || !one.needs?.heavy));
  const generators = suite.properties
    .filter(isDiagnosed)
    .flatMap((property) => property.generators.map((one) => ({ ...one, info: generatorInfo(property, one) })));
  for (const definition of sampleOf(fixed, nth)) {
    const planned = plan(definition);
    if ("vector" in planned) yield planned.vector;
  }
  for (const { info, draws } of sampleOf(generators, 2 * nth)) {
    if (unmetNeeds(info, context)) continue;
    for (const { draw, index } of new Draws(draws(context), "default", info.id).between(0, IS_SWEEP ? 3 : 1)) {
      const id = `${info.id} ${index}`;
      const trial = draw(id);
      if (isNotApplicable(trial) || !("tried" in trial)) continue;
      for (const built of [trial.twin, trial.tried]) {
        const planned = plan({ ...info, id, build: () => built });
        if ("vector" in planned) yield planned.vector;
      }
    }
  }
}

function failsIfAccepted({ operation, expect: { answers, otherwise, edge } }: Vector, { leeway = 0 }: Description) {
  const isWithinLeeway = leeway > 0 && edge !== undefined && edge <= leeway;
  return otherwise === "fail" && !answers.includes(ACCEPTANCES[operation] as string) && !isWithinLeeway;
}

const mandatoryIn = (diagnosis?: Diagnosis) =>
  diagnosis && "findings" in diagnosis ? diagnosis.findings.filter(({ mandatory }) => mandatory) : [];

/** These pass any answer under a leeway, but they show a withdrawal with nothing earlier that could excuse it. */
const BLAMED_DESPITE_LEEWAY = /\/status\/(revoked|suspended)-at-once@|\/input\/list-replaced-(1|61)s:/;

const MISSED = [
  // The verifier may have fetched a list that the request lacks.
  /\/(status-token\/(unreachable|elsewhere)|input\/list-gone-\d+s)$/,
  // The bundle is over the reference's limits, or the reference cannot use the context.
  /\/size\/deep-\w+-\d+-unsigned@/,
  /\/(more-needed-than-pinned|one-key-in-two-forms)@emilia-v2/,
  // The diagnoser applies a leeway to the order of any two dates, even within one artifact.
  /\/cutoff-before-measurement@emilia-v2/,
];

/** On the real clock, a request may have waited until a date that was up to an hour ahead. */
const DATED_AHEAD = /\/nbf\/early-3600s|\/(nbf|creation|completion|\w+-date)-(one-hour-)?outside|-in-future@emilia-v2/;

const DECLARATIONS: [name: string, declared: Partial<Description>, nth: number][] = [
  ["everything", { algorithms: [...ALGORITHMS], features: FEATURES }, 43],
  ["nothing", {}, 131],
  [
    "a leeway and exact versions",
    { features: FEATURES, leeway: 300, versionMatch: "exact", algorithms: ["EdDSA"] },
    73,
  ],
  [
    "the real clock and fixed members",
    { features: FEATURES, clock: "system", leeway: 60, fixed: ["trust", "require"] },
    97,
  ],
];

test.for(DECLARATIONS)(
  "with %s declared, what is blamed is what fails",
  { timeout: 600_000 },
  async ([name, declared, nth]) => {
    const description = describing(declared);
    const [told, untold] = [await loadDiagnosers(), await loadDiagnosers()];
    const wronglyBlamed: string[] = [];
    const missed: string[] = [];
    const counts = { permitted: 0, failing: 0 };
    for (const vector of vectorsFor(description, nth)) {
      const { id, operation } = vector;
      let [blamed, blamedAnyway] = [mandatoryIn(), mandatoryIn()];
      for (const sent of [...(vector.before ?? []), vector.request]) {
        const request = JSON.parse(JSON.stringify(sent));
        blamed = mandatoryIn(await told.get(operation)?.diagnose(request, description));
        if (operation.startsWith("aacp") || vector.expect.edge !== undefined)
          blamedAnyway = mandatoryIn(await untold.get(operation)?.diagnose(request));
      }
      for (const { requirement } of blamed) expect(severityOf([requirement], suite.ledger), id).toBe("fail");
      const fails = failsIfAccepted(vector, description);
      counts[fails ? "failing" : "permitted"]++;
      if (fails && blamed.length === 0) missed.push(id);
      const [wrong] = fails ? [] : [...blamed, ...blamedAnyway];
      if (wrong) wronglyBlamed.push(`${id}: ${wrong.problem} ${wrong.found}`);
    }
    if (IS_SWEEP) console.log(name, counts, { wronglyBlamed, missed });
    expect(wronglyBlamed.filter((id) => !BLAMED_DESPITE_LEEWAY.test(id))).toEqual([]);
    const excused = declared.clock === "system" ? [...MISSED, DATED_AHEAD] : MISSED;
    expect(missed.filter((id) => !excused.some((known) => known.test(id)))).toEqual([]);
    expect(Math.min(counts.permitted, counts.failing)).toBeGreaterThan(10);
  },
);
