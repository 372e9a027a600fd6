// Generated cases about signatures by the wrong keys.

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
import {
  anyArtifact,
  type ChosenArtifact,
  REQUIRED_ROLES,
  replaceSignature,
  SIGNERS,
  signerOf,
} from "../generate/artifacts.ts";
import { withKeys } from "../generate/background.ts";
import { type AqsDependentMutation, type AqsMutation, few, given, rotated } from "../generate/mutations.ts";
import type { LinkedRequest, Role, Signature } from "../linked-request.ts";
import { party, testKey } from "../scenario.ts";
import { at, roleOf } from "./selectors.ts";
import * as steps from "./steps.ts";
import { VALID } from "./steps.ts";

const UNTRUSTED_KEY = at(steps.UNTRUSTED_PARTY.keys, 0);
const requiredRole = fc.constantFrom(...REQUIRED_ROLES);

/** A key that is not the signer's. */
interface Substitute {
  whose: string;
  setup?: AqsMutation;
  key(linked: LinkedRequest): Signature;
}

function substitutes(context: AqsContext, role: Role): Arbitrary<Substitute> {
  const otherParty = party("https://rival.example.org/signer", "rival");
  return fc.constantFrom<Substitute>(
    { whose: "an untrusted", key: () => UNTRUSTED_KEY },
    ...REQUIRED_ROLES.filter((other) => other !== role).map((other) => ({
      whose: `a pinned ${SIGNERS[other]}'s`,
      key: ({ context }: LinkedRequest) => at(at(context[other], 0).keys, 0),
    })),
    ...given<Substitute>(context, "named-parties", {
      whose: "that party's",
      setup: mutation(`another ${SIGNERS[role]} is pinned`, {
        linked: ({ context }) => {
          context[role] = [...context[role], otherParty];
        },
      }),
      key: () => at(otherParty.keys, 0),
    }),
  );
}

export const substitutedIn = (role: Role): AqsStep => ({
  draw: (context) =>
    fc.tuple(substitutes(context, role), anyArtifact, anyIndex, fc.boolean()).map(
      ([{ whose, setup, key }, choose, index, ownName]): Mutations<AqsStages> => ({
        setup,
        change(twin) {
          const { selector, description } = choose(twin, role);
          return mutation(
            `a signature on ${description} is by ${whose} key, under ${ownName ? "its own" : "the right key's"} id`,
            replaceSignature(selector, index, ({ keyId }, _, linked) => [
              { ...key(linked), ...(!ownName && { keyId }) },
            ]),
          );
        },
      }),
    ),
});

const smuggled = fc.tuple(anyArtifact, anyIndex).map(
  ([choose, index]): AqsDependentMutation =>
    (twin) => {
      const { selector, description } = choose(twin);
      const role = roleOf(selector(twin));
      const { id } = signerOf(twin, selector(twin));
      return mutation(
        `a signature on ${description} is by an untrusted key, which the bundle pins`,
        replaceSignature(selector, index, () => [UNTRUSTED_KEY]),
        steps.smuggled(({ context }) => ({
          [role]: context[role].map((each) =>
            each.id === id ? { ...each, keys: [...each.keys, UNTRUSTED_KEY] } : each,
          ),
        })),
      );
    },
);

/** Changes one artifact whose signer has several keys. */
function underThreshold(
  least: number,
  changes: Arbitrary<(choose: ChosenArtifact, twin: LinkedRequest) => AqsMutation>,
): AqsStep {
  const drawn = fc.tuple(requiredRole, few(least, 4), few(1, 5), anyIndex, anyArtifact, changes);
  return {
    sets: ["keys"],
    draw: () =>
      drawn.map(([role, threshold, unused, from, choose, change]) => ({
        setup: withKeys(role, threshold, unused, from),
        change: (twin) => change(choose(twin, role), twin),
      })),
  };
}

const oneShort = fc.tuple(anyIndex, fc.boolean()).map(
  ([index, repeats]) =>
    ({ selector, description }: ChosenArtifact) =>
      mutation(
        `${description} lacks one signature${repeats ? ", and has each of the others twice" : ""}`,
        replaceSignature(selector, index, () => []),
        steps.edited(selector, ({ signatures }) => ({
          signatures: repeats ? [...signatures, ...signatures] : signatures,
        })),
      ),
);

const otherKeys = fc
  .tuple(anyIndex, anyIndex)
  .map(([first, more]) => ({ selector, description }: ChosenArtifact, twin: LinkedRequest) => {
    const { keys, threshold } = signerOf(twin, selector(twin));
    const count = threshold + (more % (keys.length - threshold + 1));
    const chosen = rotated(keys, first).toReversed().slice(0, count);
    return mutation(
      `${description} is signed by the keys ${chosen.map((key) => keys.indexOf(key) + 1).join(", ")}`,
      steps.signed(selector, () => chosen),
    );
  });

const RESERVE = { key: testKey("reserve", "ES256"), keyId: "reserve" };

const unpinnedSuite = fc.tuple(requiredRole, anyArtifact, anyIndex).map(
  ([role, choose, index]): Mutations<AqsStages> => ({
    setup: mutation(
      `each ${SIGNERS[role]} also has an ES256 key, and that suite is not pinned`,
      steps.edited(
        ({ context }) => context[role],
        ({ keys }) => ({ keys: [...keys, RESERVE] }),
      ),
    ),
    change(twin) {
      const { selector, description } = choose(twin, role);
      return mutation(
        `a signature on ${description} is by that key`,
        replaceSignature(selector, index, () => [RESERVE]),
      );
    },
  }),
);

const substitution = (name: string, role: Role, pinRequirement: string, signed: string) =>
  defect(
    name,
    // One of the drawn keys is pinned for the role, and only the binding ties a key to one party.
    ["BINDING-THRESHOLD", pinRequirement, "AQS-VERIFY-SIGNATURE"],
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
  defect(
    "below-threshold",
    "BINDING-THRESHOLD",
    "An artifact has one signature fewer than its threshold",
    underThreshold(2, oneShort),
  ),
  variation("other-keys", VALID, "Other keys of the same party meet its threshold", underThreshold(1, otherKeys)),
  defect("unpinned-suite", "AQS-PIN-SUITES", "An artifact is signed with a key of a suite that is not pinned", {
    ...steps.needs("es256"),
    sets: ["suites"],
    draw: () => unpinnedSuite,
  }),
];
