// Reads what TLC prints with `-tool`: messages between markers, each with a code and a severity.
import { spawn } from "node:child_process";
import { once } from "node:events";
import { accessSync, mkdtempSync, readdirSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { basename, dirname, join, resolve } from "node:path";
import { text } from "node:stream/consumers";
import { cleanUpOnExit } from "../../event-loop.ts";
import { packagePath } from "../../files/package-files.ts";
import { readText, withFile } from "../../files/user-files.ts";
import { writeText } from "../../files/write-files.ts";
import { UsageError } from "../../usage-error.ts";
import type { Check, Engine, Finding, Violation } from "./checks.ts";
import { readState } from "./embedded.ts";

const MESSAGE = /^@!@!@STARTMSG (\d+):(\d+) @!@!@\n([\s\S]*?)\n@!@!@ENDMSG \1 @!@!@$/gm;
const ERROR = 1;

const VERSION = 2262;
const COMPLETED = 2193;
const TOTALS = 2199;
const STATE = 2217;
const STUTTERING = 2218;
const BACK_TO_STATE = 2122;
const VIOLATIONS: Readonly<Record<number, Violation["kind"]>> = {
  2107: "invariant",
  2108: "property",
  2110: "invariant",
  2112: "property",
  2114: "deadlock",
  2116: "property",
};

interface Message {
  code: number;
  severity: number;
  text: string;
}

function messagesOf(output: string): Message[] {
  return [...output.matchAll(MESSAGE)].map(([, code, severity, text = ""]) => ({
    code: Number(code),
    severity: Number(severity),
    text,
  }));
}

function violationOf(messages: readonly Message[]): Violation | undefined {
  const report = messages.find(({ code }) => code in VIOLATIONS);
  const kind = report && VIOLATIONS[report.code];
  if (!kind) return undefined;
  const steps = messages.filter(({ code }) => code === STATE);
  // If the initial state is the violation, the report itself contains it.
  const states = (steps.length > 0 ? steps : [report]).map(({ text }) => readState(text));
  const name = /^(?:Invariant|Property|Action property) (\w+) is violated/.exec(report.text)?.[1];
  const loop = messages.find(({ code }) => code === BACK_TO_STATE);
  if (loop) return { kind, name, states, repeatsFrom: Number(/\d+/.exec(loop.text)) - 1 };
  const stutters = messages.some(({ code }) => code === STUTTERING);
  return { kind, name, states, repeatsFrom: stutters ? states.length - 1 : undefined };
}

/** Undefined unless TLC found a violation, or says that it saw every state and met no error. */
export function findingOf(output: string): Finding | undefined {
  const messages = messagesOf(output);
  const textOf = (wanted: number) => messages.findLast(({ code }) => code === wanted)?.text ?? "";
  const engine = `TLC ${/Version (\S+)/.exec(textOf(VERSION))?.[1]}`;
  const [, found, left] = /(\d+) distinct states found, (\d+) states left/.exec(textOf(TOTALS)) ?? [];
  const violation = violationOf(messages);
  if (violation) return { engine, states: Number(found ?? violation.states.length), violation };
  const isComplete = textOf(COMPLETED) !== "" && left === "0" && !messages.some(({ severity }) => severity === ERROR);
  return isComplete ? { engine, states: Number(found) } : undefined;
}

/** TLC's errors, and what the parser and Java print outside any message. */
export function complaintsOf(output: string): string[] {
  const errors = messagesOf(output).flatMap(({ severity, text }) => (severity === ERROR ? [text] : []));
  const lines = [output.replace(MESSAGE, ""), ...errors].flatMap((text) => text.split("\n"));
  return lines.filter((line) => !/^\s*$|^Parsing file |^Semantic processing of /.test(line));
}

const IMAGE = "agent-conformance-tlc:1.7.4";
const CONFIGURATION = "check.cfg";

interface Exit {
  status: number | null;
  output: string;
}

async function run(program: string, args: readonly string[], cwd: string): Promise<Exit> {
  const child = spawn(program, args, { cwd, stdio: ["ignore", "pipe", "pipe"] });
  const release = cleanUpOnExit(() => child.kill());
  const ended = Promise.all([once(child, "close"), text(child.stdout), text(child.stderr)]).finally(release);
  const [[status], stdout, stderr] = await ended.catch((cause: Error) => {
    throw new UsageError(`Cannot start ${program}: ${cause.message}`, { cause });
  });
  return { status, output: `${stdout}\n${stderr}`.replaceAll("\r\n", "\n") };
}

/** One worker finds a shortest counterexample, and the same one each time. TLC writes only under `scratch`. */
function javaArguments(jar: string, scratch: string, { module }: Check, options: readonly string[] = []): string[] {
  return [
    ...["-XX:+UseParallelGC", `-Djava.io.tmpdir=${scratch}`, "-cp", jar, "tlc2.TLC", "-tool", "-workers", "1"],
    ...["-metadir", `${scratch}/states`, "-config", CONFIGURATION, ...options, basename(module)],
  ];
}

/** Runs TLC on a copy of the configuration, the module, and the modules beside it, which it may extend. */
async function checkCopy(check: Check, start: (folder: string) => Promise<Exit>): Promise<Finding> {
  const home = dirname(check.module);
  const folder = mkdtempSync(join(tmpdir(), "tlc-"));
  const remove = () => rmSync(folder, { recursive: true, force: true, maxRetries: 3 });
  const release = cleanUpOnExit(remove);
  try {
    const modules = withFile(home, "list", () => readdirSync(home)).filter((name) => name.endsWith(".tla"));
    for (const name of new Set([basename(check.module), ...modules]))
      writeText(join(folder, name), readText(join(home, name)));
    writeText(join(folder, CONFIGURATION), readText(check.configuration));
    const { status, output } = await start(folder);
    const finding = findingOf(output);
    if (finding && (finding.violation || status === 0)) return finding;
    const heading = `TLC did not finish checking ${check.module} with ${check.configuration}.`;
    throw new UsageError([heading, ...complaintsOf(output)].join("\n"));
  } finally {
    remove();
    release();
  }
}

/** `options` are passed on to TLC. */
export function tlc(jar: string, options: readonly string[] = []): Engine {
  withFile(jar, "read the jar", () => accessSync(jar));
  return (check) => checkCopy(check, (folder) => run("java", javaArguments(resolve(jar), ".", check, options), folder));
}

export async function docker(): Promise<Engine> {
  const context = packagePath("tla");
  const built = await run("docker", ["build", "--tag", IMAGE, context], context);
  if (built.status !== 0) throw new UsageError(`Docker cannot build the image for TLC.\n${built.output.trim()}`);
  const isolated = ["run", "--rm", "--network", "none", "--read-only", "--tmpfs", "/tmp", "--workdir", "/model"];
  return (check) =>
    checkCopy(check, (folder) => {
      const java = ["java", ...javaArguments("/opt/tla2tools.jar", "/tmp", check)];
      return run("docker", [...isolated, "--volume", `${folder}:/model:ro`, IMAGE, ...java], folder);
    });
}
