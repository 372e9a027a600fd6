// Makes a baseline match a report, with the entries grouped by cause.
import type { Document, YAMLMap } from "yaml";
import { groupBy } from "../../collections.ts";
import { type CaseInfo, scopeOf } from "../../engine/case.ts";
import { declarationOf } from "../../engine/declaration.ts";
import { editionOf, FIRST_EDITION, isLater } from "../../engine/editions.ts";
import { allCases, type Suite } from "../../engine/suite.ts";
import { yaml } from "../../files/parsed-file.ts";
import type { Baseline, DeclaredScope } from "../../protocol/baseline.ts";
import type { Report } from "../../protocol/report.ts";
import { listedCauses } from "../findings.ts";
import { sanitizeText } from "../sanitize.ts";
import { gapId, needsEntry, outcomesIn, scopeIn, statusOf } from "./compare.ts";
import {
  addCommentAbove,
  commentsIn,
  editable,
  type Member,
  type Members,
  mapMember,
  nameOf,
  textOf,
} from "./document.ts";
import { entriesOf, type ListedEntry } from "./entries.ts";
import type { BaselineFile } from "./file.ts";

/** The edition never goes back. It stays if flags left out a newer case, whose failure would then have no entry. */
function nextEdition(baseline: Baseline | undefined, report: Report, suite: Suite): string {
  if (!baseline) return editionOf(report);
  const { edition = FIRST_EDITION } = baseline;
  const { operations, bindings } = declarationOf(report.implementation);
  const [isNewer, ran] = [suite.editions.newerThan(edition), new Set(report.results.map(({ id }) => id))];
  const isLeftOut = ({ id, operation, binding }: CaseInfo) =>
    isNewer(id) && !ran.has(id) && operations.includes(operation) && (!binding || bindings.includes(binding));
  const isNarrowed = report.narrowedBy.length > 0 || report.selection.binding !== undefined;
  const stays = !isLater(editionOf(report), edition) || (isNarrowed && allCases(suite).some(isLeftOut));
  return stays ? edition : editionOf(report);
}

function recordEdition(document: Document, edition: string): void {
  if (document.has("edition")) document.set("edition", edition);
  // Insert it near the top, not after a long list of entries.
  else (document.contents as Members).items.splice(1, 0, document.createPair("edition", edition) as Member);
}

function recordScope(document: Document, before: DeclaredScope | undefined, now: DeclaredScope): void {
  for (const [name, value] of Object.entries(now)) {
    if (JSON.stringify(before?.[name as keyof DeclaredScope]) === JSON.stringify(value)) continue;
    const comment = commentsIn((document.getIn(["scope", name], true) as Member["value"]) ?? null);
    document.setIn(["scope", name], Object.assign(document.createNode(value, { flow: true }), { comment }));
  }
}

/** The ids that may need an entry, in groups that can share a reason. */
function groupsIn({ results, formatGaps }: Report, { ledger }: Suite): { title: string; ids: string[] }[] {
  const unsupported = results.filter(({ skipped }) => skipped === "unsupported");
  return [
    ...listedCauses(results, ledger).map(({ title, results: ids }) => ({ title, ids })),
    ...[...groupBy(unsupported, scopeOf)].map(([scope, ofScope]) => ({
      title: `Cases of ${scope} that the adapter does not support`,
      ids: ofScope.map(({ id }) => id),
    })),
    ...[...groupBy(formatGaps, ({ binding }) => binding)].map(([binding, gaps]) => ({
      title: `Format gaps of ${binding}`,
      ids: gaps.map(gapId),
    })),
  ];
}

/** The most frequent of the texts, or the first of those if there is a tie. */
function commonest(texts: readonly string[]): string | undefined {
  return [...groupBy(texts, (text) => text)].sort(([, one], [, other]) => other.length - one.length)[0]?.[0];
}

function addCause(document: Document, causes: Members, title: string, reason: string): string {
  const taken = new Set(causes.items.map(nameOf));
  let free = title;
  for (let copy = 2; taken.has(free); copy++) free = `${title} (${copy})`;
  causes.items.push(document.createPair(free, { reason, results: {} }) as Member);
  return free;
}

