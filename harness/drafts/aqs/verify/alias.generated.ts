import fc from "fast-check";
import { anyOf, pick, place, quoted, unicodeText } from "../../../engine/arbitraries.ts";
import { resolving, withAlias } from "../generate/contents.ts";
import {
  type Change,
  defect,
  distance,
  given,
  inserted,
  otherName,
  plots,
  type Recipe,
  type Stage,
  type Theme,
  twist,
  variation,
} from "../generate/mutations.ts";
import { DAY } from "../scenario.ts";
import type { ElementKind, PinnedElement, World } from "../world.ts";
import { CHANGE, MATCH, MEASURED_KINDS, NO_MATCH } from "./drift.ts";
import * as steps from "./steps.ts";
import { at, resolutionAt, theMeasurement } from "./targets.ts";

const ALIAS = "AQS-MUTABLE-ALIAS";
const RESOLVES = steps.needs("alias-resolution");
const COVERS = steps.needs("covered-changes");

const aliases = (stage: Stage) =>
  fc.tuple(
    fc.constantFrom<ElementKind>(
      "model",
      ...given<ElementKind>(stage, "remote-resources", "resource", "code", "prompt", "tools", "configuration"),
      ...given<ElementKind>(stage, ["remote-resources", "manifest-environment"], "environment"),
    ),
    anyOf(
      unicodeText.map((text) => `${text}-latest`),
      unicodeText.map((text) => `https://registry.example.org/${text}/latest`),
    ),
  );

export const unresolvedAlias: Recipe = {
  notes: [steps.indeterminate],
  plots: (stage) =>
    plots(
      aliases(stage).map(
        ([kind, alias]) =>
          () =>
            twist(`the ${kind} is the alias ${quoted(alias)}`, withAlias(kind, alias)),
      ),
    ),
};

/** Its resolution is the last in the bundle. */
const resolvedAlias = (stage: Stage) =>
  aliases(stage).map(([kind, alias]) =>
    twist(`the ${kind} is the resolved alias ${quoted(alias)}`, withAlias(kind, alias), resolving(alias)),
  );
const itsResolution = resolutionAt(-1);

const unvouched = (changes: (stage: Stage) => fc.Arbitrary<Change>): Recipe => ({
  notes: [RESOLVES, steps.indeterminate],
  plots: (stage) => plots(changes(stage), resolvedAlias(stage)),
});

/** Moves one end of the period to a drawn distance from its limit: outwards if `covers`, else inwards. */
function periods(stage: Stage, covers: boolean) {
  const from = distance(stage, covers ? 0 : 1, 5 * DAY).map(
    (seconds): Change =>
      ({ bundle }) =>
        twist(
          `the resolution begins ${seconds} s ${covers ? "before" : "after"} the first campaign`,
          steps.edited(itsResolution, { from: at(bundle.campaigns, 0).startedAt + (covers ? -seconds : seconds) }),
          steps.edgeAt(seconds),
        ),
  );
  const until = distance(stage, covers ? 1 : 0, 4 * DAY).map(
    (seconds): Change =>
      () =>
        twist(
          covers ? `the resolution ends in ${seconds} s` : `the resolution ended ${seconds} s ago`,
          steps.dated(itsResolution, "until", covers ? seconds : -seconds),
        ),
  );
  return anyOf(until, from);
}

const ofOtherAlias = otherName.map(
  (misspell): Change =>
    (twin) => {
      const alias = misspell(itsResolution(twin).alias);
      return twist(`the resolution is of ${quoted(alias)}`, steps.edited(itsResolution, { alias }));
    },
);

/** Gives a digest that differs in one hex digit. */
const nearDigest = fc.tuple(fc.noBias(fc.nat(63)), fc.integer({ min: 1, max: 15 })).map(([index, mask]) => ({
  words: `differs in digit ${index + 1}`,
  of: (hex: string) =>
    hex.slice(0, index) + (Number.parseInt(hex.charAt(index), 16) ^ mask).toString(16) + hex.slice(index + 1),
}));

