import { expect, test } from "vitest";
import { OPERATIONS } from "../harness/drafts/index.ts";
import { severity } from "../harness/engine/ledger.ts";
import { FAULTS } from "../implementations/faulty/index.ts";
import { idOf } from "../implementations/faulty/variant.ts";
import { ODD_VARIANTS } from "../implementations/odd/index.ts";
import { ledger } from "./support/in-process.ts";

test.each(OPERATIONS.map(({ name }) => name))("every testable MUST of %s has a seeded fault", (operation) => {
  const broken = new Set(FAULTS.filter((fault) => fault.operation === operation).map(({ breaks }) => breaks));
  const musts = [...ledger.values()].filter(
    (entry) => entry.operations?.includes(operation) && severity(entry) === "fail",
  );
  expect(musts.map(({ id }) => id).filter((id) => !broken.has(id))).toEqual([]);
});

test("every fault breaks a requirement of its operation, and no two variants share an id", () => {
  expect(
    FAULTS.filter(({ breaks, operation }) => !ledger.get(breaks)?.operations?.includes(operation)).map(idOf),
  ).toEqual([]);
  const ids = [...FAULTS, ...ODD_VARIANTS].map(idOf);
  expect(ids.filter((id, index) => ids.indexOf(id) < index)).toEqual([]);
});
