import type { Adapter, CallResult } from "./adapter.ts";

/** Shorter values are not treated as secrets, because they would match other text by chance. */
export const MIN_SECRET_LENGTH = 8;

/** The members of a reply that contain free text from the adapter, which reports display. */
export const WORDS = ["reason", "refused", "unsupported"];

export const withoutLoginOrQuery = (url: string) => url.replace(/(?<=\/\/)[^/]*@/, "…@").replace(/\?.*/, "?…");

export type Redact = (text: string) => string;

/** Removes header values from a server's responses. Some servers echo them when they reject a caller. */
export function redactor(headers: Record<string, string>): Redact {
  const secrets = Object.values(headers)
    .flatMap((value) => [value, ...value.split(/[\s;,=]+/)])
    .filter((secret) => secret.length >= MIN_SECRET_LENGTH);
  return (text) => secrets.reduce((result, secret) => result.replaceAll(secret, "[header value]"), text);
}

export function redacting(adapter: Adapter, redact: Redact): Adapter {
  const redacted = (result: CallResult): CallResult => {
    if ("fault" in result) return { ...result, message: redact(result.message) };
    const reply = Object(result.reply);
    for (const name of WORDS) if (typeof reply[name] === "string") reply[name] = redact(reply[name]);
    return result;
  };
  return {
    call: async (...call) => redacted(await adapter.call(...call)),
    breakages: adapter.breakages?.bind(adapter),
    // Only a command can be killed, and it is sent no headers.
    kill: adapter.kill?.bind(adapter),
    doubt: adapter.doubt?.bind(adapter),
    close: () => adapter.close(),
  };
}
