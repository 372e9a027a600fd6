import fc, { type Arbitrary } from "fast-check";
import { anyIndex } from "../../../engine/arbitraries.ts";
import type { Mutations } from "../../../engine/change.ts";
import { mutations } from "../../../engine/generate.ts";
import {
  type AqsChange,
  type AqsContext,
  type AqsStages,
  type AqsStep,
  defect,
  mutation,
  variation,
} from "../encoder.ts";
import { BUSY_ROLES, inPlaceOfSignature, SIGNERS, type Spot, signerOf, spots } from "../generate/artifacts.ts";
import { withKeys } from "../generate/background.ts";
import { type AqsDependent, type AqsMutation, few, given, rotated } from "../generate/mutations.ts";
import type { LinkedRequest, Role, Signature } from "../linked-request.ts";
import { party, testKey } from "../scenario.ts";
import * as steps from "./steps.ts";
import { VALID } from "./steps.ts";
import { at, roleOf } from "./targets.ts";

const STRANGER = at(steps.OUTSIDER.keys, 0);
const busyRole = fc.constantFrom(...BUSY_ROLES);

/** A key that is not the signer's. */
interface Substitute {
  whose: string;
  setup?: AqsMutation;
  key(world: LinkedRequest): Signature;
}

function substitutes(context: AqsContext, role: Role): Arbitrary<Substitute> {
  const rival = party("https://rival.example.org/signer", "rival");
  return fc.constantFrom<Substitute>(
    { whose: "a stranger's", key: () => STRANGER },
    ...BUSY_ROLES.filter((other) => other !== role).map((other) => ({
      whose: `a pinned ${SIGNERS[other]}'s`,
      key: ({ context }: LinkedRequest) => at(at(context[other], 0).keys, 0),
    })),
    ...given<Substitute>(context, "named-parties", {
      whose: "that party's",
      setup: mutation(`another ${SIGNERS[role]} is pinned`, {
        linked: ({ context }) => {
          context[role] = [...context[role], rival];
        },
      }),
      key: () => at(rival.keys, 0),
    }),
  );
}

export const substitutedIn = (role: Role): AqsStep => ({
  draw: (context) =>
    fc.tuple(substitutes(context, role), spots, anyIndex, fc.boolean()).map(
      ([{ whose, setup, key }, spot, index, ownName]): Mutations<AqsStages> => ({
        setup,
        change(twin) {
          const { target, words } = spot(twin, role);
          return mutation(
            `a signature on ${words} is by ${whose} key, under ${ownName ? "its own" : "the right key's"} id`,
            inPlaceOfSignature(target, index, ({ keyId }, _, world) => [{ ...key(world), ...(!ownName && { keyId }) }]),
          );
        },
      }),
    ),
});

const smuggled = fc.tuple(spots, anyIndex).map(
  ([spot, index]): AqsDependent =>
    (twin) => {
      const { target, words } = spot(twin);
      const role = roleOf(target(twin));
      const { id } = signerOf(twin, target(twin));
      return mutation(
        `a signature on ${words} is by a stranger's key, which the bundle pins`,
        inPlaceOfSignature(target, index, () => [STRANGER]),
        steps.smuggled(({ context }) => ({
          [role]: context[role].map((each) => (each.id === id ? { ...each, keys: [...each.keys, STRANGER] } : each)),
        })),
      );
    },
);

/** A change to one artifact of a role whose party has several keys. */
function underThreshold(least: number, changes: Arbitrary<(spot: Spot, twin: LinkedRequest) => AqsMutation>): AqsStep {
  const drawn = fc.tuple(busyRole, few(least, 4), few(1, 5), anyIndex, spots, changes);
  return {
    sets: ["keys"],
    draw: () =>
      drawn.map(([role, threshold, unused, from, spot, change]) => ({
        setup: withKeys(role, threshold, unused, from),
        change: (twin) => change(spot(twin, role), twin),
      })),
  };
}

const oneShort = fc.tuple(anyIndex, fc.boolean()).map(
  ([index, repeats]) =>
    ({ target, words }: Spot) =>
      mutation(
        `${words} lacks one signature${repeats ? ", and has each of the others twice" : ""}`,
        inPlaceOfSignature(target, index, () => []),
        steps.edited(target, ({ signatures }) => ({
          signatures: repeats ? [...signatures, ...signatures] : signatures,
        })),
      ),
);

const otherKeys = fc
  .tuple(anyIndex, anyIndex)
  .map(([first, more]) => ({ target, words }: Spot, twin: LinkedRequest) => {
    const { keys, threshold } = signerOf(twin, target(twin));
    const count = threshold + (more % (keys.length - threshold + 1));
    const chosen = rotated(keys, first).toReversed().slice(0, count);
    return mutation(
      `${words} is signed by the keys ${chosen.map((key) => keys.indexOf(key) + 1).join(", ")}`,
      steps.signed(target, () => chosen),
    );
  });

const RESERVE = { key: testKey("reserve", "ES256"), keyId: "reserve" };

const unpinnedSuite = fc.tuple(busyRole, spots, anyIndex).map(
  ([role, spot, index]): Mutations<AqsStages> => ({
    setup: mutation(
      `each ${SIGNERS[role]} also has an ES256 key, and that suite is not pinned`,
      steps.edited(
        ({ context }) => context[role],
        ({ keys }) => ({ keys: [...keys, RESERVE] }),
      ),
    ),
    change(twin) {
      const { target, words } = spot(twin, role);
      return mutation(
        `a signature on ${words} is by that key`,
        inPlaceOfSignature(target, index, () => [RESERVE]),
      );
    },
  }),
);

const substitution = (name: string, role: Role, pin: string, signed: string) =>
  defect(
    name,
    [pin, "AQS-VERIFY-SIGNATURE"],
    `${signed} is signed with a key that is not its signer's`,
    substitutedIn(role),
  );

export const KEY_SUBSTITUTION: readonly AqsChange[] = [
  substitution("evaluator", "evaluators", "AQS-PIN-EVALUATORS", "A campaign or a result"),
  substitution("issuer", "issuers", "AQS-PIN-ISSUERS", "The statement"),
  substitution("authority", "statusAuthorities", "AQS-PIN-AUTHORITIES", "A status entry"),
  substitution("measurer", "measurers", "AQS-PIN-MEASUREMENT", "The measurement"),
  defect("smuggled", "AQS-NO-TRUST-FROM-BUNDLE", "An artifact is signed with a key that only the bundle pins", {
    draw: () => mutations(smuggled),
  }),
  defect("below-threshold", "BINDING-THRESHOLD", "One key too few has signed an artifact", underThreshold(2, oneShort)),
  variation("other-keys", VALID, "Other keys of the same party meet its threshold", underThreshold(1, otherKeys)),
  defect("unpinned-suite", "AQS-PIN-SUITES", "An artifact is signed with a key of a suite that is not pinned", {
    ...steps.needs("es256"),
    sets: ["suites"],
    draw: () => unpinnedSuite,
  }),
];
