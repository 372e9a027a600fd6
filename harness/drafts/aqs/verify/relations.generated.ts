// Generated cases whose right answer need not be known: the reply to one request limits the reply to the next.

import fc, { type Arbitrary } from "fast-check";
import { anyIndex, anyOf } from "../../../engine/arbitraries.ts";
import { applicable } from "../../../engine/build.ts";
import type { BuildContext } from "../../../engine/case.ts";
import { type Mutations, noted } from "../../../engine/change.ts";
import { type CaseGenerator, type Draw, drawMaker } from "../../../engine/generate.ts";
import type { Binding } from "../bindings/binding.ts";
import type { Fact } from "../bindings/facts.ts";
import {
  type AqsChange,
  type AqsStages,
  type AqsStep,
  cannotExpress,
  identicalEncoding,
  mutation,
} from "../encoder.ts";
import { REQUIRED_ROLES, SIGNERS } from "../generate/artifacts.ts";
import { generatingEncoder } from "../generate/background.ts";
import type { AqsMutation } from "../generate/mutations.ts";
import type { Party, Role } from "../linked-request.ts";
import { testKey } from "../scenario.ts";
import { STALE } from "./chain.generated.ts";
import { verifyEncoder, verifyExpectation } from "./encoder.ts";
import { VERIFY_GENERATED } from "./index.ts";
import { KEY_SUBSTITUTION } from "./signer.generated.ts";
import { inContextOnly } from "./steps.ts";

const ANY_ANSWER_CONFORMS = "The first request qualified, so any answer conforms once the context trusts less.";

const ALL = Object.values(VERIFY_GENERATED).flat();
const ofKind = (changes: readonly AqsChange[], kind: AqsChange["kind"]) =>
  changes.filter((change) => change.kind === kind);

/** Draws from each list equally often. */
function inputs(binding: Binding, context: BuildContext, ...lists: (readonly AqsChange[])[]) {
  const { draws } = generatingEncoder(verifyEncoder(binding), binding);
  const expressible = (changes: readonly AqsChange[]) => changes.filter(({ steps }) => !cannotExpress(binding, steps));
  return fc.oneof(...lists.map((changes) => fc.oneof(...expressible(changes).map((change) => draws(context, change)))));
}

const makerOf = (binding: Binding, context: BuildContext, serial: string) =>
  drawMaker(generatingEncoder(verifyEncoder(binding), binding), context, serial);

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

/**
 * `reduce` makes the context trust less. `prepare` applies to both requests, so that the reduced context is still
 * valid.
 */
interface TrustReduction {
  prepare?: AqsMutation;
  reduce: AqsMutation;
}

interface LessTrust {
  name: string;
  /** Completes "What is refused stays refused …". */
  when: string;
  /** The defects that a bug in handling this reduction would let through. Half of the inputs are drawn from them. */
  related: readonly AqsChange[];
  reductions: Arbitrary<TrustReduction>;
  facts?: Fact[];
}

function lessTrust(binding: Binding, { name, when, related, reductions, facts }: LessTrust): CaseGenerator {
  const trialOf =
    (context: BuildContext, drawn: Mutations<AqsStages>, { prepare, reduce }: TrustReduction): Draw =>
    (serial) => {
      const maker = makerOf(binding, context, serial);
      const tried = applicable(maker.tried(drawn));
      const first = prepare ? applicable(maker.from([...tried.applied, prepare])) : tried;
      const second = applicable(
        maker.from([...first.applied, { ...reduce, description: `then ${reduce.description}` }]),
      );
      const notApplicable = identicalEncoding(second.sealed, first.sealed);
      const expectationAfter = (answer: string) =>
        answer === "QUALIFIED"
          ? { ...verifyExpectation("either", []), latitude: ANY_ANSWER_CONFORMS }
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
      const defects = inputs(binding, context, ofKind(related, "defect"), ofKind(ALL, "defect"));
      return fc.tuple(defects, reductions).map((drawn) => trialOf(context, ...drawn));
    },
  };
}

const someRoles = anyOf(fc.constant(REQUIRED_ROLES), fc.subarray(REQUIRED_ROLES, { minLength: 1 }));
const signersIn = (roles: Role[]) =>
  roles.length === REQUIRED_ROLES.length ? "signer" : roles.map((role) => SIGNERS[role]).join(" and ");

/** Replaces the lists without changing them, because a context inside the bundle may share them. */
const inRoles = (roles: Role[], edit: (parties: Party[]) => Party[]): AqsStep =>
  inContextOnly((context) => Object.fromEntries(roles.map((role) => [role, edit(context[role])])));

function withSpareKey(roles: Role[], description: string, patch: (party: Party) => Partial<Party>): TrustReduction {
  const patched = (of: typeof patch) => inRoles(roles, (parties) => parties.map((one) => ({ ...one, ...of(one) })));
  return {
    prepare: mutation(
      `each ${signersIn(roles)} has an additional key`,
      patched(({ id, keys }) => ({ keys: [...keys, { key: testKey(`spare ${id}`), keyId: "spare" }] })),
    ),
    reduce: mutation(`each of them ${description}`, patched(patch)),
  };
}

/** Removes one item from a list, or all of them. */
const removals = fc.option(anyIndex, { freq: 2 }).map((index) => ({
  description: index === null ? "no" : "one fewer",
  from: <Item>(list: Item[]) => (index === null ? [] : list.toSpliced(index % list.length, 1)),
}));

const LESS_TRUST: readonly LessTrust[] = [
  {
    name: "fewer-parties",
    when: "when fewer parties are pinned",
    related: KEY_SUBSTITUTION,
    facts: ["named-parties"],
    reductions: fc.tuple(someRoles, removals).map(([roles, { description, from }]) => ({
      reduce: mutation(`${description} ${signersIn(roles)} is pinned`, inRoles(roles, from)),
    })),
  },
  {
    name: "fewer-keys",
    when: "when parties have fewer keys",
    related: KEY_SUBSTITUTION,
    reductions: fc
      .tuple(someRoles, anyIndex)
      .map(([roles, index]) =>
        withSpareKey(roles, "loses a key", ({ keys }) => ({ keys: keys.toSpliced(index % keys.length, 1) })),
      ),
  },
  {
    name: "higher-threshold",
    when: "under higher thresholds",
    related: KEY_SUBSTITUTION,
    reductions: someRoles.map((roles) =>
      withSpareKey(roles, "needs one more signature", ({ threshold }) => ({ threshold: threshold + 1 })),
    ),
  },
  {
    name: "fewer-suites",
    when: "when fewer suites are pinned",
    related: KEY_SUBSTITUTION.filter(({ steps }) => noted(steps, "sets")?.includes("suites")),
    facts: ["es256"],
    reductions: removals.map(({ description, from }) => ({
      reduce: mutation(
        `${description} suite is pinned`,
        inContextOnly(({ suites }) => ({ suites: from(suites) })),
      ),
    })),
  },
  {
    name: "shorter-ages",
    when: "when the status and the measurement must be more recent",
    related: [STALE],
    reductions: anyOf(fc.constant(0), fc.nat(99)).map((percent) => ({
      reduce: mutation(
        `the maximum ages are reduced to ${percent}%`,
        inContextOnly(({ maxStatusAge, maxMeasurementAge }) => ({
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
