import { UsageError } from "../usage-error.ts";
import { MIN_SECRET_LENGTH } from "./redact.ts";

const VARIABLE = /\$\{(\w+)\}/g;

export function expanded(text: string): string {
  return text.replace(VARIABLE, (_, name: string) => {
    const value = process.env[name];
    if (!value) throw new UsageError(`The environment variable ${name} is not set.`);
    return value;
  });
}

/** Returns a copy of a JSON value that is safe to publish. */
export type Conceal = <T>(value: T) => T;

/** A target as it is written in a user's file, before its variables are expanded. */
interface UnexpandedTarget {
  url?: string;
  command?: string;
  headers?: Record<string, string>;
}

/**
 * Replaces the value of each variable that the targets use with its name, and `folder` with `.`, wherever they appear.
 */
export function concealer(targets: readonly UnexpandedTarget[], folder = ""): Conceal {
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
    const encodings = [value, server, encodeURI(value), encodeURIComponent(value), JSON.stringify(value).slice(1, -1)];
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
  return inValue as Conceal;
}
