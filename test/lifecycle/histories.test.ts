import { readFileSync } from "node:fs";
import { setImmediate } from "node:timers/promises";
import { describe, expect, test } from "vitest";
import { dsseV1 } from "../../harness/drafts/aqs/bindings/dsse-v1/index.ts";
import { admit, invoke, Plan, qualify, recall } from "../../harness/drafts/aqs/gate/histories/plan.ts";
import { READING } from "../../harness/drafts/aqs/gate/histories/reading.ts";
import { historyScript } from "../../harness/drafts/aqs/gate/histories/script.ts";
import type { GateMove } from "../../harness/drafts/aqs/gate/steps.ts";
import { checkedModel } from "../../harness/engine/histories/checker.ts";
import { INITIAL_STATES, Oracle } from "../../harness/engine/histories/oracle.ts";
import { historyReplay } from "../../harness/engine/histories/replay.ts";
import { historyFilePath, loadHistories, parseHistoryFile } from "../../harness/engine/histories/stored.ts";
import type { RunOptions } from "../../harness/engine/run.ts";
import { isAnswered, kindOf } from "../../harness/engine/traces/trace.ts";
import { HISTORY_MODEL, historySourceDigest, makeHistoryFile } from "../../scripts/history-source.ts";
import { check } from "../support/in-process.ts";
import { smallGate } from "./fixtures/small-gate.ts";

const SLOW = { timeout: 300_000 };
const script = historyScript(dsseV1);

describe("the stored histories", SLOW, () => {
  const text = readFileSync(historyFilePath(HISTORY_MODEL), "utf8");
  const { histories, edgesOf } = loadHistories(HISTORY_MODEL);

  test("were made from this model and these generators, by `npm run generate`", () => {
    expect(parseHistoryFile(text).source).toBe(historySourceDigest());
  });

  test("are what `npm run generate` writes", { tags: "sweep" }, () => {
    expect(makeHistoryFile() === text).toBe(true);
  });

  test("belong to exactly the script's results, and overlap calls only where their names say so", () => {
    expect([...histories.keys()].sort()).toEqual(Object.keys(script.families).sort());
    for (const [name, some] of histories)
      expect(Math.max(...some.flat().map(({ length }) => length)), name).toBe(/^overlap|rival/.test(name) ? 2 : 1);
  });

  test("have requirements for every step but the exceptions for overlapping calls", () => {
    const oracle = new Oracle(edgesOf, READING);
    const kinds = new Set<string>();
    for (const history of [...histories.values()].flat())
      history.reduce((before, round) => {
        const { states, options } = oracle.advance(before, round);
        for (const { step } of options) if (isAnswered(step)) kinds.add(kindOf(step));
        return states;
      }, INITIAL_STATES);
    const exceptions = ["admit-gave-way", "invoke-gave-way", "qualify-gave-way", "recall-in-flight"];
    expect([...kinds].filter((kind) => !(kind in script.outcomes)).sort()).toEqual(exceptions);
    expect(Object.keys(script.outcomes).filter((kind) => /^(invoke|recall)/.test(kind) && !kinds.has(kind))).toEqual(
      [],
    );
  });
});

