// What `inspect` says about a log, and about a bundle that claims to reflect one.
import { type Broken, type Inspection, LOG_RULES, OWN_RULE } from "../engine/inspect.ts";
import { compareWithLogs, type LogSettings } from "./compare.ts";
import { asNi } from "./evidence.ts";
import { countOutcomes, type EvaluationLog, evalSetDigest, incompleteness, runsOf, undecidedScores } from "./log.ts";

const MAX_SHOWN = 20;

function judged(kind: string, requirement: keyof typeof LOG_RULES, flaws: string[]) {
  const more = flaws.length > MAX_SHOWN ? [`There are ${flaws.length - MAX_SHOWN} more.`] : [];
  const broken: Broken = {
    ...{ requirement, level: "MUST", outcome: "fail", statement: LOG_RULES[requirement] },
    citation: OWN_RULE,
    flaw: [...flaws.slice(0, MAX_SHOWN), ...more].join(" "),
  };
  return { format: 1 as const, kind, ok: flaws.length === 0, broken: flaws.length === 0 ? [] : [broken] };
}

export function inspectLog(log: EvaluationLog, { thresholds, planned }: LogSettings = {}): Inspection {
  const runs = runsOf(log);
  const { undecided, ...counts } = countOutcomes(runs, thresholds);
  const candidates = log.candidates.map(({ runs: own, ...identity }) => ({
    ...identity,
    ...countOutcomes(own, thresholds),
  }));
  const suite = evalSetDigest(runs);
  const derived = {
    tool: log.tool.name,
    version: log.tool.version,
    planned: log.planned ?? planned ?? "unknown",
    ...counts,
    ...(undecided > 0 && { undecided }),
    tests: new Set(runs.map(({ test }) => test)).size,
    evalSet: asNi(suite),
    suite,
  };
  return {
    ...judged("evaluation-log", "LOG-COMPLETE", incompleteness(log, planned)),
    decoded: { candidates },
    derived: Object.fromEntries(Object.entries(derived).map(([name, value]) => [name, String(value)])),
    unchecked: [...log.unchecked, "Whether the log is authentic, since it is not signed."],
    notes: [
      ...log.notes,
      ...undecidedScores(runs, thresholds),
      "A model's name is a mutable alias until `models` pins it or a resolution resolves it.",
    ],
  };
}

export function inspectAgainstLogs(bundle: unknown, logs: EvaluationLog[], settings?: LogSettings): Inspection {
  return {
    ...judged("bundle", "LOG-REFLECTED", compareWithLogs(bundle, logs, settings)),
    decoded: {},
    derived: { logs: logs.map(({ id }) => id).join(", ") },
    unchecked: [
      "The signatures, the statement and the status. Inspect the bundle without --log for those.",
      "The pinned digests, which a log does not have, and whether there were other runs.",
      ...(settings?.invariants ? [] : ["The violations. Give the tests of each invariant with --config."]),
    ],
    notes: [],
  };
}
