// Which admissions a gate must keep apart, which it must take for one, and that it keeps all of them.
import { ANY_LOOKALIKES } from "../../../../engine/lookalikes.ts";
import type { Tools } from "../../bindings/binding.ts";
import { TOOLS } from "../../bindings/tools.ts";
import { linkIn } from "../../encoder.ts";
import {
  ADMITTED,
  type Authorization,
  admit,
  EXACT,
  extended,
  ID_ONCE,
  invoke,
  invokeInVain,
  isUnknown,
  MEMORY,
  type Presenter,
  qualify,
  REPEATED,
  ROLLED_BACK,
  recall,
  refusedUnder,
} from "./calls.ts";
import type { Check } from "./check.ts";
import { actionOf, moved, SEPARATORS, usableSpellingsOf, withSeparators } from "./spellings.ts";

/** Actions that a gate might confuse with the first action of the history, or with each other. */
type LookAlikes = (first: Authorization) => { what: string; wanted: Authorization }[];

function apartCheck(
  name: string,
  description: string,
  items: (presenter: Presenter) => LookAlikes[],
  firstOf = actionOf,
): Check<LookAlikes> {
  return {
    ...{ name: `apart/${name}`, description, requirements: [EXACT, "SUITE-INVOKE-ADMITTED", "SUITE-RECALL"], items },
    hasOddNames: true,
    *history(some, presenter) {
      const first = firstOf(presenter);
      const all = [{ what: "the first action", wanted: first }, ...some.flatMap((lookAlikes) => lookAlikes(first))];
      for (const { what, wanted } of all) {
        yield* isUnknown(what, wanted, EXACT);
        yield admit(what, presenter.valid(wanted), { ...ADMITTED, requirement: EXACT });
      }
      for (const [index, { what, wanted }] of all.entries()) {
        yield recall(what, wanted, "admitted", EXACT);
        yield invoke(what, wanted, index % 2 === 0 ? "succeeds" : "uncertain");
      }
      for (const [index, { what, wanted }] of all.entries())
        yield recall(what, wanted, index % 2 === 0 ? "succeeded" : "uncertain");
    },
  };
}

/** These cannot contain the name of the history, but the other half of their key does. */
const CONFUSABLE = [
  ["1", "01", "1.0", "1e0", "0x1", "0", "-0"],
  ["9007199254740992", "9007199254740993"],
  ["__proto__", "constructor", "toString"],
  ["null", "undefined", "false"],
  // These collide in the string hash of Java.
  ["Aa", "BB"],
  // Some collations take all characters above U+FFFF for one.
  ["\u{1f50d}", "\u{1f50e}"],
];

/** Within the 255 bytes of a usual key column. */
const LONG_NAME = 250;

const namesApart = (["id", "tenant"] as const).map((member) => {
  const named = (first: Authorization, name: string, description: string) => ({
    what: `an action whose ${member} ${description}`,
    wanted: { ...first, [member]: name },
  });
  return apartCheck(
    `${member}s`,
    `Actions whose ${member}s nearly match are admitted, invoked and recalled`,
    (presenter) => [
      ...usableSpellingsOf(actionOf(presenter)[member]).map(
        ({ description, of }): LookAlikes =>
          (first) => [named(first, of(first[member]), description)],
      ),
      ...CONFUSABLE.map(
        (names): LookAlikes =>
          (first) =>
            names.map((name) => named(first, name, `is ${JSON.stringify(name)}`)),
      ),
      (first) =>
        ["a", "b"].map((last) =>
          named(
            first,
            first[member].padEnd(LONG_NAME - 1, "x") + last,
            `has ${LONG_NAME} characters and ends in ${last}`,
          ),
        ),
    ],
  );
});

const convertedApart = apartCheck(
  "converted",
  "Actions whose ids are equal if they are converted, such as to numbers or dates, are admitted, invoked and recalled",
  () =>
    [...new Set(ANY_LOOKALIKES.flatMap(({ one, other }) => [one, other]))].map((id) => (first) => [
      { what: `an action whose id is ${JSON.stringify(id)}`, wanted: { ...first, id } },
    ]),
);

const joinedApart = apartCheck(
  "joined",
  "Actions whose tenant and id give the same text if they are joined are admitted, invoked and recalled",
  () =>
    SEPARATORS.map((separator) => (first) => {
      const what = `an action that is the first if joined by ${JSON.stringify(separator)}`;
      return [moved(first, "tenant", "id", separator), moved(first, "id", "tenant", separator)].map((wanted) => ({
        what,
        wanted,
      }));
    }),
  (presenter) => withSeparators(presenter.usual),
);

