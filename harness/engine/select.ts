// Chooses the results that a run will have. This is fixed before the first call, and `verify` can work it out again.

import { groupBy } from "../collections.ts";
import { niDigest } from "../jose/ni.ts";
import { DEFAULT_RUNS } from "../protocol/names.ts";
import type { Selection } from "../protocol/report.ts";
import { UsageError } from "../usage-error.ts";
import { type CaseInfo, isHeavy, scopeOf } from "./case.ts";
import type { Declaration } from "./declaration.ts";
import type { Tests } from "./draft.ts";
import { featureId } from "./editions.ts";
import { generatorInfo, infoOf } from "./generate.ts";
import { draftsTested, Revisions } from "./revisions.ts";
import { allCases, type Suite } from "./suite.ts";

export interface Filter {
  only?: readonly string[];
  skip?: readonly string[];
  /** The ids to repeat from an earlier report. Any that no longer exists is ignored. */
  failed?: readonly string[];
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

/** Those of the operations that may have a case which the filter lets through. An id begins with its operation. */
export function operationsMatching(operations: readonly string[], { only = [], failed }: Filter): string[] {
  const mayMatch = (operation: string, glob: string) => {
    const [start = ""] = glob.split(/[*?]/);
    const isPropertyName = start === glob && !glob.includes("/");
    return isPropertyName || start.startsWith(`${operation}/`) || operation.startsWith(start);
  };
  // Each pattern must match a case, even one that did not fail.
  return operations.filter((operation) =>
    only.length > 0
      ? only.some((glob) => mayMatch(operation, glob))
      : (failed?.some((id) => id.startsWith(`${operation}/`)) ?? true),
  );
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
function matchingIds(suite: Tests, { only = [], skip = [], failed }: Filter, edition: string): Set<string> {
  const matching = matcher(suite);
  const unmatched = only.find((glob) => matching(glob).length === 0);
  if (unmatched !== undefined) {
    const example = allCases(suite)[0]?.operation ?? "OPERATION";
    throw new UsageError(
      `No case of the adapter's operations matches ${unmatched} in edition ${edition}. A pattern covers the whole id, as in '${example}/*'.`,
    );
  }
  const wanted = new Set((only.length === 0 ? ["*"] : only).flatMap(matching));
  const unwanted = new Set(skip.flatMap(matching));
  const repeated = failed && new Set(failed);
  // A property's twin sums up the draws of all its generators, so repeating it takes them all.
  for (const { id, twin = "" } of suite.properties.flatMap(infoOf)) if (repeated?.has(twin)) repeated.add(id);
  const isWanted = ({ id }: CaseInfo) => wanted.has(id) && !unwanted.has(id) && (!repeated || repeated.has(id));
  const audited = new Set(suite.audits.filter(isWanted).map(scopeOf));
  const cases = suite.cases.filter(
    (known) => isWanted(known) || (audited.has(scopeOf(known)) && !isHeavy(known) && !unwanted.has(known.id)),
  );
  const scopes = new Set(cases.map(scopeOf));
  const chosen: CaseInfo[] = [
    ...cases,
    ...suite.audits.filter((audit) => isWanted(audit) && scopes.has(scopeOf(audit))),
    ...suite.properties.flatMap(infoOf).filter(isWanted),
    ...suite.replays.flatMap((replay) => replay.cases).filter(isWanted),
  ];
  return new Set(chosen.flatMap(({ id, twin }) => (twin === undefined ? [id] : [id, twin])));
}

function narrowed({ cases, audits, properties, replays }: Tests, ids: ReadonlySet<string>): Tests {
  const isChosen = ({ id }: CaseInfo) => ids.has(id);
  return {
    cases: cases.filter(isChosen),
    audits: audits.filter(isChosen),
    properties: properties.filter((property) => infoOf(property).some(isChosen)),
    replays: replays.filter((replay) => replay.cases.some(isChosen)),
  };
}

/** The results that must stay in one shard: a twin and its cases, everything that an audit reads, a property, or a model's traces. */
function groupsOf({ cases, audits, properties, replays }: Tests): (readonly { id: string }[])[] {
  const audited = new Set(audits.map(scopeOf));
  const fixed = groupBy([...cases, ...audits], (info) =>
    audited.has(scopeOf(info)) ? scopeOf(info) : ("twin" in info && info.twin) || info.id,
  );
  return [...properties.map(infoOf), ...replays.map((replay) => replay.cases), ...fixed.values()];
}

/** The shards take the groups in turn, so that each gets its share of the long ones. */
function shardOf(chosen: Tests, ids: ReadonlySet<string>, shard: Selection["shard"]): Set<string> {
  if (!shard) return new Set(ids);
  const own = groupsOf(chosen).filter((_, index) => index % shard.of === shard.index - 1);
  return new Set(own.flatMap((group) => group.map(({ id }) => id)).filter((id) => ids.has(id)));
}

/** The bindings to test: those that the adapter declares, or just the one asked for. */
function bindingsToTest(suite: Suite, declared: Declaration, only: string | undefined): string[] {
  const users = offeredOperations(suite, declared).filter(({ requires }) => requires?.includes("bindings"));
  const names = users.length > 0 ? declared.bindings : [];
  if (only !== undefined && !names.includes(only)) {
    throw new UsageError(
      `--binding ${only} is not among the adapter's bindings: ${names.join(", ") || "it has none"}.`,
    );
  }
  if (users.every(({ name }) => suite.unloaded.includes(name))) return [];
  const [wanted, known] = [only === undefined ? names : [only], suite.bindings.map(({ name }) => name)];
  const unknown = wanted.find((name) => !known.includes(name));
  if (unknown === undefined) return [...new Set(wanted)];
  throw new UsageError(
    `The adapter declares the binding ${unknown}. Load it with --binding-module. The known bindings are ${known.join(", ")}.`,
  );
}

const offeredOperations = ({ operations }: Suite, declared: Declaration) =>
  operations.filter(({ name }) => declared.operations.includes(name));

/** The tests that exist for one run. A case is left out together with its twin, and an audit with its cases. */
function restricted(tests: Tests, exists: (info: CaseInfo) => boolean): Tests {
  const absent = new Set(allCases(tests).flatMap((info) => (exists(info) ? [] : [info.id])));
  const stays = ({ id, twin = "" }: CaseInfo) => !absent.has(id) && !absent.has(twin);
  const cases = tests.cases.filter(stays);
  const scopes = new Set(cases.map(scopeOf));
  const properties = tests.properties.map((property) => ({
    ...property,
    generators: property.generators.filter((generator) => stays(generatorInfo(property, generator))),
    review: property.review && stays(property.review.info) ? property.review : undefined,
  }));
  const replays = tests.replays.map((replay) => ({ ...replay, cases: replay.cases.filter(stays) }));
  return {
    cases,
    audits: tests.audits.filter((audit) => stays(audit) && scopes.has(scopeOf(audit))),
    properties: properties.filter(({ generators }) => generators.length > 0),
    replays: replays.filter((replay) => replay.cases.length > 0),
  };
}

function isOffered({ operation, binding, needs }: CaseInfo, declared: Declaration, bindings: readonly string[]) {
  const hasProfiles = (needs?.registry ?? 0) <= (declared.profiles?.length ?? 0);
  return declared.operations.includes(operation) && (!binding || bindings.includes(binding)) && hasProfiles;
}

export function caseSetDigest(ids: Iterable<string>): string {
  return niDigest(JSON.stringify([...ids].sort()));
}

export const shardFlag = ({ index, of }: NonNullable<Selection["shard"]>) => `--shard ${index}/${of}`;

export function selectCases(suite: Suite, declared: Declaration, selection: Selection, runs: number) {
  const { only, skip, failed, vectors, shard } = selection;
  const bindings = bindingsToTest(suite, declared, selection.binding);
  const revisions = new Revisions(suite, declared);
  const isNewer = suite.editions.newerThan(suite.edition);
  const applicable = restricted(
    { ...suite, properties: runs > 0 ? suite.properties : [] },
    (info) => isOffered(info, declared, bindings) && revisions.hasCase(info) && !isNewer(info.id),
  );
  const all = allCases(applicable);
  const wanted = matchingIds(applicable, selection, suite.edition);
  const ids = shardOf(narrowed(applicable, wanted), wanted, shard);

  const isFiltered = wanted.size < all.length || suite.unloaded.some((name) => declared.operations.includes(name));
  const filters = [
    ...(failed ? ["--failed"] : []),
    ...only.map((glob) => `--only ${glob}`),
    ...skip.map((glob) => `--skip ${glob}`),
  ];
  const features = new Set(
    offeredOperations(suite, declared).flatMap(({ name, features = [] }) =>
      features.filter((feature) => !isNewer(featureId(name, feature))),
    ),
  );
  const gaps = suite.gaps.filter(({ requirement }) => revisions.hasRequirement(requirement) && !isNewer(requirement));
  return {
    gaps: bindings.flatMap((name) => gaps.filter(({ binding }) => binding === name)),
    applicable,
    ids,
    chosen: narrowed(applicable, ids),
    reported: {
      drafts: draftsTested(
        all.filter(({ id }) => wanted.has(id)),
        suite.drafts,
        declared,
      ),
      caseSetDigest: caseSetDigest(wanted),
      narrowedBy: [
        ...(vectors ? ["--vectors"] : runs < DEFAULT_RUNS ? [`--runs ${runs}`] : []),
        ...(isFiltered ? filters : []),
        ...(shard && shard.of > 1 ? [shardFlag(shard)] : []),
      ],
      featuresLeftOut: [...features].filter((feature) => !declared.features.includes(feature)),
    },
  };
}
