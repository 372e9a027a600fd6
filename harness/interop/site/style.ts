export const EVENT_STYLE = `
body { max-width: 72rem; }
.roll td { overflow-wrap: break-word; }
.roll td:first-child, .tag { white-space: nowrap; }
.matrix { border-collapse: separate; border-spacing: 3px; overflow-wrap: normal; }
.matrix :is(th, td) { border: 0; vertical-align: middle; }
.matrix thead th:not(:first-child) { text-align: center; white-space: normal; }
.matrix th:first-child { position: sticky; left: 0; background: var(--paper); }
.matrix tbody th { color: var(--ink); }
.matrix tr:is(:target, .target) th { background: var(--panel); }
.matrix td { width: 7rem; min-width: 5.5rem; border-radius: 6px; background: var(--wash); color: var(--tone, var(--muted)); text-align: center; }
.matrix td a { color: inherit; font-weight: 600; text-decoration-color: transparent; }
.matrix td a:hover { text-decoration-color: inherit; }
.matrix small, .statement { display: block; font-weight: 400; }
.statement { min-width: 11rem; max-width: 24rem; color: var(--muted); white-space: normal; }
.pair, .dispute { margin: 0; padding: .5rem 0; border-top: 1px solid var(--line); }
.dispute td p { margin: 0 0 .3rem; }
.dispute code:is(:target, .target) { background: var(--panel); }
@media screen and (min-width: 40.01rem) {
  .roll { min-width: 52rem; }
  .roll td:nth-child(4) { width: 34%; }
  .pair td, .dispute td { overflow-wrap: break-word; }
  .dispute td:first-child { width: 45%; min-width: 12rem; overflow-wrap: anywhere; }
}
@media screen and (max-width: 40rem) {
  .dispute thead { display: none; }
  .dispute :is(table, tbody, tr, td) { display: block; }
  .dispute td:first-child { border: 0; }
  .matrix, .matrix tbody { display: block; overflow-wrap: anywhere; }
  .matrix thead, .matrix td.empty { display: none; }
  .matrix tr { display: grid; grid-template-columns: repeat(3, minmax(0, 1fr)); gap: 3px; margin-bottom: .75rem; }
  .matrix tbody th { position: static; grid-column: 1 / -1; padding-left: 0; white-space: normal; }
  .matrix td { width: auto; min-width: 0; }
  .matrix td::before { content: attr(data-column); display: block; color: var(--ink); font-size: .75rem; }
}
@media print {
  .matrix td, .statement { min-width: 0; }
  .matrix th:first-child { position: static; white-space: normal; }
}
`;
