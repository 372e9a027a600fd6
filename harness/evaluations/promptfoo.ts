// Reads the file that `promptfoo eval -o FILE.json` or `promptfoo export` writes.
import * as v from "valibot";
import { groupBy } from "../collections.ts";
import { isObject } from "../json.ts";
import { pluralize } from "../text.ts";
import {
  ANY,
  type Candidate,
  COUNT,
  digestOf,
  type EvaluationLog,
  messages,
  QUOTED_NAMES,
  type Run,
  type Score,
  shaped,
  shortDigest,
  TIME,
  withoutQuotes,
} from "./log.ts";

const OBJECT = v.nullish(v.looseObject({}), {});
const REPEAT = v.nullish(v.object({ repeat: v.nullish(COUNT) }), {});

const TEST = v.object({
  ...{ description: v.nullish(v.string()), vars: OBJECT, options: OBJECT, assert: v.nullish(v.array(v.unknown()), []) },
  ...{ threshold: ANY, provider: ANY, providerOutput: ANY, providers: ANY, prompts: ANY },
});
type Test = v.InferOutput<typeof TEST>;

const CHECK = v.object({
  ...{ score: ANY, reason: ANY },
  assertion: v.nullish(v.object({ type: v.optional(v.string(), ""), value: ANY, threshold: ANY })),
});

const ROW = v.object({
  ...{ testIdx: COUNT, promptIdx: COUNT, success: v.boolean(), failureReason: ANY, error: ANY, testCase: TEST },
  provider: v.object({ id: v.string() }),
  response: v.nullish(v.object({ cached: ANY, error: ANY })),
  gradingResult: v.nullish(v.object({ pass: v.boolean(), componentResults: v.nullish(v.array(CHECK), []) })),
});

const HEADER = v.object({
  evalId: v.nullish(v.string()),
  results: v.object({
    timestamp: TIME,
    prompts: v.array(
      v.object({
        ...{ raw: v.string(), provider: v.string(), config: ANY },
        metrics: v.optional(
          v.object({ testPassCount: COUNT, testFailCount: COUNT, testErrorCount: v.optional(COUNT) }),
        ),
      }),
    ),
    stats: v.object({
      successes: COUNT,
      failures: COUNT,
      errors: v.optional(COUNT),
      durationMs: v.nullish(v.number()),
    }),
  }),
  config: v.nullish(
    v.object({ providers: ANY, tests: ANY, defaultTest: ANY, scenarios: ANY, evaluateOptions: REPEAT }),
    {},
  ),
  metadata: v.nullish(v.object({ promptfooVersion: v.optional(v.string()) }), {}),
  runtimeOptions: REPEAT,
});
type Header = v.InferOutput<typeof HEADER>;

export const PROMPTFOO_PATHS = [
  ...["evalId", "config", "metadata", "runtimeOptions"],
  ...["results.version", "results.timestamp", "results.prompts", "results.stats"],
];

const ERROR_REASON = 2;

/** Without a threshold, Promptfoo passes any number above 0 that a script returns. */
function scriptScores({ testCase, gradingResult }: v.InferOutput<typeof ROW>) {
  if (testCase.threshold !== undefined) return [];
  return (gradingResult?.componentResults ?? []).flatMap(({ assertion, score, reason }) => {
    const isScript = /^(javascript|python|ruby)$/.test(assertion?.type ?? "") && assertion?.threshold === undefined;
    const hasPassed = reason === "Assertion passed" && typeof score === "number";
    return isScript && hasPassed ? [{ script: digestOf([assertion?.value]), score }] : [];
  });
}

/** A test may bring its own output or provider. Promptfoo's own providers, such as its simulated user, call the candidate. */
function bypassesCandidate({ provider, providerOutput }: Test): boolean {
  const id = isObject(provider) ? provider.id : provider;
  return Boolean(providerOutput) || (Boolean(provider) && !String(id).startsWith("promptfoo:"));
}

export function readRow(value: unknown) {
  const row = shaped(ROW, value, "a result");
  const { testIdx, promptIdx, success, gradingResult, response } = row;
  const { description, ...test } = row.testCase;
  const isError = row.failureReason === ERROR_REASON || response?.error || (row.error && (success || !gradingResult));
  const name = description && withoutQuotes(description, test.vars);
  return {
    ...{ testIdx, promptIdx, success, provider: row.provider.id, digest: digestOf(test) },
    description: name,
    originalName: name === description ? undefined : () => description ?? "",
    isError: Boolean(isError),
    scripts: scriptScores(row),
    bypassesCandidate: bypassesCandidate(row.testCase),
    contradictsItself: success && (Boolean(isError) || gradingResult?.pass === false),
    isRestricted: test.providers !== undefined || test.prompts !== undefined,
    isCached: response?.cached === true,
    hasNoAssertion: test.assert.length === 0,
  };
}
export type Row = ReturnType<typeof readRow>;

