// Decodes the tokens and envelopes of a request for display. Many are invalid on purpose, so nothing here may throw.
import { isUtf8 } from "node:buffer";

const COMPACT = /^(eyJ[\w-]*)\.([^.]*)(?:\.(.*))?$/s;
const MAX_DEPTH = 24;

/** Parses the text as JSON only if nothing is lost, since the case may be about a duplicate key or an unusual number. */
function decodeSegment(base64: string, depth: number): unknown {
  const bytes = Buffer.from(base64, "base64");
  const unpadded = base64.replace(/=+$/, "").replaceAll("+", "-").replaceAll("/", "_");
  if (!isUtf8(bytes) || bytes.toString("base64url") !== unpadded) return base64;
  const text = bytes.toString();
  try {
    const value: unknown = JSON.parse(text);
    return JSON.stringify(value) === text ? decoded(value, depth) : text;
  } catch {
    return text;
  }
}

/** Adds "(decoded)" to the name of each member that it decodes. */
export function decoded(value: unknown, depth = 0): unknown {
  if (typeof value === "string") {
    const [, header, claims, signature] = COMPACT.exec(value) ?? [];
    if (header === undefined || claims === undefined) return value;
    return {
      "header (decoded)": decodeSegment(header, depth + 1),
      "claims (decoded)": decodeSegment(claims, depth + 1),
      signature,
    };
  }
  if (typeof value !== "object" || value === null) return value;
  if (depth > MAX_DEPTH) return "(nested too deeply to show)";
  if (Array.isArray(value)) return value.map((item) => decoded(item, depth + 1));
  return Object.fromEntries(
    Object.entries(value).map(([name, member]) =>
      name === "payload" && typeof member === "string" && ("payloadType" in value || "signatures" in value)
        ? ["payload (decoded)", decodeSegment(member, depth + 1)]
        : [name, decoded(member, depth + 1)],
    ),
  );
}

export interface Difference {
  path: string;
  /** The value as JSON, or undefined if the member is absent. */
  twin?: string;
  actual?: string;
}

const isContainer = (value: unknown): value is Record<string, unknown> => typeof value === "object" && value !== null;
const memberOf = (value: Record<string, unknown>, name: string) =>
  Object.hasOwn(value, name) ? value[name] : undefined;

const pathTo = (name: string, container: object, path: string) =>
  Array.isArray(container) ? `${path}[${name}]` : `${path}${path && "."}${name.replace(" (decoded)", "")}`;

/** A member that is named by a URL, such as a status list, has another URL in each case. Gives the twin's name for each. */
function renamedMembers(twin: Record<string, unknown>, actual: Record<string, unknown>): Map<string, string> {
  const urlsOnlyIn = (one: object, other: object) =>
    Object.keys(one).filter((name) => name.includes("://") && !Object.hasOwn(other, name));
  const [before, after] = [urlsOnlyIn(twin, actual), urlsOnlyIn(actual, twin)];
  return new Map(after.slice(0, before.length).map((name, place) => [name, before[place] as string]));
}

export function differences(twin: unknown, actual: unknown, path = ""): Difference[] {
  if (twin === actual) return [];
  if (!isContainer(twin) || !isContainer(actual) || Array.isArray(twin) !== Array.isArray(actual))
    return [{ path, twin: JSON.stringify(twin), actual: JSON.stringify(actual) }];
  const renamed = renamedMembers(twin, actual);
  const replaced = new Set(renamed.values());
  const names = [...new Set([...Object.keys(twin), ...Object.keys(actual)])].filter((name) => !replaced.has(name));
  return names.flatMap((name) => {
    const [twinName, inner] = [renamed.get(name) ?? name, pathTo(name, actual, path)];
    return [
      ...differences(twinName, name, `a name in ${path}`),
      ...differences(memberOf(twin, twinName), memberOf(actual, name), inner),
    ];
  });
}

/** The strings that are tokens, or that stand where the twin has one, since a malformed token may look like anything. */
export function tokensOf(value: unknown, twin: unknown, path = "", depth = 0): { path: string; token: string }[] {
  if (typeof value === "string")
    return [value, twin].some((text) => typeof text === "string" && COMPACT.test(text)) ? [{ path, token: value }] : [];
  if (!isContainer(value) || depth > MAX_DEPTH) return [];
  const twins = isContainer(twin) ? twin : {};
  const renamed = renamedMembers(twins, value);
  return Object.entries(value).flatMap(([name, member]) =>
    tokensOf(member, memberOf(twins, renamed.get(name) ?? name), pathTo(name, value, path), depth + 1),
  );
}
