// Serves status lists, for a verifier that fetches them itself.
import { randomBytes } from "node:crypto";
import { createServer } from "node:http";
import { LRUCache } from "lru-cache";
import type { Adapter, CallResult } from "../../../transport/adapter.ts";
import { type Address, listen } from "../../../transport/listen.ts";
import { UsageError } from "../../../usage-error.ts";
import type { VerifyRequest } from "../messages.ts";

/** Limits the memory of a long run. A default run needs far fewer paths. */
const MAX_PATHS = 20_000;

export interface StatusServer {
  /** The server's URL as the target sees it, without a trailing slash. */
  root: string;
  /** Where this run's lists are. It differs for each run, because a verifier may have cached earlier lists. */
  base: string;
  /** How many lists it has served. */
  served(): number;
  /** Whether it has had a recent request for this URL under `base`, whether or not it had anything to serve. */
  wasRequested(uri: string): boolean;
  /** `uri` must be under `base`. */
  publish(uri: string, list: string): void;
  close(): Promise<void>;
}

function checkedBase(text: string): string {
  const url = URL.canParse(text) ? new URL(text) : undefined;
  if (!url || !/^https?:$/.test(url.protocol) || url.href !== url.origin + url.pathname)
    throw new UsageError("--status-base takes an http:// or https:// URL without a login, a query or a fragment.");
  return url.href.replace(/\/+$/, "");
}

export async function serveStatusLists({ host, port }: Address, givenBase?: string): Promise<StatusServer> {
  if (givenBase === undefined && ["0.0.0.0", "::"].includes(host))
    throw new UsageError(
      `With --status-listen on ${host}, --status-base must say how the target reaches this machine.`,
    );
  const publicBase = givenBase && checkedBase(givenBase);
  const lists = new Map<string, string>();
  const requested = new LRUCache<string, true>({ max: MAX_PATHS });
  let served = 0;
  const server = createServer(({ url = "" }, response) => {
    requested.set(url, true);
    const list = lists.get(url);
    if (list === undefined) return void response.writeHead(404).end();
    served += 1;
    response.writeHead(200, { "content-type": "application/statuslist+jwt" }).end(list);
  });
  const { url, close } = await listen(server, port, host);
  const root = publicBase ?? checkedBase(url);
  const base = `${root}/r${randomBytes(6).toString("hex")}`;

  // A proxy in between may keep the path of the root or remove it.
  const pathsOf = (uri: string) => [uri.slice(new URL(root).origin.length), uri.slice(root.length)];
  const wasRequested = (uri: string) => pathsOf(uri).some((path) => requested.has(path));

  function publish(uri: string, list: string): void {
    for (const path of pathsOf(uri)) {
      lists.delete(path);
      lists.set(path, list);
    }
    for (const oldest of lists.keys()) {
      if (lists.size <= MAX_PATHS) break;
      lists.delete(oldest);
    }
  }

  return { root, base, served: () => served, wasRequested, publish, close };
}

const listsOf = (request: object) => Object.entries((request as Partial<VerifyRequest>).statusLists ?? {});

/** Wraps the adapter, to publish the status lists of each request just before the request is sent. */
export function publishing(adapter: Adapter, { base, publish }: Pick<StatusServer, "base" | "publish">): Adapter {
  const canServe = ([uri, list]: [string, string]) =>
    uri.startsWith(`${base}/`) && new URL(uri).href === uri && !uri.includes("#") && list === list.trim();

  async function call(operation: string, request: object, before: readonly object[] = []): Promise<CallResult> {
    const requests = [...before, request];
    const lists = requests.flatMap(listsOf);
    if (lists.length === 0) return adapter.call(operation, request, before);
    if (!lists.every(canServe))
      return { reply: { unsupported: "a status list cannot be served unchanged at its URI" } };
    let result: CallResult = { reply: undefined };
    for (const sent of requests) {
      for (const [uri, list] of listsOf(sent)) publish(uri, list);
      result = await adapter.call(operation, sent);
      if ("fault" in result) break;
    }
    return result;
  }

  return { ...adapter, call };
}
