import { spawnSync } from "node:child_process";
import { groupBy } from "../collections.ts";

/** The start time is part of a process's identity, because ids are reused. */
export interface Process {
  pid: number;
  started: string;
}

interface ListedProcess extends Process {
  parent: number;
  group: number;
}

const PS_TIMEOUT_MS = 2_000;

/** Returns an empty list if there is no `ps` that supports these columns. Linux, macOS and the BSDs have one. */
function allProcesses(): ListedProcess[] {
  const columns = ["pid", "ppid", "pgid", "lstart"].flatMap((name) => ["-o", `${name}=`]);
  // Other environment variables could change the output format.
  const env = { PATH: process.env.PATH, LC_ALL: "C" };
  const { stdout } = spawnSync("ps", ["-A", ...columns], { encoding: "utf8", env, timeout: PS_TIMEOUT_MS });
  const rows = (stdout ?? "").matchAll(/^ *(\d+) +(\d+) +(\d+) +(\S.*?) *$/gm);
  return [...rows].map(([, pid, parent, group, started = ""]) => ({
    pid: Number(pid),
    parent: Number(parent),
    group: Number(group),
    started,
  }));
}

/**
 * Returns the running processes outside `group` that descend from a member of it or from a `known` process, and the
 * `known` ones that still run. The group must have its own session, so that no unrelated process can join it.
 */
export function descendantsOutside(group: number | undefined, known: readonly Process[] = []): Process[] {
  const all = allProcesses();
  const isKnown = (one: Process) => known.some(({ pid, started }) => pid === one.pid && started === one.started);
  const childrenOf = groupBy(all, ({ parent }) => String(parent));
  const found = new Set(all.filter((one) => one.group === group || isKnown(one)));
  for (const { pid } of found) for (const child of childrenOf.get(String(pid)) ?? []) found.add(child);
  return [...found].filter((one) => one.group !== group);
}
