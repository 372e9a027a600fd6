import { type ChildProcess, type SpawnOptions, spawn, spawnSync } from "node:child_process";
import { groupBy } from "../collections.ts";
import { cleanUpOnExit } from "../event-loop.ts";

const WINDOWS = process.platform === "win32";

/** A child process and all of its traceable descendants. None of them outlives the child or the suite. */
export class ProcessTree {
  readonly root: ChildProcess;
  readonly #rootExited: Promise<void>;
  readonly #watchdog: ChildProcess | undefined;
  readonly #watchdogExited: Promise<void> | undefined;
  readonly #cancelCleanUp: (() => void) | undefined;
  #isRunning = false;
  /** The descendants outside the child's process group, as listed just before the child was asked to exit. */
  #strays: Process[] = [];

  constructor(file: string, args: readonly string[], options: SpawnOptions) {
    // Except on Windows, `detached` gives the child its own process group, which can be killed with one signal.
    this.root = spawn(file, args, { ...options, detached: !WINDOWS, windowsHide: true });
    this.#rootExited = exitOf(this.root);
    if (this.root.pid === undefined) return;

    this.#isRunning = true;
    this.root.once("exit", () => this.kill());
    this.#cancelCleanUp = cleanUpOnExit(() => this.kill());
    if (WINDOWS) return;
    this.#watchdog = spawnWatchdog(this.root.pid);
    this.#watchdogExited = exitOf(this.#watchdog);
  }

  kill(): void {
    const { pid, exitCode } = this.root;
    // Kill only once, because the id may soon be reused by another process.
    if (!this.#isRunning || pid === undefined) return;
    this.#isRunning = false;
    if (!WINDOWS) killAll(pid, this.#strays);
    else if (exitCode === null) spawnSync("taskkill", ["/pid", String(pid), "/T", "/F"], { windowsHide: true });
    this.#watchdog?.kill("SIGKILL");
    this.#cancelCleanUp?.();
  }

  /** Waits up to `graceMs` for the child to exit, then kills what is left. */
  async stop(graceMs: number): Promise<void> {
    const { pid } = this.root;
    // List the descendants now, because they cannot be traced once the child has exited. The child has not seen the end
    // of its input yet, since that takes a turn of the event loop.
    if (!WINDOWS && this.#isRunning && pid !== undefined) {
      this.#strays = descendantsOutside(pid);
      // A second Ctrl-C may end the suite before the grace period is over.
      this.#watchdog?.stdin?.write(`${this.#strays.map((stray) => stray.pid).join(" ")}\n`);
    }
    const deadline = setTimeout(() => this.kill(), graceMs);
    await Promise.all([this.#rootExited, this.#watchdogExited]);
    clearTimeout(deadline);
    // An untraceable daemon may keep the pipes open, which would prevent the suite from exiting.
    for (const stream of this.root.stdio) stream?.destroy();
  }
}

function exitOf(child: ChildProcess): Promise<void> {
  return new Promise((resolve) => child.once("exit", () => resolve()).on("error", () => resolve()));
}

/**
 * Starts a shell that kills the group if the suite dies without cleaning up, as it does on SIGKILL. The shell waits for
 * the end of its input, whose last line lists the descendants outside the group.
 */
function spawnWatchdog(group: number): ChildProcess {
  const script = `strays=; while read -r line; do strays=$line; done; kill -s KILL -- -${group} $strays`;
  const watchdog = spawn(script, { shell: true, detached: true, stdio: ["pipe", "ignore", "ignore"] });
  // The watchdog may have been killed already.
  watchdog.stdin.on("error", () => {});
  return watchdog;
}

function killAll(group: number, known: readonly Process[]): void {
  // While the group is stopped, it cannot start or lose a process, so the list is accurate.
  const hasMembers = signal(-group, "SIGSTOP");
  if (!hasMembers && known.length === 0) return;
  for (const { pid } of descendantsOutside(hasMembers ? group : undefined, known)) signal(pid, "SIGKILL");
  if (hasMembers) signal(-group, "SIGKILL");
}

/** Returns true if any process received the signal. */
function signal(target: number, name: NodeJS.Signals): boolean {
  try {
    return process.kill(target, name);
  } catch (error) {
    // The process has exited or belongs to another user. macOS also reports EPERM for a group that contains only
    // zombies.
    const { code } = error as NodeJS.ErrnoException;
    if (code !== "ESRCH" && code !== "EPERM") throw error;
    return false;
  }
}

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
