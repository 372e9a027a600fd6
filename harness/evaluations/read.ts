// Recognizes a log's format, and streams it through its tool's reader.
import { createReadStream, statSync } from "node:fs";
import { inMib, LIMITS } from "../files/limits.ts";
import { isObject, type JsonObject } from "../json.ts";
import { UsageError } from "../usage-error.ts";
import { readArchive } from "./archive.ts";
import { INSPECT_PATHS, inspectAiLog, readSample, type Sample } from "./inspect-ai.ts";
import { parseWhole, streamValues } from "./json-stream.ts";
import type { EvaluationLog } from "./log.ts";
import { PROMPTFOO_PATHS, promptfooLog, type Row, readRow } from "./promptfoo.ts";
import { headOf, isZip } from "./sniff.ts";

function add<Item>(items: Item[], item: Item): void {
  if (items.push(item) > LIMITS.logRuns) throw new Error(`it has more than the limit of ${LIMITS.logRuns} runs.`);
}

async function fromJson(chunks: Parameters<typeof streamValues>[0]): Promise<EvaluationLog | undefined> {
  const results: JsonObject = {};
  const header: JsonObject = { results };
  const [samples, rows]: [Sample[], Row[]] = [[], []];
  const paths = ["samples.*", "results.results.*", ...INSPECT_PATHS, ...PROMPTFOO_PATHS];
  // A bad row is an error only if the file turns out to be a log. A manifest may have `samples` too.
  let failure: unknown;
  await streamValues(chunks, paths, ([first = "", second], value) => {
    try {
      if (first === "samples") add(samples, readSample(value));
      else if (second === "results") add(rows, readRow(value));
      else if (second === undefined) header[first] = value;
      else results[second] = value;
    } catch (error) {
      if (samples.length + rows.length > 0) throw error;
      failure = error;
    }
  });
  const isInspect = isObject(header.eval) && "dataset" in header.eval && "run_id" in header.eval;
  if (isObject(header.stats) && "successes" in header.stats && "tokenUsage" in header.stats)
    throw new Error("it is only a summary, without its tests. Use the file that `promptfoo eval -o FILE.json` writes.");
  if (!isInspect && !("stats" in results && "version" in results)) return undefined;
  if (failure) throw failure;
  if (isInspect) return inspectAiLog(header, samples);
  if (results.version !== 3) throw new Error("only version 3 of Promptfoo's results can be read.");
  return promptfooLog(header, rows);
}

const [HEADER, START] = ["header.json", "_journal/start.json"];

async function fromArchive(path: string): Promise<EvaluationLog | undefined> {
  const headers = new Map<string, unknown>();
  const samples: Sample[] = [];
  const isWanted = (name: string) => name === HEADER || name === START || /^samples\/.*\.json$/s.test(name);
  for await (const { name, content, replaces } of readArchive(path, isWanted)) {
    const value = parseWhole(content);
    if (!name.startsWith("samples/")) headers.set(name, value);
    else add(samples, { ...readSample(value), ...(replaces && { wasRetried: true }) });
  }
  // A run that was killed has only its start.
  const header = headers.get(HEADER) ?? headers.get(START);
  return header === undefined ? undefined : inspectAiLog(header, samples);
}

async function naming<Result>(name: string, read: () => Promise<Result>): Promise<Result> {
  try {
    return await read();
  } catch (cause) {
    throw new UsageError(`Cannot read ${name} as an evaluation log: ${(cause as Error).message}`, { cause });
  }
}

async function fromFile(path: string): Promise<EvaluationLog | undefined> {
  const found = statSync(path, { throwIfNoEntry: false });
  if (!found?.isFile()) throw new Error(found ? "it is not a regular file." : "there is no such file.");
  if (found.size > LIMITS.log) throw new Error(`it is larger than the limit of ${inMib(LIMITS.log)}.`);
  return isZip(await headOf(path)) ? fromArchive(path) : fromJson(createReadStream(path));
}

export const notALog = (name: string) =>
  new UsageError(`Cannot read ${name} as an evaluation log: it was written by neither Promptfoo nor Inspect.`);

/** Reads Promptfoo's results JSON, or Inspect's `.json` or `.eval` log. Rejects with a `UsageError` if it cannot. */
export async function readEvaluationLog(path: string): Promise<EvaluationLog> {
  const log = await detectLogFile(path);
  if (!log) throw notALog(path);
  return log;
}

/** Undefined if the file is something else. */
export const detectLogFile = (path: string) => naming(path, () => fromFile(path));

/** The same for text that came from a pipe. */
export const detectLogText = (name: string, text: string) => naming(name, () => fromJson([Buffer.from(text)]));
