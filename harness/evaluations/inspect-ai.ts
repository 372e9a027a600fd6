// Reads the logs of Inspect, whose `.json` and `.eval` forms have the same header and samples.
import * as v from "valibot";
import { groupBy } from "../collections.ts";
import { isFiniteNumber, isObject } from "../json.ts";
import { pluralize } from "../text.ts";
import {
  ANY,
  COUNT,
  digestOf,
  type EvaluationLog,
  messages,
  QUOTED_NAMES,
  type Run,
  type Score,
  shaped,
  TIME,
  withoutQuotes,
} from "./log.ts";

const ID = v.union([v.string(), v.number()]);

const SAMPLE = v.object({
  ...{ id: ID, epoch: COUNT, input: v.unknown(), target: ANY, choices: ANY, files: ANY, setup: ANY },
  ...{ error: ANY, invalidation: ANY, error_retries: v.nullish(v.array(v.unknown()), []) },
  scores: v.nullish(v.record(v.string(), v.object({ value: ANY })), {}),
});

const METRIC = v.object({ name: v.optional(v.string()), options: v.nullish(v.looseObject({}), {}) });

const HEADER = v.object({
  status: v.optional(v.picklist(["started", "success", "cancelled", "error"]), "started"),
  invalidated: v.nullish(v.boolean()),
  eval: v.object({
    ...{ run_id: v.string(), task: v.string(), task_id: v.optional(v.string(), ""), created: TIME, model: v.string() },
    ...{ model_args: ANY, model_base_url: ANY, model_generate_config: ANY, model_roles: ANY, metrics: ANY },
    dataset: v.object({ samples: v.nullish(COUNT), sample_ids: v.nullish(v.array(ID)) }),
    config: v.object({ epochs: v.nullish(COUNT, 1) }),
    packages: v.optional(v.object({ inspect_ai: v.optional(v.string()) }), {}),
    scorers: v.nullish(v.array(v.object({ name: v.string(), options: ANY, metrics: ANY })), []),
  }),
  plan: v.optional(v.object({ steps: v.array(v.object({ solver: v.string(), params: ANY })), config: ANY })),
  results: v.nullish(
    v.object({
      total_samples: v.optional(COUNT),
      completed_samples: v.optional(COUNT),
      scores: v.optional(
        v.array(
          v.object({
            name: v.string(),
            reducer: v.nullish(v.string(), "mean"),
            metrics: v.object({ accuracy: v.optional(v.object({ value: ANY })) }),
          }),
        ),
        [],
      ),
    }),
  ),
  stats: v.optional(v.object({ completed_at: v.fallback(v.optional(TIME), undefined) }), {}),
});
type Header = v.InferOutput<typeof HEADER>;

export const INSPECT_PATHS = [
  ...["status", "invalidated", "eval", "plan", "stats"],
  ...["results.total_samples", "results.completed_samples", "results.scores"],
];

/** Inspect's own letters: correct, incorrect, no answer and partly correct. */
const WORDS = new Map<unknown, Score>(
  Object.entries({ C: true, I: false, N: false, P: 0.5, yes: true, no: false, true: true, false: false }),
);

/** Undefined for NaN, which Inspect writes when a scorer gave no score, and which the parser reads as `[]`. */
function scoreOf(value: unknown): Score | undefined {
  if (typeof value === "boolean" || isFiniteNumber(value)) return value;
  if (typeof value !== "string") return Array.isArray(value) && value.length > 0 ? null : undefined;
  if (/^-?\d+(\.\d+)?$/.test(value)) return Number(value);
  return WORDS.get(value) ?? WORDS.get(value.toLowerCase()) ?? null;
}

export function readSample(value: unknown) {
  const { id, epoch, input, target, choices, files, setup, ...result } = shaped(SAMPLE, value, "a sample");
  // Inspect gives each message a random id.
  const prompt = Array.isArray(input) ? input.map((message) => ({ ...message, id: undefined })) : input;
  const scores = Object.entries(result.scores).flatMap(([scorer, { value }]) =>
    isObject(value)
      ? Object.entries(value).map(([key, part]) => [`${scorer}.${key}`, scoreOf(part)] as const)
      : [[scorer, scoreOf(value)] as const],
  );
  return {
    id: String(id),
    name: withoutQuotes(String(id), input),
    epoch,
    digest: digestOf([prompt, target, choices, files, setup]),
    scores: new Map(scores.filter((entry): entry is [string, Score] => entry[1] !== undefined)),
    lacksScore: scores.length === 0 || scores.some(([, score]) => score === undefined),
    scorers: Object.keys(result.scores).length,
    hasError: Boolean(result.error),
    isInvalidated: Boolean(result.invalidation),
    wasRetried: result.error_retries.length > 0,
  };
}
export type Sample = ReturnType<typeof readSample>;

const mean = (values: number[]) => values.reduce((sum, value) => sum + value, 0) / values.length;

