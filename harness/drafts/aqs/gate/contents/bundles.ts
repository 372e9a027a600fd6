// Shows a gate the cases of one family of `aqs.verify`, and then checks what it has recorded.
import { groupBy, memoizeByObject } from "../../../../collections.ts";
import { applicable } from "../../../../engine/build.ts";
import { DEFAULT_CONTEXT } from "../../../../engine/case.ts";
import { type AqsFamily, type AqsStep, identicalEncoding } from "../../encoder.ts";
import { validScenario } from "../../scenario.ts";
import { statusAt } from "../../verify/selectors.ts";
import { edited } from "../../verify/steps.ts";
import {
  ADMITTED,
  type Authorization,
  admit,
  answersTo,
  type Call,
  type Expected,
  type History,
  isUnknown,
  orRefused,
  type Presentation,
  type Presenter,
  presentationOf,
  QUALIFIED,
  qualify,
  refusedUnder,
  VERIFIES,
} from "./calls.ts";
import { casesToShow, makeFrom, type Shown } from "./cases.ts";
import { type Check, resultIdOf } from "./check.ts";

/** If the gate had remembered the forged entry, it would take this one for another branch. */
const otherHead = edited(statusAt(-1), ({ nextUpdate }) => ({ nextUpdate: nextUpdate + 60 }));

const ADVISED = { requirement: "SUITE-GATE-ADVISED", warns: true };

function expectedOf({ kind, warns, change }: Shown, accepted: Expected): Expected {
  if (kind === "either") return orRefused(accepted);
  const [related] = change.requirements;
  const detail = `The case tests ${related}. ${change.description}.`;
  const expected = kind === "defect" ? refusedUnder(VERIFIES) : accepted;
  return { ...expected, ...(warns && ADVISED), related, detail };
}

/** The cases that must be refused share one id, so that a single admission shows that none has used it up. */
const sharesId = ({ kind, warns, shift }: Shown) => kind === "defect" && !warns && shift === 0;

const leavesNoDoubt = ({ relation }: Shown) => relation === "same" || relation === "harmless";

/** Whatever the gate may remember from such a case gives it no reason to refuse the next one. */
const canShareTwin = (shown: Shown) =>
  sharesId(shown) && shown.relation !== "in-doubt" && !shown.before && !shown.hasForgedHead;

/** The cases that are about one assignment, and so have one twin. */
type Round = [Shown, ...Shown[]];

function roundsOf(cases: readonly Shown[]): Round[] {
  const keyOf = (shown: Shown) =>
    canShareTwin(shown) ? `${shown.group.twin.name} ${shown.afterTwin}` : String(cases.indexOf(shown));
  return [...groupBy(cases, keyOf).values()] as Round[];
}

/** A step may replace the id, and the gate may then have admitted it before. */
const isNew = ({ wanted }: Presentation, { name }: Presenter) => wanted.id.includes(name);

/** The admissions of cases that were asked for, each with its action. */
type Admissions = Map<Call, Authorization>;

