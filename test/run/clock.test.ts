// The cases on the real clock. The clock is faked, and moves only when a test moves it.
import { afterEach, beforeEach, expect, test, vi } from "vitest";
import type { IssueRequest, VerifyRequest } from "../../harness/drafts/aacp/messages.ts";
import type { RunOptions } from "../../harness/engine/run.ts";
import { fromVector } from "../../harness/engine/vectors.ts";
import type { Report } from "../../harness/protocol/report.ts";
import { planMismatches, rebuiltRequests } from "../../harness/report/consistency.ts";
import { configured } from "../../implementations/odd/aacp/parts.ts";
import { aacp } from "../../implementations/reference/adapter.ts";
import { check, idsWith, resultOf, skipCauses, suite, toVector } from "../support/in-process.ts";

const START = 1_790_000_000;
const SYSTEM = { clock: "system" };
const realTime = () => Date.now() / 1000;
const pass = (seconds: number) => vi.setSystemTime(Date.now() + seconds * 1000);
const id = (name: string) => `aacp.verify/clock/${name}`;
const notPassed = ({ results }: Report) => results.filter(({ outcome }) => outcome !== "pass").map(({ id }) => id);

beforeEach(() => void vi.useFakeTimers({ toFake: ["Date"], now: START * 1000 + 900 }));
afterEach(() => void vi.useRealTimers());

/** A verifier that reads the clock after `delay` seconds. */
const verifier =
  ({ delay = 0, leeway = 0, ahead = 0 }) =>
  (request: VerifyRequest) => {
    pass(delay);
    return configured({ leeway })({ ...request, now: realTime() + ahead });
  };

const run = (verify: (request: VerifyRequest) => unknown, declared: object, options: Partial<RunOptions> = {}) =>
  check({ "aacp.verify": verify }, declared, { only: [id("*")], ...options });

test.each([0, 0.5, 300])("each case stays a leeway of %d s and 60 s more from its limit", async (leeway) => {
  const distances: number[] = [];
  const verify = (request: VerifyRequest) => {
    const { exp } = JSON.parse(Buffer.from(request.credential.split(".")[1] ?? "", "base64url").toString());
    distances.push(exp - Math.floor(realTime()));
    return verifier({ delay: 20, leeway })(request);
  };
  const report = await run(verify, { ...SYSTEM, leeway }, { only: [id("exp-*side-60s")] });
  expect(distances.slice(1)).toEqual([60 + Math.ceil(leeway), -60 - Math.ceil(leeway)]);
  expect(notPassed(report)).toEqual([]);
});

test.each([
  { delay: 35, ahead: 29 },
  { delay: 61 },
  { delay: 400, leeway: 300 },
  { delay: 1000 },
  { delay: -100 },
  { ahead: 30 },
  { ahead: -30 },
])("a correct verifier passes every case with %j, however long the run takes", async (settings) => {
  expect(notPassed(await run(verifier(settings), { ...SYSTEM, leeway: settings.leeway }))).toEqual([]);
});

test("a slow call is excused only if its limit came close", async () => {
  const report = await run(verifier({ delay: 100, leeway: 1000 }), SYSTEM, { only: [id("nbf-*"), id("exp-*")] });
  const failed = ["exp-outside-60s", "exp-outside-240s", "nbf-outside-240s", "nbf-outside-900s"];
  expect(idsWith("fail", report)).toEqual(failed.map(id));
  expect(resultOf(id("nbf-outside-60s"), report)?.detail).toMatch(/either answer passes/);
});

test.each([SYSTEM, {}])("a failure with %j says how large the excess is", async (declared) => {
  const report = await run(configured({ leeway: 300 }), declared, { only: [id("exp-*")] });
  expect(idsWith("fail", report)).toEqual(["exp-outside-60s", "exp-outside-240s"].map(id));
  const { detail = "" } = resultOf(id("exp-outside-60s"), report) ?? {};
  expect(detail).toContain("wrong as far as 240 s after the limit, and right at 900 s");
  expect(detail.includes("synchronize")).toBe(declared === SYSTEM);
});

test("a report records when each case was made, so that its requests and its plan can be rebuilt", async () => {
  const sent: object[] = [];
  const verify = (request: VerifyRequest) => sent.push(request) && verifier({ delay: 7, leeway: 300 })(request);
  const report = await run(verify, { ...SYSTEM, features: [] });
  expect(idsWith("fail", report)).not.toEqual([]);
  // Equality also shows that no wrong answer was repeated with a request that had become too old.
  expect([...(rebuiltRequests(report, suite)?.values() ?? [])]).toEqual(sent);
  expect(planMismatches(report, suite)).toEqual([]);

  Object.assign(resultOf(id("exp-outside-60s"), report) ?? {}, { outcome: "skip", skipped: "clock" });
  expect(planMismatches(report, suite)).toEqual([`a case is skipped without cause: ${id("exp-outside-60s")}`]);
});

test("a verifier that keeps every status list passes a later run too", async () => {
  const cached: Record<string, string> = {};
  const verify = (request: VerifyRequest) => {
    for (const [uri, list] of Object.entries(request.statusLists)) cached[uri] ??= list;
    return verifier({})({ ...request, statusLists: cached });
  };
  for (const wait of [0, 120]) {
    pass(wait);
    expect(notPassed(await run(verify, SYSTEM, { only: [id("list-*")] }))).toEqual([]);
  }
});

test("stored vectors keep their times, so they allow for a leeway and are skipped on the real clock", async () => {
  const chosen = suite.cases.filter((known) => known.id.startsWith(id("exp-")) || known.id.endsWith("/form/valid"));
  const stored = { cases: chosen.map(toVector).map(fromVector), shard: { index: 1, of: 1 } };
  expect(notPassed(await run(configured({ leeway: 300 }), { leeway: 300 }, stored))).toEqual([]);
  const report = await run(verifier({}), SYSTEM, stored);
  expect([idsWith("pass", report), skipCauses(report)]).toEqual([[], ["clock"]]);
});

test.each([
  [0, "pass", "pass"],
  [90, "fail", "warn"],
])("a slow issuer whose clock is %d s ahead is audited by the time of each call", async (ahead, ...outcomes) => {
  const issue = (request: IssueRequest) => {
    pass(200);
    return aacp.issue({ ...request, now: Math.floor(realTime()) + ahead });
  };
  const cases = suite.cases.filter(({ operation, twin }) => operation === "aacp.issue" && !twin).slice(0, 4);
  const report = await check({ "aacp.issue": issue }, SYSTEM, { cases, only: ["aacp.issue/clock/*"] });
  expect(["iat", "lifetime"].map((name) => resultOf(`aacp.issue/clock/${name}`, report)?.outcome)).toEqual(outcomes);
});
