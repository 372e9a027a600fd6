import { execFileSync } from "node:child_process";
import { readFileSync } from "node:fs";
import { join } from "node:path";

/**
 * Starts HAProxy, and returns a function that stops it. In daemon mode, the command exits once HAProxy is listening.
 */
export function startHaproxy(configuration: string, folder: string, variables: Record<string, string>): () => void {
  const pidFile = join(folder, "haproxy.pid");
  execFileSync("/usr/sbin/haproxy", ["-D", "-p", pidFile, "-f", configuration], { env: variables });
  const pid = Number(readFileSync(pidFile, "utf8"));
  return () => void process.kill(pid);
}
