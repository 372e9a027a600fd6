// Malformed values that no later check would notice, because nothing is compared with them.
import type { LinkedRequest } from "../../../linked-request.ts";
import type { ByteCase } from "../../binding.ts";
import { byteDefect, byteEither, byteVariation, required, type Tampering } from "./tampering.ts";

const FORM = "BINDING-FORM";
const HEX = "5a".repeat(32);
const HOST = { kind: "environment", name: "host", digest: `sha256:${HEX}` };

const inManifest = (element: unknown): Tampering => ({
  manifest: (manifest) => ({ ...manifest, elements: [...(manifest as { elements: object[] }).elements, element] }),
});

const measured = (more: (usual: object[]) => unknown): Tampering => ({
  on: "measurement",
  payload: ({ predicate: { elements } }) => (elements as unknown[]).push(more(elements as object[])),
});

const ELEMENTS: [name: string, wording: string, element: object][] = [
  ["unnamed", "has an empty name", { ...HOST, name: "" }],
  ["unpinned", "has neither a digest nor an alias", { ...HOST, digest: undefined }],
  ["digest-after-space", "has a space before its digest", { ...HOST, digest: ` ${HOST.digest}` }],
  ["digest-too-long", "has a digest of 65 digits", { ...HOST, digest: `${HOST.digest}0` }],
];

/** Adds a resolution of an alias that the manifest does not use, so nothing reads its subject. */
const unusedResolution = (sha256: unknown): Tampering => ({
  linked({ bundle, context }: LinkedRequest) {
    const { id: resolver, keys: signatures } = required(context.resolvers[0]);
    const terms = {
      tenant: context.tenant,
      alias: "models.example.org/spare:latest",
      from: 0,
      until: context.now + 86_400,
    };
    bundle.resolutions.push({ type: "resolution", resolver, signatures, digest: sha256 as string, ...terms });
  },
});

const SUBJECT_DIGESTS: [name: string, wording: string, sha256: unknown][] = [
  ["prefixed", "has `sha256:` before its digits", `sha256:${HEX}`],
  ["too-long", "has 65 digits", `${HEX}0`],
  ["in-array", "is inside an array", [HEX]],
];

export const SHAPE_CASES: readonly ByteCase[] = [
  byteVariation(
    "environment-changed",
    "The measurement lists one of the manifest's environments with a different digest",
    {
      ...inManifest(HOST),
      ...measured(() => ({ ...HOST, digest: `sha256:${"a5".repeat(32)}` })),
    },
  ),
  ...ELEMENTS.flatMap(([name, wording, element]) => [
    byteDefect(
      `manifest-element-${name}`,
      FORM,
      `An extra environment in the manifest ${wording}`,
      inManifest(element),
    ),
    byteDefect(
      `measured-element-${name}`,
      FORM,
      `A measured environment ${wording}`,
      measured(() => element),
    ),
  ]),
  byteDefect(
    "measured-element-aliased",
    FORM,
    "A measured environment has an alias instead of its digest",
    measured(() => ({ ...HOST, digest: undefined, alias: "latest" })),
  ),
  byteDefect(
    "measured-element-twice",
    FORM,
    "The measurement has the same element twice",
    measured(([first]) => first),
  ),
  byteDefect(
    "element-of-unknown-kind",
    FORM,
    "The manifest and the measurement agree on an element of an unknown kind",
    {
      ...inManifest({ ...HOST, kind: "plugin" }),
      ...measured(() => ({ ...HOST, kind: "plugin" })),
    },
  ),
  byteVariation("candidate-of-one-letter", "The manifest's `candidate` is one letter", {
    manifest: (manifest) => ({ ...manifest, candidate: "a" }),
  }),
  byteDefect("manifest-candidate-missing", FORM, "The manifest has no `candidate`", {
    manifest: (manifest) => ({ ...manifest, candidate: undefined }),
  }),
  byteDefect("result-test-as-number", FORM, "An extra result has a number as its `test`", {
    linked({ bundle }) {
      const result = Object.assign({ ...required(bundle.results[0]) }, { test: 7 });
      for (const list of [bundle.results, required(bundle.campaigns[0]).results]) list.push(result);
    },
  }),
  ...SUBJECT_DIGESTS.map(([name, wording, sha256]) =>
    byteDefect(
      `subject-digest-${name}`,
      FORM,
      `The digest in the subject of an unused resolution ${wording}`,
      unusedResolution(sha256),
    ),
  ),
  byteDefect(
    "subject-digest-bare",
    FORM,
    "The subject of an unused resolution has a string as its `digest` instead of an object",
    {
      ...unusedResolution(HEX),
      on: "all",
      payload({ subject }) {
        for (const one of subject) if (one.name === "resolved") Object.assign(one, { digest: HEX });
      },
    },
  ),
  byteEither(
    "resolutions-null",
    "The bundle's `resolutions` is null",
    "The binding does not say whether null counts as absent.",
    {
      request: ({ bundle }) => Object.assign(bundle, { resolutions: null }),
    },
  ),
];
