// Which status entries a gate remembers, and under which key.
import { applicable } from "../../../../engine/build.ts";
import { noted } from "../../../../engine/change.ts";
import type { Tools } from "../../bindings/binding.ts";
import { TOOLS } from "../../bindings/tools.ts";
import type { AqsFamily, AqsStep } from "../../encoder.ts";
import type { State } from "../../linked-request.ts";
import { type Scenario, testKey } from "../../scenario.ts";
import { at } from "../../verify/selectors.ts";
import { validBundle } from "../../verify/steps.ts";
import { forge } from "../requests.ts";
import { FORGERIES, FORGERS } from "../steps.ts";
import {
  admit,
  ask,
  extended,
  MEMORY,
  orRefused,
  type Presenter,
  presentationOf,
  QUALIFIED,
  qualify,
  ROLLED_BACK,
  refusedUnder,
  VERIFIES,
} from "./calls.ts";
import { casesOfKind, makeFrom } from "./cases.ts";
import { type Check, resultIdOf } from "./check.ts";

const AUTHENTIC = "SUITE-GATE-AUTHENTIC";
const ROLLBACK = "AQS-STATUS-ROLLBACK";
const ONE_HISTORY = "SUITE-GATE-ONE-HISTORY";

const CHAIN_LENGTH = 4;

const PLACES = FORGERS.flatMap((forger) => Array.from({ length: CHAIN_LENGTH }, (_, place) => ({ forger, place })));

const forgedEntry: Check<(typeof PLACES)[number]> = {
  name: "chain/forged-entry",
  description: "The last few entries of a chain are forged, and then a shorter authentic chain is presented",
  requirements: [AUTHENTIC],
  items: () => PLACES,
  *history(items, presenter) {
    for (const [index, { forger, place }] of items.entries()) {
      const ofLength = (length: number) =>
        extended(presenter.smallest(presenter.usual, index), Array<State>(length - 1).fill("QUALIFIED"));
      const forged = presenter.present(ofLength(CHAIN_LENGTH), ({ bundle }) => {
        for (const entry of bundle.status.slice(place)) forge(entry, forger);
      });
      const what = `a chain of ${CHAIN_LENGTH}, in which each entry from number ${place + 1} on ${FORGERIES[forger]}`;
      yield (index % 2 === 0 ? qualify : admit)(what, forged, refusedUnder(AUTHENTIC));
      const length = Math.max(1, place);
      const expected = { ...QUALIFIED, requirement: AUTHENTIC };
      yield qualify(`the authentic chain of ${length}`, presenter.present(ofLength(length)), expected);
    }
  },
};

/** How a chain grows: the entries that it has, and how the times of the next one differ from those of the last. */
const GROWTHS = [
  { how: "issued in the same second", known: 1, issued: 0, next: 0 },
  { how: "issued a second later, with an earlier next update", known: 1, issued: 1, next: -600 },
  { how: "issued in the same second, with a later next update", known: 2, issued: 0, next: 600 },
  { how: "the 66th", known: 65, issued: 1, next: 0 },
];

const growth: Check<(typeof GROWTHS)[number]> = {
  name: "chain/growth",
  description: "A known chain gets one more entry, whose times are not later, and the older chain is presented again",
  requirements: [MEMORY, ROLLBACK, VERIFIES, QUALIFIED.requirement],
  items: () => GROWTHS,
  *history(growths, presenter) {
    for (const [index, { how, known, issued, next }] of growths.entries()) {
      for (const state of ["QUALIFIED", "REVOKED", "SUSPENDED"] as const) {
        const older = () =>
          extended(presenter.smallest(presenter.usual, `${index}-${state}`), Array<State>(known - 1).fill("QUALIFIED"));
        const newer = older();
        const { issuedAt, nextUpdate } = at(newer.status, -1);
        newer.status.push({ state, issuedAt: issuedAt + issued, nextUpdate: nextUpdate + next });
        const isRenewal = state === "QUALIFIED";
        yield qualify("a chain", presenter.present(older()), isRenewal ? orRefused(QUALIFIED) : QUALIFIED);
        const expected = isRenewal ? orRefused(QUALIFIED) : refusedUnder(VERIFIES);
        const what = `it, with a ${state} entry that is ${how}`;
        const [answer] = yield* ask(qualify(what, presenter.present(newer), expected));
        // The binding, or a limit of the gate, may forbid such a chain.
        if (isRenewal && answer === "refused") break;
        yield qualify("the older chain", presenter.present(older()), ROLLED_BACK);
      }
    }
  },
};

/** A way to write a valid request. */
interface Form {
  /** Completes "the same statement, …". */
  how: string;
  steps: readonly AqsStep[];
}

