/**
 * Runs in a report's page. Compares each count with the rows that it leads to, under each of the filters. It finds the
 * counts by their text, so a new kind of count is reported as wrong until a rule here covers it.
 */
export function wrongCounts(filters: string[]) {
  const all = (selector: string, within: ParentNode = document) => [...within.querySelectorAll(selector)];
  const form = document.querySelector("form");
  function setFilter(filter: string) {
    const values = new URLSearchParams(filter);
    for (const field of all("[name]", form)) field.value = values.get(field.name) ?? "";
    form.dispatchEvent(new Event("input"));
  }
  const isShown = (element: Element) => !element.closest("[hidden]");
  const kindsIn = (within: ParentNode) =>
    all(".cases > :not([hidden]) > summary > b, .results b", within).map(({ textContent }) => textContent);
  const counted = (kinds: string[], noun: string) =>
    /^case|^$/.test(noun) ? kinds.length : kinds.filter((kind) => `${kind} `.startsWith(`${noun} `)).length;

  function rowsOf(element: Element, noun: string): number | undefined {
    const ledger = document.getElementById("ledger");
    if (element.matches("a[data-filter]")) {
      setFilter(element.hash.split("?")[1]);
      return counted(kindsIn(ledger), noun);
    }
    if (element.matches(".tally")) return counted(kindsIn(element.closest("details")), noun);
    if (element.matches("output"))
      return noun.startsWith("requirement")
        ? all(".requirement").filter(isShown).length
        : counted(kindsIn(ledger), noun);
    if (element.matches(".worst > a")) return all("#causes .cause").length;
    if (element.matches("[id$=causes] > h2")) return all(".cause", element.parentElement).length;
    if (element.matches(".fold > summary, .choices > p")) return all("li, tbody tr", element.parentElement).length;
    return undefined;
  }

  const COUNT =
    /(?<![\w.-])(\d[\d,]*)(?: (cases?|requirements?|(?:new |known |other )?things?|listed|fail open|fail closed|fail|pass|warn|error|inconclusive|skip)\b| (?=of the \d))|^(\d[\d,]*)$/g;
  // These describe one case or the run, and have no rows.
  const DESCRIPTIONS = ".cases, .cause dl, .cause table, .title, .reason, .statement, li, #run, style, script";
  const wrong: string[] = [];
  let checked = 0;
  for (const [place, filter] of filters.entries()) {
    setFilter(filter);
    const holders = all(`body *:not(${DESCRIPTIONS}):not(:is(${DESCRIPTIONS}) *)`).filter(isShown);
    // A link replaces the whole filter, so the links come last, and one visit is enough.
    const links = place === 0 ? holders.filter((one) => one.matches("[data-filter]")) : [];
    for (const element of [...holders.filter((one) => !one.matches("[data-filter]")), ...links]) {
      const text = [...element.childNodes].map((node) => node.nodeValue ?? "").join("");
      for (const [whole, number, noun = "", bare] of text.matchAll(COUNT)) {
        const count = Number((number ?? bare).replaceAll(",", ""));
        const rows = rowsOf(element, noun) ?? (bare === "0" ? 0 : "no rule");
        checked++;
        if (rows !== count) wrong.push(`${filter}: "${whole}" in ${element.closest("[id]")?.id} has ${rows} rows`);
      }
    }
    setFilter(filter);
    for (const row of all(".requirement").filter(isShown)) {
      const numbers = row.querySelector(".tally").textContent.match(/\d[\d,]*/g) ?? [];
      const total = numbers.reduce((sum, number) => sum + Number(number.replaceAll(",", "")), 0);
      if (total !== kindsIn(row).length) wrong.push(`${filter}: ${row.firstChild.id} has rows that it does not count`);
    }
  }
  return { wrong, checked };
}
