import { BINDINGS } from "../../harness/drafts/aqs/bindings/index.ts";
import { AUDITS, CATALOG, propertiesFor, replaysFor } from "../../harness/drafts/index.ts";
import { type BuiltCase, type CaseDefinition, DEFAULT_SEED } from "../../harness/engine/case.ts";
import { loadLedger } from "../../harness/engine/ledger.ts";
import { runSuite } from "../../harness/engine/run.ts";
import type { Suite } from "../../harness/engine/select.ts";
import type { Result } from "../../harness/protocol/report.ts";
import type { Adapter } from "../../harness/transport/adapter.ts";
import { descriptionOf } from "../../implementations/faulty/describe.ts";
import type { Variant } from "../../implementations/faulty/variant.ts";

export const ledger = loadLedger();

/** Builds each case once for all the variants that declare alike. */
function builtOnce(definition: CaseDefinition): CaseDefinition {
  const built = new Map<string, BuiltCase>();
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

const cases = CATALOG.map(builtOnce);
const replays = replaysFor(BINDINGS);
const properties = propertiesFor(BINDINGS);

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

const WHOLE: Suite = { cases, audits: AUDITS, properties, replays };

/** Ever larger parts of a default run, since most faults show in the first: the fixed cases that cite the requirement. */
export function partsFor(requirement: string): Suite[] {
  const citing = cases.filter(({ requirements }) => requirements.includes(requirement));
  const ids = new Set(citing.flatMap(({ id, twin }) => [id, twin]));
  const none = { cases: [], audits: [], properties: [], replays: [] };
  return [
    { ...none, cases: cases.filter(({ id }) => ids.has(id)) },
    { ...none, cases, audits: AUDITS, replays },
    { ...none, properties },
  ];
}

/** The results of a default run on the variant's own operation, or of a part of one. */
export async function runOn(variant: Variant, suite = WHOLE): Promise<Result[]> {
  // A part may have nothing for this variant, which only a shard is allowed.
  const options = { bindings: BINDINGS, ledger, seed: DEFAULT_SEED, concurrency: 1, shard: { index: 1, of: 1 } };
  return (await runSuite(adapterOf(variant), { ...suite, ...options })).report.results;
}
