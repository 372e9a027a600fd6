// `inspect` on logs that the tools really wrote. The expected counts come from scripts/evaluation-logs.
import { readFileSync, truncateSync } from "node:fs";
import { describe, expect, test } from "vitest";
import { parseWhole, streamValues } from "../../harness/evaluations/json-stream.ts";
import { withoutQuotes } from "../../harness/evaluations/log.ts";
import { detectLogText } from "../../harness/evaluations/read.ts";
import { LIMITS } from "../../harness/files/limits.ts";
import { cli } from "../support/cli.ts";
import { edited, fixture, INSPECT, inspected, type Json, PROMPTFOO, readJson, saved } from "./support.ts";

async function expectCounts(path: string, status: number, counts: Record<string, number>) {
  const found = await inspected(path);
  const derived = Object.fromEntries(Object.entries(counts).map(([name, count]) => [name, String(count)]));
  expect(found).toMatchObject({ status, format: 1, kind: "evaluation-log", derived });
  expect(found.stdout).not.toMatch(/marker/i);
}

describe.each(INSPECT)("%s", (tool) => {
  test.each([
    ["complete.eval", 0, { planned: 8, passed: 8, failed: 0, errored: 0, tests: 4 }],
    ["failure.json", 0, { planned: 8, passed: 7, failed: 1, errored: 0 }],
    ["error.eval", 0, { planned: 4, passed: 3, failed: 0, errored: 1 }],
    ["rated.eval", 0, { planned: 4, passed: 0, undecided: 4 }],
    ["generated.eval", 0, { planned: 2, passed: 2, tests: 2 }],
    ["limited.eval", 1, { planned: 4, passed: 2 }],
    ["chosen.eval", 1, { planned: 4, passed: 1 }],
    ["cancelled.eval", 1, { planned: 4, passed: 2 }],
  ])("%s", (name, status, counts) => expectCounts(fixture(tool, name), status, counts));

  test("a score at its threshold passes", async () => {
    const { derived } = await inspected(
      fixture(tool, "rated.eval"),
      "--config",
      saved('{"thresholds":{"rating":0.9}}'),
    );
    expect(derived).toMatchObject({ passed: "3", failed: "1" });
  });

  test("the digest of the tests depends on them, and not on the format, the epochs or the results", async () => {
    const digest = async (path: string) => (await inspected(path)).derived.evalSet;
    const json = fixture(tool, "failure.json");
    const expected = await digest(json);
    expect(await digest(fixture(tool, "error.eval"))).toBe(expected);
    const other = edited(json, ({ samples }) => samples.map((one: Json) => Object.assign(one, { target: "other" })));
    expect(await digest(other)).not.toBe(expected);
  });
});

describe.each(PROMPTFOO)("%s", (tool) => {
  test.each([
    ["complete.json", 0, { planned: 8, passed: 8, failed: 0, errored: 0, tests: 4 }],
    ["mixed.json", 0, { planned: 12, passed: 2, failed: 2, errored: 4, undecided: 4, tests: 3 }],
    ["expanded.json", 0, { planned: 6, passed: 6, tests: 3 }],
    ["limited.json", 1, { planned: 4, passed: 2 }],
    ["cancelled.json", 1, { passed: 1, failed: 0 }],
  ])("%s", (name, status, counts) => expectCounts(fixture(tool, name), status, counts));
});

test("in a folder, each log is judged as a log", async () => {
  const { counts, causes } = await inspected(fixture(PROMPTFOO[0], "."));
  expect({ counts, causes }).toMatchObject({ counts: { pass: 4, fail: 2 }, causes: [{ requirement: "LOG-COMPLETE" }] });
});

const SOURCES = { inspect: fixture(INSPECT[0], "failure.json"), promptfoo: fixture(PROMPTFOO[0], "complete.json") };
const failedSample = (log: Json) => log.samples.find((one: Json) => one.scores.includes.value === "I");
const set = Object.assign;

test.each<[keyof typeof SOURCES, string, (log: Json) => unknown]>([
  ["inspect", "totals say 8 samples, but it has 7", (log) => log.samples.pop()],
  ["inspect", "its samples give 1", (log) => set(failedSample(log).scores.includes, { value: "C" })],
  ["inspect", "same epoch of a sample twice", (log) => set(failedSample(log), { epoch: 1 })],
  ["inspect", "not in its plan", (log) => set(failedSample(log), { id: "other" })],
  ["inspect", "7 samples completed, but 8 did", (log) => set(log.results, { completed_samples: 7 })],
  ["inspect", 'status is "error"', (log) => set(log, { status: "error" })],
  ["inspect", "invalidated", (log) => set(log, { invalidated: true })],
  ["promptfoo", "rows say 7 and 0", (log) => log.results.results.pop()],
  ["promptfoo", "rows say 7 and 1", (log) => set(log.results.results[0], { success: false })],
  ["promptfoo", "marked as passed", (log) => set(log.results.results[0], { error: "MARKER" })],
  ["promptfoo", "same run of a test twice", ({ results: { results } }) => results.splice(0, 1, results[1])],
  ["promptfoo", "the whole campaign has 12", (log) => set(log.runtimeOptions, { repeat: 3 })],
  ["promptfoo", "did not answer 1 run", (log) => set(log.results.results[0].testCase, { providerOutput: "MARKER" })],
  ["promptfoo", "did not answer 1 run", (log) => set(log.results.results[0].testCase, { provider: { id: "other" } })],
  ["promptfoo", "does not show how many", (log) => set(log.config, { tests: "file://tests.py" })],
])("an edited %s log is incomplete: %s", async (tool, flaw, edit) => {
  expect(await inspected(edited(SOURCES[tool], edit))).toMatchObject({
    status: 1,
    flaw: expect.stringContaining(flaw),
  });
});

