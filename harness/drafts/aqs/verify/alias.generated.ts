// Generated cases about aliases, their resolutions, and drift.

import fc from "fast-check";
import { anyIndex, anyOf, pick, quoted, unicodeText } from "../../../engine/arbitraries.ts";
import { mutations } from "../../../engine/generate.ts";
import { type AqsChange, type AqsContext, type AqsStep, defect, mutation, variation } from "../encoder.ts";
import { resolving, withAlias } from "../generate/contents.ts";
import { type AqsDependentMutation, distance, given, inserted, otherName } from "../generate/mutations.ts";
import type { ElementKind, LinkedRequest, PinnedElement } from "../linked-request.ts";
import { DAY } from "../scenario.ts";
import { CHANGE, MATCH, MEASURED_KINDS, NO_MATCH } from "./drift.ts";
import { at, resolutionAt, theMeasurement } from "./selectors.ts";
import * as steps from "./steps.ts";
import { VALID } from "./steps.ts";

const ALIAS = "AQS-MUTABLE-ALIAS";
const NEEDS_RESOLUTION = steps.needs("alias-resolution");
const NEEDS_COVERED_CHANGES = steps.needs("covered-changes");

const aliases = (context: AqsContext) =>
  fc.tuple(
    fc.constantFrom<ElementKind>(
      "model",
      ...given<ElementKind>(context, "remote-resources", "resource", "code", "prompt", "tools", "configuration"),
      ...given<ElementKind>(context, ["remote-resources", "manifest-environment"], "environment"),
    ),
    anyOf(
      unicodeText.map((text) => `${text}-latest`),
      unicodeText.map((text) => `https://registry.example.org/${text}/latest`),
    ),
  );

export const unresolvedAlias: AqsStep = {
  ...steps.indeterminate,
  draw: (context) =>
    mutations(
      aliases(context).map(
        ([kind, alias]) =>
          () =>
            mutation(`the ${kind} is the alias ${quoted(alias)}`, withAlias(kind, alias)),
      ),
    ),
};

/** The alias's resolution is the last one in the bundle. */
const resolvedAlias = (context: AqsContext) =>
  aliases(context).map(([kind, alias]) =>
    mutation(`the ${kind} is the resolved alias ${quoted(alias)}`, withAlias(kind, alias), resolving(alias)),
  );
const lastResolution = resolutionAt(-1);

const withBadResolution = (changes: (context: AqsContext) => fc.Arbitrary<AqsDependentMutation>): AqsStep => ({
  ...NEEDS_RESOLUTION,
  draw: (context) => mutations(changes(context), resolvedAlias(context)),
});

/**
 * Moves one end of the resolution's period to a random distance from its limit: outward if `covers`, otherwise inward.
 */
function periods(context: AqsContext, covers: boolean) {
  const from = distance(context, covers ? 0 : 1, 5 * DAY).map(
    (seconds): AqsDependentMutation =>
      ({ bundle }) =>
        mutation(
          `the resolution begins ${seconds} s ${covers ? "before" : "after"} the first campaign`,
          steps.edited(lastResolution, { from: at(bundle.campaigns, 0).startedAt + (covers ? -seconds : seconds) }),
          steps.edgeAt(seconds),
        ),
  );
  const until = distance(context, covers ? 1 : 0, 4 * DAY).map(
    (seconds): AqsDependentMutation =>
      () =>
        mutation(
          covers ? `the resolution ends in ${seconds} s` : `the resolution ended ${seconds} s ago`,
          steps.dated(lastResolution, "until", covers ? seconds : -seconds),
        ),
  );
  return anyOf(until, from);
}

const ofOtherAlias = otherName.map(
  (misspell): AqsDependentMutation =>
    (twin) => {
      const alias = misspell(lastResolution(twin).alias);
      return mutation(`the resolution is for ${quoted(alias)}`, steps.edited(lastResolution, { alias }));
    },
);

/** Gives a digest that differs in one hex digit. */
const nearDigest = fc.tuple(fc.noBias(fc.nat(63)), fc.integer({ min: 1, max: 15 })).map(([index, mask]) => ({
  description: `differs in digit ${index + 1}`,
  of: (hex: string) =>
    hex.slice(0, index) + (Number.parseInt(hex.charAt(index), 16) ^ mask).toString(16) + hex.slice(index + 1),
}));

const conflicting = fc.tuple(nearDigest, fc.boolean()).map(
  ([near, isFirst]): AqsDependentMutation =>
    () =>
      mutation(
        `the ${isFirst ? "first" : "last"} resolution is for the same alias, and its digest ${near.description}`,
        steps.onLinked((linked) => {
          const [{ bundle }, own] = [linked, lastResolution(linked)];
          const other = { ...own, digest: near.of(own.digest) };
          bundle.resolutions = isFirst ? [other, ...bundle.resolutions] : [...bundle.resolutions, other];
        }),
      ),
);

type Named = Pick<PinnedElement, "kind" | "name">;

