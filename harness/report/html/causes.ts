// The list that the page leads with: what to fix, worst first.
import { h } from "preact";
import { citation, type Ledger } from "../../engine/ledger.ts";
import type { Cause, Result } from "../../protocol/report.ts";
import { pluralize } from "../../text.ts";
import { cases, factsOf, HARM_LABELS } from "../findings.ts";
import { caseList, type PageReport, replayView, traceView } from "./case.ts";
import { kindTally } from "./counts.ts";
import { differenceOf } from "./inputs.ts";
import { factList, folded, linkTo, note, permalink, prose, section, tag } from "./parts.ts";

const CAUSES_OPEN = 3;
const CAUSES_WITH_INPUT = 40;

const DIRECTIONS: Record<Cause["direction"], string> = {
  open: "Open: it accepted or produced something that it must not.",
  closed: "Closed: nothing wrong was accepted or produced.",
};

export interface ShownCause {
  cause: Cause;
  /** The example comes first. */
  results: Result[];
}

function requirementFact(id: string, ledger: Ledger) {
  const entry = ledger.get(id);
  return [linkTo(id), entry && [h("br", null), prose(entry.statement), note(`${entry.level}: ${citation(entry)}`)]];
}

function causeView({ cause, results }: ShownCause, place: number, report: PageReport, ledger: Ledger) {
  const { title, outcome, direction, harm, requirement } = cause;
  const example = results[0] as Result;
  const id = `cause-${place + 1}`;
  return h(
    "details",
    { class: `cause ${outcome}`, open: place < CAUSES_OPEN },
    h(
      "summary",
      { id },
      h("span", { class: "title" }, `${place + 1}. `, prose(title)),
      tag(outcome, HARM_LABELS[harm]),
      permalink(id),
      kindTally(results),
    ),
    h(
      "div",
      null,
      factList([
        ...(requirement ? [["Requirement", requirementFact(requirement, ledger)] as const] : []),
        ["Direction", DIRECTIONS[direction]],
        ["Example", linkTo(example.id, prose(example.description))],
        ...factsOf(example),
      ]),
      traceView(example),
      place < CAUSES_WITH_INPUT && differenceOf(example),
      replayView(report, example),
      folded(`${cases(results.length)} with this cause`, caseList(results)),
    ),
  );
}

const thingsToFix = (causes: readonly ShownCause[]) => `${pluralize(causes.length, "thing")} to fix`;

/** One sentence for the top of the page. */
export function worstCause(causes: readonly ShownCause[]) {
  const [worst] = causes;
  if (!worst) return undefined;
  return h(
    "p",
    { class: "worst" },
    linkTo("causes", thingsToFix(causes)),
    causes.length > 1 ? ", and this is the worst: " : ": ",
    linkTo("cause-1", h("span", { class: "title" }, prose(worst.cause.title))),
  );
}

export function causesSection(causes: readonly ShownCause[], report: PageReport, ledger: Ledger) {
  if (causes.length === 0)
    return section(
      "causes",
      "Nothing to fix",
      note("There are no failures, warnings, errors or inconclusive results."),
    );
  return section(
    "causes",
    thingsToFix(causes) + (causes.length > 1 ? ", worst first" : ""),
    note(
      "Each has the results that one fix would probably clear. “Fail open” means that the implementation allowed something that it must refuse. “Fail closed” means that it refused too much, or labeled a refusal wrongly. A warning does not change the verdict.",
    ),
    causes.map((cause, place) => causeView(cause, place, report, ledger)),
  );
}
