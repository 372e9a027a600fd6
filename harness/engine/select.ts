import { groupBy } from "../collections.ts";
import { keptToRegistry } from "../drafts/aacp/issue/hosted/needs.ts";
import type { Binding } from "../drafts/aqs/bindings/binding.ts";
import { DEFAULT_RUNS, type Operation } from "../protocol/names.ts";
import type { Selection } from "../protocol/report.ts";
import { UsageError } from "../usage-error.ts";
import type { Audit } from "./audit.ts";
import { type CaseDefinition, type CaseFacts, scopeOf } from "./case.ts";
import type { Declaration } from "./declaration.ts";
import { OPERATION_RULES } from "./draft.ts";
import { factsOf, type Property } from "./generate.ts";
import type { Replay } from "./traces/script.ts";
import { caseSetDigest } from "./verdict.ts";

export interface Filter {
  only?: readonly string[];
  skip?: readonly string[];
}

/** `*` stands for any text, slashes included, and `?` for one character. */
export function globMatcher(glob: string): (id: string) => boolean {
  const source = glob
    .replace(/[.+^${}()|[\]\\]/g, "\\$&")
    .replace(/\*+/g, ".*")
    .replaceAll("?", ".");
  const pattern = new RegExp(`^${source}$`);
  return (id) => pattern.test(id);
}

/** All that gives results. */
export interface Suite {
  cases: readonly CaseDefinition[];
  audits: readonly Audit[];
  properties: readonly Property[];
  replays: readonly Replay[];
}

/** One entry for each result that a suite gives. */
export function factsIn({ cases, audits, properties, replays }: Suite): CaseFacts[] {
  return [...cases, ...audits, ...properties.flatMap(factsOf), ...replays.flatMap(({ facts }) => facts)];
}

function matcher(suite: Suite): (glob: string) => string[] {
  const ids = factsIn(suite).map(({ id }) => id);
  return (glob) => {
    const isProperty = suite.properties.some(({ name }) => name === glob);
    return ids.filter(globMatcher(isProperty ? `*/generated/${glob}/*` : glob));
  };
}

/**
 * The ids that the filter lets through, with what those depend on: a refusal proves nothing without its twin, and an
 * audit reads the replies to its operation's cases.
 */
export function select(suite: Suite, { only = [], skip = [] }: Filter): Set<string> {
  const matching = matcher(suite);
  const idle = only.find((glob) => matching(glob).length === 0);
  if (idle !== undefined) {
    throw new UsageError(
      `No case of the adapter's operations matches ${idle}. A pattern covers the whole id, as in 'aacp.verify/alg/*'.`,
    );
  }
  const wanted = new Set((only.length === 0 ? ["*"] : only).flatMap(matching));
  const unwanted = new Set(skip.flatMap(matching));
  const isWanted = ({ id }: CaseFacts) => wanted.has(id) && !unwanted.has(id);
  const audited = new Set(suite.audits.filter(isWanted).map(scopeOf));
  const cases = suite.cases.filter(
    (known) => isWanted(known) || (audited.has(scopeOf(known)) && !unwanted.has(known.id)),
  );
  const scopes = new Set(cases.map(scopeOf));
  const chosen: CaseFacts[] = [
    ...cases,
    ...suite.audits.filter((audit) => isWanted(audit) && scopes.has(scopeOf(audit))),
    ...suite.properties.flatMap(factsOf).filter(isWanted),
    ...suite.replays.flatMap(({ facts }) => facts).filter(isWanted),
  ];
  return new Set(chosen.flatMap(({ id, twin }) => (twin === undefined ? [id] : [id, twin])));
}

export function narrowed({ cases, audits, properties, replays }: Suite, ids: ReadonlySet<string>): Suite {
  const isChosen = ({ id }: CaseFacts) => ids.has(id);
  return {
    cases: cases.filter(isChosen),
    audits: audits.filter(isChosen),
    properties: properties.filter((property) => factsOf(property).some(isChosen)),
    replays: replays.filter(({ facts }) => facts.some(isChosen)),
  };
}