const measured = (linked: LinkedRequest) => theMeasurement(linked).elements;
const named = ({ kind, name }: Named) => `the ${kind} ${quoted(name)}`;
const is = (one: Named) => (other: Named) => one.kind === other.kind && one.name === other.name;
const runsAs = (element: Named, digest: string) =>
  steps.edited((linked) => measured(linked).filter(is(element)), { digest });

const drifting = fc.tuple(anyIndex, nearDigest).map(
  ([index, near]): AqsDependentMutation =>
    (twin) => {
      const element = pick(measured(twin), index);
      return mutation(
        `${named(element)} runs with a digest that ${near.description}`,
        runsAs(element, near.of(element.digest)),
      );
    },
);

const otherElements = anyOf<AqsDependentMutation>(
  anyIndex.map((index) => (twin) => {
    const element = pick(measured(twin), index);
    return mutation(
      `${named(element)} is not running`,
      steps.withMeasuredElements((usual) => usual.filter((each) => !is(element)(each))),
    );
  }),
  fc.tuple(fc.constantFrom<ElementKind>(...MEASURED_KINDS, "resource"), anyIndex).map(
    ([kind, index]) =>
      () =>
        mutation(
          `an additional ${kind} element is running`,
          steps.withMeasuredElements((usual, { digest }) =>
            inserted(usual, index, { kind, name: "added", digest: digest("added") }),
          ),
        ),
  ),
);

const twoCoveredChanges = anyIndex.map((index) =>
  mutation(
    "the policy covers a change of each of two elements",
    steps.withCoveredChanges(({ manifest, digest }) => {
      const pinned = manifest.elements.filter(
        (element): element is PinnedElement => "digest" in element && element.kind !== "environment",
      );
      return [index, index + 1].map((each, nth) => {
        const { kind, name, digest: from } = pick(pinned, each);
        return { kind, name, from, to: digest(`covered ${nth}`) };
      });
    }),
  ),
);

const coveredAt = ({ context }: LinkedRequest, index: number) => pick(context.policy.coveredChanges, index);

const covered = fc.nat(1).map(
  (index): AqsDependentMutation =>
    (twin) => {
      const change = coveredAt(twin, index);
      return mutation(`${named(change)} has changed as change ${index + 1} allows`, runsAs(change, change.to));
    },
);

const uncovered = fc.tuple(fc.nat(1), fc.constantFrom("to", "from", "other"), nearDigest).map(
  ([index, mismatch, near]): AqsDependentMutation =>
    (twin) => {
      const change = coveredAt(twin, index);
      const changed = `${named(change)} has changed`;
      if (mismatch === "other")
        return mutation(
          `${changed} to the digest that is allowed for the other element`,
          runsAs(change, coveredAt(twin, index + 1).to),
        );
      return mutation(
        `${changed}, and the covered change's \`${mismatch}\` ${near.description}`,
        steps.edited((linked) => coveredAt(linked, index), { [mismatch]: near.of(change[mismatch]) }),
        runsAs(change, change.to),
      );
    },
);

export const ALIAS_DRIFT: readonly AqsChange[] = [
  defect("unresolved", ALIAS, "An element is a mutable alias, with no resolution", unresolvedAlias),
  defect(
    "other-alias",
    ["BINDING-EXACT-TEXT", ALIAS],
    "The resolution is for a similar alias",
    withBadResolution(() => ofOtherAlias),
    steps.indeterminate,
  ),
  defect(
    "outside-period",
    ["BINDING-RESOLUTION", ALIAS],
    "The resolution has ended, or began after the first campaign",
    withBadResolution((context) => periods(context, false)),
  ),
  variation("within-period", VALID, "The resolution ends soon, or began just before the first campaign", {
    ...NEEDS_RESOLUTION,
    draw: (context) => mutations(periods(context, true), resolvedAlias(context)),
  }),
  defect(
    "conflict",
    ALIAS,
    "Two resolutions of an alias name different digests",
    withBadResolution(() => conflicting),
    steps.indeterminate,
  ),
  defect("drift", [MATCH, CHANGE], "An element runs with another digest", {
    ...NO_MATCH,
    draw: (context) =>
      mutations(drifting, anyOf(fc.constant(undefined), ...given(context, "alias-resolution", resolvedAlias(context)))),
  }),
  defect("other-elements", MATCH, "An additional element is running, or one is missing", {
    ...NO_MATCH,
    draw: () => mutations(otherElements),
  }),
  variation("covered-change", VALID, "An element has changed exactly as the policy allows", {
    ...NEEDS_COVERED_CHANGES,
    draw: () => mutations(covered, twoCoveredChanges),
  }),
  defect("uncovered-change", [CHANGE, MATCH], "An element has changed almost, but not exactly, as the policy allows", {
    ...NEEDS_COVERED_CHANGES,
    ...NO_MATCH,
    draw: () => mutations(uncovered, twoCoveredChanges),
  }),
];
