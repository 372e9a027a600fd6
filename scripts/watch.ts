// Rebuilds the suite and runs it whenever a source file changes. The arguments are passed on to `run`.
import { spawn } from "node:child_process";
import { once } from "node:events";
import { watch } from "chokidar";
import { LEDGER_FILES } from "./ledger-source.ts";

const WATCHED = ["harness", "implementations/reference", ...LEDGER_FILES.map((name) => `spec/${name}`)];
const COMMANDS = [
  ["node_modules/jiti/lib/jiti-cli.mjs", "scripts/write-ledger.ts"],
  ["node_modules/typescript/bin/tsc", "-p", "tsconfig.build.json"],
  ["dist/harness/cli/main.js", "run", ...process.argv.slice(2)],
];

let changes = 0;
let queue = Promise.resolve();

/** Stops if a command fails, so that a build with errors never runs. It also stops if another file has changed. */
async function rebuildAndRun(change: number): Promise<void> {
  for (const args of COMMANDS) {
    if (change !== changes) return;
    const [status] = await once(spawn(process.execPath, args, { stdio: "inherit" }), "exit");
    if (status !== 0) break;
  }
  if (change === changes) console.log("\nWaiting for changes. Ctrl-C stops.");
}

function onChange(): void {
  const change = ++changes;
  queue = queue.then(() => rebuildAndRun(change));
}

watch(WATCHED, { ignoreInitial: true }).on("ready", onChange).on("all", onChange);
