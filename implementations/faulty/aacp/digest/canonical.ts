import { DIGEST_STEPS, type DigestSteps, runDigest } from "../../../reference/aacp/digest-steps.ts";
import * as library from "../../../reference/aacp/index.ts";
import { isObject } from "../../../reference/json.ts";
import { aacpOperations } from "../../../reference/operations.ts";
import type { AacpFault } from "../../variant.ts";

/** The reference's digest, with some steps replaced. */
export function digester(changes: Partial<DigestSteps>) {
  const digestManifest = (manifest: unknown) => runDigest({ ...DIGEST_STEPS, ...changes }, manifest);
  return aacpOperations({ ...library, digestManifest }).digest;
}

interface Style {
  /** The names to write, in order. */
  names(object: Record<string, unknown>, isInArray: boolean): string[];
  name(name: string): string;
  string(text: string): string;
  number(value: number): string;
  comma: string;
}

const JCS: Style = {
  names: (object) => Object.keys(object).sort(),
  name: JSON.stringify,
  string: JSON.stringify,
  number: JSON.stringify,
  comma: ",",
};

/** An RFC 8785 serializer with the given changes. */
export function serializer(changes: Partial<Style>): (value: unknown) => string {
  const style = { ...JCS, ...changes };
  function write(value: unknown, isInArray: boolean): string {
    if (typeof value === "string") return style.string(value);
    if (typeof value === "number") return style.number(value);
    if (Array.isArray(value)) return `[${value.map((item) => write(item, true)).join(style.comma)}]`;
    if (!isObject(value)) return JSON.stringify(value);
    return `{${style.names(value, isInArray).map((name) => `${style.name(name)}:${write(value[name], isInArray)}`)}}`;
  }
  return (value) => write(value, false);
}

const withStyle = (style: Parameters<typeof serializer>[0]) => digester({ serialize: serializer(style) });
const byQuoted = (left: string, right: string) => (JSON.stringify(left) < JSON.stringify(right) ? -1 : 1);

export const CANONICAL_FAULTS: AacpFault[] = [
  {
    name: "proto-member-lost",
    breaks: "AACP-MANIFEST-JCS",
    how: "It copies members into a new object by assignment, which loses one named __proto__.",
    start: () => withStyle({ names: (object) => Object.keys(Object.assign({}, object)).sort() }),
  },
  {
    name: "space-in-arrays",
    breaks: "JCS-WHITESPACE",
    how: "It puts a space after each comma of an array.",
    start: () => withStyle({ comma: ", " }),
  },
  {
    name: "line-separators-escaped",
    breaks: "JCS-STRINGS",
    how: "It escapes U+2028 and U+2029, as Go does even with HTML escaping off.",
    start: () =>
      withStyle({
        string: (text) => JSON.stringify(text).replaceAll("\u2028", "\\u2028").replaceAll("\u2029", "\\u2029"),
      }),
  },
  {
    name: "names-not-escaped",
    breaks: "JCS-STRINGS",
    how: "It escapes values, but puts names between quotes as they are.",
    start: () => withStyle({ name: (name) => `"${name}"` }),
  },
  {
    name: "names-normalized",
    breaks: "JCS-NO-NORMALIZATION",
    how: "It normalizes names to NFC, but not values.",
    start: () => withStyle({ name: (name) => JSON.stringify(name.normalize()) }),
  },
  {
    name: "two-digit-exponent",
    breaks: "JCS-NUMBERS",
    how: "It writes an exponent with at least two digits, as C does.",
    start: () => withStyle({ number: (value) => JSON.stringify(value).replace(/e([+-])(\d)$/, "e$10$2") }),
  },
  {
    name: "large-integers-in-full",
    breaks: "JCS-NUMBERS",
    how: "It writes every whole number as an integer, even from 1e21 up.",
    start: () =>
      withStyle({ number: (value) => (Math.abs(value) >= 1e21 ? `${BigInt(value)}` : JSON.stringify(value)) }),
  },
  {
    name: "sorted-by-code-point",
    breaks: "JCS-MEMBER-ORDER",
    how: "It sorts names by their UTF-8 bytes.",
    start: () =>
      withStyle({
        names: (object) => Object.keys(object).sort((a, b) => Buffer.compare(Buffer.from(a), Buffer.from(b))),
      }),
  },
  {
    name: "sorted-with-quotes",
    breaks: "JCS-MEMBER-ORDER",
    how: "It sorts names after it has quoted and escaped them.",
    start: () => withStyle({ names: (object) => Object.keys(object).sort(byQuoted) }),
  },
  {
    name: "unsorted-within-arrays",
    breaks: "JCS-MEMBER-ORDER",
    how: "It does not sort the members of objects inside arrays.",
    start: () =>
      withStyle({ names: (object, isInArray) => (isInArray ? Object.keys(object) : Object.keys(object).sort()) }),
  },
];
