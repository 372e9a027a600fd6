import type { AqsStep } from "../../change.ts";
import { DAY, type Scenario } from "../../scenario.ts";
import type { ElementKind, Manifest, PinnedElement, Policy } from "../../world.ts";
import { at, theMeasurement } from "../targets.ts";
import { policy } from "./campaigns.ts";
import { applyPatch, edited, type Patch, planned } from "./edits.ts";

export const elementOf = <Element extends { kind: ElementKind }>(elements: readonly Element[], kind: ElementKind) =>
  at(
    elements.filter((element) => element.kind === kind),
    0,
  );

/** The manifest that everyone signs over, and that is running. */
export const manifested = (
  elements: (usual: Manifest["elements"], scenario: Scenario) => Manifest["elements"],
): AqsStep =>
  planned((scenario) => {
    scenario.manifest.elements = elements(scenario.manifest.elements, scenario);
  });

/** A copy of the manifest, with another digest for one element. */
export const changedIn = (manifest: Manifest, kind: ElementKind, { digest }: Scenario): Manifest => ({
  ...manifest,
  elements: manifest.elements.map((element) =>
    element === elementOf(manifest.elements, kind) ? { kind, name: element.name, digest: digest("changed") } : element,
  ),
});

export const aliased = (kind: ElementKind, alias: string): AqsStep => ({
  ...manifested((elements) => {
    const old = elements.find((element) => element.kind === kind);
    return old
      ? elements.with(elements.indexOf(old), { kind, name: old.name, alias })
      : [...elements, { kind, name: "handbook", alias }];
  }),
  facts: kind === "model" ? [] : ["remote-resources"],
});

/** Adds a resolution, which by default covers all that it must. */
export const resolved = (alias: string, patch: Patch<Scenario["resolutions"][number]> = {}): AqsStep => ({
  facts: ["alias-resolution"],
  scenario(scenario) {
    const { context, digest, resolutions } = scenario;
    const resolution = {
      alias,
      digest: digest(`resolved ${alias}`),
      from: context.now - 20 * DAY,
      until: context.now + 5 * DAY,
    };
    applyPatch(resolution, patch, scenario);
    resolutions.push(resolution);
  },
});

/** What the measurer found running. */
export const running = (elements: (usual: PinnedElement[], scenario: Scenario) => PinnedElement[]): AqsStep =>
  edited(theMeasurement, (measurement, scenario) => ({ elements: elements(measurement.elements, scenario) }));

/** The first element of that kind runs with `scenario.digest(purpose)`. */
export const drifted = (kind: ElementKind, purpose = "changed"): AqsStep =>
  edited(
    (world) => elementOf(theMeasurement(world).elements, kind),
    (_, { digest }) => ({ digest: digest(purpose) }),
  );

export type CoveredChange = Policy["coveredChanges"][number];

/** The change that `drifted(kind)` makes. */
export function changeOf(kind: ElementKind, { manifest, digest }: Scenario): CoveredChange {
  const element = elementOf(manifest.elements, kind);
  const from = "digest" in element ? element.digest : digest(`resolved ${element.alias}`);
  return { kind, name: element.name, from, to: digest("changed") };
}

export const covering = (changes: (scenario: Scenario) => CoveredChange[]): AqsStep => ({
  ...policy((_, scenario) => ({ coveredChanges: changes(scenario) })),
  facts: ["covered-changes"],
});
