// Needs `chromium` on PATH: .ci/views installs it.
import { execSync } from "node:child_process";
import { readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { pathToFileURL } from "node:url";
import { gunzipSync } from "node:zlib";
import { type Browser, type BrowserContextOptions, chromium, type Page } from "playwright-core";
import { afterAll, beforeAll, expect, onTestFinished, test } from "vitest";
import { loadLedger } from "../../harness/drafts/index.ts";
import { packagePath } from "../../harness/files/package-files.ts";
import type { Report } from "../../harness/protocol/report.ts";
import { compareWithBaseline, scopeIn } from "../../harness/report/baseline/compare.ts";
import { type Extras, viewFiles } from "../../harness/report/views.ts";
import { HOSTILE, MIXED, reportOf, reportWithText, result, tokenWith } from "../report/reports.ts";
import { scratchFolder } from "../support/cli.ts";
import { suite } from "../support/in-process.ts";
import { wrongCounts } from "./page-counts.ts";

const ledger = loadLedger();
const EVENT = { name: "An event", href: "../../index.html" };
let browser: Browser;
beforeAll(async () => {
  browser = await chromium.launch({ executablePath: execSync("command -v chromium").toString().trim() });
}, 120_000);
afterAll(() => browser.close(), 60_000);

async function open(report: Report, options: BrowserContextOptions = {}, fragment = "", extras: Extras = {}) {
  const path = join(scratchFolder(), "report.html");
  writeFileSync(path, viewFiles(report, ledger, { event: EVENT, ...extras })["report.html"]);
  const page = await browser.newPage(options);
  onTestFinished(() => page.close(), 60_000);
  const events: string[] = [];
  page.on("request", (request) => request.isNavigationRequest() || events.push(request.url()));
  page.on("console", (message) => events.push(message.text()));
  page.on("pageerror", ({ message }) => events.push(message));
  await page.goto(pathToFileURL(path) + fragment);
  if (options.javaScriptEnabled !== false) await page.waitForSelector(".scripted");
  return { page, events, caseOf: (name: string) => page.locator(`details:has(> [id="aacp.verify/${name}"])`) };
}

test("links, filters and the keyboard reach a case, with no request or error", async () => {
  const { page, events, caseOf } = await open(MIXED, {}, "#aacp.verify/open");
  await caseOf("open").getByText('"other.example"', { exact: true }).waitFor();
  await page.getByLabel("Outcome").selectOption("fail");
  expect(await page.locator("output").innerText()).toBe("2 requirements, 2 cases: 1 fail open, 1 fail closed");
  expect(await caseOf("valid").isVisible()).toBe(false);
  await caseOf("open").getByRole("link", { name: "aacp.verify/valid" }).press("Enter");
  await caseOf("valid").getByText("all is well").waitFor();
  await page.keyboard.press("Enter");
  await page.keyboard.press("Tab");
  await page.keyboard.press("Enter");
  await caseOf("skipped").getByText("needs the feature status").waitFor();
  await page.getByLabel("Search").fill("crashed");
  expect(await page.locator("output").innerText()).toBe("1 requirement, 1 case: 1 error");
  expect(events).toEqual([]);
});

test("the essentials need no JavaScript, and print is light in dark mode", async () => {
  const { page } = await open(MIXED, { javaScriptEnabled: false, colorScheme: "dark" });
  expect(await page.locator("body").innerText()).toMatch(/Nonconformant.*other\.example.*replay aacp\.verify\/open/s);
  const paper = () => page.evaluate("getComputedStyle(document.body).backgroundColor");
  expect(await paper()).toBe("rgb(17, 21, 27)");
  await page.emulateMedia({ media: "print" });
  expect(await paper()).toBe("rgb(255, 255, 255)");
});

test("hostile text stays text and fits a phone, and the XML and the SVG parse", async () => {
  const report = reportWithText(HOSTILE + "z".repeat(500));
  const { page, events, caseOf } = await open(report, { viewport: { width: 360, height: 700 } }, "#aacp.verify/said");
  await caseOf("said").getByText("Adapter's reason").waitFor();
  expect(await page.locator("h1").innerText()).toContain("<img src=x onerror=alert(1)>");
  expect(await page.locator('img, a:not([href^="#"])').allInnerTexts()).toEqual([EVENT.name]);
  expect(await page.evaluate("document.documentElement.scrollWidth")).toBe(360);
  expect(events).toEqual([]);
  for (const name of ["junit.xml", "badge.svg"] as const) {
    const parsed = `new DOMParser().parseFromString(${JSON.stringify(viewFiles(report, ledger)[name])}, "text/xml")`;
    expect(await page.evaluate(`${parsed}.querySelectorAll("parsererror, img").length`)).toBe(0);
  }
});

const published = packagePath("reports", "interop", "site", "participants", "jsonwebtoken", "report.json.gz");
const JSONWEBTOKEN: Report = JSON.parse(String(gunzipSync(readFileSync(published))));

const viewOf = (page: Page) =>
  page.evaluate(() => ({
    outcome: document.querySelector("select").value,
    open: [...document.querySelectorAll("details[open] > summary")].map(({ id, textContent }) => id || textContent),
    scrolled: Math.round(scrollY),
  }));

test("back, forward and reload restore the filter, the open sections and the place", async () => {
  const failure = JSONWEBTOKEN.results.findLast(({ outcome, twin, request }) => outcome === "fail" && twin && request);
  // The page is loaded three times, so most passing cases are left out.
  const results = JSONWEBTOKEN.results.filter(
    ({ id, outcome }, place) => outcome === "fail" || id === failure?.twin || place % 20 === 0,
  );
  const { page, events } = await open({ ...JSONWEBTOKEN, results });
  const summaryOf = (id = "") => page.locator(`summary[id="${id}"]`);
  await page.locator("#cause-1 .title").click();
  await page.locator("select[name=outcome]").selectOption("fail");
  await summaryOf(failure?.requirements[0]).locator("strong").click();
  await summaryOf(failure?.id).click();
  const body = page.locator(`[id="${failure?.id}"] + div`);
  await body.locator("summary").last().click();
  const twin = body.locator(`a[href="#${failure?.twin}"]`).first();
  await twin.focus();
  const atFailure = await viewOf(page);
  expect(atFailure).toMatchObject({ outcome: "fail", open: expect.not.arrayContaining(["cause-1"]) });
  expect(atFailure.scrolled).toBeGreaterThan(500);

  await page.keyboard.press("Enter");
  const atTwin = await viewOf(page);
  expect(atTwin).toMatchObject({ outcome: "", open: expect.arrayContaining([failure?.twin]) });
  expect((await summaryOf(failure?.twin).boundingBox())?.y).toBeCloseTo(0, -1);
  for (const [move, view] of [
    ["goBack", atFailure],
    ["reload", atFailure],
    ["goForward", atTwin],
    ["reload", atTwin],
  ] as const) {
    await page[move]();
    await page.waitForSelector(".scripted");
    expect(await viewOf(page), move).toEqual(view);
  }
  expect(events).toEqual([]);
}, 60_000);

test("with a baseline, the counts of new and known agree with their rows too", async () => {
  const known = {
    "aacp.verify/open": { outcome: "fail", reason: "Fix 2 cases" },
    "aacp.verify/valid": "fail",
    gone: "fail",
  } as const;
  const comparison = compareWithBaseline(MIXED, { format: 1, scope: scopeIn(MIXED), known }, suite);
  const { page, events } = await open(MIXED, {}, "", { comparison });
  expect((await page.evaluate(wrongCounts, ["", "baseline=new", "baseline=known&outcome=fail"])).wrong).toEqual([]);
  expect(await page.locator("#known-causes summary").first().innerText()).toContain("Reason: Fix 2 cases");
  await page.locator('header [data-filter="baseline=new"]').click();
  expect(await page.locator("output").innerText()).toMatch(/3 cases: 1 fail closed, 1 error, 1 pass$/);
  expect(events).toEqual([]);
});

test("every count agrees with its rows, under any filter", async () => {
  const { page, events } = await open(JSONWEBTOKEN);
  const { wrong, checked } = await page.evaluate(wrongCounts, [
    "",
    "outcome=fail",
    "outcome=fail+closed&operation=aacp.verify",
    "outcome=pass&words=exp",
    "words=AACP-VERIFY-STATUS",
  ]);
  expect(wrong).toEqual([]);
  expect(checked).toBeGreaterThan(300);

  const closed = JSONWEBTOKEN.results.filter(({ outcome, fails }) => outcome === "fail" && fails === "closed");
  await page.locator("header a", { hasText: `${closed.length} fail closed` }).click();
  const listed = await page
    .locator(".cases > :not([hidden]) > summary")
    .evaluateAll((rows) => rows.map(({ id }) => id));
  expect(listed.sort()).toEqual(closed.map(({ id }) => id).sort());
  expect(events).toEqual([]);
}, 60_000);

test("a requirement that is only cited later has no count of its own, and is found with those cases", async () => {
  const report = reportOf([result("a", { outcome: "fail", requirements: ["JWS-CRIT", "LATER"] }), result("b")]);
  const { page } = await open(report, {}, "#LATER?words=later");
  expect(await page.locator("details:has(> #LATER)").innerText()).toMatch(/^tested with other rules.*Cited by 1 case/s);
  expect(await page.locator("#LATER .tally").innerText()).toBe("");
  expect(await page.locator("output").innerText()).toBe("2 requirements, 1 case: 1 fail");
});

test("printing opens the sections, renders the packed cases, and then closes them", async () => {
  const reason = "x".repeat(1000);
  const many = Array.from({ length: 260 }, (_, n) => result(`${n}`, { outcome: "fail", reason }));
  const { page, caseOf } = await open(reportOf([...many, result("valid")]));
  const before = await viewOf(page);
  expect(await caseOf("259").locator("div").count()).toBe(0);
  // A browser lays out the pages as soon as the event has been handled.
  const printed = await page.evaluate(() => {
    dispatchEvent(new Event("beforeprint"));
    const closed = [...document.querySelectorAll("details:not([open]) > summary")].map(({ id }) => id);
    return { closed, last: document.getElementById("aacp.verify/259").parentElement.textContent };
  });
  expect(printed).toEqual({ closed: ["aacp.verify/valid"], last: expect.stringContaining("replay aacp.verify/259") });
  await page.evaluate(() => dispatchEvent(new Event("afterprint")));
  expect(await viewOf(page)).toEqual(before);
});

test("on a phone, cells name their columns, and a link or a token is copied exactly", async () => {
  const [valid, credential] = [tokenWith({ aud: "a" }), `${tokenWith({ aud: "b" })}\n\u200b`];
  const report = reportOf([
    result("odd", { outcome: "fail", request: { credential }, twinRequest: { credential: valid } }),
    result("skipped", { outcome: "skip", skipped: "binding", detail: "`credential` has a comma" }),
  ]);
  const options = { viewport: { width: 375, height: 700 }, permissions: ["clipboard-read", "clipboard-write"] };
  const { page, caseOf } = await open(report, options, "#aacp.verify/odd?outcome=fail");
  const labels = await page
    .locator(".scopes td")
    .evaluateAll((cells) => cells.map((cell) => JSON.parse(getComputedStyle(cell, "::before").content)));
  expect(labels).toEqual(await page.locator(".scopes th").allTextContents());
  expect(await page.locator(".skips code").textContent()).toBe("credential");

  const clipboard = () => page.evaluate(() => navigator.clipboard.readText());
  await caseOf("odd").getByText("Raw token").click();
  await page.getByText("Copy the token").click();
  await expect.poll(clipboard).toBe(credential);
  for (const id of ["aacp.verify/odd", "JWS-CRIT", "cause-1"]) {
    await page.locator(`.permalink[href="#${id}"]`).click();
    await expect.poll(clipboard).toBe(`${page.url().split("#")[0]}#${id}`);
  }
});
