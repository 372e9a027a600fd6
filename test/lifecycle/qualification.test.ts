import { describe, expect, test } from "vitest";
import type { Binding } from "../../harness/drafts/aqs/bindings/binding.ts";
import { dsseV1 } from "../../harness/drafts/aqs/bindings/dsse-v1/index.ts";
import { racesIn } from "../../harness/drafts/aqs/gate/races.ts";
import { qualificationScript } from "../../harness/drafts/aqs/gate/script.ts";
import type { RunOptions } from "../../harness/engine/run.ts";
import { replayOf } from "../../harness/engine/traces/replay.ts";
import { isAnswered, kindOf, loadTraces } from "../../harness/engine/traces/trace.ts";
import type { Report } from "../../harness/protocol/report.ts";
import * as reference from "../../implementations/reference/adapter.ts";
import { check, idsWith, resultOf } from "../support/in-process.ts";
import { smallGate } from "./fixtures/small-gate.ts";

const SLOW = { timeout: 300_000 };

function replay(handlers: Parameters<typeof check>[0], options: Partial<RunOptions> = {}, declared = {}) {
  const [binding = dsseV1] = (options.bindings ?? []) as Binding[];
  const replays = [replayOf(qualificationScript(binding)), racesIn(binding)];
  return check(handlers, { bindings: ["dsse-v1"], ...declared }, { cases: [], audits: [], replays, ...options });
}

const idOf = (kind: string) => `lifecycle.admit/trace/${kind}@dsse-v1`;
const only = (...kinds: string[]) => ({ only: kinds.map(idOf) });
const kindsWith = (outcome: string, report: Report) =>
  idsWith(outcome, report)
    .map((id) => id.replace(/.*\/|@.*/g, ""))
    .sort();

test("the script has a result for exactly those outcomes of the model that have an answer", () => {
  const kinds = new Set(loadTraces("qualification").all.flat().filter(isAnswered).map(kindOf));
  expect(new Set(Object.keys(qualificationScript(dsseV1).outcomes))).toEqual(kinds);
});

describe("a correct gate", SLOW, () => {
  const referenceGate = Object.fromEntries(
    Object.entries(reference.lifecycle).map(([call, handle]) => [`lifecycle.${call}`, handle]),
  );

  async function expectToPass(gate: Parameters<typeof replay>[0], traces: "all" | "default") {
    const { summary, results } = await replay(gate, { traces, concurrency: 4 });
    expect(results.filter(({ outcome }) => outcome !== "pass")).toEqual([]);
    expect(summary.pass).toBe(Object.keys(qualificationScript(dsseV1).outcomes).length + 2);
  }

  test("passes all traces if it is the reference", { tags: "sweep" }, () => expectToPass(referenceGate, "all"));

  test("passes the default traces if it remembers no more than it must", () =>
    expectToPass(smallGate({ memory: "lazy" }), "default"));

  test("gets only warnings if it remembers just the newest entry of any bundle, and loses it at a restart", {
    tags: "sweep",
  }, async () => {
    const gate = smallGate({ memory: "eager", newestOnly: true, volatileStatus: true });
    const report = await replay(gate, { traces: "all" });
    expect(report.verdict).toBe("conformant");
    expect(kindsWith("warn", report)).toEqual([
      "admit-fork-seen-after-restart",
      "admit-forked-after-restart",
      "admit-rolled-back-after-restart",
      "qualify-fork-seen-after-restart",
      "qualify-forked-after-restart",
      "qualify-rolled-back-after-restart",
      "qualify-uneven-fork-seen",
    ]);
  });

  test("that uses the system clock is sent only the real time", async () => {
    const gate = smallGate();
    const times = new Set<number>();
    const qualify = (request: { instance: string; context: { now: number } }) => {
      times.add(request.context.now);
      return gate["lifecycle.qualify"]?.(request);
    };
    const report = await replay({ ...gate, "lifecycle.qualify": qualify }, only("qualify-*"), { clock: "system" });
    expect([...times]).toEqual([report.now]);
    expect(resultOf(idOf("qualify-stale"), report)).toMatchObject({ outcome: "skip", skipped: "clock" });
    expect(report.summary).toMatchObject({ fail: 0, warn: 0, inconclusive: 0, error: 0 });
  });

  test("is not sent an expired statement in a binding without expiry", async () => {
    const binding: Binding = { ...dsseV1, facts: [] };
    const report = await replay(smallGate(), { ...only("admit-expired", "admit-stale"), bindings: [binding] });
    expect(resultOf(idOf("admit-expired"), report)).toMatchObject({ outcome: "skip", skipped: "binding" });
    expect(kindsWith("pass", report)).toEqual(["admit-stale", "admit-valid"]);
  });
});