/** The names and digests in a valid bundle, which a gate may use as keys of other records. */
function ownValuesOf(presenter: Presenter): string[] {
  const { binding, usual } = presenter;
  const linked = linkIn(binding, presenter.smallest(usual));
  const digests = new Set<string>();
  const sha256: Tools["sha256"] = (content) => {
    const digest = TOOLS.sha256(content);
    digests.add(digest);
    return digest;
  };
  presenter.writing("a valid bundle", () => binding.encode(linked, { ...TOOLS, sha256 }));
  return [usual.tenant, linked.context.assignment.id, ...[...digests].flatMap((hex) => [hex, `sha256:${hex}`])];
}

const ownValues: Check<never> = {
  name: "apart/own-values",
  description: "Actions whose id is a name or a digest from their own bundle are admitted and recalled",
  requirements: [ADMITTED.requirement, "SUITE-RECALL"],
  hasOddNames: true,
  items: () => [],
  *history(_, presenter) {
    for (const id of ownValuesOf(presenter)) {
      const wanted = { ...presenter.usual, id };
      yield admit(`an action whose id is ${id}`, presenter.valid(wanted));
      yield recall("it", wanted, "admitted");
    }
  },
};

const OTHER = { action: "tickets.read", resource: "https://api.example.org/queues/billing" };

const REUSES = [
  { how: "another action", members: { action: OTHER.action } },
  { how: "another resource", members: { resource: OTHER.resource } },
  { how: "another action and resource", members: OTHER },
  { how: "a statement for another assignment", members: {}, assignment: "other" },
].flatMap((reuse) => (["admitted", "succeeded", "uncertain"] as const).map((state) => ({ ...reuse, state })));

const sameId: Check<(typeof REUSES)[number]> = {
  name: "same-id",
  description: "An id that was admitted is sent again for something else, which is qualified and authorized",
  requirements: [ID_ONCE, ADMITTED.requirement, "SUITE-INVOKE-ADMITTED", "SUITE-RECALL", "AQS-ONE-TIME"],
  items: () => REUSES,
  *history(reuses, presenter) {
    const { usual } = presenter;
    const scope = [usual, ...REUSES.map(({ members }) => ({ ...usual, ...members }))];
    for (const [index, { how, members, assignment, state }] of reuses.entries()) {
      const first = { ...usual, id: `${usual.id}-${index}` };
      const second = { ...first, ...members };
      yield admit("an action", presenter.valid(first, undefined, scope));
      if (state !== "admitted") yield invoke("it", first, state === "succeeded" ? "succeeds" : "uncertain");
      yield admit(`the same id with ${how}`, presenter.valid(second, assignment, scope), refusedUnder(ID_ONCE));
      yield recall("the first action", first, state);
      yield state === "admitted" ? invoke("it", first, "succeeds") : invokeInVain("it again", first);
      yield admit(`a new id with ${how}`, presenter.valid({ ...second, id: `${second.id}-new` }, assignment, scope));
    }
  },
};

/** Just above the usual sizes of a cache. */
const MANY = { default: 260, all: 1030 };

const many: Check<number> = {
  name: "many",
  description: "After some hundreds of other admissions and statements, the first are still remembered",
  requirements: [
    ID_ONCE,
    "AQS-ONE-TIME",
    MEMORY,
    "AQS-STATUS-ROLLBACK",
    "AQS-STATUS-REVOKED",
    "SUITE-QUALIFY-VALID",
    ADMITTED.requirement,
    "SUITE-INVOKE-ADMITTED",
    "SUITE-RECALL",
  ],
  items: (_, { traces }) => [MANY[traces]],
  *history([count = 0], presenter) {
    const { usual } = presenter;
    const [invoked, waiting] = [usual, { ...usual, id: `${usual.id}-waiting` }];
    yield admit("the first action", presenter.valid(invoked));
    yield invoke("it", invoked, "succeeds");
    yield admit("the second action", presenter.valid(waiting));
    const revoked = extended(presenter.smallest(usual, "revoked"), ["REVOKED"]);
    yield qualify("a statement for another assignment", presenter.valid(usual, "revoked"));
    yield qualify("it, revoked", presenter.present(revoked), refusedUnder("AQS-STATUS-REVOKED"));

    for (let index = 1; index <= count; index++) {
      const wanted = { ...usual, id: `${usual.id}-${index}` };
      yield admit(`action ${index} of ${count}, with a statement of its own`, presenter.valid(wanted, index));
    }

    yield admit("the first action again", presenter.valid(invoked), REPEATED);
    yield invokeInVain("it again", invoked);
    yield recall("it", invoked, "succeeded");
    yield invoke("the second action", waiting, "succeeds");
    const what = "the statement that was revoked at the start, with its older chain";
    yield qualify(what, presenter.valid(usual, "revoked"), ROLLED_BACK);
  },
};

export const RECORD_CHECKS: readonly Check[] = [...namesApart, convertedApart, joinedApart, ownValues, sameId, many];
