// Translates `aacp.verify` into a gateway's own HTTP requests. A value that might be altered on the way is not sent.
import type { Description } from "../../../protocol/adapter.ts";
import { type Dialect, type HttpMessage, statusMessage } from "../../../transport/http-messages.ts";
import { variableRedactor } from "../../../transport/redact.ts";
import type { VerifyRequest } from "../messages.ts";
import { fieldsOf, REQUEST_PARTS } from "./gateway-file.ts";
import type { GatewayFile, Place } from "./schema.ts";

/** Common servers reject a header or a request line of 8 KiB before any verifier sees it. */
const MAX_LINE_LENGTH = 8000;

type Pair = [name: string, value: string];

const encoded = (pairs: Pair[]) => pairs.map((pair) => pair.map(encodeURIComponent).join("=")).join("&");

const BODIES = {
  json: { type: "application/json", write: (pairs: Pair[]) => JSON.stringify(Object.fromEntries(pairs)) },
  form: { type: "application/x-www-form-urlencoded", write: encoded },
  text: { type: "text/plain; charset=utf-8", write: (pairs: Pair[]) => pairs[0]?.[1] ?? "" },
};

/** Why a value might be altered on the way. Completes "The credential …". */
function whyNotSendable(value: string, { header, prefix = "" }: Place, isWholeBody: boolean): string | undefined {
  if (/\p{Cs}/u.test(value)) return "has a lone surrogate, which UTF-8 cannot carry";
  if (prefix !== "" && !/^\S+$/.test(value))
    return "is empty or has white space, so it is not one word after its prefix";
  if (isWholeBody && value !== value.trim()) return "has white space around it, which a body parser may remove";
  if (header === undefined) return undefined;
  if (/[^ -~]/.test(value)) return "has a character that a header cannot carry";
  if (value !== value.trim()) return "has a space around it, which HTTP removes from a header";
  if (value.includes(",")) return "has a comma, which makes a header a list";
  if (header.toLowerCase() === "cookie" && /[ ";\\%]/.test(value))
    return "has a character that a parser of cookies may treat as a separator, remove or decode";
  return `${header}: ${prefix}${value}`.length > MAX_LINE_LENGTH ? "is too long for a header" : undefined;
}

function messageFor(request: VerifyRequest, file: GatewayFile, base: URL): HttpMessage | { unsupported: string } {
  const { bodyType = "json" } = file;
  const fields = fieldsOf(file);
  const sent: Record<"header" | "query" | "body", Pair[]> = { header: [], query: [], body: [] };
  for (const { member, place, valueIn } of fields) {
    const value = valueIn(request);
    if (!place || value === undefined) continue;
    const why = whyNotSendable(value, place, place.body !== undefined && bodyType === "text");
    if (why) return { unsupported: `\`${member}\` ${why}` };
    for (const part of REQUEST_PARTS) {
      const name = place[part];
      if (name !== undefined) sent[part].push([name, (place.prefix ?? "") + value]);
    }
  }
  const query = [base.search.slice(1), encoded(sent.query)].filter(Boolean).join("&");
  const path = query === "" ? base.pathname : `${base.pathname}?${query}`;
  if (path.length > MAX_LINE_LENGTH) return { unsupported: "the query is too long for a URL" };
  const headers = Object.fromEntries(sent.header);
  if (!fields.some(({ place }) => place?.body !== undefined)) return { method: file.method ?? "GET", path, headers };
  const { type, write } = BODIES[bodyType];
  const body = write(sent.body);
  // Node does not set the length of a DELETE request's body automatically.
  const framing = { "content-type": type, "content-length": String(Buffer.byteLength(body)) };
  return { method: file.method ?? "POST", path, headers: { ...framing, ...headers }, body };
}

export function gatewayDialect(file: GatewayFile, description: Description): Dialect {
  // A gateway may echo its URL, including the values of the variables in it.
  const conceal = variableRedactor([file]);
  return {
    // From a gateway, a 403 is far more likely to be a refusal that its file does not list.
    loginStatuses: [401],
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
