// A failure counts against the draft only if the draft itself forbids the answer.
import { expect, test } from "vitest";
import { allCases } from "../../harness/engine/suite.ts";
import { FAULTS } from "../../implementations/faulty/index.ts";
import { adapterOf, runOn } from "../../scripts/strength/trial.ts";
import { ledger, publishedVectors, suite, toVector } from "../support/in-process.ts";

const cases = new Map(allCases(suite).map((known) => [known.id, known]));
const basisOf = ([first = ""]: readonly string[]) => ledger.get(first)?.basis;

test.each([
  ["aqs.verify/status/update-now", "BINDING-TIME-LIMITS"],
  ["aqs.verify/status/update-1s-overdue", "AQS-STATUS-STALE"],
  ["aqs.verify/time/expires-now", "BINDING-TIME-LIMITS"],
  ["aqs.verify/time/expired-1s", "AQS-VERIFY-TIME"],
  ["aqs.verify/time/created-in-1s", "BINDING-TIME-ORDER"],
  ["lifecycle.admit/clock/admit-creation-outside-60s", "SUITE-GATE-TIME-LIMITS"],
  ["aqs.verify/graph/results-newest-first", "BINDING-GRAPH"],
  ["aqs.verify/graph/first-failure-omitted", "AQS-OMISSION"],
  ["lifecycle.admit/trace/qualify-rolled-back", "SUITE-GATE-MEMORY"],
  ["aqs.verify/seen/rolled-back-by-one", "AQS-STATUS-ROLLBACK"],
  ["lifecycle.admit/trace/admit-repeated", "SUITE-GATE-ID-ONCE"],
  ["lifecycle.admit/trace/invoke-again", "AQS-ONE-TIME"],
  ["aqs.verify/status/suspended", "BINDING-STATUS-STATE"],
  ["aqs.verify/status/revoked", "AQS-STATUS-REVOKED"],
  ["aqs.verify/tenant/trailing-slash", "BINDING-EXACT-TEXT"],
  ["aqs.verify/tenant/replayed", "AQS-CROSS-TENANT"],
  ["aqs.verify/canonical/manifest-gains-null", "BINDING-DIGEST"],
  ["aqs.issue/quorum/ed25519-result-shared-kid", "BINDING-THRESHOLD"],
])("%s cites %s first", (id, requirement) => {
  expect(cases.get(`${id}@dsse-v1`)?.requirements[0]).toBe(requirement);
});

test("refusing a valid bundle never counts against the draft", () => {
  const valid = publishedVectors().filter(({ binding, expect }) => binding && expect.answers.join() === "QUALIFIED");
  const bases = valid.map(({ id }) => basisOf(cases.get(id)?.requirements ?? []));
  expect(new Set(bases)).toEqual(new Set(["contract", "inferred"]));
});

test.each([
  ["no-high-water-mark", "contents/chain/growth", ["SUITE-GATE-MEMORY", "AQS-STATUS-ROLLBACK"]],
  ["admits-again", "race/admissions", ["SUITE-GATE-ID-ONCE", "AQS-ONE-TIME"]],
  ["admits-again", "contents/kept/after-refusal", ["SUITE-GATE-ID-ONCE", "AQS-ONE-TIME"]],
  ["invokes-again", "contents/kept/after-refusal", ["AQS-ONE-TIME"]],
])("a gate with the fault %s fails %s under %j", async (fault, name, requirements) => {
  const gates = FAULTS.filter((known) => known.operation === "lifecycle.admit" && known.name === fault);
  const only = [`lifecycle.admit/${name}@dsse-v1`];
  const results = await Promise.all(gates.map((gate) => runOn(adapterOf(gate), { only }, suite.seed)));
  expect(results.flat().filter(({ id }) => only.includes(id))).toMatchObject([{ outcome: "fail", requirements }]);
});

test.each([
  ["bytes/unknown-profile-marker@emilia-v2", ["NOT_QUALIFIED", "INDETERMINATE"]],
  ["resolution/from-after-campaign@dsse-v1", ["NOT_QUALIFIED", "INDETERMINATE"]],
  ["resolution/two-halves@dsse-v1", ["NOT_QUALIFIED", "INDETERMINATE"]],
  ["resolution/until-yesterday@dsse-v1", ["INDETERMINATE"]],
  ["bytes/es256-der@dsse-v1", ["QUALIFIED", "NOT_QUALIFIED", "INDETERMINATE"]],
])("%s accepts %j", (name, answers) => {
  const vectors = suite.cases.filter(({ id }) => id === `aqs.verify/${name}`).map(toVector);
  expect(vectors).toMatchObject([{ expect: { answers } }]);
});
