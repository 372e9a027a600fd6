// Step 1, first part: each envelope must have the right types and structure.

import * as v from "valibot";
import { array, object, TEXT, TEXTS } from "../../validation.ts";
import { IN_TOTO_PAYLOAD, IN_TOTO_STATEMENT, requireCanonical } from "../dsse.ts";
import { refuse } from "../errors.ts";
import { areDistinct, HEX, requireShape } from "../input.ts";
import { identify, type Measurement } from "./artifacts.ts";
import type { Decoded } from "./evidence.ts";
import { MEASUREMENT } from "./forms.ts";

export type FormCheck = (decoded: Decoded) => void;

export const FORM_CHECKS: readonly FormCheck[] = [
  checkPayloadType,
  checkCanonical,
  checkInTotoType,
  checkPredicateType,
  checkPredicateShape,
  checkCriticalShape,
  checkCriticalMembers,
  checkSubjectShapes,
  checkNoSubjectMissing,
  checkNoSubjectRepeated,
  checkNoSubjectExtra,
  checkMeasuredElementsDistinct,
];

const SUBJECTS = array(object({ name: TEXT, digest: object({ sha256: HEX }) }));
const CRITICAL = v.optional(TEXTS);

export function checkPayloadType({ path, envelope }: Decoded): void {
  if (envelope.payloadType !== IN_TOTO_PAYLOAD) refuse("unsupported", `${path}.payloadType is not ${IN_TOTO_PAYLOAD}`);
}

export function checkCanonical({ path, payload, body }: Decoded): void {
  requireCanonical(path, payload, body);
}

export function checkInTotoType({ path, body }: Decoded): void {
  if (body._type !== IN_TOTO_STATEMENT) refuse("unsupported", `${path}._type is not ${IN_TOTO_STATEMENT}`);
}

/** This also prevents an evaluation attestation from being read as a statement. */
export function checkPredicateType({ path, body, form: { predicateType } }: Decoded): void {
  if (body.predicateType !== predicateType) refuse("unsupported", `${path}.predicateType is not ${predicateType}`);
}

export function checkPredicateShape({ path, body, form }: Decoded): void {
  requireShape(`${path}.predicate`, body.predicate, form.predicate);
}

export function checkCriticalShape(decoded: Decoded): void {
  requireShape(`${decoded.path}.predicate.critical`, criticalOf(decoded), CRITICAL);
}

export function checkCriticalMembers(decoded: Decoded): void {
  const critical = criticalOf(decoded);
  const isKnown = (name: string) => name === "critical" || Object.hasOwn(decoded.form.members, name);
  if (Array.isArray(critical) && !critical.every(isKnown)) {
    refuse("critical_member", `${decoded.path} has an unknown critical member`);
  }
}

function criticalOf({ body }: Decoded): unknown {
  return (body.predicate as { critical?: unknown }).critical;
}

export function checkSubjectShapes({ path, body }: Decoded): void {
  requireShape(`${path}.subject`, body.subject, SUBJECTS);
}

export function checkNoSubjectMissing({ path, body, form }: Decoded): void {
  const missing = form.subjects.find((wanted) => !body.subject.some(({ name }) => name === wanted));
  if (missing) refuse("subjects_invalid", `${path} is missing the subject ${missing}`);
}

export function checkNoSubjectRepeated({ path, body }: Decoded): void {
  if (!areDistinct(body.subject.map(({ name }) => name))) refuse("subjects_invalid", `${path} has a duplicate subject`);
}

export function checkNoSubjectExtra({ path, body, form }: Decoded): void {
  if (!body.subject.every(({ name }) => form.subjects.includes(name))) {
    refuse("subjects_invalid", `${path} has an unexpected subject`);
  }
}

export function checkMeasuredElementsDistinct({ path, body, form }: Decoded): void {
  if (form === MEASUREMENT && !areDistinct((body.predicate as Measurement).elements.map(identify))) {
    refuse("malformed", `${path} has two elements with the same kind and name`);
  }
}
