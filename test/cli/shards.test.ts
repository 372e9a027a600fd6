import { readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "vitest";
import { cli, runCli, scratchFolder } from "../support/cli.ts";

// Fixed cases, audits, a property and traces.
const CHOSEN = [
  "aacp.verify/crit/*",
  "aacp.digest/*",
  "aacp.issue/credential/jti-unique",
  "aacp.verify/trace/*",
].flatMap((glob) => ["--only", glob]);

test("merged shards give the report of the whole run, and a missing shard or one from another run is an error", {
  tags: "slow",
}, async () => {
  const shard = async (which: string, ...flags: string[]) => {
    const out = scratchFolder();
    await cli("run", ...CHOSEN, "--shard", which, "--out", out, ...flags);
    return join(out, "report.json");
  };
  const [one, two, three, foreign] = await Promise.all([
    shard("1/3"),
    shard("2/3"),
    shard("3/3"),
    shard("3/3", "--seed", "b"),
  ]);
  const { report: whole } = await runCli(...CHOSEN);
  const out = scratchFolder();
  expect((await cli("merge", three, one, two, "--out", out)).status).toBe(0);

  const read = (path: string) => JSON.parse(readFileSync(path, "utf8"));
  const { verdict, resultDigest, caseSetDigest, summary, scopes, narrowedBy, properties } = whole;
  expect(read(join(out, "report.json"))).toMatchObject({
    verdict,
    resultDigest,
    caseSetDigest,
    summary,
    scopes,
    narrowedBy,
    properties,
  });
  expect([one, two, three].map((path) => read(path).results.length > 0)).toEqual([true, true, true]);
  expect((await cli("verify", join(out, "report.json"))).status).toBe(0);

  const refusal = (words: string) => ({ status: 2, stderr: expect.stringContaining(words) });
  expect(await cli("merge", one, three)).toMatchObject(refusal("Shard 2/3 is missing"));
  expect(await cli("merge", one, two, two, three)).toMatchObject(refusal("given twice"));
  expect(await cli("merge", one, two, foreign)).toMatchObject(refusal("their seed differs"));
  const edited = read(three);
  edited.results[0].outcome = "warn";
  writeFileSync(three, JSON.stringify(edited));
  expect(await cli("merge", one, two, three)).toMatchObject(refusal("is inconsistent"));
});

test.each([
  [["--shard", "4/3"], "It must be I/N"],
  [["--shard", "1/2", "--seed", "random"], "cannot be random"],
  [["--shard", "1/2", "--duration", "5"], "cannot be used with"],
])("run %j is refused", async (flags, words) => {
  expect(await cli("run", ...flags)).toMatchObject({ status: 2, stderr: expect.stringContaining(words) });
});