/** The results that must be had in one run: a twin and its cases, all that an audit reads, a property, or a model's traces. */
function groupsOf({ cases, audits, properties, replays }: Suite): (readonly { id: string }[])[] {
  const audited = new Set(audits.map(scopeOf));
  const fixed = groupBy([...cases, ...audits], (facts) =>
    audited.has(scopeOf(facts)) ? scopeOf(facts) : ("twin" in facts && facts.twin) || facts.id,
  );
  return [...properties.map(factsOf), ...replays.map(({ facts }) => facts), ...fixed.values()];
}

/** The shards take the groups in turn, so that each gets its share of the long ones. */
export function shardOf(chosen: Suite, ids: ReadonlySet<string>, shard: Selection["shard"]): Set<string> {
  if (!shard) return new Set(ids);
  const own = groupsOf(chosen).filter((_, place) => place % shard.of === shard.index - 1);
  return new Set(own.flatMap((group) => group.map(({ id }) => id)).filter((id) => ids.has(id)));
}

/** The bindings to test: those that the adapter declares, or just the one asked for. */
export function bindingsToTest(declared: Declaration, known: readonly Binding[], only: string | undefined): Binding[] {
  const names = declared.operations.some((operation) => !operation.startsWith("aacp.")) ? declared.bindings : [];
  if (only !== undefined && !names.includes(only)) {
    throw new UsageError(
      `--binding ${only} is not among the adapter's bindings: ${names.join(", ") || "it has none"}.`,
    );
  }
  return (only === undefined ? [...new Set(names)] : [only]).map((name) => {
    const binding = known.find((candidate) => candidate.name === name);
    if (binding) return binding;
    const others = known.map((candidate) => candidate.name).join(", ");
    throw new UsageError(
      `The adapter declares the binding ${name}. Give it with --binding-module; known are ${others}.`,
    );
  });
}

/** The part of the suite that is for the adapter's operations, in these bindings. */
export function offered(suite: Suite, declared: Declaration, bindings: readonly Binding[]): Suite {
  const names = bindings.map(({ name }) => name);
  const applies = ({ operation, binding }: { operation: Operation; binding?: string }) =>
    declared.operations.includes(operation) && (!binding || names.includes(binding));
  const cases = suite.cases
    .filter((known) => applies(known) && (known.needs?.registry ?? 0) <= (declared.profiles?.length ?? 0))
    .map(keptToRegistry);
  const scopes = new Set(cases.map(scopeOf));
  const audits = suite.audits.filter((audit) => scopes.has(scopeOf(audit)));
  return { cases, audits, properties: suite.properties.filter(applies), replays: suite.replays.filter(applies) };
}

export const shardFlag = ({ index, of }: NonNullable<Selection["shard"]>) => `--shard ${index}/${of}`;

/** What a run will give results for. It is fixed before the first case is sent, and can be worked out again from a report. */
export function outline(
  suite: Suite & { bindings: readonly Binding[] },
  declared: Declaration,
  selection: Selection,
  runs: number,
) {
  const { only, skip, vectors, shard } = selection;
  const bindings = bindingsToTest(declared, suite.bindings, selection.binding);
  const applicable = offered({ ...suite, properties: runs > 0 ? suite.properties : [] }, declared, bindings);
  const wanted = select(applicable, selection);
  const ids = shardOf(narrowed(applicable, wanted), wanted, shard);

  const filters = [...only.map((glob) => `--only ${glob}`), ...skip.map((glob) => `--skip ${glob}`)];
  const features = new Set(declared.operations.flatMap((operation) => OPERATION_RULES[operation].features));
  return {
    bindings,
    applicable,
    ids,
    chosen: narrowed(applicable, ids),
    reported: {
      caseSetDigest: caseSetDigest(wanted),
      narrowedBy: [
        ...(vectors ? ["--vectors"] : runs < DEFAULT_RUNS ? [`--runs ${runs}`] : []),
        ...(wanted.size < factsIn(applicable).length ? filters : []),
        ...(shard && shard.of > 1 ? [shardFlag(shard)] : []),
      ],
      featuresLeftOut: [...features].filter((feature) => !declared.features.includes(feature)),
    },
  };
}
