import { setImmediate } from "node:timers/promises";
import { isDeepStrictEqual } from "node:util";
import { describe, expect, test } from "vitest";
import { DEFAULT_CONTEXT } from "../../harness/engine/case.ts";
import { runSuite } from "../../harness/engine/run.ts";
import { decodeToken } from "../../harness/jose/decode.ts";
import { STATE_FAULTS } from "../../implementations/faulty/state.ts";
import { rememberingVerifier } from "../../implementations/odd/aacp/remembering.ts";
import { aacp } from "../../implementations/reference/adapter.ts";
import { adapterOf, suite } from "../support/in-process.ts";

const only = ["aacp.verify/sequence/*", "aacp.verify/overlap/*"];

async function run(verify, options = {}) {
  const { report } = await runSuite(adapterOf({ "aacp.verify": verify }), { ...suite, only, ...options });
  const byName = Object.fromEntries(report.results.map((result) => [result.id.split("/").at(-1), result]));
  const notPassed = report.results.filter(({ outcome }) => outcome !== "pass");
  return { report, byName, notPassed: notPassed.map(({ id, outcome }) => `${outcome} ${id.split("/").at(-1)}`) };
}

const faulty = (name) => STATE_FAULTS.find((fault) => fault.name === name && fault.operation === "aacp.verify").start();

describe("the families of inputs", () => {
  const changed = (one, other, depth) =>
    [...new Set([...Object.keys(one), ...Object.keys(other)])].flatMap((name) => {
      if (isDeepStrictEqual(one[name], other[name])) return [];
      const isNested = depth.includes(name) && one[name] && other[name];
      return isNested ? changed(one[name], other[name], []).map((inner) => `${name}.${inner}`) : [name];
    });

  // `highRisk` matters only with self-asserted evidence, which no twin can have, so `cache/risk-raised` changes it. A
  // list may be kept until it expires, so it changes together with the time. The grant follows the agent.
  test.each([
    ["aacp.verify", undefined, ["trust", "require", "runtime"], ["require.highRisk", "statusLists"]],
    ["aacp.authorize", undefined, ["trust", "require", "runtime"], ["require.highRisk", "statusLists", "agent"]],
    ["aqs.verify", "dsse-v1", ["context"], ["binding"]],
  ])("of %s change each member of a request alone", (operation, binding, nested, exempt) => {
    const pairs = suite.cases
      .filter((known) => known.operation === operation && known.binding === binding && known.ownTwin)
      .filter(({ id }) => /\/(input|cache|grant-cache)\//.test(id))
      .map((known) => [known, known.ownTwin].map((one) => one.build(DEFAULT_CONTEXT).request))
      .filter(([request]) => request);
    const differences = pairs.map(([request, twin]) => changed(request, twin, nested));
    const alone = new Set(differences.filter((members) => members.length === 1).flat());
    const members = pairs.flatMap(([request]) =>
      Object.entries(request).flatMap(([name, value]) =>
        nested.includes(name) ? Object.keys(value ?? {}).map((inner) => `${name}.${inner}`) : [name],
      ),
    );
    expect([...new Set(members)].filter((member) => !alone.has(member) && !exempt.includes(member))).toEqual([]);
  });
});

describe("sequences and overlapping calls", { tags: "slow" }, () => {
  test.each([
    ["accepted-for-five-minutes", ["fail case-after-twin"]],
    ["refusal-kept-across-audiences", ["fail twin-after-case"]],
    ["calls-joined-by-credential", ["fail mixed"]],
    ["buffer-shared", ["fail mixed"]],
  ])("report %s", async (name, expected) => {
    const { notPassed } = await run(faulty(name));
    expect(notPassed).toEqual(expect.arrayContaining(expected));
    expect(notPassed).not.toContain("fail repeated");
  });

  test("show each step, and name the case that passes alone", async () => {
    const seen = new Set();
    const { byName } = await run(async (request) => {
      const key = JSON.stringify(request);
      const reply = seen.has(key) ? { accepted: true } : await aacp.verify(request);
      if (request.require.capability.includes("other.example")) seen.add(key);
      return reply;
    });
    expect(byName.repeated).toMatchObject({ outcome: "fail", fails: "open", request: expect.any(Object) });
    expect(byName.repeated.requirements).toEqual(["AACP-VERIFY-CAPABILITY", "SUITE-STATELESS"]);
    expect(byName.repeated.replayed.steps.map(({ implementation }) => implementation)).toEqual(["refused", "accepted"]);
    expect(byName.repeated.detail).toMatch(/^Step 2 is aacp.verify\/\S+, which passes when sent alone/);
  });

  test("do not report a fault that needs no history", async () => {
    expect((await run((request) => aacp.verify({ ...request, now: request.now - 600 }))).notPassed).toEqual([]);
  });

  test("allow what a verifier may remember, also in a second run", async () => {
    const [verify, drifted] = [rememberingVerifier(), new Set()];
    const remembering = async (request) => {
      const reply = drifted.has(request.credential) ? { accepted: false } : await verify(request);
      const certified = decodeToken(request.credential).claims.members?.agent_config_digest;
      if (request.runtime && request.runtime.digest !== certified && !reply.accepted) drifted.add(request.credential);
      return reply;
    };
    for (const _ of [1, 2]) expect((await run(remembering)).notPassed).toEqual([]);
    expect(drifted.size).toBeGreaterThan(0);
  });

  test("only warn an adapter that turns overlapping calls away", async () => {
    let isBusy = false;
    const { notPassed } = await run(async (request) => {
      if (isBusy) throw new Error("busy");
      isBusy = true;
      await setImmediate();
      isBusy = false;
      return aacp.verify(request);
    });
    expect(notPassed).toEqual(["warn mixed"]);
  });

  test("overlap nothing if the concurrency is given as 1", async () => {
    const { byName, notPassed } = await run(faulty("buffer-shared"), { concurrency: 1 });
    expect([notPassed, byName.mixed.skipped]).toEqual([["skip mixed"], "concurrency"]);
  });
});
