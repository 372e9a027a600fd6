// Drift: the elements that are running differ from the manifest.

import { type AqsFamily, type AqsStep, defect, variation } from "../encoder.ts";
import type { ElementKind, PinnedElement } from "../linked-request.ts";
import type { Scenario } from "../scenario.ts";
import { at, POSITIONS, theMeasurement } from "./selectors.ts";
import {
  drifted,
  edited,
  elementOf,
  needs,
  unfounded,
  VALID,
  validBundle,
  withElements,
  withMeasuredElements,
} from "./steps.ts";

export const MATCH = "AQS-EXACT-MATCH";
export const CHANGE = "AQS-CHANGE-REQUALIFIES";
export const NO_MATCH = unfounded("EXACT_MATCH");
const NAMES = needs("element-names");
export const MEASURED_KINDS = ["code", "model", "prompt", "tools", "configuration"] as const;

const element = (kind: ElementKind, name: string, { digest }: Scenario): PinnedElement => ({
  kind,
  name,
  digest: digest(name),
});
const alsoRunning = (kind: ElementKind, name: string) =>
  withMeasuredElements((usual, scenario) => [...usual, element(kind, name, scenario)]);
export const notRunning = (kind: ElementKind) =>
  withMeasuredElements((usual) => usual.filter((each) => each.kind !== kind));

const measured = (kind: ElementKind, patch: (old: PinnedElement) => Partial<PinnedElement>): AqsStep =>
  edited((linked) => elementOf(theMeasurement(linked).elements, kind), patch);

const swapped = (one: string, other: string) =>
  withMeasuredElements((usual, { digest }) =>
    usual.map((each) =>
      each.name === one
        ? { ...each, digest: digest(other) }
        : each.name === other
          ? { ...each, digest: digest(one) }
          : each,
    ),
  );

/** The prompt is measured twice: once as it should be, and once changed. */
const promptTwice = (changedAt: number) =>
  withMeasuredElements((usual, { digest }) =>
    usual.toSpliced(changedAt, 0, { ...elementOf(usual, "prompt"), digest: digest("changed") }),
  );

const TOOLS = ["ticket-tools", "search-tools", "mail-tools"];
const moreElements = withElements((usual, scenario) => [
  ...usual,
  ...TOOLS.slice(1).map((name) => element("tools", name, scenario)),
  element("resource", "handbook", scenario),
]);

export const drift: AqsFamily = {
  name: "drift",
  groups: [
    {
      twin: validBundle,
      changes: [
        ...MEASURED_KINDS.flatMap((kind) => [
          defect(
            kind,
            [MATCH, CHANGE],
            `The ${kind} element that is running has another digest`,
            drifted(kind),
            NO_MATCH,
          ),
          defect(`${kind}-unmeasured`, MATCH, `The measurement has no ${kind} element`, notRunning(kind), NO_MATCH),
          defect(
            `${kind}-added`,
            [MATCH, CHANGE],
            `An additional ${kind} element is running`,
            alsoRunning(kind, "addition"),
            NO_MATCH,
          ),
        ]),
        defect(
          "resource-added",
          MATCH,
          "A resource is in use that the manifest does not list",
          alsoRunning("resource", "handbook"),
          NO_MATCH,
        ),
        defect(
          "added-under-known-name",
          [MATCH, CHANGE],
          "Additional tools are running, with the name and the digest of the prompt",
          NAMES,
          alsoRunning("tools", "system-prompt"),
          NO_MATCH,
        ),
        defect(
          "nothing-measured",
          MATCH,
          "The measurement has no elements",
          withMeasuredElements(() => []),
          NO_MATCH,
        ),
        defect(
          "last-digit",
          [MATCH, CHANGE],
          "The running code's digest differs in its last digit",
          measured("code", ({ digest }) => ({ digest: digest.slice(0, -1) + (digest.endsWith("0") ? "1" : "0") })),
          NO_MATCH,
        ),
        defect(
          "kinds-swapped",
          [MATCH, CHANGE],
          "The prompt and the tools run with each other's digests",
          swapped("system-prompt", "ticket-tools"),
          NO_MATCH,
        ),
        defect(
          "renamed",
          MATCH,
          "The prompt runs under another name",
          NAMES,
          measured("prompt", () => ({ name: "System-Prompt" })),
          NO_MATCH,
        ),
        defect(
          "other-kind",
          MATCH,
          "The prompt is measured as a resource",
          measured("prompt", () => ({ kind: "resource" })),
          NO_MATCH,
        ),
        defect(
          "twice-changed-first",
          MATCH,
          "The prompt is measured twice, first with another digest",
          promptTwice(0),
          NO_MATCH,
        ),
        defect(
          "twice-changed-last",
          MATCH,
          "The prompt is measured twice, last with another digest",
          NAMES,
          promptTwice(5),
          NO_MATCH,
        ),
        defect(
          "repeat-in-place-of-other",
          MATCH,
          "The code is measured twice, and the configuration is not measured",
          withMeasuredElements((usual) => usual.with(-1, at(usual, 0))),
          NO_MATCH,
        ),
        variation(
          "any-order",
          VALID,
          "The measurement lists the elements in reverse",
          withMeasuredElements((usual) => usual.toReversed()),
        ),
        variation(
          "other-environment",
          VALID,
          "The measurement lists an environment, which differs from the evaluation's",
          needs("ignored-environment"),
          alsoRunning("environment", "production"),
        ),
      ],
    },
    {
      twin: variation("several", VALID, "The manifest has three sets of tools and a pinned resource", moreElements),
      changes: [
        ...POSITIONS.map(([position, index]) =>
          defect(
            `${position}-tools`,
            [MATCH, CHANGE],
            `The ${position} of three sets of tools has changed`,
            withMeasuredElements((usual, { digest }) =>
              usual.map((each) => (each.name === at(TOOLS, index) ? { ...each, digest: digest("changed") } : each)),
            ),
            NO_MATCH,
          ),
        ),
        defect(
          "tools-removed",
          [MATCH, CHANGE],
          "One of three sets of tools is not running",
          withMeasuredElements((usual) => usual.filter(({ name }) => name !== "search-tools")),
          NO_MATCH,
        ),
        defect(
          "tools-swapped",
          MATCH,
          "Two sets of tools run with each other's digests",
          NAMES,
          swapped("search-tools", "mail-tools"),
          NO_MATCH,
        ),
        defect("resource", MATCH, "The pinned resource has another digest", drifted("resource"), NO_MATCH),
        defect("resource-unmeasured", MATCH, "The pinned resource is not measured", notRunning("resource"), NO_MATCH),
      ],
    },
    {
      twin: variation(
        "shared-name",
        VALID,
        "Every element has the same name",
        NAMES,
        withElements((usual) => usual.map((each) => ({ ...each, name: "main" }))),
      ),
      changes: [
        defect(
          "shared-name-unmeasured",
          MATCH,
          "Every element has the same name, and the prompt is not measured",
          notRunning("prompt"),
          NO_MATCH,
        ),
        defect(
          "shared-name-code",
          [MATCH, CHANGE],
          "Every element has the same name, and the first has changed",
          drifted("code"),
          NO_MATCH,
        ),
      ],
    },
  ],
};
