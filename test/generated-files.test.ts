import { readdirSync, readFileSync } from "node:fs";
import { sep } from "node:path";
import { Ajv2020 } from "ajv/dist/2020.js";
import { expect, test } from "vitest";
import { DEFAULT_CONTEXT } from "../harness/engine/case.ts";
import { exportedVectors, readVectors, vectorFiles } from "../harness/engine/vectors.ts";
import { packagePath } from "../harness/files/package-files.ts";
import { pagesWithTables } from "../scripts/doc-tables/index.ts";
import { ledgerJson } from "../scripts/ledger-source.ts";
import { allSchemaFiles } from "../scripts/schema-source.ts";
import { ledger, suite } from "./support/in-process.ts";

const vectors = exportedVectors(suite.cases, DEFAULT_CONTEXT, ledger);
const schemas = await allSchemaFiles();

test.each([
  ["schemas", () => schemas],
  ["vectors", () => vectorFiles(vectors)],
])("%s/ is what `npm run generate` writes", (folder, generate) => {
  const expected = generate();
  const names = readdirSync(packagePath(folder), { recursive: true, encoding: "utf8" }).filter((name) =>
    name.endsWith(".json"),
  );
  expect(names.map((name) => name.replaceAll(sep, "/")).sort()).toEqual([...expected.keys()].sort());
  const stale = [...expected].filter(([name, text]) => readFileSync(packagePath(folder, name), "utf8") !== text);
  expect(stale.map(([name]) => name)).toEqual([]);
});

test("spec/ledger.json is what `npm run generate` writes", () => {
  expect(readFileSync(packagePath("spec", "ledger.json"), "utf8")).toBe(ledgerJson());
});

test.each([...pagesWithTables()])("the tables in %s are what `npm run generate` writes", (page, text) => {
  expect(readFileSync(packagePath(page), "utf8")).toBe(text);
});

test("every schema compiles as strict JSON Schema 2020-12", () => {
  for (const text of schemas.values())
    expect(new Ajv2020({ strict: true }).compile(JSON.parse(text))).toBeTypeOf("function");
});

test("the committed vectors are valid against their schemas, have their twins, and never conflict", () => {
  expect(readVectors([packagePath("vectors")], suite.operations)).toHaveLength(vectors.length);
});
