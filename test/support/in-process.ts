import { readdirSync, readFileSync } from "node:fs";
import { expect } from "vitest";
import { loadSuite } from "../../harness/drafts/index.ts";
import { applicable } from "../../harness/engine/build.ts";
import { type CaseDefinition, DEFAULT_CONTEXT, DEFAULT_SEED, isHeavy } from "../../harness/engine/case.ts";
import { type RunOptions, runSuite } from "../../harness/engine/run.ts";
import { buildVector, lintVectors } from "../../harness/engine/vectors.ts";
import { packagePath } from "../../harness/files/package-files.ts";
import type { Report } from "../../harness/protocol/report.ts";
import type { Vector } from "../../harness/protocol/vector.ts";
import { inconsistencies } from "../../harness/report/consistency.ts";
import type { Adapter } from "../../harness/transport/adapter.ts";
import * as reference from "../../implementations/reference/adapter.ts";

export const suite = await loadSuite({ seed: DEFAULT_SEED });
export const { ledger } = suite;

let published: Vector[] | undefined;

/** The cases in `vectors/`. test/generated-files.test.ts shows that they are up to date. */
export function publishedVectors(): Vector[] {
  published ??= readdirSync(packagePath("vectors"), { recursive: true, encoding: "utf8" })
    .filter((name) => name.endsWith(".json"))
    .flatMap((name) => JSON.parse(readFileSync(packagePath("vectors", name), "utf8")).cases);
  return published;
}

/** Builds a case that applies to the default target. */
export const toVector = (definition: CaseDefinition) => applicable(buildVector(definition, DEFAULT_CONTEXT, ledger));

/** What the lint finds wrong with some vectors. */
export function lintProblems(vectors: readonly Vector[]): string[] {
  return lintVectors(vectors, suite.operations).map(({ vector, problem }) => `${vector.id} ${problem}`);
}

// biome-ignore lint/suspicious/noExplicitAny: a test's handler reads whichever request its operation takes
type Handler = (request: any) => unknown;

/** Handlers, by operation, as an adapter without a transport in between. */
export function adapterOf(handlers: Record<string, Handler>, declared: object = {}): Adapter {
  const usual = { algorithms: ["ES256"], features: ["status-list", "max-age"], operations: Object.keys(handlers) };
  const describe = { ...reference.describe, ...usual, ...declared };
  return {
    async call(operation, request, before = []) {
      const handle = handlers[operation] ?? (() => describe);
      try {
        for (const earlier of before) await handle(JSON.parse(JSON.stringify(earlier)));
        return { reply: await handle(JSON.parse(JSON.stringify(request))) };
      } catch (error) {
        return { fault: "thrown", message: String(error) };
      }
    },
    close: async () => {},
  };
}

const ordinaryCases = suite.cases.filter((definition) => !isHeavy(definition));

/** Runs the fixed cases on handlers. The large and the generated ones run only if `options` gives them. */
export async function check(
  handlers: Record<string, Handler>,
  declared: object = {},
  options: Partial<RunOptions> = {},
): Promise<Report> {
  const fixedOnly = { ...suite, cases: ordinaryCases, properties: [], replays: [], concurrency: 1 };
  const { report } = await runSuite(adapterOf(handlers, declared), { ...fixedOnly, ...options });
  // No honest report may look edited.
  expect(inconsistencies(report)).toEqual([]);
  return report;
}

export function idsWith(outcome: string, { results }: Report): string[] {
  return results.filter((result) => result.outcome === outcome).map(({ id }) => id);
}

/** The ids of the fixed cases that begin with a prefix, in the order in which they run. */
export function caseIdsUnder(prefix: string): string[] {
  return suite.cases.map(({ id }) => id).filter((id) => id.startsWith(prefix));
}

/** The distinct causes for which results were skipped, sorted. */
export function skipCauses({ results }: Report): string[] {
  return [...new Set(results.flatMap(({ skipped }) => skipped ?? []))].sort();
}

/** The families, such as `aacp.verify/crit`, that have results but no pass. */
export function familiesWithoutPass(report: Report): string[] {
  const familyOf = (id: string) => id.split("/", 2).join("/");
  const passing = new Set(idsWith("pass", report).map(familyOf));
  return [...new Set(report.results.map(({ id }) => familyOf(id)))].filter((family) => !passing.has(family));
}

export function resultOf(id: string, { results }: Report) {
  return results.find((result) => result.id === id);
}
