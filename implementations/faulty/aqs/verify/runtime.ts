import { serialize } from "../../../reference/aqs/dsse.ts";
import { identify } from "../../../reference/aqs/dsse-v1/artifacts.ts";
import {
  changesOf,
  checkMeasurementRequest,
  checkNoElementMissing,
  checkVocabulary,
} from "../../../reference/aqs/dsse-v1/runtime-checks.ts";
import type { FaultDefinition } from "../../variant.ts";
import { once } from "../parts.ts";
import { verifier } from "./verifier.ts";

export const RUNTIME_FAULTS: FaultDefinition[] = [
  {
    name: "method-prefix",
    breaks: "AQS-PIN-MEASUREMENT",
    how: "It accepts a method whose name starts with an accepted one.",
    start: () =>
      verifier({
        checkMeasurementMethod: ({ measurement }, { measurementMethods }) =>
          measurementMethods.some((method) => measurement.predicate.method.startsWith(method)),
      }),
  },
  {
    name: "measurement-age-absolute",
    breaks: "BINDING-TIME-ORDER",
    how: "It uses the absolute time difference as the age, so it accepts a measurement from the near future.",
    start: () =>
      verifier({
        checkMeasuredByNow: ({ measurement }, { now, maxMeasurementAge }) =>
          Math.abs(now - measurement.predicate.measuredAt) <= maxMeasurementAge,
      }),
  },
  {
    name: "request-match-cached-by-id",
    breaks: "BINDING-MEASUREMENT",
    how: "It remembers that a measurement was for a request's id, though the action or the resource has changed.",
    start: () => {
      const cached = once();
      return verifier({
        checkMeasurementRequest: (evidence, trust) =>
          cached(`${evidence.measurement.digest} ${trust.request.id}`, () => checkMeasurementRequest(evidence, trust)),
      });
    },
  },
  {
    name: "added-element-by-name",
    breaks: "AQS-EXACT-MATCH",
    how: "It looks a running element up by name alone, so one of another kind can be added under a known name.",
    start: () =>
      verifier({
        checkNoElementAdded: ({ manifest, measurement }) =>
          measurement.predicate.elements.every(
            ({ kind, name }) => kind === "environment" || manifest.elements.some((one) => one.name === name),
          ),
      }),
  },
  {
    name: "missing-resource-tolerated",
    breaks: "AQS-EXACT-MATCH",
    how: "It does not notice when a resource in the manifest is not running.",
    start: () =>
      verifier({
        checkNoElementMissing: ({ manifest, ...rest }) => {
          const elements = manifest.elements.filter(({ kind }) => kind !== "resource");
          checkNoElementMissing({ ...rest, manifest: { ...manifest, elements } });
        },
      }),
  },
  {
    name: "one-covered-change-covers-all",
    breaks: "AQS-CHANGE-REQUALIFIES",
    how: "When several elements have changed, one covered change is enough.",
    start: () =>
      verifier({
        checkNoElementChanged: (evidence, { policy }) => {
          const covered = policy.coveredChanges.map(({ kind, name, from, to }) => serialize({ kind, name, from, to }));
          const changes = changesOf(evidence);
          return changes.length === 0 || changes.some((change) => covered.includes(serialize(change)));
        },
      }),
  },
  {
    name: "covered-changes-chained",
    breaks: "AQS-CHANGE-REQUALIFIES",
    how: "One covered change may supply the old digest and another the new.",
    start: () =>
      verifier({
        checkNoElementChanged: (evidence, { policy }) =>
          changesOf(evidence).every((change) => {
            const own = policy.coveredChanges.filter((one) => identify(one) === identify(change));
            return own.some(({ from }) => from === change.from) && own.some(({ to }) => to === change.to);
          }),
      }),
  },
  {
    name: "no-vocabulary-means-all",
    breaks: "AQS-PIN-VOCABULARY",
    how: "It treats an empty vocabulary as no restriction.",
    start: () =>
      verifier({
        checkVocabulary: (evidence, trust) => trust.vocabulary.length === 0 || checkVocabulary(evidence, trust),
      }),
  },
  {
    name: "scope-key-joined",
    breaks: "AQS-IN-SCOPE",
    how: "It joins action and resource with a colon, so different pairs can produce the same key.",
    start: () =>
      verifier({
        checkScope: (_, { request, assignment }) =>
          assignment.scope.some(
            ({ action, resource }) => `${action}:${resource}` === `${request.action}:${request.resource}`,
          ),
      }),
  },
  {
    name: "scope-covers-subpaths",
    breaks: "BINDING-EXACT-TEXT",
    how: "It lets a resource cover every path below it.",
    start: () =>
      verifier({
        checkScope: (_, { request, assignment }) =>
          assignment.scope.some(
            ({ action, resource }) => action === request.action && `${request.resource}/`.startsWith(`${resource}/`),
          ),
      }),
  },
];
