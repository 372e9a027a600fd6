import { readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "vitest";
import type { Binding } from "../../harness/drafts/aqs/bindings/binding.ts";
import { FACTS } from "../../harness/drafts/aqs/bindings/facts.ts";
import { aqsTests } from "../../harness/drafts/aqs/tests.ts";
import { allCases } from "../../harness/engine/suite.ts";
import { packagePath } from "../../harness/files/package-files.ts";
import { aqs, describe } from "../../implementations/plain-jws/adapter.ts";
import plainJws from "../../implementations/plain-jws/binding.ts";
import { cli, runCli, scratchFolder } from "../support/cli.ts";
import { check, familiesWithoutPass, idsWith, resultOf, skipCauses } from "../support/in-process.ts";

const ADAPTER = ["--module", "implementations/plain-jws/adapter.ts"];

test("a user's own binding gets the cases, the properties and the audits", { tags: "sweep" }, async () => {
  const { status, report } = await runCli(...ADAPTER, "--binding-module", "implementations/plain-jws/binding.ts");
  expect([status, report.verdict, report.formatGaps]).toEqual([0, "conformant", []]);
  expect(report.scopes.map(({ operation, binding }) => `${operation} ${binding}`)).toEqual([
    "aqs.verify plain-jws",
    "aqs.issue plain-jws",
  ]);
  const planned = allCases(aqsTests([plainJws])).filter(({ operation }) => operation.startsWith("aqs."));
  const ids = report.results.map(({ id }) => id);
  expect(ids).toContain("aqs.verify/generated/rollback/replies@plain-jws");
  expect(ids.filter((id) => !id.includes("/replies@")).sort()).toEqual(planned.map(({ id }) => id).sort());
  expect(skipCauses(report)).toEqual(["binding", "unused"]);
  // The binding cannot express any case in these families.
  expect(familiesWithoutPass(report)).toEqual(["aqs.verify/suite", "aqs.verify/resolution", "aqs.verify/covered"]);
  expect(idsWith("warn", report)).toEqual(["aqs.verify/claims/given@plain-jws"]);
  expect(resultOf("aqs.verify/claims/given@plain-jws", report)?.seenIn).toBe("aqs.verify/plain/valid@plain-jws");
});

const inBinding = (binding: Binding) => ({ ...aqsTests([binding]), properties: [], replays: [] });

test("faults are found through a user's binding, in a verifier and in an issuer", async () => {
  const forgetful = (input: Parameters<typeof aqs.verify>[0]) =>
    aqs.verify({ ...input, context: { ...input.context, lastSeen: undefined } });
  const unsigned = (input: Parameters<typeof aqs.issue>[0]) => {
    const { statement, refused } = aqs.issue(input);
    return statement ? { statement: { ...statement, signatures: [] } } : { refused };
  };
  const options = { ...inBinding(plainJws), only: ["aqs.verify/seen/*", "aqs.issue/*"] };
  const { results } = await check({ "aqs.verify": forgetful, "aqs.issue": unsigned }, describe, options);
  const broken = new Set(
    results.filter(({ outcome }) => outcome === "fail").map(({ requirements }) => requirements[0]),
  );
  expect(broken).toEqual(new Set(["AQS-STATUS-ROLLBACK", "AQS-STATUS-EQUIVOCATION", "SUITE-STATEMENT-SIGNED"]));
});

test("a fact that the draft requires and a binding lacks is a format gap, and makes the verdict incomplete", async () => {
  const limited = { ...plainJws, facts: plainJws.facts.filter((fact) => fact !== "statement-expiry") };
  const options = { ...inBinding(limited), only: ["aqs.verify/plain/*"] };
  const report = await check({ "aqs.verify": aqs.verify }, { bindings: ["plain-jws"] }, options);
  expect(report.verdict).toBe("incomplete");
  expect(report.formatGaps).toMatchObject([{ binding: "plain-jws", requirement: "AQS-STATEMENT-EXPIRY" }]);
});

test.each([
  ["export default {}", "it has no function encode"],
  ["export default { format: 2, encode() {} }", "its format must be 1"],
  ['export default { format: 1, name: "../x", facts: [], encode() {} }', "its name must be"],
  ['export default { format: 1, name: "dsse-v1", facts: [], encode() {} }', "the name dsse-v1 is taken"],
  ['export default { format: 1, name: "x", facts: ["expiry"], encode() {} }', "expiry is not one of the facts"],
  ['export default { format: 1, name: "x", facts: [], encode() {} }', "declares the binding plain-jws"],
  [
    'export default { format: 1, name: "plain-jws", facts: [], encode() { throw Error("oops") } }',
    "could not write aqs.verify/plain/valid@plain-jws: Error: oops",
  ],
  ["export default {", "Cannot load the binding"],
])("the module `%s` is refused", async (source, cause) => {
  const path = join(scratchFolder(), "binding.mjs");
  writeFileSync(path, source);
  const { status, stderr } = await cli("run", ...ADAPTER, "--binding-module", path);
  expect([status, stderr]).toEqual([2, expect.stringContaining(cause)]);
});

test("the package's types describe every fact", () => {
  const declarations = readFileSync(packagePath("dist/harness/drafts/aqs/bindings/facts.d.ts"), "utf8");
  expect(Object.values(FACTS).filter(({ description }) => !declarations.includes(description))).toEqual([]);
});
