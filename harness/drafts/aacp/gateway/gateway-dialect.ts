// Puts `aacp.verify` in a gateway's own terms. Whatever might not arrive unchanged is not sent at all.
import type { Description } from "../../../protocol/adapter.ts";
import { type Dialect, type HttpMessage, statusMessage } from "../../../transport/http-messages.ts";
import { variableRedactor } from "../../../transport/redact.ts";
import type { VerifyRequest } from "../messages.ts";
import { CARRIERS, slotsOf } from "./gateway-file.ts";
import type { GatewayFile, Place } from "./schema.ts";

/** Common servers turn away a header or a request line of 8 KiB before any verifier sees it. */
const LONGEST_LINE = 8000;

type Pair = [name: string, value: string];

const encoded = (pairs: Pair[]) => pairs.map((pair) => pair.map(encodeURIComponent).join("=")).join("&");

const BODIES = {
  json: { type: "application/json", write: (pairs: Pair[]) => JSON.stringify(Object.fromEntries(pairs)) },
  form: { type: "application/x-www-form-urlencoded", write: encoded },
  text: { type: "text/plain; charset=utf-8", write: (pairs: Pair[]) => pairs[0]?.[1] ?? "" },
};

/** Why a value might not arrive as it is. Completes "The credential …". */
function obstacle(value: string, { header, prefix = "" }: Place, isWholeBody: boolean): string | undefined {
  if (/\p{Cs}/u.test(value)) return "has a lone surrogate, which UTF-8 cannot carry";
  if (prefix !== "" && !/^\S+$/.test(value))
    return "is empty or has white space, so it is not one word after its prefix";
  if (isWholeBody && value !== value.trim()) return "has white space around it, which a reader of a body may drop";
  if (header === undefined) return undefined;
  if (/[^ -~]/.test(value)) return "has a character that a header cannot carry";
  if (value !== value.trim()) return "has a space around it, which HTTP drops from a header";
  if (value.includes(",")) return "has a comma, which makes a header a list";
  if (header.toLowerCase() === "cookie" && /[ ";\\%]/.test(value))
    return "has a character that a reader of cookies may split at, drop or decode";
  return `${header}: ${prefix}${value}`.length > LONGEST_LINE ? "is too long for a header" : undefined;
}

function messageFor(request: VerifyRequest, file: GatewayFile, base: URL): HttpMessage | { unsupported: string } {
  const { bodyType = "json" } = file;
  const slots = slotsOf(file);
  const sent: Record<"header" | "query" | "body", Pair[]> = { header: [], query: [], body: [] };
  for (const { member, place, valueIn } of slots) {
    const value = valueIn(request);
    if (!place || value === undefined) continue;
    const why = obstacle(value, place, place.body !== undefined && bodyType === "text");
    if (why) return { unsupported: `\`${member}\` ${why}` };
    for (const carrier of CARRIERS) {
      const name = place[carrier];
      if (name !== undefined) sent[carrier].push([name, (place.prefix ?? "") + value]);
    }
  }
  const query = [base.search.slice(1), encoded(sent.query)].filter(Boolean).join("&");
  const path = query === "" ? base.pathname : `${base.pathname}?${query}`;
  if (path.length > LONGEST_LINE) return { unsupported: "the query is too long for a URL" };
  const headers = Object.fromEntries(sent.header);
  if (!slots.some(({ place }) => place?.body !== undefined)) return { method: file.method ?? "GET", path, headers };
  const { type, write } = BODIES[bodyType];
  const body = write(sent.body);
  // Node gives the body of a DELETE no length by itself.
  const framing = { "content-type": type, "content-length": String(Buffer.byteLength(body)) };
  return { method: file.method ?? "POST", path, headers: { ...framing, ...headers }, body };
}

export function gatewayDialect(file: GatewayFile, description: Description): Dialect {
  // A gateway may repeat its URL, and the variables in it.
  const conceal = variableRedactor([file]);
  return {
    write(base, operation, requestJson) {
      if (operation === "describe") return { reply: description };
      const request: VerifyRequest = JSON.parse(requestJson);
      if (Object.keys(request.statusLists).length > 0 && !description.features?.includes("status-list"))
        return { reply: { unsupported: "its status list is served only with --status-listen" } };
      const message = messageFor(request, file, base);
      return "unsupported" in message ? { reply: message } : message;
    },
    read(response, body, redact) {
      const { statusCode = 0 } = response;
      if (file.accepted.includes(statusCode)) return { reply: { accepted: true } };
      const message = statusMessage(response, body, (text) => redact(conceal(text)));
      if (file.refused.includes(statusCode)) return { reply: { accepted: false, reason: message } };
      return {
        fault: "thrown",
        message: `${message}; the gateway file lists that status as neither accepted nor refused`,
      };
    },
  };
}
