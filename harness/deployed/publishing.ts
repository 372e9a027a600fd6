import type { VerifyRequest } from "../protocol/aacp.ts";
import type { Adapter, CallResult } from "../transport/adapter.ts";
import type { StatusServer } from "./status-server.ts";

const listsOf = (request: object) => Object.entries((request as Partial<VerifyRequest>).statusLists ?? {});

/** The adapter, with the status lists of each request put up just before it is sent. */
export function publishing(adapter: Adapter, { base, publish }: Pick<StatusServer, "base" | "publish">): Adapter {
  const canServe = ([uri, list]: [string, string]) =>
    uri.startsWith(`${base}/`) && new URL(uri).href === uri && !uri.includes("#") && list === list.trim();

  async function call(operation: string, request: object, before: readonly object[] = []): Promise<CallResult> {
    const requests = [...before, request];
    const lists = requests.flatMap(listsOf);
    if (lists.length === 0) return adapter.call(operation, request, before);
    if (!lists.every(canServe))
      return { reply: { unsupported: "a status list cannot be served as it is, at its URI" } };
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
