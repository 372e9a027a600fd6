// Every view starts from a sanitized report, so that no view needs to know which strings came from an adapter.
import { OPERATIONS } from "../drafts/index.ts";
import { conclusions } from "../engine/verdict.ts";
import type { Report } from "../protocol/report.ts";
import { printable } from "../text.ts";

const MAX_TEXT = 1000;
const MAX_NAME = 100;
const REQUESTS = new Set(["request", "twinRequest"]);

/** Returns one line, truncated to `maxLength`, and escapes the characters that are invisible or that XML forbids. */
export function sanitizeText(text: string, maxLength = MAX_TEXT): string {
  const escaped = printable(text.slice(0, maxLength + 2)).replace(
    /[\p{Cs}\ufffe\uffff]/gu,
    (unit) => `\\u${unit.charCodeAt(0).toString(16)}`,
  );
  return escaped.length > maxLength ? `${escaped.slice(0, maxLength).replace(/\p{Cs}$/u, "")}…` : escaped;
}

export function sanitizeStrings<T>(value: T): T {
  if (typeof value === "string") return sanitizeText(value) as T;
  if (Array.isArray(value)) return value.map(sanitizeStrings) as T;
  if (value instanceof Map) return new Map(sanitizeStrings([...value])) as T;
  if (typeof value !== "object" || value === null) return value;
  const copy = { ...value } as Record<string, unknown>;
  for (const name of Object.keys(copy)) if (!REQUESTS.has(name)) copy[name] = sanitizeStrings(copy[name]);
  return copy as T;
}

/** Recomputes the verdict from the results, and makes all text outside the requests safe to display. */
export function sanitizeReport<Shown extends Report>(report: Shown): Shown {
  const { name, version } = report.implementation;
  const sanitized = sanitizeStrings({ ...report, ...conclusions(report, OPERATIONS) });
  const names = { name: sanitizeText(name, MAX_NAME), version: sanitizeText(version, MAX_NAME) };
  return { ...sanitized, implementation: { ...sanitized.implementation, ...names } };
}
