import type { Conflict } from "./history.ts";

export type Example = Pick<Conflict, "line" | "otherLine" | "expected" | "found">;

/** The lines that have one cause. */
export interface Group {
  requirement?: string;
  problem: string;
  count: number;
  examples: Example[];
}

const EXAMPLES = 3;

/** Some causes quote the log, which could otherwise give each line a group of its own. */
const MAX_QUOTING_GROUPS = 100;

/** Counts lines by cause, in bounded memory. */
export class Tally {
  readonly #groups = new Map<string, Group>();
  #quoting = 0;

  add({ requirement, problem, line, otherLine, expected, found }: Example & Omit<Group, "count" | "examples">): void {
    const key = `${requirement} ${problem}`;
    let group = this.#groups.get(key);
    if (!group) {
      const isFull = requirement === undefined && ++this.#quoting > MAX_QUOTING_GROUPS;
      group = (isFull && this.#groups.get("")) || {
        requirement,
        problem: isFull ? "Other causes." : problem,
        count: 0,
        examples: [],
      };
      this.#groups.set(isFull ? "" : key, group);
    }
    if (group.count++ < EXAMPLES) group.examples.push({ line, otherLine, expected, found });
  }

  /** The largest comes first. */
  groups(): Group[] {
    return [...this.#groups.values()].sort((one, other) => other.count - one.count);
  }
}
