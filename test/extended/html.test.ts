// Needs `chromium` on PATH: .ci/views installs it.
import { execSync } from "node:child_process";
import { writeFileSync } from "node:fs";
import { join } from "node:path";
import { pathToFileURL } from "node:url";
import { type Browser, type BrowserContextOptions, chromium } from "playwright-core";
import { afterAll, beforeAll, expect, onTestFinished, test } from "vitest";
import { loadLedger } from "../../harness/drafts/index.ts";
import type { Report } from "../../harness/protocol/report.ts";
import { viewFiles } from "../../harness/report/views.ts";
import { HOSTILE, MIXED, reportWithText } from "../report/reports.ts";
import { scratchFolder } from "../support/cli.ts";

const ledger = loadLedger();
let browser: Browser;
beforeAll(async () => {
  browser = await chromium.launch({ executablePath: execSync("command -v chromium").toString().trim() });
}, 120_000);
afterAll(() => browser.close(), 60_000);

async function open(report: Report, options: BrowserContextOptions = {}, fragment = "") {
  const path = join(scratchFolder(), "report.html");
  writeFileSync(path, viewFiles(report, ledger)["report.html"]);
  const page = await browser.newPage(options);
  onTestFinished(() => page.close(), 60_000);
  const events: string[] = [];
  page.on("request", (request) => request.isNavigationRequest() || events.push(request.url()));
  page.on("console", (message) => events.push(message.text()));
  page.on("pageerror", ({ message }) => events.push(message));
  await page.goto(pathToFileURL(path) + fragment);
  return { page, events, caseOf: (name: string) => page.locator(`details:has(> [id="aacp.verify/${name}"])`) };
}

test("links, filters and the keyboard reach a case, with no request or error", async () => {
  const { page, events, caseOf } = await open(MIXED, {}, "#aacp.verify/open");
  await caseOf("open").getByText('"other.example"', { exact: true }).waitFor();
  await page.getByLabel("Outcome").selectOption("fail");
  expect(await page.locator("output").innerText()).toBe("2 cases under 2 requirements");
  expect(await caseOf("valid").isVisible()).toBe(false);
  await caseOf("open").getByRole("link", { name: "aacp.verify/valid" }).press("Enter");
  await caseOf("valid").getByText("all is well").waitFor();
  await page.keyboard.press("Enter");
  await page.keyboard.press("Tab");
  await page.keyboard.press("Enter");
  await caseOf("skipped").getByText("needs the feature status").waitFor();
  await page.getByLabel("Search").fill("crashed");
  expect(await page.locator("output").innerText()).toBe("1 case under 1 requirement");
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
  expect(await page.locator('img, a:not([href^="#"])').count()).toBe(0);
  expect(await page.evaluate("document.documentElement.scrollWidth")).toBe(360);
  expect(events).toEqual([]);
  for (const name of ["junit.xml", "badge.svg"] as const) {
    const parsed = `new DOMParser().parseFromString(${JSON.stringify(viewFiles(report, ledger)[name])}, "text/xml")`;
    expect(await page.evaluate(`${parsed}.querySelectorAll("parsererror, img").length`)).toBe(0);
  }
});
