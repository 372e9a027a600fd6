// HTTP has no ids, so a second response to one request would pass for the answer to the next on that connection.
import type { IncomingMessage } from "node:http";
import type { Socket } from "node:net";
import { setTimeout as sleep } from "node:timers/promises";

/** Fewer bytes are no response, but perhaps a stray line end. */
const SHORTEST_RESPONSE = "HTTP/1.1 200".length;

/** After so long, a correct server may send a 408 as it closes an idle connection. */
const IDLE_MS = 500;

export const SURPLUS = "it answered one request twice, or sent more than its Content-Length";

/** What is known of one server's surplus responses. It outlasts a pool of connections. */
export class SurplusWatch {
  /** From then on, no connection is to be used twice. */
  wasSeen = false;
  /** Whether a call has yet to say so. */
  isUnreported = false;
  readonly #listeners = new WeakMap<Socket, () => void>();

  /** Watches a connection from when a request has got it until the next does. `responseOf` gives that request's. */
  follow(socket: Socket, responseOf: () => IncomingMessage | undefined): void {
    let end: { bytes: number; time: number } | undefined;
    const look = (piece?: unknown) => {
      if (end === undefined) {
        if (!Buffer.isBuffer(piece) || !responseOf()?.complete) return;
        end = { bytes: socket.bytesRead, time: performance.now() };
        // Node's parser has just run. It drops the connection, without a word, at a second response in the same piece.
        if (socket.destroyed) this.#note();
      } else if (socket.bytesRead > end.bytes) {
        // Newer Nodes close an idle connection that gets anything, and show none of it, so only the count tells.
        if (socket.bytesRead - end.bytes >= SHORTEST_RESPONSE && performance.now() - end.time < IDLE_MS) this.#note();
        end.bytes = socket.bytesRead;
        socket.destroy();
      }
    };
    const earlier = this.#listeners.get(socket);
    if (earlier) socket.off("data", earlier).off("close", earlier);
    socket.on("data", look).on("close", look);
    this.#listeners.set(socket, look);
  }

  /** Answers that run one request late show it only once no request follows. */
  async shows(): Promise<boolean> {
    if (!this.wasSeen) await sleep(IDLE_MS);
    return this.wasSeen;
  }

  #note(): void {
    this.wasSeen = true;
    this.isUnreported = true;
  }
}
