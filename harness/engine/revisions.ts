// Internet-Drafts are revised often. A run tests one revision of each draft, and leaves out what is not in it.
import type { Report, Result } from "../protocol/report.ts";
import type { Vector } from "../protocol/vector.ts";
import type { CaseInfo } from "./case.ts";
import type { Declaration } from "./declaration.ts";
import type { Draft } from "./draft.ts";
import type { Ledger } from "./ledger.ts";

type Declared = Pick<Declaration, "drafts">;

const fullName = ({ document }: Draft, revision: string) => `${document}-${revision}`;

/** Whether a full name is that of some revision of the draft, even one that this release does not know. */
export const isRevisionOf = ({ document }: Draft, name: string) => name.replace(/-\d\d$/, "") === document;

/** The newest known revision that the adapter declares. If it declares none, that is the draft's first. */
function revisionOf(draft: Draft, { drafts }: Declared): string {
  return draft.revisions.findLast((revision) => drafts.includes(fullName(draft, revision))) ?? draft.revisions[0];
}

/** If the adapter declares only revisions that cannot be tested, returns the end of the sentence "The adapter …". */
export function revisionProblem(draft: Draft, { drafts }: Declared): string | undefined {
  const declared = drafts.filter((name) => isRevisionOf(draft, name));
  const known = draft.revisions.map((revision) => fullName(draft, revision));
  if (declared.length === 0 || declared.some((name) => known.includes(name))) return undefined;
  return `declares ${declared.join(", ")}, but this release tests only ${known.join(", ")}`;
}

const hasOperation = (draft: Draft, operation: string) => draft.operations.some(({ name }) => name === operation);

/** The full names of the drafts that these cases or results belong to. */
export function draftsTested(cases: readonly { operation: string }[], drafts: readonly Draft[], declared: Declared) {
  return drafts
    .filter((draft) => cases.some(({ operation }) => hasOperation(draft, operation)))
    .map((draft) => fullName(draft, revisionOf(draft, declared)));
}

/** A report of 0.1.0 does not name its drafts. That release knew only their first revisions. */
export function draftsOf(report: Report, drafts: readonly Draft[]): string[] {
  return report.drafts ?? draftsTested(report.scopes, drafts, { drafts: [] });
}

/** What applies to the revisions that one adapter is tested against. */
export class Revisions {
  readonly #ledger: Ledger;
  /** By the name of a draft, and by the name of each of its operations. */
  readonly #revisions = new Map<string, string>();

  constructor({ drafts, ledger }: { drafts: readonly Draft[]; ledger: Ledger }, declared: Declared) {
    this.#ledger = ledger;
    for (const draft of drafts)
      for (const { name } of [draft, ...draft.operations]) this.#revisions.set(name, revisionOf(draft, declared));
  }

  #includes(revisions: readonly string[] | undefined, owner: string): boolean {
    return revisions?.includes(this.#revisions.get(owner) ?? "") ?? true;
  }

  hasRequirement(id: string): boolean {
    const entry = this.#ledger.get(id);
    return !entry || this.#includes(entry.revisions, entry.draft);
  }

  /** A case applies if it is for this revision, and so is its first requirement. */
  hasCase({ operation, needs, requirements: [first = ""] }: CaseInfo): boolean {
    return this.#includes(needs?.revisions, operation) && this.hasRequirement(first);
  }

  /** A safe answer with the wrong label passes if this revision does not ask for the label. */
  vector(vector: Vector): Vector {
    const { label, ...expect } = vector.expect;
    if (!label || this.hasRequirement(label.requirement)) return vector;
    return { ...vector, expect: { ...expect, answers: [...expect.answers, ...label.answers] } };
  }

  /** A result cites only what this revision requires. */
  result(result: Result): Result {
    return { ...result, requirements: result.requirements.filter((id) => this.hasRequirement(id)) };
  }
}
