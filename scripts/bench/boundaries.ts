// Each transport in two forms: as a target of the suite, and called directly from a loop.
import { spawn } from "node:child_process";
import { once } from "node:events";
import { Agent, request } from "node:http";
import { createInterface } from "node:readline";
import type { Readable, Writable } from "node:stream";
import { json } from "node:stream/consumers";
import { fileURLToPath } from "node:url";
import { packagePath, REFERENCE_ADAPTER } from "../../harness/files/package-files.ts";
import type { Target } from "../../harness/transport/adapter.ts";
import { MODULE_MEMORY_MIB } from "../../harness/transport/limits.ts";

export interface Boundary {
  target: Target;
  bare(operation: string, requestJson: string): Promise<unknown>;
  close(): void;
}

export const VARIANT = fileURLToPath(new URL("reference-variant.js", import.meta.url));
const SERVER = fileURLToPath(new URL("reference-server.js", import.meta.url));

function overLines(requests: Writable, replies: Readable): Boundary["bare"] {
  let answer = (_: unknown) => {};
  createInterface(replies).on("line", (line) => answer(JSON.parse(line)));
  return (operation, requestJson) =>
    new Promise((resolve) => {
      answer = resolve;
      requests.write(`{"id":1,"op":"${operation}","request":${requestJson}}\n`, "ascii");
    });
}

export const BOUNDARIES: Record<"module" | "command" | "http", () => Promise<Boundary>> = {
  async module() {
    const args = [
      packagePath("dist", "harness", "transport", "module-host.js"),
      REFERENCE_ADAPTER,
      String(MODULE_MEMORY_MIB),
    ];
    const host = spawn(process.execPath, args, { stdio: ["ignore", "inherit", "inherit", "pipe", "pipe"] });
    const bare = overLines(host.stdio[3] as Writable, host.stdio[4] as Readable);
    return { target: { module: REFERENCE_ADAPTER }, bare, close: () => host.kill() };
  },
  async command() {
    const server = spawn(process.execPath, [SERVER], { stdio: ["pipe", "pipe", "inherit"] });
    const command = `"${process.execPath}" "${SERVER}"`;
    return { target: { command }, bare: overLines(server.stdin, server.stdout), close: () => server.kill() };
  },
  async http() {
    const server = spawn(process.execPath, [SERVER, "http"], { stdio: ["ignore", "pipe", "inherit"] });
    const [url] = await once(createInterface(server.stdout), "line");
    const options = { method: "POST", agent: new Agent({ keepAlive: true }) };
    const bare: Boundary["bare"] = (operation, requestJson) =>
      new Promise((resolve, reject) => {
        request(`${url}/${operation.replace(".", "/")}`, options, (response) => resolve(json(response)))
          .on("error", reject)
          .end(requestJson);
      });
    return { target: { url }, bare, close: () => server.kill() };
  },
};
