/** `flaw` and `unchecked` are sentences. Undefined: there is nothing to check, or another rule has the flaw. */
export type RuleResult = { flaw: string } | { unchecked: string } | "ok" | undefined;

/** One requirement, held against one artifact. */
export interface Rule<Subject> {
  /** Permanent, where it ends an audit's id. */
  name: string;
  description: string;
  /** Ledger ids; the first sets the level. */
  requirements: [string, ...string[]];
  /** About a part that an artifact need not have. */
  optional?: true;
  check(subject: Subject): RuleResult;
}

/** A sentence, or the value of a condition that did not hold. */
export type Problem = string | false | undefined;

const FLAWS_SHOWN = 10;

export function ruleResult(flaws: readonly Problem[]): { flaw: string } | "ok" {
  const found = flaws.filter((flaw) => typeof flaw === "string");
  if (found.length === 0) return "ok";
  const more = found.length > FLAWS_SHOWN ? ` There are ${found.length - FLAWS_SHOWN} more.` : "";
  return { flaw: found.slice(0, FLAWS_SHOWN).join(" ") + more };
}