const conflicting = fc.tuple(nearDigest, fc.boolean()).map(
  ([near, isFirst]): Change =>
    () =>
      twist(
        `the ${isFirst ? "first" : "last"} resolution is of the same alias, and its digest ${near.words}`,
        steps.linked((world) => {
          const [{ bundle }, own] = [world, itsResolution(world)];
          const other = { ...own, digest: near.of(own.digest) };
          bundle.resolutions = isFirst ? [other, ...bundle.resolutions] : [...bundle.resolutions, other];
        }),
      ),
);

type Named = Pick<PinnedElement, "kind" | "name">;

const measured = (world: World) => theMeasurement(world).elements;
const named = ({ kind, name }: Named) => `the ${kind} ${quoted(name)}`;
const is = (one: Named) => (other: Named) => one.kind === other.kind && one.name === other.name;
const runsAs = (element: Named, digest: string) =>
  steps.edited((world) => measured(world).filter(is(element)), { digest });

const drifting = fc.tuple(place, nearDigest).map(
  ([index, near]): Change =>
    (twin) => {
      const element = pick(measured(twin), index);
      return twist(`${named(element)} runs with a digest that ${near.words}`, runsAs(element, near.of(element.digest)));
    },
);

const otherElements = anyOf<Change>(
  place.map((index) => (twin) => {
    const element = pick(measured(twin), index);
    return twist(
      `${named(element)} is not running`,
      steps.running((usual) => usual.filter((each) => !is(element)(each))),
    );
  }),
  fc.tuple(fc.constantFrom<ElementKind>(...MEASURED_KINDS, "resource"), place).map(
    ([kind, index]) =>
      () =>
        twist(
          `a further ${kind} element is running`,
          steps.running((usual, { digest }) =>
            inserted(usual, index, { kind, name: "added", digest: digest("added") }),
          ),
        ),
  ),
);

const twoCoveredChanges = place.map((index) =>
  twist(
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

const coveredAt = ({ context }: World, index: number) => pick(context.policy.coveredChanges, index);

const covered = fc.nat(1).map(
  (index): Change =>
    (twin) => {
      const change = coveredAt(twin, index);
      return twist(`${named(change)} has changed as change ${index + 1} allows`, runsAs(change, change.to));
    },
);

const uncovered = fc.tuple(fc.nat(1), fc.constantFrom("to", "from", "other"), nearDigest).map(
  ([index, flaw, near]): Change =>
    (twin) => {
      const change = coveredAt(twin, index);
      const changed = `${named(change)} has changed`;
      if (flaw === "other")
        return twist(`${changed} to what the other element may`, runsAs(change, coveredAt(twin, index + 1).to));
      return twist(
        `${changed}, and the covered change's \`${flaw}\` ${near.words}`,
        steps.edited((world) => coveredAt(world, index), { [flaw]: near.of(change[flaw]) }),
        runsAs(change, change.to),
      );
    },
);

export const ALIAS_DRIFT: readonly Theme[] = [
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
    unvouched((stage) => periods(stage, false)),
  ),
  variation("within-period", "The resolution ends soon, or began just before the first campaign", {
    notes: [RESOLVES],
    plots: (stage) => plots(periods(stage, true), resolvedAlias(stage)),
  }),
  defect(
    "conflict",
    ALIAS,
    "Two resolutions of an alias name different digests",
    unvouched(() => conflicting),
  ),
  defect("drift", [MATCH, CHANGE], "An element runs with another digest", {
    notes: [NO_MATCH],
    plots: (stage) =>
      plots(drifting, anyOf(fc.constant(undefined), ...given(stage, "alias-resolution", resolvedAlias(stage)))),
  }),
  defect("other-elements", MATCH, "One element more or less is running", {
    notes: [NO_MATCH],
    plots: () => plots(otherElements),
  }),
  variation("covered-change", "An element has changed just as the policy allows", {
    notes: [COVERS],
    plots: () => plots(covered, twoCoveredChanges),
  }),
  defect("uncovered-change", [CHANGE, MATCH], "An element has changed nearly as the policy allows", {
    notes: [COVERS, NO_MATCH],
    plots: () => plots(uncovered, twoCoveredChanges),
  }),
];
