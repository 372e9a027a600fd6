// Installs the package as a user would, and uses it there. Needs two Nodes, which .ci/node installs, and the registry.

import { createHash } from "node:crypto";
import { mkdtempSync, readdirSync, readFileSync, rmSync, symlinkSync } from "node:fs";
import { tmpdir } from "node:os";
import { join, relative } from "node:path";
import { pathToFileURL } from "node:url";
import { afterAll, beforeAll, describe, expect, test } from "vitest";
import { packagePath } from "../../harness/files/package-files.ts";
import type { Report } from "../../harness/protocol/report.ts";
import { IS_SWEEP, sampleOf } from "../support/sweep.ts";
import { commitWorkingTree, installInEmptyProject, lendTools, type NodeAge, shellIn } from "./installed/user.ts";

const readJson = (...path: string[]) => JSON.parse(readFileSync(join(...path), "utf8"));
const filesIn = (folder: string) =>
  readdirSync(folder, { recursive: true, withFileTypes: true })
    .filter((entry) => entry.isFile())
    .map((entry) => relative(folder, join(entry.parentPath, entry.name)))
    .sort();

const manifest = readJson(packagePath("package.json"));
const scratch = mkdtempSync(join(tmpdir(), "agent conformance é-"));
const repository = join(scratch, "repository");
const projects = { tarball: join(scratch, "from-tarball"), git: join(scratch, "from-git") };
type Source = keyof typeof projects;
const SOURCES = sampleOf<Source>(["tarball", "git"], 2);
const installed = (source: Source, ...path: string[]) => join(projects[source], "node_modules", manifest.name, ...path);

/** With `--no`, npx never looks for a missing command in the registry. */
const cli = (source: Source, age: NodeAge, ...args: string[]) =>
  shellIn(projects[source], age)("npx", "--no", "--", "agent-conformance", ...args);

async function run(source: Source, age: NodeAge, ...args: string[]): Promise<Report> {
  const out = mkdtempSync(join(scratch, "report-"));
  await cli(source, age, "run", "--out", out, ...args);
  expect(filesIn(out)).toEqual(["badge.svg", "junit.xml", "report.html", "report.json", "report.md"]);
  return readJson(out, "report.json");
}

beforeAll(async () => {
  await commitWorkingTree(repository);
  // This replaces `npm ci`. Packing then runs the build.
  symlinkSync(packagePath("node_modules"), join(repository, "node_modules"));
  await shellIn(repository, "oldest")("npm", "pack", "--pack-destination", scratch);
  await installInEmptyProject(projects.tarball, "oldest", join(scratch, `${manifest.name}-${manifest.version}.tgz`));
  if (IS_SWEEP) await installInEmptyProject(projects.git, "newest", `git+${pathToFileURL(repository)}`);
  for (const source of SOURCES) lendTools(projects[source], ["typescript", "@types/node", "vitest"]);
}, 600_000);

afterAll(() => rmSync(scratch, { recursive: true, force: true }), 60_000);

describe.each(SOURCES)("the package from %s", (source) => {
  test("contains the data, the manual and the build of each source file, and nothing else", () => {
    const within = (folder: string) => filesIn(join(repository, folder)).map((file) => join(folder, file));
    const templates = join("harness", "init", "templates");
    const built = ["harness", "implementations/reference"]
      .flatMap(within)
      .filter((file) => !file.startsWith(templates))
      .flatMap((file) => (file.endsWith(".ts") ? [".js", ".d.ts"].map((end) => file.replace(/\.ts$/, end)) : file))
      .map((file) => join("dist", file));
    const copied = ["docs", "schemas", "spec", "tla", "vectors", templates].flatMap(within);
    expect(filesIn(installed(source))).toEqual(
      ["CONTRIBUTING.md", "LICENSE", "README.md", "package.json", ...built, ...copied].sort(),
    );
  });

  test("installs no development dependency", () => {
    const brought = Object.keys(readJson(projects[source], "package-lock.json").packages).map((path) =>
      path.split("node_modules/").at(-1),
    );
    expect(brought).toEqual(expect.arrayContaining(Object.keys(manifest.dependencies)));
    expect(Object.keys(manifest.devDependencies).filter((name) => brought.includes(name))).toEqual([]);
  });

  test("has types for every export, which a strict compiler accepts without skipLibCheck", async () => {
    const code = ["libraries.mjs", "misuse.mts"].map((file) => readFileSync(join(projects[source], file), "utf8"));
    const entries = Object.keys(manifest.exports).map((entry) => entry.replace(".", manifest.name));
    expect(entries.filter((entry) => !code.join().includes(`from "${entry}"`))).toEqual([]);
    expect(await shellIn(projects[source], "newest")("node", "node_modules/typescript/bin/tsc")).toBe("");
  });
});

