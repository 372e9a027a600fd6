// Serves the adapter on 127.0.0.1 and prints its base URL. The argument is the port. The default, 0, picks a free one.
import { createServer } from "node:http";
import type { AddressInfo } from "node:net";
import { json } from "node:stream/consumers";
import type { VerifyRequest } from "../../harness/drafts/aacp/messages.ts";
import { aacp, describe } from "./adapter.ts";

const routes = new Map<string, (body: unknown) => object>([
  ["POST /describe", () => describe],
  ["POST /aacp/verify", (body) => aacp.verify(body as VerifyRequest)],
]);

const server = createServer(async (request, response) => {
  const route = routes.get(`${request.method} ${request.url}`);
  if (!route) return response.writeHead(404).end();
  try {
    const reply = await route(await json(request));
    response.writeHead(200, { "content-type": "application/json" }).end(JSON.stringify(reply));
  } catch (error) {
    response.writeHead(400, { "content-type": "text/plain" }).end(String(error));
  }
});

server.listen(Number(process.argv[2] ?? 0), "127.0.0.1", () => {
  console.log(`http://127.0.0.1:${(server.address() as AddressInfo).port}`);
});
