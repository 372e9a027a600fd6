// The part of `inspect` that reads evaluation logs.
import pMap from "p-map";
import type { Inspection } from "../engine/inspect.ts";
import { headOf, mayBeLog } from "../evaluations/sniff.ts";
import { parseJson } from "../files/read-json.ts";
import { type Source, withFile } from "../files/user-files.ts";
import { UsageError } from "../usage-error.ts";

export const LOG_KIND = "evaluation-log";

export interface LogFlags {
  as?: string;
  keys?: string;
  previous?: string;
  policy?: string;
  log?: string[];
  config?: string;
}

const readers = () => import("../evaluations/read.ts");
const inspections = () => import("../evaluations/inspection.ts");

async function detect(file: string, source: () => Promise<Source>, isWorthParsing: (head: string) => boolean) {
  const head = file === "-" ? "" : await headOf(file);
  if (head !== "" && isWorthParsing(head)) return (await readers()).detectLogFile(file);
  const { name, text } = await source();
  return isWorthParsing(text) ? (await readers()).detectLogText(name, text) : undefined;
}

/**
 * Undefined if the input is not a log and no flag asks for one. `source` reads the input whole, so it is not called for
 * a log in a regular file.
 */
export async function logInspection(
  file: string,
  source: () => Promise<Source>,
  flags: LogFlags,
): Promise<{ title: string; inspection: Inspection } | undefined> {
  const settings =
    flags.config === undefined ? undefined : (await import("./evaluation-config.ts")).readLogSettings(flags.config);
  const refuseOtherFlags = () => {
    const other = (["keys", "previous", "policy"] as const).find((name) => flags[name] !== undefined);
    if (other) throw new UsageError(`--${other} does not apply to an evaluation log.`);
  };
  if (flags.log) {
    refuseOtherFlags();
    const [{ readEvaluationLog }, { inspectAgainstLogs }] = [await readers(), await inspections()];
    const bundle = parseJson(await source(), "a bundle", { isArtifact: true });
    const logs = await pMap(flags.log, (path) => readEvaluationLog(path), { concurrency: 1 });
    const inspection = withFile(bundle.name, "compare", () => inspectAgainstLogs(bundle.content, logs, settings));
    return { title: "AQS bundle, compared with its log", inspection };
  }
  const isNamed = flags.as === LOG_KIND;
  const log =
    isNamed || flags.as === undefined ? await detect(file, source, isNamed ? () => true : mayBeLog) : undefined;
  if (!log && isNamed) throw (await readers()).notALog(file);
  if (!log && settings) throw new UsageError("--config applies only to an evaluation log, or together with --log.");
  if (!log) return undefined;
  refuseOtherFlags();
  return { title: "Evaluation log", inspection: (await inspections()).inspectLog(log, settings) };
}
