import fc, { type Arbitrary } from "fast-check";
import { anyOf, pathSegment, quoted, unicodeText } from "../../../engine/arbitraries.ts";
import type { Misspelling } from "../../../engine/near-misses.ts";
import type { Scenario } from "./scenario.ts";
import { mutation, needsDistinctName, onScenario, type VerifyMutation } from "./steps.ts";

/** A name that the agent presents and the policy expects. */
export interface NameSlot {
  displayName: string;
  /** The members of the request that contain it, other than the credential. */
  members: string[];
  /** The name's first word when it is a plain string. A name without a label must be a URI. */
  label?: string;
  expected(scenario: Scenario): string;
  expect(scenario: Scenario, name: string): void;
  /** Presents a name in place of the expected one, at the same position if that is in a list. */
  offer(scenario: Scenario, name: string): void;
}

const replaced = (list: string[], old: string, name: string) => list.map((each) => (each === old ? name : each));

export const ISSUER: NameSlot = {
  displayName: "`iss`",
  members: ["trust.issuers"],
  label: "issuer",
  expected: ({ issuer }) => issuer.iss,
  expect: ({ issuer }, iss) => Object.assign(issuer, { iss }),
  offer: ({ credential }, iss) => Object.assign(credential, { iss }),
};

export const SUBJECT: NameSlot = {
  displayName: "`sub`",
  members: ["agent", "grants"],
  label: "agent",
  expected: ({ agent }) => agent,
  expect: (scenario, agent) => Object.assign(scenario, { agent }),
  offer: ({ credential }, sub) => Object.assign(credential, { sub }),
};

export const AUDIENCE: NameSlot = {
  displayName: "`aud`",
  members: ["trust.audience"],
  label: "service",
  expected: ({ trust }) => trust.audience,
  expect: ({ trust }, audience) => Object.assign(trust, { audience }),
  offer({ credential, trust }, name) {
    credential.aud = Array.isArray(credential.aud) ? replaced(credential.aud, trust.audience, name) : name;
  },
};

export const PROFILE: NameSlot = {
  displayName: "the profile",
  members: ["require.profile"],
  expected: ({ require }) => require.profile,
  expect: ({ require }, profile) => Object.assign(require, { profile }),
  offer: ({ credential }, profile) => Object.assign(credential, { profile }),
};

export const CAPABILITY: NameSlot = {
  displayName: "the capability",
  members: ["require.capability"],
  expected: ({ require }) => require.capability,
  expect: ({ require }, capability) => Object.assign(require, { capability }),
  offer({ credential, require }, name) {
    credential.capabilities = replaced(credential.capabilities, require.capability, name);
  },
};

export const SOURCE: NameSlot = {
  displayName: "the runtime source",
  members: ["trust.runtimeSources", "runtime.source"],
  label: "platform",
  // A background may list other sources before it.
  expected: ({ trust }) => trust.runtimeSources.find((name) => !name.startsWith("https://other.example/")) ?? "",
  expect: ({ trust }, name) => trust.runtimeSources.splice(0, 1, name),
  offer: ({ runtime }, source) => Object.assign(runtime, { source }),
};

export const NAME_SLOTS = [ISSUER, SUBJECT, AUDIENCE, PROFILE, CAPABILITY, SOURCE];

/** Changes the expected and the presented name to the same valid name. */
export function renamed(slot: NameSlot): Arbitrary<VerifyMutation> {
  const named = (description: string, edit: (original: string) => string) =>
    mutation(
      `${slot.displayName} ${description}`,
      onScenario((scenario) => {
        const name = edit(slot.expected(scenario));
        slot.offer(scenario, name);
        slot.expect(scenario, name);
      }),
    );
  const asUri = [
    pathSegment.map((segment) => named(`ends in ${quoted(`/${segment}`)}`, (uri) => `${uri}/${segment}`)),
    fc
      .integer({ min: 2, max: 250 })
      .map((more) => named(`is ${more} characters longer`, (uri) => uri + "a".repeat(more))),
  ];
  const asString = unicodeText
    .map((text) => `${slot.label} ${text}`)
    .map((name) => named(`is named ${quoted(name)}`, () => name));
  return anyOf(...asUri, ...(slot.label ? [asString, asString] : []));
}

/** Presents a name that is not the expected one. */
export function offering(slot: NameSlot, wrong: (scenario: Scenario) => string): VerifyMutation {
  return mutation(
    (scenario) => `${slot.displayName} has ${quoted(wrong(scenario))} in place of ${quoted(slot.expected(scenario))}`,
    onScenario((scenario) => slot.offer(scenario, wrong(scenario))),
  );
}

export function misspelled(slot: NameSlot, misspellings: Arbitrary<Misspelling>): Arbitrary<VerifyMutation> {
  return misspellings.map((misspell) => offering(slot, (scenario) => misspell(slot.expected(scenario))));
}

/** Like `misspelled`, but skips an equivalent spelling of the name, which a less strict requirement covers. */
export function wronglyNamed(slot: NameSlot, misspellings: Arbitrary<Misspelling>): Arbitrary<VerifyMutation> {
  return misspellings.map((misspell) => {
    const { description, steps } = offering(slot, (scenario) => misspell(slot.expected(scenario)));
    return mutation(description, needsDistinctName(slot.expected, misspell), ...steps);
  });
}

/** Another name that the verifier knows. */
export const otherParty = fc.constantFrom<(scenario: Scenario) => string>(
  ({ issuer }) => issuer.iss,
  ({ partner }) => partner.iss,
  ({ runtime }) => runtime.source,
  ({ require }) => require.profile,
  ({ require }) => require.capability,
);
