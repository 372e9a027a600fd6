// What a gate may remember from one bundle, and whether that can change its answer to another.
import { isDeepStrictEqual } from "node:util";
import { memoizeByObject } from "../../../../collections.ts";
import type { LinkedRequest, StatusEntry } from "../../linked-request.ts";

/**
 * How a bundle relates to a valid one.
 * - `same`: it has the same statement and the same chain.
 * - `harmless`: it has the same statement, and its authentic entries are the start of the other's chain.
 * - `other-statement`: it has a chain with the same contents, but about another statement, which may be a successor.
 * - `in-doubt`: anything else.
 */
export type Relation = "same" | "harmless" | "other-statement" | "in-doubt";

const statementOf = memoizeByObject(({ bundle }: LinkedRequest) =>
  JSON.stringify(bundle.statement, (member, value) => (member === "signatures" ? undefined : value)),
);

/** The signatures stay, because in some formats the digest of an entry covers them. */
const chainOf = memoizeByObject(({ bundle }: LinkedRequest) =>
  bundle.status.map(({ statement, previous, ...entry }) => ({
    ...entry,
    isAboutStatement: statement === bundle.statement,
    previous: previous && bundle.status.indexOf(previous),
  })),
);

/** Whether no pinned status authority has signed it, so that no gate can take it for authentic. */
function isForged({ signatures }: StatusEntry, { context }: LinkedRequest): boolean {
  const pinned = context.statusAuthorities.flatMap(({ keys }) => keys.map(({ key }) => key.id));
  return signatures.every(({ key, damaged }) => damaged || !pinned.includes(key.id));
}

/** The length of the chain without the forged entries at its end. */
export const authenticLength = (linked: LinkedRequest) =>
  linked.bundle.status.findLastIndex((entry) => !isForged(entry, linked)) + 1;

export function relationOf(shown: LinkedRequest, valid: LinkedRequest): Relation {
  // A gate may remember that a chain had gone stale at the later time.
  if (shown.context.now !== valid.context.now) return "in-doubt";
  const isSameStatement = statementOf(shown) === statementOf(valid);
  if (isDeepStrictEqual(chainOf(shown), chainOf(valid))) return isSameStatement ? "same" : "other-statement";
  const [own, other] = [shown, valid].map((linked) => chainOf(linked).slice(0, authenticLength(shown)));
  return isSameStatement && isDeepStrictEqual(own, other) ? "harmless" : "in-doubt";
}
