import type { Report } from "../protocol/report.ts";
import { LIMITS } from "./limits.ts";
import { errorAt, type ParsedFile, type Steps, stepsTo } from "./parsed-file.ts";
import { parseJson } from "./read-json.ts";
import { readSource } from "./user-files.ts";
import { schemaProblem } from "./validate.ts";

const A_REPORT = "a report of format 1";

/** Validates a report. `content` is the value at the path `steps` in the file. */
export function asReport(file: ParsedFile, content = file.content, steps: Steps = []): Report {
  const problem = schemaProblem("report", content);
  if (!problem) return content as Report;
  const hint = Object.hasOwn(Object(content), "payloadType") ? ". It is signed: `verify --out` unwraps it" : "";
  throw errorAt(file, [...steps, ...stepsTo(problem, content)], `not ${A_REPORT}: ${problem}${hint}`);
}

/** Reads a signed or unsigned report without validating it. */
export function readReportFile(path: string): ParsedFile {
  return parseJson(readSource(path, LIMITS.largeFile), A_REPORT);
}

export function readReport(path: string): Report {
  return asReport(readReportFile(path));
}
