import { once } from "node:events";
import { type AddressInfo, createServer, type Socket } from "node:net";
import { expect, onTestFinished } from "vitest";

/** Counts living processes by the connections that they hold; a process id would also count zombies. */
export async function startCensus() {
  const alive = new Set<Socket>();
  const server = createServer((socket) => {
    alive.add(socket);
    socket.on("error", () => {}).on("close", () => alive.delete(socket));
  });
  await once(server.listen(0, "127.0.0.1"), "listening");
  onTestFinished(() => {
    server.close();
    // Which ends a child that a failed test has left.
    for (const socket of alive) socket.destroy();
  });
  return {
    port: (server.address() as AddressInfo).port,
    expectAlive: (count: number) => expect.poll(() => alive.size, { timeout: 20_000 }).toBe(count),
  };
}
