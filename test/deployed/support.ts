import { spawn } from "node:child_process";
import { once } from "node:events";
import { readFileSync, writeFileSync } from "node:fs";
import { createServer } from "node:http";
import { join } from "node:path";
import { createInterface } from "node:readline";
import { text } from "node:stream/consumers";
import { onTestFinished } from "vitest";
import { parseDocument, stringify } from "yaml";
import { releasedIds } from "../../harness/engine/editions.ts";
import { packagePath } from "../../harness/files/package-files.ts";
import type { Result } from "../../harness/protocol/report.ts";
import { listen } from "../../harness/transport/listen.ts";
import { cli, scratchFolder } from "../support/cli.ts";

export async function newWorld(flags: string[] = [], edits: object = {}): Promise<string> {
  const folder = join(scratchFolder(), "world");
  const { status, stderr } = await cli("setup", "--out", folder, ...flags);
  if (status !== 0) throw new Error(stderr);
  editYaml(join(folder, "world.yaml"), edits);
  return folder;
}

export function editYaml(path: string, edits: object): string {
  writeFileSync(path, stringify({ ...parseDocument(readFileSync(path, "utf8")).toJS(), ...edits }));
  return path;
}

export async function freePort(): Promise<string> {
  const { url, close } = await listen(createServer(), 0);
  await close();
  return new URL(url).port;
}

export async function referenceGateway(world: string, statusBase = ""): Promise<string> {
  const args = ["--import", "jiti/register", "implementations/reference-gateway/server.ts", world, "0", statusBase];
  const server = spawn(process.execPath, args, { cwd: packagePath(), stdio: ["ignore", "pipe", "inherit"] });
  onTestFinished(() => void server.kill());
  const [url] = await once(createInterface(server.stdout), "line");
  return url;
}

export interface Seen {
  method?: string;
  url?: string;
  headers: Record<string, unknown>;
  body: string;
}

/** A gateway that answers as it is told, and records what it was sent. */
export async function mockGateway(status: (seen: Seen, count: number) => number | Promise<number>) {
  const seen: Seen[] = [];
  const server = createServer(async (request, response) => {
    const one = { method: request.method, url: request.url, headers: request.headers, body: await text(request) };
    response.writeHead(await status(one, seen.push(one)), { location: "/login" }).end();
  });
  const { url, close } = await listen(server, 0);
  onTestFinished(close);
  return { url, seen };
}

/** The share of the results of 0.1.0 that were not skipped. Many later families vary the trust, which a gateway fixes. */
export function shareSent(results: readonly Result[]): number {
  const { since } = releasedIds();
  const released = results.filter(({ id }) => since.get(id) === "0.1.0");
  return released.filter(({ outcome }) => outcome !== "skip").length / released.length;
}
