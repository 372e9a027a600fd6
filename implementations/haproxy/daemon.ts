import { execFileSync } from "node:child_process";
import { readFileSync } from "node:fs";
import { join } from "node:path";

const HAPROXY = process.env.HAPROXY ?? "/usr/sbin/haproxy";

/** Such as `2.6.12`. */
export function haproxyVersion(): string {
  const [version] = /\d+\.\d+\.\d+/.exec(execFileSync(HAPROXY, ["-v"], { encoding: "utf8" })) ?? [];
  if (!version) throw new Error(`${HAPROXY} -v printed no version`);
  return version;
}

/**
 * Starts HAProxy, and returns a function that stops it. In daemon mode, the command exits once HAProxy is listening.
 */
export function startHaproxy(configuration: string, folder: string, variables: Record<string, string>): () => void {
  const pidFile = join(folder, "haproxy.pid");
  execFileSync(HAPROXY, ["-D", "-p", pidFile, "-f", configuration], { env: variables });
  const pid = Number(readFileSync(pidFile, "utf8"));
  return () => void process.kill(pid);
}
