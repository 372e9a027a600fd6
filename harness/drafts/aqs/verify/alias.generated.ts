import fc from "fast-check";
import { anyIndex, anyOf, pick, quoted, unicodeText } from "../../../engine/arbitraries.ts";
import { mutations } from "../../../engine/generate.ts";
import { type AqsChange, type AqsContext, type AqsStep, defect, mutation, variation } from "../encoder.ts";
import { resolving, withAlias } from "../generate/contents.ts";
import { type AqsDependent, distance, given, inserted, otherName } from "../generate/mutations.ts";
import type { ElementKind, LinkedRequest, PinnedElement } from "../linked-request.ts";
import { DAY } from "../scenario.ts";
import { CHANGE, MATCH, MEASURED_KINDS, NO_MATCH } from "./drift.ts";
import * as steps from "./steps.ts";
import { VALID } from "./steps.ts";
import { at, resolutionAt, theMeasurement } from "./targets.ts";

const ALIAS = "AQS-MUTABLE-ALIAS";
const RESOLVES = steps.needs("alias-resolution");
const COVERS = steps.needs("covered-changes");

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

/** Its resolution is the last in the bundle. */
const resolvedAlias = (context: AqsContext) =>
  aliases(context).map(([kind, alias]) =>
    mutation(`the ${kind} is the resolved alias ${quoted(alias)}`, withAlias(kind, alias), resolving(alias)),
  );
const itsResolution = resolutionAt(-1);

const unvouched = (changes: (context: AqsContext) => fc.Arbitrary<AqsDependent>): AqsStep => ({
  ...RESOLVES,
  ...steps.indeterminate,
  draw: (context) => mutations(changes(context), resolvedAlias(context)),
});

/** Moves one end of the period to a drawn distance from its limit: outwards if `covers`, else inwards. */
function periods(context: AqsContext, covers: boolean) {
  const from = distance(context, covers ? 0 : 1, 5 * DAY).map(
    (seconds): AqsDependent =>
      ({ bundle }) =>
        mutation(
          `the resolution begins ${seconds} s ${covers ? "before" : "after"} the first campaign`,
          steps.edited(itsResolution, { from: at(bundle.campaigns, 0).startedAt + (covers ? -seconds : seconds) }),
          steps.edgeAt(seconds),
        ),
  );
  const until = distance(context, covers ? 1 : 0, 4 * DAY).map(
    (seconds): AqsDependent =>
      () =>
        mutation(
          covers ? `the resolution ends in ${seconds} s` : `the resolution ended ${seconds} s ago`,
          steps.dated(itsResolution, "until", covers ? seconds : -seconds),
        ),
  );
  return anyOf(until, from);
}

const ofOtherAlias = otherName.map(
  (misspell): AqsDependent =>
    (twin) => {
      const alias = misspell(itsResolution(twin).alias);
      return mutation(`the resolution is of ${quoted(alias)}`, steps.edited(itsResolution, { alias }));
    },
);

/** Gives a digest that differs in one hex digit. */
const nearDigest = fc.tuple(fc.noBias(fc.nat(63)), fc.integer({ min: 1, max: 15 })).map(([index, mask]) => ({
  words: `differs in digit ${index + 1}`,
  of: (hex: string) =>
    hex.slice(0, index) + (Number.parseInt(hex.charAt(index), 16) ^ mask).toString(16) + hex.slice(index + 1),
}));

const conflicting = fc.tuple(nearDigest, fc.boolean()).map(
  ([near, isFirst]): AqsDependent =>
    () =>
      mutation(
        `the ${isFirst ? "first" : "last"} resolution is of the same alias, and its digest ${near.words}`,
        steps.linked((world) => {
          const [{ bundle }, own] = [world, itsResolution(world)];
          const other = { ...own, digest: near.of(own.digest) };
          bundle.resolutions = isFirst ? [other, ...bundle.resolutions] : [...bundle.resolutions, other];
        }),
      ),
);

type Named = Pick<PinnedElement, "kind" | "name">;

