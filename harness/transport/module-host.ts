// The process in which an adapter module runs. It uses the line protocol on file descriptors 3 and 4. It starts again
// after every fatal fault, so keep its imports small.
import { Socket } from "node:net";
import { createInterface } from "node:readline";
import { inspect } from "node:util";
import { Worker } from "node:worker_threads";
import type { RequestLine } from "../protocol/adapter.ts";
import { type Invoke, loadModule } from "./in-process.ts";

function serve(invoke: Invoke): void {
  const replies = new Socket({ fd: 4, readable: false });
  createInterface({ input: new Socket({ fd: 3, writable: false }) })
    .on("line", async (line) => replies.write(`${await answer(invoke, JSON.parse(line))}\n`))
    .on("close", () => process.exit(0));
}

async function answer(invoke: Invoke, { id, op, request }: RequestLine): Promise<string> {
  try {
    return `{"id":${id},"reply":${replyJson(await invoke(op, request))}}`;
  } catch (error) {
    return JSON.stringify({ id, error: thrownText(error) });
  }
}

function replyJson(reply: unknown): string {
  try {
    const json: string | undefined = JSON.stringify(reply);
    if (json !== undefined) return json;
  } catch {
    // The reply contains a cycle or a bigint. The message below shows it.
  }
  throw new Error(`malformed reply: it returned ${inspect(reply)}, which is not JSON`);
}

function thrownText(error: unknown): string {
  if (error instanceof Error) return error.name === "Error" ? error.message : `${error.name}: ${error.message}`;
  return typeof error === "string" ? error : inspect(error);
}

const [specifier = "", memoryMib] = process.argv.slice(2);

// The worker gets an empty environment, because NODE_OPTIONS could load the user's hooks a second time.
new Worker(new URL("memory-guard.js", import.meta.url), { workerData: Number(memoryMib), env: {} }).unref();

try {
  serve(await loadModule(specifier));
} catch (error) {
  // Only Node's own report of a syntax error includes the file and the line.
  if (error instanceof SyntaxError) throw error;
  process.stderr.write(`${thrownText(error)}\n`, () => process.exit(1));
}
