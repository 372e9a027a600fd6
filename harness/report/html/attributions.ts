import { type ComponentChildren, h } from "preact";
import { ATTRIBUTIONS_NOTE, type Attribution } from "../attributions.ts";
import { cases } from "../findings.ts";
import { caseList } from "./case.ts";
import { folded, note, section, table } from "./parts.ts";

/** `casesOf` gives the last cell of a row. */
export function attributionsTable(
  attributed: readonly Attribution[],
  casesOf: (one: Attribution) => ComponentChildren,
) {
  const rows = attributed.map((one) => [h("strong", null, one.name), one.whose, one.explanation, casesOf(one)]);
  return table("Whose fault", ["Fault", "Whose fault", "What happens", "Failures"], rows, "attributions");
}

export function attributionsSection(attributed: readonly Attribution[]) {
  const listed = ({ failures }: Attribution) => folded(cases(failures.length), caseList(failures));
  return (
    attributed.length > 0 &&
    section("attributions", "Whose fault", note(ATTRIBUTIONS_NOTE), attributionsTable(attributed, listed))
  );
}
