// What a measurer and a resolver sign. Each function throws a TypeError for a wrong argument.

import { ANYTHING, type Members, strictObject, TEXT } from "../../validation.ts";
import { digestJson } from "../digest.ts";
import type { Envelope } from "../dsse.ts";
import { areDistinct, DIGEST, requireArgument } from "../values.ts";
import { identify, type Manifest, type PinnedElement } from "./artifacts.ts";
import type { Assignment, ProtectedRequest } from "./context.ts";
import { MEASUREMENT, RESOLUTION, TIME } from "./forms.ts";
import { ELEMENT_INPUTS, type ElementInput, requireManifest, toElement } from "./manifest.ts";
import { readSigner, requirePredicate, type Signer, seal } from "./seal.ts";
import { ASSIGNMENT, REQUEST } from "./trust.ts";

export interface MeasurementInput {
  /** The manifest that was qualified, whatever is running. */
  readonly manifest: Manifest;
  readonly method: string;
  readonly tenant: string;
  readonly assignment: Assignment;
  readonly request: ProtectedRequest;
  readonly measuredAt: number;
  /** All that is running, each by its digest or its content. */
  readonly elements: readonly ElementInput[];
}

export interface ResolutionInput {
  readonly tenant: string;
  readonly alias: string;
  /** What the alias names, and nothing else, for the whole period. */
  readonly digest: string;
  readonly from: number;
  readonly until: number;
}

const MEASUREMENT_INPUT = strictObject({
  manifest: ANYTHING,
  method: TEXT,
  tenant: TEXT,
  assignment: ASSIGNMENT,
  request: REQUEST,
  measuredAt: TIME,
  elements: ELEMENT_INPUTS,
} satisfies Members<MeasurementInput>);

const RESOLUTION_INPUT = strictObject({
  tenant: TEXT,
  alias: TEXT,
  digest: DIGEST,
  from: TIME,
  until: TIME,
} satisfies Members<ResolutionInput>);

/** Signs what is running for one request. */
export function signMeasurement(input: MeasurementInput, measurer: Signer): Envelope {
  requireArgument("measurement", input, MEASUREMENT_INPUT);
  const signer = readSigner(measurer);
  const { manifest, assignment, request, ...described } = input;
  requireManifest(manifest);
  const elements = input.elements.map(toElement) as PinnedElement[];
  const bound = { measurer: signer.id, assignment: digestJson(assignment), request: digestJson(request) };
  const predicate = { ...described, ...bound, elements };
  requirePredicate("measurement", MEASUREMENT, predicate);
  if (!areDistinct(elements.map(identify))) throw new TypeError("measurement has two elements of one kind and name");
  return seal({ form: MEASUREMENT, subjects: { "candidate-manifest": digestJson(manifest) }, predicate }, signer);
}

/** Vouches for what an alias names. */
export function signResolution(input: ResolutionInput, resolver: Signer): Envelope {
  requireArgument("resolution", input, RESOLUTION_INPUT);
  const signer = readSigner(resolver);
  const { tenant, alias, digest, from, until } = input;
  if (until <= from) throw new TypeError("resolution.until must be after resolution.from");
  const predicate = { resolver: signer.id, tenant, alias, from, until };
  requirePredicate("resolution", RESOLUTION, predicate);
  return seal({ form: RESOLUTION, subjects: { resolved: digest }, predicate }, signer);
}
