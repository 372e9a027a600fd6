/** What a report's page adds to the stylesheet. */
export const REPORT_STYLE = `
.verdict { padding: .75rem 1.25rem; border-left: 6px solid var(--tone); border-radius: 8px; background: var(--wash); }
.verdict strong { display: block; color: var(--tone); font-size: 1.75rem; line-height: 1.3; }
.verdict [data-filter] { white-space: nowrap; }
.verdict strong::first-letter { text-transform: uppercase; }
.skips td:last-child { width: 4.5rem; }
.scopes td { white-space: nowrap; }
.scopes :is(th, td):nth-child(n + 3) { text-align: right; }

.cause, .gap { margin: .6rem 0; border: 1px solid var(--line); border-radius: 8px; }
.gap { padding: .4rem 1rem; }
.requirement { border-top: 1px solid var(--line); }
:is(.cause, .requirement) > summary {
  position: relative; display: flex; flex-wrap: wrap; gap: .15rem .6rem; align-items: baseline; padding: .65rem 1rem .65rem 2rem;
}
:is(.cause, .requirement) > summary::before {
  content: ""; position: absolute; top: 1.1rem; left: .8rem; width: .4rem; height: .4rem;
  border: solid var(--muted); border-width: 0 2px 2px 0; rotate: -45deg;
}
:is(.cause, .requirement)[open] > summary::before { rotate: 45deg; }
summary::-webkit-details-marker { display: none; }
.tally { margin-left: auto; color: var(--muted); font-size: .85rem; }
:is(.cause, .requirement) > div { padding: 0 1rem .6rem 2rem; font-size: .92rem; }
:is(.cause, .requirement) > div > :first-child { margin-top: 0; }
summary strong, .gap strong, td strong { font: 600 .9rem var(--mono); }
summary:hover :is(strong, .title) { text-decoration: underline; }
.title { flex-basis: 100%; font-weight: 600; }
.title code { font-weight: inherit; }
dd > p { margin: 0; }
.cases summary i { padding: 0 .45rem; border: 1px solid; border-radius: 1rem; color: var(--muted); font-size: .8rem; font-style: normal; }
.cases summary i.new { color: var(--red); font-weight: 600; }
.reason { order: 1; flex-basis: 100%; font-size: .92rem; }
.results, .ids { padding: 0; list-style: none; }
.results b { color: var(--tone); font-size: .85rem; }
.statement { flex-basis: 100%; font-size: .95rem; }

.cases > details { margin: .3rem 0; padding-left: .75rem; border-left: 3px solid var(--tone); }
.cases > details > summary { padding: .2rem 0; }
.cases > details > summary b { color: var(--tone); }
.cases > details:not([open]) > summary::after { content: attr(id); display: block; color: var(--muted); font: .78rem/1.5 var(--mono); }
.replay, .raw { border: 1px solid var(--line); user-select: all; }
.raw { word-break: break-all; }
button { padding: .2rem .6rem; border: 1px solid var(--muted); border-radius: 6px; background: var(--paper); color: var(--ink); font: inherit; font-size: .85rem; cursor: pointer; }
.copy { margin-top: .5rem; }
:root:not(.scripted) .copy { display: none; }
mark { background: none; color: inherit; font-weight: 700; text-decoration: underline; }
.difference { table-layout: fixed; }
.difference td:nth-child(2) { background: var(--green-wash); }
.difference td:nth-child(3) { background: var(--amber-wash); }
.trace tbody tr:last-child { background: var(--red-wash); font-weight: 600; }

.filters { display: flex; flex-wrap: wrap; gap: .5rem .75rem; margin: 1rem 0; }
.filters label { display: grid; flex: 1 1 8rem; color: var(--muted); font-size: .8rem; }
.filters label:first-child { flex: 3 1 16rem; }
.filters label:has([readonly]) { flex-basis: 100%; }
.filters p { flex-basis: 100%; margin: 0; color: var(--muted); font-size: .85rem; }
.filters :is(input, select) {
  width: 100%; height: 2.5rem; padding: 0 .6rem; border: 1px solid var(--muted); border-radius: 6px;
  background: var(--paper); color: var(--ink); font: inherit; font-size: 1rem;
}

@media screen and (max-width: 40rem) {
  .verdict { padding: .5rem .9rem; }
  :is(.cause, .requirement) > div { padding-left: 1rem; }
  .tally { margin-left: 0; }
  .scopes tbody tr:has(> [data-label]) { display: flex; flex-wrap: wrap; gap: 0 .6rem; }
  .scopes td:nth-child(n + 3) { text-align: left; }
  .scopes td:nth-child(-n + 2) { flex: 1 0 45%; }
  .scopes td:nth-child(n + 3) { flex: 1 0 2.5rem; }
  .scopes td:first-child { white-space: normal; }
}
@media print {
  .filters label, :is(.cause, .requirement) > summary::before { display: none; }
  :is(.cause, .requirement) > summary { padding-block: .3rem; }
  .requirement > summary { break-after: auto; }
  .filters::before { content: attr(data-filters); }
  .cases > :is(.pass, .skip):not([open]) { margin: 0; font-size: .8rem; }
  .cases > :is(.pass, .skip):not([open]) > summary { padding: 0; break-after: auto; }
  .cases > :is(.pass, .skip):not([open]) > summary::after { display: inline; margin-left: .5rem; font-size: .7rem; }
  .cases .fold:not([open]) { display: none; }
}
`;
