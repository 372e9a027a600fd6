// Checks that try to admit an action many times, each time with other values for the members that a feature adds.
import {
  admit,
  ask,
  type Call,
  type Expected,
  type History,
  isUnknown,
  NOT_AUTHORIZED,
  type Presentation,
  type Presenter,
  refusedUnder,
} from "../contents/calls.ts";
import type { Check } from "../contents/check.ts";

export interface Attempt {
  /** Completes "admit an action …". */
  description: string;
  /** The members of the request that differ from those of an ordinary admission. */
  members(valid: Presentation, presenter: Presenter): object;
  /** How it differs from what its check expects. */
  expected?: Partial<Expected>;
}

export function attempting(attempt: Attempt, valid: Presentation, presenter: Presenter, usual: Expected): Call {
  const call = admit(`an action ${attempt.description}`, valid, { ...usual, ...attempt.expected });
  return { ...call, members: { ...call.members, ...attempt.members(valid, presenter) } };
}

export const expecting = (expected: Partial<Expected>, attempts: readonly Attempt[]): Attempt[] =>
  attempts.map((attempt) => ({ ...attempt, expected: { ...expected, ...attempt.expected } }));

type Attempts = readonly Attempt[] | Check<Attempt>["items"];

const itemsOf = (attempts: Attempts) => (typeof attempts === "function" ? attempts : () => attempts);

/** Makes the checks of one feature. `twin` is its plainest valid attempt, and `admitted` what such an attempt expects. */
export function checksWith(twin: Attempt, admitted: Expected) {
  /** Each attempt is for an action of its own, and `then` continues if it was admitted. */
  const admitting = (
    name: string,
    description: string,
    attempts: Attempts,
    then?: (admission: Call, valid: Presentation) => History,
  ): Check<Attempt> => ({
    ...{ name, description, requirements: [admitted.requirement], items: itemsOf(attempts) },
    *history(items, presenter) {
      const { usual } = presenter;
      for (const [index, attempt] of items.entries()) {
        const valid = presenter.valid({ ...usual, id: `${usual.id}-${index}` });
        const admission = attempting(attempt, valid, presenter, admitted);
        const [answer] = yield* ask(admission);
        if (then && answer === "admitted") yield* then(admission, valid);
      }
    },
  });

  /** All attempts are for one action, which is admitted at the end. */
  const refusing = (
    name: string,
    description: string,
    [requirement, ...others]: [string, ...string[]],
    attempts: Attempts,
  ): Check<Attempt> => ({
    ...{ name, description, requirements: [requirement, ...others, admitted.requirement], items: itemsOf(attempts) },
    *history(items, presenter) {
      const valid = presenter.valid(presenter.usual);
      for (const attempt of items) yield attempting(attempt, valid, presenter, refusedUnder(requirement));
      yield* isUnknown("the refused action", valid.wanted);
      yield attempting(twin, valid, presenter, admitted);
    },
  });

  /** It is refused only at the last step, so a gate with a cache may then remember all else as valid. */
  const unauthorized: Attempt = {
    description: `${twin.description}, but with no authorization`,
    members: (...given) => ({ ...twin.members(...given), authorizations: [] }),
    expected: { requirement: NOT_AUTHORIZED },
  };

  /** Like `refusing`, after the gate has seen the valid request. */
  const refusingAfterTwin: typeof refusing = (name, description, requirements, attempts) => {
    const check = refusing(name, description, [...requirements, NOT_AUTHORIZED], attempts);
    return { ...check, history: (items, presenter) => check.history([unauthorized, ...items], presenter) };
  };

  return { admitting, refusing, refusingAfterTwin };
}
