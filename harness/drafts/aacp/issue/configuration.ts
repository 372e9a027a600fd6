import { niDigest, niHash, niName } from "../../../jose/ni.ts";
import { manifestDigest } from "./encoder.ts";
import { ANY, binds, profileWith } from "./hosted/needs.ts";
import type { IssueScenario } from "./scenario.ts";
import {
  defect,
  editEvaluation,
  editManifest,
  editManifestAfterEvaluation,
  either,
  type IssueFamily,
  onRegistered,
  passing,
  validTwin,
  WRONG_DIGESTS,
  withBoundElements,
} from "./steps.ts";

const BOUND = "AACP-BOUND-TO-CONFIGURATION";
const CHANGED = ["AACP-NO-CARRY-OVER", BOUND];
const WHOLE = ["SUITE-WHOLE-MANIFEST", BOUND];
const JCS = ["AACP-MANIFEST-JCS", BOUND];
const REGION_UNBOUND = profileWith("no bound element `region`", (one) => !one.boundElements.includes("region"));

const editDigest = (digest: (present: string, scenario: IssueScenario) => string) =>
  editEvaluation(({ agentConfigDigest }, scenario) => ({ agentConfigDigest: digest(agentConfigDigest, scenario) }));
const editTools = (edit: (tools: string[]) => string[]) =>
  editManifestAfterEvaluation(({ manifest }) => ({ tools: edit(manifest.tools as string[]) }));
const policy = (write: boolean) => ({
  policy: { storage: [{ write, bucket: "archive-of-logs" }], network: "closed-to-all" },
});

export const configuration: IssueFamily = {
  name: "configuration",
  groups: [
    {
      twin: validTwin,
      changes: [
        defect(
          "other-model",
          CHANGED,
          "The model was replaced after the evaluation",
          editManifestAfterEvaluation(() => ({ model: "example/small@1" })),
          onRegistered(binds("model")),
        ),
        defect(
          "other-prompt",
          CHANGED,
          "The system prompt was changed after the evaluation",
          editManifestAfterEvaluation(({ seeded }) => ({ systemPrompt: niName(seeded.bytes("other prompt")) })),
          onRegistered(binds("systemPrompt")),
        ),
        defect(
          "tool-added",
          CHANGED,
          "A tool was added after the evaluation",
          editTools((tools) => [...tools, "purge_archive"]),
          onRegistered(binds("tools")),
        ),
        defect(
          "tool-removed",
          BOUND,
          "A tool was removed after the evaluation",
          editTools((tools) => tools.slice(1)),
          onRegistered(binds("tools")),
        ),
        defect(
          "tools-reordered",
          JCS,
          "The tools were reordered after the evaluation",
          editTools((tools) => tools.toReversed()),
          onRegistered(binds("tools")),
        ),
        defect(
          "member-added",
          WHOLE,
          "An unbound member was added to the manifest after the evaluation",
          editManifestAfterEvaluation(() => ({ region: "north-of-example" })),
          onRegistered(REGION_UNBOUND),
        ),
        ...WRONG_DIGESTS.map(({ name, description, of }) =>
          defect(
            `digest-${name}`,
            name === "truncated-suite" ? ["AACP-DIGEST-NOT-TRUNCATED", BOUND] : BOUND,
            `The evaluation's digest of the configuration ${description}`,
            editDigest(of),
            onRegistered(ANY),
          ),
        ),
        defect(
          "digest-of-indented",
          ["SUITE-WHOLE-MANIFEST", ...JCS],
          "The evaluation's digest was computed from the manifest as indented JSON",
          editDigest((_, { manifest }) => niDigest(JSON.stringify(manifest, null, 2))),
          onRegistered(ANY),
        ),
        either(
          "digest-in-hex",
          ["AACP-DIGEST-NI", BOUND],
          "The evaluation gives the right digest of the configuration in hexadecimal",
          "An issuer may refuse this form, or accept it and write an `ni` URI into the credential.",
          editDigest((digest) => niHash(digest).toString("hex")),
          onRegistered(ANY),
        ),
      ],
    },
    {
      twin: passing(
        "nested",
        "A bound element contains nested objects with unsorted members",
        withBoundElements("policy"),
        editManifest(() => policy(false)),
      ),
      changes: [
        defect(
          "nested-change",
          CHANGED,
          "A value deep inside a bound element was changed after the evaluation",
          editManifestAfterEvaluation(() => policy(true)),
        ),
        defect(
          "digest-of-unsorted",
          ["SUITE-WHOLE-MANIFEST", ...JCS],
          "The evaluation's digest was computed from the manifest with its members unsorted",
          editDigest((_, { manifest }) => niDigest(JSON.stringify(manifest))),
        ),
      ],
    },
    {
      twin: passing(
        "unbound-member",
        "The manifest has a member that the profile does not bind",
        editManifest(() => ({ region: "north-of-example" })),
        onRegistered(REGION_UNBOUND),
      ),
      changes: [
        defect(
          "unbound-member-changed",
          WHOLE,
          "A member that the profile does not bind was changed after the evaluation",
          editManifestAfterEvaluation(() => ({ region: "south-of-example" })),
          onRegistered(REGION_UNBOUND),
        ),
      ],
    },
    {
      twin: passing(
        "decomposed-accent",
        "A bound element has an accent as a separate character",
        editManifest(() => ({ model: "example/cafe\u0301" })),
        onRegistered(binds("model")),
      ),
      changes: [
        defect(
          "digest-of-normalized",
          ["SUITE-WHOLE-MANIFEST", ...JCS],
          "The evaluation's digest was computed from the manifest with its accent composed",
          editDigest((_, { manifest }) => manifestDigest({ ...manifest, model: "example/caf\u00e9" })),
          onRegistered(binds("model")),
        ),
      ],
    },
  ],
};
