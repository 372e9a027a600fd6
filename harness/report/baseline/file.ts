import { existsSync } from "node:fs";
import { FIRST_EDITION, isLater } from "../../engine/editions.ts";
import { errorAt, validateFile } from "../../files/parsed-file.ts";
import { parseByName } from "../../files/read-yaml.ts";
import { readText } from "../../files/user-files.ts";
import type { Baseline } from "../../protocol/baseline.ts";
import { printable } from "../../text.ts";
import { UsageError } from "../../usage-error.ts";
import { entriesOf } from "./entries.ts";

export const WHAT = "a baseline of format 1";

export interface BaselineFile {
  path: string;
  /** The original text, so that an update can keep the user's comments and order. */
  text: string;
  baseline?: Baseline;
}

export function readBaseline(path: string, { mayBeMissing = false } = {}): BaselineFile {
  if (!existsSync(path) && !mayBeMissing)
    throw new UsageError(`The baseline ${path} does not exist. Add --update-baseline to create it.`);
  const text = existsSync(path) ? readText(path) : "";
  if (mayBeMissing && text.trim() === "") return { path, text };
  const file = parseByName({ name: path, text }, WHAT);
  if (mayBeMissing && file.content === null) return { path, text };
  const baseline = validateFile<Baseline>(file, "baseline", WHAT).content;
  const { edition = FIRST_EDITION } = baseline;
  // Every case would count as new, so nothing could fail the run.
  if (edition !== FIRST_EDITION && !isLater(edition, FIRST_EDITION))
    throw errorAt(file, ["edition"], `the edition must be ${FIRST_EDITION} or a later version`);
  const seen = new Set<string>();
  for (const { id, cause } of entriesOf(baseline)) {
    const place = cause === undefined ? ["known", id] : ["causes", cause, "results", id];
    if (seen.has(id)) throw errorAt(file, place, `${printable(id)} is listed twice`);
    seen.add(id);
  }
  return { path, text, baseline };
}
