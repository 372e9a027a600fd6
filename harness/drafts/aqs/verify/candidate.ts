// The manifest's elements, and evidence that is about another candidate.

import { type AqsFamily, type AqsStep, defect, variation } from "../encoder.ts";
import { ELEMENT_KINDS, type ElementKind, type Manifest } from "../linked-request.ts";
import type { Scenario } from "../scenario.ts";
import { campaignAt, resultAt, theMeasurement, theStatement } from "./selectors.ts";
import {
  campaigns,
  changedManifest,
  drifted,
  edited,
  elementOf,
  needs,
  VALID,
  validBundle,
  withElements,
  withMeasuredElements,
} from "./steps.ts";

const CANDIDATE = "AQS-VERIFY-CANDIDATE";
const ELEMENTS = "AQS-MANIFEST-ELEMENTS";
const REQUIRED_KINDS = ELEMENT_KINDS.filter((kind) => kind !== "resource");

const otherIn =
  (kind: ElementKind) =>
  ({ manifest }: { manifest: Manifest }, scenario: Scenario) => ({
    manifest: changedManifest(manifest, kind, scenario),
  });
const other = otherIn("model");

/** The bundle's manifest and the measurement agree, but the evidence is about the candidate before the change. */
const upgraded = (kind: ElementKind): AqsStep[] => [
  edited(({ bundle }) => bundle, otherIn(kind)),
  edited(theMeasurement, otherIn(kind)),
  kind === "environment" ? needs("manifest-environment") : drifted(kind),
];

/** Turns an element into a resource, so that the numbers of elements and of kinds stay the same. */
export const asResource = (kind: ElementKind): AqsStep[] => [
  needs("element-names"),
  kind === "environment" ? needs("manifest-environment") : {},
  withElements((usual) => usual.map((element) => (element.kind === kind ? { ...element, kind: "resource" } : element))),
];

/** Adds a second element with the same kind and name, which is not running. */
const twice = (digest: (first: string, scenario: Scenario) => string): AqsStep[] => [
  needs("element-names"),
  withElements((usual, scenario) => {
    const { kind, name } = elementOf(usual, "prompt");
    return [{ kind, name, digest: digest(name, scenario) }, ...usual];
  }),
  withMeasuredElements((measured) => measured.slice(1)),
];

export const candidate: AqsFamily = {
  name: "candidate",
  groups: [
    {
      twin: validBundle,
      changes: [
        ...REQUIRED_KINDS.flatMap((kind) => [
          defect(
            `no-${kind}`,
            ELEMENTS,
            `The manifest has no ${kind} element`,
            kind === "environment" ? needs("manifest-environment") : {},
            withElements((usual) => usual.filter((element) => element.kind !== kind)),
          ),
          defect(
            `${kind}-as-resource`,
            ELEMENTS,
            `The manifest has a resource in place of the ${kind} element`,
            ...asResource(kind),
          ),
          defect(
            `other-${kind}`,
            CANDIDATE,
            `The evidence is about a candidate whose ${kind} digest differs from the manifest's`,
            ...upgraded(kind),
          ),
        ]),
        defect(
          "no-elements",
          ELEMENTS,
          "The manifest has no elements, and nothing is measured",
          needs("element-names"),
          withElements(() => []),
        ),
        defect(
          "element-twice",
          "BINDING-FORM",
          "The manifest lists one element twice",
          ...twice((name, { digest }) => digest(name)),
        ),
        defect(
          "element-with-two-digests",
          ["AQS-FAIL-CLOSED", "BINDING-FORM"],
          "The manifest gives one element two digests, and the later one is running",
          ...twice((_, { digest }) => digest("changed")),
        ),
        defect(
          "renamed",
          CANDIDATE,
          "The bundle's manifest names another candidate, with the same elements",
          edited(
            ({ bundle }) => bundle,
            ({ manifest }) => ({ manifest: { ...manifest, candidate: `${manifest.candidate}-b` } }),
          ),
        ),
        defect(
          "statement-of-other",
          [CANDIDATE, "AQS-THREE-SUBJECTS"],
          "The statement is about another manifest",
          edited(theStatement, other),
        ),
        defect(
          "measurement-of-other",
          CANDIDATE,
          "The measurement is about another manifest, but lists the elements of the right one",
          edited(theMeasurement, other),
        ),
      ],
    },
    {
      twin: variation("two-campaigns", VALID, "There are two campaigns", campaigns(2)),
      changes: [
        ...(
          [
            ["first", 0],
            ["middle", 4],
            ["last", -1],
          ] as const
        ).map(([position, index]) =>
          defect(
            `${position}-result-of-other`,
            CANDIDATE,
            `The ${position} result is about another manifest`,
            edited(resultAt(index), other),
          ),
        ),
        ...(
          [
            ["first", 0],
            ["second", 1],
          ] as const
        ).flatMap(([position, index]) => [
          defect(
            `${position}-campaign-of-other`,
            [CANDIDATE, "AQS-CAMPAIGN-BINDS"],
            `The ${position} campaign is about another manifest, but its results are not`,
            edited(campaignAt(index), other),
          ),
          defect(
            `${position}-campaign-borrowed`,
            CANDIDATE,
            `The ${position} campaign and its results are about another manifest`,
            edited<{ manifest: Manifest }>(
              (linked) => [campaignAt(index)(linked), ...campaignAt(index)(linked).results],
              other,
            ),
          ),
        ]),
      ],
    },
  ],
};
