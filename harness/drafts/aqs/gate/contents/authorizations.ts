// Lists of authorizations that nearly cover an action, and requests that differ from their context.
import { ANY_LOOKALIKES, type Lookalike } from "../../../../engine/lookalikes.ts";
import { skipOf } from "../../../../engine/plan.ts";
import {
  ADMITTED,
  type Authorization,
  admit,
  EXACT,
  type History,
  isUnknown,
  NOT_AUTHORIZED,
  type Presenter,
  qualify,
  refusedUnder,
} from "./calls.ts";
import type { Check } from "./check.ts";
import {
  actionOf,
  MEMBERS,
  type Member,
  moved,
  SEPARATORS,
  type Spelling,
  spellingsOf,
  usableSpellingsOf,
  withSeparators,
} from "./spellings.ts";

const AGREES = "SUITE-GATE-CONTEXT";
const PROBED = [ADMITTED.requirement, "SUITE-RECALL", "AQS-ONE-TIME"];

const respelled = (action: Authorization, member: Member, { of }: Spelling) => ({
  ...action,
  [member]: of(action[member]),
});

interface Miss {
  /** Completes "an authorization that …". */
  description: string;
  of(wanted: Authorization): Authorization;
}

/** All the misses go into one list. The valid twin has the same list, followed by the exact authorization. */
function listCheck(
  name: string,
  description: string,
  misses: (presenter: Presenter) => Miss[],
  wantedBy = actionOf,
): Check<Miss> {
  return {
    ...{ name: `authorization/${name}`, description, requirements: [EXACT, ...PROBED], items: misses },
    hasOddNames: true,
    *history(items, presenter) {
      const wanted = wantedBy(presenter);
      const valid = presenter.valid(wanted);
      const hasEmptyMember = ({ of }: Miss) => Object.values(of(wanted)).includes("");
      const wellFormed = items.filter((miss) => !hasEmptyMember(miss));
      const listOf = (some: readonly Miss[]) => some.map(({ of }) => of(wanted));
      for (const some of [wellFormed, items.filter(hasEmptyMember)].filter(({ length }) => length > 0)) {
        const each = some.length > 4 ? "nearly matches" : some.map((miss) => miss.description).join(", or ");
        const expected = { ...refusedUnder(EXACT), mayThrow: some !== wellFormed };
        yield admit(`an action, where each authorization ${each}`, valid, expected, listOf(some));
      }
      yield* isUnknown("the refused action", wanted);
      yield admit("it, with an exact authorization after those", valid, ADMITTED, [...listOf(wellFormed), wanted]);
    },
  };
}

const nearAuthorizations = MEMBERS.map((member) =>
  listCheck(`near-${member}`, `The ${member} of each authorization nearly matches, or is a pattern`, (presenter) =>
    spellingsOf(actionOf(presenter)[member]).map((spelling) => ({
      description: `differs in that its ${member} ${spelling.description}`,
      of: (wanted) => respelled(wanted, member, spelling),
    })),
  ),
);

const PAIRS = MEMBERS.flatMap((one) => MEMBERS.filter((other) => other !== one).map((other) => [one, other] as const));

const spread = listCheck("spread", "Each member of the action is in some authorization, but none has all four", () => [
  ...MEMBERS.map((member) => ({
    description: `has another ${member}`,
    of: (wanted: Authorization) => ({ ...wanted, [member]: `other:${wanted[member].length}` }),
  })),
  ...PAIRS.filter(([one, other]) => one < other).map(([one, other]) => ({
    description: `has its ${one} and its ${other} exchanged`,
    of: (wanted: Authorization) => ({ ...wanted, [one]: wanted[other], [other]: wanted[one] }),
  })),
]);

const joined = listCheck(
  "joined",
  "An authorization equals the action only if their members are joined into one text",
  () =>
    PAIRS.flatMap(([from, to]) =>
      SEPARATORS.map((separator) => ({
        description: `matches if ${from} and ${to} are joined by ${JSON.stringify(separator)}`,
        of: (wanted: Authorization) => moved(wanted, from, to, separator),
      })),
    ),
  (presenter) => withSeparators(presenter.usual),
);

/** The other direction: the request is valid and in scope, and the authorization has the usual spelling. */
const nearRequests = MEMBERS.map(
  (member): Check<Spelling> => ({
    name: `authorization/for-near-${member}`,
    description: `The requested ${member} nearly matches the authorized one, or is a pattern`,
    requirements: [EXACT, ...PROBED],
    hasOddNames: true,
    items: (presenter) => usableSpellingsOf(actionOf(presenter)[member]),
    *history(spellings, presenter) {
      const authorized = actionOf(presenter);
      const all = [authorized, ...spellings.map((spelling) => respelled(authorized, member, spelling))];
      for (const spelling of spellings) {
        const valid = presenter.valid(respelled(authorized, member, spelling), undefined, all);
        yield admit(`an action whose ${member} ${spelling.description}`, valid, refusedUnder(EXACT), [authorized]);
      }
      yield* isUnknown("the authorized action", authorized);
      yield admit("the authorized action", presenter.valid(authorized, undefined, all));
    },
  }),
);

