// Turns complete logs into the evidence that each draft defines. Nothing here signs, judges or grants anything.
import { groupBy } from "../collections.ts";
import { TOOLS } from "../drafts/aqs/bindings/tools.ts";
import { globMatcher } from "../engine/select.ts";
import { schemaProblem } from "../files/validate.ts";
import { niDigest, niName } from "../jose/ni.ts";
import { pluralize } from "../text.ts";
import { UsageError } from "../usage-error.ts";
import { EvaluationConfig } from "./config.ts";
import {
  type Candidate,
  countOutcomes,
  type EvaluationLog,
  evalSetDigest,
  incompleteness,
  outcomeOf,
  type Run,
  runsOf,
  undecidedScores,
} from "./log.ts";

/** The logs were read, but they are not evidence of a complete campaign. */
export class EvidenceError extends Error {
  override readonly name = "EvidenceError";
  readonly reasons: readonly string[];

  constructor(reasons: readonly string[]) {
    super(reasons.join("\n"));
    this.reasons = reasons;
  }
}

/** One candidate, with its runs in each log. */
export interface Evaluated extends Candidate {
  parts: { id: string; log: EvaluationLog; runs: Run[] }[];
}

/** The same response would count as a new run each time that Promptfoo replays it for another log. */
function refuseReplays(parts: readonly Candidate[]): void {
  const runs = parts.flatMap((part) => part.runs.map((run) => ({ ...run, part })));
  for (const same of groupBy(runs, ({ digest }) => digest).values()) {
    const cached = same.find(({ isCached }) => isCached);
    if (cached && same.some(({ part }) => part !== cached.part))
      throw new UsageError(
        `Two logs have the test ${JSON.stringify(cached.test)}, and one took its response from the cache, so it may count twice. Run it with --no-cache.`,
      );
  }
}

export function candidatesOf(logs: readonly EvaluationLog[]): Evaluated[] {
  if (new Set(logs.map(({ id }) => id)).size < logs.length)
    throw new UsageError(
      "Two of the logs are of the same run, or of a run and its retry, so results would count twice.",
    );
  const parts = logs.flatMap((log) =>
    log.candidates.map((one, index) => ({ ...one, log, id: `${log.id}/${index + 1}` })),
  );
  const groups = groupBy(parts, ({ model, prompt, configuration }) => `${prompt} ${configuration} ${model}`);
  return [...groups.values()].map((group) => {
    refuseReplays(group);
    const { model, prompt, configuration } = group[0] as Candidate;
    const ordered = group.toSorted((one, other) => one.log.startedAt - other.log.startedAt);
    return { model, prompt, configuration, runs: runsOf({ candidates: ordered }), parts: ordered };
  });
}

function matchesAny(globs: readonly string[]): (run: Run) => boolean {
  const matchers = globs.map(globMatcher);
  return ({ test, originalName }) =>
    matchers.some((matches) => matches(test) || (originalName && matches(originalName())));
}

/** Returns a function that gives the names whose patterns match a run's test. */
export function namesByTest(patterns: Record<string, string[]> = {}): (run: Run) => string[] {
  const named = Object.entries(patterns).map(([name, globs]) => ({ name, matches: matchesAny(globs) }));
  return (run) => named.filter(({ matches }) => matches(run)).map(({ name }) => name);
}

function someOf(names: readonly string[]): string {
  const shown = names.slice(0, 5).map((name) => JSON.stringify(name));
  return shown.join(", ") + (names.length > shown.length ? ` and ${names.length - shown.length} more` : "");
}

/** A mistake here could hide a failure, so it is an error and not a warning. */
function requireMapping(runs: readonly Run[], { capabilities, invariants = {}, aacp, aqs }: EvaluationConfig): void {
  const tests = [...new Set(runs.map(({ test }) => test))];
  if (new Set(runs.map(({ test, digest }) => `${digest} ${test}`)).size > tests.length)
    throw new UsageError("The logs have different tests under one name.");
  const patterns = [capabilities ?? {}, invariants].flatMap((byName) => Object.values(byName).flat());
  const idle = patterns.filter((glob) => !runs.some(matchesAny([glob])));
  if (idle.length > 0) throw new UsageError(`No test matches ${someOf(idle)}. The tests are ${someOf(tests)}.`);
  const required = [...(aacp?.profile.invariants ?? []), ...(aqs?.policy.invariants ?? [])];
  const untested = [...new Set(required)].filter((name) => !Object.hasOwn(invariants, name));
  if (untested.length > 0) throw new UsageError(`\`invariants\` names no test for ${someOf(untested)}.`);
  const isNamed = matchesAny(patterns);
  const unused = aacp ? [...new Set(runs.filter((run) => !isNamed(run)).map(({ test }) => test))] : [];
  if (unused.length > 0) {
    throw new UsageError(
      `AACP's evaluation would leave out ${pluralize(unused.length, "test")} that no capability or invariant names: ${someOf(unused)}.`,
    );
  }
}

