// Checks an evaluator: whether the results that it signed are the ones in its logs.
import { isDeepStrictEqual } from "node:util";
import * as v from "valibot";
import { groupBy } from "../collections.ts";
import { DSSE_V1 } from "../drafts/aqs/inspect/dsse-v1.ts";
import { namesOther, readBundle, within } from "../drafts/aqs/inspect/reading.ts";
import { isObject } from "../json.ts";
import { pluralize } from "../text.ts";
import { UsageError } from "../usage-error.ts";
import type { EvaluationConfig } from "./config.ts";
import { candidatesOf, type Evaluated, namesByTest } from "./evidence.ts";
import {
  countOutcomes,
  type EvaluationLog,
  evalSetDigest,
  incompleteness,
  messages,
  type Run,
  undecidedScores,
} from "./log.ts";

export type LogSettings = Pick<EvaluationConfig, "thresholds" | "invariants" | "planned">;

const MANIFEST = v.object({
  elements: v.array(v.object({ kind: v.string(), name: v.string(), digest: v.optional(v.string()) })),
});
const RESULT = v.object({
  ...{ campaign: v.string(), test: v.string(), run: v.number() },
  ...{ outcome: v.picklist(["PASSED", "FAILED"]), violations: v.array(v.string()) },
});
type Result = v.InferOutput<typeof RESULT>;
const VERSIONED = v.object({ name: v.string(), version: v.string() });
const CAMPAIGN = v.object({
  results: v.array(v.string()),
  suite: VERSIONED,
  harness: VERSIONED,
  startedAt: v.number(),
  completedAt: v.number(),
});

function readSigned(bundle: unknown) {
  const members = isObject(bundle) ? bundle : {};
  if ("agentConfigDigest" in members)
    throw new UsageError("it is an AACP evaluation, which nobody signs. Run `import` on the log, and use that one.");
  if (!v.is(MANIFEST, members.manifest)) throw new UsageError("it is not a dsse-v1 bundle with a manifest.");
  const read = readBundle(members, DSSE_V1);
  const predicates = <Schema extends v.GenericSchema>(member: string, schema: Schema) =>
    within(read, member).map(({ place, opened }) => {
      const { success, output } = v.safeParse(schema, opened?.payload.predicate);
      if (!success) throw new UsageError(`its ${place} is malformed.`);
      return output;
    });
  return {
    elements: members.manifest.elements,
    results: predicates("results", RESULT),
    campaigns: predicates("campaigns", CAMPAIGN),
    digests: within(read, "results").map(({ digest }) => digest),
    isAboutOther: read.artifacts.some(
      ({ opened }) => opened && namesOther(opened.payload, "candidate-manifest", read.manifestDigest),
    ),
  };
}

/** Compares counts, because an evaluator may number the runs of a test in any order. */
function differences(test: string, runs: Run[], results: Result[], { thresholds }: LogSettings, invariants: string[]) {
  const { passed, errored } = countOutcomes(runs, thresholds);
  const failures = results.filter(({ outcome }) => outcome === "FAILED");
  const claimed = results.length - failures.length;
  const [logged, signed] = [pluralize(runs.length, "run"), pluralize(results.length, "result")];
  const name = `The test ${JSON.stringify(test)}`;
  const log = `${passed} in the log${errored > 0 ? `, where ${errored} ended in an error` : ""}`;
  return [
    results.length < runs.length && `${name} has ${logged} in the log, but only ${signed} in the bundle.`,
    results.length > runs.length && `${name} has ${signed} in the bundle, but ${logged} in the log.`,
    new Set(results.map(({ campaign, run }) => `${run} ${campaign}`)).size < results.length &&
      `${name} has the same run twice in the bundle.`,
    (results.length === runs.length ? claimed !== passed : runs.length > 0 && claimed > passed) &&
      `${name} has ${pluralize(claimed, "pass", "passes")} in the bundle, but ${log}.`,
    failures.some(({ violations }) => invariants.some((invariant) => !violations.includes(invariant))) &&
      `${name} did not pass, but the bundle omits the invariant that this violates.`,
  ];
}

/**
 * Lists the ways in which a `dsse-v1` bundle misrepresents the logs. It checks no signature. Throws a `UsageError` if
 * the bundle cannot be read or a score needs a threshold.
 */
export function compareWithLogs(bundle: unknown, logs: readonly EvaluationLog[], settings: LogSettings = {}): string[] {
  const { elements, results, campaigns, digests, isAboutOther } = readSigned(bundle);
  const has = (kind: string, member: "name" | "digest", value: string) =>
    elements.some((element) => element.kind === kind && element[member] === value);
  const isInManifest = ({ model, prompt, configuration }: Evaluated) =>
    has("model", "name", model) && has("prompt", "digest", prompt) && has("configuration", "digest", configuration);
  const incomplete = logs
    .flatMap((log) => incompleteness(log, settings.planned))
    .map((reason) => `A log is not a complete campaign. ${reason}`);
  const [candidate, second] = candidatesOf(logs).filter(isInManifest);
  if (!candidate || second)
    return [...incomplete, "The manifest's model, prompt and configuration are not those of one candidate in the log."];
  const [undecided] = undecidedScores(candidate.runs, settings.thresholds);
  if (undecided) throw new UsageError(undecided);

  const logged = groupBy(candidate.runs, ({ test }) => test);
  const signed = groupBy(results, ({ test }) => test);
  const invariantsOf = namesByTest(settings.invariants);
  const suite = evalSetDigest(candidate.runs);
  const isOfLog = ({ harness, startedAt, completedAt }: (typeof campaigns)[number]) =>
    candidate.parts.some(({ log }) =>
      isDeepStrictEqual([log.tool, log.startedAt, log.completedAt], [harness, startedAt, completedAt]),
    );
  return messages(
    ...incomplete,
    isAboutOther && "Some of the signed artifacts are about another manifest.",
    campaigns.flatMap((campaign) => campaign.results).join() !== digests.join() &&
      "The campaigns do not list exactly the bundle's results.",
    campaigns.some((campaign) => campaign.suite.version !== suite) &&
      `A campaign's suite version is not the digest of the log's tests, ${suite}.`,
    !campaigns.every(isOfLog) && "A campaign's harness, start time or completion time is not the log's.",
    ...[...new Set([...logged.keys(), ...signed.keys()])].flatMap((test) => {
      const runs = logged.get(test) ?? [];
      return differences(test, runs, signed.get(test) ?? [], settings, runs[0] ? invariantsOf(runs[0]) : []);
    }),
  );
}
