// Thousands of cases would make a heavy page. What was missed is written out, and the rest is packed for the script.
import { gzipSync } from "node:zlib";
import { type ComponentChildren, Fragment, h } from "preact";
import { renderToString } from "preact-render-to-string";
import type { Result } from "../../protocol/report.ts";
import type { Finding } from "../findings.ts";
import { caseBody, type PageReport } from "./case.ts";
import { keptInput, type Requests, rebuiltInputs } from "./inputs.ts";
import { note } from "./parts.ts";

const WRITTEN_CHARACTERS = 250_000;
const INPUTS_SHOWN = 150;

export interface CaseBodies {
  /** Markup, by case. */
  written: ReadonlyMap<Result, string>;
  /** The base64 of the gzip of the JSON of [id, markup] pairs. */
  packed: string;
}

/** One case of every finding, then a second of each, and so on. */
function inTurns(found: readonly Finding[]): Result[] {
  return found
    .flatMap(({ results }) => results.map((result, turn) => ({ result, turn })))
    .sort((one, other) => one.turn - other.turn)
    .map(({ result }) => result);
}

export function caseBodies(report: PageReport, found: readonly Finding[], rebuilt: Requests = new Map()): CaseBodies {
  const missed = new Set(inTurns(found));
  const inFull = new Set([...missed].filter(({ request }) => request).slice(0, INPUTS_SHOWN));
  const rebuiltInput = rebuiltInputs(rebuilt);
  const inputOf = (result: Result): ComponentChildren =>
    inFull.has(result)
      ? keptInput(result)
      : (rebuiltInput(result) ?? (result.request && note("Its request is in report.json.")));

  const written = new Map<Result, string>();
  const packed: [string, string][] = [];
  let room = WRITTEN_CHARACTERS;
  for (const result of new Set([...missed, ...report.results])) {
    const markup = renderToString(h(Fragment, null, caseBody(result, report, inputOf(result))));
    if (missed.has(result) && markup.length <= room) {
      written.set(result, markup);
      room -= markup.length;
    } else packed.push([result.id, markup]);
  }
  return { written, packed: gzipSync(JSON.stringify(packed)).toString("base64") };
}
