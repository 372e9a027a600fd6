import type { ByteCase } from "../../binding.ts";
import type { Members } from "../format.ts";
import type { Static } from "../payloads.ts";
import { type CaseEdits, defect, FORM, OTHER_DIGEST, required } from "./byte-case.ts";

const running = (edit: (measured: Static) => void): CaseEdits => ({
  members: { runtime_measurement: (members) => edit(members.static as Static) },
});

/** Changes the model in both the manifest and the measurement. */
function withModel(changed: Members): CaseEdits {
  const edit = ({ model }: Static) => void Object.assign(required(model), changed);
  return { ...running(edit), manifest: (manifest) => edit(manifest.static as Static) };
}

const DRIFTS: [name: string, wording: string, (measured: Static) => object][] = [
  ["retrieval", "retrieval configuration", () => ({ retrieval_configuration_digest: OTHER_DIGEST })],
  ["orchestrator", "orchestrator", () => ({ builder_orchestrator_digest: OTHER_DIGEST })],
  ["model-version", "model version", ({ model }) => ({ model: { ...model, version: "2" } })],
];

export const CANDIDATE: readonly ByteCase[] = [
  defect(
    "alias-under-lowered-minimum",
    "AQS-MUTABLE-ALIAS",
    "The model is a mutable alias that nothing resolves, and the context's minimum strength is MUTABLE_ALIAS",
    {
      ...withModel({ version: "latest", artifact_digest: null, pinning_strength: "MUTABLE_ALIAS" }),
      written: ({ context }) => {
        context.minimum_model_pinning_strength = "MUTABLE_ALIAS";
      },
      label: "INDETERMINATE",
    },
  ),
  defect(
    "strength-below-minimum",
    FORM,
    "The model is pinned by its version, and the context asks for a digest",
    withModel({ artifact_digest: null, pinning_strength: "VERSION_PINNED" }),
  ),
  defect(
    "immutable-without-digest",
    "AQS-MANIFEST-ELEMENTS",
    "The model has the strength IMMUTABLE_DIGEST and no digest",
    withModel({ artifact_digest: null }),
  ),
  defect(
    "immutable-by-name",
    "AQS-MANIFEST-ELEMENTS",
    "The model has the strength IMMUTABLE_DIGEST, and a name instead of its digest",
    withModel({ artifact_digest: "latest" }),
  ),
  defect("other-candidate-expected", "AQS-VERIFY-CANDIDATE", "The context expects another manifest", {
    written: ({ context }) => {
      context.expected_candidate_manifest_digest = OTHER_DIGEST;
    },
  }),
  ...DRIFTS.map(([name, wording, drift]) =>
    defect(
      `drift-of-${name}`,
      "AQS-EXACT-MATCH",
      `The measured ${wording} is not the manifest's`,
      running((measured) => void Object.assign(measured, drift(measured))),
    ),
  ),
];
