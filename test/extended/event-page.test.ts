// Renders the published event again, and reads it in a browser. Needs `chromium` on PATH: .ci/views installs it.
import { execSync } from "node:child_process";
import { mkdtempSync, readFileSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { pathToFileURL } from "node:url";
import { gunzipSync } from "node:zlib";
import { type Browser, type BrowserContextOptions, chromium, type Page } from "playwright-core";
import { afterAll, beforeAll, expect, onTestFinished, test } from "vitest";
import { CREDENTIAL_EXCHANGE } from "../../harness/drafts/aacp/exchange/script.ts";
import { packagePath } from "../../harness/files/package-files.ts";
import { disagreementsIn } from "../../harness/interop/disagreements.ts";
import { exchangeScripts } from "../../harness/interop/exchange.ts";
import { saveParticipant, saveSite } from "../../harness/interop/folder.ts";
import type { EventRecord, Pair } from "../../harness/protocol/event.ts";
import type { Report } from "../../harness/protocol/report.ts";
import { readAttributions } from "../../harness/report/attributions.ts";
import { aacp } from "../../implementations/reference/adapter.ts";
import { pairRunner, party } from "../interop/party.ts";
import { ledger, suite } from "../support/in-process.ts";
import { IS_SWEEP } from "../support/sweep.ts";

const published = (...path: string[]) => readFileSync(packagePath("reports", "interop", "site", ...path));
const whole: EventRecord = JSON.parse(String(published("interop.json")));
const names = IS_SWEEP ? whole.participants.map(({ name }) => name) : ["jsonwebtoken", "fast-jwt"];
const site = mkdtempSync(join(tmpdir(), "event-page-"));
const INDEX = pathToFileURL(join(site, "index.html")).href;
const FAILING = "pair/jsonwebtoken/fast-jwt";
const PASSING = "pair/jsonwebtoken/jsonwebtoken";

/** Every published pair passes, so one is replaced by a pair that fails in two of its three rounds. */
async function failingPair(): Promise<Pair> {
  const verifier = party(
    (request: Parameters<typeof aacp.verify>[0]) =>
      /"ES384"|"EdDSA"/.test(atob(request.credential.slice(0, 24))) ? { accepted: true } : aacp.verify(request),
    { algorithms: ["ES256", "ES384", "EdDSA"] },
  );
  return {
    ...{ issuer: "jsonwebtoken", verifier: "fast-jwt" },
    ...(await pairRunner(CREDENTIAL_EXCHANGE)(party(aacp.issue), verifier)),
    refusedHabits: [{ habit: "kid-absent", description: "it has no `kid`", cases: ["aacp.verify/key/kid-absent"] }],
  };
}

async function writeSite(): Promise<void> {
  const reports = new Map<string, Report>(
    names.map((name) => [name, JSON.parse(String(gunzipSync(published("participants", name, "report.json.gz"))))]),
  );
  const file = readAttributions(packagePath("reports", "interop", "attributions", "jsonwebtoken.yaml"));
  const attributions = new Map([["jsonwebtoken", file]]);
  for (const [name, report] of reports)
    saveParticipant(site, { name }, report, { ledger, eventName: whole.name, attributions: attributions.get(name) });
  const failing = await failingPair();
  const kept = (pairs: Pair[] = []) => pairs.filter((pair) => reports.has(pair.issuer) && reports.has(pair.verifier));
  const record = {
    ...whole,
    participants: whole.participants.filter(({ name }) => reports.has(name)),
    pairs: kept(whole.pairs).map((pair) => (`pair/${pair.issuer}/${pair.verifier}` === FAILING ? failing : pair)),
    statementPairs: kept(whole.statementPairs),
    disagreements: disagreementsIn(reports, suite.cases),
  };
  saveSite(site, { record, reports, ledger, attributions, scripts: await exchangeScripts(suite) });
}

let browser: Browser;
beforeAll(async () => {
  const launching = chromium.launch({ executablePath: execSync("command -v chromium").toString().trim() });
  [browser] = await Promise.all([launching, writeSite()]);
}, 180_000);
afterAll(async () => {
  await browser.close();
  rmSync(site, { recursive: true });
}, 60_000);

async function open(options: BrowserContextOptions = {}): Promise<Page> {
  const page = await browser.newPage(options);
  const problems: string[] = [];
  page.on("console", (message) => problems.push(message.text()));
  page.on("pageerror", ({ message }) => problems.push(message));
  onTestFinished(async () => {
    await page.close();
    expect(problems).toEqual([]);
  }, 60_000);
  await page.goto(INDEX);
  return page;
}

/** Evaluates an expression for each element `e` that matches. */
const each = <Value>(page: Page, selector: string, expression: string) =>
  page.evaluate<Value[]>(`[...document.querySelectorAll(${JSON.stringify(selector)})].map((e) => (${expression}))`);
const byId = (id: string) => `[id="${id}"]`;
// Adding zero turns -0 into 0.
const topOf = async (page: Page, id: string) => Math.round((await page.locator(byId(id)).boundingBox())?.y ?? NaN) + 0;
const numbersIn = (text: string) => (text.replaceAll(",", "").match(/\b\d+\b/g) ?? []).map(Number);

test("every count on the event's page agrees with the rows that it leads to there", async () => {
  const page = await open();
  const count = (selector: string) => page.locator(selector).count();
  const rowsIn = "e.querySelectorAll('tbody tr').length";
  expect(numbersIn(await page.locator("header h1 + p").innerText())).toEqual([
    await count(".roll td:first-child a"),
    await count(".roll tbody tr"),
    await count(".pair > summary > .pass"),
    await count(".pair"),
    await count(".dispute tbody tr"),
  ]);

  const stated = [
    ...(await each<[string, number]>(page, ".dispute", `[e.querySelector(".muted").textContent, ${rowsIn}]`)),
    ...(await each<[string, number]>(page, "#requirements .fold", `[e.firstChild.textContent, ${rowsIn}]`)),
    ...(await each<[string, number]>(page, "#exchange .fold", "[e.firstChild.textContent, e.children.length - 1]")),
    ...(await each<[string, number]>(
      page,
      "#disagreements h3",
      `[e.textContent, [...e.parentElement.querySelectorAll(".dispute tbody tr")].filter((row) =>
        [...e.parentElement.querySelectorAll("h3")].findLast((h) => h.compareDocumentPosition(row) & 4) === e).length]`,
    )),
  ];
  expect(stated.length).toBeGreaterThan(10);
  expect(stated.filter(([text, rows]) => numbersIn(text)[0] !== rows)).toEqual([]);

  const cells = await each<{ tone: string; figures: string; outcome: string; rounds: string[][] }>(
    page,
    "#exchange .matrix td",
    `((pair) => ({
      tone: e.className,
      figures: e.querySelector("small").textContent,
      outcome: pair.querySelector(".tag").textContent,
      rounds: [...pair.querySelectorAll(".rounds tbody tr")].map((row) => [...row.cells].map((cell) => cell.textContent)),
    }))(document.getElementById(e.querySelector("a").hash.slice(1)))`,
  );
  expect(cells).toContainEqual(expect.objectContaining({ tone: "fail", figures: "2 of 3 algorithms" }));
  for (const { tone, figures, outcome, rounds } of cells) {
    const alike = rounds.filter(([, own]) => own === tone).length;
    expect([outcome, figures]).toEqual([
      tone,
      rounds.length > 1 ? expect.stringMatching(`^${alike} of ${rounds.length} `) : rounds[0]?.[0],
    ]);
  }
  const targets = await each<string>(
    page,
    'a[href^="#"]',
    "document.getElementById(decodeURI(e.hash.slice(1))) ? '' : e.hash",
  );
  expect(targets.filter(Boolean)).toEqual([]);
});

test.each(names)("every count and cell of %s agrees with the rows of its own page, which links back", async (name) => {
  const page = await open();
  const linksIn = (selector: string, beside = "e.textContent") =>
    each<{ href: string; id: string; text: string; beside: string }>(
      page,
      `${selector} a[href^="participants/${name}/report.html#"]`,
      `{ href: e.href, id: decodeURI(e.hash.slice(1)), text: e.textContent, beside: ${beside} }`,
    );
  const counts = await linksIn(".roll");
  const cells = await linksIn("#requirements", "e.nextSibling?.textContent ?? '0 of 0'");
  const sides = await linksIn("#disagreements", "e.parentElement.firstChild.classList[1]");
  const attributed = await linksIn("#attributions");
  const habits = await linksIn("#choices");
  const ownRow = `.roll tr:has(a[href="participants/${name}/report.html"])`;
  const breakdowns = await each<string>(page, `${ownRow} td:last-child .muted`, "e.textContent");

  await page.locator(".roll").getByRole("link", { name, exact: true }).click();
  await page.locator("form.filters").waitFor();
  const rows = await each<{ id: string; outcome: string; under: string }>(
    page,
    ".cases > details",
    `{ id: e.firstChild.id, outcome: e.classList[0], under: e.closest(".requirement").firstChild.id }`,
  );
  const outcomes = new Map(rows.map(({ id, outcome }) => [id, outcome]));

  expect(cells.map(({ id }) => id).sort()).toEqual([...new Set(rows.map(({ under }) => under))].sort());
  const WORST_FIRST = ["fail", "error", "inconclusive", "warn", "pass"];
  for (const { id, text, beside } of cells) {
    const ran = rows.filter(({ under, outcome }) => under === id && outcome !== "skip").map(({ outcome }) => outcome);
    const worst = WORST_FIRST.find((outcome) => ran.includes(outcome)) ?? "skip";
    expect([text, ...numbersIn(beside)], id).toEqual([worst, ran.filter((one) => one === worst).length, ran.length]);
  }
  expect(sides.filter(({ id, beside }) => outcomes.get(id) !== beside)).toEqual([]);
  expect(habits.filter(({ id }) => outcomes.get(id) !== "pass")).toEqual([]);
  const failures = rows.filter(({ outcome }) => outcome === "fail").length;
  for (const text of breakdowns)
    expect(
      numbersIn(text).reduce((sum, count) => sum + count),
      text,
    ).toBe(failures);
  if (attributed.length > 0)
    expect(attributed.map(({ text }) => numbersIn(text)[0])).toEqual(
      await each(page, "#attributions tbody tr", `e.lastChild.querySelectorAll(".fold a").length`),
    );

  let listed = 0;
  for (const { href, id, text } of counts) {
    await page.goto(href);
    const selector = id === "causes" ? '[id^="cause-"]' : ".cases > details:not([hidden])";
    await expect
      .poll(() => page.locator(selector).count(), { message: text, timeout: 30_000 })
      .toBe(numbersIn(text)[0]);
    if (id !== "causes") listed += numbersIn(text)[0] ?? 0;
  }
  expect(listed).toBe(rows.length);
  expect(counts.some(({ id }) => id === "causes")).toBe(rows.some(({ outcome }) => !/pass|skip/.test(outcome)));

  await page.getByRole("link", { name: whole.name }).click();
  expect(page.url()).toBe(INDEX);
});

test("a cell shows its pair's title, and back and reload keep the place and the open sections", async () => {
  const page = await open();
  const isOpen = async (id: string) => (await page.locator(byId(id)).getAttribute("open")) !== null;
  await page.locator(`.matrix a[href="#${PASSING}"]`).click();
  expect([await isOpen(PASSING), await topOf(page, PASSING)]).toEqual([true, 0]);

  const dispute = page.locator(".dispute").nth(2);
  const id = (await dispute.getAttribute("id")) ?? "";
  await dispute.locator("summary code").click();
  const link = dispute.locator('a[href^="participants/"]').first();
  await link.scrollIntoViewIfNeeded();
  const view = async () => [await isOpen(PASSING), await isOpen(id), await topOf(page, id)];
  const before = await view();
  expect(before.slice(0, 2)).toEqual([true, true]);
  await link.click();
  await page.waitForURL(/report\.html/);
  await page.goBack();
  expect(await view()).toEqual(before);
  await page.reload();
  expect(await view()).toEqual(before);
});

test("everything has a link to copy, nothing shows backticks or Markdown, and print opens every section", async () => {
  const page = await open();
  const linked = "#requirements tbody tr, .pair, .dispute, .dispute td:first-child";
  const unlinked = `e.querySelector(".permalink").hash === "#" + encodeURI(e.id || e.firstChild.id) ? "" : e.textContent`;
  expect(new Set(await each(page, linked, unlinked))).toEqual(new Set([""]));
  const [last = ""] = (await each<string>(page, ".dispute td .permalink", "e.href")).slice(-1);
  await page.goto(last);
  await page.locator(".dispute td .permalink").last().waitFor();

  expect(await page.locator("main").textContent()).not.toContain("`");
  expect(await page.locator('a[href*=".md"]').count()).toBe(0);
  const closed = () => page.locator("details:not([open])").count();
  const atFirst = await closed();
  await page.evaluate('dispatchEvent(new Event("beforeprint"))');
  expect([atFirst > 0, await closed()]).toEqual([true, 0]);
  await page.evaluate('dispatchEvent(new Event("afterprint"))');
  expect(await closed()).toBe(atFirst);
});

test("on a phone, each cell shows its column's name, each row its rule, and nothing is too wide", async () => {
  const page = await open({ viewport: { width: 375, height: 700 } });
  await page.evaluate('dispatchEvent(new Event("beforeprint"))');
  const column = 'JSON.stringify(e.closest("table").tHead.rows[0].cells[e.cellIndex].textContent)';
  const isNamed = `getComputedStyle(e, "::before").content === ${column}`;
  const fits = "e.offsetHeight > 0 && e.getBoundingClientRect().right <= 375";
  expect(new Set(await each(page, ".matrix td:not(.empty)", `${isNamed} && ${fits}`))).toEqual(new Set([true]));
  expect(new Set(await each(page, ".matrix .statement", fits))).toEqual(new Set([true]));
  expect(await page.evaluate("document.documentElement.scrollWidth")).toBe(375);
});
