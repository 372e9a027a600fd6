// The details that the page shows when a case is opened.

import { gzipSync } from "node:zlib";
import { type ComponentChildren, Fragment, h } from "preact";
import { renderToString } from "preact-render-to-string";
import type { Result } from "../../protocol/report.ts";
import type { Attribution } from "../attributions.ts";
import type { Comparison } from "../baseline/compare.ts";
import { reasonOf, type Standing, standingIn } from "../baseline/standing.ts";
import { factsOf } from "../findings.ts";
import { replayLine } from "../invocation.ts";
import type { ShownReport } from "../verdict-text.ts";
import { facetsOf, kindOf } from "./counts.ts";
import { type Requests, rawTokens, rebuiltInputs, storedInput } from "./inputs.ts";
import { factList, linkTo, note, permalink, table } from "./parts.ts";

/** `replayNote` says what the replay lines need before they work. */
export type PageReport = ShownReport & {
  replayNote?: string;
  comparison?: Comparison;
  attributions?: Attribution[];
  event?: { name: string; href: string };
};

export function traceView({ replayed }: Result): ComponentChildren {
  const rows = replayed?.steps?.map(({ step, model, implementation }, place) => [
    `${place + 1}. ${step}`,
    model,
    implementation,
  ]);
  return rows?.length
    ? table("The trace", ["Step", "The model allows", "The implementation did"], rows, "trace")
    : undefined;
}

export const replayView = (report: PageReport, result: Pick<Result, "id" | "generated" | "replayed">) => [
  h("pre", { class: "replay" }, replayLine(report, result)),
  report.replayNote && note(report.replayNote),
];

export const caseList = (results: readonly Result[]) =>
  h(
    "ul",
    { class: "results" },
    results.map((result) => h("li", { class: result.outcome }, h("b", null, kindOf(result)), " ", linkTo(result.id))),
  );

function caseBody(result: Result, report: PageReport, input: ComponentChildren): ComponentChildren {
  const { id, twin, seenIn, fails, outcome, requirements } = result;
  const facts: [string, ComponentChildren][] = [
    ["Case", [h("code", null, id), " ", permalink(id)]],
    ...factsOf(result),
  ];
  const entry = report.comparison?.known.get(id);
  if (entry) facts.push(["Baseline's reason", reasonOf(entry)]);
  if (fails) facts.push(["Direction", fails]);
  if (twin) facts.push(["Twin", linkTo(twin)]);
  if (seenIn) facts.push(["First seen in", linkTo(seenIn)]);
  if (requirements.length > 1)
    facts.push(["Also cites", requirements.slice(1).map((other, at) => [at > 0 && ", ", linkTo(other)])]);
  return [
    factList(facts),
    traceView(result),
    input,
    rawTokens(result),
    outcome !== "skip" && replayView(report, result),
  ];
}

// Thousands of cases would make the page too large. Cases that need attention are written as markup, and the
// others are compressed for the page's script to unpack.
const WRITTEN_CHARACTERS = 250_000;
const INPUTS_SHOWN = 150;

export interface CaseBodies {
  /** Markup, by case. */
  written: ReadonlyMap<Result, string>;
  /** The base64 of the gzip of the JSON of [id, { facets, markup }] pairs. A written case has no markup there. */
  packed: string;
  /** Undefined without a baseline. */
  standingOf?: (id: string) => Standing;
}

/** Takes the first case of every cause, then the second of each, and so on. */
function interleave(byCause: readonly Result[][]): Result[] {
  return byCause
    .flatMap((results) => results.map((result, position) => ({ result, position })))
    .sort((one, other) => one.position - other.position)
    .map(({ result }) => result);
}

export function caseBodies(
  report: PageReport,
  byCause: readonly Result[][],
  rebuilt: Requests = new Map(),
): CaseBodies {
  const urgent = new Set(interleave(byCause));
  const inFull = new Set([...urgent].filter(({ request }) => request).slice(0, INPUTS_SHOWN));
  const rebuiltInput = rebuiltInputs(rebuilt);
  const inputOf = (result: Result): ComponentChildren =>
    inFull.has(result)
      ? storedInput(result)
      : (rebuiltInput(result) ?? (result.request && note("Its request is in report.json.")));

  const standingOf = report.comparison && standingIn(report.comparison);
  const written = new Map<Result, string>();
  const packed: [string, object][] = [];
  let room = WRITTEN_CHARACTERS;
  for (const result of new Set([...urgent, ...report.results])) {
    const markup = renderToString(h(Fragment, null, caseBody(result, report, inputOf(result))));
    const isWritten = urgent.has(result) && markup.length <= room;
    if (isWritten) {
      written.set(result, markup);
      room -= markup.length;
    }
    const facets = { ...facetsOf(result), baseline: standingOf && [standingOf(result.id)] };
    packed.push([result.id, { facets, markup: isWritten ? undefined : markup }]);
  }
  return { written, standingOf, packed: gzipSync(JSON.stringify(packed)).toString("base64") };
}