describe("the oracle", () => {
  const oracle = new Oracle(checkedModel(HISTORY_MODEL).edgesOf, READING);
  const start = new Plan(oracle).signed("first", "Renew", "Revoke");
  const [older, newer, revoked] = [start.chain("first", 1), start.chain("first", 2), start.chain("first", 3)];
  const show = (chain: typeof older, more = {}): GateMove => ({ ...qualify("first", chain), ...more });
  const admitA = admit("a", "first", older);
  const [invokeA, recallA] = [invoke("north", "a"), recall("north", "a")];

  type Answered = [GateMove, string][];
  function verdictOn(rounds: Answered[]): string {
    const states = rounds.reduce((before, round) => {
      const [moves, answers] = [round.map(([move]) => move), round.map(([, answer]) => answer)];
      return oracle.advance(before, moves, answers).states;
    }, start.states);
    if (states.size === 0) return "rejects";
    return [...states.values()].every(Boolean) ? "warns of" : "allows";
  }

  // biome-ignore format: one history on each line
  const HISTORIES: [verdict: string, what: string, rounds: Answered[]][] = [
    ["allows", "an older chain that took effect first", [[[show(newer), "qualified"], [show(older), "qualified"]]]],
    ["rejects", "a lost update", [[[show(newer), "qualified"], [show(older), "qualified"]], [[show(older), "qualified"]]]],
    ["rejects", "one id admitted twice", [[[admitA, "admitted"], [admit("a", "first", newer), "admitted"]]]],
    ["allows", "overlapping calls refused without effect", [[[admitA, "refused"], [show(newer), "refused"]], [[admitA, "admitted"]]]],
    ["rejects", "a refused admission that took effect", [[[admitA, "refused"], [show(older), "qualified"]], [[recallA, "admitted"]]]],
    ["rejects", "a valid call refused when it is alone", [[[admitA, "refused"]]]],
    ["warns of", "a lost revocation", [[[show(revoked), "refused"], [show(older), "qualified"]], [[show(older), "qualified"]]]],
    ["allows", "`uncertain` during an invocation", [[[admitA, "admitted"]], [[invokeA, "called once"], [recallA, "uncertain"]]]],
    ["rejects", "`uncertain` during another call", [[[admitA, "admitted"]], [[show(older), "qualified"], [recallA, "uncertain"]]]],
    ["rejects", "a forged entry that is remembered", [[[show(revoked, { forgedBy: "damage" }), "refused"]], [[show(newer), "refused"]]]],
    ["allows", "a damaged bundle's chain that is remembered", [[[show(revoked, { damaged: "result" }), "refused"]], [[show(newer), "refused"]]]],
    ["allows", "a damaged bundle's chain that is forgotten", [[[show(revoked, { damaged: "result" }), "refused"]], [[show(newer), "qualified"]]]],
  ];

  test.for(HISTORIES)("%s %s", ([verdict, , rounds]) => {
    expect(verdictOn(rounds)).toBe(verdict);
  });
});

type Handlers = ReturnType<typeof smallGate>;

async function play(gate: Handlers, family: string, options: Partial<RunOptions> = {}) {
  const only = [`lifecycle.admit/${family}@dsse-v1`];
  const tests = { cases: [], audits: [], replays: [historyReplay(script)], only, concurrency: 2 };
  return (await check(gate, { bindings: ["dsse-v1"] }, { ...tests, ...options })).results;
}

describe("a run", SLOW, () => {
  test("skips overlapping calls, and nothing else, at a concurrency of 1", async () => {
    // It ends every history at once.
    const broken = { ...smallGate(), "lifecycle.open": () => Promise.reject(new Error("no gate")) };
    const results = await play(broken, "*", { concurrency: 1 });
    const skipped = results.filter((result) => result.skipped === "concurrency");
    expect(skipped).toHaveLength(5);
    expect(skipped).toEqual(results.filter(({ id }) => id.includes("/overlap/")));
  });

  test("only warns an adapter that turns a second call away", async () => {
    const busy = new Set<string>();
    const alone = Object.entries(smallGate()).map(([call, handle]) => [
      call,
      async (request: { instance: string }) => {
        if (busy.has(request.instance)) throw new Error("busy");
        busy.add(request.instance);
        await setImmediate();
        return Promise.resolve(handle(request)).finally(() => busy.delete(request.instance));
      },
    ]);
    expect(await play(Object.fromEntries(alone), "overlap/with-recall")).toMatchObject([
      { outcome: "warn", detail: expect.stringMatching(/another was in flight.*busy/) },
    ]);
  });

  test("shrinks a failing walk to the calls that matter", { tags: "slow" }, async () => {
    const gate = smallGate();
    const forgetful = {
      ...gate,
      async "lifecycle.recall"(request: { instance: string }) {
        const reply = await gate["lifecycle.recall"]?.(request);
        const { state } = reply as { state: string };
        return { state: state === "succeeded" ? "admitted" : state };
      },
    };
    const [result] = await play(forgetful, "walk/random");
    expect(result).toMatchObject({ outcome: "fail", expected: ["succeeded"], answer: "admitted" });
    const calls = result?.replayed?.steps?.filter(({ model }) => model !== "");
    expect(calls?.map(({ implementation }) => implementation)).toEqual(["admitted", "called once", "admitted"]);
  });
});
