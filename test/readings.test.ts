import { readFileSync } from "node:fs";
import { expect, test } from "vitest";
import { packagePath } from "../harness/files/package-files.ts";
import { suite } from "./support/in-process.ts";

const page = readFileSync(packagePath("spec", "readings.md"), "utf8");

test.each([
  ["requirement", /(?<=`)[A-Z]+(-[A-Z\d]+)+(?=`)/g, suite.ledger],
  ["case", /(?<=`)[a-z]+\.[a-z]+\/[^`]+(?=`)/g, suite.knownIds],
])("every %s that the readings name exists", (_, pattern, known) => {
  const named = page.match(pattern) ?? [];
  expect(named).not.toEqual([]);
  expect(named.filter((id) => !known.has(id))).toEqual([]);
});
