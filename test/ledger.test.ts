import { expect, test } from "vitest";
import { OPERATIONS } from "../harness/drafts/index.ts";
import type { CaseDefinition } from "../harness/engine/case.ts";
import { citation } from "../harness/engine/ledger.ts";
import { allCases } from "../harness/engine/suite.ts";
import { schemaProblem } from "../harness/files/validate.ts";
import { LEDGER_FILES, readLedgerFile } from "../scripts/ledger-source.ts";
import { ledger, publishedVectors, suite } from "./support/in-process.ts";

const entries = [...ledger.values()];
/** The results that do not come from a single fixed case. */
const others = allCases({ ...suite, cases: [] });
const idsOf = (items: { id: string }[]) => items.map(({ id }) => id);

test("the ledger files are valid against their schema, and have no duplicate id", () => {
  const files = LEDGER_FILES.map(readLedgerFile);
  expect(files.map((file) => schemaProblem("ledger", file)).filter(Boolean)).toEqual([]);
  expect(files.flatMap((file) => file.requirements)).toHaveLength(ledger.size);
});

test("every case cites only requirements that the ledger lists for its operation", () => {
  const wrongCitations = [...suite.cases, ...others].flatMap(({ id, operation, requirements }) =>
    requirements
      .filter((cited) => !ledger.get(cited)?.operations?.includes(operation))
      .map((cited) => `${id} cites ${cited}`),
  );
  expect(wrongCitations).toEqual([]);
});

test("every requirement has either operations or a reason why it cannot be tested", () => {
  expect(
    idsOf(entries.filter(({ operations, untestable }) => Boolean(operations?.length) === Boolean(untestable))),
  ).toEqual([]);
});

const oneAnswer = new Set(publishedVectors().flatMap(({ id, expect: { latitude } }) => (latitude ? [] : [id])));

const hasNoVector = ({ needs, unexported }: CaseDefinition) => needs?.registry || needs?.heavy || unexported;

test.each(OPERATIONS.map(({ name }) => name))(
  "every requirement of %s has a case that can fail or warn",
  (operation) => {
    // Reading the published vectors is much faster than building them. Some cases have none.
    const decisive = suite.cases.filter(
      (known) => known.operation === operation && (hasNoVector(known) ? !known.acceptable : oneAnswer.has(known.id)),
    );
    const rest = others.filter((info) => info.operation === operation);
    const cited = new Set([...decisive, ...rest].flatMap(({ requirements }) => requirements));
    expect(idsOf(entries.filter(({ id, operations }) => operations?.includes(operation) && !cited.has(id)))).toEqual(
      [],
    );
  },
);

test("a contract is never attributed to a draft, and every other requirement names its heading", () => {
  expect(idsOf(entries.filter(({ basis, heading }) => (basis === "contract") === Boolean(heading)))).toEqual([]);
  expect(idsOf(entries.filter((entry) => entry.basis === "contract" && citation(entry).includes(entry.draft)))).toEqual(
    [],
  );
  expect(idsOf(entries.filter(({ basis, source }) => basis === "inherited" && !source))).toEqual([]);
});
