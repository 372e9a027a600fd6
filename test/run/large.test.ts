import { inflateSync } from "node:zlib";
import { decodeJwt } from "jose";
import { expect, test, vi } from "vitest";
import { check as checkTarget } from "../../harness/api/index.ts";
import type { IssueRequest, VerifyRequest } from "../../harness/drafts/aacp/messages.ts";
import { type CaseDefinition, DEFAULT_CONTEXT, isHeavy } from "../../harness/engine/case.ts";
import { MAX_LARGE_TIMEOUTS } from "../../harness/engine/large.ts";
import { runSuite } from "../../harness/engine/run.ts";
import { exportedVectors } from "../../harness/engine/vectors.ts";
import { planMismatches } from "../../harness/report/consistency.ts";
import * as hosted from "../../implementations/hosted-issuer/adapter.ts";
import { aacp } from "../../implementations/reference/adapter.ts";
import { adapterOf, check, idsWith, resultOf, suite, toVector } from "../support/in-process.ts";

const SIZES = "SUITE-REAL-SIZES";
const [MANY, MISSING] = ["aacp.verify/size/many-capabilities", "aacp.verify/size/many-capabilities-missing"];
const only = [MISSING, "aacp.verify/crit/unknown"];

const { cases } = suite;

const isLong = ({ credential }: VerifyRequest) => credential.length > 16_384;
const onLong = (answer: () => unknown) => ({
  "aacp.verify": (request: VerifyRequest) => (isLong(request) ? answer() : aacp.verify(request)),
});
const vectorOf = (id: string) => toVector(suite.cases.find((known) => known.id === id) as CaseDefinition);

test.each([
  ["a refusal", () => ({ accepted: false })],
  ["a malformed reply", () => ({})],
  ["an exception", () => Promise.reject(new Error("too long"))],
])("%s on a large input warns, and the report does not keep the input", async (_, answer) => {
  const report = await check(onLong(answer), {}, { cases, only });
  expect(report.summary).toMatchObject({ pass: 2, warn: 2, fail: 0, error: 0, inconclusive: 0 });
  for (const id of [MANY, MISSING])
    expect(resultOf(id, report)).toMatchObject({ outcome: "warn", requirements: [SIZES] });
  expect(report.results.filter(({ request, twinRequest }) => request ?? twinRequest)).toEqual([]);
});

test("accepting a defective large input fails, under the requirement of its defect", async () => {
  const report = await check(
    onLong(() => ({ accepted: true })),
    {},
    { cases, only },
  );
  expect(idsWith("fail", report)).toEqual([MISSING]);
  expect(resultOf(MISSING, report)).toMatchObject({ fails: "open", requirements: ["AACP-VERIFY-CAPABILITY"] });
});

test("a credential that certifies too much for a large input fails under the case's own requirements", async () => {
  const id = "aacp.issue/size/many-capabilities-last-fails";
  const issue = ({ profile }: IssueRequest) => {
    const claims = { aacp_capabilities: (profile.capabilities as { id: string }[]).map((capability) => capability.id) };
    return { credential: `e30.${Buffer.from(JSON.stringify(claims)).toString("base64url")}.` };
  };
  const report = await check({ "aacp.issue": issue }, {}, { cases, audits: [], only: [id] });
  expect(resultOf(id, report)).toMatchObject({ outcome: "fail", fails: "open", requirements: expect.any(Array) });
  expect(resultOf(id, report).requirements).not.toContain(SIZES);
});

test("a wrong digest of a large manifest fails", async () => {
  const id = "aacp.digest/size/many-items";
  const cutShort = ({ manifest }: { manifest: string }) => aacp.digest({ manifest: manifest.replace(/,.*]/, "]") });
  expect(idsWith("fail", await check({ "aacp.digest": cutShort }, {}, { cases, only: [id] }))).toEqual([id]);
});

test("the credential for a large request is audited, and no released audit reads it", async () => {
  const id = "aacp.issue/size/long-names";
  const issue = (request: IssueRequest) => aacp.issue({ ...request, agent: request.agent.slice(0, 1000) });
  const audits = suite.audits.filter(({ operation }) => operation === "aacp.issue");
  const pair = cases.filter((known) => known.id === id || known.id === "aacp.issue/size/valid");
  expect(idsWith("fail", await check({ "aacp.issue": issue }, {}, { cases: pair, audits }))).toEqual([id]);
});

