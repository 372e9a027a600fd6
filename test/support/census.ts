import { once } from "node:events";
import { type AddressInfo, createServer, type Socket } from "node:net";
import { expect, onTestFinished } from "vitest";

/** Counts running processes by their open connections, because a check by process id would also count zombies. */
export async function startCensus() {
  const alive = new Set<Socket>();
  const server = createServer((socket) => {
    alive.add(socket);
    socket.on("error", () => {}).on("close", () => alive.delete(socket));
  });
  await once(server.listen(0, "127.0.0.1"), "listening");
  onTestFinished(() => {
    server.close();
    // This ends any child that a failed test left running.
    for (const socket of alive) socket.destroy();
  });
  return {
    port: (server.address() as AddressInfo).port,
    expectAlive: (count: number) => expect.poll(() => alive.size, { timeout: 20_000 }).toBe(count),
  };
}
