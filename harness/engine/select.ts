// Chooses the results that a run will have. This is fixed before the first call, and `verify` can work it out again.

import { groupBy } from "../collections.ts";
import { niDigest } from "../jose/ni.ts";
import { DEFAULT_RUNS } from "../protocol/names.ts";
import type { Selection } from "../protocol/report.ts";
import { UsageError } from "../usage-error.ts";
import { type CaseInfo, scopeOf } from "./case.ts";
import type { Declaration } from "./declaration.ts";
import type { Tests } from "./draft.ts";
import { infoOf } from "./generate.ts";
import type { Suite } from "./suite.ts";
import { allCases } from "./suite.ts";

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

function matcher(suite: Tests): (glob: string) => string[] {
  const ids = allCases(suite).map(({ id }) => id);
  return (glob) => {
    const isProperty = suite.properties.some(({ name }) => name === glob);
    return ids.filter(globMatcher(isProperty ? `*/generated/${glob}/*` : glob));
  };
}

/**
 * The ids that the filter lets through, with what those depend on: a refusal proves nothing without its twin, and an
 * audit reads the replies to its operation's cases.
 */
function matchingIds(suite: Tests, { only = [], skip = [] }: Filter): Set<string> {
  const matching = matcher(suite);
  const idle = only.find((glob) => matching(glob).length === 0);
  if (idle !== undefined) {
    const example = allCases(suite)[0]?.operation ?? "OPERATION";
    throw new UsageError(
      `No case of the adapter's operations matches ${idle}. A pattern covers the whole id, as in '${example}/*'.`,
    );
  }
  const wanted = new Set((only.length === 0 ? ["*"] : only).flatMap(matching));
  const unwanted = new Set(skip.flatMap(matching));
  const isWanted = ({ id }: CaseInfo) => wanted.has(id) && !unwanted.has(id);
  const audited = new Set(suite.audits.filter(isWanted).map(scopeOf));
  const cases = suite.cases.filter(
    (known) => isWanted(known) || (audited.has(scopeOf(known)) && !unwanted.has(known.id)),
  );
  const scopes = new Set(cases.map(scopeOf));
  const chosen: CaseInfo[] = [
    ...cases,
    ...suite.audits.filter((audit) => isWanted(audit) && scopes.has(scopeOf(audit))),
    ...suite.properties.flatMap(infoOf).filter(isWanted),
    ...suite.replays.flatMap(({ cases: facts }) => facts).filter(isWanted),
  ];
  return new Set(chosen.flatMap(({ id, twin }) => (twin === undefined ? [id] : [id, twin])));
}

function narrowed({ cases, audits, properties, replays }: Tests, ids: ReadonlySet<string>): Tests {
  const isChosen = ({ id }: CaseInfo) => ids.has(id);
  return {
    cases: cases.filter(isChosen),
    audits: audits.filter(isChosen),
    properties: properties.filter((property) => infoOf(property).some(isChosen)),
    replays: replays.filter(({ cases: facts }) => facts.some(isChosen)),
  };
}

/** The results that must be had in one run: a twin and its cases, all that an audit reads, a property, or a model's traces. */
function groupsOf({ cases, audits, properties, replays }: Tests): (readonly { id: string }[])[] {
  const audited = new Set(audits.map(scopeOf));
  const fixed = groupBy([...cases, ...audits], (facts) =>
    audited.has(scopeOf(facts)) ? scopeOf(facts) : ("twin" in facts && facts.twin) || facts.id,
  );
  return [...properties.map(infoOf), ...replays.map(({ cases: facts }) => facts), ...fixed.values()];
}

/** The shards take the groups in turn, so that each gets its share of the long ones. */
function shardOf(chosen: Tests, ids: ReadonlySet<string>, shard: Selection["shard"]): Set<string> {
  if (!shard) return new Set(ids);
  const own = groupsOf(chosen).filter((_, place) => place % shard.of === shard.index - 1);
  return new Set(own.flatMap((group) => group.map(({ id }) => id)).filter((id) => ids.has(id)));
}

/** The bindings to test: those that the adapter declares, or just the one asked for. */
function bindingsToTest(suite: Suite, declared: Declaration, only: string | undefined): string[] {
  const usesBindings = offeredOperations(suite, declared).some(({ requires }) => requires?.includes("bindings"));
  const names = usesBindings ? declared.bindings : [];
  if (only !== undefined && !names.includes(only)) {
    throw new UsageError(
      `--binding ${only} is not among the adapter's bindings: ${names.join(", ") || "it has none"}.`,
    );
  }
  const [wanted, known] = [only === undefined ? names : [only], suite.bindings.map(({ name }) => name)];
  const unknown = wanted.find((name) => !known.includes(name));
  if (unknown === undefined) return [...new Set(wanted)];
  throw new UsageError(
    `The adapter declares the binding ${unknown}. Give it with --binding-module; known are ${known.join(", ")}.`,
  );
}

const offeredOperations = ({ operations }: Suite, declared: Declaration) =>
  operations.filter(({ name }) => declared.operations.includes(name));

/** The tests of the adapter's operations, in these bindings. */
function offered(tests: Tests, declared: Declaration, bindings: readonly string[]): Tests {
  const applies = ({ operation, binding }: { operation: string; binding?: string }) =>
    declared.operations.includes(operation) && (!binding || bindings.includes(binding));
  const cases = tests.cases.filter(
    (known) => applies(known) && (known.needs?.registry ?? 0) <= (declared.profiles?.length ?? 0),
  );
  const scopes = new Set(cases.map(scopeOf));
  const audits = tests.audits.filter((audit) => scopes.has(scopeOf(audit)));
  return { cases, audits, properties: tests.properties.filter(applies), replays: tests.replays.filter(applies) };
}

export function caseSetDigest(ids: Iterable<string>): string {
  return niDigest(JSON.stringify([...ids].sort()));
}

export const shardFlag = ({ index, of }: NonNullable<Selection["shard"]>) => `--shard ${index}/${of}`;

export function selectCases(suite: Suite, declared: Declaration, selection: Selection, runs: number) {
  const { only, skip, vectors, shard } = selection;
  const bindings = bindingsToTest(suite, declared, selection.binding);
  const applicable = offered({ ...suite, properties: runs > 0 ? suite.properties : [] }, declared, bindings);
  const wanted = matchingIds(applicable, selection);
  const ids = shardOf(narrowed(applicable, wanted), wanted, shard);

  const filters = [...only.map((glob) => `--only ${glob}`), ...skip.map((glob) => `--skip ${glob}`)];
  const features = new Set(offeredOperations(suite, declared).flatMap(({ features = [] }) => features));
  return {
    gaps: bindings.flatMap((name) => suite.gaps.filter(({ binding }) => binding === name)),
    applicable,
    ids,
    chosen: narrowed(applicable, ids),
    reported: {
      caseSetDigest: caseSetDigest(wanted),
      narrowedBy: [
        ...(vectors ? ["--vectors"] : runs < DEFAULT_RUNS ? [`--runs ${runs}`] : []),
        ...(wanted.size < allCases(applicable).length ? filters : []),
        ...(shard && shard.of > 1 ? [shardFlag(shard)] : []),
      ],
      featuresLeftOut: [...features].filter((feature) => !declared.features.includes(feature)),
    },
  };
}
