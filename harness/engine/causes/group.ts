// Puts together the results that one fix would clear. Joining two groups wrongly hides a mistake.
import { groupBy } from "../../collections.ts";
import type { Traits } from "./traits.ts";

/** The sets of results that are connected by their links. */
function connected(all: readonly Traits[]): Traits[][] {
  const having = groupBy(
    all.flatMap((one) => one.links.map((link) => ({ link, one }))),
    ({ link }) => link,
  );
  const seen = new Set<Traits>();
  return all.flatMap((start) => {
    if (seen.has(start)) return [];
    // A set's iterator also visits what is added on the way.
    const group = new Set([start]);
    for (const { links } of group)
      for (const link of links) {
        for (const { one } of having.get(link) ?? []) group.add(one);
        having.delete(link);
      }
    for (const one of group) seen.add(one);
    return [[...group]];
  });
}

interface Group {
  members: Traits[];
  isExplained: boolean;
  isWarning: boolean;
  /** For each trait, the share of its defects that have it. */
  specific: Map<string, number>;
  hints: Map<string, number>;
}

function groupOf(members: Traits[]): Group {
  const described = members.filter(({ specific, hints }) => specific.length + hints.length > 0);
  // A defect counts once, under however many algorithms and operations it was sent.
  const defects = [...groupBy(described, ({ defect, result }) => defect ?? result.id).values()];
  const shares = (kind: "specific" | "hints") => {
    const traits = defects.flatMap((same) => [...new Set(same.flatMap((one) => one[kind]))]);
    return new Map([...groupBy(traits, String)].map(([trait, { length }]) => [trait, length / defects.length]));
  };
  return {
    members,
    isExplained: members.some(({ isExplained }) => isExplained),
    isWarning: described.every(({ result }) => result.outcome === "warn"),
    specific: shares("specific"),
    hints: shares("hints"),
  };
}

/**
 * How much `group` is like `other`; 0 means that they stay apart. They must have a trait that is typical of both. A
 * hint is enough only for a group that nothing else explains.
 */
function similarity(group: Group, other: Group): number {
  if (group.isWarning !== other.isWarning) return 0;
  const shared = (kind: "specific" | "hints") =>
    [...group[kind]].reduce((sum, [trait, share]) => {
      const otherShare = other[kind].get(trait) ?? 0;
      return share > 0.5 && otherShare > 0.5 ? sum + share * otherShare : sum;
    }, 0);
  return shared("specific") + (group.isExplained ? 0 : shared("hints"));
}

export function groupByCause(all: readonly Traits[]): Traits[][] {
  const groups = connected(all)
    .map(groupOf)
    .sort((one, other) => +other.isExplained - +one.isExplained || other.members.length - one.members.length);
  // A group keeps its own traits when others join it, so that joining one group never pulls in another.
  const kept: Group[] = [];
  for (const group of groups) {
    const [best] = kept
      .filter((other) => similarity(group, other) > 0)
      .sort((a, b) => similarity(group, b) - similarity(group, a));
    if (best) best.members.push(...group.members);
    else kept.push(group);
  }
  return kept.map(({ members }) => members);
}
