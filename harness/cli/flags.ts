// The flags that several commands share.

import { type Command, InvalidArgumentError, Option } from "commander";
import { DEFAULT_SEED } from "../engine/case.ts";
import type { SuiteOptions } from "../engine/suite.ts";
import { DEFAULT_RUNS, DEFAULT_TIMEOUT } from "../protocol/names.ts";
import { type Address, LOOPBACK } from "../transport/listen.ts";

/** The flags that choose the cases. */
export interface CaseFlags extends SuiteOptions {
  runs?: number;
  traces?: "default" | "all";
  heavy?: boolean;
}

export const repeated = (value: string, earlier: string[] = []) => [...earlier, value];

export const integer = (min: number, max: number) => (text: string) => {
  if (/^\d+$/.test(text) && Number(text) >= min && Number(text) <= max) return Number(text);
  throw new InvalidArgumentError(`It must be a whole number from ${min} to ${max}.`);
};

export function shard(text: string): { index: number; of: number } {
  const [index = 0, of = 0] = /^\d{1,4}\/\d{1,4}$/.test(text) ? text.split("/").map(Number) : [];
  if (index >= 1 && index <= of) return { index, of };
  throw new InvalidArgumentError("It must be I/N, with I from 1 to N, as in 2/4.");
}

function rate(text: string): number {
  if (/^\d*\.?\d+$/.test(text) && Number(text) >= 0.001) return Number(text);
  throw new InvalidArgumentError("It must be a number of at least 0.001, as in 20 or 0.5.");
}

function address(text: string): Address {
  const [, host, port] = /^(?:\[?(.*?)\]?:)?(\d{1,5})$/.exec(text) ?? [];
  if (Number(port) <= 65_535) return { host: host || LOOPBACK, port: Number(port) };
  throw new InvalidArgumentError("It must be HOST:PORT or only a port, as in 127.0.0.1:8099.");
}

export function withLocalTarget(command: Command): Command {
  return command
    .addOption(
      new Option(
        "--module <path>",
        "the adapter as an ESM, CommonJS or TypeScript module, or a package name",
      ).conflicts(["url", "command"]),
    )
    .addOption(
      new Option("--command <command>", "the adapter as a long-running process, started through the shell").conflicts(
        "url",
      ),
    )
    .option("--timeout <ms>", "the time allowed for one call", integer(1, 86_400_000), DEFAULT_TIMEOUT);
}

export function withTarget(command: Command): Command {
  return withLocalTarget(command)
    .option("--url <base>", "the adapter as an HTTP or HTTPS server")
    .option("--header <name: value>", "a header for every request to --url or --gateway; repeatable", repeated)
    .option(
      "--header-command <name: command>",
      "a header whose value a command prints, run again when the login is refused; repeatable",
      repeated,
    )
    .option("--ca <file>", "a PEM file of the certificate authorities to trust instead of the default ones")
    .option("--client-cert <file>", "a PEM file with a client certificate and any intermediate ones")
    .option("--client-key <file>", "a PEM file with its unencrypted key, if that is not in the same file")
    .option("--rate-limit <n>", "the most requests to send in a second", rate)
    .addOption(
      new Option(
        "--gateway <file>",
        "a file that describes a deployed verifier, to test it without an adapter",
      ).conflicts(["module", "url", "command"]),
    )
    .addOption(
      new Option("--world <dir>", "build the cases with the names and keys that setup wrote").conflicts("vectors"),
    )
    .option("--status-listen <host:port>", "serve the cases' status lists here; the default host is 127.0.0.1", address)
    .option("--status-base <url>", "the URL at which the target reaches --status-listen");
}

export function withOutput(command: Command): Command {
  return command
    .option("--out <dir>", "where to write report.json and its views")
    .option("--baseline <file>", "a file of known failures; exit with 0 if the results match it")
    .option("--update-baseline", "create or update the baseline, keeping the reasons in it")
    .option("--verbose", "show every case of every cause in full");
}

export function withTargetAndCases(command: Command): Command {
  return withTarget(command)
    .option("--seed <text>", "the seed for the cases' names, times and digests; `random` picks one", DEFAULT_SEED)
    .option("--binding-module <path>", "a module that defines your own AQS wire format; repeatable", repeated)
    .option(
      "--runs <n>",
      `random inputs per property; 0 turns them off (default: ${DEFAULT_RUNS})`,
      integer(0, 2 ** 31),
    )
    .addOption(new Option("--traces <which>", "which of the models' traces to replay").choices(["default", "all"]))
    .option("--heavy", "also send large inputs and long series of issuances to a gateway or a hosted issuer")
    .option("--vectors <path>", "read the cases from a vector file or a folder of them; repeatable", repeated);
}
