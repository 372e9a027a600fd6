import { execFile } from "node:child_process";
import { mkdtempSync, readFileSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { format } from "node:util";
import pLimit from "p-limit";
import { onTestFinished, vi } from "vitest";
import { runCommand } from "../../harness/cli/program.ts";
import { packagePath } from "../../harness/files/package-files.ts";
import type { Report } from "../../harness/protocol/report.ts";

export const MAIN = packagePath("dist", "harness", "cli", "main.js");

const SIGNALS = ["SIGINT", "SIGTERM"] as const;

export interface Finished {
  status: number;
  stdout: string;
  stderr: string;
}

export function finished(
  file: string,
  args: string[],
  env: NodeJS.ProcessEnv = {},
  cwd = packagePath(),
): Promise<Finished> {
  const options = { cwd, env: { ...process.env, NO_COLOR: "1", ...env }, maxBuffer: 2 ** 26 };
  return new Promise((resolve) => {
    execFile(file, args, options, (error, stdout, stderr) =>
      resolve({ status: error ? Number(error.code) : 0, stdout, stderr }),
    );
  });
}

const oneAtATime = pLimit(1);

/**
 * Runs a command in this process, which saves loading the suite again. Adapters still get their own process. A test of
 * signals, standard input or the working directory must start MAIN itself.
 */
export const cliWith = (env: Record<string, string>, ...args: string[]): Promise<Finished> =>
  oneAtATime(async () => {
    const output = { stdout: "", stderr: "" };
    const capture = (stream: keyof typeof output, text: string) => {
      output[stream] += text;
      return true;
    };
    const spies = [
      vi.spyOn(console, "log").mockImplementation((...parts) => capture("stdout", `${format(...parts)}\n`)),
      vi.spyOn(console, "error").mockImplementation((...parts) => capture("stderr", `${format(...parts)}\n`)),
      vi.spyOn(process.stdout, "write").mockImplementation((text) => capture("stdout", String(text))),
      vi.spyOn(process.stderr, "write").mockImplementation((text) => capture("stderr", String(text))),
    ];
    const before = { argv: process.argv, env: process.env };
    const listeners = SIGNALS.flatMap((name) => process.listeners(name));
    Object.assign(process, { argv: [process.execPath, MAIN, ...args], env: { ...process.env, ...env } });
    try {
      await runCommand(args);
      return { status: Number(process.exitCode ?? 0), ...output };
    } finally {
      Object.assign(process, before, { exitCode: undefined });
      for (const spy of spies) spy.mockRestore();
      for (const name of SIGNALS)
        for (const listener of process.listeners(name)) if (!listeners.includes(listener)) process.off(name, listener);
    }
  });

export const cli = (...args: string[]) => cliWith({}, ...args);

export function scratchFolder(): string {
  const folder = mkdtempSync(join(tmpdir(), "agent conformance é-"));
  onTestFinished(() => rmSync(folder, { recursive: true, force: true }));
  return folder;
}

export async function runCli(...args: string[]): Promise<Finished & { report: Report }> {
  const out = scratchFolder();
  const result = await cli("run", "--out", out, ...args);
  if (result.status === 2) throw new Error(result.stderr);
  return { ...result, report: JSON.parse(readFileSync(join(out, "report.json"), "utf8")) };
}
