import { createServer, type IncomingMessage, type ServerResponse } from "node:http";
import { isObject } from "../json.ts";
import { UsageError } from "../usage-error.ts";
import type { Adapter } from "./adapter.ts";
import { readBody } from "./http-messages.ts";
import { MAX_MESSAGE_MIB } from "./limits.ts";
import { type Listening, listen } from "./listen.ts";

const OPERATION_NAME = /^[\w-]+\.[\w-]+$/;

/** Maps each path to its operation. */
type Routes = ReadonlyMap<string, string>;

interface Response {
  status: number;
  body: unknown;
}

/** Serves an adapter over HTTP. Closing the server does not close the adapter. */
export async function serveAdapter(adapter: Adapter, port: number): Promise<Listening> {
  const routes = await routesOf(adapter);
  const server = createServer((request, response) => {
    respond(adapter, routes, request)
      .then((answer) => write(response, answer))
      .catch((error: Error) => write(response, errorResponse(500, error.message)));
  });
  return listen(server, port);
}

/** Only the operations that `describe` lists have a route, so a caller cannot reach a module's other exports. */
async function routesOf(adapter: Adapter): Promise<Routes> {
  const described = await adapter.call("describe", {});
  if ("fault" in described) throw new UsageError(`The adapter's \`describe\` failed: ${described.message}`);
  const listed = (described.reply as { operations?: unknown } | null)?.operations;
  if (!Array.isArray(listed)) throw new UsageError("The adapter's `describe` has no list of `operations`.");
  const operations: string[] = listed.filter((name) => typeof name === "string" && OPERATION_NAME.test(name));
  return new Map(["describe", ...operations].map((operation) => [`/${operation.replace(".", "/")}`, operation]));
}

async function respond(adapter: Adapter, routes: Routes, request: IncomingMessage): Promise<Response> {
  const [path = ""] = (request.url ?? "").split("?");
  const operation = routes.get(path);
  if (operation === undefined) return errorResponse(404, `no such route; there are ${[...routes.keys()].join(", ")}`);
  if (request.method !== "POST") return errorResponse(405, "use POST");

  const text = await readBody(request);
  if (text === undefined) return errorResponse(413, `the body is over ${MAX_MESSAGE_MIB} MiB`);
  const body = parseObject(text);
  if (body === undefined) return errorResponse(400, "the body is not a JSON object");

  const result = await adapter.call(operation, body);
  if ("reply" in result) return { status: 200, body: result.reply };
  return { status: 500, body: { error: result.message, fault: result.fault } };
}

function parseObject(text: string): object | undefined {
  try {
    const value = JSON.parse(text);
    return isObject(value) ? value : undefined;
  } catch {
    return undefined;
  }
}

function errorResponse(status: number, error: string): Response {
  return { status, body: { error } };
}

function write(response: ServerResponse, { status, body }: Response): void {
  response.statusCode = status;
  response.setHeader("content-type", "application/json");
  if (status === 405) response.setHeader("allow", "POST");
  response.end(JSON.stringify(body));
}
