// The model of an evaluation log that every tool's reader produces. It has names and digests, and never a test's text.
import { createHash } from "node:crypto";
import * as v from "valibot";
import { isObject } from "../json.ts";
import { pluralize } from "../text.ts";

/** A verdict, a number that needs a threshold, or `null` for a value that is neither. */
export type Score = boolean | number | null;

export interface Run {
  test: string;
  /** The name in the log, if it quotes the input. Patterns match it too. As a function, it is never serialized. */
  originalName?: () => string;
  /** The digest of the test's input and of how it is scored. */
  digest: string;
  /** By scorer. Absent if the run ended in an error or was not scored. */
  scores?: ReadonlyMap<string, Score>;
  /** The tool replayed an earlier response, and did not call the model. */
  isCached?: boolean;
}

/** One prompt on one model. */
export interface Candidate {
  /** The model's name, which is a mutable alias. */
  model: string;
  /** The digest of the prompt template, or of the solvers and their arguments. */
  prompt: string;
  /** The digest of the model's settings. */
  configuration: string;
  runs: Run[];
}

export interface EvaluationLog {
  /** A retry of a run has the same id, because it copies the run's finished samples. */
  id: string;
  tool: { name: string; version: string };
  /** Seconds since 1970. */
  startedAt: number;
  completedAt: number;
  /** The whole data set times its repeats, for all candidates. Undefined if the log does not show it. */
  planned: number | undefined;
  candidates: Candidate[];
  /** Why it is not a complete campaign. */
  problems: string[];
  /** What this log cannot show. */
  unchecked: string[];
  notes: string[];
}

/** The lowest passing score, by scorer. */
export type Thresholds = Readonly<Record<string, number>>;

export type Outcome = "passed" | "failed" | "errored" | "undecided";

/** A run passes only if every scorer passes it. It is `undecided` while a score still needs a threshold. */
export function outcomeOf({ scores }: Run, thresholds: Thresholds = {}): Outcome {
  if (!scores) return "errored";
  const verdicts = [...scores].map(([scorer, score]) => {
    if (typeof score !== "number") return score;
    return Object.hasOwn(thresholds, scorer) ? score >= (thresholds[scorer] as number) : null;
  });
  if (verdicts.includes(false)) return "failed";
  return verdicts.includes(null) ? "undecided" : "passed";
}

export function countOutcomes(runs: readonly Run[], thresholds?: Thresholds): Record<Outcome, number> {
  const counts = { passed: 0, failed: 0, errored: 0, undecided: 0 };
  for (const run of runs) counts[outcomeOf(run, thresholds)] += 1;
  return counts;
}

/** Explains, for each scorer, why it leaves runs undecided. */
export function undecidedScores(runs: readonly Run[], thresholds: Thresholds = {}): string[] {
  const reasons = new Set<string>();
  for (const run of runs.filter((one) => outcomeOf(one, thresholds) === "undecided"))
    for (const [scorer, score] of run.scores ?? []) {
      const name = JSON.stringify(scorer);
      if (score === null) reasons.add(`The score ${name} is neither a verdict nor a number, so it cannot be judged.`);
      else if (typeof score === "number" && !Object.hasOwn(thresholds, scorer))
        reasons.add(`The score ${name} is not plainly pass or fail. State its lowest passing value in \`thresholds\`.`);
    }
  return [...reasons];
}

export const runsOf = ({ candidates }: Pick<EvaluationLog, "candidates">) => candidates.flatMap(({ runs }) => runs);

/** Why a log is not a complete campaign. `stated` is its planned size according to the user. */
export function incompleteness(log: EvaluationLog, stated?: number): string[] {
  const found = runsOf(log).length;
  const planned = log.planned ?? stated;
  if (planned === undefined && log.problems.length > 0) return log.problems;
  if (planned === undefined) return ["It does not show how many runs were planned. State that number in `planned`."];
  const wrong = [...new Set([planned, stated ?? planned])].filter((count) => count !== found);
  return [
    ...log.problems,
    ...wrong.map((count) => `It has ${pluralize(found, "run")}, but the whole campaign has ${count}.`),
    ...(found === 0 && wrong.length === 0 ? ["It has no runs."] : []),
  ];
}

const byName = ([one]: [string, unknown], [other]: [string, unknown]) => (one < other ? -1 : 1);

/** Not RFC 8785, which has no form for the lone surrogates that a red-team test may contain. */
export function digestOf(value: unknown): string {
  const sorted = (_: string, member: unknown) =>
    isObject(member) ? Object.fromEntries(Object.entries(member).sort(byName)) : member;
  return `sha256:${createHash("sha256").update(JSON.stringify(value, sorted)).digest("hex")}`;
}

export const shortDigest = (digest: string) => digest.slice("sha256:".length).slice(0, 12);

/** Depends only on which tests there are, and not on their order, repeats or results. */
export function evalSetDigest(runs: readonly Run[]): string {
  return digestOf([...new Set(runs.map(({ test, digest }) => `${digest} ${test}`))].sort());
}

/** A shorter text, or one that looks like an id, is too likely to be in a name by chance. */
const PHRASE = /^(?![\w./:-]{16}).{16}/s;

/** Replaces each part of a name that quotes the start of a text in the test's input. */
export function withoutQuotes(name: string, input: unknown): string {
  if (typeof input !== "string") return Object.values(input ?? {}).reduce<string>(withoutQuotes, name);
  const text = input.trim();
  const at = PHRASE.test(text) ? name.indexOf(text.slice(0, 16)) : -1;
  if (at < 0) return name;
  let end = at;
  while (end < name.length && name[end] === text[end - at]) end += 1;
  const quote = name.slice(at, end);
  return name.replaceAll(quote, `#${shortDigest(digestOf(quote))}`);
}

export const QUOTED_NAMES = "Where a test's name quotes its input, the quotation was replaced by `#` and a digest.";

/** Drops each condition that was false from a list of messages. */
export const messages = (...all: (string | false)[]) => all.filter((one) => typeof one === "string");

/** The message names the member but never its value, which may be a prompt. */
export function shaped<Schema extends v.GenericSchema>(schema: Schema, value: unknown, what: string) {
  const { success, output, issues } = v.safeParse(schema, value, { abortEarly: true });
  if (success) return output;
  throw new Error(`\`${v.getDotPath(issues[0]) ?? "."}\` in ${what} is missing or has an unexpected form.`);
}

export const ANY = v.optional(v.unknown());
export const COUNT = v.pipe(v.number(), v.safeInteger(), v.minValue(0));
export const TIME = v.pipe(
  v.string(),
  v.transform((text) => Math.floor(Date.parse(text) / 1000)),
  v.minValue(0),
  v.finite(),
);
