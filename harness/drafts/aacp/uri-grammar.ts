// The grammar of RFC 3986, section 3, packed into few URIs. Forms that the scheme `https` restricts have another scheme.

export interface UriShape {
  /** Part of a case's id, so it never changes. */
  name: string;
  /** Completes "The URI …". */
  description: string;
  /** Gives a different URI for each word. */
  of(word: string): string;
}

const UNRESERVED = "azAZ09-._~";
const SUB_DELIMS = "!$&'()*+,;=";
const PCHAR = `${UNRESERVED}%2f%C3%A9${SUB_DELIMS}:@`;

const shape = (name: string, description: string, prefix: string): UriShape => ({
  ...{ name, description },
  of: (word) => prefix + word,
});

/** These can also locate a status list. */
export const HTTPS_SHAPES: readonly UriShape[] = [
  shape("host-unreserved", "has every kind of unreserved character in its host", "https://_a_b.-9~Z-.example/"),
  shape("path-and-query", "has every kind of character in its path and query", `https://a.example/${PCHAR}?${PCHAR}/?`),
];

export const URI_SHAPES: readonly UriShape[] = [
  ...HTTPS_SHAPES,
  shape("fragment", "has every kind of character in its fragment, and no path", `https://a.example#${PCHAR}/?`),
  shape("host-dot", "has a host that ends in a dot, and an empty port", "https://a.example.:/"),
  shape("ipv4", "has an IPv4 address and the port 65535", "https://192.0.2.255:65535/"),
  shape("ipv6", "has an IPv6 address that ends in IPv4 form, and a port", "https://[2001:DB8::a:192.0.2.1]:08443/"),
  shape(
    "userinfo",
    "has every kind of character in its userinfo",
    `example://${UNRESERVED}%40${SUB_DELIMS}::@a.example/`,
  ),
  shape("host-reserved", "has delimiters and an encoded accent in its host", `example://a${SUB_DELIMS}%C3%A9.example/`),
  shape("scheme", "has every kind of character in its scheme, and a host of one label", "aZ0+-.9://example:0/"),
  shape("empty-authority", "has an empty authority", "example:///"),
  shape("absolute-path", "has a scheme of one letter, and an absolute path with no authority", "x:/a//"),
  shape("rootless-path", "has every kind of character in a rootless path", `example:${PCHAR}/?a#`),
  shape("only-query", "has only a scheme and a query", "example:?"),
];
