import type { IncomingMessage } from "node:http";
import { MAX_MESSAGE_BYTES } from "./limits.ts";

// Unlike `Buffer.toString`, a `TextDecoder` removes a byte-order mark.
const utf8 = new TextDecoder();

/**
 * Reads an HTTP body as text. Returns undefined as soon as it exceeds the limit, and rejects if the connection is lost.
 */
export function readBody(message: IncomingMessage): Promise<string | undefined> {
  return new Promise((resolve, reject) => {
    const chunks: Buffer[] = [];
    let bytes = 0;
    message
      .on("data", (chunk: Buffer) => {
        bytes += chunk.length;
        if (bytes > MAX_MESSAGE_BYTES) resolve(undefined);
        else chunks.push(chunk);
      })
      .on("end", () => resolve(utf8.decode(Buffer.concat(chunks))))
      .on("error", reject);
  });
}
