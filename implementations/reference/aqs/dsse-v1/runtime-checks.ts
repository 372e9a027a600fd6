// Step 8: runtime candidate measurement.

import { refuse } from "../errors.ts";
import { type Element, identify } from "./artifacts.ts";
import { resolutionsByAlias } from "./candidate-checks.ts";
import type { CoveredChange } from "./context.ts";
import { type Evidence, subjectOf } from "./evidence.ts";
import type { Trust } from "./trust.ts";

export function checkMeasurementMethod({ measurement }: Evidence, { measurementMethods }: Trust): void {
  if (!measurementMethods.includes(measurement.predicate.method)) {
    refuse("method_not_accepted", "The measurement's method is not accepted");
  }
}

export function checkMeasuredByNow({ measurement }: Evidence, { now }: Trust): void {
  if (measurement.predicate.measuredAt > now) refuse("time_invalid", "The measurement is dated in the future");
}

export function checkMeasurementAge({ measurement }: Evidence, { now, maxMeasurementAge }: Trust): void {
  if (now - measurement.predicate.measuredAt > maxMeasurementAge) {
    refuse("measurement_stale", `The measurement is over ${maxMeasurementAge} seconds old`);
  }
}

export function checkMeasurementTenant({ measurement }: Evidence, { tenant }: Trust): void {
  if (measurement.predicate.tenant !== tenant) refuse("measurement_mismatch", "The measurement is for another tenant");
}

export function checkMeasurementAssignment({ measurement }: Evidence, { assignmentDigest }: Trust): void {
  if (measurement.predicate.assignment !== assignmentDigest) {
    refuse("measurement_mismatch", "The measurement is for another assignment");
  }
}

export function checkMeasurementRequest({ measurement }: Evidence, { requestDigest }: Trust): void {
  if (measurement.predicate.request !== requestDigest) {
    refuse("measurement_mismatch", "The measurement is for another request");
  }
}

export function checkNoElementMissing({ manifest, measurement }: Evidence): void {
  const invalid = findAbsent(manifest.elements, measurement.predicate.elements);
  if (invalid)
    refuse("candidate_drifted", `An element of the kind ${invalid.kind} is in the manifest, but is not running`);
}

export function checkNoElementAdded({ manifest, measurement }: Evidence): void {
  const invalid = findAbsent(measurement.predicate.elements, manifest.elements);
  if (invalid)
    refuse("candidate_drifted", `An element of the kind ${invalid.kind} is running, but is not in the manifest`);
}

function findAbsent(elements: readonly Element[], from: readonly Element[]): Element | undefined {
  const present = new Set(from.map(identify));
  return elements.filter(isCompared).find((element) => !present.has(identify(element)));
}

/** The environment is not compared, because production always differs from the evaluation environment. */
function isCompared({ kind }: Element): boolean {
  return kind !== "environment";
}

export function checkNoElementChanged(evidence: Evidence, { policy }: Trust): void {
  const invalid = changesOf(evidence).find((change) => !policy.coveredChanges.some((one) => isSameChange(one, change)));
  if (invalid)
    refuse("candidate_drifted", `An element of the kind ${invalid.kind} has changed in a way that is not covered`);
}

function isSameChange(one: CoveredChange, other: CoveredChange): boolean {
  return identify(one) === identify(other) && one.from === other.from && one.to === other.to;
}

/** Returns the elements whose running digest differs from the digest in the manifest or in a resolution. */
export function changesOf(evidence: Evidence): CoveredChange[] {
  const resolutions = resolutionsByAlias(evidence);
  const resolve = (alias: string) => {
    const first = resolutions.get(alias)?.[0];
    return first && subjectOf(first, "resolved");
  };
  const pinned = new Map(
    evidence.manifest.elements.map((one) => [identify(one), "alias" in one ? resolve(one.alias) : one.digest]),
  );
  return evidence.measurement.predicate.elements.filter(isCompared).flatMap(({ kind, name, digest: to }) => {
    const from = pinned.get(identify({ kind, name }));
    return from === undefined || from === to ? [] : [{ kind, name, from, to }];
  });
}

export function checkVocabulary(_evidence: Evidence, { request, vocabulary }: Trust): void {
  if (!vocabulary.includes(request.action)) refuse("action_unknown", "The request's action is not in the vocabulary");
}

export function checkScope(_evidence: Evidence, { request, assignment }: Trust): void {
  if (!assignment.scope.some(({ action, resource }) => action === request.action && resource === request.resource)) {
    refuse("out_of_scope", "The request is not within the assignment");
  }
}
