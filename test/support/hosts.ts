/** Example domains (RFC 2606), and the addresses for documentation (RFC 5737 and RFC 3849). */
const RESERVED = /((^|[.@])example(\.org)?\.?|^192\.0\.2\.\d+|^\[2001:db8:.*\])(:\d*)?$/i;

export const hostsIn = (text: string): string[] => text.match(/(?<=(https?|spiffe):\/\/)[^/?#"\s\\,]+/gi) ?? [];

export const unreserved = (hosts: readonly string[]) => [...new Set(hosts)].filter((host) => !RESERVED.test(host));
