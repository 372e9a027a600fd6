// Shows a case's input, and how it differs from its twin's.
import { isUtf8 } from "node:buffer";
import { type ComponentChildren, h } from "preact";
import type { Result } from "../../protocol/report.ts";
import { type Difference, decoded, differences, tokensOf } from "../decode.ts";
import { sanitizeText } from "../sanitize.ts";
import { excerpts } from "./excerpts.ts";
import { folded, linkTo, note, table } from "./parts.ts";

const SEGMENTS = ["header", "claims", "signature"];
const CONTEXT = 30;

const bytesOf = (segment: string) => Buffer.from(segment, "base64url");
const isCanonical = (segment: string) => bytesOf(segment).toString("base64url") === segment;

function excerpt(text: string, at: number): string {
  const [from, to] = [Math.max(0, at - CONTEXT), at + CONTEXT];
  return `${from > 0 ? "…" : ""}${text.slice(from, to)}${to < text.length ? "…" : ""}`;
}

function asBase64(twin: string, actual: string) {
  const invalidAt = actual.search(/[^\w-]/);
  const shown = (text: string) => JSON.stringify(excerpt(text, invalidAt < 0 ? text.length : invalidAt));
  return { twin: shown(twin), actual: shown(actual) };
}

function asBytes(twin: string, actual: string) {
  const at = bytesOf(actual).findIndex((byte) => byte > 0x7f);
  const shown = (segment: string) =>
    excerpt(bytesOf(segment).toString("latin1"), at).replace(
      /[^ -~…]/g,
      (byte) => `\\x${byte.charCodeAt(0).toString(16).padStart(2, "0")}`,
    );
  return { twin: shown(twin), actual: shown(actual) };
}

const segmentsOf = (json = ""): string[] => (json.startsWith('"eyJ') ? JSON.parse(json).split(".") : []);

/**
 * Finds the token segments that are not canonical base64url or not UTF-8, and pairs each with the twin's.
 * Decoding would hide such a defect, so these segments are shown as they were sent.
 */
function malformedSegments(twinRequest: unknown, request: unknown): Difference[] {
  return differences(twinRequest, request).flatMap((token) => {
    const [twinSegments, actualSegments] = [segmentsOf(token.twin), segmentsOf(token.actual)];
    if (twinSegments.length !== SEGMENTS.length || actualSegments.length !== SEGMENTS.length) return [];
    return SEGMENTS.flatMap((name, place) => {
      const [path, twin = "", actual = ""] = [`${token.path}.${name}`, twinSegments[place], actualSegments[place]];
      if (!isCanonical(actual)) return [{ path, ...asBase64(twin, actual) }];
      return name === "signature" || isUtf8(bytesOf(actual)) ? [] : [{ path, ...asBytes(twin, actual) }];
    });
  });
}

/** By case id. */
export type Requests = ReadonlyMap<string, object>;

const MAX_INPUT = 40_000;
const MAX_VALUE = 200;
const SHORT_VALUE = 80;
const ROWS_SHOWN = 8;

const DIGEST_OR_SIGNATURE = /^"(ni:\/\/\/sha-256;|sha256:)?[\w+/-]{43,}={0,2}"$/;
const TOKEN_ID = /^"[0-9a-f]{24}"$/;
const isOpaque = ({ path, twin = "", actual = "" }: Difference) =>
  [twin, actual].every((json) => (path.endsWith(".jti") ? TOKEN_ID : DIGEST_OR_SIGNATURE).test(json));

/** The only difference may be a character that is invisible or that looks like another. */
const inAscii = (json: string) =>
  json.replace(/[^ -~…]/g, (unit) => `\\u${unit.charCodeAt(0).toString(16).padStart(4, "0")}`);

const value = (json: string | undefined) =>
  json === undefined ? h("i", null, "absent") : h("code", null, sanitizeText(inAscii(json), MAX_VALUE));