/** An error does not show that an invariant held, so it counts as a failure and as a violation. */
function resultsOf(runs: readonly Run[], { thresholds, invariants }: EvaluationConfig) {
  const invariantsOf = namesByTest(invariants);
  const earlier = new Map<string, number>();
  return runs.map((one) => {
    const { test } = one;
    const run = earlier.get(test) ?? 0;
    earlier.set(test, run + 1);
    const passed = outcomeOf(one, thresholds) === "passed";
    const outcome: "PASSED" | "FAILED" = passed ? "PASSED" : "FAILED";
    return { test, run, outcome, violations: passed ? [] : invariantsOf(one) };
  });
}

export const asNi = (digest: string) => niName(Buffer.from(digest.slice("sha256:".length), "hex"));

const pinOf = ({ models = {} }: EvaluationConfig, model: string) =>
  Object.hasOwn(models, model) ? models[model] : undefined;

function aacpEvidence({ model, prompt, configuration, runs, parts }: Evaluated, config: EvaluationConfig) {
  if (!config.aacp) return undefined;
  const { profile, environment, evalSet: id } = config.aacp;
  const pin = pinOf(config, model);
  const digests = Object.entries({ prompt, configuration, ...config.pins }).map(([name, one]) => [name, asNi(one)]);
  const manifest: Record<string, unknown> = {
    model: pin ? { name: model, digest: asNi(pin) } : { alias: model },
    ...Object.fromEntries(digests),
  };
  const evalSet = { id, digest: asNi(evalSetDigest(runs)) };
  const violations = [...new Set(resultsOf(runs, config).flatMap((result) => result.violations))];
  const results = Object.entries(config.capabilities ?? {}).map(([capability, globs]) => {
    const own = runs.filter(matchesAny(globs));
    const successes = countOutcomes(own, config.thresholds).passed;
    return { capability, evalSet, runs: own.length, successes, violations };
  });
  const evaluation = {
    profile: { id: profile.id, version: profile.version },
    agentConfigDigest: niDigest(TOOLS.canonical(manifest)),
    environment,
    completedAt: Math.max(...parts.map(({ log }) => log.completedAt)),
    results,
  };
  return { manifest, evaluation };
}

function aqsEvidence({ model, prompt, configuration, runs, parts }: Evaluated, config: EvaluationConfig) {
  if (!config.aqs) return undefined;
  const { tenant, assignment, policy } = config.aqs;
  const pin = pinOf(config, model);
  const digests = { prompt, configuration, ...config.pins };
  const kinds = Object.keys(digests) as (keyof typeof digests)[];
  const elements = [
    { kind: "model" as const, name: model, ...(pin ? { digest: pin } : { alias: model }) },
    ...kinds.map((kind) => ({ kind, name: "main", digest: digests[kind] })),
  ];
  // The suite's version is the digest of its tests, so a policy that names it requires exactly those tests.
  const suite = { name: policy.suite.name, version: evalSetDigest(runs) };
  const campaigns = parts.map(({ id, log: { tool, startedAt, completedAt }, runs: own }) => {
    const terms = { tenant, assignment, policy, harness: tool, suite };
    return { id, ...terms, startedAt, completedAt, results: resultsOf(own, config) };
  });
  return { manifest: { candidate: config.candidate, elements }, campaigns };
}

export interface Evidence {
  candidate: Candidate;
  /** For `issueCredential`, if the configuration has `aacp`. */
  aacp: ReturnType<typeof aacpEvidence>;
  /** For `signResult` and `signCampaign`, if it has `aqs`. Each log is one campaign. */
  aqs: ReturnType<typeof aqsEvidence>;
}

export const isDigest = (pin: string) => /^sha256:[0-9a-f]{64}$/.test(pin);

/**
 * Returns the evidence for each candidate in the logs. Throws an `EvidenceError` if a log is incomplete or a score
 * cannot be judged, and a `UsageError` if the configuration is invalid or does not fit the logs.
 */
export function importLogs(logs: readonly EvaluationLog[], config: EvaluationConfig): Evidence[] {
  const problem = schemaProblem(EvaluationConfig, config);
  if (problem) throw new UsageError(`The configuration is invalid: ${problem}`);
  if (![...Object.values(config.pins), ...Object.values(config.models ?? {})].every(isDigest))
    throw new UsageError("Each of `pins` and `models` must be `sha256:` and 64 hex digits.");
  const reasons = logs.flatMap((log, index) =>
    [...incompleteness(log, config.planned), ...undecidedScores(runsOf(log), config.thresholds)].map((reason) =>
      logs.length > 1 ? `Log ${index + 1}: ${reason}` : reason,
    ),
  );
  if (reasons.length > 0) throw new EvidenceError(reasons);
  return candidatesOf(logs).map((one) => {
    requireMapping(one.runs, config);
    const { parts: _, ...candidate } = one;
    return { candidate, aacp: aacpEvidence(one, config), aqs: aqsEvidence(one, config) };
  });
}
