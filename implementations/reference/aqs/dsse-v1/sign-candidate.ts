// The artifacts that describe a candidate: its manifest, a measurement and the resolution of an alias. Each public
// function throws a TypeError for an invalid argument.
import * as v from "valibot";
import { ANYTHING, array, type Members, object, type Schema, STRING, strictObject, TEXT } from "../../validation.ts";
import { digestBytes, digestJson, type Envelope } from "../dsse.ts";
import { asArgumentCheck } from "../errors.ts";
import { areDistinct, DIGEST, plainJson, requireArgument } from "../input.ts";
import { type Element, type ElementKind, identify, type Manifest, type PinnedElement } from "./artifacts.ts";
import { checkManifestElementsDistinct, checkManifestKinds } from "./candidate-checks.ts";
import type { Assignment, ProtectedRequest } from "./context.ts";
import { MANIFEST, MEASUREMENT, RESOLUTION, TIME } from "./forms.ts";
import { readSigner, requirePredicate, type Signer, signArtifact } from "./signer.ts";
import { ASSIGNMENT, REQUEST } from "./trust.ts";

/** An element, or its content, from which the digest is computed. A string is encoded as UTF-8. */
export type ElementInput =
  Element | { readonly kind: ElementKind; readonly name: string; readonly content: string | Uint8Array };

const CONTENT = v.union([STRING, v.instance(Uint8Array)], "must be a string or bytes");
export const ELEMENT_INPUTS: Schema = array(
  v.pipe(
    object({ content: v.optional(CONTENT), digest: ANYTHING, alias: ANYTHING }),
    v.check(
      (input) => input.content === undefined || !("digest" in input || "alias" in input),
      "must have only one of content, digest and alias",
    ),
  ),
);
const INPUT = object({ elements: ELEMENT_INPUTS });

/** Throws a `TypeError` if the manifest would be invalid, for example if a required kind of element is missing. */
export function buildManifest(input: {
  readonly candidate: string;
  readonly elements: readonly ElementInput[];
}): Manifest {
  requireArgument("manifest", input, INPUT);
  const manifest = { ...input, elements: input.elements.map(toElement) };
  requireManifest(manifest);
  return manifest;
}

export function toElement(input: ElementInput): Element {
  if (!("content" in input) || input.content === undefined) return input as Element;
  const { content, ...rest } = input;
  return { ...rest, digest: digestBytes(content) };
}

export function requireManifest(manifest: Manifest): void {
  requireArgument("manifest", manifest, plainJson(MANIFEST));
  asArgumentCheck(() => {
    checkManifestKinds({ manifest });
    checkManifestElementsDistinct({ manifest });
  });
}

export interface MeasurementInput {
  /** The manifest that was qualified, even if something else is running. */
  readonly manifest: Manifest;
  readonly method: string;
  readonly tenant: string;
  readonly assignment: Assignment;
  readonly request: ProtectedRequest;
  readonly measuredAt: number;
  /** Every running element, with its digest or its content. */
  readonly elements: readonly ElementInput[];
}

export interface ResolutionInput {
  readonly tenant: string;
  readonly alias: string;
  /** The digest that the alias refers to for the whole period. */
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

/** Signs a measurement of what is running for one request. */
export function signMeasurement(input: MeasurementInput, measurer: Signer): Envelope {
  requireArgument("measurement", input, MEASUREMENT_INPUT);
  const signer = readSigner(measurer);
  const { manifest, assignment, request, ...described } = input;
  requireManifest(manifest);
  const elements = input.elements.map(toElement) as PinnedElement[];
  const bound = { measurer: signer.id, assignment: digestJson(assignment), request: digestJson(request) };
  const predicate = { ...described, ...bound, elements };
  requirePredicate("measurement", MEASUREMENT, predicate);
  if (!areDistinct(elements.map(identify)))
    throw new TypeError("measurement has two elements with the same kind and name");
  return signArtifact(
    { form: MEASUREMENT, subjects: { "candidate-manifest": digestJson(manifest) }, predicate },
    signer,
  );
}

/** Signs the digest that an alias refers to. */
export function signResolution(input: ResolutionInput, resolver: Signer): Envelope {
  requireArgument("resolution", input, RESOLUTION_INPUT);
  const signer = readSigner(resolver);
  const { tenant, alias, digest, from, until } = input;
  if (until <= from) throw new TypeError("resolution.until must be after resolution.from");
  const predicate = { resolver: signer.id, tenant, alias, from, until };
  requirePredicate("resolution", RESOLUTION, predicate);
  return signArtifact({ form: RESOLUTION, subjects: { resolved: digest }, predicate }, signer);
}
