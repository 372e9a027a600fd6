import { readFileSync } from "node:fs";
import { expect, test } from "vitest";
import { knownIds, loadSuite } from "../harness/drafts/index.ts";
import { DEFAULT_SEED } from "../harness/engine/case.ts";
import { packagePath } from "../harness/files/package-files.ts";

const page = readFileSync(packagePath("spec", "readings.md"), "utf8");
const source = await loadSuite({ seed: DEFAULT_SEED });

test.each([
  ["requirement", /(?<=`)[A-Z]+(-[A-Z\d]+)+(?=`)/g, source.ledger],
  ["case", /(?<=`)[a-z]+\.[a-z]+\/[^`]+(?=`)/g, knownIds(source)],
])("every %s that the readings name exists", (_, pattern, known) => {
  const named = page.match(pattern) ?? [];
  expect(named).not.toEqual([]);
  expect(named.filter((id) => !known.has(id))).toEqual([]);
});
