import type { Readable } from "node:stream";
import { excerpt } from "./excerpt.ts";

const KEPT_CHARACTERS = 8192;
const SHOWN_LINES = 5;
const SHOWN_LINE_LENGTH = 300;

// Stack frames, including Node's native ones, would crowd out the line that names the cause.
const NOISE = /^\s*$|^\s+at |^\s*\d+: 0x|^-+ Native stack trace|^Node\.js v/;

/** Reads a process's log continuously, so that the process never blocks on a full pipe, and keeps the last part. */
export class LogTail {
  #text = "";

  constructor(streams: readonly Readable[]) {
    for (const stream of streams) {
      stream.setEncoding("utf8").on("data", (chunk: string) => {
        this.#text = (this.#text + chunk).slice(-KEPT_CHARACTERS);
      });
    }
  }

  /** Returns a clause to append to a message, or an empty string if the process logged nothing. */
  clause(): string {
    const lines = this.#text
      .split("\n")
      .filter((line) => !NOISE.test(line))
      .slice(-SHOWN_LINES)
      .map((line) => excerpt(line, SHOWN_LINE_LENGTH));
    return lines.length === 0 ? "" : `; its log ends: ${lines.join(" | ")}`;
  }
}
