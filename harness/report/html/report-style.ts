/** What a report's page adds to the stylesheet. */
export const REPORT_STYLE = `
.verdict { padding: .75rem 1.25rem; border-left: 6px solid var(--tone); border-radius: 8px; background: var(--wash); }
.verdict strong { display: block; color: var(--tone); font-size: 1.75rem; line-height: 1.3; }
.verdict strong::first-letter { text-transform: uppercase; }
.scopes td { white-space: nowrap; }
.scopes :is(th, td):nth-child(n + 3) { text-align: right; }

.finding, .gap { margin: .6rem 0; border: 1px solid var(--line); border-radius: 8px; }
.gap { padding: .4rem 1rem; }
.requirement { border-top: 1px solid var(--line); }
:is(.finding, .requirement) > summary {
  position: relative; display: flex; flex-wrap: wrap; gap: .15rem .6rem; align-items: baseline; padding: .65rem 1rem .65rem 2rem;
}
:is(.finding, .requirement) > summary::before {
  content: ""; position: absolute; top: 1.1rem; left: .8rem; width: .4rem; height: .4rem;
  border: solid var(--muted); border-width: 0 2px 2px 0; rotate: -45deg;
}
:is(.finding, .requirement)[open] > summary::before { rotate: 45deg; }
summary::-webkit-details-marker { display: none; }
:is(.finding, .requirement) > summary > .muted { margin-left: auto; font-size: .85rem; }
:is(.finding, .requirement) > div { padding: 0 1rem .6rem 2rem; font-size: .92rem; }
:is(.finding, .requirement) > div > :first-child { margin-top: 0; }
summary strong, .gap strong, td strong { font: 600 .9rem var(--mono); }
summary:hover strong { text-decoration: underline; }
.statement { flex-basis: 100%; font-size: .95rem; }

.cases > details { margin: .3rem 0; padding-left: .75rem; border-left: 3px solid var(--tone); }
.cases > details > summary { padding: .2rem 0; scroll-margin-top: 4rem; }
.cases > details > summary b { color: var(--tone); }
.cases > details:not([open]) > summary::after { content: attr(id); display: block; color: var(--muted); font: .78rem/1.5 var(--mono); }
.replay { border: 1px solid var(--line); user-select: all; }
.difference { table-layout: fixed; }
.difference td:nth-child(2) { background: var(--green-wash); }
.difference td:nth-child(3) { background: var(--amber-wash); }
.trace tbody tr:last-child { background: var(--red-wash); font-weight: 600; }

.filters { display: flex; flex-wrap: wrap; gap: .5rem .75rem; margin: 1rem 0; }
.filters label { display: grid; flex: 1 1 8rem; color: var(--muted); font-size: .8rem; }
.filters label:first-child { flex: 3 1 16rem; }
.filters output { flex-basis: 100%; font-size: .85rem; }
.filters :is(input, select) {
  width: 100%; height: 2.5rem; padding: 0 .6rem; border: 1px solid var(--muted); border-radius: 6px;
  background: var(--paper); color: var(--ink); font: inherit; font-size: 1rem;
}

@media screen and (max-width: 40rem) {
  .verdict { padding: .5rem .9rem; }
  :is(.finding, .requirement) > div { padding-left: 1rem; }
  :is(.finding, .requirement) > summary > .muted { margin-left: 0; }
  .scopes tr { position: relative; display: grid; grid-auto-flow: column; grid-auto-columns: minmax(0, 1fr); border-bottom: 1px solid var(--line); }
  .scopes :is(th, td) { grid-row: 2; padding: .25rem 0; border: 0; }
  .scopes :is(th, td):nth-child(n + 3) { text-align: left; }
  .scopes td:nth-child(-n + 2) { grid-area: 1 / 1 / 2 / -1; width: 0; }
  .scopes td:nth-child(2) { position: absolute; right: 0; width: auto; grid-area: auto; }
  .scopes thead tr th { overflow: hidden; padding-right: .4rem; font-size: .7rem; text-overflow: ellipsis; }
  .scopes th:nth-child(-n + 2) { display: none; }
  .difference thead { display: none; }
  .difference td { display: block; border: 0; }
  .difference td:nth-child(2)::before { content: "Valid twin: "; color: var(--muted); }
  .difference td:nth-child(3)::before { content: "This case: "; color: var(--muted); }
}
@media print {
  .filters label, :is(.finding, .requirement) > summary::before { display: none; }
  :is(.finding, .requirement) > summary { padding-block: .3rem; }
  .requirement > summary { break-after: auto; }
  .finding { break-inside: avoid; }
}
`;
