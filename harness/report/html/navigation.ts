/**
 * Runs in a page, and defines `startNavigation`. It keeps what the reader sees in the URL's fragment, as
 * `#TARGET?FIELD=…&open=…&closed=…&at=…&offset=…`, opens the target of a link, and opens the sections for printing.
 * The query is not used, because a server could refuse a long or a changed one.
 *
 * All options are optional. The fields of `form` are the page's filters, and `filter()` applies them. `fill(details)`
 * renders a section that is about to be shown. Printing does not open the sections that match `unprinted`.
 */
export const NAVIGATION = String.raw`
"use strict";
const all = (selector, within = document) => [...within.querySelectorAll(selector)];

function startNavigation({ form, filter = () => {}, fill = () => {}, unprinted } = {}) {
  const fields = form ? all("[name]", form) : [];
  const openAtFirst = new Set(all("details[open]"));
  let target = "";
  let openedForPrint;
  let timer;

  function setOpen(details, open) {
    if (open) fill(details);
    if (details.open !== open) details.open = open;
  }

  // A section without an id is named by its position in the nearest element that has one.
  const idOf = (element) => element.id || (element.matches("details") ? element.firstElementChild.id : "");
  const sectionOf = (element) => (element?.matches("summary") ? element.parentElement : element);
  function ownerOf({ parentElement: parent }) {
    return parent === document.body || idOf(parent) ? parent : ownerOf(parent);
  }
  const unnamedIn = (owner) => all("details", owner).filter((one) => !idOf(one) && ownerOf(one) === owner);
  function nameOf(details) {
    const owner = ownerOf(details);
    return idOf(details) || idOf(owner) + "~" + unnamedIn(owner).indexOf(details);
  }
  function named(name) {
    const [, id = name, position] = /^(.*)~(\d+)$/.exec(name) ?? [];
    const element = id ? sectionOf(document.getElementById(id)) : document.body;
    return element && position ? unnamedIn(element)[position] : element;
  }

  // The place is measured from an element, so that it survives a change of the window's width.
  const isShown = (element) => !element.closest("[hidden], details:not([open]) > :not(summary)");
  const topOf = (element) => Math.round(element.getBoundingClientRect().top);
  function place() {
    const aimedAt = document.getElementById(target);
    const isRevealed = aimedAt && isShown(aimedAt) && sectionsAround(aimedAt).every(({ open }) => open);
    if (target ? isRevealed && topOf(aimedAt) === 0 : scrollY === 0) return [];
    const above = all("[id]").findLast((element) => isShown(element) && topOf(element) <= 0);
    return above ? [["at", above.id], ["offset", -topOf(above)]] : [["offset", Math.round(scrollY)]];
  }

  function save() {
    clearTimeout(timer);
    if (openedForPrint) return;
    const state = new URLSearchParams([
      ...fields.filter(({ value }) => value).map(({ name, value }) => [name, value]),
      ...all("details[open]").filter((one) => !openAtFirst.has(one)).map((one) => ["open", nameOf(one)]),
      ...[...openAtFirst].filter(({ open }) => !open).map((one) => ["closed", nameOf(one)]),
      ...place(),
    ]);
    const isImplied = ([name, value]) => name === "open" && named(value)?.contains(document.getElementById(target));
    // A plain link already says that the sections around its target are open.
    const query = [...state].every(isImplied) ? "" : "?" + state;
    const fragment = encodeURI(target) + query.replaceAll("%2F", "/").replaceAll("%40", "@");
    if (fragment !== location.hash.slice(1)) history.replaceState(null, "", fragment ? "#" + fragment : address());
  }
  function saveSoon() {
    clearTimeout(timer);
    timer = setTimeout(save, 150);
  }

  const address = () => location.href.split("#")[0];
  function parse(hash) {
    const decode = (text) => new URLSearchParams("id=" + text.replace(/[+&]/g, encodeURIComponent)).get("id");
    const whole = decode(hash.slice(1));
    const [, id, query] = /^#(.*)\?(.*)$/.exec(hash) ?? [];
    const isPlain = id === undefined || document.getElementById(whole);
    return { id: isPlain ? whole : decode(id), state: new URLSearchParams(isPlain ? "" : query) };
  }

  function setFilters(state) {
    for (const field of fields) field.value = state.get(field.name) ?? "";
    filter();
  }
  const sectionsAround = (element) => {
    const details = element?.closest("details");
    return details ? [details, ...sectionsAround(details.parentElement)] : [];
  };

  function aimAt(id) {
    target = id;
    document.querySelector(".target")?.classList.remove("target");
    const element = document.getElementById(id);
    element?.classList.add("target");
    return element;
  }
  function reveal(element) {
    if (element.closest("[hidden]")) setFilters(new URLSearchParams());
    for (const details of sectionsAround(element)) setOpen(details, true);
    element.scrollIntoView();
    const focused = element.matches("details") ? element.firstElementChild : element;
    if (focused.tabIndex < 0) focused.tabIndex = -1;
    focused.focus({ preventScroll: true });
  }

  function restore() {
    clearTimeout(timer);
    const { id, state } = parse(location.hash);
    setFilters(state);
    for (const details of [...all("details[open]"), ...openAtFirst]) setOpen(details, openAtFirst.has(details));
    for (const [key, name] of state) {
      const details = (key === "open" || key === "closed") && named(name);
      if (details && details.matches("details")) setOpen(details, key === "open");
    }
    const element = aimAt(id);
    const isSaved = ["open", "closed", "offset"].some((key) => state.has(key));
    if (element && !isSaved) return reveal(element);
    const from = state.has("offset") ? document.getElementById(state.get("at") ?? "") : element;
    scrollTo(0, (from ? scrollY + topOf(from) : 0) + Number(state.get("offset")));
  }

  // A link keeps the open sections. It also keeps the filters, unless it has its own or they hide its target.
  function follow(hash) {
    const { id, state } = parse(hash);
    save();
    if (hash !== location.hash) history.pushState(null, "", hash);
    if (hash.includes("?")) setFilters(state);
    const element = aimAt(id);
    if (element) reveal(element);
    save();
  }

  async function copy(control, text) {
    // A page that is served without TLS has no clipboard, and the reader may refuse it.
    const isCopied = await navigator.clipboard?.writeText(text).then(() => true, () => false);
    control.dataset.status = isCopied ? "copied" : "not copied";
    setTimeout(() => delete control.dataset.status, 2000);
  }

  addEventListener("click", (event) => {
    const button = event.target.closest("button.copy");
    if (button) return copy(button, JSON.parse(button.value || "null") ?? button.nextElementSibling.textContent);
    const link = event.target.closest("a");
    if (!link || event.ctrlKey || event.metaKey || event.shiftKey || event.altKey) return;
    const href = link.getAttribute("href");
    if (!href.startsWith("#")) return save();
    event.preventDefault();
    if (link.matches(".permalink")) copy(link, address() + href);
    follow(href);
  });
  addEventListener("toggle", ({ target: details }) => {
    if (details.open) fill(details);
    saveSoon();
  }, true);
  addEventListener("scroll", saveSoon);
  addEventListener("popstate", restore);
  form?.addEventListener("input", () => {
    filter();
    saveSoon();
  });
  form?.addEventListener("reset", (event) => {
    event.preventDefault();
    setFilters(new URLSearchParams());
    save();
  });
  form?.addEventListener("submit", (event) => event.preventDefault());

  addEventListener("beforeprint", () => {
    openedForPrint ??= [];
    const closed = () => all("details:not([open])").filter((one) => !one.closest("[hidden]") && !(unprinted && one.matches(unprinted)));
    // Filling a section can add sections.
    for (let batch = closed(); batch.length > 0; batch = closed())
      for (const details of batch) {
        setOpen(details, true);
        openedForPrint.push(details);
      }
  });
  addEventListener("afterprint", () => {
    for (const details of openedForPrint ?? []) details.open = false;
    openedForPrint = undefined;
  });

  history.scrollRestoration = "manual";
  document.documentElement.classList.add("scripted");
  restore();
}
`;