test("a target that never comes back costs one warning, after all other cases have run", async () => {
  const working = adapterOf(onLong(() => ({})));
  let isDown = false;
  const call: typeof working.call = async (operation, request) => {
    if (isDown) return { fault: "dead", message: "it did not come back" };
    isDown = operation !== "describe" && isLong(request as VerifyRequest);
    return isDown ? { fault: "crash", message: "the connection was lost" } : working.call(operation, request);
  };
  const options = { ...suite, only: [...only, "aacp.verify/generated/none-alg/*"], concurrency: 4 };
  const { report } = await runSuite({ ...working, call }, options);
  expect(report.summary).toMatchObject({ warn: 1, error: 0, inconclusive: 0 });
  expect(resultOf(MISSING, report)).toMatchObject({ outcome: "skip", skipped: "budget" });
  expect(planMismatches(report, suite)).toEqual([]);
});

test("a process that exits on large inputs is restarted, and only warned", { tags: ["slow"] }, async () => {
  vi.stubEnv("TROUBLE", "exit");
  const report = await checkTarget(
    { module: "test/fixtures/fragile.mjs" },
    { only: ["aacp.verify/size/deep-claims-*"] },
  );
  expect(report.summary).toMatchObject({ warn: 6, pass: 4, error: 0, skip: 0 });
});

test("a process that hangs on large inputs costs few time-outs", { tags: ["slow"] }, async () => {
  vi.stubEnv("TROUBLE", "hang");
  const options = { only: ["aacp.verify/size/deep-claims-*"], timeout: 3000 };
  const report = await checkTarget({ module: "test/fixtures/fragile.mjs" }, options);
  expect(report.summary).toMatchObject({ warn: MAX_LARGE_TIMEOUTS, error: 0, skip: 4 });
});

test("a hosted issuer gets large inputs and series only with the flag, and its report can be checked", async () => {
  const ids = ["aacp.issue/size/long-names", "aacp.issue/series/ecdsa@ES256"];
  const without = await checkTarget({ adapter: hosted }, { only: ids });
  for (const id of ids) expect(resultOf(id, without)?.detail).toContain("--heavy");
  expect(planMismatches(without, suite)).toEqual([]);
  expect(planMismatches({ ...without, heavy: true }, suite)).toEqual([`a case is skipped without cause: ${ids[0]}`]);

  const heavy = await checkTarget({ adapter: hosted }, { only: ["aacp.issue/size/*"], heavy: true });
  expect(resultOf(ids[0] as string, heavy)?.outcome).toBe("pass");
  expect(heavy.summary).toMatchObject({ warn: 0, fail: 0, inconclusive: 0 });
  expect(heavy).toMatchObject({ heavy: true, invocation: expect.arrayContaining(["--heavy"]) });
});

test("the lists have the sizes and the last entries that their cases state", () => {
  const listOf = (name: string) => {
    const [token = ""] = Object.values(
      (vectorOf(`aacp.verify/status-size/${name}`).request as VerifyRequest).statusLists,
    );
    const bytes = inflateSync(Buffer.from(Object(decodeJwt(token).status_list).lst, "base64url"));
    return { kilobytes: Math.round(token.length / 10_000) * 10, length: bytes.length, last: bytes.at(-1) };
  };
  expect(listOf("million")).toEqual({ kilobytes: 220, length: 125_000, last: 0x7f });
  expect(listOf("million-revoked")).toEqual({ kilobytes: 220, length: 125_000, last: 0x80 });
  expect(listOf("inflating-revoked")).toMatchObject({ length: 60 * 2 ** 20 + 1, last: 1 });
});

test("the export leaves out the large inputs, and their twins", () => {
  const ids = ["aacp.verify/size/valid", MANY, "aacp.verify/crit/valid"];
  const some = cases.filter(({ id }) => ids.includes(id));
  expect(some).toHaveLength(3);
  expect(exportedVectors(some, DEFAULT_CONTEXT, suite.ledger).map(({ id }) => id)).toEqual(["aacp.verify/crit/valid"]);
});

test("no ordinary case has a large twin, which would be sent after it", () => {
  const large = new Set(suite.cases.filter(isHeavy).map(({ id }) => id));
  expect(suite.cases.filter((known) => !isHeavy(known) && large.has(known.twin ?? ""))).toEqual([]);
});
