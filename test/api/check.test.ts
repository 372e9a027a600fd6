import { expect, test } from "vitest";
import { type AdapterModule, check } from "../../harness/api/index.ts";
import { invocationOf } from "../../harness/report/invocation.ts";
import * as reference from "../../implementations/reference/adapter.ts";
import { caseIdsUnder, idsWith } from "../support/in-process.ts";

const only = ["aacp.verify/crit/*"];

test("an adapter in this process and a module give the same report", async () => {
  const inside = await check({ adapter: reference }, { only });
  const outside = await check({ module: "dist/implementations/reference/adapter.js" }, { only });
  expect([inside.verdict, inside.resultDigest]).toEqual(["partial", outside.resultDigest]);
  expect(idsWith("pass", inside)).toEqual(caseIdsUnder("aacp.verify/crit/"));
});

test("an adapter that never answers causes only one timeout", async () => {
  const adapter: AdapterModule = { describe: reference.describe, aacp: { verify: () => new Promise(() => {}) } };
  const { results } = await check({ adapter }, { only, timeout: 50 });
  expect(results.map(({ detail }) => detail?.startsWith("no answer"))).toEqual(results.map((_, place) => place === 0));
});

test.each<[string, object, object]>([
  ["needs exactly one of", {}, {}],
  ["exactly one of", { adapter: reference, module: "other.mjs" }, {}],
  ["`url` is empty", { url: undefined }, {}],
  ["`concurrency` must be", { adapter: reference }, { concurrency: 0 }],
  ["`only` must be an array", { adapter: reference }, { only: only[0] }],
  ["`seed` must be a string", { adapter: reference }, { seed: 5 }],
  ["`traces` must be", { adapter: reference }, { traces: "some" }],
  ["no option `baseline`", { adapter: reference }, { baseline: "baseline.yaml" }],
])("a wrong argument is refused: %s", async (words, target, options) => {
  await expect(check(target as never, options)).rejects.toThrow(words);
});

test("a report names its target, so that its replay commands do not test the reference", async () => {
  const command = "node test/fixtures/reference-command.mjs";
  const [spawned, inside] = [await check({ command }, { only }), await check({ adapter: reference }, { only })];
  expect(spawned.invocation).toEqual(["--command", command]);
  expect(inside.invocation).toEqual(["--module", "…"]);
});

test("a report's flags leave out values that may be secret", () => {
  const flags = {
    seed: "",
    timeout: 10_000,
    header: ["X-Key: s3cret"],
    url: "https://me:s3cret@example.org/v1?key=s3cret",
  };
  expect(invocationOf({ ...flags, command: "A=s3cret B=s3cret ./run --mode=fast" })).toEqual([
    ...["--url", "https://…@example.org/v1?…", "--command", "A=… B=… ./run --mode=fast", "--header", "X-Key: …"],
  ]);
});
