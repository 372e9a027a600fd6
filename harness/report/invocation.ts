// The flags that a report records, and the commands that repeat its cases.
import { basename, relative } from "node:path";
import { DEFAULT_SEED } from "../engine/case.ts";
import type { SuiteOptions } from "../engine/suite.ts";
import { NPX_LAUNCHER } from "../files/package-source.ts";
import { DEFAULT_RUNS, DEFAULT_TIMEOUT } from "../protocol/names.ts";
import type { Report, Result } from "../protocol/report.ts";
import { splitHeader, splitHeaderCommand, type TargetFlags } from "../transport/connect.ts";
import { withoutLoginOrQuery } from "../transport/redact.ts";

/** The command that starts this program again from the current directory. */
export function launcher(): string[] {
  if (NPX_LAUNCHER) return [...NPX_LAUNCHER];
  const script = process.argv[1] ?? "";
  return basename(script) === "agent-conformance" ? ["npx", "agent-conformance"] : ["node", relative(".", script)];
}

const withoutAssignedValues = (command: string) => command.replace(/(?<=^(?:\w+=\S* +)*\w+=)\S+/g, "…");

interface ConfigFlags {
  /** The configuration file that was read, or false after `--no-config`. */
  config?: string | false;
  /** That file, if no flag changed the target that it describes. */
  targetFile?: string;
}

/** The flags that name the target and the cases. They go into a report, so values that may be secret are left out. */
export function invocationOf(flags: TargetFlags & SuiteOptions & ConfigFlags & { heavy?: boolean }): string[] {
  const { module, url, command, header = [], vectors = [], bindingModule = [], timeout } = flags;
  const { gateway, world, statusListen, statusBase, headerCommand = [] } = flags;
  const given = [
    ...Object.entries({
      module,
      url: url && withoutLoginOrQuery(url),
      command: command && withoutAssignedValues(command),
      gateway,
      world,
      "status-listen": statusListen && `${statusListen.host}:${statusListen.port}`,
      "status-base": statusBase,
      ca: flags.ca,
      "client-cert": flags.clientCert,
      "client-key": flags.clientKey,
      "rate-limit": flags.rateLimit?.toString(),
    }),
    ...header.map((text) => ["header", `${splitHeader(text)[0]}: …`]),
    ...headerCommand.map((text) => ["header-command", `${splitHeaderCommand(text)[0]}: …`]),
    ...vectors.map((path) => ["vectors", path]),
    ...bindingModule.map((path) => ["binding-module", path]),
    ["timeout", timeout === DEFAULT_TIMEOUT ? undefined : String(timeout)],
  ];
  const withValues = given.flatMap(([name, value]) => (value === undefined ? [] : [`--${name}`, value]));
  // A command with blanks would not work as printed, and the file has what is missing.
  if (
    flags.targetFile !== undefined &&
    (withValues.some((word) => word.includes("…")) || (url && !withValues.includes(url)))
  )
    return [
      "--config",
      flags.targetFile,
      ...invocationOf({ vectors, bindingModule, timeout, seed: flags.seed, heavy: flags.heavy }),
    ];
  // These flags include what a configuration file gave, so no file may add to them when they are used again.
  return [...withValues, ...(flags.heavy ? ["--heavy"] : []), ...(flags.config === undefined ? [] : ["--no-config"])];
}

function quoted(word: string): string {
  if (/^[\w@+=:,./-]+$/.test(word)) return word;
  return process.platform === "win32" ? `"${word.replaceAll('"', '""')}"` : `'${word.replaceAll("'", "'\\''")}'`;
}

export const commandLine = (words: readonly string[]) => words.map(quoted).join(" ");

/** The command that repeats what did not pass in the report at `path`. */
export const failedLine = (path: string, invocation: readonly string[], launcher: readonly string[]) =>
  commandLine([...launcher, "run", "--failed", path, ...invocation]);

/** A project that `init` wrote may not have the package, and `--no` keeps npx from installing a stranger's. */
function installedLauncher(invocation: readonly string[]): string[] {
  const isConfigured = invocation.includes("--config") || invocation.includes("--no-config");
  return ["npx", ...(isConfigured ? ["--no", "--"] : []), "agent-conformance"];
}

/** The command that repeats one result of a report. */
export function replayLine(
  { invocation, seed, traces }: Pick<Report, "invocation" | "seed" | "traces">,
  { id, generated, replayed }: Pick<Result, "id" | "generated" | "replayed">,
  launcher = NPX_LAUNCHER ?? installedLauncher(invocation),
): string {
  const runs = generated?.foundWithin ?? 0;
  const flags = [
    ...(seed === DEFAULT_SEED && !invocation.includes("--config") ? [] : ["--seed", seed]),
    ...(runs > DEFAULT_RUNS ? ["--runs", String(runs)] : []),
    ...(replayed && traces === "all" ? ["--traces", traces] : []),
  ];
  return commandLine([...launcher, "replay", id, ...invocation, ...flags]);
}
