import { readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "vitest";
import type { DeclaredScope } from "../../harness/protocol/baseline.ts";
import { scopeReductions } from "../../harness/report/baseline/compare.ts";
import { cli, cliWith, scratchFolder } from "../support/cli.ts";

const CRIT = "aacp.verify/crit/unknown";
const TYP = "aacp.verify/typ/missing";
const BOTH = ["--only", CRIT, "--only", TYP];

const run = (env: NodeJS.ProcessEnv, ...args: string[]) =>
  cliWith(env, "run", "--module", "test/fixtures/lenient.mjs", "--runs", "0", ...args);

const SCOPE = `scope:
  operations: [aacp.verify]
  algorithms: [ES256]
  issuerKeys: []
  features: [status-list, max-age]
  bindings: []
  fixed: []
  clock: request
  leeway: 0
`;

function baseline(known: string): string {
  const path = join(scratchFolder(), "baseline.yaml");
  writeFileSync(path, `\ufeffformat: 1\n${SCOPE}known:\n${known}`.replaceAll("\n", "\r\n"));
  return path;
}

const KNOWN_CRIT = `  # Tracked upstream.\n  ${CRIT}: { outcome: fail, reason: no option for it }\n`;

test("a baseline that lists every failure gives the status 0, and does not change the verdict", async () => {
  const { status, stdout } = await run({ LENIENT: "critical_header" }, ...BOTH, "--baseline", baseline(KNOWN_CRIT));
  expect(status).toBe(0);
  expect(stdout).toMatch(
    /^1 known thing.*\n.*\n +reason +no option for it\n\nNONCONFORMANT[\s\S]*BASELINE MET 1 known failure/,
  );
});

test.each([
  ["a new failure", { LENIENT: "critical_header,type_mismatch" }, KNOWN_CRIT, `new: 1\n    ${TYP}  fail`],
  ["a changed failure", { LENIENT: "critical_header" }, `  ${CRIT}: { outcome: error }\n`, "error, now fail"],
  ["an unexpected pass", {}, KNOWN_CRIT, "unexpected pass: 1"],
  ["an unknown id", {}, "  aacp.verify/crit/gone: { outcome: fail }\n", "unknown id: 1"],
  ["a gap of an unknown binding", {}, "  format-gap/AQS-CLOSED-RESULT@gone: { outcome: gap }\n", "unknown id: 1"],
  ["a smaller scope", { FEATURES: "max-age" }, "", "features  no longer has status-list"],
])("%s fails the run", async (_, env, known, words) => {
  const { status, stdout } = await run(env, ...BOTH, "--baseline", baseline(known));
  expect([status, stdout]).toEqual([1, expect.stringContaining(words)]);
});

test("an update keeps reasons, comments and the entries outside the filter", async () => {
  const outside = `  aacp.verify/exp/zero: { outcome: fail, reason: later }
  format-gap/AQS-CLOSED-RESULT@emilia-v2: { outcome: gap }\n`;
  const path = baseline(`${KNOWN_CRIT}${outside}  aacp.verify/crit/gone: { outcome: fail }\n`);
  const env = { LENIENT: "critical_header,type_mismatch" };
  expect((await run(env, ...BOTH, "--baseline", path, "--update-baseline")).status).toBe(0);
  const [known, causes] = readFileSync(path, "utf8").split("known:\n")[1]?.split("causes:\n") ?? [];
  expect(known).toBe(outside);
  expect(causes).toContain(`reason: no option for it\n    results:\n      # Tracked upstream.\n      ${CRIT}: fail\n`);
  expect(causes).toContain(`reason: ""\n    results:\n      ${TYP}: fail\n`);
  expect((await run(env, ...BOTH, "--baseline", path)).status).toBe(0);
});

test("a missing baseline is an error, unless --update-baseline creates it", async () => {
  const path = join(scratchFolder(), "new.yaml");
  const flags = [...BOTH, "--baseline", path];
  expect(await run({}, ...flags)).toMatchObject({
    status: 2,
    stderr: expect.stringContaining("does not exist. Add --update-baseline"),
  });
  await run({ LENIENT: "critical_header" }, ...flags, "--update-baseline");
  expect((await run({ LENIENT: "critical_header" }, ...flags)).status).toBe(0);
});

test("the views of an update have no failure, and report renders them again with a baseline", async () => {
  const out = scratchFolder();
  const env = { LENIENT: "critical_header,type_mismatch" };
  const junit = () => readFileSync(join(out, "junit.xml"), "utf8");
  await run(env, ...BOTH, "--out", out, "--baseline", join(out, "new.yaml"), "--update-baseline");
  expect(junit()).toMatch(/<testsuites .* failures="0" errors="0"/);
  const { status, stdout } = await cli("report", join(out, "report.json"), "--baseline", baseline(KNOWN_CRIT));
  expect([status, stdout]).toEqual([0, expect.stringContaining("BASELINE BROKEN 1 difference")]);
  expect(junit()).toMatch(/<testsuites .* failures="1" errors="0"/);
});

test("an invalid baseline is reported with the position of the error", async () => {
  const { status, stderr } = await run({}, "--baseline", baseline(`  ${CRIT}: { outcome: failed }\n`));
  expect([status, stderr]).toEqual([
    2,
    expect.stringMatching(/baseline\.yaml:\d+:\d+: not a baseline.*crit.*outcome.*fail, error/),
  ]);
});

test("diff separates regressions, fixes and new cases", async () => {
  const [before, after] = [scratchFolder(), scratchFolder()];
  await run({ LENIENT: "critical_header" }, ...BOTH, "--out", before);
  await run({ LENIENT: "type_mismatch,expired" }, ...BOTH, "--only", "aacp.verify/exp/zero", "--out", after);
  const { status, stdout } = await cli("diff", join(before, "report.json"), join(after, "report.json"));
  expect(status).toBe(1);
  expect(stdout).toContain(`regressions: 1\n    ${TYP}  pass → fail\n  fixes: 1\n    ${CRIT}  fail → pass`);
  expect(stdout).toContain("newly run and not passing: 1\n    aacp.verify/exp/zero  absent → fail");
});

test("a new or smaller registry of profiles is a smaller scope", () => {
  const lists = { operations: [], algorithms: [], issuerKeys: [], features: [], bindings: [], fixed: [] };
  const scope = (profiles?: string[]): DeclaredScope => ({ ...lists, clock: "request", leeway: 0, profiles });
  const changes = [
    [undefined, ["a"]],
    [["a", "b"], ["a"]],
    [["a"], ["a", "b"]],
    [["a"], undefined],
  ];
  const details = changes.map(([before, now]) => scopeReductions(scope(before), scope(now))[0]?.detail);
  expect(details).toEqual(["is now given", "no longer has b", undefined, undefined]);
});
