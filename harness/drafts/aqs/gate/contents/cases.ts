// Chooses the cases of `aqs.verify` that a gate can be shown, and the way in which each is sent.
import { changeInfo, type Encoder, make, type Recipe } from "../../../../engine/build.ts";
import { isNotApplicable, Seeded } from "../../../../engine/case.ts";
import { type Group, noted } from "../../../../engine/change.ts";
import type { Session } from "../../../../engine/draft.ts";
import { severityOf } from "../../../../engine/ledger.ts";
import { NEEDS_REQUEST_TIME, REAL_CLOCK_MARGIN, type Skip, skipOf, unmetNeeds } from "../../../../engine/plan.ts";
import { Revisions } from "../../../../engine/revisions.ts";
import type { AqsChange, AqsFamily, AqsStages, AqsStep } from "../../encoder.ts";
import type { LinkedRequest } from "../../linked-request.ts";
import type { QualifyRequest } from "../../messages.ts";
import type { Scenario } from "../../scenario.ts";
import { verifyEncoder } from "../../verify/encoder.ts";
import type { Presenter } from "./calls.ts";
import { authenticLength, type Relation, relationOf } from "./memory.ts";

const WAYS = [
  { operation: "admit", afterTwin: true },
  { operation: "qualify", afterTwin: false },
  { operation: "qualify", afterTwin: true },
  { operation: "admit", afterTwin: false },
] as const;

/** A case of `aqs.verify`, and one way of sending it. */
export interface Shown {
  id: string;
  group: Group<AqsStages>;
  change: AqsChange;
  steps: readonly AqsStep[];
  /** The steps of the request that the case itself sends first, in place of its twin. */
  before?: readonly AqsStep[];
  /** A declared leeway can give a case two right answers. */
  kind: AqsChange["kind"];
  warns: boolean;
  twinWarns: boolean;
  /** The twin is within the declared leeway of a limit. */
  mayRefuseTwin: boolean;
  relation: Relation;
  /** It lacks an input that the twin had, which shows something only directly after the twin. */
  takesAway: boolean;
  /** How far the case moves the clock, in seconds. */
  shift: number;
  /** The chain is the twin's, but its last entry is forged. */
  hasForgedHead: boolean;
  operation: "admit" | "qualify";
  afterTwin: boolean;
}

/** Applies a case's steps to a scenario that has the names of a history. */
export function makeFrom(
  scenario: Scenario,
  { binding, context }: Presenter,
  recipe: Recipe<AqsStages>,
  replaced: Partial<Encoder<AqsStages>> = {},
) {
  return make({ ...verifyEncoder(binding), scenario: () => scenario, ...replaced }, context, recipe);
}

const NEEDS_LAST_SEEN: Skip = { cause: "unused", detail: "a gate's context has no last status seen" };
const NEEDS_OWN_NAMES: Skip = { cause: "unused", detail: "needs particular names, and each history has new ones" };
const NONE_USABLE: Skip = { cause: "unused", detail: "has no case that this gate can be shown" };
const ONLY_NEWER: Skip = { cause: "unused", detail: "has only cases that are newer than this result" };

/** A step that writes the request itself can do anything, so its linked request says too little. */
const isOpaque = (steps: readonly AqsStep[]) => steps.some(({ encode, sealed }) => encode ?? sealed);

/** A gate may store what it admits on, and so have a lower limit than a verifier. The draft sets none. */
const isLarge = ({ bundle }: LinkedRequest) => bundle.results.length > 20;

