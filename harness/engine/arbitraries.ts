import fc, { type Arbitrary, type Random, type Stream, type Value } from "fast-check";

interface Part<T> {
  arbitrary: Arbitrary<T>;
  drawn: Value<T>;
  /** Shrinking has tried to leave it out, and the case then passed. */
  needed?: true;
}

const ONE_IN = 4;

/** Tuples and arrays shrink one item completely before they drop the next, which would take too many calls. */
class Some<T> extends fc.Arbitrary<T[]> {
  readonly #arbitraries: readonly Arbitrary<T>[];

  constructor(arbitraries: readonly Arbitrary<T>[]) {
    super();
    this.#arbitraries = arbitraries;
  }

  generate(random: Random, bias: number | undefined): Value<T[]> {
    const chosen = this.#arbitraries.filter(() => random.nextInt(1, ONE_IN) === 1);
    return this.#valueOf(chosen.map((arbitrary) => ({ arbitrary, drawn: arbitrary.generate(random, bias) })));
  }

  canShrinkWithoutContext(_: unknown): _ is T[] {
    return false;
  }

  shrink(_: T[], parts: unknown): Stream<Value<T[]>> {
    return fc.stream(this.#smaller([...(parts as Part<T>[])])).map((smaller) => this.#valueOf(smaller));
  }

  *#smaller(parts: Part<T>[]): Generator<Part<T>[]> {
    if (parts.length > 1 && !parts.some(({ needed }) => needed)) yield [];
    for (const [at, part] of parts.entries()) {
      if (!part.needed) yield parts.toSpliced(at, 1);
      parts[at] = { ...part, needed: true };
    }
    for (const [at, part] of parts.entries())
      for (const drawn of part.arbitrary.shrink(part.drawn.value, part.drawn.context))
        yield parts.with(at, { ...part, drawn });
  }

  #valueOf(parts: Part<T>[]): Value<T[]> {
    const values = parts.map(({ drawn }) => drawn.value);
    return new fc.Value(values, parts);
  }
}

/** A value from each of about a quarter of the arbitraries, in their order. It shrinks by leaving them out first. */
export function someOf<T>(arbitraries: readonly Arbitrary<T>[]): Arbitrary<T[]> {
  return new Some(arbitraries);
}

/** One of several, which shrinks towards the first. */
export function anyOf<T>(...arbitraries: Arbitrary<T>[]): Arbitrary<T> {
  return fc.oneof({ withCrossShrink: true }, ...arbitraries);
}

/** An integer that is as often within 10 or 400 of `min` as anywhere up to `max`. */
export function magnitude(min: number, max: number): Arbitrary<number> {
  return fc.oneof(...[min + 10, min + 400, max].map((top) => fc.integer({ min, max: Math.min(top, max) })));
}

/** An index into something whose length is not yet known. Take it modulo the length. */
export const anyIndex = fc.noBias(fc.nat(4095));

/** The item at a drawn index. */
export function pick<T>(list: readonly T[], at: number): T {
  return list[at % list.length] as T;
}

/** An XOR mask for one byte. It usually has one bit set. */
export const byteMask = anyOf(
  fc.nat(7).map((bit) => 1 << bit),
  fc.integer({ min: 1, max: 255 }),
);

/** A copy with the byte at a drawn index changed. */
export function damaged(bytes: Uint8Array, at: number, mask: number): Buffer {
  const copy = Buffer.from(bytes);
  copy.writeUInt8(copy.readUInt8(at % copy.length) ^ mask, at % copy.length);
  return copy;
}

export const characterOf = (alphabet: string) => fc.constantFrom(...alphabet);

export const characterIn = (min: number, max: number) =>
  fc.integer({ min, max }).map((point) => String.fromCodePoint(point));

export function textOf(character: Arbitrary<string>, maxLength = 8): Arbitrary<string> {
  return fc.array(character, { minLength: 1, maxLength }).map((characters) => characters.join(""));
}

export const letter = characterIn(0x61, 0x7a);

/** Latin with accents, combining marks, Cyrillic, Hebrew, Han, Hangul, ligatures and full-width forms. */
export const beyondAscii = anyOf(
  ...[characterIn(0xe0, 0x17f), characterIn(0x300, 0x36f), characterIn(0x410, 0x44f), characterIn(0x5d0, 0x5ea)],
  ...[characterIn(0x4e00, 0x9fa5), characterIn(0xac00, 0xd7a3), characterIn(0xfb00, 0xfb06)],
  characterIn(0xff21, 0xff5a),
);

export const astral = anyOf(characterIn(0x1f600, 0x1f64f), characterIn(0x20000, 0x2a6d6));

// No colon, because a name in a JWT must then be a URI, and no white space or control character.
const otherAscii = characterOf("AZ09-_.*+?()[]{}^$|\\/\"'<>&%#=,;@");

/** For a JOSE header, where a verifier may refuse characters above U+FFFF (RFC 7515, section 10.13). */
export const basicPlaneText = textOf(anyOf(letter, otherAscii, beyondAscii));

/** Legal in any name that need not be a URI. */
export const unicodeText = textOf(anyOf(letter, otherAscii, beyondAscii, astral));

/** A segment of a URI's path that no rule of normalization changes. */
export const pathSegment = fc
  .tuple(letter, fc.array(anyOf(letter, characterOf("AZ09-._~!$&'()*+,;=:@")), { maxLength: 7 }))
  .map(([first, rest]) => first + rest.join(""));

/** As JSON's `\u` escapes, one for each UTF-16 code unit. */
export function escaped(text: string): string {
  return text.replace(/[\s\S]/g, (unit) => `\\u${unit.charCodeAt(0).toString(16).padStart(4, "0")}`);
}

/** In printable ASCII, so that a reader can tell apart what looks alike. */
export function asciiText(text: string): string {
  return text.replace(/[^ -~]+/g, escaped);
}

export function quoted(value: unknown): string {
  return asciiText(JSON.stringify(value));
}
