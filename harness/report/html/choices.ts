// What the implementation refused where both answers pass.
import { h } from "preact";
import { scopeOf } from "../../engine/case.ts";
import type { Choices, Result } from "../../protocol/report.ts";
import { formatCount, pluralize } from "../../text.ts";
import { cases } from "../findings.ts";
import { folded, linkTo, note, prose, section } from "./parts.ts";

const UNFOLDED = 5;

function scopeView(choices: Choices, refused: readonly Result[]) {
  const list = h(
    "ul",
    null,
    refused.map(({ id, description }) => h("li", null, linkTo(id, prose(description)))),
  );
  const count = `${formatCount(refused.length)} of the ${pluralize(choices.inputs, "input")}`;
  return h(
    "div",
    { class: "choices" },
    h("p", null, h("code", null, scopeOf(choices)), ` refused ${count} where both answers pass.`),
    refused.length > UNFOLDED ? folded(`${cases(refused.length)} that it refused`, list) : refused.length > 0 && list,
  );
}

export function choicesSection(choices: readonly Choices[], resultsOf: (ids: readonly string[]) => Result[]) {
  return section(
    "choices",
    "Permitted choices",
    note(
      "Some inputs may be accepted or refused, so these refusals pass. They still predict trouble with partners, because a correct partner may send such an input.",
    ),
    choices.map((one) => scopeView(one, resultsOf(one.refused))),
  );
}
