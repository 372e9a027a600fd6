import { parseJson } from "../files/read-json.ts";
import type { Key } from "../jose/verify.ts";
import { truncateDepth } from "../json.ts";
import { UsageError } from "../usage-error.ts";
import { citation, type Ledger, severity } from "./ledger.ts";
import type { Rule, RuleResult } from "./rule.ts";

export interface Input {
  text: string;
  /** Undefined when the text is not JSON. */
  json: unknown;
  /** The syntax error, if it is not. */
  jsonError?: UsageError;
}

export function jsonOf({ json, jsonError }: Input): unknown {
  if (jsonError) throw jsonError;
  return json;
}

export interface InspectOptions {
  now: number;
  keys?: readonly Key[];
  /** An earlier copy of the artifact. */
  previous?: Input;
}

export interface Examination {
  /** The artifact's parts, by name. */
  decoded: Record<string, unknown>;
  /** What follows from it, such as a date or a digest. */
  derived: Record<string, string>;
  checks: { requirement: string; ruleResult: RuleResult }[];
  /** What no rule can check with the artifact alone. */
  unchecked: string[];
  /** Useful to know, although no requirement is broken. */
  notes: string[];
}

/** One kind of artifact that `inspect` reads. */
export interface ArtifactKind {
  name: string;
  title: string;
  /** Whether it has a signature for `--keys` to check. */
  signed?: true;
  /** Whether it has a version for `--previous` to check. */
  versioned?: true;
  recognizes(input: Input): boolean;
  /** Throws a `UsageError` if the input is not of this kind. */
  examine(input: Input, options: InspectOptions): Examination;
}

export function checksOf<Subject>(rules: readonly Rule<Subject>[], subject: Subject): Examination["checks"] {
  return rules.map((rule) => ({ requirement: rule.requirements[0], ruleResult: rule.check(subject) }));
}

const MAX_DEPTH_SHOWN = 32;

/** The citation of a rule that no adapter is tested on, and that is therefore not in the ledger. */
export const OWN_RULE = "a rule of this suite";

/** Such rules, about evaluation logs. All are mandatory. */
export const LOG_RULES = {
  "LOG-COMPLETE": "A log has every planned run of its candidates exactly once, and agrees with its own totals.",
  "LOG-REFLECTED": "A bundle has exactly the results that a complete log has for its candidate.",
};

export interface Broken {
  requirement: string;
  level: string;
  outcome: "fail" | "warn";
  statement: string;
  citation: string;
  flaw: string;
}

/** What `inspect --json` prints. */
export interface Inspection {
  format: 1;
  kind: string;
  /** No mandatory requirement is broken. */
  ok: boolean;
  decoded: Record<string, unknown>;
  derived: Record<string, string>;
  broken: Broken[];
  unchecked: string[];
  notes: string[];
}

export function inputOf(text: string, name = "input"): Input {
  try {
    return { text, json: parseJson({ name, text }, "an artifact in JSON", { isArtifact: true }).content };
  } catch (error) {
    if (!(error instanceof UsageError)) throw error;
    return { text, json: undefined, jsonError: error };
  }
}

export function detectKind(input: Input, kinds: readonly ArtifactKind[]): ArtifactKind {
  const kind = kinds.find(({ recognizes }) => recognizes(input));
  if (kind) return kind;
  if (input.text.trim() === "") throw new UsageError("it is empty.");
  if (input.jsonError && /[{[]/.test(input.text)) throw input.jsonError;
  const names = new Intl.ListFormat("en", { type: "disjunction" }).format(kinds.map(({ name }) => name));
  throw new UsageError(`it does not look like a ${names}. If it is one, say which with --as.`);
}

export function inspectAs(kind: ArtifactKind, input: Input, options: InspectOptions, ledger: Ledger): Inspection {
  if (options.keys && !kind.signed) throw new UsageError(`it is a ${kind.name}, which has no signature for --keys.`);
  if (options.previous && !kind.versioned)
    throw new UsageError(`it is a ${kind.name}, which has no version for --previous.`);
  const { decoded, derived, checks, unchecked, notes } = kind.examine(input, options);
  const broken = checks.flatMap(({ requirement: first, ruleResult }): Broken[] => {
    if (typeof ruleResult !== "object" || !("problem" in ruleResult)) return [];
    const { requirement = first } = ruleResult;
    const entry = ledger.get(requirement);
    if (!entry) throw new Error(`${requirement} is not in the ledger.`);
    const { level, statement } = entry;
    const flaw = ruleResult.problem;
    return [{ requirement, level, outcome: severity(entry), statement, citation: citation(entry), flaw }];
  });
  const [failed, warned] = [
    broken.filter(({ outcome }) => outcome === "fail"),
    broken.filter(({ outcome }) => outcome === "warn"),
  ];
  return {
    format: 1,
    kind: kind.name,
    ok: failed.length === 0,
    decoded: Object.fromEntries(
      Object.entries(decoded).map(([name, part]) => [name, truncateDepth(part, MAX_DEPTH_SHOWN)]),
    ),
    derived,
    broken: [...failed, ...warned],
    unchecked: [
      ...checks.flatMap(({ ruleResult }) =>
        typeof ruleResult === "object" && "unchecked" in ruleResult ? [ruleResult.unchecked] : [],
      ),
      ...unchecked,
    ],
    notes,
  };
}
