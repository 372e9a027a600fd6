// Shortens two long texts to the places where they differ.
import { formatCount } from "../../text.ts";

export interface Piece {
  text: string;
  differs: boolean;
}

const CONTEXT = 40;
const MAX_CHANGE = 120;
const MAX_CHANGES = 4;
/** The texts agree again where they share this many characters. Fewer would match by chance. */
const ANCHOR = 12;
const ANCHORS_TRIED = 400;

function commonStart(one: string, other: string): number {
  let length = 0;
  while (length < one.length && one[length] === other[length]) length++;
  return length;
}

function commonEnd(one: string, other: string): number {
  let length = 0;
  while (length < one.length && one.at(-1 - length) === other.at(-1 - length)) length++;
  return length;
}

/** How much of each text to skip until they agree again. */
function nextAgreement(one: string, other: string): [number, number] {
  let best: [number, number] = [one.length, other.length];
  for (let at = 0; at <= Math.min(one.length - ANCHOR, ANCHORS_TRIED) && at < best[0] + best[1]; at++) {
    const found = other.indexOf(one.slice(at, at + ANCHOR));
    if (found >= 0 && at + found < best[0] + best[1]) best = [at, found];
  }
  return best;
}

/** Splits both texts into parts that are by turns the same and different, starting and ending with the same. */
function aligned(one: string, other: string, changesLeft = MAX_CHANGES): [string, string][] {
  const start = commonStart(one, other);
  const same: [string, string] = [one.slice(0, start), one.slice(0, start)];
  if (one === other) return [same];
  const [rest, otherRest] = [one.slice(start), other.slice(start)];
  const end = commonEnd(rest, otherRest);
  const middles = [rest.slice(0, rest.length - end), otherRest.slice(0, otherRest.length - end)] as const;
  const [length, otherLength] = changesLeft > 1 ? nextAgreement(...middles) : [middles[0].length, middles[1].length];
  return [
    same,
    [rest.slice(0, length), otherRest.slice(0, otherLength)],
    ...aligned(rest.slice(length), otherRest.slice(otherLength), changesLeft - 1),
  ];
}

function cutChange(text: string): string {
  if (text.length <= MAX_CHANGE + CONTEXT) return text;
  const kept = MAX_CHANGE / 2;
  return `${text.slice(0, kept)}… (${formatCount(text.length - MAX_CHANGE)} more characters) …${text.slice(-kept)}`;
}

function cutContext(text: string, isFirst: boolean, isLast: boolean): string {
  if (text.length <= 2 * CONTEXT) return text;
  return `${isFirst && !isLast ? "" : text.slice(0, CONTEXT)}…${isLast && !isFirst ? "" : text.slice(-CONTEXT)}`;
}

/** The pieces to show of each text. */
export function excerpts(one: string, other: string): Piece[][] {
  const parts = aligned(one, other);
  return ([0, 1] as const).map((side) =>
    parts
      .map(({ [side]: text }, place) => {
        const differs = place % 2 === 1;
        return { differs, text: differs ? cutChange(text) : cutContext(text, place === 0, place === parts.length - 1) };
      })
      .filter(({ text }) => text),
  );
}
