// More calls at once than the model's races have. A lock can work for two callers, and fail when others are waiting.
import { applicable } from "../../../../engine/build.ts";
import type { Session } from "../../../../engine/draft.ts";
import { NO_OVERLAP } from "../../../../engine/plan.ts";
import { type AqsFamily, type AqsStep, identicalEncoding } from "../../encoder.ts";
import {
  ADMITTED,
  admit,
  ask,
  type Call,
  type Crowd,
  type Expected,
  extended,
  FORKED,
  ID_ONCE,
  invoke,
  MEMORY,
  NOT_AUTHORIZED,
  orRefused,
  type Presenter,
  presentationOf,
  QUALIFIED,
  qualify,
  recall,
  refusedUnder,
  VERIFIES,
} from "./calls.ts";
import { casesOfKind, makeFrom, type Shown } from "./cases.ts";
import { type Check, resultIdOf } from "./check.ts";

const FORK = "AQS-STATUS-EQUIVOCATION";

const ifOverlapping =
  <Item>(items: readonly Item[]) =>
  (_: Presenter, { mayOverlap }: Session) =>
    mayOverlap ? items : NO_OVERLAP;

const together = (calls: readonly Call[]): Crowd => ({ calls, inFlight: calls.length });

const rival = (accepted: Expected, requirement: string): Expected => ({
  ...{ ...orRefused(accepted), requirement, isRival: true },
  detail: "At most one of the rival calls may succeed.",
});

const RIVALS = [0, 1, 2];

/** `ahead` harmless calls come before the rivals. If `isStaggered`, all rivals but the first wait for an answer. */
const QUEUES = [
  ...[0, 1, 2, 3].map((ahead) => ({ ahead, isStaggered: false })),
  // Whether a newcomer meets a waiter depends on timing, so each of these is tried several times.
  ...[1, 2, 3, 4, 1, 2, 3, 5, 1, 2, 3, 4, 2, 3].map((ahead) => ({ ahead, isStaggered: true })),
];

type Queue = (typeof QUEUES)[number];

function queued({ ahead, isStaggered }: Queue, harmless: Call, rivals: readonly Call[]): Crowd {
  const calls = [...Array<Call>(ahead).fill(harmless), ...rivals];
  return { calls, inFlight: isStaggered ? ahead + 1 : calls.length };
}

const hasWinner = (answers: readonly string[]) => answers.slice(-RIVALS.length).some((one) => one !== "refused");

const branches: Check<Queue> = {
  name: "crowd/branches",
  description: "Three branches of one chain are presented together, behind other calls",
  requirements: [MEMORY, FORK],
  items: ifOverlapping(QUEUES),
  *history(queues, presenter) {
    const { usual } = presenter;
    for (const [index, queue] of queues.entries()) {
      const branch = (number: number) => {
        const scenario = presenter.smallest({ ...usual, id: `${usual.id}-${index}-${number}` }, index);
        return presenter.present(extended(scenario, ["QUALIFIED"], number));
      };
      const stem = qualify("a chain", presenter.valid(usual, index), orRefused(QUALIFIED));
      const rivals = RIVALS.map((number) =>
        (index + number) % 3 === 2
          ? admit(`an action on its branch ${number + 1}`, branch(number), {
              ...rival(ADMITTED, MEMORY),
              related: FORK,
            })
          : qualify(`its branch ${number + 1}`, branch(number), { ...rival(QUALIFIED, MEMORY), related: FORK }),
      );
      if (hasWinner(yield* ask(queued(queue, stem, rivals))))
        yield qualify("one more branch", branch(RIVALS.length), FORKED);
    }
  },
};

