// Follows the pages for the first two kinds of user, word for word, in an empty folder.
import { execFile } from "node:child_process";
import { existsSync, mkdirSync, readFileSync, symlinkSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { promisify } from "node:util";
import { expect, test } from "vitest";
import { packagePath } from "../../harness/files/package-files.ts";
import { scratchFolder } from "../support/cli.ts";

/** Saves each block that begins with its file's name, runs each shell block, and returns their output. */
async function follow(page: string): Promise<{ folder: string; printed: string }> {
  // npm names a package after its folder.
  const folder = join(scratchFolder(), "mine");
  mkdirSync(folder);
  let printed = "";
  const blocks = readFileSync(packagePath("docs", page), "utf8").matchAll(/^```(\w+)\n([\s\S]*?)^```/gm);
  for (const [, language, text = ""] of blocks) {
    const name = /^\/\/ (\S+)\n/.exec(text)?.[1];
    if (name) writeFileSync(join(folder, name), text);
    if (language !== "sh") continue;
    if (text.includes("--save-dev vitest")) {
      // Use the suite's own copy, so that the test needs no registry.
      symlinkSync(packagePath("node_modules", "vitest"), join(folder, "node_modules", "vitest"));
      symlinkSync("../vitest/vitest.mjs", join(folder, "node_modules", ".bin", "vitest"));
    }
    const script = text.replace("PATH-TO-THE-CLONE", '"$CLONE"').replace(/^.*--save-dev vitest.*$/m, "");
    // Without scripts, or the install would rebuild the clone under the other tests.
    const env = {
      PATH: process.env.PATH,
      HOME: process.env.HOME,
      NO_COLOR: "1",
      CLONE: packagePath(),
      npm_config_ignore_scripts: "true",
      npm_config_audit: "false",
    };
    printed += (await promisify(execFile)("sh", ["-ec", script], { cwd: folder, env, maxBuffer: 2 ** 26 })).stdout;
  }
  return { folder, printed };
}

test("certifying yourself", async () => {
  const { folder, printed } = await follow("certifying.md");
  expect(printed).toMatch(/CONFORMANT my-digester[\s\S]*ok +a new run, on my-digester/);
  expect(
    ["report.html", "badge.svg", "report.dsse.json"].filter((name) => !existsSync(join(folder, "report", name))),
  ).toEqual([]);
}, 180_000);

test("gating CI", async () => {
  const { printed } = await follow("ci.md");
  expect(printed).toMatch(/BASELINE MET[\s\S]*BASELINE MET[\s\S]*Every outcome is the same[\s\S]*Tests +\d{3} passed/);
}, 180_000);
