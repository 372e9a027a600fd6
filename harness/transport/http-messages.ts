import { type IncomingMessage, STATUS_CODES } from "node:http";
import { quote } from "../text.ts";
import type { Answer, FatalFault } from "./channel.ts";
import { MAX_MESSAGE_BYTES } from "./limits.ts";
import type { Redact } from "./redact.ts";

export interface HttpMessage {
  method: string;
  /** Includes the query string. */
  path: string;
  headers: Record<string, string>;
  body?: string;
}

/** Maps calls to HTTP requests, and HTTP responses to answers. */
export interface Dialect {
  /** Returns the request to send, or the answer if no request is needed. */
  write(base: URL, operation: string, requestJson: string): HttpMessage | Answer;
  read(response: IncomingMessage, body: string, redact: Redact): Answer | FatalFault;
  /** The statuses that may mean a refused login, if `read` takes them for an error. */
  loginStatuses: readonly number[];
}

/** Secrets are redacted before the text is shortened, because a secret that was cut in two would not be recognized. */
export function statusMessage({ statusCode = 0, headers }: IncomingMessage, body: string, redact: Redact): string {
  const status = `HTTP status ${statusCode} ${STATUS_CODES[statusCode] ?? ""}`.trim();
  if (statusCode >= 300 && statusCode < 400 && headers.location !== undefined) {
    return `${status}: a redirect to ${quote(redact(headers.location))}, and redirects are never followed`;
  }
  return body.trim() === "" ? status : `${status}: ${quote(redact(body))}`;
}

const JSON_HEADERS = { "content-type": "application/json", accept: "application/json" };

export const ADAPTER_DIALECT: Dialect = {
  loginStatuses: [401, 403],
  write: ({ pathname, search }, operation, body) => ({
    method: "POST",
    path: `${pathname.replace(/\/+$/, "")}/${operation.replaceAll(".", "/")}${search}`,
    headers: JSON_HEADERS,
    body,
  }),
  read(response, body, redact) {
    if (response.statusCode !== 200) return { fault: "thrown", message: statusMessage(response, body, redact) };
    try {
      return { reply: JSON.parse(body) };
    } catch {
      const message =
        body === "" ? "its response is empty, not JSON" : `its response is not JSON: ${quote(redact(body))}`;
      return { fault: "garbled", message };
    }
  },
};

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