/** JSON that could not be decoded is a string. Its escapes would hide where it matches the twin's object. */
function unquoted(difference: Difference): Difference {
  const { twin = "", actual = "" } = difference;
  return twin.startsWith("{") && /^".*\{\\"/s.test(actual)
    ? { ...difference, actual: `text: ${JSON.parse(actual)}` }
    : difference;
}

/** Long values are cut around the places where they differ, and those are marked. */
function rowOf({ path, twin, actual }: Difference) {
  if (twin === undefined || actual === undefined || Math.max(twin.length, actual.length) <= SHORT_VALUE)
    return [path, twin, actual].map(value);
  const sides = excerpts(twin, actual).map((pieces) =>
    pieces.map(({ text, differs }) => (differs ? h("mark", null, inAscii(text)) : inAscii(text))),
  );
  return [value(path), ...sides.map((side) => h("code", null, side))];
}

const isWithin = (path: string, outer: string) => `${path}.`.startsWith(`${outer}.`);

/** One change alters every digest and signature that covers it. Those are only counted, so that the change is easy to see. */
function differenceView(twinRequest: unknown, request: unknown): ComponentChildren {
  const malformed = malformedSegments(twinRequest, request);
  const others = differences(decoded(twinRequest), decoded(request)).filter(
    (other) => !malformed.some(({ path }) => isWithin(path, other.path) || isWithin(other.path, path)),
  );
  const all = [...malformed, ...others.map(unquoted)];
  if (all.length === 0) return note("Once decoded, it has the same members as its twin.");
  const readable = all.filter((difference) => !isOpaque(difference));
  const shown = readable.length > 0 ? readable.slice(0, ROWS_SHOWN) : all.slice(0, 2);
  const rest = {
    "ids, digests or signatures": all.filter((one) => isOpaque(one) && !shown.includes(one)).length,
    "other members": Math.max(0, readable.length - ROWS_SHOWN),
  };
  const more = Object.entries(rest).flatMap(([what, count]) => (count > 0 ? [`${what} (${count})`] : []));
  const rows = shown.map(rowOf);
  return [
    table("Difference from the twin", ["Differs in", "Valid twin", "This case"], rows, "difference"),
    more.length > 0 && note(`Also different: ${more.join(", ")}.`),
  ];
}

function inputView(input: unknown): ComponentChildren {
  const text = JSON.stringify(input, null, 2);
  const lines = text
    .slice(0, MAX_INPUT)
    .split("\n")
    .map((line) => sanitizeText(line));
  return folded("Decoded input", h("pre", null, lines.join("\n"), text.length > MAX_INPUT && "…"));
}

type Stored = Pick<Result, "request" | "twinRequest">;

export const differenceOf = ({ request, twinRequest }: Stored) => twinRequest && differenceView(twinRequest, request);

/** Shows the input of a case whose request is stored in the report. */
export const storedInput = (stored: Stored) => [differenceOf(stored), inputView(decoded(stored.request))];

/** The tokens of a stored request. A token may have invisible characters, so the button copies it as it was sent. */
export function rawTokens({ request, twinRequest }: Stored): ComponentChildren {
  return tokensOf(request, twinRequest).map(({ path, token }) => {
    const title = ["Raw token in ", value(path)];
    if (token.length > MAX_INPUT) return note(title, ": too long to show. It is in report.json.");
    const shown = sanitizeText(token, 6 * MAX_INPUT);
    const exact = shown === token ? undefined : inAscii(JSON.stringify(token));
    const button = h("button", { class: "copy", type: "button", value: exact }, "Copy the token");
    return folded(title, button, h("pre", { class: "raw" }, shown));
  });
}

/** Shows the input of any other case. To keep the page small, a case with a twin shows only how it differs. */
export function rebuiltInputs(requests: Requests): (result: Result) => ComponentChildren {
  return ({ id, twin = "" }) => {
    if (!requests.has(id)) return undefined;
    if (!requests.has(twin)) return inputView(decoded(requests.get(id)));
    return [
      differenceView(requests.get(twin), requests.get(id)),
      note("The rest is the same as in ", linkTo(twin, "its twin"), "."),
    ];
  };
}
