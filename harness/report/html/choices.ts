// What the implementation refused where both answers pass.
import { h } from "preact";
import { scopeOf } from "../../engine/case.ts";
import type { Choices, Result } from "../../protocol/report.ts";
import { CHOICES_NOTE, cases, choicesText } from "../findings.ts";
import { folded, linkTo, note, prose, section } from "./parts.ts";

const UNFOLDED = 5;

function scopeView(choices: Choices, refused: readonly Result[]) {
  const list = h(
    "ul",
    null,
    refused.map(({ id, description }) => h("li", null, linkTo(id, prose(description)))),
  );
  return h(
    "div",
    { class: "choices" },
    h("p", null, h("code", null, scopeOf(choices)), ` ${choicesText(choices)}.`),
    refused.length > UNFOLDED ? folded(`${cases(refused.length)} that it refused`, list) : refused.length > 0 && list,
  );
}

export function choicesSection(choices: readonly Choices[], resultsOf: (ids: readonly string[]) => Result[]) {
  return section(
    "choices",
    "Permitted choices",
    note(CHOICES_NOTE),
    choices.map((one) => scopeView(one, resultsOf(one.refused))),
  );
}
