// What one result says about the mistake behind it.
import { groupBy } from "../../collections.ts";
import type { Result } from "../../protocol/report.ts";
import { isRefusal, type Setting } from "../draft.ts";
import { TWIN_FAILED } from "../judge.ts";

export type Rules = Pick<Setting, "ledger" | "operations">;

export interface Traits {
  result: Result;
  /** The requirement that says most about the mistake, which is not always the one that was broken first. */
  subject: string;
  /** Its case's name without the operation, algorithm and binding, if the id stands for one defect. */
  defect?: string;
  /** Results that have one of these in common have one cause. A result's id is among its own links. */
  links: string[];
  /** Whether a link names the mistake, and not just the case. */
  isExplained: boolean;
  /** The requirements that few mistakes break, each once with its direction and once with its family. */
  specific: string[];
  /** What unrelated results often share too: the family and the broad requirements. */
  hints: string[];
}

/** The parts of a message that vary with the input: URIs, digests, quoted text that is not plain, and numbers. */
const VALUES = /\b[a-z]+:\/\/\S+|(?=[\w-]*\d)[\w-]{16,}|(["'`])[^"'`]*[\\\P{ASCII}][^"'`]*\1|\b\d+(\.\d+)*\b/gu;

export const patternOf = (message = "") => message.replace(VALUES, "…");

/**
 * The reasons that explain nothing, such as "invalid token": one that comes with most of an operation's correct refusals,
 * or the only one that it gives at all.
 */
function genericReasons(results: readonly Result[], rules: Rules): Set<string> {
  const explained = results.filter((result) => result.reason && isRefusal(result, rules.operations));
  return new Set(
    [...groupBy(explained, ({ operation }) => operation).values()].flatMap((refusals) => {
      const byPattern = groupBy(refusals, ({ reason }) => patternOf(reason));
      const correct = (some: Result[]) => some.filter(({ outcome }) => outcome === "pass").length;
      const half = correct(refusals) / 2;
      return [...byPattern].flatMap(([pattern, same]) =>
        byPattern.size === 1 || correct(same) > half ? [pattern] : [],
      );
    }),
  );
}

/** Whether it went wrong only because its twin did. */
export const followsTwin = ({ outcome, detail }: Result) => outcome === "inconclusive" || detail === TWIN_FAILED;

/** The traits of the `bad` results among `all`. */
export function traitsOf(bad: readonly Result[], all: readonly Result[], rules: Rules): Traits[] {
  const { ledger } = rules;
  const checkOf = (requirement: string) => ledger.get(requirement)?.checkedWith ?? requirement;
  const badIds = new Set(bad.map(({ id }) => id));
  const generic = bad.some(({ reason }) => reason) ? genericReasons(all, rules) : new Set();

  return bad.map((result): Traits => {
    const { id, operation, outcome, fails, requirements, twin = "", reason, detail, replayed } = result;
    const [first = ""] = requirements;
    const known = (links: string[], more: Partial<Traits> = {}) => {
      return { result, subject: first, links: [id, ...links], isExplained: true, specific: [], hints: [], ...more };
    };
    if (followsTwin(result) && badIds.has(twin)) return known([twin], { isExplained: false });
    // A large or overlapping call that gets no answer only warns, under a broad requirement.
    const isUnanswered = outcome === "error" || (outcome === "warn" && !fails && ledger.get(first)?.broad);
    if (isUnanswered || outcome === "inconclusive") return known([`detail ${patternOf(detail)}`]);
    // An audit checks many replies, so only the rule that was broken tells what happened.
    if (!fails)
      return known([`${outcome} ${operation} ${checkOf(first)}`], {
        specific: requirements.map((cited) => `open ${checkOf(cited)}`),
      });

    const name = id.slice(operation.length).replace(/@.*/, "");
    const specific = requirements.filter((cited) => !ledger.get(cited)?.broad);
    const defect = replayed ? undefined : `${ledger.get(first)?.draft} ${outcome} ${fails} ${name}`;
    const explanations = [
      ...specific.slice(0, 1).map((subject) => `${outcome} ${fails} ${operation} ${checkOf(subject)}`),
      ...(fails === "closed" && reason && !generic.has(patternOf(reason)) ? [`reason ${patternOf(reason)}`] : []),
    ];
    const family = operation + name.slice(0, name.lastIndexOf("/"));
    const broad = requirements.filter((cited) => !specific.includes(cited));
    return known([...(defect ? [defect] : []), ...explanations], {
      ...{
        subject: specific[0] ?? first,
        defect,
        // Failures in opposite directions are related only within a family.
        specific: specific.map(checkOf).flatMap((check) => [`${fails} ${check}`, `${family} ${check}`]),
        isExplained: explanations.length > 0,
      },
      hints: [family, ...broad.map((cited) => `${fails} ${cited}`)],
    });
  });
}