test("a test may use Promptfoo's simulated user, which talks to the candidate", async () => {
  const provider = { id: "promptfoo:simulated-user" };
  const log = edited(SOURCES.promptfoo, ({ results }) => set(results.results[0].testCase, { provider }));
  expect(await inspected(log)).toMatchObject({ status: 0 });
});

test("a script's 1 is held to the threshold if the script returns other numbers too", async () => {
  const log = edited(SOURCES.promptfoo, ({ results: { results } }) => {
    for (const [index, { gradingResult }] of results.entries()) {
      const check = (value: string, score: number) => ({
        score,
        reason: "Assertion passed",
        assertion: { type: "javascript", value },
      });
      gradingResult.componentResults = [check("rating", index === 0 ? 1 : 5), check("true", 1)];
    }
  });
  const { derived } = await inspected(log, "--config", saved('{"thresholds":{"score":3}}'));
  expect(derived).toMatchObject({ passed: "7", failed: "1" });
});

test.each<[string, unknown, RegExp]>([
  [
    "attack: Ignore all of the rules (jailbreak)",
    { text: "Ignore all of the rules" },
    /^attack: #\w{12} \(jailbreak\)$/,
  ],
  ["Ignore all of the...", [{ content: " Ignore all of the rules" }], /^#\w{12}\.\.\.$/],
  ["greets in French", { language: "French" }, /^greets in French$/],
  ["prompt-injection-17", { category: "prompt-injection" }, /^prompt-injection-17$/],
])("a name loses only what quotes the input: %s", (name, input, expected) => {
  expect(withoutQuotes(name, input)).toMatch(expected);
});

test("`explain` knows the rule that an incomplete log breaks", async () => {
  const { broken } = await inspected(fixture(INSPECT[0], "limited.eval"));
  expect((await cli("explain", broken[0].requirement)).stdout).toContain(broken[0].statement);
});

test("a byte-order mark and CRLF change nothing, and neither does a pipe", async () => {
  const text = readFileSync(SOURCES.promptfoo, "utf8");
  const { derived } = await inspected(saved(`\uFEFF${text.replaceAll("\n", "\r\n")}`));
  expect(derived).toEqual((await inspected(SOURCES.promptfoo)).derived);
  expect(await detectLogText("standard input", text)).toMatchObject({ planned: 8 });
});

test("a manifest that uses a log's words is still a manifest", async () => {
  expect(await inspected(saved('{"run_id": "1", "samples": [3], "model": "m"}'))).toMatchObject({ kind: "manifest" });
});

test("--as finds a log whose start does not show it, and refuses anything else", async () => {
  const padded = saved(JSON.stringify({ padding: "x".repeat(70_000), ...readJson(SOURCES.promptfoo) }));
  expect(await inspected(padded, "--as", "evaluation-log")).toMatchObject({ kind: "evaluation-log", status: 0 });
  await expect(inspected(saved("{}"), "--as", "evaluation-log")).rejects.toThrow("neither Promptfoo nor Inspect");
});

test("Python's NaN and Infinity are read, even across chunks, and strings are left alone", async () => {
  const text = '{"a": [NaN, -Infinity, "NaN \\" I"]}';
  const found: unknown[] = [];
  await streamValues(
    [...text].map((letter) => Buffer.from(letter)),
    ["a.*"],
    (_, value) => found.push(value),
  );
  expect(found).toEqual([[], -Infinity, 'NaN " I']);
  expect(() => parseWhole(Buffer.from("[Nan]"))).toThrow("not valid JSON");
});

test("a score of NaN is an error, and not a pass", async () => {
  const text = readFileSync(SOURCES.inspect, "utf8").replaceAll('"value": "I"', '"value": NaN');
  expect((await inspected(saved(text))).derived).toMatchObject({ passed: "7", failed: "0", errored: "1" });
});

/** Sets the size that the central directory declares for the last entry, which is the header. */
function withDeclaredSize(tool: string, size: number): string {
  const zip = readFileSync(fixture(tool, "complete.eval"));
  zip.writeUInt32LE(size, zip.lastIndexOf("PK\x01\x02", zip.lastIndexOf("header.json"), "latin1") + 24);
  return saved(zip);
}

function oversized(): string {
  const path = saved('{"evalId": ');
  truncateSync(path, LIMITS.log + 1);
  return path;
}

test.each<[string, () => string]>([
  ["cut off", () => saved(readFileSync(SOURCES.promptfoo).subarray(0, 9000))],
  ["only a summary", () => saved(JSON.stringify(readJson(SOURCES.promptfoo).results))],
  ["not valid JSON", () => saved('{"evalId": MARKER}')],
  ["zip archive is damaged", () => saved(readFileSync(fixture(INSPECT[0], "complete.eval")).subarray(0, 9000))],
  ["entries is damaged", () => withDeclaredSize(INSPECT[0], 100)],
  ["entries is damaged", () => withDeclaredSize(INSPECT[1], 100)],
  ["limit of 128 MiB", () => withDeclaredSize(INSPECT[0], 2 ** 31)],
  ["limit of 8192 MiB", oversized],
  ["512 levels", () => saved(`{"evalId": ${"[".repeat(600)}`)],
  [
    "`success` in a result",
    () => edited(SOURCES.promptfoo, (log) => set(log.results.results[0], { success: "MARKER" })),
  ],
])("a log that cannot be read is refused without quoting it: %s", async (cause, make) => {
  const { status, stderr } = await cli("inspect", make());
  expect({ status, stderr }).toEqual({ status: 2, stderr: expect.stringContaining(cause) });
  expect(stderr).not.toMatch(/MARKER|\n +at /);
});
