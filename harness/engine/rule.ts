export interface Finding {
  problem: string;
  /** The requirement that this problem breaks, if that is not the rule's first one. Both have the same level. */
  requirement?: string;
}

/** Both texts are sentences. Undefined means that there is nothing to check, or that another rule reports the problem. */
export type RuleResult = Finding | { unchecked: string } | "ok" | undefined;

/** Checks one artifact against one requirement. */
export interface Rule<Subject> {
  /** The last part of an audit's id, so it never changes. */
  name: string;
  description: string;
  /** Ledger ids; the first sets the level. */
  requirements: [string, ...string[]];
  /** Whether it is about an optional part of the artifact. */
  optional?: true;
  check(subject: Subject): RuleResult;
}

/** A sentence, or a falsy value if there is no problem. */
export type Problem = string | false | undefined;

const PROBLEMS_SHOWN = 10;

export function ruleResult(problems: readonly Problem[]): { problem: string } | "ok" {
  const found = problems.filter((problem) => typeof problem === "string");
  if (found.length === 0) return "ok";
  const more = found.length > PROBLEMS_SHOWN ? ` There are ${found.length - PROBLEMS_SHOWN} more.` : "";
  return { problem: found.slice(0, PROBLEMS_SHOWN).join(" ") + more };
}

/** The requirements, starting with the one that was broken, if that is known. */
export function startingWith(broken: string | undefined, requirements: readonly string[]): string[] {
  return [...new Set([broken ?? [], requirements].flat())];
}
