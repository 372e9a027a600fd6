// Every view starts from here, so none has to remember which of a report's strings an adapter wrote.
import { OPERATIONS } from "../drafts/index.ts";

import { conclusions } from "../engine/verdict.ts";
import type { Report } from "../protocol/report.ts";
import { printable } from "../text.ts";

const MAX_TEXT = 1000;
const MAX_NAME = 100;
const REQUESTS = new Set(["request", "twinRequest"]);

/** One line of at most `most` characters and an ellipsis, with an escape for each that XML forbids or that does not show. */
export function shownText(text: string, most = MAX_TEXT): string {
  const escaped = printable(text.slice(0, most + 2)).replace(
    /[\p{Cs}\ufffe\uffff]/gu,
    (unit) => `\\u${unit.charCodeAt(0).toString(16)}`,
  );
  return escaped.length > most ? `${escaped.slice(0, most).replace(/\p{Cs}$/u, "")}…` : escaped;
}

function withShownText<T>(value: T): T {
  if (typeof value === "string") return shownText(value) as T;
  if (Array.isArray(value)) return value.map(withShownText) as T;
  if (typeof value !== "object" || value === null) return value;
  const copy = { ...value } as Record<string, unknown>;
  for (const name of Object.keys(copy)) if (!REQUESTS.has(name)) copy[name] = withShownText(copy[name]);
  return copy as T;
}

/** A report with the verdict that follows from its results, and with all text but that of its requests fit to show. */
export function shownReport(report: Report): Report {
  const { name, version } = report.implementation;
  const shown = withShownText({ ...report, ...conclusions(report, OPERATIONS) });
  const names = { name: shownText(name, MAX_NAME), version: shownText(version, MAX_NAME) };
  return { ...shown, implementation: { ...shown.implementation, ...names } };
}
