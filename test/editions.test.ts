// @module-tag slow
// What users stored with 0.1.0 must still work in a release that has added, relaxed and retired cases.
import { copyFileSync, readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { gunzipSync } from "node:zlib";
import { describe, expect, test } from "vitest";
import { Editions } from "../harness/engine/editions.ts";
import { caseSetDigest } from "../harness/engine/select.ts";
import { conclusions } from "../harness/engine/verdict.ts";
import { packagePath } from "../harness/files/package-files.ts";
import type { Report } from "../harness/protocol/report.ts";
import { compareWithBaseline } from "../harness/report/baseline/compare.ts";
import { readBaseline } from "../harness/report/baseline/file.ts";
import { inconsistencies, planMismatches } from "../harness/report/consistency.ts";
import { scratchFolder } from "./support/cli.ts";
import { suite } from "./support/in-process.ts";
import { laterRelease, withDrafts } from "./support/later-release.ts";

const [ADDED, RELAXED, RETIRED] = ["added", "jwt", "null"].map((name) => `aacp.verify/typ/${name}`);

const cli = laterRelease({
  "harness/drafts/index.ts": withDrafts(
    "[LATER_AACP, AQS]",
    'import { LATER_AACP } from "../../test/fixtures/later-aacp.ts";',
  ),
  "package.json": (text) => JSON.stringify({ ...JSON.parse(text), version: "9.0.0-dev" }),
  "spec/retired-ids.json": (text) => {
    const { retired, relaxed } = JSON.parse(text);
    return JSON.stringify({
      retired: { ...retired, [RETIRED]: "It blamed a correct verifier.", "AQS-GONE": "The draft dropped it." },
      relaxed: { ...relaxed, [RELAXED]: "The draft now allows it." },
    });
  },
  "spec/released-ids.txt": (text) => `${text}0.1.0 - AQS-GONE\n`,
});

const stored = (name: string) => packagePath("test", "fixtures", "0.1.0", name);
const storedReport = (name: string): Report =>
  JSON.parse(String(gunzipSync(readFileSync(stored(`${name}.report.json.gz`)))));
const OLD = storedReport("lenient");

const TARGET = ["--module", "test/fixtures/lenient.mjs"];
const AS_STORED = { LENIENT: "type_mismatch", FEATURES: "status-list" };
const TYP = ["--only", "aacp.verify/typ/*"];

function saved(report: Report): string {
  const path = join(scratchFolder(), "report.json");
  writeFileSync(path, JSON.stringify(report));
  return path;
}

async function run(flags: string[], env = AS_STORED) {
  const out = scratchFolder();
  const finished = await cli(["run", ...TARGET, "--out", out, ...flags], env);
  const read = (name: string) => readFileSync(join(out, name), "utf8");
  return { ...finished, read, path: join(out, "report.json"), report: JSON.parse(read("report.json")) as Report };
}

const outcomeOf = (id: string, { results }: Report) => results.find((result) => result.id === id)?.outcome;

describe("--edition", () => {
  test("runs the ids of that release, asks for its features only, and is not partial", async () => {
    const { status, report, read, path } = await run(["--edition", "0.1.0"], { ...AS_STORED, LENIENT: "" });
    const ids = ({ results }: Report) => results.map(({ id }) => id);
    expect(ids(report)).toEqual(ids(OLD).filter((id) => id !== RETIRED));
    expect(status).toBe(0);
    expect(report).toMatchObject({ verdict: "conformant", edition: "0.1.0", featuresLeftOut: ["max-age"] });
    expect(read("badge.svg")).toContain("AACP-00, edition 0.1.0");
    expect(read("report.md")).toContain("- Edition: `0.1.0`");
    expect((await cli(["verify", path])).stdout).toContain("no planned case of edition 0.1.0 is missing");
  });

  test("refuses a version that was never released", async () => {
    const { status, stderr } = await cli(["run", ...TARGET, "--edition", "0.0.9"]);
    expect([status, stderr]).toEqual([
      2,
      expect.stringContaining("0.0.9 is not a known edition. This release has 0.1.0"),
    ]);
  });

  test("gives a case in the user's binding the edition of the built-in one, and never treats the user's own case as new", () => {
    const cases = ["plain/valid@dsse-v1", "plain/valid@own", "plain/new@dsse-v1", "plain/new@own", "bytes/x@own"].map(
      (name) => ({ id: `aqs.verify/${name}`, binding: name.split("@")[1] }),
    );
    const isNewer = new Editions(["aqs.verify/plain/new@dsse-v1"], cases).newerThan("0.1.0");
    expect(cases.map(({ id }) => isNewer(id))).toEqual([false, false, true, true, false]);
  });
});

describe("a report of 0.1.0", () => {
  test("is verified against its own release, and a new run confirms it", async () => {
    const { status, stdout } = await cli(["verify", saved(OLD), "--rerun", ...TARGET], AS_STORED);
    expect(stdout).toMatch(/^ok +no planned case of edition 0\.1\.0 is missing\nok +a new run/m);
    expect(stdout).toMatch(/drafts +draft-levi-agent-certification-00\n +edition +0\.1\.0\n/);
    expect(status).toBe(0);
  });

  test("can still be rendered", async () => {
    const path = saved(OLD);
    expect((await cli(["report", path])).status).toBe(0);
    expect(readFileSync(join(path, "..", "badge.svg"), "utf8")).toContain("AACP-00, edition 0.1.0");
  });

  test("has the plan and the skips that this release computes for all operations and both bindings", () => {
    expect(planMismatches(storedReport("limited"), suite)).toEqual([]);
  });

  test.each([
    ["version 0.1.0 of the suite has no edition 9.0.0", { edition: "9.0.0" }],
    ["a revision that its adapter did not declare", { drafts: ["draft-levi-agent-certification-07"] }],
  ])("is inconsistent if it is edited so that %s", (problem, edit) => {
    expect(inconsistencies({ ...OLD, ...edit })).toEqual([expect.stringContaining(problem)]);
  });

  const FAILED = "aacp.verify/typ/missing";
  const skipped = { outcome: "skip", skipped: "feature", fails: undefined };
  test.each([
    ["a planned case has no result", { results: OLD.results.filter(({ id }) => id !== FAILED) }],
    [
      "a case is skipped without cause",
      { results: OLD.results.map((result) => (result.id === FAILED ? { ...result, ...skipped } : result)) },
    ],
    ["its `featuresLeftOut` member does not match its plan", { featuresLeftOut: [] }],
  ])("is refused if %s", (problem, edit) => {
    const edited = { ...OLD, ...edit } as Report;
    const digest = caseSetDigest(edited.results.map(({ id }) => id));
    const forged = { ...edited, ...conclusions(edited, suite.operations), caseSetDigest: digest };
    expect(planMismatches(forged, suite)).toContainEqual(expect.stringContaining(problem));
  });
});

describe("a baseline of 0.1.0", () => {
  function baselineCopy(): string {
    const path = join(scratchFolder(), "baseline.yaml");
    copyFileSync(stored("baseline.yaml"), path);
    return path;
  }

  test("is met although a new case fails, and that case is shown and counted", async () => {
    const { status, stdout, report } = await run([...TYP, "--baseline", stored("baseline.yaml")]);
    expect(stdout).toContain(`NEW CASES 1 result added since the baseline's edition 0.1.0, 1 failing`);
    expect(stdout).toContain(`failing: 1\n    ${ADDED}  fail`);
    expect([status, outcomeOf(ADDED, report), outcomeOf(RELAXED, report)]).toEqual([0, "fail", "pass"]);
    expect(report.featuresLeftOut).toContain("added-feature");
  });

  test("still fails the run when an old case regresses", async () => {
    const env = { ...AS_STORED, LENIENT: "type_mismatch,critical_header" };
    const { status, stdout } = await run(["--only", "*/crit/unknown", "--baseline", stored("baseline.yaml")], env);
    expect([status, stdout]).toEqual([1, expect.stringContaining("BASELINE BROKEN")]);
  });

  test("moves to the new edition when it is updated, and then the new case can fail the run", async () => {
    const flags = [...TYP, "--baseline", baselineCopy()];
    const { stdout } = await run([...flags.slice(TYP.length), "--update-baseline"]);
    expect(stdout).toMatch(/ new, 2 removed; edition 9\.0\.0-dev$/m);
    const path = flags.at(-1) as string;
    const updated = readFileSync(path, "utf8");
    expect(updated).toMatch(/^format: 1\nedition: 9\.0\.0-dev\nscope:/);

    writeFileSync(
      path,
      `${updated.replace(/.*typ\/added: .*\n/, "")}known:\n  format-gap/AQS-GONE@gone: gap\n  ${RETIRED}@own: fail\n`,
    );
    const again = await run(flags);
    expect([again.status, again.stdout]).toEqual([1, expect.stringContaining(`1 difference`)]);
    expect(again.stdout).toContain(`new: 1\n    ${ADDED}  fail`);
  });

  test("keeps its edition if the update left out a new case, and never goes back", async () => {
    const path = baselineCopy();
    const update = (...flags: string[]) => run(["--only", RELAXED, "--baseline", path, "--update-baseline", ...flags]);
    expect((await update()).stdout).toContain("edition 0.1.0, unchanged because this run left out newer cases");
    writeFileSync(path, readFileSync(path, "utf8").replace("edition: 0.1.0", "edition: 9.0.0-dev"));
    await update("--edition", "0.1.0");
    expect(readBaseline(path).baseline?.edition).toBe("9.0.0-dev");
  });

  test.each(["0.0.1", "0.1.0-dev", "01.2.3"])("is refused if its edition is changed to %s", (edition) => {
    const path = baselineCopy();
    writeFileSync(path, `edition: ${edition}\n${readFileSync(path, "utf8")}`);
    expect(() => readBaseline(path)).toThrow("the edition must be 0.1.0 or a later version");
  });

  test("is not broken by an old audit that fails only on the reply to a new case", () => {
    const { baseline } = readBaseline(stored("baseline.yaml"));
    const later = { ...suite, editions: new Editions([ADDED], []) };
    const audit = { ...OLD.results[0], id: "aacp.issue/audit/signature", outcome: "fail" };
    const breachesIfSeenIn = (seenIn: string) =>
      compareWithBaseline({ ...OLD, results: [{ ...audit, seenIn }] } as Report, baseline, later).breaches;
    expect([breachesIfSeenIn(ADDED).length, breachesIfSeenIn(RELAXED).length]).toEqual([0, 1]);
    expect(later.editions.oldestFirst([ADDED, RELAXED, RETIRED], (id) => id)).toEqual([RELAXED, RETIRED, ADDED]);
  });
});

test("vectors of 0.1.0 are judged by the current expectation", async () => {
  const { report } = await run(["--vectors", stored("vectors.json")]);
  const outcomes = [RELAXED, RETIRED, "aacp.verify/typ/missing", "aacp.verify/typ/valid"];
  expect(outcomes.map((id) => outcomeOf(id, report))).toEqual(["pass", undefined, "fail", "pass"]);
});

test.each([
  [ADDED, /since +unreleased/],
  [RELAXED, /since +0\.1\.0\n.*relaxed +The draft now allows it/s],
  [RETIRED, /retired +It blamed a correct verifier\.\n +since +0\.1\.0/],
  ["aqs-gone", /^AQS-GONE\n.*retired +The draft dropped it/],
])("explain %s shows the release history", async (id, text) => {
  expect(await cli(["explain", id])).toMatchObject({ status: 0, stdout: expect.stringMatching(text) });
});

test("replay says why a case was retired", async () => {
  const { status, stderr } = await cli(["replay", RETIRED]);
  expect([status, stderr]).toEqual([
    2,
    expect.stringContaining(`${RETIRED} is retired. It blamed a correct verifier.`),
  ]);
});
