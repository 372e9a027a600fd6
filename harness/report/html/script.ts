/** Runs in the page: filters the ledger, unpacks a case when it is opened, and opens the target of a link. */
export const SCRIPT = `
"use strict";
const all = (selector, within = document) => [...within.querySelectorAll(selector)];
const form = document.querySelector("form.filters");
const rows = all(".requirement").map((row) => ({
  row,
  text: row.firstChild.textContent.toLowerCase(),
  cases: all(".cases > details", row),
}));

let bodies;
function unpack() {
  const base64 = document.querySelector('script[type="application/gzip"]').textContent;
  const bytes = Uint8Array.from(atob(base64), (character) => character.charCodeAt(0));
  const json = new Response(bytes).body.pipeThrough(new DecompressionStream("gzip"));
  return new Response(json).json().then((pairs) => new Map(pairs));
}

async function fill(details) {
  if (!details.matches(".cases > details") || details.children.length > 1) return;
  const body = details.appendChild(document.createElement("div"));
  bodies ??= unpack();
  body.innerHTML = (await bodies).get(details.firstChild.id);
}

function filter() {
  const { words, outcome, operation, binding } = Object.fromEntries(new FormData(form));
  const searchWords = words.toLowerCase().split(" ").filter(Boolean);
  const onlyWords = !outcome && !operation && !binding;
  let count = 0;
  for (const { row, text, cases } of rows) {
    const unmatched = searchWords.filter((word) => !text.includes(word));
    for (const details of cases) {
      const { id, textContent } = details.firstChild;
      details.hidden = !(
        (!outcome || details.className === outcome) &&
        (!operation || id.startsWith(operation + "/")) &&
        (!binding || id.endsWith("@" + binding)) &&
        unmatched.every((word) => (id + " " + textContent).toLowerCase().includes(word))
      );
    }
    const shown = cases.filter(({ hidden }) => !hidden).length;
    row.hidden = shown === 0 && !(onlyWords && unmatched.length === 0);
    count += shown;
  }
  for (const draft of all(".draft")) draft.hidden = !draft.querySelector(".requirement:not([hidden])");
  const left = rows.filter(({ row }) => !row.hidden).length;
  const counted = (number, noun) => number.toLocaleString("en") + " " + noun + (number === 1 ? "" : "s");
  form.querySelector("output").textContent = counted(count, "case") + " under " + counted(left, "requirement");
}

async function reveal(fragment) {
  const target = document.getElementById(decodeURIComponent(fragment.slice(1)));
  if (!target) return;
  if (target.closest("[hidden]")) {
    form.reset();
    filter();
  }
  for (let fold = target.closest("details"); fold; fold = fold.parentElement.closest("details")) fold.open = true;
  await fill(target.parentElement);
  target.scrollIntoView();
  target.focus({ preventScroll: true });
}

let openedForPrint = [];
addEventListener("beforeprint", () => {
  openedForPrint = all(".finding:not([open]), #untested .fold:not([open])");
  for (const details of openedForPrint) details.open = true;
});
addEventListener("afterprint", () => {
  for (const details of openedForPrint) details.open = false;
});

addEventListener("toggle", ({ target }) => fill(target), true);
addEventListener("hashchange", () => reveal(location.hash));
// A second click on the same link does not fire hashchange.
addEventListener("click", ({ target }) => target.closest("a")?.hash === location.hash && reveal(location.hash));
form.addEventListener("input", filter);
form.addEventListener("submit", (event) => event.preventDefault());
form.hidden = false;
filter();
reveal(location.hash);
`;
