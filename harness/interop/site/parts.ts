import { type ComponentChildren, h } from "preact";
import { prose } from "../../report/html/parts.ts";
import { sanitizeText } from "../../report/sanitize.ts";

/** `name` has been checked to be a safe folder name, so the link cannot leave the site. */
export const reportLink = (name: string, text: ComponentChildren = name, fragment?: string) =>
  h("a", { href: `participants/${name}/report.html${fragment ? `#${encodeURI(sanitizeText(fragment))}` : ""}` }, text);

/** Text that may come from a participant, and may have names in backticks. */
export const safeProse = (text: string) => prose(sanitizeText(text));

export const commaList = (items: readonly ComponentChildren[]) => items.map((item, at) => [at > 0 && ", ", item]);

export interface Cell {
  /** An outcome, which sets the cell's color. */
  tone?: string;
  content: ComponentChildren;
}

export interface Row {
  id?: string;
  label: ComponentChildren;
  cells: Cell[];
}

/** On a narrow screen each row becomes a block, in which every cell shows the name of its column. */
export function matrix(corner: string, columns: readonly string[], rows: readonly Row[]) {
  const head = [corner, ...columns].map((text) => h("th", { scope: "col" }, text));
  const body = rows.map(({ id, label, cells }) =>
    h(
      "tr",
      { id },
      h("th", { scope: "row" }, label),
      cells.map(({ tone = "empty", content }, at) => h("td", { class: tone, "data-column": columns[at] }, content)),
    ),
  );
  return h(
    "div",
    { class: "scroll", role: "group", "aria-label": corner, tabindex: 0 },
    h("table", { class: "matrix" }, h("thead", null, h("tr", null, head)), h("tbody", null, body)),
  );
}
