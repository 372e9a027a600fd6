// Byte patterns that valid signatures, digests and keys have only by chance, and the search that produces them.
import { memoizeByObject } from "../collections.ts";
import KNOWN_ATTEMPTS from "./known-attempts.json" with { type: "json" };

export interface Pattern {
  /** Part of a case's id, so it never changes. */
  name: string;
  /** Completes "The signature …". */
  description: string;
  matches(bytes: Buffer): boolean;
  /** A search would take a minute, so the case applies only where its attempt is known. */
  isTooRare?: true;
}

const isWhiteSpace = (byte?: number) => [0x09, 0x0a, 0x0d, 0x20].includes(byte ?? 0);
const pattern = (name: string, description: string, matches: Pattern["matches"]) => ({ name, description, matches });

export const FIRST_ZERO = pattern("first-zero", "begins with a zero byte", (bytes) => bytes[0] === 0);
export const LAST_ZERO = pattern("last-zero", "ends in a zero byte", (bytes) => bytes.at(-1) === 0);
const LAST_SPACE = pattern("last-space", "ends in a white-space byte", (bytes) => isWhiteSpace(bytes.at(-1)));
const BOTH_SYMBOLS = pattern("both-symbols", "has both of base64's characters 62 and 63", (bytes) =>
  ["-", "_"].every((symbol) => bytes.toString("base64url").includes(symbol)),
);
const FIRST_SYMBOL = pattern("first-symbol", "begins with `-` in base64url", (bytes) => bytes.readUInt8() >> 2 === 62);
const SECOND_HALF_ZERO = pattern(
  "s-first-zero",
  "has a zero byte at the start of its second half, S",
  (bytes) => bytes[bytes.length / 2] === 0,
);
const NONZERO_FIRST_BYTES = [
  pattern("first-0x30", "begins with 0x30, as DER does", (bytes) => bytes[0] === 0x30),
  pattern("first-high", "begins with a byte of 0x80 or above", (bytes) => bytes.readUInt8() >= 0x80),
  pattern("first-space", "begins with a white-space byte", (bytes) => isWhiteSpace(bytes[0])),
];
export const DER_HEADER: Pattern = {
  name: "der-header",
  description: "begins with 0x30 and the length of the rest, as DER does",
  matches: (bytes) => bytes[0] === 0x30 && bytes[1] === bytes.length - 2,
  isTooRare: true,
};

/** The patterns that a signature of this JWS algorithm can have. */
export function signaturePatterns(algorithm: string): Pattern[] {
  return [
    ...[FIRST_ZERO, LAST_ZERO, LAST_SPACE, BOTH_SYMBOLS],
    // The first byte of a P-521 signature has only one bit of R.
    ...(algorithm === "ES512" ? [] : NONZERO_FIRST_BYTES),
    ...(algorithm.startsWith("E") ? [SECOND_HALF_ZERO] : []),
  ];
}

/** For a digest that the implementation computes. */
export const DIGEST_PATTERNS: readonly Pattern[] = [FIRST_ZERO, LAST_ZERO, LAST_SPACE, FIRST_SYMBOL];

const MIDDLE = "5a".repeat(30);
const pair = (name: string, description: string, one: string, other: string) => ({ name, description, one, other });

/** For a digest that is only compared: two SHA-256 values in hex, which some careless comparison finds equal. */
export const CONFUSABLE_DIGESTS = [
  pair("after-zero", "begins with a zero byte, which ends a C string", `00${MIDDLE}01`, `00${MIDDLE}02`),
  pair("outer-zero", "ends in a zero byte", `5b${MIDDLE}00`, `005b${MIDDLE}`),
  pair("outer-space", "begins and ends with white-space bytes", `20${MIDDLE}0a`, `0a${MIDDLE}20`),
  pair("not-utf-8", "has bytes that UTF-8 never has", `ff${MIDDLE}fe`, `fe${MIDDLE}ff`),
  pair("like-a-number", "reads in hex as the number 0 with an exponent", `0e${"1".repeat(62)}`, `0e${"2".repeat(62)}`),
];

/** A pattern of 1 in 256 is missed with a probability of 10^-14. */
const MAX_ATTEMPTS = 8192;

/** The first attempt whose bytes match. The search ends early if the attempts give no bytes, or do not change them. */
export function firstAttempt({ matches }: Pattern, bytesAt: (attempt: number) => Buffer | undefined) {
  let previous: Buffer | undefined;
  for (let attempt = 0; attempt < MAX_ATTEMPTS; attempt++) {
    const bytes = bytesAt(attempt);
    if (!bytes || previous?.equals(bytes)) break;
    if (matches(bytes)) return attempt;
    previous = bytes;
  }
  return undefined;
}

export interface Search<Scenario> {
  /** With the pattern's name, the key in `known-attempts.json`. An attempt listed there is checked before it is used. */
  name: string;
  /** Members that differ with each attempt, and have no effect on the right answer. */
  vary(scenario: Scenario, attempt: number): Partial<Scenario>;
  bytesOf(scenario: Scenario): Buffer | undefined;
}

/** A step that varies the scenario until some bytes match. It must come after every step that changes those bytes. */
export function searchFor<Scenario extends object>(wanted: Pattern, { name, vary, bytesOf }: Search<Scenario>) {
  const known = (KNOWN_ATTEMPTS as Record<string, number | undefined>)[`${name} ${wanted.name}`];
  const search = memoizeByObject((scenario: Scenario) => {
    const bytesAt = (attempt: number) => bytesOf({ ...scenario, ...vary(scenario, attempt) });
    const knownBytes = known === undefined ? undefined : bytesAt(known);
    if (knownBytes && wanted.matches(knownBytes)) return { attempt: known };
    return { attempt: wanted.isTooRare ? undefined : firstAttempt(wanted, bytesAt) };
  });
  const notFound = "needs rare bytes, which cannot be found in time with this target's keys, clock or format";
  return {
    defaultSeed: known === undefined ? undefined : (true as const),
    dependsOnKeys: true as const,
    needs: { check: (scenario: Scenario) => (search(scenario).attempt === undefined ? notFound : undefined) },
    scenario: (scenario: Scenario) => Object.assign(scenario, vary(scenario, search(scenario).attempt ?? 0)),
  };
}
