// These need no right answer: the reply to one request limits the reply to the next.

import fc, { type Arbitrary } from "fast-check";
import { anyOf, place } from "../../../engine/arbitraries.ts";
import type { Draw, Strand } from "../../../engine/generate.ts";
import type { Binding } from "../bindings/binding.ts";
import type { Fact } from "../bindings/facts.ts";
import { type AqsStep, unfitFor } from "../encoder.ts";
import { BUSY_ROLES, SIGNERS } from "../generate/artifacts.ts";
import { type Drawn, drawsOf, maker, unfitTheme, unfold, VERIFYING, writtenAlike } from "../generate/draw.ts";
import { type Stage, type Theme, type Twist, twist } from "../generate/mutations.ts";
import { testKey } from "../scenario.ts";
import type { Party, Role } from "../world.ts";
import { STALE } from "./chain.generated.ts";
import { verifyExpectation } from "./encoder.ts";
import { VERIFY_THEMES } from "./index.ts";
import { KEY_SUBSTITUTION } from "./signer.generated.ts";
import { trusted } from "./steps.ts";

const NOT_BOUND = "The first request qualified, so less trust may give any answer.";

const ALL = Object.values(VERIFY_THEMES).flat();
const ofKind = (themes: readonly Theme[], kind: Theme["kind"]) => themes.filter((theme) => theme.kind === kind);

/** Each list is drawn from equally often. */
function inputs(stage: Stage, ...lists: (readonly Theme[])[]): Arbitrary<Drawn> {
  const fitting = (themes: readonly Theme[]) => themes.filter((theme) => !unfitTheme(stage.binding, theme));
  return fc.oneof(...lists.map((themes) => fc.oneof(...fitting(themes).map((one) => drawsOf(VERIFYING, stage, one)))));
}

const sameAnswer = (binding: Binding): Strand => ({
  name: "same-answer",
  requirements: ["SUITE-AQS-STATELESS"],
  description: "A request is sent twice, and gets the same answer",
  draws: (bounds) =>
    inputs({ binding, bounds }, ofKind(ALL, "variation"), ofKind(ALL, "defect")).map(
      (drawn): Draw =>
        (serial) => {
          const make = maker(VERIFYING, { binding, bounds }, serial);
          const { request, inWords } = make(unfold(make, drawn).twists);
          return { probe: request, next: (answer) => ({ request, expect: { answers: [answer] } }), inWords };
        },
    ),
});

/** The first request has `room`, so that the context is still a valid one with `less`. */
interface Narrowing {
  room?: Twist;
  less: Twist;
}

interface LessTrust {
  name: string;
  /** Completes "What is refused stays refused …". */
  when: string;
  /** The defects that a slip in this narrowing would let through. Half of the inputs are of these. */
  near: readonly Theme[];
  narrowings: Arbitrary<Narrowing>;
  facts?: Fact[];
}

function lessTrust(binding: Binding, { name, when, near, narrowings, facts }: LessTrust): Strand {
  const drawOf =
    (stage: Stage, drawn: Drawn, { room, less }: Narrowing): Draw =>
    (serial) => {
      const make = maker(VERIFYING, stage, serial);
      const first = make([...unfold(make, drawn).twists, ...(room ? [room] : [])]);
      const { request, inWords } = make([...first.twists, { ...less, words: `then ${less.words}` }]);
      return {
        probe: first.request,
        next: (answer) => ({
          request,
          expect:
            answer === "QUALIFIED"
              ? { ...verifyExpectation("latitude", []), latitude: NOT_BOUND }
              : verifyExpectation("defect", []),
          unfit: writtenAlike(binding, request, first.request),
        }),
        inWords,
      };
    };
  return {
    name,
    requirements: ["INFER-AQS-LESS-TRUST"],
    description: `What is refused stays refused ${when}`,
    unfit: unfitFor(binding, [{ facts }]),
    draws(bounds) {
      const stage = { binding, bounds };
      const defects = inputs(stage, ofKind(near, "defect"), ofKind(ALL, "defect"));
      return fc.tuple(defects, narrowings).map((drawn) => drawOf(stage, ...drawn));
    },
  };
}

const someRoles = anyOf(fc.constant(BUSY_ROLES), fc.subarray(BUSY_ROLES, { minLength: 1 }));
const each = (roles: Role[]) =>
  roles.length === BUSY_ROLES.length ? "signer" : roles.map((role) => SIGNERS[role]).join(" and ");

/** The lists are replaced, and not changed, since a bundle's own context may share them. */
const inRoles = (roles: Role[], edit: (parties: Party[]) => Party[]): AqsStep =>
  trusted((context) => Object.fromEntries(roles.map((role) => [role, edit(context[role])])));

function withSpareKey(roles: Role[], inWords: string, patch: (party: Party) => Partial<Party>): Narrowing {
  const patched = (of: typeof patch) => inRoles(roles, (parties) => parties.map((one) => ({ ...one, ...of(one) })));
  return {
    room: twist(
      `each ${each(roles)} has a further key`,
      patched(({ id, keys }) => ({ keys: [...keys, { key: testKey(`spare ${id}`), keyId: "spare" }] })),
    ),
    less: twist(`each of them ${inWords}`, patched(patch)),
  };
}

/** Takes one item from a list, or all of them. */
const removals = fc.option(place, { freq: 2 }).map((index) => ({
  words: index === null ? "no" : "one fewer",
  from: <Item>(list: Item[]) => (index === null ? [] : list.toSpliced(index % list.length, 1)),
}));

const LESS_TRUST: readonly LessTrust[] = [
  {
    name: "fewer-parties",
    when: "when fewer parties are pinned",
    near: KEY_SUBSTITUTION,
    facts: ["named-parties"],
    narrowings: fc.tuple(someRoles, removals).map(([roles, { words, from }]) => ({
      less: twist(`${words} ${each(roles)} is pinned`, inRoles(roles, from)),
    })),
  },
  {
    name: "fewer-keys",
    when: "when parties have fewer keys",
    near: KEY_SUBSTITUTION,
    narrowings: fc
      .tuple(someRoles, place)
      .map(([roles, index]) =>
        withSpareKey(roles, "loses a key", ({ keys }) => ({ keys: keys.toSpliced(index % keys.length, 1) })),
      ),
  },
  {
    name: "higher-threshold",
    when: "under higher thresholds",
    near: KEY_SUBSTITUTION,
    narrowings: someRoles.map((roles) =>
      withSpareKey(roles, "needs one more signature", ({ threshold }) => ({ threshold: threshold + 1 })),
    ),
  },
  {
    name: "fewer-suites",
    when: "when fewer suites are pinned",
    near: KEY_SUBSTITUTION.filter(({ sets }) => sets?.includes("suites")),
    facts: ["es256"],
    narrowings: removals.map(({ words, from }) => ({
      less: twist(
        `${words} suite is pinned`,
        trusted(({ suites }) => ({ suites: from(suites) })),
      ),
    })),
  },
  {
    name: "shorter-ages",
    when: "when the status and the measurement must be younger",
    near: [STALE],
    narrowings: anyOf(fc.constant(0), fc.nat(99)).map((percent) => ({
      less: twist(
        `the ages that are allowed fall to ${percent}%`,
        trusted(({ maxStatusAge, maxMeasurementAge }) => ({
          maxStatusAge: Math.floor((maxStatusAge * percent) / 100),
          maxMeasurementAge: Math.floor((maxMeasurementAge * percent) / 100),
        })),
      ),
    })),
  },
];

export function relations(binding: Binding): Strand[] {
  return [sameAnswer(binding), ...LESS_TRUST.map((one) => lessTrust(binding, one))];
}