/** Prepares an entry of `known` for its place in a cause. It stays as flaky as it was, and drops what the cause says. */
function fitIntoCause(document: Document, member: Member, { reason, flaky }: ListedEntry, cause: YAMLMap): void {
  const { isMap } = yaml();
  if (cause.get("flaky") === true && !flaky) {
    if (!isMap(member.value)) {
      addCommentAbove(member, commentsIn(member.value));
      member.value = document.createNode({ outcome: member.value?.toJSON() }, { flow: true });
    }
    (member.value as Members).set(document.createNode("flaky"), document.createNode(false));
  }
  if (!isMap(member.value)) return;
  const entry = member.value as Members;
  // An entry with comments inside keeps its form, so that they keep their places.
  if (entry.commentBefore || commentsIn(...entry.items.flatMap(({ key, value }) => [key, value]))) return;
  if (reason === "" || reason === cause.get("reason")) entry.delete("reason");
  if (entry.items.length === 1)
    member.value = Object.assign(document.createNode(entry.get("outcome")), { comment: entry.comment });
}

/** A comment above the first member may be about the whole list, so it stays when that member is removed. */
function keepOpeningComment(list: Member & { value: Members }, first: Member | undefined): void {
  if (first && !list.value.items.includes(first)) addCommentAbove(list, first.key.commentBefore);
}

/**
 * Returns the updated baseline and its text. An entry never leaves the cause that it is in, so the user's own grouping
 * and titles stay. The entries of cases that did not run stay too.
 */
export function updatedBaseline(file: BaselineFile, report: Report, suite: Suite) {
  const document = editable(file);
  const root = document.contents as Members;
  const edition = nextEdition(file.baseline, report, suite);
  recordEdition(document, edition);
  recordScope(document, file.baseline?.scope, scopeIn(report));

  const [causes, known] = [mapMember(document, root, "causes"), mapMember(document, root, "known")];
  const causeNamed = (title: string) => mapMember(document, causes.value, title).value;
  const resultsOf = (title: string) => mapMember(document, causeNamed(title), "results").value;
  const outcomes = outcomesIn(report);
  const listed = new Map(entriesOf(file.baseline).map((entry) => [entry.id, entry]));
  const counts = { kept: 0, added: 0, removed: 0 };

  const [firstCause, firstKnown] = [causes.value.items[0], known.value.items[0]];
  for (const entries of [...causes.value.items.map(nameOf).map(resultsOf), known.value])
    entries.items = entries.items.filter((member) => {
      const id = nameOf(member);
      const status = statusOf(id, report, outcomes, suite.knownIds);
      const isFailing = status !== undefined && status !== "unknown" && status !== "retired" && needsEntry(status);
      if (isFailing) entries.setIn(yaml().isMap(member.value) ? [id, "outcome"] : [id], status);
      const stays = isFailing || status === undefined || (status === "pass" && listed.get(id)?.flaky === true);
      counts[stays ? "kept" : "removed"] += 1;
      return stays;
    });

  keepOpeningComment(known, firstKnown);

  const ungrouped = new Map(known.value.items.map((member) => [nameOf(member), member]));
  for (const { title, ids } of groupsIn(report, suite)) {
    const failing = ids.filter((id) => needsEntry(outcomes.get(id) ?? "pass"));
    const arriving = failing.filter((id) => listed.get(id)?.cause === undefined);
    if (arriving.length === 0) continue;
    const entries = failing.flatMap((id) => listed.get(id) ?? []);
    const reasons = new Set(entries.map(({ reason }) => reason).filter(Boolean));
    const home =
      commonest(entries.flatMap(({ cause }) => cause ?? [])) ??
      addCause(document, causes.value, sanitizeText(title), reasons.size === 1 ? [...reasons].join() : "");
    const [cause, results] = [causeNamed(home), resultsOf(home)];
    for (const id of arriving) {
      const [member, entry] = [ungrouped.get(id), listed.get(id)];
      if (member && entry) fitIntoCause(document, member, entry, cause);
      else counts.added += 1;
      // A new failure is not known to be flaky, even if its cause is.
      const outcome = outcomes.get(id);
      const value = cause.get("flaky") === true ? { outcome, flaky: false } : outcome;
      results.items.push(member ?? (document.createPair(id, value, { flow: true }) as Member));
      ungrouped.delete(id);
    }
  }

  known.value.items = [...ungrouped.values()];
  if (ungrouped.size === 0) {
    addCommentAbove(causes, commentsIn(known.key, known.value));
    root.delete("known");
  }
  causes.value.items = causes.value.items.filter((cause) => resultsOf(nameOf(cause)).items.length > 0);
  keepOpeningComment(causes, firstCause);
  causes.value.flow = causes.value.items.length === 0;
  const baseline: Baseline = document.toJS();
  return { ...counts, edition, baseline, text: textOf(document, file) };
}
