import { stripVTControlCharacters } from "node:util";

/** Escapes control and text-direction characters, so that text from an adapter cannot control the terminal. */
export function printable(text: string): string {
  return text.replace(/[\p{Cc}\p{Bidi_Control}\p{Zl}\p{Zp}]/gu, (character) =>
    character === "\n" ? "\\n" : `\\u${character.charCodeAt(0).toString(16).padStart(4, "0")}`,
  );
}

export function pluralize(count: number, noun: string, plural = `${noun}s`): string {
  return `${count} ${count === 1 ? noun : plural}`;
}

/** Formats a label and its text as two columns. */
export function field(label: string, text: string, indent = 2): string {
  return `${" ".repeat(indent)}${label.padEnd(11)}${text}`;
}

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

export const formatCount = (count: number) => String(count).replace(/\B(?=(\d{3})+$)/g, ",");
