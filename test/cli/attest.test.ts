import { hash } from "node:crypto";
import { existsSync, mkdtempSync, readdirSync, readFileSync, rmSync, symlinkSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import canonicalize from "canonicalize";
import { afterAll, beforeAll, describe, expect, test } from "vitest";
import { OPERATIONS } from "../../harness/drafts/index.ts";
import { DEFAULT_CONTEXT } from "../../harness/engine/case.ts";
import { infoOf } from "../../harness/engine/generate.ts";
import { allCases } from "../../harness/engine/suite.ts";
import { conclusions } from "../../harness/engine/verdict.ts";
import { newKeyPair } from "../../harness/jose/keys.ts";
import type { Report, Result } from "../../harness/protocol/report.ts";
import { impossibleResults } from "../../harness/report/impossible-results.ts";
import { cli, cliWith, finished, MAIN, scratchFolder } from "../support/cli.ts";
import { suite } from "../support/in-process.ts";

const TARGET = ["--module", "test/fixtures/lenient.mjs"];
const folder = mkdtempSync(join(tmpdir(), "attest-"));
const REPORT = join(folder, "report.json");
const faulty = (...args: string[]) => cliWith({ LENIENT: "critical_header" }, ...args);

beforeAll(() => faulty("run", ...TARGET, "--only", "aacp.verify/crit/*", "--out", folder), 60_000);
afterAll(() => rmSync(folder, { recursive: true }));

function saved(name: string, content: string | Buffer): string {
  writeFileSync(join(folder, name), content);
  return join(folder, name);
}

test("a signed report verifies under its key and no other, and not once it is altered", async () => {
  const ed = newKeyPair("ed25519");
  const ec = newKeyPair("ec", { namedCurve: "P-256" });
  const edPublic = saved("ed.pub", ed.publicKey.export({ type: "spki", format: "pem" }));
  const ecPublic = saved("ec.pub", JSON.stringify(ec.publicKey.export({ format: "jwk" })));
  const signed = join(folder, "report.dsse.json");

  await cli("sign", REPORT, "--key", saved("ec.jwk", JSON.stringify(ec.privateKey.export({ format: "jwk" }))));
  expect((await cli("verify", signed, "--key", ecPublic)).status).toBe(0);
  const { stdout } = await cli(
    "sign",
    REPORT,
    "--key",
    saved("ed.pem", ed.privateKey.export({ type: "pkcs8", format: "pem" })),
  );
  expect(stdout).toContain("proves only who published");
  expect(await cli("verify", signed, "--key", edPublic)).toMatchObject({
    status: 0,
    stdout: expect.stringContaining("NONCONFORMANT"),
  });
  expect((await cli("verify", signed, "--key", ecPublic)).status).toBe(1);
  expect((await cli("verify", signed)).status).toBe(2);

  const envelope = JSON.parse(readFileSync(signed, "utf8"));
  expect(JSON.parse(Buffer.from(envelope.payload, "base64").toString()).subject).toEqual([
    { name: "report.json", digest: { sha256: hash("sha256", readFileSync(REPORT)) } },
  ]);
  const payload = Buffer.from(
    Buffer.from(envelope.payload, "base64").toString().replace('"lenient"', '"another"'),
  ).toString("base64");
  expect(
    (await cli("verify", saved("altered.json", JSON.stringify({ ...envelope, payload })), "--key", edPublic)).status,
  ).toBe(1);
});

test("sign says why a key cannot be used, and never overwrites a key", async () => {
  const { publicKey, privateKey } = newKeyPair("ed25519");
  const pem = { type: "pkcs8", format: "pem" } as const;
  const key = saved("key.pem", privateKey.export(pem));
  const locked = saved("locked.pem", privateKey.export({ ...pem, cipher: "aes-256-cbc", passphrase: "test" }));
  for (const [words, ...flags] of [
    ["contains a public key", "--key", saved("public.pem", publicKey.export({ ...pem, type: "spki" }))],
    ["is truncated or damaged", "--key", saved("cut.pem", String(privateKey.export(pem)).slice(0, 60))],
    ["expected a JSON object", "--key", saved("null.json", "null")],
    ["is encrypted", "--key", locked],
    ["would overwrite", "--key", key, "--out", key],
  ] as const)
    expect(await cli("sign", REPORT, ...flags)).toMatchObject({ status: 2, stderr: expect.stringContaining(words) });
});

const read = (): Report => JSON.parse(readFileSync(REPORT, "utf8"));

/** Rewrites the failures, and all that follows from them, as a careful forger would. */
function forged(rewrite: (failure: Result) => Result[]): Report {
  const rewritten = (result: Result) =>
    result.outcome === "fail" ? rewrite({ ...result, fails: undefined, request: undefined }) : [result];
  return withResults(read(), read().results.flatMap(rewritten));
}

const withResults = (report: Report, results: Result[]): Report => ({
  ...{ ...report, results, causes: undefined, choices: undefined },
  ...conclusions({ ...report, results }, OPERATIONS),
});

const savedReport = (report: Report) => saved("forged.json", JSON.stringify(report));
const verify = (report: Report, ...flags: string[]) => faulty("verify", savedReport(report), ...flags);
const signingKey = () => saved("any.pem", newKeyPair("ed25519").privateKey.export({ type: "pkcs8", format: "pem" }));

test.each<[string, () => Report]>([
  ["its verdict does not follow", () => ({ ...read(), verdict: "conformant" })],
  ["a planned case has no result", () => forged(() => [])],
  ["a case is skipped without cause", () => forged((result) => [{ ...result, outcome: "skip", skipped: "feature" }])],
  ["a wrong answer is not counted as one", () => forged((result) => [{ ...result, outcome: "pass" }])],
  ["a failure is counted as a warning", () => forged((result) => [{ ...result, outcome: "warn", fails: "open" }])],
  [
    "a failure is counted as a warning",
    () => forged((result) => [{ ...result, outcome: "warn", requirements: ["INFER-STATUS-NOTICED"] }]),
  ],
  [
    "does not cite the requirements of its case",
    () => forged((result) => [{ ...result, requirements: ["SUITE-RECALL"] }]),
  ],
  [
    "a wrong answer is counted as within the leeway",
    () => ({
      ...forged((result) => [{ ...result, outcome: "pass" }]),
      implementation: { ...read().implementation, leeway: 1 },
    }),
  ],
  ["has another operation or binding", () => forged((result) => [{ ...result, operation: "aacp.digest" }])],
  ["its `narrowedBy` member does not match its plan", () => withResults({ ...read(), narrowedBy: [] }, read().results)],
])("verify, report and sign all find that %s", async (words, report) => {
  expect(await verify(report())).toMatchObject({ status: 1, stdout: expect.stringContaining(words) });
  const refusal = { status: 2, stderr: expect.stringContaining(words) };
  expect(await cli("report", savedReport(report()), "--out", scratchFolder())).toMatchObject(refusal);
  expect(await cli("sign", savedReport(report()), "--key", signingKey())).toMatchObject(refusal);
});

test("a report whose members were sorted, as by `jq -S`, is consistent", async () => {
  const sorted = JSON.parse(canonicalize(read()) as string);
  expect(await verify(sorted)).toMatchObject({ status: 0, stdout: expect.stringContaining("verdict follows") });
});

test("only a new run detects results that were rewritten consistently", async () => {
  const rewritten = forged((result) => [{ ...result, outcome: "pass", answer: result.expected?.[0] }]);
  expect((await verify(rewritten)).status).toBe(0);
  expect(await verify(rewritten, "--rerun", ...TARGET)).toMatchObject({
    status: 1,
    stdout: expect.stringContaining("was pass, and is fail"),
  });
  expect((await verify(read(), "--rerun", ...TARGET)).status).toBe(0);
});

describe.each<[string, (report: Report) => Report]>([
  ["the same --vectors", (report) => ({ ...report, selection: { ...report.selection, vectors: true } })],
  ["version 9.0.1", (report) => ({ ...report, suite: { ...report.suite, version: "9.0.1" } })],
  [
    "binding unheard-of",
    (report) =>
      withResults(report, report.results.with(0, { ...(report.results[0] as Result), binding: "unheard-of" })),
  ],
])("a report that claims conformance, and whose plan needs %s", (why, hide) => {
  const dressed = () => hide(withResults({ ...read(), narrowedBy: [] }, forged(() => []).results));

  test("is not confirmed", async () => {
    const out = scratchFolder();
    writeFileSync(join(out, "badge.svg"), "an earlier badge");
    const { status, stdout } = await verify(dressed(), "--out", out);
    expect([dressed().verdict, status, stdout]).toEqual(["conformant", 2, expect.stringContaining(why)]);
    expect(stdout).not.toContain("CONFORMANT");
    expect(existsSync(join(out, "badge.svg"))).toBe(false);
  });

  test("gets no green badge", async () => {
    const out = scratchFolder();
    writeFileSync(join(out, "badge.svg"), "#1a7f37");
    const { status } = await cli("report", savedReport(dressed()), "--out", out);
    // A run with vectors is always narrowed, so that report also contradicts itself.
    if (dressed().selection.vectors) return expect([status, readdirSync(out)]).toEqual([2, []]);
    const badge = readFileSync(join(out, "badge.svg"), "utf8");
    expect([status, badge]).toEqual([0, expect.stringContaining("conformant (not checked)")]);
    expect(badge).not.toContain("#1a7f37");
  });

  test("is not published by an event", async () => {
    const out = scratchFolder();
    const event = { format: 1, name: "Event", participants: [{ name: "sender", report: savedReport(dressed()) }] };
    // An event changes the working directory.
    await finished(process.execPath, [MAIN, "interop", saved("event.json", JSON.stringify(event)), "--out", out]);
    const [participant] = JSON.parse(readFileSync(join(out, "interop.json"), "utf8")).participants;
    expect(participant).toEqual({
      name: "sender",
      via: "report",
      absent: expect.stringMatching(/cannot be checked|is inconsistent/),
    });
  });
});

test("a table of the answers for one seed does not survive --rerun", async () => {
  const [out, target] = [scratchFolder(), ["--module", "test/fixtures/lookup-table.mjs"]];
  const env = { TABLE: join(out, "table") };
  await cliWith({ ...env, RECORD: "1" }, "run", ...target, "--only", "aacp.verify/crit/*", "--out", out);
  const rerun = (more: object) =>
    cliWith({ ...env, ...more }, "verify", join(out, "report.json"), "--rerun", ...target);
  expect(await rerun({})).toMatchObject({
    status: 1,
    stdout: expect.stringMatching(/gives the same results\nwrong +a new run with the fresh seed \w+ is nonconformant/),
  });
  expect(await rerun({ THROWS: "1" })).toMatchObject({ status: 2, stdout: expect.stringContaining("is incomplete") });
  expect((await rerun({ RECORD: "1" })).status).toBe(0);
});

test.for([
  ["an adapter that does not start", "--module", "absent.mjs"],
  ["a flag that is invalid", "--runs", "many"],
])("%s leaves no badge of an earlier run, and keeps its other files", async ([, ...flags]) => {
  const out = scratchFolder();
  await cli("report", REPORT, "--out", out);
  writeFileSync(join(out, "report.json"), "{}");
  expect((await cli("run", ...flags, "--out", out)).status).toBe(2);
  expect(readdirSync(out)).toEqual(["junit.xml", "report.html", "report.json", "report.md"]);
});

test.for([
  ["an audit", "aacp.issue/credential/signature", { requirements: ["INFER-STATUS-NOTICED"] }],
  ["an audit", "aacp.issue/credential/signature", {}],
  ["a generated result", suite.properties.flatMap(infoOf).find(({ id }) => id.includes("/times/"))?.id, {}],
  ["a trace", "lifecycle.admit/trace/invoke-again@dsse-v1", { fails: "open" }],
  ["a case that names a relaxed twin", "aacp.verify/crit/unknown", { twin: "aacp.verify/cache/after-drift" }],
] as const)("a failure of %s cannot be called a warning", ([, id, more]) => {
  const info = allCases(suite).find((known) => known.id === id);
  const result = { ...info, ...more, outcome: "warn" } as Result;
  for (const isEarlier of [false, true])
    expect(impossibleResults([result], suite, DEFAULT_CONTEXT, isEarlier)).toContainEqual([
      "a failure is counted as a warning",
      [id],
    ]);
});

test("a merged report is marked if any of its shards cannot be checked", async () => {
  const out = scratchFolder();
  const paths = ["1", "2"].map((index) => join(out, index, "report.json"));
  for (const index of ["1", "2"])
    await cli("run", "--only", "aacp.digest/*", "--shard", `${index}/2`, "--out", join(out, index));
  const second: Report = JSON.parse(readFileSync(paths[1] as string, "utf8"));
  const results = second.results.with(0, { ...(second.results[0] as Result), binding: "unheard-of" });
  writeFileSync(paths[1] as string, JSON.stringify(withResults(second, results)));
  expect((await cli("merge", ...paths)).stdout).toContain("(not checked)");
});

test("report keeps a badge that is a symbolic link, and replaces its target", async () => {
  const [out, target] = [scratchFolder(), saved("linked.svg", "an earlier badge")];
  symlinkSync(target, join(out, "badge.svg"));
  await cli("report", REPORT, "--out", out);
  expect(readFileSync(target, "utf8")).toContain("nonconformant");
});