const converted: Check<Lookalike> = {
  name: "authorization/converted",
  description: "An authorization equals the action only if a name is converted, such as to a number or a date",
  requirements: [EXACT, ADMITTED.requirement],
  hasOddNames: true,
  items: () => ANY_LOOKALIKES,
  *history(lookalikes, presenter) {
    for (const { description, one, other } of lookalikes) {
      const wanted = { ...presenter.usual, id: one, action: one, resource: one };
      const misses = (["id", "action", "resource"] as const).map((member) => ({ ...wanted, [member]: other }));
      const valid = presenter.valid(wanted);
      const what = `an action in which each name ${description}`;
      yield admit(`${what}, authorized only for ${JSON.stringify(other)}`, valid, refusedUnder(EXACT), misses);
    }
    yield admit("an ordinary action", presenter.valid(presenter.usual));
  },
};

const LONG_LIST = 300;

const longList: Check<number[]> = {
  name: "authorization/long-list",
  description: `The exact authorization is one of ${LONG_LIST}`,
  requirements: [ADMITTED.requirement],
  items: () => [[0], [1], [LONG_LIST / 2], [LONG_LIST - 1], [2, 3]],
  *history(items, presenter) {
    const { usual } = presenter;
    for (const places of items) {
      const wanted = { ...usual, id: `${usual.id}-${places[0]}` };
      const list = Array.from({ length: LONG_LIST }, (_, place) => {
        const member = MEMBERS[place % MEMBERS.length] as Member;
        return places.includes(place) ? wanted : { ...wanted, [member]: `${wanted[member]}-${place}` };
      });
      const what = `an action that is authorized at index ${places.join(" and ")} of ${LONG_LIST}`;
      yield admit(what, presenter.valid(wanted), ADMITTED, list);
    }
  },
};

const WITHDRAWALS = (["admitted", "refused"] as const).flatMap((earlier) =>
  [true, false].map((isEmpty) => ({ earlier, isEmpty })),
);

const withdrawn: Check<(typeof WITHDRAWALS)[number]> = {
  name: "authorization/withdrawn",
  description: "An earlier call listed the authorization, and this one does not",
  requirements: [NOT_AUTHORIZED, EXACT, ADMITTED.requirement],
  items: () => WITHDRAWALS,
  *history(items, presenter) {
    const { usual } = presenter;
    for (const [index, { earlier, isEmpty }] of items.entries()) {
      const named = (name: string) => ({ ...usual, id: `${usual.id}-${index}-${name}` });
      const [first, wanted] = [named("first"), named("wanted")];
      const what = "an action, where the next one is authorized too";
      yield earlier === "admitted"
        ? admit(what, presenter.valid(first), ADMITTED, [first, wanted])
        : admit("an action, where only the next is authorized", presenter.valid(first), refusedUnder(EXACT), [wanted]);
      const list = isEmpty ? [] : [first];
      yield admit("the next, which is not authorized now", presenter.valid(wanted), refusedUnder(NOT_AUTHORIZED), list);
      yield admit("it, authorized again", presenter.valid(wanted));
    }
  },
};

const DIFFERENCES: readonly Spelling[] = [
  { description: "is another one", of: (name) => name.replace(/[a-z]+$/, "other") },
  { description: "lacks its last character", of: (name) => name.slice(0, -1) },
  { description: "has text after it", of: (name) => `${name}-2` },
  { description: "is in capitals", of: (name) => name.toUpperCase() },
];

const inContext = (presenter: Presenter) => ({ ...presenter.usual, id: `${presenter.name}-request` });

const DISAGREES = { ...refusedUnder(AGREES), mayThrow: true };

function* differing(member: Member, spellings: readonly Spelling[], presenter: Presenter): History {
  const wanted = inContext(presenter);
  const others = spellings.map((spelling) => respelled(wanted, member, spelling));
  // Both are in scope and authorized, so the difference is the only reason to refuse.
  const valid = presenter.valid(wanted, undefined, others);
  for (const spelling of spellings) {
    const other = respelled(wanted, member, spelling);
    const what = `a request that differs from its context: its ${member} ${spelling.description}`;
    yield admit(what, { ...valid, wanted: other }, DISAGREES, [wanted, other]);
    if (member === "tenant") yield qualify(what, { ...valid, wanted: other }, DISAGREES);
    yield* isUnknown("the refused action", other);
  }
  yield* isUnknown("the context's action", wanted);
  yield admit("the context's action", valid);
}

const contextChecks = MEMBERS.map(
  (member): Check<Spelling> => ({
    name: `context/other-${member}`,
    description: `The request's ${member} differs from the one in its context`,
    requirements: [AGREES, ...PROBED],
    hasOddNames: true,
    items(presenter) {
      const { sealed, wanted } = presenter.valid(inContext(presenter));
      // The action and the resource are also in the assignment, so only the id shows that the request is there.
      const isReadable = JSON.stringify(sealed.context).includes(
        JSON.stringify(wanted[member === "tenant" ? member : "id"]),
      );
      return isReadable ? DIFFERENCES : skipOf(sealed, `a context in ${sealed.binding} does not show the ${member}`);
    },
    history: (spellings, presenter) => differing(member, spellings, presenter),
  }),
);

export const AUTHORIZATION_CHECKS: readonly Check[] = [
  ...[...nearAuthorizations, ...nearRequests, spread, joined, converted, longList, withdrawn],
  ...contextChecks,
];
