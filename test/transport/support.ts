import { mkdtempSync, realpathSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { expect, onTestFinished } from "vitest";
import type { Adapter, Fault, Target } from "../../harness/transport/adapter.ts";
import { connect } from "../../harness/transport/connect.ts";

export const VERIFY = "aacp.verify";

/** For tests that wait for a time-out. Other tests use a time-out that even a busy machine never reaches. */
export const SHORT_TIMEOUT = 700;

export function fixture(...parts: string[]): string {
  return join(import.meta.dirname, "fixtures", ...parts);
}

export const MODULE = { module: fixture("unruly-module.mjs") };
export const COMMAND = { command: `"${process.execPath}" "${fixture("unruly-command.mjs")}"` };

export const PROCESS_TARGETS: [string, Target][] = [
  ["a module", MODULE],
  ["a command", COMMAND],
];

export async function open(target: Target, timeout = 30_000): Promise<Adapter> {
  const adapter = await connect(target, { timeout });
  onTestFinished(() => adapter.close());
  return adapter;
}

export function fault(kind: Fault, message: RegExp) {
  return expect.objectContaining({ fault: kind, message: expect.stringMatching(message) });
}

export function usageError(message: RegExp) {
  return { name: "UsageError", message: expect.stringMatching(message) };
}

export async function expectWorking(adapter: Adapter): Promise<void> {
  expect(await adapter.call(VERIFY, { act: "echo", value: "fine" })).toEqual({ reply: { value: "fine" } });
}

export function temporaryFolder(): string {
  const folder = realpathSync(mkdtempSync(join(tmpdir(), "adaptér ")));
  onTestFinished(() => rmSync(folder, { recursive: true }));
  return folder;
}
