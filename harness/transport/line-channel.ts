import type { Readable, Writable } from "node:stream";
import { asciiJson } from "../json.ts";
import { excerpt, quote } from "../text.ts";
import type { Answer, Channel, ChannelListener } from "./channel.ts";
import { EXIT_GRACE_MS, MAX_MESSAGE_BYTES, MAX_MESSAGE_MIB } from "./limits.ts";
import type { ProcessTree } from "./process-tree.ts";

export interface Pipes {
  requests: Writable;
  replies: Readable;
  logs: Readable[];
}

const LINE_FEED = 0x0a;

/** Exchanges JSON lines with a child process. */
export class LineChannel implements Channel {
  readonly #tree: ProcessTree;
  readonly #pipes: Pipes;
  readonly #listener: ChannelListener;
  readonly #log: LogTail;
  readonly #unanswered = new Set<unknown>();
  #lastId = 0;
  #unfinishedLine: Buffer[] = [];
  #unfinishedBytes = 0;

  constructor(tree: ProcessTree, pipes: Pipes, listener: ChannelListener) {
    this.#tree = tree;
    this.#pipes = pipes;
    this.#listener = listener;
    this.#log = new LogTail(pipes.logs);

    // A broken pipe means that the process is exiting, and its exit status makes a better message.
    for (const pipe of [pipes.requests, pipes.replies, ...pipes.logs]) pipe.on("error", () => {});
    pipes.replies.on("data", (chunk: Buffer) => this.#read(chunk));

    // "close" is emitted after the last reply and log line are read, but never if another process keeps a pipe open.
    const reportEndSoon = () => setTimeout(() => this.#reportEnd(), EXIT_GRACE_MS).unref();
    pipes.replies.once("end", reportEndSoon);
    tree.root.once("exit", reportEndSoon);
    tree.root.once("close", () => this.#reportEnd());
    tree.root.on("error", (error) => listener.failed({ fault: "crash", message: error.message }));
  }

  send(id: number, operation: string, requestJson: string): void {
    this.#lastId = id;
    this.#unanswered.add(id);
    this.#pipes.requests.write(`{"id":${id},"op":${asciiJson(operation)},"request":${requestJson}}\n`, "ascii");
  }

  batchCalls(): void {
    this.#pipes.requests.cork();
    setImmediate(() => this.#pipes.requests.uncork());
  }

  explainSilence(): string {
    return this.#unfinishedClause() + this.#log.clause();
  }

  stop(graceMs: number): Promise<void> {
    // Kill it first. Otherwise it could save its state when its input ends, and wrongly appear to be durable.
    if (graceMs === 0) this.#tree.kill();
    this.#pipes.requests.end();
    return this.#tree.stop(graceMs);
  }

  #read(chunk: Buffer): void {
    for (let start = 0; start < chunk.length; ) {
      const lineFeed = chunk.indexOf(LINE_FEED, start);
      const end = lineFeed === -1 ? chunk.length : lineFeed;
      this.#unfinishedLine.push(chunk.subarray(start, end));
      this.#unfinishedBytes += end - start;
      start = end + 1;
      if (this.#unfinishedBytes > MAX_MESSAGE_BYTES) {
        this.#garbled(`it printed a line of over ${MAX_MESSAGE_MIB} MiB: ${quote(this.#takeLine())}`);
      } else if (lineFeed !== -1) {
        this.#deliver(this.#takeLine());
      }
    }
  }

  #takeLine(): string {
    this.#unfinishedBytes = 0;
    // Trimming also removes a carriage return and a byte-order mark.
    return Buffer.concat(this.#unfinishedLine.splice(0)).toString().trim();
  }

  #deliver(line: string): void {
    if (line === "") return;
    const message = parseReplyLine(line);
    if (message === undefined) {
      this.#garbled(`it printed ${quote(line)}, which is not a reply line; logs belong on stderr`);
    } else if (this.#unanswered.delete(message.id)) {
      this.#listener.answered(message.id as number, message.answer);
    } else if (this.#wasSent(message.id)) {
      this.#garbled(`it sent a second reply to a call that it had already answered: ${quote(line)}`);
    } else {
      const hint = typeof message.id === "number" ? "" : "; the id must be a JSON number";
      this.#garbled(`it replied with an unknown id: ${quote(line)}${hint}`);
    }
  }

  #wasSent(id: unknown): boolean {
    return typeof id === "number" && Number.isInteger(id) && id >= 1 && id <= this.#lastId;
  }

  #garbled(message: string): void {
    this.#pipes.replies.destroy();
    this.#listener.failed({ fault: "garbled", message });
  }

  #reportEnd(): void {
    this.#listener.failed({ fault: "crash", message: this.#howItEnded() + this.explainSilence() });
  }

  #howItEnded(): string {
    const { exitCode, signalCode } = this.#tree.root;
    if (signalCode !== null) return `it was killed by ${signalCode}`;
    return exitCode === null ? "it closed its output" : `it exited with code ${exitCode}`;
  }

  #unfinishedClause(): string {
    if (this.#unfinishedBytes === 0) return "";
    return `; it printed ${quote(Buffer.concat(this.#unfinishedLine).toString())} without a line ending`;
  }
}

/** Parses a reply line, or returns undefined if the line is not one. The reply itself is not validated here. */
function parseReplyLine(line: string): { id: unknown; answer: Answer } | undefined {
  try {
    const { id, reply, error } = JSON.parse(line);
    if (id === undefined) return undefined;
    // Serializers in typed languages often write an absent error as null or "".
    if (reply !== undefined && !error) return { id, answer: { reply } };
    if (error === undefined || error === null) return undefined;
    return { id, answer: { fault: "thrown", message: errorText(error) || "an error with no text" } };
  } catch {
    return undefined;
  }
}

/** Formats an error that an adapter reported. */
function errorText(error: unknown): string {
  return excerpt(typeof error === "string" ? error : JSON.stringify(error), 1000);
}

const KEPT_CHARACTERS = 8192;
const SHOWN_LINES = 5;
const SHOWN_LINE_LENGTH = 300;

// Stack frames, including Node's native ones, would crowd out the line that names the cause.
const NOISE = /^\s*$|^\s+at |^\s*\d+: 0x|^-+ Native stack trace|^Node\.js v/;

/** Reads a process's log continuously, so that the process never blocks on a full pipe, and keeps the last part. */
class LogTail {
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
