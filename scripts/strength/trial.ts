import { loadSuite } from "../../harness/drafts/index.ts";
import type { NotApplicable } from "../../harness/engine/case.ts";
import { type BuiltCase, type CaseDefinition, DEFAULT_SEED } from "../../harness/engine/case.ts";
import type { Tests } from "../../harness/engine/draft.ts";
import { runSuite } from "../../harness/engine/run.ts";
import { globMatcher } from "../../harness/engine/select.ts";
import { allCases } from "../../harness/engine/suite.ts";
import type { Result } from "../../harness/protocol/report.ts";
import { inconsistencies, planMismatches } from "../../harness/report/consistency.ts";
import type { Adapter } from "../../harness/transport/adapter.ts";
import { descriptionOf, type Variant } from "../../implementations/faulty/variant.ts";

const loaded = await loadSuite({ seed: DEFAULT_SEED });

export const { ledger } = loaded;

/** The cases that were built with the latest seed. */
let built = { seed: DEFAULT_SEED, cases: new Map<string, BuiltCase | NotApplicable>() };

/** Builds each case once for all the variants with the same declaration. */
function builtOnce(definition: CaseDefinition, name = definition.id): CaseDefinition {
  return {
    ...definition,
    ownTwin: definition.ownTwin && builtOnce(definition.ownTwin, `twin of ${name}`),
    build(context) {
      const key = `${name} ${JSON.stringify(context)}`;
      const known = built.cases.get(key) ?? definition.build(context);
      built.cases.set(key, known);
      return known;
    },
  };
}

const suite = { ...loaded, cases: loaded.cases.map((definition) => builtOnce(definition)) };

/** In this process, with messages copied as a transport would copy them. */
export function adapterOf(variant: Variant): Adapter {
  const handle = variant.start();
  const copy = (message: unknown) => JSON.parse(JSON.stringify(message));
  const answer = (operation: string, request: object) => handle(copy(request) as never, operation);
  return {
    async call(operation, request, before = []) {
      if (operation === "describe") return { reply: copy(descriptionOf(variant)) };
      try {
        for (const earlier of before) await answer(operation, earlier);
        return { reply: copy(await answer(operation, request)) };
      } catch (error) {
        return { fault: "thrown", message: String(error) };
      }
    },
    close: async () => {},
  };
}

/** What `runOn` runs: some of the suite's tests, and a filter for them. */
export type Part = Partial<Tests> & { skip?: string[] };

const NONE = { cases: [], audits: [], properties: [], replays: [] };

/** Replays are made from the fixed cases, so those stay in the suite and are only filtered out. */
const FIXED_FAMILIES = [...new Set(suite.cases.map(({ id }) => `${id.split("/", 2).join("/")}/*`))];
const AUDIT_IDS = allCases({ ...NONE, audits: suite.audits }).map(({ id }) => id);

/** The parts of a default run of one operation, in their order. A fault that shows in one does not need the rest. */
export function partsOf(operation: string): Part[] {
  const { cases, audits, properties, replays } = suite;
  const skip = [...FIXED_FAMILIES, ...AUDIT_IDS].filter((glob) => glob.startsWith(operation));
  const own = <Test extends { operation: string }>(tests: readonly Test[]) =>
    tests.filter((test) => test.operation === operation);
  const fixed = { ...NONE, cases: own(cases), audits: own(audits) };
  return [
    fixed,
    { ...NONE, properties: own(properties) },
    ...own(replays).map((replay) => ({ ...fixed, replays: [replay], skip })),
  ];
}

/** The fixed cases that cite a requirement. Most faults that break it show in these. */
export function casesCiting(requirement: string): Part {
  const citing = suite.cases.filter(({ requirements }) => requirements.includes(requirement));
  const ids = new Set(citing.flatMap(({ id, twin }) => [id, twin]));
  return { ...NONE, cases: suite.cases.filter(({ id }) => ids.has(id)) };
}

const ALL_IDS = allCases(suite).map(({ id }) => id);

/** Puts the operation before each glob, and keeps those that then match a result. */
export function globsFor(operation: string, globs: readonly string[] = ["*"]): string[] {
  return globs.map((glob) => `${operation}/${glob}`).filter((glob) => ALL_IDS.some(globMatcher(glob)));
}

/** The results of a default run, or of a part of one. */
export async function runOn(
  adapter: Adapter,
  part: Part & { only?: string[] },
  seed = DEFAULT_SEED,
): Promise<Result[]> {
  if (seed !== built.seed) built = { seed, cases: new Map() };
  // A part may have no case for this variant, and only a shard is allowed to be empty.
  const source = { ...suite, ...part, seed };
  const { report } = await runSuite(adapter, { ...source, shard: { index: 1, of: 1 } });
  // Faulty variants give results of every kind, and `verify` must accept all of them.
  const problems = [...inconsistencies(report), ...planMismatches(report, source)];
  if (report.results.length > 0 && problems.length > 0)
    throw new Error(`The honest report on ${report.implementation.name} is refused: ${problems.join("; ")}`);
  return report.results;
}