describe("a faulty gate", SLOW, () => {
  test("that refuses everything gets no credit for its refusals, and is not blamed for later steps", async () => {
    const refusing = { ...smallGate(), "lifecycle.admit": () => ({ admitted: false }) };
    const report = await replay(refusing, only("admit-revoked", "qualify-revoked", "admit-repeated"));
    expect(kindsWith("fail", report)).toEqual(["admit-valid"]);
    expect(kindsWith("inconclusive", report)).toEqual(["admit-repeated", "admit-revoked", "qualify-revoked"]);
  });

  test("that calls the provider twice fails open, under the rule for an uncertain result", async () => {
    expect(
      resultOf(idOf("invoke-uncertain"), await replay(smallGate({ retries: true }), only("invoke-uncertain"))),
    ).toMatchObject({
      outcome: "fail",
      fails: "open",
      requirements: ["AQS-UNCERTAIN-RESULT"],
      replayed: {
        steps: [
          { step: "north's statement is issued", model: "", implementation: "" },
          { model: "admitted", implementation: "admitted" },
          { step: "north invokes a; the provider times out", implementation: "called more than once" },
        ],
      },
    });
  });

  test("that only a long trace catches is reported with a shortened trace", async () => {
    const gate = () => smallGate({ blocksAfterThreeRefusals: true });
    const wanted = only("admit-seen-before");
    expect(idsWith("fail", await replay(gate(), wanted))).toEqual([]);
    const result = resultOf(idOf("admit-seen-before"), await replay(gate(), { ...wanted, traces: "all" }));
    const answered = result?.replayed?.steps?.filter(({ model }) => model !== "");
    expect(answered?.map(({ model, implementation }) => `${model}, ${implementation}`)).toEqual([
      ...Array(3).fill("refused, refused"),
      "qualified, qualified",
      "admitted, refused",
    ]);
  });

  test("that checks and then acts fails both races, even at a concurrency of 1", async () => {
    const { results } = await replay(smallGate({ checksThenActs: true }), { only: ["*/race/*"], concurrency: 1 });
    const failed = { outcome: "fail", fails: "open" };
    expect(results).toMatchObject([
      { ...failed, requirements: ["SUITE-GATE-ID-ONCE", "AQS-ONE-TIME"] },
      { ...failed, requirements: ["AQS-ONE-TIME"] },
    ]);
  });

  test("that admits nothing fails only the race of admissions", async () => {
    const refusing = { ...smallGate(), "lifecycle.admit": () => ({ admitted: false }) };
    expect((await replay(refusing, { only: ["*/race/*"] })).results).toMatchObject([
      { outcome: "fail", fails: "closed", requirements: ["SUITE-ADMIT-VALID"] },
      { outcome: "inconclusive" },
    ]);
  });

  test("whose restart throws, or whose reply is malformed, gets an error", async () => {
    const restart = () => Promise.reject(new Error("no restart"));
    const broken = { ...smallGate(), "lifecycle.restart": restart, "lifecycle.recall": () => ({ state: "fine" }) };
    const report = await replay(broken, only("admit-repeated-after-restart", "recall-admitted"));
    expect(kindsWith("error", report)).toEqual(["admit-repeated-after-restart", "recall-admitted"]);
    expect(resultOf(idOf("admit-repeated-after-restart"), report)?.detail).toContain("no restart");
  });
});
