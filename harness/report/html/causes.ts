import { type ComponentChildren, h } from "preact";
import { type Attribution, CAUSES_NOTE } from "../causes.ts";
import { cases } from "../findings.ts";
import { folded, linkTo, note, prose, section, table } from "./parts.ts";

/** `casesOf` gives the last cell of a row. */
export function causesTable(attributed: readonly Attribution[], casesOf: (one: Attribution) => ComponentChildren) {
  const rows = attributed.map((one) => [h("strong", null, one.name), one.whose, prose(one.explanation), casesOf(one)]);
  return table("Causes", ["Cause", "Whose fault", "What happens", "Failures"], rows, "causes");
}

export function causesSection(attributed: readonly Attribution[]) {
  const listed = ({ failures }: Attribution) =>
    folded(
      cases(failures.length),
      failures.map(({ id }) => h("p", null, linkTo(id))),
    );
  return (
    attributed.length > 0 &&
    section("causes", "Causes of the failures", note(CAUSES_NOTE), causesTable(attributed, listed))
  );
}
