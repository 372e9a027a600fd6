// @module-tag slow
import { spawn } from "node:child_process";
import { once } from "node:events";
import { mkdirSync, readdirSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { expect, onTestFinished, test } from "vitest";
import { startCensus } from "../support/census.ts";
import { MAIN, runCli, scratchFolder } from "../support/cli.ts";

const CASE = "aacp.verify/alg/none";

/** Interrupts a command once its adapter has a child outside its process group. Returns how the command ended. */
async function interrupted(args: string[], waitsForOutput = false) {
  const census = await startCensus();
  const adapter = ["--module", "test/fixtures/hangs-with-child.mjs", "--timeout", "600000"];
  const suite = spawn(process.execPath, [MAIN, ...args, ...adapter], {
    env: { ...process.env, PORT: `${census.port}` },
  });
  onTestFinished(() => void suite.kill("SIGKILL"));
  if (waitsForOutput) await once(suite.stdout, "data");
  await census.expectAlive(1);
  suite.kill("SIGINT");
  const ending = await once(suite, "exit");
  await census.expectAlive(0);
  return ending;
}

test("replay leaves no process", async () => {
  expect(await interrupted(["replay", CASE])).toEqual([null, "SIGINT"]);
});

test("serve leaves no process", async () => {
  expect(await interrupted(["serve", "--port", "0"], true)).toEqual([0, null]);
});

test("verify leaves no process, and no file", async () => {
  const folder = scratchFolder();
  const path = join(folder, "given.json");
  writeFileSync(path, JSON.stringify((await runCli("--only", CASE)).report));
  expect(await interrupted(["verify", path, "--rerun", "--out", folder])).toEqual([null, "SIGINT"]);
  expect(readdirSync(folder)).toEqual(["given.json"]);
});

test("model check leaves no TLC, and no copy of the model", async () => {
  const [census, folder] = [await startCensus(), scratchFolder()];
  const [java, temporary] = [join(folder, "java"), join(folder, "temporary")];
  writeFileSync(java, `#!${process.execPath}\nrequire("node:net").connect(${census.port}, "127.0.0.1");`, {
    mode: 0o755,
  });
  mkdirSync(temporary);
  const env = { PATH: folder, TMPDIR: temporary, TLA2TOOLS_JAR: java };
  const suite = spawn(process.execPath, [MAIN, "model", "check", "--engine", "tlc"], { env });
  await census.expectAlive(1);
  expect(readdirSync(temporary)).toHaveLength(1);
  suite.kill("SIGINT");
  expect(await once(suite, "exit")).toEqual([null, "SIGINT"]);
  await census.expectAlive(0);
  expect(readdirSync(temporary)).toEqual([]);
});
