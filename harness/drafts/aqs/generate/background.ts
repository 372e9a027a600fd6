// The background of a generated case: valid variations of its times, signers and names. Every time stays an hour away
// from its limit. Closer to a limit, an adapter's leeway would excuse any answer, whatever the defect.

import fc, { type Arbitrary } from "fast-check";
import { anyIndex, magnitude, pathSegment, quoted, someOf } from "../../../engine/arbitraries.ts";
import type { Encoder } from "../../../engine/build.ts";
import type { BuildContext } from "../../../engine/case.ts";
import { noted } from "../../../engine/change.ts";
import { drawOf, type GeneratingEncoder, withBackground } from "../../../engine/generate.ts";
import type { Binding } from "../bindings/binding.ts";
import { type AqsChange, type AqsContext, type AqsStages, type Aspect, mutation } from "../encoder.ts";
import { ROLES, type Role } from "../linked-request.ts";
import { DAY, HOUR, party, type Scenario, testKey } from "../scenario.ts";
import { at } from "../verify/selectors.ts";
import { edited, keysOf, onLinked, onScenario, UNTRUSTED_PARTY } from "../verify/steps.ts";
import { anyRole, NOUNS, ofType, SIGNERS, TYPES } from "./artifacts.ts";
import { contents } from "./contents.ts";
import { type AqsMutation, few, given, inserted, rotated, suffix, type Unless } from "./mutations.ts";

function move<Member extends string>(objects: Record<NoInfer<Member>, number>[], members: Member[], seconds: number) {
  for (const object of objects) for (const member of members) object[member] += seconds;
}

function moveEvidence(scenario: Scenario, seconds: number): void {
  move(scenario.campaigns, ["startedAt", "completedAt"], seconds);
  move(scenario.resolutions, ["from"], seconds);
  scenario.createdAt += seconds;
}

// From the year 2001 to beyond the range of 32 bits.
const otherNow = fc.noBias(fc.integer({ min: 100_000, max: 500_000 })).map((tenThousands) => {
  const now = tenThousands * 10_000 + 1;
  return mutation(
    `the time is ${now}`,
    onScenario((scenario) => {
      const seconds = now - scenario.context.now;
      moveEvidence(scenario, seconds);
      move([scenario], ["expiresAt", "measuredAt"], seconds);
      move(scenario.status, ["issuedAt", "nextUpdate"], seconds);
      move(scenario.resolutions, ["until"], seconds);
      scenario.context.now = now;
    }),
  );
});

const olderEvidence = magnitude(1, 1000).map((days) =>
  mutation(
    `the campaigns and the statement are ${days} days older`,
    onScenario((scenario) => moveEvidence(scenario, -days * DAY)),
  ),
);

const otherExpiry = magnitude(HOUR, 3650 * DAY).map((seconds) =>
  mutation(
    `the statement expires in ${seconds} s`,
    onScenario((scenario) => Object.assign(scenario, { expiresAt: scenario.context.now + seconds })),
  ),
);

const margin = magnitude(HOUR, 30 * DAY);

const statusAge = fc.tuple(magnitude(2 * HOUR, 12 * HOUR), margin).map(([age, spare]) =>
  mutation(
    `the status is ${age} s old, and ${spare} s from its limits`,
    onScenario(({ status, context }) => {
      move(status, ["issuedAt"], context.now - age - at(status, -1).issuedAt);
      at(status, -1).nextUpdate = context.now + spare;
      context.maxStatusAge = age + spare;
    }),
  ),
);

const measurementAge = fc.tuple(magnitude(HOUR, 6 * DAY), margin).map(([age, spare]) =>
  mutation(
    `the measurement is ${age} s old, and ${spare} s from its limit`,
    onScenario((scenario) => {
      scenario.measuredAt = scenario.context.now - age;
      scenario.context.maxMeasurementAge = age + spare;
    }),
  ),
);

function times(context: AqsContext, unless: Unless): Arbitrary<AqsMutation>[] {
  return [
    ...(context.now === undefined ? [otherNow] : []),
    // If statements have no expiry, a verifier may set its own limit on their age.
    ...given(context, "statement-expiry", olderEvidence, ...unless("runtime", otherExpiry)),
    ...unless("status", statusAge),
    ...unless("runtime", measurementAge),
  ];
}

// The pinned parties and their keys. Every artifact keeps exactly as many valid signatures as its threshold requires.

/** The signing keys begin at position `from` of the pinned list, and wrap around. */
export function withKeys(role: Role, threshold: number, unused: number, from: number): AqsMutation {
  const count = threshold + unused;
  return mutation(
    `the ${SIGNERS[role]} signs with ${threshold} of ${count} keys, from key ${(from % count) + 1} on`,
    onScenario(({ context }) => {
      const signer = at(context[role], 0);
      const { key, keyId } = at(signer.keys, 0);
      const nthKey = (index: number) => ({ key: testKey(`${key.id}-${index}`, key.suite), keyId: `${keyId}-${index}` });
      Object.assign(signer, { threshold, keys: Array.from({ length: count }, (_, index) => nthKey(index)) });
    }),
    onLinked((_, { context }) => {
      const signer = at(context[role], 0);
      signer.keys = rotated(signer.keys, count - (from % count));
    }),
  );
}

const severalKeys = (context: AqsContext) =>
  fc.tuple(anyRole(context), few(1, 4), few(1, 5), anyIndex).map((drawn) => withKeys(...drawn));

