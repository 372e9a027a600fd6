import { loadSuite } from "../../harness/drafts/index.ts";
import type { NotApplicable } from "../../harness/engine/case.ts";
import { type BuiltCase, type CaseDefinition, DEFAULT_SEED } from "../../harness/engine/case.ts";
import type { Tests } from "../../harness/engine/draft.ts";
import { runSuite } from "../../harness/engine/run.ts";
import type { Result } from "../../harness/protocol/report.ts";
import type { Adapter } from "../../harness/transport/adapter.ts";
import { descriptionOf, type Variant } from "../../implementations/faulty/variant.ts";

const suite = await loadSuite({ seed: DEFAULT_SEED });

export const { ledger } = suite;

/** Builds each case once for all the variants with the same declaration. */
function builtOnce(definition: CaseDefinition): CaseDefinition {
  const built = new Map<string, BuiltCase | NotApplicable>();
  return {
    ...definition,
    build(context) {
      const key = JSON.stringify(context);
      const known = built.get(key) ?? definition.build(context);
      built.set(key, known);
      return known;
    },
  };
}

const cases = suite.cases.map(builtOnce);
const { audits, properties, replays } = suite;

/** In this process, with messages copied as a transport would copy them. */
function adapterOf(variant: Variant): Adapter {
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

const WHOLE: Tests = { cases, audits, properties, replays };

/**
 * Increasingly large parts of a default run. Most faults appear in the first: the fixed cases that cite the
 * requirement.
 */
export function partsFor(requirement: string): Tests[] {
  const citing = cases.filter(({ requirements }) => requirements.includes(requirement));
  const ids = new Set(citing.flatMap(({ id, twin }) => [id, twin]));
  const none = { cases: [], audits: [], properties: [], replays: [] };
  return [
    { ...none, cases: cases.filter(({ id }) => ids.has(id)) },
    { ...none, cases, audits, replays },
    { ...none, properties },
  ];
}

/** The results of a default run on the variant's own operation, or of a part of one. */
export async function runOn(variant: Variant, part = WHOLE): Promise<Result[]> {
  // A part may have no case for this variant, and only a shard is allowed to be empty.
  const options = { concurrency: 1, shard: { index: 1, of: 1 } };
  return (await runSuite(adapterOf(variant), { ...suite, ...part, ...options })).report.results;
}
