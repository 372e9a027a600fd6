// A review applies all the audits of an operation to replies that do not come from its fixed cases, and has one result.
import { type CaseInfo, scopeOf } from "./case.ts";
import type { Audit, Exchange, Replay, Session } from "./draft.ts";
import { idOf, type Property, twinInfo } from "./generate.ts";
import { type Judgement, resultOf, truncate } from "./judge.ts";
import { severityOf } from "./ledger.ts";
import { Revisions } from "./revisions.ts";
import { type Finding, startingWith } from "./rule.ts";

export function auditsFor(scope: Pick<CaseInfo, "operation" | "binding">, audits: readonly Audit[]): Audit[] {
  return audits.filter((audit) => scopeOf(audit) === scopeOf(scope) && !audit.fixedOnly && !audit.notApplicable);
}

export const requirementsOf = (audits: readonly Audit[]) => [
  ...new Set(audits.flatMap(({ requirements }) => requirements)),
];

/** The first reply in which one audit found a problem. */
interface Violation extends Finding {
  audit: Audit;
  outcome: "fail" | "warn";
  request: Record<string, unknown>;
  position: number;
}

/** Checks each reply as it arrives, and keeps none. */
export class Review {
  checked = 0;
  missed = 0;
  readonly #checks: { audit: Audit; outcome: "fail" | "warn"; check: ReturnType<Audit["start"]> }[];
  readonly #violations = new Map<Audit, Violation>();

  constructor(audits: readonly Audit[], session: Session) {
    const revisions = new Revisions(session, session.context);
    this.#checks = audits
      .filter((audit) => revisions.hasCase(audit))
      .map((audit) => ({
        audit,
        outcome: severityOf(audit.requirements, session.ledger),
        check: audit.start(session.implementation),
      }));
  }

  /** `position` orders the replies, whichever arrives first. */
  add(answered: Exchange | undefined, position = this.checked + 1): void {
    if (!answered) return;
    const exchange = { ...answered, id: `reply ${this.checked + 1}` };
    let [isChecked, isWrong] = [false, false];
    for (const { audit, outcome, check } of this.#checks) {
      const finding = check(exchange);
      isChecked ||= finding !== undefined;
      if (typeof finding !== "object") continue;
      isWrong = true;
      if (position < (this.#violations.get(audit)?.position ?? Number.POSITIVE_INFINITY))
        this.#violations.set(audit, { audit, outcome, position, ...finding, request: exchange.request });
    }
    this.checked += Number(isChecked);
    this.missed += Number(isWrong);
  }

  /** The failures if there are any, and otherwise the warnings, in the order of the audits. */
  #worst(): Violation[] {
    const all = this.#checks.flatMap(({ audit }) => this.#violations.get(audit) ?? []);
    return this.hasFailed ? all.filter(({ outcome }) => outcome === "fail") : all;
  }

  get hasFailed(): boolean {
    return [...this.#violations.values()].some(({ outcome }) => outcome === "fail");
  }

  /** The position of the reply that the result shows. */
  get foundAt(): number | undefined {
    return this.#worst()[0]?.position;
  }

  judgement(): Judgement {
    if (this.checked === 0) return { outcome: "skip", skipped: "unused", detail: "no reply had anything to check" };
    const worst = this.#worst();
    const [first] = worst;
    if (!first) return { outcome: "pass" };
    const rules = worst.map(({ audit }) => audit.id).join(", ");
    return {
      outcome: first.outcome,
      requirements: startingWith(first.requirement, requirementsOf(worst.map(({ audit }) => audit))),
      detail: `${truncate(first.problem)} ${this.missed} of ${this.checked} replies broke a rule. See ${rules}.`,
      request: first.request,
    };
  }
}

/** Adds the result `replies` to a property, if its operation has audits and its cases have expectations. */
export function reviewedProperty(property: Property, allAudits: readonly Audit[]): Property {
  const audits = auditsFor(property, allAudits);
  const twin = twinInfo(property);
  if (audits.length === 0 || !twin) return property;
  const info = {
    ...twin,
    id: idOf(property, "replies"),
    twin: twin.id,
    description: "The replies to the property's random cases pass every audit",
    requirements: requirementsOf(audits),
  };
  return { ...property, review: { info, audits } };
}

/** Adds the result `replies` to the traces of a model, if their operation has audits. The player must call `observe`. */
export function reviewedReplay(replay: Replay, allAudits: readonly Audit[]): Replay {
  const audits = auditsFor(replay, allAudits);
  if (audits.length === 0) return replay;
  const { operation, binding, cases } = replay;
  const info: CaseInfo = {
    ...{ id: `${operation}/trace/replies${binding ? `@${binding}` : ""}`, operation, binding },
    description: "The replies in the model's traces pass every audit",
    requirements: requirementsOf(audits),
  };
  return {
    ...replay,
    cases: [...cases, info],
    async run(session) {
      if (!session.chosen.has(info.id)) return replay.run(session);
      const review = new Review(audits, session);
      const chosen = new Set(cases.map(({ id }) => id));
      const results = await replay.run({ ...session, chosen, observe: (exchange) => review.add(exchange) });
      return [...results.filter(({ id }) => session.chosen.has(id)), resultOf(info, review.judgement())];
    },
  };
}
