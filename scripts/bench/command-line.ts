// Whole processes, from start to exit.
import { execFileSync, spawnSync } from "node:child_process";
import { existsSync, mkdirSync } from "node:fs";
import { join } from "node:path";
import { packagePath, REFERENCE_ADAPTER } from "../../harness/files/package-files.ts";
import { readReport } from "../../harness/files/read-json.ts";
import { DEFAULT_TIMEOUT } from "../../harness/protocol/names.ts";
import { connect } from "../../harness/transport/connect.ts";
import { type Benchmark, type Figure, wallTime, wallTimeInTurns } from "./benchmark.ts";
import { BOUNDARIES, VARIANT } from "./boundaries.ts";
import { bareLoop, noting, type ReadyMade } from "./ready-made.ts";
import { passingRun } from "./suite.ts";

const mainIn = (root: string) => join(root, "dist", "harness", "cli", "main.js");
const MAIN = mainIn(packagePath());
const PRINT_PEAK = 'data:text/javascript,process.on("exit", () => console.error(process.resourceUsage().maxRSS))';

/** The commit of release 0.1.0. */
const FIRST_RELEASE = "1a614b9";

/** Returns what it printed on stderr. */
function node(args: string[], { expected = 0, variables = {} } = {}): string {
  // Extra CA certificates can triple Node's start-up time, which would make the ratios look too good.
  const env = { ...process.env, NODE_EXTRA_CA_CERTS: undefined, ...variables };
  const { status, stderr } = spawnSync(process.execPath, args, { env, encoding: "utf8" });
  if (status !== expected) throw new Error(`node ${args.join(" ")} exited with ${status}: ${stderr}`);
  return stderr;
}

function buildFirstRelease(): string {
  const root = packagePath("out", FIRST_RELEASE);
  if (existsSync(mainIn(root))) return root;
  mkdirSync(root, { recursive: true });
  execFileSync("git", ["archive", "--output", join(root, "source.tar"), FIRST_RELEASE], { cwd: packagePath() });
  execFileSync("tar", ["-xf", "source.tar"], { cwd: root });
  execFileSync("npm", ["ci"], { cwd: root });
  return root;
}

async function requestsOfDefaultRun(): Promise<ReadyMade> {
  const { adapter, take } = noting(await connect({ module: REFERENCE_ADAPTER }, { timeout: DEFAULT_TIMEOUT }));
  await passingRun(adapter, {});
  await adapter.close();
  return take();
}

function ratio(name: string, [one = 0, other = 0]: (number | undefined)[], atMost: number): Figure {
  return { name, value: one / other, atMost, detail: `${one.toFixed(0)} ms, to ${other.toFixed(0)} ms` };
}

export const wholeRuns: Benchmark = async () => {
  const firstRelease = mainIn(buildFirstRelease());
  const readyMade = await requestsOfDefaultRun();
  // No run can be faster than a new reference process that answers the same requests.
  const referenceAlone = async () => {
    const boundary = await BOUNDARIES.module();
    await bareLoop(boundary, readyMade);
    boundary.close();
  };
  const [released, edition, whole, bare] = await wallTimeInTurns(3, [
    () => node([firstRelease, "run"]),
    () => node([MAIN, "run", "--edition", "0.1.0"]),
    () => node([MAIN, "run"]),
    referenceAlone,
  ]);
  return [
    ratio("--edition 0.1.0, to release 0.1.0", [edition, released], 0.9),
    ratio("the default run, to that of release 0.1.0", [whole, released], 1.5),
    ratio(`the default run, to a bare loop over its ${readyMade.length} calls`, [whole, bare], 1.5),
  ];
};

export const startUp: Benchmark = async () => {
  const out = packagePath("out", "bench-failed");
  const report = join(out, "report.json");
  const failing = { expected: 1, variables: { BENCH_ACCEPTS: "audience" } };
  node([MAIN, "run", "--module", VARIANT, "--only", "aacp.verify/aud*", "--out", out], failing);
  const { causes = [] } = readReport(report);
  if (causes.length !== 1) throw new Error(`The benchmark's report has ${causes.length} causes instead of one.`);
  const [empty, help, failed] = await wallTimeInTurns(15, [
    () => node(["-e", ""]),
    () => node([MAIN, "--help"]),
    () => node([MAIN, "run", "--module", VARIANT, "--failed", report], failing),
  ]);
  return [
    ratio("--help, to an empty Node start", [help, empty], 3),
    ratio("run --failed on one cause, to an empty Node start", [failed, empty], 15),
  ];
};

/** The smaller run is five times the default, so that starting up is only a part of it. */
export const scaling: Benchmark = async () => {
  const measured = async (runs: number) => {
    let peak = 0;
    const args = ["--import", PRINT_PEAK, MAIN, "run", "--only", "*/generated/*", "--runs", String(runs)];
    const milliseconds = await wallTime(() => {
      peak = Number(node(args));
    });
    return { seconds: milliseconds / 1000, MiB: peak / 1024 };
  };
  const [few, many] = [await measured(200), await measured(2000)];
  const growth = (name: string, unit: keyof typeof few, atMost: number): Figure => ({
    name: `${name} for ten times the generated cases`,
    value: many[unit] / few[unit],
    atMost,
    detail: `${many[unit].toFixed(1)} ${unit}, to ${few[unit].toFixed(1)}`,
  });
  return [growth("time", "seconds", 11), growth("peak memory", "MiB", 1.5)];
};
