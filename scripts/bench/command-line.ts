// Whole processes, from start to exit.
import { spawnSync } from "node:child_process";
import { packagePath } from "../../harness/files/package-files.ts";
import { ALGORITHMS, DEFAULT_TIMEOUT } from "../../harness/protocol/names.ts";
import { connect } from "../../harness/transport/connect.ts";
import { LIFECYCLE_CALLS } from "../../implementations/reference/lifecycle-operations.ts";
import { type Benchmark, type Figure, wallTime, wallTimeInTurns } from "./benchmark.ts";
import { BOUNDARIES, VARIANT } from "./boundaries.ts";
import { bareLoop, noting, type ReadyMade } from "./ready-made.ts";
import { passingRun } from "./suite.ts";

const MAIN = packagePath("dist", "harness", "cli", "main.js");
const PRINT_PEAK = 'data:text/javascript,process.on("exit", () => console.error(process.resourceUsage().maxRSS))';

const ROLES = {
  "an AACP verifier": { operations: ["aacp.verify"], algorithms: ["ES256"] },
  "an AACP verifier of all eleven algorithms": { operations: ["aacp.verify"], algorithms: ALGORITHMS },
  "an AACP issuer": { operations: ["aacp.issue", "aacp.digest"] },
  "an AACP authorizer": { operations: ["aacp.authorize"], algorithms: ["ES256"] },
  "an AQS verifier": { operations: ["aqs.verify"] },
  "an AQS issuer": { operations: ["aqs.issue"] },
  "an AQS gate": { operations: LIFECYCLE_CALLS },
};

/** Returns what it printed on stderr. */
function node(args: string[], describe: object = {}): string {
  // Extra CA certificates can triple Node's start-up time, which would make the ratios look too good.
  const env = { ...process.env, NODE_EXTRA_CA_CERTS: undefined, BENCH_DESCRIBE: JSON.stringify(describe) };
  const { status, stderr } = spawnSync(process.execPath, args, { env, encoding: "utf8" });
  if (status !== 0) throw new Error(`node ${args.join(" ")} exited with ${status}: ${stderr}`);
  return stderr;
}

/** The requests of a default run of the reference with these members in its description. */
async function requestsFor(describe: object): Promise<ReadyMade> {
  process.env.BENCH_DESCRIBE = JSON.stringify(describe);
  const { adapter, take } = noting(await connect({ module: VARIANT }, { timeout: DEFAULT_TIMEOUT }));
  await passingRun(adapter, {});
  await adapter.close();
  delete process.env.BENCH_DESCRIBE;
  return take();
}

/** Compares a run with its lower bound: the time that a new reference process takes to answer the same requests. */
async function inSeconds(name: string, atMost: number, target: string[], describe: object): Promise<Figure> {
  const readyMade = await requestsFor(describe);
  const referenceAlone = async () => {
    const boundary = await BOUNDARIES.module();
    await bareLoop(boundary, readyMade);
    boundary.close();
  };
  const [run = 0, floor = 0] = await wallTimeInTurns(3, [
    () => node([MAIN, "run", ...target], describe),
    referenceAlone,
  ]);
  const detail = `${(floor / 1000).toFixed(2)} for the bare loop, in ${readyMade.length} calls`;
  return { name: `seconds for ${name}`, value: run / 1000, atMost, detail };
}

export const wholeRuns: Benchmark = async () => {
  const [empty = 0, help = 0] = await wallTimeInTurns(15, [() => node(["-e", ""]), () => node([MAIN, "--help"])]);
  const detail = `${help.toFixed(0)} ms, to ${empty.toFixed(0)} ms`;
  const figures: Figure[] = [{ name: "--help, to an empty Node start", value: help / empty, atMost: 3, detail }];
  for (const [role, describe] of Object.entries(ROLES))
    figures.push(await inSeconds(role, 2, ["--module", VARIANT], describe));
  return [...figures, await inSeconds("the whole default run", 15, [], {})];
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