function* playRound(round: Round, serial: number, presenter: Presenter, admissions: Admissions): History {
  const [first] = round;
  const { twin } = first.group;
  const build = (steps: readonly AqsStep[], idSuffix = sharesId(first) ? "" : `-${serial}`): Presentation => {
    const scenario = presenter.scenario(serial);
    scenario.context.request.id += idSuffix;
    const recipe = { id: first.id, change: twin, steps };
    const made = presenter.writing(first.id, () => applicable(makeFrom(scenario, presenter, recipe)));
    return presentationOf(made.sealed, made.linked.context);
  };
  const valid = memoizeByObject(build);
  const theTwin = `the twin of ${first.id}`;
  const forTwin = (accepted: Expected) =>
    first.mayRefuseTwin ? orRefused(accepted) : { ...accepted, ...(first.twinWarns && ADVISED) };
  const ofTwin = forTwin(QUALIFIED);

  const followsTwin =
    first.afterTwin && !first.before && (first.relation === "same" || (first.kind === "defect" && first.shift === 0));
  if (first.before) yield qualify("the request that the case sends first", build(first.before), orRefused(QUALIFIED));
  if (followsTwin) yield qualify(theTwin, valid(twin.steps), ofTwin);
  if (followsTwin && canShareTwin(first)) {
    const other = build(twin.steps, `-twin-${serial}`);
    if (isNew(other, presenter)) yield admit(`${theTwin}, under another id`, other, forTwin(ADMITTED));
  }

  function* show(shown: Shown): History {
    const presentation = build(shown.steps);
    // With these names, or in this binding, the change may have no effect.
    if (shown.kind === "defect" && identicalEncoding(presentation.sealed, valid(twin.steps).sealed)) return;
    const what = `the bundle of ${shown.id}`;
    if (shown.operation === "qualify" || !isNew(presentation, presenter))
      return yield qualify(what, presentation, expectedOf(shown, QUALIFIED));
    const admission = admit(what, presentation, expectedOf(shown, ADMITTED));
    admissions.set(admission, presentation.wanted);
    yield admission;
  }

  const harmless = round.filter(leavesNoDoubt);
  for (const shown of harmless) {
    if (followsTwin && shown.takesAway && shown !== first) yield qualify(theTwin, valid(twin.steps), ofTwin);
    yield* show(shown);
  }
  if (harmless.some(sharesId) && !first.before) {
    const expected = {
      ...ofTwin,
      detail: "No authentic status entry that the gate has seen conflicts with this chain.",
    };
    yield first.hasForgedHead && !followsTwin
      ? qualify(`${theTwin}, with another last entry`, build([...twin.steps, otherHead]), expected)
      : qualify(theTwin, valid(twin.steps), expected);
  }
  for (const shown of round.filter((each) => !leavesNoDoubt(each))) yield* show(shown);
}

function* history(cases: readonly Shown[], presenter: Presenter): History {
  const admissions: Admissions = new Map();
  // The clock never goes back, so the rounds at a later time than usual come after the probes.
  const rounds = roundsOf(cases.toSorted((one, other) => one.shift - other.shift));
  const later = rounds.filter(([{ shift }]) => shift > 0);
  const play = (round: Round) => playRound(round, rounds.indexOf(round), presenter, admissions);

  for (const round of rounds.slice(0, rounds.length - later.length)) yield* play(round);
  const refused: Authorization[] = [];
  for (const [admission, wanted] of admissions)
    if ((yield* answersTo(admission)).includes("refused")) refused.push(wanted);
  const names = new Map(refused.map(({ tenant, id }) => [JSON.stringify([tenant, id]), { tenant, id }]));
  for (const name of names.values()) {
    yield* isUnknown("the refused action", name);
    yield admit("its id, with a valid bundle for another assignment", presenter.valid({ ...presenter.usual, ...name }));
  }
  for (const round of later) yield* play(round);
}

function needsLastSeen(steps: readonly AqsStep[]): boolean {
  const scenario = validScenario(DEFAULT_CONTEXT);
  for (const step of steps) step.scenario?.(scenario);
  return scenario.lastSeen !== undefined;
}

export function bundleChecks(families: readonly AqsFamily[]): Check<Shown>[] {
  return families
    .filter(({ groups }) => groups.some(({ twin }) => !needsLastSeen(twin.steps)))
    .map((family) => ({
      name: `bundle/${family.name}`,
      description: `The cases of aqs.verify/${family.name} are presented to a gate`,
      requirements: [
        VERIFIES,
        ADMITTED.requirement,
        QUALIFIED.requirement,
        "SUITE-RECALL",
        "AQS-ONE-TIME",
        ADVISED.requirement,
      ],
      items: (presenter, session) =>
        casesToShow(family, resultIdOf(`bundle/${family.name}`, presenter.binding), presenter, session),
      history,
    }));
}