const secondAuthority = (isOnlyOne: boolean): AqsStep => ({
  linked({ bundle, context }) {
    const keys = [{ key: testKey("second-authority"), keyId: "second" }];
    const party = { id: `${at(context.statusAuthorities, 0).id}-2`, keys, threshold: 1 };
    context.statusAuthorities = isOnlyOne ? [party] : [...context.statusAuthorities, party];
    for (const entry of bundle.status) Object.assign(entry, { authority: party.id, signatures: keys });
  },
});

const respelledPayloads = (respell: (payload: string) => string): AqsStep => ({
  sealed(request) {
    const reviver = (name: string, value: unknown) => (name === "payload" ? respell(String(value)) : value);
    request.bundle = JSON.parse(JSON.stringify(request.bundle), reviver);
  },
});

/** The variations of `aqs.verify` that do this also change the statement. If a binding forbids one, it is refused anyway. */
const OWN_FORMS: readonly Form[] = [
  { how: "with a chain from a second pinned authority", steps: [secondAuthority(false)] },
  { how: "with a chain from an authority that replaces the first", steps: [secondAuthority(true)] },
  { how: "in the URL-safe alphabet", steps: [respelledPayloads((text) => text.replaceAll("+", "-"))] },
  { how: "without padding", steps: [respelledPayloads((text) => text.replaceAll("=", ""))] },
];

/** The tildes put a `+` into the base64 of each payload that has the tenant. */
function scenarioOf(presenter: Presenter): Scenario {
  const scenario = presenter.scenario();
  scenario.context.tenant += "~~~~~";
  return scenario;
}

/** Builds a request, and also returns what shows which statement it is about. */
function withIdentity({ how, steps }: Form, presenter: Presenter) {
  const { binding } = presenter;
  const signed: { keyId: string; message: string }[] = [];
  const sign: Tools["sign"] = (signature, message) => {
    signed.push({ keyId: signature.key.id, message: TOOLS.sha256(message) });
    return TOOLS.sign(signature, message);
  };
  const encode = noted(steps, "encode") ?? binding.encode;
  const recipe = { id: how, change: validBundle, steps };
  const { linked, sealed } = presenter.writing(`a bundle ${how}`, () =>
    applicable(
      makeFrom(scenarioOf(presenter), presenter, recipe, {
        seal: (request) => ({ binding: binding.name, ...encode(request, { ...TOOLS, sign }) }),
      }),
    ),
  );
  const { statement, status } = linked.bundle;
  const authority = status[0]?.signatures[0]?.key.id;
  return {
    presentation: presentationOf(sealed, linked.context),
    length: status.length,
    statement: encode === binding.encode ? JSON.stringify(statement) : undefined,
    /** A status entry names its statement by digest, so an identical entry is about the same statement. */
    statusEntries: signed.filter(({ keyId }) => keyId === authority).map(({ message }) => message),
  };
}

function revokedInOtherForms(families: readonly AqsFamily[]): Check<Form> {
  const name = "chain/revoked-in-other-forms";
  return {
    name,
    description: "A statement is revoked, and is then presented in every legal form that aqs.verify has",
    requirements: [ONE_HISTORY, "AQS-STATUS-REVOKED", QUALIFIED.requirement],
    items(presenter, session) {
      const cases = casesOfKind("variation", families, resultIdOf(name, presenter.binding), presenter, session);
      const others = "cause" in cases ? [] : cases.map(({ id, steps }) => ({ how: `as in ${id}`, steps }));
      return [...OWN_FORMS, ...others];
    },
    *history(forms, presenter) {
      const usual = withIdentity({ how: "as usual", steps: [] }, presenter);
      const revoked = presenter.present(extended(scenarioOf(presenter), ["REVOKED"]));
      yield qualify("a valid bundle", usual.presentation);
      yield qualify("it, revoked", revoked, refusedUnder("AQS-STATUS-REVOKED"));
      for (const [index, form] of forms.entries()) {
        const { presentation, length, statement, statusEntries } = withIdentity(form, presenter);
        const isSame = statement === usual.statement || statusEntries.includes(at(usual.statusEntries, 0));
        // After a longer branch, the protocol lets a gate go on with only a warning.
        if (!isSame || length > usual.length) continue;
        const what = `the same statement, ${form.how}`;
        yield (index % 2 === 0 ? qualify : admit)(what, presentation, refusedUnder(ONE_HISTORY));
      }
    },
  };
}

export const chainChecks = (families: readonly AqsFamily[]): Check[] => [
  forgedEntry,
  growth,
  revokedInOtherForms(families),
];
