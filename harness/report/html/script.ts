import { KINDS_WORST_FIRST } from "./counts.ts";
import { NAVIGATION } from "./navigation.ts";

/** Runs in a report's page: unpacks the cases, filters the ledger, and counts the rows that are left. */
export const SCRIPT = `${NAVIGATION}
const KINDS = ${JSON.stringify(KINDS_WORST_FIRST)};
const form = document.querySelector("form.filters");
const counted = (number, noun) => number.toLocaleString("en") + " " + noun + (number === 1 ? "" : "s");

function tally(cases) {
  const counts = KINDS.map((kind) => [cases.filter(({ facets }) => facets.outcome[0] === kind).length, kind]);
  return counts.flatMap(([count, kind]) => (count > 0 ? count.toLocaleString("en") + " " + kind : [])).join(", ");
}

function unpack() {
  const base64 = document.querySelector('script[type="application/gzip"]').textContent;
  const bytes = Uint8Array.from(atob(base64), (character) => character.charCodeAt(0));
  const json = new Response(bytes).body.pipeThrough(new DecompressionStream("gzip"));
  return new Response(json).json().then((pairs) => new Map(pairs));
}

function rowsOf(packed) {
  const rows = all(".requirement").map((row) => ({
    row,
    id: row.firstChild.id,
    text: (row.firstChild.id + " " + row.querySelector(".statement").textContent).toLowerCase(),
    listed: all(".cases > details", row),
  }));
  // A requirement that has no cases of its own is found together with the cases that cite it.
  const onlyCited = new Map(rows.filter(({ listed }) => listed.length === 0).map(({ id, text }) => [id, text]));
  return rows.map(({ listed, ...row }) => ({
    ...row,
    cases: listed.map((details) => {
      const { id, textContent } = details.firstChild;
      const { facets } = packed.get(id);
      const cited = facets.cites.map((other) => onlyCited.get(other) ?? other);
      return { details, facets, text: [row.text, id, textContent, ...cited].join(" ").toLowerCase() };
    }),
  }));
}

function filter(rows) {
  const { words, ...fields } = Object.fromEntries(new FormData(form));
  const chosen = Object.entries(fields).filter(([, value]) => value);
  const searchWords = words.toLowerCase().split(" ").filter(Boolean);
  const hasWords = ({ text }) => searchWords.every((word) => text.includes(word));
  const matches = (one) => chosen.every(([name, value]) => one.facets[name].includes(value)) && hasWords(one);
  const shown = rows.flatMap(({ row, text, cases }) => {
    for (const one of cases) one.details.hidden = !matches(one);
    const left = cases.filter(({ details }) => !details.hidden);
    row.hidden = cases.length > 0 ? left.length === 0 : chosen.length > 0 || !hasWords({ text });
    row.querySelector(".tally").textContent = tally(left);
    const tag = row.querySelector(".tag");
    tag.hidden = left.length < cases.length && !left.some(({ details }) => tag.matches("." + details.classList[0]));
    return left;
  });
  for (const draft of all(".draft")) draft.hidden = !draft.querySelector(".requirement:not([hidden])");
  for (const field of all("[readonly]", form)) field.parentElement.hidden = !field.value;
  const isFiltered = chosen.length + searchWords.length > 0;
  form.querySelector("button").hidden = !isFiltered;
  const requirements = counted(rows.filter(({ row }) => !row.hidden).length, "requirement");
  const filters = Object.entries({ words, ...fields }).flatMap(([name, value]) => (value ? name + ": " + value : []));
  form.dataset.filters = isFiltered ? "Filtered by " + filters.join("; ") : "";
  form.querySelector("output").textContent =
    requirements + ", " + counted(shown.length, "case") + (shown.length > 0 ? ": " + tally(shown) : "");
}

// Printing cannot wait, so the cases are unpacked before they are needed.
unpack().then((packed) => {
  const rows = rowsOf(packed);
  for (const link of all("[data-filter]")) link.setAttribute("href", "#ledger?" + link.dataset.filter);
  form.hidden = false;
  startNavigation({
    form,
    filter: () => filter(rows),
    fill(details) {
      if (!details.matches(".cases > details") || details.children.length > 1) return;
      details.appendChild(document.createElement("div")).innerHTML = packed.get(details.firstChild.id).markup;
    },
    unprinted: ".cases > :is(.pass, .skip), .cases .fold",
  });
});
`;
