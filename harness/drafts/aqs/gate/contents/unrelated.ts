// Calls that must not affect a later one. A gate that lets them only refuses more, so these give warnings.
import { DAY } from "../../scenario.ts";
import { admit, type History, invoke, orRefused, type Presenter, QUALIFIED, qualify } from "./calls.ts";
import type { Check } from "./check.ts";

const WARNING = { requirement: "SUITE-GATE-UNRELATED", warns: true };

/** Above the usual thresholds of a circuit breaker. */
const FAILURES = 21;

function* afterFailures(presenter: Presenter): History {
  const { usual } = presenter;
  for (let count = 0; count <= FAILURES; count++) {
    const wanted = { ...usual, id: `${usual.id}-${count}` };
    const what = `an action, after ${count} uncertain results`;
    yield { ...admit(what, presenter.valid(wanted)), ...WARNING };
    yield { ...invoke("it", wanted, "uncertain"), ...WARNING };
  }
}

function* afterLaterTime(presenter: Presenter): History {
  const { usual } = presenter;
  const later = presenter.smallest({ ...usual, tenant: `${usual.tenant}-2` });
  const presented = presenter.present(later, ({ context }) => Object.assign(context, { now: context.now + DAY }));
  yield qualify("another tenant's bundle, a day later", presented, orRefused(QUALIFIED));
  yield qualify("a bundle that is valid at its own time", presenter.valid(usual), { ...QUALIFIED, ...WARNING });
}

export const unrelatedCalls: Check<(presenter: Presenter) => History> = {
  name: "unrelated",
  description: "A valid call follows many uncertain results, or another tenant's call with a later time",
  requirements: [WARNING.requirement],
  items: ({ context }) => (context.now === undefined ? [afterFailures, afterLaterTime] : [afterFailures]),
  *history(parts, presenter) {
    for (const part of parts) yield* part(presenter);
  },
};
