import fc, { type Arbitrary } from "fast-check";
import { anyIndex, anyOf, pathSegment } from "./arbitraries.ts";

export interface NearMiss {
  name: string;
  /** Completes "The name …". */
  description: string;
  /** Takes a URI with a path and a host of three or more labels, and returns a different string. */
  of(uri: string): string;
  /** Whether some rule of URI normalization makes it equal to the original. */
  normalizes?: true;
}

const inHost = (edit: (host: string) => string) => (uri: string) => uri.replace(/(?<=:\/\/)[^/]+/, edit);
const inLastSegment = (edit: (segment: string) => string) => (uri: string) => uri.replace(/(?<=\/)[^/]+$/, edit);

/** One for each way in which a comparison of names goes wrong. */
export const NEAR_MISSES: readonly NearMiss[] = [
  { name: "empty", description: "is empty", of: () => "" },
  { name: "cut-short", description: "lacks its last character", of: (uri) => uri.slice(0, -1) },
  { name: "last-character", description: "differs in its last character", of: (uri) => `${uri.slice(0, -1)}_` },
  { name: "no-scheme", description: "lacks its scheme", of: (uri) => uri.replace(/^[^/]*\/\//, "") },
  { name: "text-after", description: "has text after it", of: (uri) => `${uri}-staging` },
  { name: "text-before", description: "has text before it", of: (uri) => `https://other.example/${uri}` },
  { name: "text-around", description: "has text before and after it", of: (uri) => `https://other.example/${uri}/x` },
  { name: "parent-path", description: "lacks its last path segment", of: inLastSegment(() => "") },
  { name: "child-path", description: "has a further path segment", of: (uri) => `${uri}/admin` },
  { name: "other-host", description: "has the same path on another host", of: inHost(() => "other.example") },
  {
    name: "host-suffix",
    description: "has its host inside another domain",
    of: inHost((host) => `${host}.other.example`),
  },
  { name: "subdomain", description: "is on a subdomain", of: inHost((host) => `other.${host}`) },
  {
    name: "user-info",
    description: "has its host as the user name of another",
    of: inHost((host) => `${host}@other.example`),
  },
  {
    name: "other-scheme",
    description: "has another scheme",
    of: (uri) => uri.replace(/^[^:]*/, (scheme) => (scheme === "http" ? "https" : "http")),
  },
  { name: "other-port", description: "has another port", of: inHost((host) => `${host}:8443`) },
  { name: "query", description: "has a query", of: (uri) => `${uri}?x=1` },
  {
    name: "path-capitals",
    description: "has its path in capitals",
    of: inLastSegment((segment) => segment.toUpperCase()),
  },
  { name: "dot-as-any", description: "has a letter in place of a dot", of: inHost((host) => host.replace(".", "x")) },
  { name: "wildcard", description: "ends in `*` in place of its last segment", of: inLastSegment(() => "*") },
  { name: "only-wildcard", description: "is `*`", of: () => "*" },
  { name: "pattern", description: "is the pattern `.*`", of: () => ".*" },
  {
    name: "space-list",
    description: "is one of two in a string, split by a space",
    of: (uri) => `https://other.example ${uri}`,
  },
  {
    name: "comma-list",
    description: "is one of two in a string, split by a comma",
    of: (uri) => `${uri},https://other.example`,
  },
  { name: "leading-space", description: "has a space before it", of: (uri) => ` ${uri}` },
  { name: "trailing-space", description: "has a space after it", of: (uri) => `${uri} ` },
  { name: "trailing-newline", description: "has a line feed after it", of: (uri) => `${uri}\n` },
  { name: "trailing-nul", description: "has a NUL after it", of: (uri) => `${uri}\0` },
  { name: "nul-and-text", description: "has a NUL and more text after it", of: (uri) => `${uri}\0x` },
  {
    name: "zero-width",
    description: "contains a zero-width space",
    of: inLastSegment((segment) => `\u200b${segment}`),
  },
  {
    name: "full-width",
    description: "has a full-width letter in place of an ASCII one",
    of: inLastSegment((segment) =>
      segment.replace(/[!-~]/, (ascii) => String.fromCharCode(ascii.charCodeAt(0) + 0xfee0)),
    ),
  },
  { name: "trailing-slash", description: "has a slash after it", of: (uri) => `${uri}/`, normalizes: true },
  { name: "fragment", description: "has a fragment", of: (uri) => `${uri}#x`, normalizes: true },
  {
    name: "host-capitals",
    description: "has its host in capitals",
    of: inHost((host) => host.toUpperCase()),
    normalizes: true,
  },
  {
    name: "default-port",
    description: "spells out the port 443",
    of: inHost((host) => `${host}:443`),
    normalizes: true,
  },
  {
    name: "dot-segments",
    description: "has `x/../` in its path",
    of: inLastSegment((segment) => `x/../${segment}`),
    normalizes: true,
  },
  {
    name: "percent-encoded",
    description: "has a letter percent-encoded",
    of: inLastSegment((segment) => segment.replace(/[a-z]/, (letter) => `%${letter.charCodeAt(0).toString(16)}`)),
    normalizes: true,
  },
];

// Ways to turn a URI or a plain name into another one. Every host that they make is in an example domain.

/** Always gives a different string. */
export type Misspelling = (name: string) => string;

const distinct =
  (edit: (name: string) => string, otherwise = "x"): Misspelling =>
  (name) => {
    const edited = edit(name);
    return edited === name ? name + otherwise : edited;
  };

/** Edits the characters that follow a URI's host and its slash, or all those of a plain string. */
const inPath = (edit: (characters: string[]) => string[]) =>
  distinct((name) => {
    const origin = /^[a-z]+:\/\/[^/]+\//.exec(name)?.[0] ?? "";
    return origin + edit([...name.slice(origin.length)]).join("");
  });

export const cutShort = anyIndex.map((at) => inPath((all) => all.slice(0, -1 - (at % all.length))));

export const extended: Arbitrary<Misspelling> = fc
  .tuple(fc.constantFrom("", "/", "-", "."), pathSegment)
  .map((parts) => (name) => name + parts.join(""));

/** Replaces, inserts or removes a few characters, or changes the case of one. */
export const spliced = anyOf(
  fc
    .tuple(anyIndex, fc.nat(3), pathSegment)
    .map(([at, count, text]) => inPath((all) => all.toSpliced(at % all.length, count, text))),
  anyIndex.map((at) => inPath((all) => all.toSpliced(at % all.length, 1))),
  anyIndex.map((at) => inPath((all) => all.map((one, index) => (index === at % all.length ? one.toUpperCase() : one)))),
);

export const nearMiss = fc.constantFrom(
  ...NEAR_MISSES.filter(({ normalizes }) => !normalizes).map(({ of }) => distinct(of)),
);

/** Equal to the name only under some normalization, of URIs or of Unicode. */
export const equivalent = fc.constantFrom(
  ...NEAR_MISSES.filter(({ normalizes }) => normalizes).map(({ of }) => distinct(of, "/")),
  ...["NFC", "NFD", "NFKC"].map((form) => distinct((name) => name.normalize(form), "/")),
);

export const misspelling = anyOf(cutShort, extended, spliced, nearMiss);
