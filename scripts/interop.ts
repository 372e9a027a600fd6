// Runs the project's own interop event. `--event FILE` runs a changed copy of it, `--out DIR` writes the site
// elsewhere, and `--built` skips building the adapters.
import { spawn, spawnSync } from "node:child_process";
import { once } from "node:events";
import { existsSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { createInterface } from "node:readline";
import { parseArgs } from "node:util";
import { gzipSync } from "node:zlib";
import { readEvent } from "../harness/interop/event-file.ts";

const NO_TOOLCHAIN = 3;

const { event, out, built } = parseArgs({
  options: {
    event: { type: "string", default: "reports/interop/event.yaml" },
    out: { type: "string", default: "reports/interop/site" },
    built: { type: "boolean" },
  },
}).values;

/** Returns false if its toolchain is not installed. */
function build(name: string): boolean {
  const folder = join("implementations", name);
  // The project's own implementations have nothing to build.
  if (!existsSync(folder)) return true;
  const install = ["npm", "ci", "--prefix", folder, "--ignore-scripts", "--no-audit", "--no-fund"];
  const [file = "", ...args] = existsSync(join(folder, "build")) ? [join(folder, "build")] : install;
  console.log(`Building ${name}`);
  const { status, error } = spawnSync(file, args, { stdio: "inherit" });
  if (status !== 0 && status !== NO_TOOLCHAIN) throw new Error(`${name} did not build`, { cause: error });
  return status === 0;
}

const { participants } = readEvent(event);
const leftOut = participants.filter(({ name, reference }) => !built && !reference && !build(name));
const present = participants.filter((participant) => !leftOut.includes(participant));

// Otherwise a participant that is left out would keep its results from an earlier event.
for (const made of ["interop.json", "participants"]) rmSync(join(out, made), { recursive: true, force: true });

const server = spawn(process.execPath, ["node_modules/.bin/jiti", "implementations/fast-jwt/server.ts", "0"], {
  stdio: ["ignore", "pipe", "inherit"],
});
try {
  const lines = createInterface(server.stdout);
  const [url] = await Promise.race([once(lines, "line"), once(lines, "close")]);
  if (url === undefined) throw new Error("The server of fast-jwt did not start");
  const chosen = present.flatMap(({ name }) => ["--participant", name]);
  const { status } = spawnSync(
    process.execPath,
    ["dist/harness/cli/main.js", "interop", event, "--out", out, ...chosen],
    {
      env: { ...process.env, FAST_JWT_PORT: new URL(url).port },
      stdio: "inherit",
    },
  );
  process.exitCode = status ?? 2;
} finally {
  server.kill();
}

// The site is committed, and these would be more than half of it.
for (const path of present.map(({ name }) => join(out, "participants", name, "report.json")).filter(existsSync)) {
  writeFileSync(`${path}.gz`, gzipSync(readFileSync(path)));
  rmSync(path);
}
if (leftOut.length > 0) console.log(`Left out, for want of a toolchain: ${leftOut.map(({ name }) => name).join(", ")}`);
