// Keeps secrets out of messages and reports: header values, URL logins and the values of environment variables.
import { UsageError } from "../usage-error.ts";
import type { Adapter, CallResult } from "./adapter.ts";

/** Shorter values are not treated as secrets, because they would match other text by chance. */
const MIN_SECRET_LENGTH = 8;

/** The members of a reply that contain free text from the adapter, which reports display. */
export const FREE_TEXT_MEMBERS = ["reason", "refused", "unsupported"];

export const withoutLoginOrQuery = (url: string) => url.replace(/(?<=\/\/)[^/]*@/, "…@").replace(/\?.*/, "?…");

export type Redact = (text: string) => string;

/** The forms in which a server may echo a value: as it is, in a URL, or in JSON. */
const encodingsOf = (value: string) => [
  value,
  encodeURI(value),
  encodeURIComponent(value),
  JSON.stringify(value).slice(1, -1),
];

/** Removes header values from a server's responses. Some servers echo them when they reject a caller. */
export class Secrets {
  #longestFirst: string[] = [];

  add(value: string): void {
    const parts = [value, ...value.split(/[\s;,=]+/)].filter((part) => part.length >= MIN_SECRET_LENGTH);
    // One secret may contain another.
    this.#longestFirst = [...new Set([...this.#longestFirst, ...parts.flatMap(encodingsOf)])].sort(
      (a, b) => b.length - a.length,
    );
  }

  readonly redact: Redact = (text) =>
    this.#longestFirst.reduce((result, secret) => result.replaceAll(secret, "[header value]"), text);
}

export function withRedaction(adapter: Adapter, redact: Redact): Adapter {
  const redacted = (result: CallResult): CallResult => {
    if ("fault" in result) return { ...result, message: redact(result.message) };
    const reply = Object(result.reply);
    for (const name of FREE_TEXT_MEMBERS) if (typeof reply[name] === "string") reply[name] = redact(reply[name]);
    return result;
  };
  return {
    call: async (...call) => redacted(await adapter.call(...call)),
    batchCalls: adapter.batchCalls?.bind(adapter),
    fatalFaultCount: adapter.fatalFaultCount?.bind(adapter),
    // Only a command can be killed, and it is sent no headers.
    kill: adapter.kill?.bind(adapter),
    checkResponseOrder: adapter.checkResponseOrder?.bind(adapter),
    close: () => adapter.close(),
  };
}

const VARIABLE = /\$\{(\w+)\}/g;

export function expandVariables(text: string): string {
  return text.replace(VARIABLE, (_, name: string) => {
    const value = process.env[name];
    if (!value) throw new UsageError(`The environment variable ${name} is not set.`);
    return value;
  });
}

/** Returns a copy of a JSON value that is safe to publish. */
export type RedactJson = <T>(value: T) => T;

/** A target as it is written in a user's file, before its variables are expanded. */
interface UnexpandedTarget {
  url?: string;
  command?: string;
  headers?: Record<string, string>;
}

/**
 * Replaces the value of each variable that the targets use with its name, and `folder` with `.`, wherever they appear.
 */
export function variableRedactor(targets: readonly UnexpandedTarget[], folder = ""): RedactJson {
  const written = targets.flatMap(({ url = "", command = "", headers = {} }) => [
    url,
    command,
    ...Object.values(headers),
  ]);
  const secrets = [...written.join(" ").matchAll(VARIABLE)].flatMap(([variable, name = ""]) => {
    const value = process.env[name] ?? "";
    // Messages name a server without its URL's login and query.
    const server =
      /^https?:/.test(value) && URL.canParse(value) ? new URL(value).origin + new URL(value).pathname : value;
    const encodings = [server, ...encodingsOf(value)];
    return value.length < MIN_SECRET_LENGTH
      ? []
      : [...new Set(encodings)].map((encoded) => [encoded, variable] as const);
  });
  // Replace the longest first, because one secret may contain another.
  const replacements: (readonly [string, string])[] = secrets.toSorted(([one], [other]) => other.length - one.length);
  if (folder.length >= MIN_SECRET_LENGTH) replacements.push([folder, "."]);
  const inText = (text: string) => replacements.reduce((result, [from, to]) => result.replaceAll(from, () => to), text);
  const inValue = (value: unknown): unknown => {
    if (typeof value === "string") return inText(value);
    if (Array.isArray(value)) return value.map(inValue);
    if (typeof value !== "object" || value === null) return value;
    return Object.fromEntries(Object.entries(value).map(([name, member]) => [inText(name), inValue(member)]));
  };
  return inValue as RedactJson;
}
