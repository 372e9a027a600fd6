import { readFileSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "vitest";
import { dsseV1 } from "../../harness/drafts/aqs/bindings/dsse-v1/index.ts";
import { Gate } from "../../harness/drafts/aqs/gate/gate.ts";
import { qualificationScript } from "../../harness/drafts/aqs/gate/script.ts";
import { contextFor } from "../../harness/engine/case.ts";
import { declarationOf } from "../../harness/engine/declaration.ts";
import type { Session } from "../../harness/engine/draft.ts";
import { askDescription } from "../../harness/engine/suite.ts";
import { replayOf } from "../../harness/engine/traces/replay.ts";
import { kindOf, loadTraces, type TraceStep } from "../../harness/engine/traces/trace.ts";
import { suite } from "../support/in-process.ts";
import { MODULE, open, temporaryFolder } from "../transport/support.ts";

async function sessionFor(mode: string, kind: string) {
  const log = join(temporaryFolder(), "log");
  const fixture = join(import.meta.dirname, "fixtures", "gate-command.mjs");
  const adapter = await open({ command: `"${process.execPath}" "${fixture}" "${log}" ${mode}` });
  const context = contextFor(declarationOf(await askDescription(adapter, suite.drafts)), suite.seed, 0);
  const session: Session = {
    ...{ ...suite, adapter, context, traces: "default", concurrency: 8 },
    chosen: new Set([`lifecycle.admit/trace/${kind}@dsse-v1`]),
  };
  return { session, lines: () => readFileSync(log, "utf8").trim().split("\n") };
}

/** The fixture verifies nothing, so it is given only the traces that end in this outcome. */
const endingIn = (kind: string) =>
  loadTraces("qualification").covering.filter((trace) => kindOf(trace.at(-1) as TraceStep) === kind);

function replay(kind: string, session: Session) {
  const [trace = []] = endingIn(kind);
  const traces = () => ({ ...loadTraces("qualification"), covering: [trace, [...trace]] });
  return replayOf(qualificationScript(dsseV1), traces).run(session);
}

test.for([
  ["stored", "pass"],
  ["volatile", "fail"],
])("a durable command is killed, with no other trace running: %s", async ([mode = "", outcome]) => {
  const { session, lines } = await sessionFor(mode, "admit-repeated-after-restart");
  expect(await replay("admit-repeated-after-restart", session)).toMatchObject([{ outcome }]);
  const trace = ["lifecycle.open", "lifecycle.admit", "start", "lifecycle.admit", "lifecycle.close"];
  expect(lines().map((line) => line.split(" ")[0])).toEqual(["start", ...trace, ...trace]);
});

test("only a command can be killed", async () => {
  expect((await open(MODULE)).kill).toBeUndefined();
});

test("a call that was in flight when the adapter crashed is never sent again", async () => {
  const { session, lines } = await sessionFor("crashing", "admit-repeated");
  const admit = () => session.adapter.call("lifecycle.admit", { instance: "one" });
  await admit();
  expect(await Promise.all([admit(), admit(), admit()])).toMatchObject(Array(3).fill({ fault: "crash" }));
  expect(lines()).toEqual(["start", "lifecycle.admit one", "lifecycle.admit one"]);
  expect(await admit()).toEqual({ reply: { admitted: true } });
});

test("a gate that lost its state through another trace's crash gives an error, not a wrong answer", async () => {
  const { session } = await sessionFor("crashing", "admit-repeated");
  const [trace = []] = endingIn("admit-repeated") as TraceStep[][];
  const [issue, admit, again] = trace;
  const [bystander, culprit] = [new Gate(session, dsseV1, trace), new Gate(session, dsseV1, trace)];
  for (const gate of [bystander, culprit]) for (const step of [issue, admit]) await gate.play(step as TraceStep);
  expect(await culprit.play(again as TraceStep)).toEqual({ error: expect.stringContaining("exited with code 1") });
  expect(await bystander.play(again as TraceStep)).toEqual({
    error: expect.stringContaining("crashed or hung during this trace"),
  });
});
