// A gate keeps its record of an action through refusals, restarts and the passing of time.
import { NEEDS_REQUEST_TIME } from "../../../../engine/plan.ts";
import type { LinkedRequest } from "../../linked-request.ts";
import { DAY } from "../../scenario.ts";
import { at } from "../../verify/selectors.ts";
import { forge } from "../requests.ts";
import {
  ADMITTED,
  type Authorization,
  admit,
  type Call,
  type Expected,
  extended,
  type History,
  ID_ONCE,
  invoke,
  invokeInVain,
  orRefused,
  Presenter,
  qualify,
  REPEATED,
  RESTART,
  recall,
  refusedUnder,
} from "./calls.ts";
import type { Check } from "./check.ts";

const ONE_TIME = "AQS-ONE-TIME";
const DURABLE = "AQS-DURABLE-ADMISSION";
const STATUS_DURABLE = "INFER-AQS-STATUS-DURABLE";
const USUAL = [ADMITTED.requirement, "SUITE-INVOKE-ADMITTED", "SUITE-RECALL"];

const STATES = ["admitted", "succeeded", "uncertain"] as const;

interface Recorded {
  what: string;
  wanted: Authorization;
  state: (typeof STATES)[number];
}

function* recording({ what, wanted, state }: Recorded, presenter: Presenter): History {
  yield admit(what, presenter.valid(wanted));
  if (state !== "admitted") yield invoke("it", wanted, state === "succeeded" ? "succeeds" : "uncertain");
}

function* isKept({ what, wanted, state }: Recorded, presenter: Presenter, blame: Partial<Expected>): History {
  yield { ...recall(what, wanted, state), ...blame };
  yield admit("it again", presenter.valid(wanted), { ...REPEATED, ...blame });
  if (state !== "admitted") yield { ...invokeInVain("it again", wanted), ...blame };
}

const inEachState = (usual: Authorization, suffix: string | number): Recorded[] =>
  STATES.map((state) => ({
    what: `an action that is then ${state}`,
    wanted: { ...usual, id: `${usual.id}-${suffix}-${state}` },
    state,
  }));

/** An admission that is wrong in another way besides its used id. Each has a statement of its own. */
type Refusal = (wanted: Authorization, presenter: Presenter, assignment: string) => Call;

const withBundle =
  (how: string, edit: (linked: LinkedRequest) => void): Refusal =>
  (wanted, presenter, assignment) =>
    admit(`the same id, ${how}`, presenter.present(presenter.smallest(wanted, assignment), edit), REPEATED);

const REFUSALS: readonly Refusal[] = [
  (wanted, presenter) => admit("the same id, not authorized", presenter.valid(wanted), REPEATED, []),
  (wanted, presenter) =>
    admit("the same id, authorized for another resource", presenter.valid(wanted), REPEATED, [
      { ...wanted, resource: `${wanted.resource}-other` },
    ]),
  (wanted, presenter) => {
    const differing = { ...presenter.valid({ ...wanted, id: `${wanted.id}-other` }), wanted };
    return admit("the same id, with the context of another", differing, REPEATED);
  },
  withBundle("with a forged status", ({ bundle }) => forge(at(bundle.status, -1), "damage")),
  withBundle("with a revoked status", ({ bundle }) => Object.assign(at(bundle.status, -1), { state: "REVOKED" })),
  withBundle("with no measurement", ({ bundle }) => Object.assign(bundle, { measurement: undefined })),
  withBundle("with no results", ({ bundle }) => Object.assign(bundle, { results: [] })),
];

const afterRefusals: Check<Refusal> = {
  name: "kept/after-refusal",
  description: "An id that is in use is refused for a second reason too, and its record must stay as it was",
  requirements: [ID_ONCE, ONE_TIME, ...USUAL],
  items: () => REFUSALS,
  *history(refusals, presenter) {
    for (const record of inEachState(presenter.usual, "used")) {
      yield* recording(record, presenter);
      for (const [index, refusal] of refusals.entries()) {
        yield refusal(record.wanted, presenter, `refusal-${index}`);
        yield* isKept(record, presenter, { related: ONE_TIME });
      }
    }
  },
};

/** Each has a meaning in some way of storing names: in lines, CSV, JSON, SQL, URLs, paths or patterns. */
const SPECIAL_TEXTS = [
  ",",
  ";|",
  "\n",
  "\r",
  "\t",
  '"',
  "'",
  "\\",
  " ",
  "=:",
  "%2F&#",
  "/../",
  "*?[",
  "\u00e9\u{1f50d}",
];

const afterRestarts: Check<string> = {
  name: "kept/after-restart",
  description: "Actions with special characters in their tenant and id are recorded, and the gate restarts twice",
  requirements: [ID_ONCE, ONE_TIME, DURABLE, "AQS-STATUS-REVOKED", STATUS_DURABLE, ...USUAL],
  hasOddNames: true,
  restarts: true,
  items: () => SPECIAL_TEXTS,
  *history(texts, presenter) {
    const { usual } = presenter;
    const records = texts.flatMap((text, index) =>
      (["id", "tenant"] as const).map((member, offset) => ({
        what: `an action with ${JSON.stringify(text)} in its ${member}`,
        wanted: { ...usual, [member]: `${usual[member]}${text}x${text}` },
        state: at(STATES, (index + offset) % STATES.length),
      })),
    );
    const tenants = records.filter(({ wanted }) => wanted.tenant !== usual.tenant);
    for (const record of records) yield* recording(record, presenter);
    for (const { wanted } of tenants) {
      const revoked = presenter.present(extended(presenter.smallest(wanted, "revoked"), ["REVOKED"]));
      yield qualify(
        `a revoked statement of ${JSON.stringify(wanted.tenant)}`,
        revoked,
        refusedUnder("AQS-STATUS-REVOKED"),
      );
    }
    // The second restart reads what the gate wrote after loading its records.
    const between = inEachState(usual, "between");
    yield RESTART;
    for (const record of between) yield* recording(record, presenter);
    yield RESTART;
    for (const record of [...records, ...between]) yield* isKept(record, presenter, { related: DURABLE });
    const forgotten = { ...refusedUnder(STATUS_DURABLE), warns: true };
    for (const { wanted } of tenants)
      yield qualify(
        `the older chain of ${JSON.stringify(wanted.tenant)}`,
        presenter.valid(wanted, "revoked"),
        forgotten,
      );
  },
};

const afterYears: Check<number> = {
  name: "kept/after-years",
  description: "Weeks and years later, the ids that were admitted are still in use",
  requirements: ["SUITE-GATE-RETENTION", ONE_TIME, ...USUAL],
  items: ({ context }) => (context.now === undefined ? [8, 32, 100, 400, 3000] : NEEDS_REQUEST_TIME),
  *history(days, presenter) {
    const { binding, context, name, usual } = presenter;
    const records = inEachState(usual, "old").filter(({ state }) => state !== "admitted");
    for (const record of records) yield* recording(record, presenter);
    for (const count of days) {
      const later = new Presenter(binding, { ...context, now: presenter.scenario().context.now + count * DAY }, name);
      // A gate may clean up only while it admits.
      const other = { ...usual, id: `${usual.id}-day-${count}` };
      yield admit(`another action, ${count} days later`, later.valid(other), orRefused(ADMITTED));
      for (const record of records) yield* isKept(record, later, { requirement: "SUITE-GATE-RETENTION", warns: true });
    }
  },
};

export const RETENTION_CHECKS: readonly Check[] = [afterRefusals, afterRestarts, afterYears];
