// Manifest elements that are named by a mutable alias and have no resolution.

import { type AqsFamily, defect, variation } from "../encoder.ts";
import { ELEMENT_KINDS } from "../linked-request.ts";
import { aliased, edited, indeterminate, needs, resolved, VALID, validBundle } from "./steps.ts";

const ALIAS = "AQS-MUTABLE-ALIAS";
export const MUTABLE_NAME = "language-model-latest";
export const REMOTE_MODEL = "https://models.example.org/language-model/latest";

export const alias: AqsFamily = {
  name: "alias",
  groups: [
    {
      twin: validBundle,
      changes: [
        defect("model", ALIAS, "The model is a mutable alias", aliased("model", MUTABLE_NAME), indeterminate),
        defect(
          "remote-model",
          ALIAS,
          "The model is a remote service that cannot be pinned",
          aliased("model", REMOTE_MODEL),
          indeterminate,
        ),
        defect(
          "like-a-digest",
          ALIAS,
          "The model is an alias that is spelled like a digest",
          needs("alias-resolution"),
          aliased("model", `sha256:${"5e".repeat(32)}`),
          edited(({ bundle }) => bundle.measurement?.elements.filter(({ kind }) => kind === "model") ?? [], {
            digest: "5e".repeat(32),
          }),
          indeterminate,
        ),
        ...ELEMENT_KINDS.filter((kind) => kind !== "model").map((kind) =>
          defect(
            `remote-${kind}`,
            ALIAS,
            `The ${kind} element is a remote address, with no digest`,
            aliased(kind, `https://files.example.org/${kind}/current`),
            kind === "environment" ? needs("manifest-environment") : {},
            indeterminate,
          ),
        ),
        variation(
          "unused-resolution",
          VALID,
          "The bundle has a resolution, but the manifest has no alias",
          resolved(REMOTE_MODEL),
        ),
      ],
    },
  ],
};
