// The embedded engine has known faults, so real TLC checks it. `.ci/tlc` fetches the jar.

import { copyFileSync, existsSync, readFileSync, writeFileSync } from "node:fs";
import { basename, join } from "node:path";
import { describe, expect, test, vi } from "vitest";
import { MODELS } from "../../harness/drafts/index.ts";
import { type Check, livenessChecks, safetyChecks } from "../../harness/engine/models/checks.ts";
import { readState, runEmbedded } from "../../harness/engine/models/embedded.ts";
import { tlc } from "../../harness/engine/models/tlc.ts";
import { packagePath } from "../../harness/files/package-files.ts";
import { brokenChecks } from "../support/broken-checks.ts";
import { finished, MAIN, scratchFolder } from "../support/cli.ts";
import { sampleOf } from "../support/sweep.ts";

const JAR = process.env.TLA2TOOLS_JAR ?? packagePath("node_modules/.cache/tlc/tlatools-1.1.0.jar");

// These runs are too short for Java's optimizing compiler to save any time.
vi.stubEnv("JAVA_TOOL_OPTIONS", "-XX:TieredStopAtLevel=1");

const named = <T extends Check>(checks: T[]) => checks.map((check) => [basename(check.configuration), check] as const);

/** The states and edges of a DOT file. An edge's label is `last` in the state to which it leads. */
function graphOf(dot: string, numbers: Map<string, number>) {
  const states = new Map<string, number>();
  for (const [, node = "", label = ""] of dot.matchAll(/^ *([\w-]+) \[label=("(?:[^"\\]|\\.)*")/gm)) {
    const state = JSON.stringify([...readState(JSON.parse(label))]);
    if (!numbers.has(state)) numbers.set(state, numbers.size);
    states.set(node, numbers.get(state) ?? -1);
  }
  const edges = [...dot.matchAll(/^ *([\w-]+) -> ([\w-]+)/gm)].map(
    ([, from = "", to = ""]) => `${states.get(from)} ${states.get(to)}`,
  );
  return { states: new Set(states.values()), edges: new Set(edges) };
}

const lacking = <T>(from: Set<T>, wanted: Set<T>) => [...wanted].filter((item) => !from.has(item)).length;

const hasTlc = process.env.TLA2TOOLS_JAR !== undefined || existsSync(JAR);

describe.each(named(MODELS.flatMap((model) => sampleOf(safetyChecks(model), 13))))("%s", (_, check) => {
  let dot = "";

  test("passes on the embedded engine", () => {
    const reply = runEmbedded(check, 100_000, { export_dot: true, dot_mode: "full" });
    expect([reply.success, reply.warnings]).toEqual([true, []]);
    expect(reply.states_explored).toBeGreaterThan(1);
    dot = reply.dot ?? "";
  });

  test.skipIf(!hasTlc)("passes on TLC, with the same graph", async () => {
    const dump = join(scratchFolder(), "graph.dot");
    const { states, violation } = await tlc(JAR, ["-dump", "dot", dump])(check);
    expect(violation).toBeUndefined();

    const numbers = new Map<string, number>();
    const [real, ours] = [graphOf(readFileSync(dump, "utf8"), numbers), graphOf(dot, numbers)];
    expect([real.states.size, ours.states.size, numbers.size]).toEqual([states, states, states]);
    expect(real.edges.size).toBeGreaterThanOrEqual(states);
    expect([lacking(ours.edges, real.edges), lacking(real.edges, ours.edges)]).toEqual([0, 0]);
  });
});

describe.skipIf(!hasTlc)("TLC", () => {
  test.for(named(sampleOf(MODELS.flatMap(brokenChecks), 6)))("finds the violation in %s", async ([, check]) => {
    expect((await tlc(JAR)(check)).violation).toMatchObject({ kind: "invariant", name: check.invariant });
  });

  test.for(MODELS)("confirms the liveness of the %s model", async (model) => {
    const checks = livenessChecks(model);
    expect(checks).not.toEqual([]);
    for (const check of checks) expect((await tlc(JAR)(check)).violation).toBeUndefined();
  });

  async function checkEdited(file: string, from: string, to: string) {
    const folder = scratchFolder();
    for (const name of ["Certification.tla", "CertificationLiveness.tla", "CertificationLiveness.cfg"])
      copyFileSync(packagePath("tla", name), join(folder, name));
    writeFileSync(join(folder, file), readFileSync(join(folder, file), "utf8").replace(from, to));
    const args = ["model", "check", join(folder, "CertificationLiveness.tla"), "--engine", "tlc"];
    return finished(process.execPath, [MAIN, ...args], { TLA2TOOLS_JAR: JAR });
  }

  test("shows that a revocation may never take effect if lists never expire", async () => {
    const { status, stdout } = await checkEdited("CertificationLiveness.cfg", '"none"', '"lists-never-expire"');
    expect(stdout).toMatch(/^FAIL CertificationLiveness\.cfg: \d+ states, tlc \(TLC 2\.\d+\)/);
    expect(stdout).toContain("Revoke (credential 1)");
    expect(stdout).toMatch(/Then (it repeats from step \d+ forever|nothing more happens)\./);
    expect(status).toBe(1);
  });

  test("says why it cannot read a module", async () => {
    const result = await checkEdited("Certification.tla", "now < MaxTime", "now < Latest");
    expect(result).toMatchObject({ status: 2, stdout: "", stderr: expect.stringContaining("Latest") });
  });
});