test("the build loads every dependency, and besides them only its optional peers", () => {
  const loading = /(?:^(?:import|export) (?:.* from )?|\b(?:import|require|createRequire\(.*?\))\()"([^".]\S*)"/gm;
  const loaded = filesIn(installed("tarball", "dist"))
    .filter((file) => file.endsWith(".js"))
    .flatMap((file) => [...readFileSync(installed("tarball", "dist", file), "utf8").matchAll(loading)])
    .map(([, specifier = ""]) => specifier.split("/", specifier.startsWith("@") ? 2 : 1).join("/"))
    .filter((name) => !name.startsWith("node:"));
  const declared = Object.keys({ ...manifest.dependencies, ...manifest.peerDependencies });
  expect(new Set(loaded)).toEqual(new Set(declared.filter((name) => !name.startsWith("@types/"))));
});

const OPERATIONS = "aacp.verify aacp.authorize aacp.digest aacp.issue aqs.verify aqs.issue lifecycle.admit".split(" ");
const operationsPassed = ({ scopes }: Report) =>
  scopes.filter(({ summary }) => summary.pass > 0).map(({ operation }) => operation);

// This sample reaches each operation, with fixed cases, generated ones and traces.
const SAMPLE = [
  "aacp.verify/status/*",
  "aacp.authorize/trace/*",
  "aacp.digest/generated/*",
  "aacp.issue/confidence/*",
  "aqs.verify/plain/*",
  "aqs.issue/policy/*",
  "lifecycle.admit/trace/invoke-retry*",
].flatMap((glob) => ["--only", glob]);

describe.each<[Source, NodeAge, "whole" | "sample"]>([
  ["tarball", "oldest", "sample"],
  IS_SWEEP ? ["git", "newest", "whole"] : ["tarball", "newest", "sample"],
])("installed from %s, on the %s Node", (source, age, extent) => {
  const node = (...args: string[]) => shellIn(projects[source], age)("node", ...args);

  test(`the reference passes the ${extent} run`, async () => {
    const report = await run(source, age, ...(extent === "whole" ? [] : [...SAMPLE, "--runs", "2"]));
    expect(report.verdict).toBe(extent === "whole" ? "conformant" : "partial");
    expect(operationsPassed(report)).toEqual(OPERATIONS);
  });

  test("a TypeScript adapter passes", async () => {
    const report = await run(source, age, "--module", "./adapter.ts", "--runs", "2");
    expect(report.implementation.name).toBe("typed");
    expect(report.summary).toMatchObject({ fail: 0, error: 0, inconclusive: 0 });
    expect(operationsPassed(report)).toEqual(["aacp.digest"]);
  });

  test("the libraries answer", async () => {
    expect(JSON.parse(await node("libraries.mjs"))).toMatchObject({
      name: "agent-conformance",
      verdict: "partial",
      digest: `ni:///sha-256;${createHash("sha256").update("{}").digest("base64url")}`,
      state: "none",
      refusal: expect.stringContaining("neither Promptfoo nor Inspect"),
    });
  });

  test("the vitest helper passes a correct adapter, and fails a faulty one", async () => {
    const results = join(scratch, `vitest-${source}-${age}.json`);
    const running = node("node_modules/vitest/vitest.mjs", "run", "--reporter=json", `--outputFile=${results}`);
    await expect(running).rejects.toThrow("JSON report written");
    const statuses = readJson(results).testResults[0].assertionResults.map(({ status }: { status: string }) => status);
    const half = statuses.length / 2;
    expect(new Set(statuses.slice(0, half))).toEqual(new Set(["passed"]));
    expect(statuses.slice(half)).toContain("failed");
  });

  test("the embedded engine checks a model", async () => {
    const configuration = installed(source, "tla", "Certification.issuing.cfg");
    expect(await cli(source, age, "model", "check", "certification", "--config", configuration)).toMatch(
      /PASS Certification\.issuing\.cfg: \d{3,} states, embedded/,
    );
  });
});

test("the newest Node exports the committed vectors, byte for byte", { tags: "sweep" }, async () => {
  const out = join(scratch, "vectors");
  await cli("tarball", "newest", "vectors", "export", "--out", out);
  const digestsIn = (folder: string) =>
    filesIn(folder).map((file) => [
      file,
      createHash("sha256")
        .update(readFileSync(join(folder, file)))
        .digest("hex"),
    ]);
  expect(filesIn(out)).toContain(join("aacp.verify", "crit.json"));
  expect(digestsIn(out)).toEqual(digestsIn(packagePath("vectors")));
});

test("the two Nodes are 20 and a later one", async () => {
  const major = async (age: NodeAge) =>
    Number.parseInt(await shellIn(scratch, age)("node", "-p", "process.versions.node"), 10);
  expect(await major("oldest")).toBe(20);
  expect(await major("newest")).toBeGreaterThan(20);
});
