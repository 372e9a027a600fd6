import { expect, test } from "vitest";
import type { CaseDefinition } from "../../harness/engine/case.ts";
import { operationNamed } from "../../harness/engine/draft.ts";
import { exchangeScripts } from "../../harness/interop/exchange.ts";
import { suite, toVector } from "../support/in-process.ts";

const scripts = await exchangeScripts(suite);
const vectorOf = (id?: string) => toVector(suite.cases.find((known) => known.id === id) as CaseDefinition);

test.each(
  scripts.flatMap(({ habits, operations }) =>
    habits.flatMap(({ name, cases, isIn }) => cases.map((id) => ({ name, id, isIn, operation: operations.verify }))),
  ),
)("$id allows both answers, and differs from its twin by the habit $name", ({ id, isIn, operation }) => {
  const { request, twin, expect: expected } = vectorOf(id);
  const { refusals } = operationNamed(operation, suite.operations);
  expect(new Set(expected.answers.map((answer) => refusals.includes(answer)))).toEqual(new Set([true, false]));
  expect([isIn(request), isIn(vectorOf(twin).request)]).toEqual([true, false]);
});

test("each defect breaks a requirement of the ledger, and each habit has a case", () => {
  const requirements = scripts.flatMap(({ defects }) => defects.map(({ requirement }) => requirement));
  expect(requirements.filter((id) => !suite.ledger.has(id))).toEqual([]);
  expect(scripts.flatMap(({ habits }) => habits).filter(({ cases }) => cases.length === 0)).toEqual([]);
});

test("the first edition exchanges only credentials", async () => {
  const artifacts = (some: typeof scripts) => some.map(({ artifact }) => artifact);
  expect(artifacts(scripts)).toEqual(["credential", "statement"]);
  expect(artifacts(await exchangeScripts({ ...suite, edition: "0.1.0" }))).toEqual(["credential"]);
});
