// `run --record`: writes each call as a line that `check-log` reads.
import { closeSync, openSync, writeFileSync } from "node:fs";
import { dirname } from "node:path";
import { withFile } from "../files/user-files.ts";
import { membersOf } from "../files/validate.ts";
import { makeFolder } from "../files/write-files.ts";
import { isObject } from "../json.ts";
import type { LogLine } from "../protocol/log.ts";
import type { Adapter, CallResult } from "../transport/adapter.ts";

const now = () => performance.timeOrigin + performance.now();

/** A server may echo a secret, so this keeps only the kind of a fault, and only the protocol's members of a reply. */
function outcomeOf(op: string, result: CallResult): Partial<LogLine> {
  if ("reply" in result) {
    const answered = now();
    if (!isObject(result.reply)) return { error: "garbled", answered };
    const known = ["unsupported", ...membersOf(`${op}.reply`)];
    return {
      reply: Object.fromEntries(Object.entries(result.reply).filter(([name]) => known.includes(name))),
      answered,
    };
  }
  // Unless the adapter itself has reported the error, it may still be working on the call.
  return { error: result.fault, ...(result.fault === "thrown" && !result.inTransport && { answered: now() }) };
}

/** Passes each call to `write` when it ends. Headers are added below this layer, so it never sees them. */
export function recording(adapter: Adapter, write: (line: LogLine) => void): Adapter {
  const callCounts = new Map<string, number>();
  const open = new Set<string>();
  let fatalFaults = adapter.fatalFaultCount?.();

  function numbered(instance: unknown): Partial<LogLine> {
    if (typeof instance !== "string") return {};
    const seq = callCounts.get(instance) ?? 0;
    callCounts.set(instance, seq + 1);
    return { seq };
  }

  /** A new process is a restart of every gate, although no call says so. */
  function writeRestarts(sent: number): void {
    const times = { sent, answered: now() };
    for (const instance of open)
      write({ op: "lifecycle.restart", request: { instance }, reply: { done: true }, ...times, ...numbered(instance) });
  }

  async function send(op: string, given: object, before?: readonly object[]): Promise<CallResult> {
    const request = given as { instance: string };
    if (op === "lifecycle.open") open.add(request.instance);
    if (op === "lifecycle.close") open.delete(request.instance);
    const [sent, seq] = [now(), numbered(request.instance)];
    const result = await adapter.call(op, request, before);
    write({ op, request, sent, ...outcomeOf(op, result), ...seq });
    if (fatalFaults !== adapter.fatalFaultCount?.()) writeRestarts(sent);
    fatalFaults = adapter.fatalFaultCount?.();
    return result;
  }

  /** A transport discards the replies to `before`, so those requests are sent from here. */
  async function call(op: string, request: object, before: readonly object[] = []): Promise<CallResult> {
    const faultsAtStart = adapter.fatalFaultCount?.();
    for (const earlier of before) {
      const result = await send(op, earlier);
      if ("fault" in result) return result;
    }
    const result = await send(op, request);
    // They must all reach the same process, which only the transport can ensure.
    const wasSplit = before.length > 0 && "reply" in result && adapter.fatalFaultCount?.() !== faultsAtStart;
    return wasSplit ? send(op, request, before) : result;
  }

  async function kill(): Promise<string | undefined> {
    const sent = now();
    return adapter.kill?.().finally(() => writeRestarts(sent));
  }

  return { ...adapter, call, kill: adapter.kill && kill };
}

/**
 * Calls `use` with an adapter that records to the file, if there is one. A failure to write is returned with the result,
 * so that the run is not lost too.
 */
export async function withRecording<T extends object>(
  path: string | undefined,
  adapter: Adapter,
  use: (adapter: Adapter) => Promise<T>,
): Promise<T & { recordFailure?: unknown }> {
  if (path === undefined) return use(adapter);
  makeFolder(dirname(path));
  const file = withFile(path, "write", () => openSync(path, "w"));
  let [isOpen, failure]: [boolean, unknown] = [true, undefined];
  const write = (line: LogLine) => {
    try {
      if (isOpen && !failure) withFile(path, "write", () => writeFileSync(file, `${JSON.stringify(line)}\n`));
    } catch (error) {
      failure = error;
    }
  };
  const result = await use(recording(adapter, write)).finally(() => {
    isOpen = false;
    closeSync(file);
  });
  return { ...result, recordFailure: failure };
}
