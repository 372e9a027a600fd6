import { describe, expect, test } from "vitest";
import type { RunOptions } from "../../harness/engine/run.ts";
import { skipped } from "../../implementations/faulty/aqs/parts.ts";
import { FAULTS } from "../../implementations/faulty/index.ts";
import type { Handler } from "../../implementations/faulty/variant.ts";
import { eitherGate, handlerOf, presentEither } from "../../implementations/odd/aqs/gate-parts.ts";
import { NOTHING_SEEN } from "../../implementations/reference/aqs/gate/status-memory.ts";
import { GATE_STEPS } from "../../implementations/reference/aqs/gate/steps.ts";
import { LIFECYCLE_CALLS } from "../../implementations/reference/lifecycle-operations.ts";
import { check, suite } from "../support/in-process.ts";

interface Options extends Partial<RunOptions> {
  declared?: object;
}

/** The results of the checks that match `glob`, without that of their twin. */
async function run(handle: Handler, glob: string, { declared, ...options }: Options = {}) {
  const handlers = LIFECYCLE_CALLS.map((call) => [call, (request: never) => handle(request, call)]);
  const only = [`lifecycle.admit/contents/${glob}@*`];
  const parts = { cases: [], audits: [], replays: suite.replays, only, ...options };
  const { results } = await check(Object.fromEntries(handlers), declared, parts);
  return results.filter(({ twin }) => twin);
}

const correct = () => handlerOf(eitherGate);
const skipping = (name: string) =>
  handlerOf((store) => eitherGate(store, { present: presentEither({ [name]: skipped }) }));
const faulty = (name: string) => FAULTS.find((fault) => fault.name === name)?.start() as Handler;
const EMILIA = { declared: { bindings: ["emilia-v2"] } };

interface Sent {
  call: string;
  tenant?: string;
  id?: string;
  action?: { id: string };
  context?: { now: number; lastSeen: unknown };
}

async function sentBy(glob: string, options?: Options): Promise<Sent[]> {
  const [handle, sent] = [correct(), [] as Sent[]];
  const recording: Handler = (request: object, call) => {
    sent.push({ call, ...request });
    return handle(request as never, call);
  };
  expect((await run(recording, glob, options)).filter(({ outcome }) => outcome !== "pass")).toEqual([]);
  return sent;
}

describe("the cases of aqs.verify, shown to a gate", { timeout: 120_000 }, () => {
  test("a failure names the case, in a history that has no other", async () => {
    const [result] = await run(skipping("checkVocabulary"), "bundle/scope");
    expect(result).toMatchObject({
      outcome: "fail",
      fails: "open",
      requirements: ["SUITE-GATE-VERIFIES", "AQS-PIN-VOCABULARY"],
    });
    const named = result?.replayed?.steps?.flatMap(({ step }) => step.match(/aqs\.verify\/scope\/[\w-]+/) ?? []);
    expect([...new Set(named)]).toEqual([expect.stringContaining("action-unknown")]);
  });

  test("what only warns for a verifier only warns for a gate", async () => {
    const forgetful = { present: presentEither({ checkNoEarlierRevocation: skipped }), remember: () => NOTHING_SEEN };
    const gate = handlerOf((store) => eitherGate(store, forgetful));
    expect(await run(gate, "bundle/status", EMILIA)).toMatchObject([{ outcome: "warn", fails: "open" }]);
  });

  test("a case with two right answers keeps both", async () => {
    const accepting = await run(skipping("checkPolicy"), "bundle/replay", EMILIA);
    const refusing = await run(correct(), "bundle/replay", EMILIA);
    expect([...accepting, ...refusing]).toMatchObject([{ outcome: "pass" }, { outcome: "pass" }]);
  });

  test("a gate that remembers a forged entry is caught", async () => {
    const trusting = presentEither({ checkSignersPinned: skipped, checkSigned: skipped, checkAccepted: skipped });
    const present: typeof GATE_STEPS.present = (bundle, context) => {
      const { outcome } = GATE_STEPS.present(bundle, context);
      const head = Object(bundle).status?.at(-1);
      if (outcome.status.length !== 1 || !head || trusting(bundle, context).outcome.result !== "QUALIFIED")
        return GATE_STEPS.present(bundle, context);
      const forged = { ...outcome.status[0], sequence: 1, previous: null, digest: head.payload };
      const wrong = { ...outcome, status: [...outcome.status, forged] } as typeof outcome;
      return { outcome: wrong, refresh: () => ({ now: 0, outcome: wrong }) };
    };
    const gate = handlerOf((store) => eitherGate(store, { present }));
    expect(await run(gate, "bundle/signature")).toMatchObject([{ outcome: "fail", fails: "closed" }]);
  });

  test("--traces all sends each case through both calls", async () => {
    const [result] = await run(faulty("admission-ignores-scope"), "bundle/cache", { traces: "all" });
    expect(result?.replayed?.steps?.at(-1)?.step).toBe("admit the bundle of aqs.verify/cache/out-of-scope@dsse-v1");
  });

  test("a gate on the real clock gets no other time, and never a last status seen", async () => {
    const sent = await sentBy("bundle/cache", { declared: { clock: "system" } });
    const contexts = sent.flatMap(({ context }) => context ?? []);
    expect(new Set(contexts.map(({ now }) => now)).size).toBe(1);
    expect(new Set(contexts.map(({ lastSeen }) => lastSeen))).toEqual(new Set([null]));
  });

  test("a declared leeway excuses a gate that uses it", async () => {
    const lenient = () => {
      const present = presentEither({
        checkExpiry: (evidence, trust) => Object(evidence).statement.predicate.expiresAt + 60 > Object(trust).now,
      });
      return handlerOf((store) => eitherGate(store, { present }));
    };
    expect(await run(lenient(), "bundle/time")).toMatchObject([{ outcome: "fail" }]);
    expect(await run(lenient(), "bundle/time", { declared: { leeway: 60 } })).toMatchObject([{ outcome: "pass" }]);
  });
});

describe("names and authorizations", { timeout: 120_000 }, () => {
  test("every key fits a database, and no two runs share one", async () => {
    const keysOf = async () => {
      const sent = await sentBy("apart/*");
      expect(JSON.stringify(sent)).not.toContain("\\u0000");
      return sent.flatMap(({ tenant, id, action }) => (tenant ? [[tenant, id ?? action?.id ?? ""]] : []));
    };
    const [first, second] = [await keysOf(), await keysOf()];
    expect(Math.max(...first.flat().map((name) => Buffer.byteLength(name)))).toBeLessThanOrEqual(255);
    const earlier = new Set(first.map((key) => JSON.stringify(key)));
    expect(second.filter((key) => earlier.has(JSON.stringify(key)))).toEqual([]);
  });

  test("a failure names the one authorization that matched", async () => {
    const [result] = await run(faulty("authorized-by-pattern"), "authorization/near-action");
    expect(result?.replayed?.steps).toMatchObject([
      { step: expect.stringContaining("action has `*` in place of its last part"), implementation: "admitted" },
    ]);
  });

  test("a difference from the context is skipped where the context has only digests", async () => {
    expect(await run(correct(), "context/other-tenant", EMILIA)).toMatchObject([
      { outcome: "skip", skipped: "binding" },
    ]);
  });

  test("a gate that refuses everything gets no credit", async () => {
    const gate = handlerOf((store) => eitherGate(store, { isAuthorized: () => false }));
    expect(await run(gate, "authorization/spread")).toMatchObject([{ outcome: "inconclusive" }]);
  });
});
