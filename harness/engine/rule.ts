/** `flaw` and `unchecked` are sentences. Undefined: there is nothing to check, or another rule has the flaw. */
export type Ruling = { flaw: string } | { unchecked: string } | "sound" | undefined;

/** One requirement, held against one artifact. */
export interface Rule<Subject> {
  /** Permanent, where it ends an audit's id. */
  name: string;
  description: string;
  /** Ledger ids; the first sets the level. */
  requirements: [string, ...string[]];
  /** About a part that an artifact need not have. */
  optional?: true;
  check(subject: Subject): Ruling;
}

/** A sentence, or the value of a condition that did not hold. */
export type Flaw = string | false | undefined;

const FLAWS_SHOWN = 10;

export function ruling(flaws: readonly Flaw[]): { flaw: string } | "sound" {
  const found = flaws.filter((flaw) => typeof flaw === "string");
  if (found.length === 0) return "sound";
  const more = found.length > FLAWS_SHOWN ? ` There are ${found.length - FLAWS_SHOWN} more.` : "";
  return { flaw: found.slice(0, FLAWS_SHOWN).join(" ") + more };
}