function casesOfGroup(group: Group<AqsStages>, family: string, presenter: Presenter, session: Session) {
  const { binding, context } = presenter;
  const { twin } = group;
  const revisions = new Revisions(session, context);
  const warns = ({ requirements }: AqsChange) => severityOf(requirements, session.ledger) === "warn";
  const isWithinLeeway = (steps: readonly AqsStep[]) =>
    context.leeway > 0 && (noted(steps, "edge") ?? Infinity) <= context.leeway;

  /** Goes as far as linking, which costs no signature. */
  const linkedOf = (change: AqsChange, steps: readonly AqsStep[]): LinkedRequest | Skip => {
    const id = change.name;
    const info = { id, operation: "aqs.verify", binding: binding.name };
    const known = { ...info, ...changeInfo(verifyEncoder(binding), change, steps) };
    const unmet = unmetNeeds(known, context);
    if (unmet) return unmet;
    if (!revisions.hasCase(known)) return { cause: "unused", detail: "is for another revision" };
    if (steps.some(({ needs }) => needs?.check)) return NEEDS_OWN_NAMES;
    const recipe = { id, change, steps: steps.map((step) => ({ ...step, sealed: undefined })) };
    const made = makeFrom(presenter.scenario(), presenter, recipe, { seal: () => ({}) as QualifyRequest });
    if (isNotApplicable(made)) return skipOf(info, made.notApplicable);
    const { lastSeen, now } = made.linked.context;
    if (lastSeen) return NEEDS_LAST_SEEN;
    const isNearLimit = (noted(steps, "edge") ?? REAL_CLOCK_MARGIN) < REAL_CLOCK_MARGIN;
    return context.now !== undefined && (isNearLimit || now !== context.now) ? NEEDS_REQUEST_TIME : made.linked;
  };

  const usualTime = presenter.scenario().context.now;
  const valid = linkedOf(twin, twin.steps);
  if ("cause" in valid) return [valid];
  return [twin, ...group.changes].flatMap((change): (Omit<Shown, "operation" | "afterTwin"> | Skip)[] => {
    const steps = change === twin ? twin.steps : [...twin.steps, ...change.steps];
    const linked = linkedOf(change, steps);
    if ("cause" in linked) return [linked];
    const earlier = noted(steps, "before");
    const before = earlier && [...twin.steps, ...earlier];
    if (before) {
      const first = linkedOf(change, before);
      if ("cause" in first) return [first];
      // Unlike a verifier, a gate may remember the earlier request.
      const isForgettable = !isOpaque(before) && ["same", "harmless"].includes(relationOf(first, linked));
      if (change.kind !== "defect" && !isForgettable) return [];
    }
    const relation = isOpaque(steps) ? "in-doubt" : relationOf(linked, valid);
    const { length } = linked.bundle.status;
    return [
      {
        id: `aqs.verify/${family}/${change.name}@${binding.name}`,
        ...{ group, change, steps, before, relation },
        shift: linked.context.now - usualTime,
        kind: isWithinLeeway(steps) ? "either" : change.kind,
        warns: warns(change) || (change.kind !== "defect" && isLarge(linked)),
        twinWarns: warns(twin) || isLarge(valid),
        takesAway: family === "input" && change.kind === "defect",
        mayRefuseTwin: isWithinLeeway(twin.steps),
        hasForgedHead:
          relation === "harmless" && authenticLength(linked) < Math.min(length, valid.bundle.status.length),
      },
    ];
  });
}

/** A default run sends each case in one way, and the seed decides in which. */
export function casesToShow(
  { name, groups }: AqsFamily,
  resultId: string,
  presenter: Presenter,
  session: Session,
): Shown[] | Skip {
  const all = groups.flatMap((group) => casesOfGroup(group, name, presenter, session));
  // A released result must not become stricter when its family grows.
  const isNewer = session.editions.newerThanId(resultId);
  const cases = all.flatMap((entry) => ("cause" in entry || isNewer(entry.id) ? [] : [entry]));
  if (cases.length === 0) return all.find((entry) => "cause" in entry) ?? ONLY_NEWER;
  const defects = cases.filter(({ kind }) => kind === "defect");
  const first = new Seeded(session.context.seed).below(`ways of ${name}`, WAYS.length);
  // The defects take the ways in turn among themselves, and so do the others. A small family goes round again.
  return [defects, cases.filter(({ kind }) => kind !== "defect")].flatMap((some) => {
    const period = session.traces === "all" ? 1 : Math.min(WAYS.length, some.length);
    return some.flatMap((entry, index) => {
      const ways = WAYS.filter((_, way) => way % period === (first + index) % period);
      // These cannot share a twin, so sending it first costs a call for each.
      const omitsTwin = period > 1 && index >= WAYS.length && (entry.kind !== "defect" || isOpaque(entry.steps));
      const needsTwin = entry.takesAway && period > 1;
      return ways.map(({ operation, afterTwin }) => ({
        ...{ ...entry, operation },
        afterTwin: needsTwin || (afterTwin && !omitsTwin),
      }));
    });
  });
}

/** The cases of one kind that have a single right answer at the usual time, each once. */
export function casesOfKind(
  kind: AqsChange["kind"],
  families: readonly AqsFamily[],
  ...where: [resultId: string, presenter: Presenter, session: Session]
): Shown[] | Skip {
  // Dropping the other kinds first saves linking them.
  const groups = families.flatMap((family) =>
    family.groups.map(({ twin, changes }) => ({
      name: family.name,
      groups: [{ twin, changes: changes.filter((change) => change.kind === kind) }],
    })),
  );
  const found = groups.flatMap<Shown | Skip>((family) => casesToShow(family, ...where));
  const usable = found.filter(
    (entry): entry is Shown => "kind" in entry && entry.kind === kind && !entry.warns && entry.shift === 0,
  );
  return usable.length > 0 ? [...new Map(usable.map((shown) => [shown.id, shown])).values()] : NONE_USABLE;
}
