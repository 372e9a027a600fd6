import { stripVTControlCharacters } from "node:util";

const QUOTE_LENGTH = 200;

/** Shortens untrusted text to one line without control characters, for use in a message. */
export function excerpt(text: string, length: number): string {
  const start = stripVTControlCharacters(text.slice(0, length))
    .replace(/[\p{Cc}\s]+/gu, " ")
    .trim();
  return text.length > length ? `${start}…` : start;
}

export function quote(text: string): string {
  return `\`${excerpt(text, QUOTE_LENGTH)}\``;
}

/** Formats an error that an adapter reported. */
export function errorText(error: unknown): string {
  return excerpt(typeof error === "string" ? error : JSON.stringify(error), 1000);
}
