import * as v from "valibot";
import { ANYTHING, array, object, type Schema, STRING } from "../../validation.ts";
import { digestBytes } from "../digest.ts";
import { asArgumentCheck } from "../errors.ts";
import { plainJson, requireArgument } from "../values.ts";
import type { Element, ElementKind, Manifest } from "./artifacts.ts";
import { checkManifestElementsDistinct, checkManifestKinds } from "./candidate-checks.ts";
import { MANIFEST } from "./forms.ts";

/** An element, or the content whose digest pins it. A string is taken as UTF-8. */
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

/** Throws a `TypeError` if the manifest would be invalid, as it is without an element of each required kind. */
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
