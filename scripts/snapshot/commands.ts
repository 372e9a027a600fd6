// Runs a build's command line on many kinds of target, and keeps what it sends, prints and writes.
import { execFile, spawn } from "node:child_process";
import { hash } from "node:crypto";
import { once } from "node:events";
import { existsSync, mkdirSync, readdirSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { createServer } from "node:http";
import { join, relative } from "node:path";
import { text } from "node:stream/consumers";
import { fileURLToPath, pathToFileURL } from "node:url";
import { parse, stringify } from "yaml";
import { packagePath } from "../../harness/files/package-files.ts";

export interface Place {
  build: string;
  /** Contains the worlds, which must be the same for both builds. */
  folder: string;
}

type Snapshot = (place: Place) => Promise<string>;

const compiled = (path: string) => new URL(path, import.meta.url).href;
const NODE_OPTIONS = `--import=${compiled("repeatable.js")}`;
const REFERENCE = compiled("../../implementations/reference/adapter.js");
const EMILIA = compiled("../../implementations/reference/emilia-adapter.js");
const HOSTED = compiled("../../implementations/hosted-issuer/adapter.js");
const [GATEWAY_PORT, PROXY_PORT, STATUS_PORT] = [18_471, 18_472, 18_473];

function cli({ build, folder }: Place, args: string[], env: object = {}): Promise<string> {
  const options = { cwd: folder, env: { ...process.env, NO_COLOR: "1", NODE_OPTIONS, ...env }, maxBuffer: 2 ** 28 };
  const withoutBuild = (text: string) => text.replaceAll(relative(folder, build), "BUILD").replaceAll(build, "BUILD");
  return new Promise((resolve) => {
    execFile(process.execPath, [join(build, "dist/harness/cli/main.js"), ...args], options, (error, out, err) =>
      resolve(withoutBuild(`$ ${args.join(" ")}\n${out}${err}exit ${error?.code ?? 0}\n`)),
    );
  });
}

/** The output, every file written, and what `verify` says. The clock is fixed, so even `timing` is the same. */
async function run(place: Place, name: string, args: string[], env: object = {}): Promise<string> {
  const out = join(place.folder, `out-${name}`);
  const log = join(out, "requests.txt");
  rmSync(out, { recursive: true, force: true });
  mkdirSync(out);
  const printed = await cli(place, ["run", "--timeout", "600000", "--out", out, ...args], { REQUEST_LOG: log, ...env });
  const verified = await cli(place, ["verify", join(out, "report.json")]);
  const files = readdirSync(out, { recursive: true, withFileTypes: true }).filter((entry) => entry.isFile());
  const texts = files.map(({ parentPath, name }) => join(parentPath, name)).sort();
  return [printed, verified, ...texts.map((path) => readFileSync(path, "utf8"))].join("\n");
}

const WORLDS = {
  plain: { flags: [], edits: {} },
  full: {
    flags: ["--second-key", "--second-issuer", "--algorithm", "ES256", "RS256", "PS256", "EdDSA"],
    edits: { maxAge: 86_400, secondRuntimeSource: "https://registry.staging.example.org/agents" },
  },
  "second-key": { flags: ["--second-key"], edits: { maxAge: 14_400, minVersion: "0", highRisk: false } },
  "short-names": {
    flags: ["--second-issuer"],
    edits: {
      ...{ issuer: "https://ca.example", audience: "https://api.example", agent: "triage", minVersion: "1" },
      ...{ runtimeSource: "kubelet", secondRuntimeSource: "kubelet-staging", capability: "urn:logs:read" },
    },
  },
};

/** The first build that runs creates them. */
export async function makeWorlds(place: Place): Promise<void> {
  for (const [name, { flags, edits }] of Object.entries(WORLDS)) {
    const path = join(place.folder, `world-${name}`, "world.yaml");
    if (existsSync(path)) continue;
    await cli(place, ["setup", "--out", `world-${name}`, ...flags]);
    writeFileSync(path, stringify({ ...parse(readFileSync(path, "utf8")), ...edits }));
  }
}

function onModule(name: string, subject: string, declares: object, ...args: string[]): [string, Snapshot] {
  const module = fileURLToPath(compiled("recording-adapter.js"));
  const env = { SUBJECT: subject, DECLARES: JSON.stringify(declares) };
  return [name, (place) => run(place, name, ["--module", module, ...args], env)];
}

async function onGateway(place: Place, world: string, seed: string): Promise<string> {
  const script = fileURLToPath(compiled("../../implementations/reference-gateway/server.js"));
  const args = [NODE_OPTIONS, script, `world-${world}`, String(GATEWAY_PORT), `http://127.0.0.1:${STATUS_PORT}`];
  const gateway = spawn(process.execPath, args, { cwd: place.folder });
  await once(gateway.stdout, "data");
  const requests: string[] = [];
  const proxy = createServer(async (request, response) => {
    const body = await text(request);
    requests.push(hash("sha256", JSON.stringify([request.method, request.url, request.headers, body])));
    const answer = await fetch(`http://127.0.0.1:${GATEWAY_PORT}`, { method: "POST", body });
    response.writeHead(answer.status).end(await answer.text());
  }).listen(PROXY_PORT, "127.0.0.1");
  const file = packagePath("implementations", "reference-gateway", "gateway.yaml");
  const flags = ["--world", `world-${world}`, "--gateway", file, "--status-listen", String(STATUS_PORT)];
  const env = { GATEWAY_URL: `http://127.0.0.1:${PROXY_PORT}` };
  const result = await run(place, "gateway", [...flags, "--seed", seed, "--traces", "all"], env);
  proxy.close().closeAllConnections();
  gateway.kill();
  await once(gateway, "exit");
  return `${requests.join("\n")}\n${result}`;
}

/** The commands with their flags, the ids, and the exports. */
async function surface(place: Place): Promise<string> {
  const help = await cli(place, ["--help"]);
  const commands = [...help.matchAll(/^ {2}([a-z]+) /gm)].map(([, name = ""]) => [name]);
  const texts = [help, await cli(place, ["list", "--json"])];
  for (const command of [...commands, ["vectors", "export"], ["model", "check"]])
    texts.push(await cli(place, [...command, "--help"]));
  const { exports } = JSON.parse(readFileSync(join(place.build, "package.json"), "utf8"));
  for (const entry of [".", "./aacp", "./aqs", "./binding"])
    texts.push(Object.keys(await import(pathToFileURL(join(place.build, exports[entry].default)).href)).join(" "));
  return [...texts, JSON.stringify(exports)].join("\n");
}

async function vectors(place: Place): Promise<string> {
  const out = join(place.folder, "out-vectors");
  rmSync(out, { recursive: true, force: true });
  const printed = await cli(place, ["vectors", "export", "--out", out]);
  const names = readdirSync(out, { recursive: true, encoding: "utf8" }).filter((name) => name.endsWith(".json"));
  return printed + names.map((name) => `${name} ${hash("sha256", readFileSync(join(out, name)))}\n`).join("");
}

const SEEDS = ["default", "second", "third"];
const profiles = JSON.parse(readFileSync(packagePath("implementations/hosted-issuer/profiles.json"), "utf8"));
const oddProfile = { ...profiles[0], id: "urn:profile:odd?x", version: "0", invariants: [], environment: "lab" };
const VERIFIER = { operations: ["aacp.verify", "aacp.authorize"], algorithms: ["ES256"] };
const FIXED = { ...VERIFIER, fixed: ["trust", "require"] };

export const COMMAND_SNAPSHOTS = new Map<string, Snapshot>([
  ["surface", surface],
  ["vectors", vectors],
  [
    // One at a time, since they share their ports.
    "gateway",
    async (place) => {
      let all = "";
      for (const [index, seed] of SEEDS.entries()) all += await onGateway(place, index === 1 ? "plain" : "full", seed);
      return all;
    },
  ],
  ...SEEDS.flatMap((seed) => [
    onModule(`reference-${seed}`, REFERENCE, {}, "--seed", seed, "--traces", "all"),
    onModule(`emilia-${seed}`, EMILIA, {}, "--seed", seed),
    onModule(`hosted-${seed}`, HOSTED, {}, "--seed", seed, "--traces", "all"),
  ]),
  onModule("both-bindings", REFERENCE, { bindings: ["dsse-v1", "emilia-v2"] }, "--skip", "aacp.*"),
  onModule("hosted-one-profile", HOSTED, { fixed: ["profile"] }),
  onModule("hosted-odd-profile", HOSTED, { profiles: [oddProfile] }),
  onModule("hosted-vectors", HOSTED, {}, "--vectors", packagePath("vectors", "aacp.issue")),
  onModule("system-clock", REFERENCE, { clock: "system", leeway: 60, algorithms: ["EdDSA"], features: [] }),
  onModule("fixed-members", REFERENCE, { fixed: ["trust", "audience", "context.tenant"], algorithms: ["ES256"] }),
  onModule("exact-version", REFERENCE, { ...VERIFIER, versionMatch: "exact", algorithms: ["PS256", "ES256"] }),
  onModule("shard", REFERENCE, {}, "--shard", "2/5", "--runs", "7"),
  onModule("filtered", REFERENCE, {}, "--only", "times", "--only", "*/typ/*", "--only", "*/trace/*", "--skip", "*null"),
  ...Object.keys(WORLDS).map((world) => {
    const algorithms = world === "full" ? ["RS256", "ES256", "PS256", "EdDSA"] : ["ES256"];
    return onModule(
      `world-${world}`,
      REFERENCE,
      { ...FIXED, algorithms },
      "--world",
      `world-${world}`,
      "--runs",
      "120",
    );
  }),
]);
