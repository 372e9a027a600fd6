// HTTP responses have no ids, so a second response to one request would be mistaken for the answer to the next request
// on that connection.
import type { IncomingMessage } from "node:http";
import type { Socket } from "node:net";
import { setTimeout as sleep } from "node:timers/promises";

/** Fewer bytes than this cannot be a response, but may be a stray line ending. */
const SHORTEST_RESPONSE = "HTTP/1.1 200".length;

/** After this long, a correct server may send a 408 as it closes an idle connection. */
const IDLE_MS = 500;

export const EXTRA_RESPONSE = "it answered one request twice, or sent more than its Content-Length";

/** Detects extra responses from one server. It is shared by all of the connection pools for that server. */
export class ExtraResponseDetector {
  /** Once this is set, connections must not be reused. */
  wasSeen = false;
  /** True until a call has reported the extra response. */
  isUnreported = false;
  readonly #listeners = new WeakMap<Socket, () => void>();

  /** Watches a connection until the next request uses it. `responseOf` returns the response to the current request. */
  watch(socket: Socket, responseOf: () => IncomingMessage | undefined): void {
    let end: { bytes: number; time: number } | undefined;
    const check = (chunk?: unknown) => {
      if (end === undefined) {
        if (!Buffer.isBuffer(chunk) || !responseOf()?.complete) return;
        end = { bytes: socket.bytesRead, time: performance.now() };
        // Node's parser has just run. It silently destroys the connection if the same chunk contains a second response.
        if (socket.destroyed) this.#record();
      } else if (socket.bytesRead > end.bytes) {
        // Newer versions of Node close an idle connection that receives data without emitting it, so only the byte
        // count shows it.
        if (socket.bytesRead - end.bytes >= SHORTEST_RESPONSE && performance.now() - end.time < IDLE_MS) this.#record();
        end.bytes = socket.bytesRead;
        socket.destroy();
      }
    };
    const earlier = this.#listeners.get(socket);
    if (earlier) socket.off("data", earlier).off("close", earlier);
    socket.on("data", check).on("close", check);
    this.#listeners.set(socket, check);
  }

  /**
   * Waits briefly first. If every response is one request late, the extra one is visible only when no request follows.
   */
  async waitAndCheck(): Promise<boolean> {
    if (!this.wasSeen) await sleep(IDLE_MS);
    return this.wasSeen;
  }

  #record(): void {
    this.wasSeen = true;
    this.isUnreported = true;
  }
}
