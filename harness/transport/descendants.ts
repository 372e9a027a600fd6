import { spawnSync } from "node:child_process";
import { groupBy } from "../collections.ts";

/** An id alone may have passed to another process. */
export interface Process {
  pid: number;
  started: string;
}

interface Listed extends Process {
  parent: number;
  group: number;
}

const PS_TIMEOUT_MS = 2_000;

/** Empty where there is no `ps` that knows these columns. Those of Linux, macOS and the BSDs do. */
function allProcesses(): Listed[] {
  const columns = ["pid", "ppid", "pgid", "lstart"].flatMap((name) => ["-o", `${name}=`]);
  // Without the rest of the environment, which could change how it prints.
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
 * The processes outside `group` whose line of living parents leads into it, or to one that is `known`; and those of the
 * known that still run. The group must have a session to itself, so that no stranger can join it.
 */
export function descendantsOutside(group: number | undefined, known: readonly Process[] = []): Process[] {
  const all = allProcesses();
  const isKnown = (one: Process) => known.some(({ pid, started }) => pid === one.pid && started === one.started);
  const childrenOf = groupBy(all, ({ parent }) => String(parent));
  const found = new Set(all.filter((one) => one.group === group || isKnown(one)));
  for (const { pid } of found) for (const child of childrenOf.get(String(pid)) ?? []) found.add(child);
  return [...found].filter((one) => one.group !== group);
}
