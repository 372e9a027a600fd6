// JSON values as they are sent, beside their canonical text, which is put together here from RFC 8785 alone.

import fc, { type Arbitrary } from "fast-check";
import { anyOf, escaped } from "../../../engine/arbitraries.ts";

export interface Spelt {
  sent: string;
  canonical: string;
}

export interface SpeltString extends Spelt {
  value: string;
}

export const literal = (text: string): Spelt => ({ sent: text, canonical: text });

const SHORT_ESCAPES: Record<string, string> = {
  ...{ "\b": "\\b", "\t": "\\t", "\n": "\\n", "\f": "\\f", "\r": "\\r" },
  ...{ '"': '\\"', "\\": "\\\\" },
};

/** Section 3.2.2.2. */
const canonicalCharacter = (character: string) =>
  SHORT_ESCAPES[character] ?? (character < " " ? escaped(character) : character);

const CHARACTER_SPELLINGS: ((character: string) => string)[] = [
  canonicalCharacter,
  escaped,
  (character) => escaped(character).replace(/[a-f]/g, (digit) => digit.toUpperCase()),
  (character) => (character === "/" ? "\\/" : canonicalCharacter(character)),
];

export function plainString(value: string): SpeltString {
  return { value, ...literal(`"${[...value].map(canonicalCharacter).join("")}"`) };
}

export function speltStrings(character: Arbitrary<string>): Arbitrary<SpeltString> {
  return fc.array(fc.tuple(character, fc.constantFrom(...CHARACTER_SPELLINGS)), { minLength: 1 }).map((pairs) => ({
    ...plainString(pairs.map(([one]) => one).join("")),
    sent: `"${pairs.map(([one, spell]) => spell(one)).join("")}"`,
  }));
}

/** `digits` with the decimal point after `point` of them, and zeros as needed. */
function writtenOut(digits: string, point: number): string {
  if (point <= 0) return `0.${"0".repeat(-point)}${digits}`;
  return point >= digits.length ? digits.padEnd(point, "0") : `${digits.slice(0, point)}.${digits.slice(point)}`;
}

/** Section 3.2.2.3, for the shortest digits that identify a double. */
function canonicalNumber(digits: string, point: number): string {
  if (point > -6 && point <= 21) return writtenOut(digits, point);
  return `${writtenOut(digits, 1)}e${point > 0 ? "+" : ""}${point - 1}`;
}

const numberStyle = fc.record({
  negative: fc.boolean(),
  zeros: fc.nat(3),
  /** Where the point stands if there is an exponent. */
  shown: fc.option(fc.integer({ min: -3, max: 6 }), { freq: 3 }),
  mark: fc.constantFrom("e", "E"),
  plus: fc.constantFrom("", "+", "+0"),
});

/** Spellings of positive doubles and their negatives that keep the exact decimal value. */
export function speltNumbers(doubles: Arbitrary<number>): Arbitrary<Spelt> {
  return fc.tuple(doubles, numberStyle).map(([double, { negative, zeros, shown, mark, plus }]) => {
    const [mantissa = "", power] = double.toExponential().split("e");
    const [digits, point] = [mantissa.replace(".", ""), Number(power) + 1];
    const at = shown ?? (Math.abs(point) > 30 ? 1 : point);
    const body = writtenOut(digits, at);
    const padding = zeros === 0 ? "" : (body.includes(".") ? "" : ".") + "0".repeat(zeros);
    const exponent = shown === null && at === point ? "" : `${mark}${point < at ? "" : plus}${point - at}`;
    const sign = negative ? "-" : "";
    return { sent: sign + body + padding + exponent, canonical: sign + canonicalNumber(digits, point) };
  });
}

export const whiteSpace = anyOf(fc.constant(" "), fc.constantFrom("\n", "\t", "\r", "\r\n", " \n\t "));

export function array(items: readonly Spelt[], gap = ""): Spelt {
  return {
    sent: `[${gap}${items.map(({ sent }) => sent).join(`${gap},${gap}`)}${gap}]`,
    canonical: `[${items.map(({ canonical }) => canonical).join(",")}]`,
  };
}

type Member = readonly [name: SpeltString, value: Spelt];

/** Section 3.2.3: `<` compares UTF-16 code units. The names must differ. */
export function object(members: readonly Member[], gap = ""): Spelt {
  const sorted = members.toSorted(([one], [other]) => (one.value < other.value ? -1 : 1));
  return {
    sent: `{${gap}${members.map(([name, { sent }]) => `${name.sent}${gap}:${gap}${sent}`).join(`${gap},${gap}`)}${gap}}`,
    canonical: `{${sorted.map(([name, { canonical }]) => `${name.canonical}:${canonical}`).join(",")}}`,
  };
}
