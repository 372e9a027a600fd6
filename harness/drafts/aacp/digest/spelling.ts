// JSON values as they are sent, each with its canonical text. That text is built here, directly from RFC 8785.

import fc, { type Arbitrary } from "fast-check";
import { anyOf, escaped } from "../../../engine/arbitraries.ts";

export interface JsonText {
  sent: string;
  canonical: string;
}

export interface JsonString extends JsonText {
  value: string;
}

export const literal = (text: string): JsonText => ({ sent: text, canonical: text });

const SHORT_ESCAPES: Record<string, string> = {
  ...{ "\b": "\\b", "\t": "\\t", "\n": "\\n", "\f": "\\f", "\r": "\\r" },
  ...{ '"': '\\"', "\\": "\\\\" },
};

/** RFC 8785, section 3.2.2.2. */
const canonicalCharacter = (character: string) =>
  SHORT_ESCAPES[character] ?? (character < " " ? escaped(character) : character);

const CHARACTER_SPELLINGS: ((character: string) => string)[] = [
  canonicalCharacter,
  escaped,
  (character) => escaped(character).replace(/[a-f]/g, (digit) => digit.toUpperCase()),
  (character) => (character === "/" ? "\\/" : canonicalCharacter(character)),
];

export function canonicalString(value: string): JsonString {
  return { value, ...literal(`"${[...value].map(canonicalCharacter).join("")}"`) };
}

export function stringSpellings(character: Arbitrary<string>): Arbitrary<JsonString> {
  return fc.array(fc.tuple(character, fc.constantFrom(...CHARACTER_SPELLINGS)), { minLength: 1 }).map((pairs) => ({
    ...canonicalString(pairs.map(([one]) => one).join("")),
    sent: `"${pairs.map(([one, spell]) => spell(one)).join("")}"`,
  }));
}

/** `digits` with the decimal point after `point` of them, and zeros as needed. */
function writtenOut(digits: string, point: number): string {
  if (point <= 0) return `0.${"0".repeat(-point)}${digits}`;
  return point >= digits.length ? digits.padEnd(point, "0") : `${digits.slice(0, point)}.${digits.slice(point)}`;
}

/** RFC 8785, section 3.2.2.3, for the shortest digits that identify a double. */
function canonicalNumber(digits: string, point: number): string {
  if (point > -6 && point <= 21) return writtenOut(digits, point);
  return `${writtenOut(digits, 1)}e${point > 0 ? "+" : ""}${point - 1}`;
}

const numberStyle = fc.record({
  negative: fc.boolean(),
  zeros: fc.nat(3),
  /** The position of the decimal point, if there is an exponent. */
  pointAt: fc.option(fc.integer({ min: -3, max: 6 }), { freq: 3 }),
  exponentLetter: fc.constantFrom("e", "E"),
  plus: fc.constantFrom("", "+", "+0"),
});

/** Writes positive doubles and their negatives in various notations, which all keep the exact decimal value. */
export function numberSpellings(doubles: Arbitrary<number>): Arbitrary<JsonText> {
  return fc.tuple(doubles, numberStyle).map(([double, { negative, zeros, pointAt, exponentLetter, plus }]) => {
    const [mantissa = "", power] = double.toExponential().split("e");
    const [digits, point] = [mantissa.replace(".", ""), Number(power) + 1];
    const at = pointAt ?? (Math.abs(point) > 30 ? 1 : point);
    const body = writtenOut(digits, at);
    const padding = zeros === 0 ? "" : (body.includes(".") ? "" : ".") + "0".repeat(zeros);
    const exponent = pointAt === null && at === point ? "" : `${exponentLetter}${point < at ? "" : plus}${point - at}`;
    const sign = negative ? "-" : "";
    return { sent: sign + body + padding + exponent, canonical: sign + canonicalNumber(digits, point) };
  });
}

export const whiteSpace = anyOf(fc.constant(" "), fc.constantFrom("\n", "\t", "\r", "\r\n", " \n\t "));

export function array(items: readonly JsonText[], gap = ""): JsonText {
  return {
    sent: `[${gap}${items.map(({ sent }) => sent).join(`${gap},${gap}`)}${gap}]`,
    canonical: `[${items.map(({ canonical }) => canonical).join(",")}]`,
  };
}

type Member = readonly [name: JsonString, value: JsonText];

/** RFC 8785, section 3.2.3: `<` compares UTF-16 code units. The names must differ. */
export function object(members: readonly Member[], gap = ""): JsonText {
  const sorted = members.toSorted(([one], [other]) => (one.value < other.value ? -1 : 1));
  return {
    sent: `{${gap}${members.map(([name, { sent }]) => `${name.sent}${gap}:${gap}${sent}`).join(`${gap},${gap}`)}${gap}}`,
    canonical: `{${sorted.map(([name, { canonical }]) => `${name.canonical}:${canonical}`).join(",")}}`,
  };
}
