import { existsSync } from "node:fs";
import type { Document, Node, YAMLMap } from "yaml";
import type { CaseInfo } from "../../engine/case.ts";
import { declarationOf } from "../../engine/declaration.ts";
import { editionOf, FIRST_EDITION, isLater } from "../../engine/editions.ts";
import { allCases, type Suite } from "../../engine/suite.ts";
import { withCommentsOf } from "../../files/json-comments.ts";
import { errorAt, validateFile, yaml } from "../../files/parsed-file.ts";
import { isJsonName, parseByName, parseYaml } from "../../files/read-yaml.ts";
import { readText } from "../../files/user-files.ts";
import { writeText } from "../../files/write-files.ts";
import type { Baseline, DeclaredScope } from "../../protocol/baseline.ts";
import type { Report } from "../../protocol/report.ts";
import { UsageError } from "../../usage-error.ts";
import { needsEntry, outcomesIn, scopeIn, statusOf } from "./compare.ts";

const WHAT = "a baseline of format 1";

interface BaselineFile {
  path: string;
  /** The original text, so that an update can keep the user's comments and order. */
  text: string;
  baseline?: Baseline;
}

export function readBaseline(path: string, { mayBeMissing = false } = {}): BaselineFile {
  if (!existsSync(path) && !mayBeMissing)
    throw new UsageError(`The baseline ${path} does not exist. Add --update-baseline to create it.`);
  const text = existsSync(path) ? readText(path) : "";
  if (mayBeMissing && text.trim() === "") return { path, text };
  const file = parseByName({ name: path, text }, WHAT);
  if (mayBeMissing && file.content === null) return { path, text };
  const baseline = validateFile<Baseline>(file, "baseline", WHAT).content;
  const { edition = FIRST_EDITION } = baseline;
  // Every case would count as new, so nothing could fail the run.
  if (edition !== FIRST_EDITION && !isLater(edition, FIRST_EDITION))
    throw errorAt(file, ["edition"], `the edition must be ${FIRST_EDITION} or a later version`);
  return { path, text, baseline };
}

/** Expands YAML aliases. Otherwise editing one entry would change or break the entries that share it. */
function editable({ path, text, baseline }: BaselineFile): Document {
  const { Document, isAlias, visit } = yaml();
  if (!baseline || isJsonName(path)) return new Document(baseline ?? { format: 1 });
  const { document } = parseYaml({ name: path, text }, WHAT);
  const anchored = new Map<string, Node>();
  visit(document, {
    Node(_, node) {
      if (isAlias(node)) {
        const { comment, commentBefore } = node;
        return Object.assign(anchored.get(node.source)?.clone() as Node, { comment, commentBefore });
      }
      if (node.anchor) anchored.set(node.anchor, node);
      node.anchor = undefined;
      return undefined;
    },
  });
  return document;
}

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
  else (document.contents as YAMLMap).items.splice(1, 0, document.createPair("edition", edition));
}

/** Updates the file to match the report. Keeps reasons, comments and the entries of cases that did not run. */
export function updateBaseline(file: BaselineFile, report: Report, suite: Suite) {
  const { path, text, baseline } = file;
  const document = editable(file);
  const outcomes = outcomesIn(report);
  const edition = nextEdition(baseline, report, suite);
  recordEdition(document, edition);
  for (const [member, value] of Object.entries(scopeIn(report))) {
    if (JSON.stringify(baseline?.scope[member as keyof DeclaredScope]) === JSON.stringify(value)) continue;
    document.setIn(["scope", member], document.createNode(value, { flow: true }));
  }
  if (!baseline?.known) document.set("known", document.createNode({}));
  const entries = document.get("known") as YAMLMap;
  const listed = new Set(Object.keys(baseline?.known ?? {}));
  const counts = { kept: 0, added: 0, removed: 0 };
  for (const id of listed) {
    const status = statusOf(id, report, outcomes, suite.knownIds);
    const stays = status === undefined || (status !== "unknown" && status !== "retired" && needsEntry(status));
    if (!stays) entries.delete(id);
    else if (status) entries.setIn([id, "outcome"], status);
    counts[stays ? "kept" : "removed"] += 1;
  }
  for (const [id, outcome] of outcomes) {
    if (!needsEntry(outcome) || listed.has(id)) continue;
    entries.add(document.createPair(id, document.createNode({ outcome, reason: "" }, { flow: true })));
    counts.added += 1;
  }
  entries.flow = entries.items.length === 0;
  writeText(path, isJsonName(path) ? withCommentsOf(text, document.toJS()) : document.toString({ lineWidth: 0 }));
  return { ...counts, edition };
}