/** The scorers whose metric is Inspect's own accuracy, so that 1 means correct and 0 incorrect. */
function accuracyScorers({ eval: { scorers, metrics } }: Header): string[] {
  const isAccuracy = (metric: unknown) => {
    const { success, output } = v.safeParse(METRIC, metric);
    return success && output.name === "inspect_ai/accuracy" && Object.keys(output.options).length === 0;
  };
  return scorers.filter((scorer) => [metrics ?? scorer.metrics].flat().some(isAccuracy)).map(({ name }) => name);
}

function wrongAccuracies(header: Header, samples: Sample[]): string[] {
  const scorers = accuracyScorers(header);
  return (header.results?.scores ?? []).flatMap(({ name, reducer, metrics: { accuracy } }) => {
    const scored = samples.filter(({ scores }) => scores.has(name));
    if (reducer !== "mean" || !scorers.includes(name) || !isFiniteNumber(accuracy?.value)) return [];
    const byTest = [...groupBy(scored, ({ id }) => id).values()];
    const actual = mean(byTest.map((epochs) => mean(epochs.map(({ scores }) => Number(scores.get(name))))));
    return Math.abs(actual - accuracy.value) > 1e-6
      ? [`Its accuracy for ${JSON.stringify(name)} is ${accuracy.value}, but its samples give ${actual}.`]
      : [];
  });
}

function problemsOf(header: Header, samples: Sample[]): string[] {
  const { status, results, invalidated, eval: spec } = header;
  const { total_samples: total = samples.length, completed_samples: completed } = results ?? {};
  const ids = spec.dataset.sample_ids && new Set(spec.dataset.sample_ids.map(String));
  const count = (test: (sample: Sample) => boolean) => samples.filter(test).length;
  // Versions differ in whether a sample without an error or one with a score counts as completed.
  const least = count(({ hasError, lacksScore }) => !hasError && !lacksScore);
  const most = count(({ hasError, scorers }) => !hasError || scorers > 0);
  const epochs = spec.config.epochs;
  return messages(
    status !== "success" && `Its status is "${status}", so the run did not finish.`,
    (invalidated || samples.some(({ isInvalidated }) => isInvalidated)) && "Some of its samples were invalidated.",
    total !== samples.length && `Its totals say ${pluralize(total, "sample")}, but it has ${samples.length}.`,
    completed !== undefined &&
      (completed < least || completed > most) &&
      `Its totals say that ${pluralize(completed, "sample")} completed, but ${least} did.`,
    new Set(samples.map(({ id, epoch }) => `${epoch} ${id}`)).size < samples.length &&
      "It has the same epoch of a sample twice.",
    samples.some(({ id, epoch }) => epoch < 1 || epoch > epochs || ids?.has(id) === false) &&
      "It has a sample or an epoch that is not in its plan.",
    ...wrongAccuracies(header, samples),
  );
}

export function inspectAiLog(content: unknown, samples: Sample[]): EvaluationLog {
  const header = shaped(HEADER, content, "its header");
  const { eval: spec, plan, stats } = header;
  const isBinary = (name: string) => samples.every(({ scores }) => [0, 1].includes(Number(scores.get(name) ?? 0)));
  const binary = accuracyScorers(header).filter(isBinary);
  const scorers = samples.reduce((most, sample) => Math.max(most, sample.scorers), spec.scorers.length);
  const rubric = digestOf(spec.scorers.map(({ name, options }) => [name, options]));
  const runs = samples
    .toSorted((one, other) => one.epoch - other.epoch)
    .map(({ id, name, digest, scores, ...sample }): Run => {
      const originalName = name === id ? undefined : () => `${spec.task}/${id}`;
      const test = { test: `${spec.task}/${name}`, originalName, digest: digestOf([digest, rubric]) };
      if (sample.hasError || sample.lacksScore || sample.scorers < scorers) return test;
      const plain = (scorer: string, score: Score) =>
        score !== null && binary.includes(scorer) ? Boolean(score) : score;
      return { ...test, scores: new Map([...scores].map(([scorer, score]) => [scorer, plain(scorer, score)])) };
    });
  const settings = [plan?.config, spec.model_args, spec.model_base_url, spec.model_generate_config, spec.model_roles];
  const retried = samples.filter(({ wasRetried }) => wasRetried).length;
  const size = spec.dataset.samples;
  return {
    id: spec.task_id || spec.run_id,
    tool: { name: "inspect", version: spec.packages.inspect_ai ?? "unknown" },
    startedAt: spec.created,
    completedAt: stats.completed_at ?? spec.created,
    // `dataset.samples` is counted before `--limit` and `--sample-id`, and `total_samples` after them.
    planned: typeof size === "number" ? size * spec.config.epochs : undefined,
    candidates: [{ model: spec.model, prompt: digestOf(plan?.steps ?? []), configuration: digestOf(settings), runs }],
    problems: problemsOf(header, samples),
    unchecked: [
      "Whether the task's own code left out samples, and whether there were other attempts with logs of their own.",
    ],
    notes: messages(
      retried > 0 && `Inspect ran ${pluralize(retried, "sample")} again, and only the last attempt counts.`,
      samples.some(({ id, name }) => name !== id) && QUOTED_NAMES,
    ),
  };
}
