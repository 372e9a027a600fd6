// How the run compares with its baseline.
import { h } from "preact";
import type { Result } from "../../protocol/report.ts";
import { formatCount } from "../../text.ts";
import type { Comparison } from "../baseline/compare.ts";
import { comparisonLists, type IdList, NEWER_NOTE, newerLists, standingIn, stateOf } from "../baseline/standing.ts";
import { cases } from "../findings.ts";
import { filterLink } from "./counts.ts";
import { folded, linkTo, note, section, tag } from "./parts.ts";

/** One line for the top of the page. */
export function baselineFact(comparison: Comparison, results: readonly Result[]) {
  const [state, standingOf] = [stateOf(comparison), standingIn(comparison)];
  const count = (baseline: string) =>
    filterLink({ baseline }, cases(results.filter(({ id }) => standingOf(id) === baseline).length));
  return [
    linkTo("baseline", tag(state === "met" ? "pass" : "fail", state)),
    [" New: ", count("new"), ". Known: ", count("known"), "."],
  ];
}

export function baselineSection(comparison: Comparison, results: readonly Result[]) {
  const ids = new Set(results.map(({ id }) => id));
  const listView = ({ heading, items }: IdList) =>
    folded(
      `${heading}: ${formatCount(items.length)} listed`,
      h(
        "ul",
        { class: "ids" },
        items.map(({ id, detail }) => h("li", null, ids.has(id) ? linkTo(id) : h("code", null, id), " ", detail)),
      ),
    );
  const [state, newer] = [stateOf(comparison), newerLists(comparison)];
  return section(
    "baseline",
    `The baseline is ${state}`,
    note(
      state === "met" ? "Nothing in this run fails the build." : "This run differs from it, which fails the build.",
      " A baseline does not change the verdict.",
    ),
    comparisonLists(comparison).map(listView),
    newer.length > 0 && [
      h("h3", null, `Cases added since edition ${comparison.edition}`),
      note(NEWER_NOTE),
      newer.map(listView),
    ],
  );
}
