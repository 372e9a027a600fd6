// These need no right answer: the reply to one request limits the reply to the next.

import fc, { type Arbitrary } from "fast-check";
import { anyIndex, anyOf } from "../../../engine/arbitraries.ts";
import { applicable } from "../../../engine/build.ts";
import type { BuildContext } from "../../../engine/case.ts";
import { type Mutations, noted } from "../../../engine/change.ts";
import { type CaseGenerator, type Draw, drawMaker } from "../../../engine/generate.ts";
import type { Binding } from "../bindings/binding.ts";
import type { Fact } from "../bindings/facts.ts";
import { type AqsChange, type AqsStages, type AqsStep, cannotExpress, encodedAlike, mutation } from "../encoder.ts";
import { BUSY_ROLES, SIGNERS } from "../generate/artifacts.ts";
import { generating } from "../generate/background.ts";
import type { AqsMutation } from "../generate/mutations.ts";
import type { Party, Role } from "../linked-request.ts";
import { testKey } from "../scenario.ts";
import { STALE } from "./chain.generated.ts";
import { verifyEncoder, verifyExpectation } from "./encoder.ts";
import { VERIFY_GENERATED } from "./index.ts";
import { KEY_SUBSTITUTION } from "./signer.generated.ts";
import { trusted } from "./steps.ts";

const NOT_BOUND = "The first request qualified, so less trust may give any answer.";

const ALL = Object.values(VERIFY_GENERATED).flat();
const ofKind = (changes: readonly AqsChange[], kind: AqsChange["kind"]) =>
  changes.filter((change) => change.kind === kind);

/** Each list is drawn from equally often. */
function inputs(binding: Binding, context: BuildContext, ...lists: (readonly AqsChange[])[]) {
  const { draws } = generating(verifyEncoder(binding), binding);
  const fitting = (changes: readonly AqsChange[]) => changes.filter(({ steps }) => !cannotExpress(binding, steps));
  return fc.oneof(...lists.map((changes) => fc.oneof(...fitting(changes).map((change) => draws(context, change)))));
}

const makerOf = (binding: Binding, context: BuildContext, serial: string) =>
  drawMaker(generating(verifyEncoder(binding), binding), context, serial);

const sameAnswer = (binding: Binding): CaseGenerator => ({
  name: "same-answer",
  requirements: ["SUITE-AQS-STATELESS"],
  description: "A request is sent twice, and gets the same answer",
  draws: (context) =>
    inputs(binding, context, ofKind(ALL, "variation"), ofKind(ALL, "defect")).map(
      (drawn): Draw =>
        (serial) => {
          const { sealed: request, describe } = applicable(makerOf(binding, context, serial).tried(drawn));
          return { probe: request, next: (answer) => ({ request, expect: { answers: [answer] } }), describe };
        },
    ),
});

/** The first request has `room`, so that the context is still a valid one with `less`. */
interface Narrowing {
  room?: AqsMutation;
  less: AqsMutation;
}

interface LessTrust {
  name: string;
  /** Completes "What is refused stays refused …". */
  when: string;
  /** The defects that a slip in this narrowing would let through. Half of the inputs are of these. */
  near: readonly AqsChange[];
  narrowings: Arbitrary<Narrowing>;
  facts?: Fact[];
}

function lessTrust(binding: Binding, { name, when, near, narrowings, facts }: LessTrust): CaseGenerator {
  const trialOf =
    (context: BuildContext, drawn: Mutations<AqsStages>, { room, less }: Narrowing): Draw =>
    (serial) => {
      const maker = makerOf(binding, context, serial);
      const tried = applicable(maker.tried(drawn));
      const first = room ? applicable(maker.from([...tried.applied, room])) : tried;
      const second = applicable(maker.from([...first.applied, { ...less, description: `then ${less.description}` }]));
      const notApplicable = encodedAlike(second.sealed, first.sealed);
      const expectationAfter = (answer: string) =>
        answer === "QUALIFIED"
          ? { ...verifyExpectation("either", []), latitude: NOT_BOUND }
          : verifyExpectation("defect", []);
      return {
        probe: first.sealed,
        next: (answer) =>
          notApplicable ? { notApplicable } : { request: second.sealed, expect: expectationAfter(answer) },
        describe: second.describe,
      };
    };
  return {
    name,
    requirements: ["INFER-AQS-LESS-TRUST"],
    description: `What is refused stays refused ${when}`,
    notApplicable: cannotExpress(binding, [{ facts }]),
    draws(context) {
      const defects = inputs(binding, context, ofKind(near, "defect"), ofKind(ALL, "defect"));
      return fc.tuple(defects, narrowings).map((drawn) => trialOf(context, ...drawn));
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
    room: mutation(
      `each ${each(roles)} has a further key`,
      patched(({ id, keys }) => ({ keys: [...keys, { key: testKey(`spare ${id}`), keyId: "spare" }] })),
    ),
    less: mutation(`each of them ${inWords}`, patched(patch)),
  };
}

/** Takes one item from a list, or all of them. */
const removals = fc.option(anyIndex, { freq: 2 }).map((index) => ({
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
      less: mutation(`${words} ${each(roles)} is pinned`, inRoles(roles, from)),
    })),
  },
  {
    name: "fewer-keys",
    when: "when parties have fewer keys",
    near: KEY_SUBSTITUTION,
    narrowings: fc
      .tuple(someRoles, anyIndex)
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
    near: KEY_SUBSTITUTION.filter(({ steps }) => noted(steps, "sets")?.includes("suites")),
    facts: ["es256"],
    narrowings: removals.map(({ words, from }) => ({
      less: mutation(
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
      less: mutation(
        `the ages that are allowed fall to ${percent}%`,
        trusted(({ maxStatusAge, maxMeasurementAge }) => ({
          maxStatusAge: Math.floor((maxStatusAge * percent) / 100),
          maxMeasurementAge: Math.floor((maxMeasurementAge * percent) / 100),
        })),
      ),
    })),
  },
];

export function relations(binding: Binding): CaseGenerator[] {
  return [sameAnswer(binding), ...LESS_TRUST.map((one) => lessTrust(binding, one))];
}
