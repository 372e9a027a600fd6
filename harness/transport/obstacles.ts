// Recognizes the responses that are about the caller or the way to the server, and not about the request.
import type { IncomingHttpHeaders } from "node:http";

export type Obstacle =
  | { kind: "login"; status: number }
  | { kind: "proxy login" }
  /** `waitMs` is what the server asked for, and `at` is when, by `performance.now()`. */
  | { kind: "busy"; at: number; waitMs?: number }
  /** Something in front of the server could not reach it. */
  | { kind: "unreachable" };

/** A date is compared with the server's own clock, which may differ from ours. */
export function retryAfterMs({ "retry-after": text = "", date = "" }: IncomingHttpHeaders): number | undefined {
  if (/^\d+(\.\d+)?$/.test(text)) return Number(text) * 1000;
  // Every HTTP date starts with its weekday and is in GMT, although the oldest form does not say so.
  const time = /^[A-Z][a-z]{2}/.test(text) ? Date.parse(text.replace(/( GMT)?$/, " GMT")) : Number.NaN;
  return Number.isNaN(time) ? undefined : Math.max(0, time - (Date.parse(date) || Date.now()));
}

export function obstacleIn(
  { statusCode: status = 0, headers }: { statusCode?: number; headers: IncomingHttpHeaders },
  loginStatuses: readonly number[],
): Obstacle | undefined {
  if (status === 407) return { kind: "proxy login" };
  // A login page can have any address, so every redirect may lead to one.
  const isRedirect = status >= 300 && status < 400 && headers.location !== undefined;
  if (isRedirect || loginStatuses.includes(status)) return { kind: "login", status };
  const waitMs = retryAfterMs(headers);
  if (status === 429 || (status === 503 && waitMs !== undefined))
    return { kind: "busy", at: performance.now(), waitMs };
  return status >= 502 && status <= 504 ? { kind: "unreachable" } : undefined;
}
