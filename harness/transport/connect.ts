// Turns a target, or the flags that describe one, into a running adapter.
import type { ChildProcessWithoutNullStreams } from "node:child_process";
import type { Readable, Writable } from "node:stream";
import { packagePath, REFERENCE_ADAPTER } from "../files/package-files.ts";
import { UsageError } from "../usage-error.ts";
import type { Adapter, AdapterOptions, HttpTarget, Target } from "./adapter.ts";
import type { Transport } from "./channel.ts";
import { headerList, headerRecord } from "./headers.ts";
import type { Dialect } from "./http-messages.ts";
import { MODULE_MEMORY_MIB, MODULE_MEMORY_VARIABLE } from "./limits.ts";
import { LineChannel } from "./line-channel.ts";
import type { Address } from "./listen.ts";
import { ProcessTree } from "./process-tree.ts";
import { withRedaction } from "./redact.ts";
import { Supervisor } from "./supervisor.ts";

/** Starts or connects to the adapter and waits until it answers. Throws a `UsageError` if it does not. */
export async function connect(target: Target, options: AdapterOptions, dialect?: Dialect): Promise<Adapter> {
  const transport = await transportFor(target, dialect);
  const supervisor = new Supervisor(transport, options.timeout, { killable: "command" in target });
  const { redact = (text) => text } = transport;
  const failure = await supervisor.awaitStart();
  if (failure) {
    await supervisor.close();
    throw new UsageError(`No answer to \`describe\` from ${transport.label}: ${redact(failure.message)}`);
  }
  return withRedaction(supervisor, redact);
}

async function transportFor(target: Target, dialect?: Dialect): Promise<Transport> {
  if ("module" in target) return moduleTransport(target.module);
  if ("url" in target) return (await import("./http-client.ts")).httpTransport(target, dialect);
  return commandTransport(target.command);
}

const HOST = packagePath("dist", "harness", "transport", "module-host.js");

function moduleTransport(specifier: string): Transport {
  const memoryMib = process.env[MODULE_MEMORY_VARIABLE] || String(MODULE_MEMORY_MIB);
  if (!/^[1-9]\d*$/.test(memoryMib))
    throw new UsageError(`${MODULE_MEMORY_VARIABLE} must be a whole number of MiB, but is "${memoryMib}".`);
  return {
    label: `the module ${specifier}`,
    reconnectMs: 0,
    open(listener) {
      // Messages use file descriptors 3 and 4, so nothing that the module prints can corrupt them.
      const tree = new ProcessTree(process.execPath, [HOST, specifier, memoryMib], {
        stdio: ["ignore", "pipe", "pipe", "pipe", "pipe"],
      });
      const [, stdout, stderr, requests, replies] = tree.root.stdio as [null, Readable, Readable, Writable, Readable];
      return new LineChannel(tree, { requests, replies, logs: [stdout, stderr] }, listener);
    },
  };
}

function commandTransport(command: string): Transport {
  if (command.trim() === "") throw new UsageError("The adapter's command is empty.");
  return {
    label: `the command \`${command}\``,
    reconnectMs: 0,
    open(listener) {
      const tree = new ProcessTree(command, [], { shell: true });
      const { stdin, stdout, stderr } = tree.root as ChildProcessWithoutNullStreams;
      return new LineChannel(tree, { requests: stdin, replies: stdout, logs: [stderr] }, listener);
    },
  };
}

export interface TargetFlags extends Pick<HttpTarget, "ca" | "clientCert" | "clientKey" | "rateLimit"> {
  module?: string;
  url?: string;
  header?: string[];
  headerCommand?: string[];
  command?: string;
  gateway?: string;
  world?: string;
  statusListen?: Address;
  statusBase?: string;
  timeout: number;
}

export function splitHeader(header: string): [name: string, value: string] {
  const colon = header.indexOf(":");
  // The message does not include the value, because it is often a secret.
  if (colon < 1) throw new UsageError("--header takes a name, a colon and a value, as in 'X-Api-Key: 1234'.");
  return [header.slice(0, colon).trim(), header.slice(colon + 1).trim()];
}

/** A name is repeated in replay lines, so text that merely contains a colon must not be taken for one. */
export function splitHeaderCommand(text: string): [name: string, command: string] {
  if (!/^\s*[\w!#$%&'*+.^`|~-]+\s*:/.test(text))
    throw new UsageError("--header-command takes a name, a colon and a command, as in 'X-Api-Key: cat key.txt'.");
  return splitHeader(text);
}

const HTTP_FLAGS = ["header", "headerCommand", "ca", "clientCert", "clientKey", "rateLimit"] as const;

/** What the flags say about how to reach a server, whether `--url` or a gateway file names it. */
export function httpSettingsOf(flags: TargetFlags): Omit<HttpTarget, "url"> {
  const { header = [], headerCommand = [], ca, clientCert, clientKey, rateLimit } = flags;
  const headers = headerRecord(header.map(splitHeader));
  return {
    headers,
    headerCommands: headerRecord(headerCommand.map(splitHeaderCommand)),
    ca,
    clientCert,
    clientKey,
    rateLimit,
  };
}

/** The flags that describe a server, for replay lines. They contain no header values or commands. */
export function flagsOfServer({ url, headers, headerCommands, ca, clientCert, clientKey, rateLimit }: HttpTarget) {
  const names = (record: HttpTarget["headers"]) => headerList(record).map(([name]) => `${name}:`);
  return { url, header: names(headers), headerCommand: names(headerCommands), ca, clientCert, clientKey, rateLimit };
}

export function targetOf(flags: TargetFlags): Target {
  const { module, url, command, gateway } = flags;
  if (url !== undefined) return { url, ...httpSettingsOf(flags) };
  const stray = gateway === undefined && HTTP_FLAGS.find((name) => [flags[name] ?? []].flat().length > 0);
  if (stray) throw new UsageError(`--${stray.replace(/[A-Z]/, "-$&").toLowerCase()} needs --url or --gateway.`);
  if (command !== undefined) return { command };
  return { module: module ?? REFERENCE_ADAPTER };
}
