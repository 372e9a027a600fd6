// Follows the pages for new users, word for word, in an empty folder.
import { execFile } from "node:child_process";
import { cpSync, existsSync, mkdirSync, readFileSync, symlinkSync, writeFileSync } from "node:fs";
import { delimiter, join } from "node:path";
import { promisify } from "node:util";
import { expect, test } from "vitest";
import { packagePath } from "../../harness/files/package-files.ts";
import { finished, scratchFolder } from "../support/cli.ts";
import { IS_SWEEP } from "../support/sweep.ts";

/** Saves each block that begins with its file's name, runs each shell block, and returns their output. */
async function follow(page: string, more: NodeJS.ProcessEnv = {}): Promise<{ folder: string; printed: string }> {
  // npm names a package after its folder.
  const folder = join(scratchFolder(), "mine");
  mkdirSync(folder);
  let printed = "";
  const blocks = readFileSync(packagePath("docs", page), "utf8").matchAll(/^```(\w+)\n([\s\S]*?)^```/gm);
  for (const [, language, text = ""] of blocks) {
    const name = /^(?:\/\/|#) (\S+)\n/.exec(text)?.[1];
    if (name) writeFileSync(join(folder, name), text);
    if (language !== "sh") continue;
    if (text.includes("--save-dev vitest")) {
      // Use the suite's own copy, so that the test needs no registry.
      symlinkSync(packagePath("node_modules", "vitest"), join(folder, "node_modules", "vitest"));
      symlinkSync("../vitest/vitest.mjs", join(folder, "node_modules", ".bin", "vitest"));
    }
    const script = text.replace(/PATH-TO-THE-(\w+)/, '"$$$1"').replace(/^.*--save-dev vitest.*$/m, "");
    // Without scripts, or the install would rebuild the clone under the other tests.
    const env = {
      PATH: process.env.PATH,
      HOME: process.env.HOME,
      NO_COLOR: "1",
      CLONE: packagePath(),
      npm_config_ignore_scripts: "true",
      npm_config_audit: "false",
      ...more,
    };
    printed += (await promisify(execFile)("sh", ["-ec", script], { cwd: folder, env, maxBuffer: 2 ** 26 })).stdout;
  }
  return { folder, printed };
}

test("certifying yourself", async () => {
  const { folder, printed } = await follow("certifying.md");
  expect(printed).toMatch(/\bCONFORMANT my-digester[\s\S]*Tests +\d{3} passed[\s\S]*ok +a new run, on my-digester/);
  expect(
    ["report.html", "badge.svg", "report.dsse.json"].filter((name) => !existsSync(join(folder, "report", name))),
  ).toEqual([]);
}, 180_000);

/**
 * npx installs a tarball again at every call, which is too slow for CI. So outside a sweep a script takes its place. It
 * requires the tarball, and runs the unpacked package on this project's dependencies.
 */
async function packed(): Promise<NodeJS.ProcessEnv> {
  const folder = scratchFolder();
  const TARBALL = join(folder, "suite.tgz");
  if (IS_SWEEP) {
    const { stdout } = await finished("npm", ["pack", "--silent", "--ignore-scripts", "--pack-destination", folder]);
    return { ...process.env, TARBALL: join(folder, stdout.trim()) };
  }
  const { files } = JSON.parse(readFileSync(packagePath("package.json"), "utf8"));
  for (const name of [...files, "package.json"].filter((name) => name !== "vectors"))
    cpSync(packagePath(name), join(folder, name), { recursive: true });
  symlinkSync(packagePath("node_modules"), join(folder, "node_modules"));
  writeFileSync(TARBALL, "");
  const script = `#!/bin/sh -e
test "$1 $2 $3" = "--yes --package=./suite.tgz agent-conformance"
test -f suite.tgz
shift 3
exec node "$(dirname "$0")/dist/harness/cli/main.js" "$@"
`;
  writeFileSync(join(folder, "npx"), script, { mode: 0o755 });
  return { TARBALL, PATH: `${folder}${delimiter}${process.env.PATH}` };
}

test("gating the build of a Python project", async () => {
  const env = await packed();
  env.PATH = `${packagePath("implementations", "pyjwt", ".venv", "bin")}${delimiter}${env.PATH}`;
  const { folder, printed } = await follow("ci.md", env);
  expect(printed).toMatch(
    /NONCONFORMANT my-digester[\s\S]*\d{3} passed([\s\S]*BASELINE MET){3}[\s\S]*Every outcome is the same/,
  );
  expect(printed).not.toContain("npx agent-conformance");

  const adapter = join(folder, "conformance", "adapter.py");
  writeFileSync(adapter, readFileSync(adapter, "utf8").replace("sort_keys=True", "sort_keys=False"));
  const flags = { CONFORMANCE_FLAGS: "--only 'aacp.digest/order/*' --runs 0" };
  const broken = await finished("python3", ["-m", "pytest", "-q", "conformance"], { ...env, ...flags }, folder);
  expect(broken).toMatchObject({
    status: 1,
    stdout: expect.stringMatching(/FAILED \S+\[aacp.digest\/order\/nested\]/),
  });
}, 400_000);

test("from an evaluation to a credential and an admitted action", async () => {
  // CI has neither tool, so each is replaced by the log that it wrote for the page's command. npm and npx are slow.
  const logs = '"$CLONE"/test/fixtures/evaluation-logs';
  const scripts = {
    promptfoo: `cp ${logs}/promptfoo-0.126.0/complete.json results.json`,
    inspect: `mkdir logs; cp ${logs}/inspect-0.3.299/complete.eval logs`,
    npm: 'mkdir -p node_modules; ln -sfn "$CLONE" node_modules/agent-conformance; ln -sfn "$CLONE/node_modules/yaml" node_modules/yaml',
    npx: 'shift; exec node "$CLONE/dist/harness/cli/main.js" "$@"',
  };
  const bin = scratchFolder();
  for (const [name, script] of Object.entries(scripts))
    writeFileSync(join(bin, name), `#!/bin/sh -e\n${script}\n`, { mode: 0o755 });
  const { printed } = await follow("evaluations.md", { PATH: `${bin}${delimiter}${process.env.PATH}` });
  expect(printed).toMatch(/PASS AQS bundle, compared with its log.*\nverified triage-agent\nadmitted\n$/);
});