const measured = (world: LinkedRequest) => theMeasurement(world).elements;
const named = ({ kind, name }: Named) => `the ${kind} ${quoted(name)}`;
const is = (one: Named) => (other: Named) => one.kind === other.kind && one.name === other.name;
const runsAs = (element: Named, digest: string) =>
  steps.edited((world) => measured(world).filter(is(element)), { digest });

const drifting = fc.tuple(anyIndex, nearDigest).map(
  ([index, near]): AqsDependent =>
    (twin) => {
      const element = pick(measured(twin), index);
      return mutation(
        `${named(element)} runs with a digest that ${near.words}`,
        runsAs(element, near.of(element.digest)),
      );
    },
);

const otherElements = anyOf<AqsDependent>(
  anyIndex.map((index) => (twin) => {
    const element = pick(measured(twin), index);
    return mutation(
      `${named(element)} is not running`,
      steps.running((usual) => usual.filter((each) => !is(element)(each))),
    );
  }),
  fc.tuple(fc.constantFrom<ElementKind>(...MEASURED_KINDS, "resource"), anyIndex).map(
    ([kind, index]) =>
      () =>
        mutation(
          `a further ${kind} element is running`,
          steps.running((usual, { digest }) =>
            inserted(usual, index, { kind, name: "added", digest: digest("added") }),
          ),
        ),
  ),
);

const twoCoveredChanges = anyIndex.map((index) =>
  mutation(
    "the policy covers a change of each of two elements",
    steps.covering(({ manifest, digest }) => {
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
  (index): AqsDependent =>
    (twin) => {
      const change = coveredAt(twin, index);
      return mutation(`${named(change)} has changed as change ${index + 1} allows`, runsAs(change, change.to));
    },
);

const uncovered = fc.tuple(fc.nat(1), fc.constantFrom("to", "from", "other"), nearDigest).map(
  ([index, flaw, near]): AqsDependent =>
    (twin) => {
      const change = coveredAt(twin, index);
      const changed = `${named(change)} has changed`;
      if (flaw === "other")
        return mutation(`${changed} to what the other element may`, runsAs(change, coveredAt(twin, index + 1).to));
      return mutation(
        `${changed}, and the covered change's \`${flaw}\` ${near.words}`,
        steps.edited((world) => coveredAt(world, index), { [flaw]: near.of(change[flaw]) }),
        runsAs(change, change.to),
      );
    },
);

export const ALIAS_DRIFT: readonly AqsChange[] = [
  defect("unresolved", ALIAS, "An element is a mutable alias, with no resolution", unresolvedAlias),
  defect(
    "other-alias",
    ALIAS,
    "The resolution is of a similar alias",
    unvouched(() => ofOtherAlias),
  ),
  defect(
    "outside-period",
    ALIAS,
    "The resolution has ended, or began after the first campaign",
    unvouched((context) => periods(context, false)),
  ),
  variation("within-period", VALID, "The resolution ends soon, or began just before the first campaign", {
    ...RESOLVES,
    draw: (context) => mutations(periods(context, true), resolvedAlias(context)),
  }),
  defect(
    "conflict",
    ALIAS,
    "Two resolutions of an alias name different digests",
    unvouched(() => conflicting),
  ),
  defect("drift", [MATCH, CHANGE], "An element runs with another digest", {
    ...NO_MATCH,
    draw: (context) =>
      mutations(drifting, anyOf(fc.constant(undefined), ...given(context, "alias-resolution", resolvedAlias(context)))),
  }),
  defect("other-elements", MATCH, "One element more or less is running", {
    ...NO_MATCH,
    draw: () => mutations(otherElements),
  }),
  variation("covered-change", VALID, "An element has changed just as the policy allows", {
    ...COVERS,
    draw: () => mutations(covered, twoCoveredChanges),
  }),
  defect("uncovered-change", [CHANGE, MATCH], "An element has changed nearly as the policy allows", {
    ...COVERS,
    ...NO_MATCH,
    draw: () => mutations(uncovered, twoCoveredChanges),
  }),
];
