// The search, on a toy property: a manifest of one number, against digesters that give wrong answers above a limit.

import fc from "fast-check";
import { expect, test } from "vitest";
import type { CaseGenerator, Property } from "../../harness/engine/generate.ts";
import { type RunOptions, runSuite } from "../../harness/engine/run.ts";
import { SHRINK_CALLS } from "../../harness/engine/search/draws.ts";
import { niDigest } from "../../harness/jose/ni.ts";
import { DEFAULT_RUNS } from "../../harness/protocol/names.ts";
import { adapterOf, suite } from "../support/in-process.ts";

const valid = (number: number) => ({
  request: { manifest: `{"n":${number}}` },
  expect: { answers: [niDigest(`{"n":${number}}`)] },
});

const generator = (name: string, invalidManifest: (number: number) => string): CaseGenerator => ({
  name,
  requirements: ["AACP-MANIFEST"],
  description: name,
  draws: () =>
    fc.nat().map((number) => () => ({
      twin: valid(number),
      tried: { request: { manifest: invalidManifest(number) }, expect: { answers: ["refused"] } },
      describe: () => `n is ${number}`,
    })),
});

const toy: Property = {
  name: "toy",
  operation: "aacp.digest",
  twin: { requirements: ["AACP-MANIFEST-JCS"], description: "An object" },
  generators: [generator("array", (number) => `[${number}]`), generator("bare", (number) => `${number}`)],
};

async function searchWith(accepts: (manifest: string, number: number) => boolean, options: Partial<RunOptions> = {}) {
  const sent: string[] = [];
  const digest = ({ manifest }: { manifest: string }) => {
    sent.push(manifest);
    return accepts(manifest, Number(/\d+/.exec(manifest))) ? { digest: niDigest(manifest) } : { refused: "no" };
  };
  const toySuite = { ...suite, cases: [], audits: [], properties: [toy], replays: [] };
  const run = await runSuite(adapterOf({ "aacp.digest": digest }), {
    ...toySuite,
    seed: "a",
    concurrency: 1,
    ...options,
  });
  const named = Object.fromEntries(run.report.results.map((result) => [result.id.split("/").at(-1), result]));
  return { ...run, sent, named };
}

const isObject = (manifest: string) => manifest.startsWith("{");

test("the runs are divided among the generators, and counted", async () => {
  const { report } = await searchWith(isObject, { runs: 251 });
  expect(report.verdict).toBe("conformant");
  expect(report.properties).toMatchObject([{ name: "toy", cases: 502, spread: { valid: 251, array: 126, bare: 125 } }]);
});

test("a seed gives the same cases, whatever the concurrency or the filter; another seed gives others", async () => {
  const all = (await searchWith(isObject)).sent;
  expect((await searchWith(isObject, { concurrency: 7 })).sent.sort()).toEqual(all.toSorted());
  const bare = (await searchWith(isObject, { only: ["*/bare"] })).sent;
  expect(bare).toEqual(all.slice(all.length / 2));
  expect((await searchWith(isObject, { seed: "b" })).sent).not.toEqual(all);
});

test("a failure is shrunk to the smallest with an accepted twin, and the search goes on for others", async () => {
  const { named, counterexamples, sent } = await searchWith((manifest, number) =>
    isObject(manifest) ? number < 1000 || number >= 5000 : manifest.startsWith("[") && number >= 1000,
  );
  expect(named.array).toMatchObject({ outcome: "fail", fails: "open", generated: { cases: 20, drawn: "n is 5000" } });
  expect(named.bare).toMatchObject({ outcome: "pass", generated: { cases: 20, missed: 0 } });
  const requests = counterexamples.get("aacp.digest/generated/toy/array")?.map(({ request }) => request.manifest);
  expect(requests).toEqual(['{"n":5000}', "[5000]"]);
  expect(sent.length).toBeLessThanOrEqual(80 + SHRINK_CALLS);
});

test("a refused twin is shrunk too, and `foundWithin` is the least number of runs that finds it", async () => {
  const accepts = (manifest: string, number: number) => isObject(manifest) && (number < 100 || number % 7 !== 0);
  const { named } = await searchWith(accepts, { runs: 300 });
  const runs = named.valid?.generated?.foundWithin ?? 0;
  expect(named.valid).toMatchObject({ outcome: "fail", fails: "closed" });
  expect((await searchWith(accepts, { runs })).named.valid?.outcome).toBe("fail");
  expect((await searchWith(accepts, { runs: runs - 1 })).named.valid?.outcome).toBe("pass");
});

test("shrinking stays within its budget", async () => {
  const only = ["*/bare"];
  const withoutShrinking = (await searchWith(isObject, { only })).sent.length;
  const { sent } = await searchWith((manifest, number) => isObject(manifest) || number % 3 === 1, { only });
  expect(sent.length).toBeGreaterThan(withoutShrinking);
  expect(sent.length).toBeLessThanOrEqual(withoutShrinking + SHRINK_CALLS);
});

test("refusing everything proves nothing", async () => {
  const { named } = await searchWith(() => false);
  expect([named.valid?.outcome, named.array?.outcome]).toEqual(["fail", "inconclusive"]);
});

test("fewer runs than the default make the verdict partial, and a duration adds runs", async () => {
  const few = await searchWith(isObject, { runs: 1, only: ["toy"] });
  expect([few.report.verdict, few.named.bare?.skipped]).toEqual(["partial", "budget"]);
  const { report } = await searchWith(isObject, { duration: 1 });
  expect(report.runs).toBeGreaterThanOrEqual(DEFAULT_RUNS);
  expect(report.properties[0]?.cases).toBe(2 * report.runs);
});
