/** Shared by every page of the suite. A class named after an outcome or a verdict sets `--tone` and `--wash`. */
export const STYLESHEET = `
:root {
  color-scheme: light;
  --paper: #fff; --ink: #1b2028; --muted: #59626e; --line: #d9dee4; --panel: #f5f7f9; --link: #0b5cc4;
  --green: #166f33; --green-wash: #e6f6ea; --red: #b81d2a; --red-wash: #fdeced; --amber: #805400; --amber-wash: #fff4d6;
  --mono: ui-monospace, "SF Mono", Menlo, Consolas, "Liberation Mono", monospace;
}
@media screen and (prefers-color-scheme: dark) {
  :root {
    color-scheme: dark;
    --paper: #11151b; --ink: #e4e9ef; --muted: #9ba6b3; --line: #303842; --panel: #1a2029; --link: #7db7ff;
    --green: #62d281; --green-wash: #13281b; --red: #ff9089; --red-wash: #341a1d; --amber: #ebc05a; --amber-wash: #2e2611;
  }
}
.pass, .conformant { --tone: var(--green); --wash: var(--green-wash); }
.fail, .error, .nonconformant { --tone: var(--red); --wash: var(--red-wash); }
.warn, .inconclusive, .incomplete { --tone: var(--amber); --wash: var(--amber-wash); }
.shared { --tone: var(--ink); --wash: var(--panel); }
.skip, .partial { --tone: var(--muted); --wash: var(--panel); }

* { box-sizing: border-box; }
[hidden] { display: none !important; }
body {
  max-width: 64rem; margin: 0 auto; padding: 2.5rem 1.5rem 4rem; background: var(--paper); color: var(--ink);
  font: 1rem/1.5 system-ui, -apple-system, "Segoe UI", "Liberation Sans", sans-serif; overflow-wrap: anywhere;
}
h1 { margin: 0 0 1.25rem; font-size: clamp(1.5rem, 5vw, 2.1rem); line-height: 1.2; letter-spacing: -.015em; }
h1 .muted { font-weight: 400; }
h2 { margin: 3rem 0 .5rem; font-size: 1.4rem; letter-spacing: -.01em; }
h3 { margin: 1.75rem 0 .5rem; font-size: 1rem; }
p, ul { margin: .5rem 0; }
a { color: var(--link); text-underline-offset: .15em; }
:focus-visible { outline: 2px solid var(--link); outline-offset: 2px; }
code, pre { font: .85rem/1.5 var(--mono); }
pre { margin: .75rem 0; padding: .6rem .8rem; border-radius: 6px; background: var(--panel); white-space: pre-wrap; }
nav { display: flex; flex-wrap: wrap; gap: .25rem 1.1rem; margin: 1.25rem 0; }
summary { cursor: pointer; }
dl { display: grid; grid-template-columns: 9rem minmax(0, 1fr); gap: .2rem 1rem; margin: .75rem 0; }
dt, .muted { color: var(--muted); }
dd { margin: 0; }
.eyebrow { margin: 0 0 .4rem; color: var(--muted); font-size: .8rem; letter-spacing: .06em; text-transform: uppercase; }
.tag { padding: .1rem .55rem; border-radius: 1rem; background: var(--wash); color: var(--tone); font-size: .8rem; }
.count { color: var(--tone); font-weight: 600; }
.permalink { color: var(--muted); font-size: .8rem; font-weight: 400; white-space: nowrap; }
[data-status]::after { content: ": " attr(data-status); }
summary:is(:target, .target), details:is(:target, .target) > summary { background: var(--panel); }
[tabindex="-1"]:focus-visible { outline: 0; }
.fold { margin: .5rem 0; }
.scroll { margin: .75rem 0; overflow-x: auto; }
table { width: 100%; border-collapse: collapse; font-size: .92rem; font-variant-numeric: tabular-nums; }
th, td { padding: .45rem .6rem; border-bottom: 1px solid var(--line); text-align: left; vertical-align: baseline; }
th { color: var(--muted); font-size: .8rem; font-weight: 600; white-space: nowrap; }
.attributions { min-width: 40rem; }
.attributions td:not(:last-child) { overflow-wrap: break-word; }
.attributions td:last-child { min-width: 7rem; }

@media (max-width: 40rem) {
  body { padding: 1.25rem 1rem 3rem; }
  dl { display: block; }
  dt { margin-top: .4rem; font-size: .8rem; }
  th, td { padding: .4rem .3rem; }
}
@media screen and (max-width: 40rem) {
  table:has(> tbody > tr > [data-label]) { display: block; min-width: 0; }
  thead:has(+ tbody > tr > [data-label]) { display: none; }
  tbody:has(> tr > [data-label]) { display: block; }
  tr:has(> [data-label]) { display: block; padding: .4rem 0; border-bottom: 1px solid var(--line); }
  table tr > td[data-label] { display: block; width: auto; min-width: 0; padding: .15rem .3rem; border: 0; }
  td[data-label]::before { content: attr(data-label); display: block; color: var(--muted); font-size: .8rem; font-weight: 400; }
}
@media print {
  :root { font-size: 12px; }
  body { max-width: none; padding: 0; print-color-adjust: exact; }
  nav, button, .permalink { display: none; }
  a { color: inherit; text-decoration: none; }
  h2, h3, summary { break-after: avoid; }
  tr, dl, summary { break-inside: avoid; }
  .scroll { overflow: visible; }
}
`;
