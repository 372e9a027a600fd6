// The headers that a user adds to every request. A value is either given, or printed by a command.
import { once } from "node:events";
import { validateHeaderName, validateHeaderValue } from "node:http";
import type { Readable } from "node:stream";
import { UsageError } from "../usage-error.ts";
import type { HttpTarget } from "./adapter.ts";
import { HEADER_COMMAND_MS, MAX_HEADER_BYTES } from "./limits.ts";
import { ProcessTree } from "./process-tree.ts";
import { Secrets } from "./redact.ts";

type Header = [name: string, value: string];

export function checkHeader(name: string, value: string): void {
  try {
    validateHeaderName(name);
    validateHeaderValue(name, value);
  } catch (error) {
    throw new UsageError(`The header "${name}" cannot be sent: ${(error as Error).message}.`);
  }
}

export const headerList = (headers: HttpTarget["headers"] = {}): Header[] =>
  Object.entries(headers).flatMap(([name, values]) => [values].flat().map((value): Header => [name, value]));

/** Collects the values of each name, under its first spelling. */
export function headerRecord(headers: readonly Header[]): Record<string, string | string[]> {
  const byName = new Map<string, [string, string | string[]]>();
  for (const [name, value] of headers) {
    const earlier = byName.get(name.toLowerCase());
    byName.set(name.toLowerCase(), earlier ? [earlier[0], [earlier[1], value].flat()] : [name, value]);
  }
  return Object.fromEntries(byName.values());
}

/** No message shows the command or what it printed, because either may contain a secret. */
async function outputOf([name, command]: Header, signal?: AbortSignal): Promise<string> {
  const failure = (what: string) =>
    new UsageError(`The command for the header "${name}" ${what}. Run it by hand to see why.`);
  const tree = new ProcessTree(command, [], { shell: true, stdio: ["ignore", "pipe", "ignore"] });
  let output = "";
  (tree.root.stdout as Readable).setEncoding("latin1").on("data", (chunk: string) => {
    if (output.length > MAX_HEADER_BYTES) tree.kill();
    else output += chunk;
  });
  const timeLimit = AbortSignal.timeout(HEADER_COMMAND_MS);
  const kill = () => tree.kill();
  signal?.addEventListener("abort", kill);
  const [status] = await once(tree.root, "close", { signal: timeLimit }).catch(() => []);
  signal?.removeEventListener("abort", kill);
  await tree.stop(0);

  if (output.length > MAX_HEADER_BYTES) throw failure("printed too much for a header");
  if (timeLimit.aborted) throw failure(`did not end within ${HEADER_COMMAND_MS / 1000} s`);
  if (status !== 0) throw failure(typeof status === "number" ? `exited with status ${status}` : "did not finish");
  const value = output.replace(/^[ \t\r\n]+|[ \t\r\n]+$/g, "");
  if (value === "") throw failure("printed nothing");
  if (/[^\t -~\x80-\xff]/.test(value)) throw failure("printed several lines or a control character");
  return value;
}

export class UserHeaders {
  /** Includes the values that have been replaced, because a server may still echo them. */
  readonly secrets = new Secrets();
  readonly #given: Header[];
  readonly #commands: Header[];
  /** Each refresh replaces this object. */
  current: Record<string, string | string[]> = {};

  constructor({ headers, headerCommands }: HttpTarget) {
    this.#given = headerList(headers);
    this.#commands = headerList(headerCommands);
    for (const [name, value] of this.#given) checkHeader(name, value);
    for (const [name, command] of this.#commands) {
      checkHeader(name, "");
      if (!command?.trim()) throw new UsageError(`The command for the header "${name}" is empty.`);
    }
    if ([...this.#given, ...this.#commands].filter(([name]) => name.toLowerCase() === "host").length > 1)
      throw new UsageError('The header "Host" can have only one value.');
  }

  get hasCommands(): boolean {
    return this.#commands.length > 0;
  }

  /** Runs the commands. Throws a `UsageError` if one fails. */
  async refresh(signal?: AbortSignal): Promise<void> {
    const all = [...this.#given];
    for (const header of this.#commands) {
      signal?.throwIfAborted();
      all.push([header[0], await outputOf(header, signal)]);
    }
    for (const [, value] of all) this.secrets.add(String(value));
    this.current = headerRecord(all);
  }
}
