// @module-tag slow
import { readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { describe, expect, test } from "vitest";
import { readState } from "../../harness/engine/models/embedded.ts";
import { packagePath } from "../../harness/files/package-files.ts";
import { cli, finished, MAIN, scratchFolder } from "../support/cli.ts";

const ISSUING = ["certification", "--config", "tla/Certification.issuing.cfg"];

/** A module that counts to 150, which is past the embedded engine's own limit on depth. */
function counter(settings: string): string {
  const folder = scratchFolder();
  const lines = ["---- MODULE Counter ----", "EXTENDS Naturals", "VARIABLE x", "Init == x = 0"];
  lines.push("Next == x < 150 /\\ x' = x + 1", "Natural == x >= 0", "Small == x < 120", "====");
  writeFileSync(join(folder, "Counter.tla"), lines.join("\n"));
  writeFileSync(join(folder, "Counter.cfg"), `INIT Init\nNEXT Next\n${settings}\n`);
  return join(folder, "Counter.tla");
}

describe("the embedded engine", () => {
  test("names itself and counts the states", async () => {
    const { status, stdout } = await cli("model", "check", counter("INVARIANT Natural\nCHECK_DEADLOCK FALSE"));
    expect(stdout).toContain("PASS Counter.cfg: 151 states, embedded (tla-checker 0.9.0)");
    expect(stdout).toContain("Liveness was not checked");
    expect(status).toBe(0);
  });

  test("shows a counterexample in steps, under its invariant and requirement", async () => {
    const broken = "tla/broken/Certification.ChangeVoids.cfg";
    const { status, stdout } = await cli("model", "check", "certification", "--config", broken);
    expect(stdout).toContain("The invariant ChangeVoids is violated.\n  AACP-CHANGE-VOIDS-EVIDENCE: Once a bound");
    expect(stdout.match(/(?<=^ +\d\. )\w+/gm)).toEqual(["Init", "Evaluate", "Issue", "Change", "Request"]);
    expect(stdout).toContain('3. Change\n        running = "b"\n');
    expect(status).toBe(1);
  });

  test.each([
    ["a deep violation", "INVARIANTS Natural Small", "The invariant Small is violated.", "x = 120"],
    ["a deadlock", "INVARIANT Natural", "Deadlock", "x = 150"],
  ])("finds %s", async (_, settings, headline, end) => {
    const { status, stdout } = await cli("model", "check", counter(settings));
    expect(stdout).toContain(headline);
    expect(stdout).toContain(`${end}\n\n`);
    expect(status).toBe(1);
  });
});

test.each([
  [[...ISSUING, "--max-states", "20"], "stopped at the limit of 20 states"],
  [["tla/CertificationLiveness.tla"], "needs --engine tlc"],
  [["certification", "--config", "tla/Qualification.cfg"], "cannot check"],
  [["certification", "--config", "absent.cfg"], "Cannot read absent.cfg"],
  [["admission"], "There is no model admission"],
  [["--config", "tla/Certification.cfg"], "--config needs a model"],
  [["--engine", "tlc"], "TLA2TOOLS_JAR"],
  [["--engine", "tlc", "--max-states", "9"], "applies only to the embedded engine"],
])("model check %j cannot run, and passes nothing", async (args, cause) => {
  const result = await finished(process.execPath, [MAIN, "model", "check", ...args], { TLA2TOOLS_JAR: "" });
  expect(result).toEqual({ status: 2, stdout: "", stderr: expect.stringContaining(cause) });
});

// No container runs here. A script replaces `docker`: it records its arguments, and prints what it is told to.
describe("the command line for Docker", () => {
  const message = (code: number, text: string, severity = 0) =>
    `@!@!@STARTMSG ${code}:${severity} @!@!@\n${text}\n@!@!@ENDMSG ${code} @!@!@\n`;
  const started = message(2262, "TLC2 Version 9.9 of today");
  const completed = message(2193, "Model checking completed. No error has been found.");
  const totals = (left: number) =>
    message(2199, `9 states generated, 7 distinct states found, ${left} states left on queue.`);

  async function withFakeDocker(printed: string, statuses = { build: 0, run: 0 }) {
    const folder = scratchFolder();
    const script = [
      "#!/bin/sh",
      'echo "$*" >> "$FAKE_DOCKER/calls"',
      `[ "$1" = build ] && exit ${statuses.build}`,
      'cp Certification.tla check.cfg "$FAKE_DOCKER"',
      'printf %s "$PRINTED"',
      `exit ${statuses.run}`,
    ];
    writeFileSync(join(folder, "docker"), script.join("\n"), { mode: 0o755 });
    const env = { PATH: `${folder}:/usr/bin:/bin`, FAKE_DOCKER: folder, PRINTED: printed };
    const result = await finished(process.execPath, [MAIN, "model", "check", ...ISSUING, "--engine", "docker"], env);
    return { ...result, read: (name: string) => readFileSync(join(folder, name), "utf8") };
  }

  test("builds the image, and runs it on the model with no network", async () => {
    const { status, stdout, read } = await withFakeDocker(started + completed + totals(0));
    const [build, run] = read("calls").split("\n");
    expect(build).toBe(`build --tag agent-conformance-tlc:1.7.4 ${packagePath("tla")}`);
    expect(run).toMatch(/^run --rm --network none .* --volume .+:\/model:ro agent-conformance-tlc:1\.7\.4 java /);
    expect(run).toMatch(/ -cp \/opt\/tla2tools\.jar tlc2\.TLC -tool .* -config check\.cfg Certification\.tla$/);
    expect(read("check.cfg")).toBe(readFileSync(packagePath("tla/Certification.issuing.cfg"), "utf8"));
    expect(read("Certification.tla")).toContain("MODULE Certification");
    expect(stdout).toContain("PASS Certification.issuing.cfg: 7 states, docker (TLC 9.9)");
    expect(status).toBe(0);
  });

  test.each([
    ["the build fails", "", { build: 1, run: 0 }, "cannot build"],
    ["nothing is printed", "", undefined, "did not finish"],
    ["states are left", started + completed + totals(3), undefined, "did not finish"],
    ["TLC reports an error", started + message(1001, "Out of memory", 1) + totals(0), undefined, "Out of memory"],
    ["the container fails", started + completed + totals(0), { build: 0, run: 137 }, "did not finish"],
  ])("does not pass when %s", async (_, printed, statuses, cause) => {
    const result = await withFakeDocker(printed, statuses);
    expect(result).toMatchObject({ status: 2, stdout: "", stderr: expect.stringContaining(cause) });
  });
});

test("a state reads the same in either engine's notation, and keeps the order of a sequence", () => {
  const fromTlc =
    '/\\ y = ("b" :> 1..2 @@\n  "a" :> <<TRUE, "x, }">>)\n/\\ x = {[q |-> 2, p |-> {}], [q |-> 1, p |-> {}]}';
  const embedded = '  x = {[p |-> {}, q |-> 1], [p |-> {}, q |-> 2]}\n  y = [a |-> <<true, "x, }">>, b |-> {1, 2}]\n';
  const expected = [
    ["x", "{[p |-> {}, q |-> 1], [p |-> {}, q |-> 2]}"],
    ["y", '[a |-> <<TRUE, "x, }">>, b |-> {1, 2}]'],
  ];
  expect([...readState(fromTlc)]).toEqual(expected);
  expect([...readState(embedded)]).toEqual(expected);
});
