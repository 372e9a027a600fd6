// The reference behind a minimal server. It uses HTTP with the argument `http`, and otherwise JSON lines.
import { createServer } from "node:http";
import { createInterface } from "node:readline";
import { json } from "node:stream/consumers";
import { invokerOf } from "../../harness/transport/in-process.ts";
import { listen } from "../../harness/transport/listen.ts";
import * as reference from "../../implementations/reference/adapter.ts";

const invoke = invokerOf(() => reference);

if (process.argv[2] === "http") {
  const server = createServer(async (request, response) => {
    const operation = String(request.url).slice(1).replace("/", ".");
    response.end(JSON.stringify(await invoke(operation, (await json(request)) as object)));
  });
  console.log((await listen(server, 0)).url);
} else {
  createInterface(process.stdin).on("line", async (line) => {
    const { id, op, request } = JSON.parse(line);
    process.stdout.write(`${JSON.stringify({ id, reply: await invoke(op, request) })}\n`);
  });
}