const oneId: Check<Queue> = {
  name: "crowd/one-id",
  description: "One id is admitted under three statements together, behind other calls",
  requirements: [ID_ONCE, NOT_AUTHORIZED, "SUITE-RECALL", ADMITTED.requirement],
  items: ifOverlapping(QUEUES.slice(0, 8)),
  *history(queues, presenter) {
    const { usual } = presenter;
    for (const [index, queue] of queues.entries()) {
      const wanted = { ...usual, id: `${usual.id}-${index}` };
      const under = (number: number) => presenter.valid(wanted, `${index}-${number}`);
      const unauthorized = admit("the action, not authorized", under(RIVALS.length), refusedUnder(NOT_AUTHORIZED), []);
      const rivals = RIVALS.map((number) =>
        admit(`the action, under statement ${number + 1}`, under(number), rival(ADMITTED, ID_ONCE)),
      );
      const isAdmitted = hasWinner(yield* ask(queued(queue, unauthorized, rivals)));
      yield recall("it", wanted, isAdmitted ? "admitted" : "none");
      yield admit("it once more", under(0), isAdmitted ? refusedUnder(ID_ONCE) : ADMITTED);
    }
  },
};

const unrelatedActions: Check<number> = {
  name: "crowd/unrelated",
  description: "Eight actions of two tenants are admitted together, and then invoked together",
  requirements: ["SUITE-RECALL", ADMITTED.requirement, "SUITE-INVOKE-ADMITTED"],
  items: ifOverlapping([8]),
  *history([count = 0], presenter) {
    const { usual } = presenter;
    const actions = Array.from({ length: count }, (_, index) => ({
      what: `action ${index + 1}`,
      wanted: { ...usual, tenant: `${usual.tenant}-${index % 2}`, id: `${usual.id}-${index >> 1}` },
      fails: index % 3 === 0,
    }));
    const admissions = yield* ask(
      together(actions.map(({ what, wanted }) => admit(what, presenter.valid(wanted), orRefused(ADMITTED)))),
    );
    for (const [index, { what, wanted }] of actions.entries())
      yield admissions[index] === "refused" ? admit(what, presenter.valid(wanted)) : recall(what, wanted, "admitted");
    const invocations = yield* ask(
      together(
        actions.map(({ what, wanted, fails }) => ({
          ...invoke(what, wanted, fails ? "uncertain" : "succeeds"),
          answers: ["called once", "not called"],
        })),
      ),
    );
    for (const [index, { what, wanted, fails }] of actions.entries()) {
      const result = fails ? "uncertain" : "succeeded";
      yield recall(what, wanted, invocations[index] === "called once" ? result : "admitted");
    }
  },
};

/** These families keep the signed artifacts, so a gate might take a case for a repeat of its twin. */
const SAME_ARTIFACTS = ["cache", "input"];

function besideTwin(families: readonly AqsFamily[]): Check<Shown> {
  const name = "crowd/beside-twin";
  const used = families.filter((family) => SAME_ARTIFACTS.includes(family.name));
  return {
    name,
    description: "A bundle that must be refused is in flight together with its valid twin",
    requirements: [VERIFIES],
    items: (presenter, session) =>
      session.mayOverlap
        ? casesOfKind("defect", used, resultIdOf(name, presenter.binding), presenter, session)
        : NO_OVERLAP,
    *history(cases, presenter) {
      for (const [index, { id, group, steps }] of cases.entries()) {
        const build = (some: readonly AqsStep[]) => {
          const scenario = presenter.scenario(index);
          scenario.context.request.id += `-${index}`;
          const recipe = { id, change: group.twin, steps: some };
          const { sealed, linked } = presenter.writing(id, () => applicable(makeFrom(scenario, presenter, recipe)));
          return presentationOf(sealed, linked.context);
        };
        const [twin, defective] = [build(group.twin.steps), build(steps)];
        // With these names, or in this binding, the change may have no effect.
        if (identicalEncoding(defective.sealed, twin.sealed)) continue;
        for (const [call, accepted] of [
          [qualify, QUALIFIED],
          [admit, ADMITTED],
        ] as const)
          yield together([
            call(`the twin of ${id}`, twin, orRefused(accepted)),
            call(`the bundle of ${id}`, defective, refusedUnder(VERIFIES)),
          ]);
      }
    },
  };
}

export const crowdChecks = (families: readonly AqsFamily[]): Check[] => [
  ...[branches, oneId, unrelatedActions],
  besideTwin(families),
];
