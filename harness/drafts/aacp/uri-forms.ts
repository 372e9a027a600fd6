import type { Lookalike } from "../../engine/lookalikes.ts";

/** A legal URI (RFC 3986) that a URL library rewrites. Both functions take an `https` URI with a path and no query. */
export interface UriForm extends Pick<Lookalike, "name" | "description"> {
  one(uri: string): string;
  other(uri: string): string;
  /** An HTTP client would not request it as it is written, or it has lost its path. */
  isOnlyAName?: true;
}

const ORIGIN = /^[^/]+\/\/[^/]+/;
const inOrigin = (name: string, description: string, edit: (origin: string) => string): UriForm => ({
  ...{ name, description },
  one: (uri) => uri.replace(ORIGIN, edit),
  other: (uri) => uri,
});
const atEnd = (name: string, description: string, one: string, other: string): UriForm => ({
  ...{ name, description },
  one: (uri) => uri + one,
  other: (uri) => uri + other,
});

export const URI_FORMS: readonly UriForm[] = [
  inOrigin("default-port", "spells out the default port", (origin) => `${origin}:443`),
  inOrigin("other-port", "has the port 8443", (origin) => `${origin}:8443`),
  inOrigin("host-capitals", "has its host in capitals", (origin) => origin.replace(/\/.*/, (all) => all.toUpperCase())),
  inOrigin("scheme-capitals", "has its scheme in capitals", (origin) => origin.replace("https", "HTTPS")),
  inOrigin("punycode", "has a host in Punycode", (origin) => origin.replace("//", "//xn--bcher-kva.")),
  atEnd("dot-segments", "has dot segments", "/x/.././a", "/a"),
  atEnd("double-slash", "has an empty segment", "//a", "/a"),
  atEnd("trailing-slash", "ends in a slash", "/a/", "/a"),
  atEnd("encoded-letter", "percent-encodes a letter and a tilde", "/%41%7E", "/A~"),
  atEnd("encoded-slash", "percent-encodes a slash", "/a%2Fb", "/a/b"),
  atEnd("encoded-percent", "percent-encodes a percent sign", "/a%2520b", "/a%20b"),
  atEnd("lower-hex", "percent-encodes an accent in lower case", "/caf%c3%a9", "/caf%C3%A9"),
  atEnd("not-utf-8", "percent-encodes a byte that UTF-8 never has", "/a%FF", "/a%EF%BF%BD"),
  atEnd("delimiters", "has reserved characters in its path", "/a!$&'()*+,=:@b", "/a!$&%27()*+,=:@b"),
  atEnd("parameter", "has a path parameter", "/a;v=1", "/a"),
  atEnd("empty-query", "has an empty query", "/a?", "/a"),
  atEnd("query-order", "has an unsorted query", "/a?b=2&a=1", "/a?a=1&b=2"),
  atEnd("query-space", "percent-encodes a space in its query", "/a?q=b%20c", "/a?q=b+c"),
  { ...inOrigin("user", "has a user name", (origin) => origin.replace("//", "//guest@")), isOnlyAName: true },
  { ...atEnd("fragment", "has a fragment", "/a#b", "/a"), isOnlyAName: true },
  { ...atEnd("empty-fragment", "has an empty fragment", "/a#", "/a"), isOnlyAName: true },
  {
    ...{ name: "no-path", description: "has no path", isOnlyAName: true },
    one: (uri) => uri.replace(/(?<=\/\/[^/]+)\/.*/, ""),
    other: (uri) => uri.replace(/(?<=\/\/[^/]+)\/.*/, "/"),
  },
  {
    ...{ name: "opaque", description: "has neither a host nor a slash", isOnlyAName: true },
    one: (uri) => `URN:Example:${uri.replace(/\W+/g, "-")}`,
    other: (uri) => `urn:example:${uri.replace(/\W+/g, "-")}`,
  },
];

export const uriFor = (id: string) => `https://${id}.names.example/own`;
