import { expect, test } from "vitest";
import { FAULTS } from "../../implementations/faulty/index.ts";
import type { Handler } from "../../implementations/faulty/variant.ts";
import { eitherGate, handlerOf } from "../../implementations/odd/aqs/gate-parts.ts";
import { GATE_FEATURES, LIFECYCLE_CALLS } from "../../implementations/reference/lifecycle-operations.ts";
import { check, suite } from "../support/in-process.ts";

const ALL = GATE_FEATURES.map((feature) => `lifecycle.admit/${feature}/*`);

function run(handle: Handler, declared: object, only = ALL, calls = LIFECYCLE_CALLS) {
  const handlers = calls.map((call) => [call, (request: never) => handle(request, call)]);
  return check(Object.fromEntries(handlers), declared, { cases: [], audits: [], replays: suite.replays, only });
}

test("an adapter is sent nothing of a feature that it does not declare, and its verdict names the feature", async () => {
  const [handle, sent] = [handlerOf(eitherGate), new Set<string>()];
  const recording: Handler = (request, call) => {
    sent.add(call);
    return handle(request, call);
  };
  const report = await run(recording, { features: [] }, [...ALL, "lifecycle.admit/trace/qualify-valid@*"]);
  expect([...sent]).toEqual(["lifecycle.open", "lifecycle.qualify", "lifecycle.close"]);
  expect(new Set(report.results.slice(1).map(({ skipped }) => skipped))).toEqual(new Set(["feature"]));
  expect(report.featuresLeftOut).toEqual(["durable", ...GATE_FEATURES]);
});

test("evidence for an action object is tested only with both features", async () => {
  const { results } = await run(handlerOf(eitherGate), { features: ["authority"] }, [
    "lifecycle.admit/authority/other-*",
  ]);
  expect(results.map(({ id, outcome }) => [id.split(/[/@]/)[2], outcome])).toEqual([
    ["valid", "pass"],
    ["other-action", "pass"],
    ["other-object", "skip"],
  ]);
});

test("`crash` needs the operation that reconciles", async () => {
  const calls = LIFECYCLE_CALLS.filter((call) => call !== "lifecycle.reconcile");
  await expect(run(handlerOf(eitherGate), { features: ["crash"] }, ALL, calls)).rejects.toThrow(
    "declares the feature crash, but does not list lifecycle.reconcile",
  );
});

test("nothing but a restart follows a crash", async () => {
  const [handle, crashed, following] = [handlerOf(eitherGate), new Set<string>(), new Set<string>()];
  const watching: Handler = (request: { instance: string; crash?: string }, call) => {
    if (crashed.delete(request.instance)) following.add(call);
    if (request.crash) crashed.add(request.instance);
    return handle(request as never, call);
  };
  await run(watching, { features: ["crash"] }, ["lifecycle.admit/crash/*-call@*"]);
  expect([...following]).toEqual(["lifecycle.restart"]);
});

test.for([
  ["crash-consumed-in-memory", "crash/after-call", "the gate dies after the call"],
  ["caid-presented-trusted", "caid/presented", "the old identifier is presented"],
  ["caid-unchecked-at-invocation", "caid/history", "with another amount"],
  ["authority-from-qualification", "authority/substitute", "the bundle's statement"],
])("%s fails open in %s", { tags: "slow" }, async ([name, result, step = ""]) => {
  const faulty = FAULTS.find((fault) => fault.name === name)?.start() as Handler;
  const { results } = await run(faulty, { features: GATE_FEATURES }, [`lifecycle.admit/${result}@*`]);
  expect(results.at(-1)).toMatchObject({ outcome: "fail", fails: "open" });
  expect(JSON.stringify(results.at(-1)?.replayed?.steps)).toContain(step);
});