/** A list of strings as a variable's value makes a test for each item. NaN for a glob, whose matches are not listed. */
function expansions({ vars, options }: Pick<Test, "vars" | "options">): number {
  if (options.disableVarExpansion) return 1;
  return Object.values(vars).reduce<number>((product, value) => {
    if (typeof value === "string" && /^file:\/\/.*[*?[{]/.test(value)) return Number.NaN;
    return product * (Array.isArray(value) && typeof value[0] === "string" ? value.length : 1);
  }, 1);
}

const TESTS = v.object({
  tests: v.nullish(v.array(TEST), []),
  defaultTest: v.nullish(TEST, {}),
  scenarios: v.nullish(v.array(v.object({ config: v.array(TEST), tests: v.nullish(v.array(TEST), [{}]) })), []),
});

/** The runs of each candidate. The configuration lists every test even if the command line filtered them. */
function plannedRuns({ config }: Header, repeat: number): number | undefined {
  // A reference to a file of tests is not a test.
  const { success, output } = v.safeParse(TESTS, config);
  if (!success || [config.tests].flat().some((test) => isObject(test) && "path" in test)) return undefined;
  const { tests, defaultTest, scenarios } = output;
  const count = (...layers: Test[]) => {
    const merged = (member: "vars" | "options") => Object.assign({}, ...layers.map((layer) => layer[member]));
    const options = merged("options");
    return expansions({ vars: merged("vars"), options }) * (v.is(COUNT, options.repeat) ? options.repeat : repeat);
  };
  const pairs = scenarios.reduce((sum, scenario) => sum + scenario.config.length * scenario.tests.length, 0);
  if (pairs > 1_000_000 || tests.length + pairs === 0) return undefined;
  const total = [
    ...tests.map((test) => count(defaultTest, test)),
    ...scenarios.flatMap((one) =>
      one.config.flatMap((data) => one.tests.map((test) => count(defaultTest, data, test))),
    ),
  ].reduce((sum, runs) => sum + runs, 0);
  return Number.isNaN(total) ? undefined : total;
}

function wrongTotals(whose: string, rows: Row[], passed: number, failed: number, errored?: number): string[] {
  const passes = rows.filter(({ success }) => success).length;
  const others = failed + (errored ?? 0);
  if (passes === passed && rows.length - passes === others) return [];
  return [
    `${whose} say that ${passed} passed and ${others} did not, but the rows say ${passes} and ${rows.length - passes}.`,
  ];
}

/** A test is named by its description, and by its digest too if that is not enough. */
function namer(rows: Row[]): (row: Row) => string {
  const described = groupBy(rows, ({ description }) => description ?? "");
  const unique = new Set(
    [...described].flatMap(([name, all]) => (name && all.every(({ digest }) => digest === all[0]?.digest) ? name : [])),
  );
  return ({ description, digest }) =>
    description && unique.has(description) ? description : `${description || "test"}#${shortDigest(digest)}`;
}

/** Promptfoo records a script's `true` as 1. So 1 is a number only if the same script also returned another number. */
function scorer(rows: Row[]): (row: Row) => Run["scores"] {
  const numeric = new Set(
    rows.flatMap((row) => row.scripts.flatMap(({ script, score }) => (score === 1 ? [] : script))),
  );
  return ({ isError, success, scripts }) => {
    if (isError) return undefined;
    const numbers = scripts.filter(({ script }) => numeric.has(script)).map(({ score }) => score);
    const scores = new Map<string, Score>([["pass", success]]);
    return numbers.length > 0 ? scores.set("score", Math.min(...numbers)) : scores;
  };
}

/** An HTTP provider's id is its URL, which may contain a password or a key. */
const withoutSecrets = (id: string) => id.replace(/\/\/[^/]*@/, "//").replace(/\?.*/s, "");

function candidatesIn({ config }: Header, prompts: Header["results"]["prompts"], columns: Row[][]): Candidate[] {
  const [nameOf, scoresOf] = [namer(columns.flat()), scorer(columns.flat())];
  const namesakes = new Map<string, number>();
  return prompts.map(({ raw, provider, config: promptConfig }, column) => {
    const rows = columns[column] ?? [];
    const model = rows[0]?.provider ?? provider;
    const settings = [config.providers]
      .flat()
      .filter((one) => isObject(one) && ((one.label || one.id) === provider || model in one));
    // Providers without labels may share a name, and then only their order tells them apart.
    const identity = digestOf([raw, provider, promptConfig]);
    const position = namesakes.get(identity) ?? 0;
    namesakes.set(identity, position + 1);
    return {
      model: withoutSecrets(model),
      prompt: digestOf(raw),
      configuration: digestOf([provider, settings, promptConfig ?? {}, position]),
      runs: rows.map((row) => ({
        test: nameOf(row),
        originalName: row.originalName,
        digest: row.digest,
        scores: scoresOf(row),
        isCached: row.isCached,
      })),
    };
  });
}

export function promptfooLog(content: unknown, unordered: Row[]): EvaluationLog {
  const header = shaped(HEADER, content, "its header");
  const { results, config, runtimeOptions } = header;
  const { stats, timestamp } = results;
  const rows = unordered.toSorted((one, other) => one.testIdx - other.testIdx);
  const columns = groupBy(rows, ({ promptIdx }) => String(promptIdx));
  const rowsOf = (column: number) => columns.get(String(column)) ?? [];
  // Older versions list the prompts only when a run ends.
  const hasEnded = results.prompts.length > 0;
  const prompts: typeof results.prompts = hasEnded
    ? results.prompts
    : Array(columns.size).fill({ raw: "", provider: "" });

  // Older versions do not record `--repeat`. The test that ran least often then gives a lower bound.
  const repeats = [...groupBy(rows, (row) => `${row.promptIdx} ${row.digest} ${row.description}`).values()];
  const seen = repeats.reduce((least, { length }) => Math.min(least, length), rows.length || 1);
  const repeat = runtimeOptions.repeat ?? Math.max(seen, config.evaluateOptions.repeat ?? 1);
  const each = hasEnded ? plannedRuns(header, repeat) : undefined;
  // A test may be restricted to some prompts and providers, and then has no row for the others.
  const restricted = rows.filter(({ isRestricted }) => isRestricted);
  const exempt = new Set(restricted.map(({ testIdx }) => testIdx)).size * prompts.length - restricted.length;
  const count = (flag: keyof Row) => rows.filter((row) => row[flag]).length;
  const [cached, unasserted, bypassing] = [count("isCached"), count("hasNoAssertion"), count("bypassesCandidate")];
  return {
    id: header.evalId ?? `eval-${timestamp}`,
    tool: { name: "promptfoo", version: header.metadata.promptfooVersion ?? "unknown" },
    startedAt: timestamp,
    completedAt: timestamp + Math.floor(Math.max(0, stats.durationMs ?? 0) / 1000),
    planned: each === undefined ? undefined : each * prompts.length - exempt,
    candidates: candidatesIn(
      header,
      prompts,
      prompts.map((_, column) => rowsOf(column)),
    ),
    problems: messages(
      !hasEnded && "It lists no prompts, so the run did not finish.",
      ...wrongTotals("Its totals", rows, stats.successes, stats.failures, stats.errors),
      ...prompts.flatMap(({ metrics }, column) => {
        if (!metrics) return [];
        const { testPassCount, testFailCount, testErrorCount } = metrics;
        return wrongTotals(
          `The totals of candidate ${column + 1}`,
          rowsOf(column),
          testPassCount,
          testFailCount,
          testErrorCount,
        );
      }),
      rows.some(({ contradictsItself }) => contradictsItself) &&
        "A row is marked as passed, but has an error or a failed grade.",
      rows.some(({ promptIdx }) => promptIdx >= prompts.length) && "A row belongs to none of its prompts.",
      new Set(rows.map(({ testIdx, promptIdx }) => `${testIdx} ${promptIdx}`)).size < rows.length &&
        "It has the same run of a test twice.",
      bypassing > 0 &&
        `The candidate did not answer ${pluralize(bypassing, "run")}, whose test has its own \`provider\` or \`providerOutput\`.`,
    ),
    unchecked: messages(
      "Whether there were other attempts, such as those that `--retry-errors` replaces.",
      typeof runtimeOptions.repeat !== "number" &&
        `How many repeats were planned. This version of Promptfoo does not record it, so ${repeat} is taken from the rows.`,
      "What is in the files that its configuration names, such as a provider's settings. Pin them in `pins`.",
      restricted.length > 0 && "Whether each test that names its prompts or providers ran on all of them.",
    ),
    notes: messages(
      cached > 0 && `${pluralize(cached, "response")} came from Promptfoo's cache, and not from a new call.`,
      unasserted > 0 && `${pluralize(unasserted, "run")} had no assertion, and could not fail.`,
      count("originalName") > 0 && QUOTED_NAMES,
    ),
  };
}
