import { spawn, spawnSync } from "node:child_process";
import { once } from "node:events";
import { mkdtempSync, readFileSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { createInterface } from "node:readline";
import { expect } from "vitest";
import type { Report } from "../../../harness/protocol/report.ts";

export const PYTHON = "implementations/pyjwt/.venv/bin/python";

type Choice = { LIBRARY_RELEASE?: string; LIBRARY_SETUP?: string };

/** Runs the built command line, on every case unless `only` has globs. */
function run(target: string[], choice: Choice = {}, only: string[] = []): Report {
  const out = mkdtempSync(join(tmpdir(), "libraries-"));
  try {
    const { status, stderr } = spawnSync(
      process.execPath,
      ["dist/harness/cli/main.js", "run", ...target, ...only.flatMap((glob) => ["--only", glob]), "--out", out],
      {
        env: { ...process.env, ...choice },
        stdio: ["ignore", "ignore", "pipe"],
        encoding: "utf8",
      },
    );
    expect(status, stderr).not.toBe(2);
    return JSON.parse(readFileSync(join(out, "report.json"), "utf8"));
  } finally {
    rmSync(out, { recursive: true });
  }
}

export const runJsonwebtoken = (choice?: Choice, only?: string[]) =>
  run(["--module", "implementations/jsonwebtoken/adapter.ts"], choice, only);

export async function runFastJwt(choice: Choice = {}, only?: string[]): Promise<Report> {
  const server = spawn(process.execPath, ["node_modules/.bin/jiti", "implementations/fast-jwt/server.ts", "0"], {
    env: { ...process.env, ...choice },
    stdio: ["ignore", "pipe", "inherit"],
  });
  try {
    const lines = createInterface(server.stdout);
    const [url] = await Promise.race([once(lines, "line"), once(lines, "close")]);
    expect(url).toMatch(/^http:\/\/127\.0\.0\.1:\d+$/);
    return run(["--url", url], {}, only);
  } finally {
    server.kill();
  }
}

/** The failures, each as `open crit/unknown` or `closed key/kid-non-ascii`, without repeats for each algorithm. */
export function failuresOf({ results }: Report): string[] {
  const failed = results.filter(({ outcome }) => outcome === "fail");
  return [...new Set(failed.map(({ id, fails }) => `${fails} ${id.replace(/^aacp\.verify\/|@.*$/g, "")}`))];
}
