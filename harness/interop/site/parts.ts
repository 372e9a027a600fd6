import { type ComponentChildren, h } from "preact";
import { sanitizeText } from "../../report/sanitize.ts";

/** `name` has been checked to be a safe folder name, so the link cannot leave the site. */
export const reportLink = (name: string, text: ComponentChildren = name, id?: string) =>
  h("a", { href: `participants/${name}/report.html${id ? `#${encodeURI(sanitizeText(id))}` : ""}` }, text);

export const commaList = (items: readonly ComponentChildren[]) => items.map((item, at) => [at > 0 && ", ", item]);

export interface Cell {
  /** An outcome, which sets the cell's color. */
  tone?: string;
  content: ComponentChildren;
}

export function matrix(corner: string, columns: readonly string[], rows: readonly [ComponentChildren, Cell[]][]) {
  const head = [corner, ...columns].map((text) => h("th", { scope: "col" }, text));
  const body = rows.map(([label, cells]) =>
    h(
      "tr",
      null,
      h("th", { scope: "row" }, label),
      cells.map(({ tone, content }) => h("td", { class: tone }, content)),
    ),
  );
  return h(
    "div",
    { class: "scroll", role: "group", "aria-label": corner, tabindex: 0 },
    h("table", { class: "matrix" }, h("thead", null, h("tr", null, head)), h("tbody", null, body)),
  );
}

export const EVENT_STYLE = `
body { max-width: 72rem; }
.roll { min-width: 52rem; }
.roll td { overflow-wrap: break-word; }
.roll td:first-child, .tag { white-space: nowrap; }
.matrix { border-collapse: separate; border-spacing: 3px; overflow-wrap: normal; }
.matrix :is(th, td) { border: 0; vertical-align: middle; }
.matrix thead th:not(:first-child) { text-align: center; white-space: normal; }
.matrix th:first-child { position: sticky; left: 0; background: var(--paper); }
.matrix tbody th { color: var(--ink); }
.matrix td { width: 7rem; min-width: 5.5rem; border-radius: 6px; background: var(--wash); color: var(--tone, var(--muted)); text-align: center; }
.matrix td a { color: inherit; font-weight: 600; text-decoration-color: transparent; }
.matrix td a:hover { text-decoration-color: inherit; }
.matrix small, .statement { display: block; font-weight: 400; }
.statement { min-width: 11rem; max-width: 24rem; color: var(--muted); white-space: normal; }
.pair, .dispute { margin: 0; padding: .5rem 0; border-top: 1px solid var(--line); }
.pair td, .dispute td { overflow-wrap: break-word; }
.dispute td:first-child { width: 45%; min-width: 12rem; overflow-wrap: anywhere; }
.dispute td p { margin: 0 0 .3rem; }
@media (max-width: 40rem) { .matrix tbody th { white-space: normal; } .statement { display: none; } }
`;