const es256 = (context: AqsContext) =>
  anyRole(context).map((role) =>
    mutation(
      `the ${SIGNERS[role]}'s first signature is ES256`,
      onScenario(({ context }) => {
        const pinned = at(at(context[role], 0).keys, 0);
        pinned.key = testKey(pinned.key.id, "ES256");
        context.suites.push("ES256");
      }),
    ),
  );

const severalParties = (context: AqsContext) =>
  fc.tuple(anyRole(context), few(1, 6), anyIndex, fc.boolean()).map(([role, count, index, sameKeyId]) =>
    mutation(
      `the ${SIGNERS[role]} is party ${(index % (count + 1)) + 1} of ${count + 1}${sameKeyId ? ", which share a key id" : ""}`,
      onLinked(({ context }) => {
        const signer = at(context[role], 0);
        const others = Array.from({ length: count }, (_, nth) => party(`${signer.id}/${nth}`, `other-${role}-${nth}`));
        if (sameKeyId) for (const { keys } of others) at(keys, 0).keyId = at(signer.keys, 0).keyId;
        context[role] = inserted(others, index, signer);
      }),
    ),
  );

const spareSignature = fc.tuple(fc.constantFrom(...TYPES), fc.boolean()).map(([type, isFirst]) =>
  mutation(
    `each ${NOUNS[type]} has an untrusted party's signature ${isFirst ? "first" : "last"}`,
    edited(
      (linked) => ofType(linked, type),
      ({ signatures }) => ({
        signatures: inserted(signatures, isFirst ? 0 : signatures.length, ...keysOf(UNTRUSTED_PARTY, 0)),
      }),
    ),
  ),
);

function signers(context: AqsContext, unless: Unless): Arbitrary<AqsMutation>[] {
  return [
    ...unless("keys", severalKeys(context)),
    ...given(context, "es256", ...unless("suites", es256(context))),
    ...given(context, "named-parties", severalParties(context)),
    ...given(context, "spare-signatures", ...unless("spare-signatures", spareSignature)),
  ];
}

/** Appends text to every name of one kind, wherever it appears. */
type NameKind = [description: string, extend: (scenario: Scenario, text: string) => void];

function nameKind<Member extends string>(
  description: string,
  member: Member,
  objects: (scenario: Scenario) => Record<NoInfer<Member>, string>[],
): NameKind {
  const extend: NameKind[1] = (scenario, text) => {
    for (const object of objects(scenario)) object[member] += text;
  };
  return [description, extend];
}

const parties = ({ context }: Scenario) => ROLES.flatMap((role) => context[role]);

const tests: NameKind = [
  "tests",
  ({ campaigns, context: { policy } }, text) => {
    for (const result of campaigns.flatMap(({ results }) => results)) result.test += text;
    for (const list of ["requiredTests", "mustPass"] as const) policy[list] = policy[list].map((test) => test + text);
  },
];

const invariants: NameKind = [
  "invariants",
  ({ context: { policy } }, text) => {
    policy.invariants = policy.invariants.map((invariant) => invariant + text);
  },
];

function renamings(kinds: NameKind[], texts: Arbitrary<string>): Arbitrary<AqsMutation> {
  return fc
    .tuple(fc.uniqueArray(fc.constantFrom(...kinds), { minLength: 1, maxLength: kinds.length }), texts)
    .map(([chosen, text]) =>
      mutation(
        `the names of ${chosen.map(([description]) => description).join(", ")} end in ${quoted(text)}`,
        ...chosen.map(([, extend]) => onScenario((scenario) => extend(scenario, text))),
      ),
    );
}

function names(_: AqsContext, unless: Unless): Arbitrary<AqsMutation>[] {
  const ofTerms = [
    nameKind("the tenant", "tenant", ({ context }) => [context]),
    nameKind("the assignment", "id", ({ context }) => [context.assignment]),
    nameKind("the policy", "id", ({ context }) => [context.policy]),
    nameKind("resources", "resource", ({ context }) => [context.request, ...context.assignment.scope]),
    invariants,
  ];
  const ofEvidence = [
    nameKind("the candidate", "candidate", ({ manifest }) => [manifest]),
    nameKind("elements", "name", ({ manifest }) => manifest.elements),
    ...unless(
      "campaigns",
      nameKind("campaigns", "id", ({ campaigns }) => campaigns),
    ),
    ...unless("results", tests),
  ];
  // A format may require a signer's name to be a URI.
  const ofSigners = [
    nameKind("parties", "id", parties),
    nameKind("keys", "keyId", (scenario) => parties(scenario).flatMap(({ keys }) => keys)),
  ];
  return [renamings(ofTerms, suffix), renamings(ofEvidence, suffix), renamings(ofSigners, pathSegment)];
}

/** Any number of valid variations. They shrink to none, which leaves the base scenario. */
function backgrounds(context: AqsContext, sets: readonly Aspect[]): Arbitrary<AqsMutation[]> {
  const unless: Unless = (aspect, ...items) => (sets.includes(aspect) ? [] : items);
  // The order matters: each part must come after those that add what it moves or renames.
  return someOf([contents, times, signers, names].flatMap((part) => part(context, unless)));
}

/** `lacks` are the aspects that the operation's requests do not contain. */
export function generatingEncoder(encoder: Encoder<AqsStages>, binding: Binding, lacks: readonly Aspect[] = []) {
  return {
    ...encoder,
    draws(target: BuildContext, change: AqsChange) {
      const context = { ...target, binding };
      const sets = [...lacks, ...(noted(change.steps, "sets") ?? [])];
      return withBackground(backgrounds(context, sets), drawOf(change, context));
    },
  } satisfies GeneratingEncoder<AqsStages>;
}
