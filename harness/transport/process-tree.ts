import { type ChildProcess, type SpawnOptions, spawn, spawnSync } from "node:child_process";
import { tidyBeforeSignal } from "../fatal-signal.ts";
import { descendantsOutside, type Process } from "./descendants.ts";

const WINDOWS = process.platform === "win32";

/** A child process and all that can be traced to it. None of them outlives the child, or the suite. */
export class ProcessTree {
  readonly root: ChildProcess;
  readonly #rootExited: Promise<void>;
  readonly #watchdog: ChildProcess | undefined;
  readonly #watchdogExited: Promise<void> | undefined;
  readonly #cancelCleanUp: (() => void) | undefined;
  #isRunning = false;
  /** Those outside the group, as they were before the child was let go. */
  #strays: Process[] = [];

  constructor(file: string, args: readonly string[], options: SpawnOptions) {
    // Outside Windows, `detached` gives the child a process group of its own, which one signal ends.
    this.root = spawn(file, args, { ...options, detached: !WINDOWS, windowsHide: true });
    this.#rootExited = exitOf(this.root);
    if (this.root.pid === undefined) return;

    this.#isRunning = true;
    this.root.once("exit", () => this.kill());
    this.#cancelCleanUp = tidyBeforeSignal(() => this.kill());
    if (WINDOWS) return;
    this.#watchdog = spawnWatchdog(this.root.pid);
    this.#watchdogExited = exitOf(this.#watchdog);
  }

  kill(): void {
    const { pid, exitCode } = this.root;
    // Only once, since the id may soon be another process's.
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
    // Its exit cuts their tie to it. It cannot yet have seen the end of its input, which takes a turn of the event loop.
    if (!WINDOWS && this.#isRunning && pid !== undefined) {
      this.#strays = descendantsOutside(pid);
      // A second Ctrl-C may end the suite before the grace is over.
      this.#watchdog?.stdin?.write(`${this.#strays.map((stray) => stray.pid).join(" ")}\n`);
    }
    const deadline = setTimeout(() => this.kill(), graceMs);
    await Promise.all([this.#rootExited, this.#watchdogExited]);
    clearTimeout(deadline);
    // A daemon that could not be traced may hold the other ends open, which would keep the suite from exiting.
    for (const stream of this.root.stdio) stream?.destroy();
  }
}

function exitOf(child: ChildProcess): Promise<void> {
  return new Promise((resolve) => child.once("exit", () => resolve()).on("error", () => resolve()));
}

/** A signal ends the suite without its exit handlers, but it does close this shell's stdin, whose last line lists strays. */
function spawnWatchdog(group: number): ChildProcess {
  const script = `strays=; while read -r line; do strays=$line; done; kill -s KILL -- -${group} $strays`;
  const watchdog = spawn(script, { shell: true, detached: true, stdio: ["pipe", "ignore", "ignore"] });
  // It may have been killed already.
  watchdog.stdin.on("error", () => {});
  return watchdog;
}

function killAll(group: number, known: readonly Process[]): void {
  // Stopped, the group can neither start a process nor lose one while the list is made.
  const hasMembers = signal(-group, "SIGSTOP");
  if (!hasMembers && known.length === 0) return;
  for (const { pid } of descendantsOutside(hasMembers ? group : undefined, known)) signal(pid, "SIGKILL");
  if (hasMembers) signal(-group, "SIGKILL");
}

/** Whether anyone got it. */
function signal(target: number, name: NodeJS.Signals): boolean {
  try {
    return process.kill(target, name);
  } catch (error) {
    // It is gone or another user's; macOS also says EPERM of a group that holds only zombies.
    const { code } = error as NodeJS.ErrnoException;
    if (code !== "ESRCH" && code !== "EPERM") throw error;
    return false;
  }
}
