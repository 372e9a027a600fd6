// The list that the page leads with: what to fix, worst first.
import { h } from "preact";
import { citation, type Ledger } from "../../engine/ledger.ts";
import type { Cause } from "../../protocol/report.ts";
import { pluralize } from "../../text.ts";
import type { CauseList, ShownCause, Standing } from "../baseline/standing.ts";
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

function requirementFact(id: string, ledger: Ledger) {
  const entry = ledger.get(id);
  return [linkTo(id), entry && [h("br", null), prose(entry.statement), note(`${entry.level}: ${citation(entry)}`)]];
}

function causeView(cause: ShownCause, report: PageReport, ledger: Ledger) {
  const { number, title, outcome, direction, harm, requirement, members: results, reasons } = cause;
  const [example] = results;
  const id = `cause-${number}`;
  return h(
    "details",
    { class: `cause ${outcome}`, open: number <= CAUSES_OPEN && reasons.length === 0 },
    h(
      "summary",
      { id },
      h("span", { class: "title" }, `${number}. `, prose(title)),
      tag(outcome, HARM_LABELS[harm]),
      permalink(id),
      kindTally(results),
      reasons.map((reason) => h("span", { class: "reason" }, "Reason: ", prose(reason))),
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
      number <= CAUSES_WITH_INPUT && differenceOf(example),
      replayView(report, example),
      folded(`${cases(results.length)} with this cause`, caseList(results)),
    ),
  );
}

const TITLES: Record<Standing, string> = { new: "New", known: "Known", other: "Not failing the build" };

/** The first list is always at `#causes`. */
const sectionId = ({ standing }: CauseList, place: number) => (place === 0 ? "causes" : `${standing}-causes`);

/** The titles for the page's contents, by the id of their section. */
export function causesContents(lists: readonly CauseList[]): Record<string, string> {
  const titles = lists.flatMap((list, place) =>
    list.standing ? [[sectionId(list, place), TITLES[list.standing]]] : [],
  );
  return { causes: "What to fix", ...Object.fromEntries(titles) };
}

/** One sentence for the top of the page. */
export function worstCause([first]: readonly CauseList[]) {
  const worst = first?.causes[0];
  if (!first || !worst) return undefined;
  const { standing, causes } = first;
  return h(
    "p",
    { class: "worst" },
    linkTo("causes", `${pluralize(causes.length, standing ? `${standing} thing` : "thing")} to fix`),
    causes.length > 1 ? ", and this is the worst: " : ": ",
    linkTo("cause-1", h("span", { class: "title" }, prose(worst.title))),
  );
}

export function causesSections(lists: readonly CauseList[], report: PageReport, ledger: Ledger) {
  if (lists.length === 0)
    return section(
      "causes",
      "Nothing to fix",
      note("There are no failures, warnings, errors or inconclusive results."),
    );
  return lists.map((list, place) =>
    section(
      sectionId(list, place),
      list.headline,
      place === 0 &&
        note(
          "Each has the results that one fix would probably clear. “Fail open” means that the implementation allowed something that it must refuse. “Fail closed” means that it refused too much, or labeled a refusal wrongly. A warning does not change the verdict.",
        ),
      list.causes.map((cause) => causeView(cause, report, ledger)),
    ),
  );
}
