import { spawn } from "node:child_process";
import { once } from "node:events";
import { createInterface } from "node:readline";
import { packagePath } from "../../../harness/files/package-files.ts";

export const ADAPTER = packagePath("dist", "implementations", "reference", "postgres-adapter.js");

type Reply = Record<string, unknown>;
type Line = { reply?: Reply; error?: string };
export type GateProcess = ReturnType<typeof startGate>;

/** The PostgreSQL adapter, in a process of its own. */
export function startGate(env: NodeJS.ProcessEnv, nodeArguments: readonly string[]) {
  const child = spawn(process.execPath, [...nodeArguments, ADAPTER], { env, stdio: ["pipe", "pipe", "inherit"] });
  const waiting = new Map<number, (line: Line) => void>();
  let sent = 0;
  // Writing to a killed process fails, and `call` reports that already.
  child.stdin.on("error", () => {});
  createInterface({ input: child.stdout }).on("line", (text) => {
    const line = JSON.parse(text);
    waiting.get(line.id)?.(line);
    waiting.delete(line.id);
  });
  const closed = once(child, "close").then(() => {});
  const unanswered = (): Line => (child.killed ? {} : { error: "The gate ended by itself" });

  return {
    /** Returns `undefined` if the process is killed before it answers. */
    async call(op: string, request: object): Promise<Reply | undefined> {
      const answered = new Promise<Line>((resolve) => waiting.set(++sent, resolve));
      child.stdin.write(`${JSON.stringify({ id: sent, op, request })}\n`);
      const { reply, error } = await Promise.race([answered, closed.then(unanswered)]);
      if (error) throw new Error(error);
      return reply;
    },
    kill(): Promise<void> {
      child.kill("SIGKILL");
      return closed;
    },
  };
}
