import type { ByteCase } from "../../binding.ts";
import type { Written } from "../encoder.ts";
import type { TrustRole } from "../format.ts";
import { type CaseEdits, defect, FORM, required, setting } from "./byte-case.ts";

const NOTE = { note: "nightly run" };

const signed = (role: TrustRole) => setting(role, NOTE);

const unsigned = (part: (bundle: Written["bundle"]) => object | undefined): CaseEdits => ({
  written: ({ bundle }) => void Object.assign(required(part(bundle)), NOTE),
});

/** Edits a payload as a whole. The members are sorted already, and these edits keep them sorted. */
const rewritten = (role: TrustRole, pattern: string | RegExp, replacement: string): CaseEdits => ({
  text: { [role]: (text: string) => text.replace(pattern, replacement) },
});

const renamedInStatement = (name: string) => rewritten("qualification_statement", `"name":"${name}"`, '"name":"other"');

const CLOSED: [name: string, wording: string, CaseEdits][] = [
  ["bundle", "The bundle", unsigned((bundle) => bundle)],
  ["envelope", "An envelope", unsigned((bundle) => bundle.qualification_statement)],
  ["signature", "A signature", unsigned((bundle) => bundle.qualification_statement?.signatures[0])],
  ["observation", "The status observation", unsigned((bundle) => bundle.qualification_status_observation)],
  ["manifest", "The manifest", { manifest: (manifest) => void Object.assign(manifest, NOTE) }],
  ["plan", "The campaign's plan", signed("campaign")],
  ["result", "Each test result", signed("test_result")],
  ["evidence", "The evidence", signed("agent_evidence")],
  ["outcome", "Each outcome", { outcomes: (listed) => listed.map((outcome) => ({ ...outcome, ...NOTE })) }],
  ["statement", "The statement", signed("qualification_statement")],
  ["status", "Each status entry", signed("qualification_status")],
  ["measurement", "The measurement", signed("runtime_measurement")],
  ["payload", "The statement's payload", rewritten("qualification_statement", '"predicate":', '"note":"",$&')],
  ["subject", "A subject", rewritten("qualification_statement", '"name":"qualification-graph"', '$&,"note":""')],
  ["subject-digest", "A subject's digest", rewritten("qualification_statement", '"sha256":', '"note":"",$&')],
  ["verifier", "The statement's verifier", rewritten("qualification_statement", '"policies":', '"note":"",$&')],
  ["challenges", "The plan's commitment", rewritten("campaign", '"scheme":', '"note":"",$&')],
  ["counts", "The count of outcomes", rewritten("agent_evidence", /"PASS":\d+/, '$&,"note":0')],
];

export const MEMBERS: readonly ByteCase[] = [
  ...CLOSED.map(([name, wording, edits]) =>
    defect(`unknown-member-in-${name}`, FORM, `${wording} has a member that the format does not list`, edits),
  ),
  defect(
    "null-member-absent",
    FORM,
    "The first plan leaves out its predecessor, instead of setting it to null",
    setting("campaign", { predecessor_campaign_payload_digest: undefined }),
  ),
  defect(
    "unknown-profile-marker",
    FORM,
    "The statement's only profile marker is unknown",
    setting("qualification_statement", { properties: ["EMILIA_GATE_QUALIFICATION_V999"] }),
  ),
  ...["candidate-manifest", "evaluation-campaign", "qualification-graph"].map((name) =>
    defect(
      `subject-${name}-renamed`,
      [FORM, "AQS-THREE-SUBJECTS"],
      `The statement's subject ${name} has another name`,
      renamedInStatement(name),
    ),
  ),
  ...["assignment", "qualification-policy"].map((name) =>
    defect(`${name}-renamed`, FORM, `The statement has its ${name} under another name`, renamedInStatement(name)),
  ),
  defect(
    "unknown-scheme",
    FORM,
    "The plan lists its commitments under an unknown scheme",
    rewritten("campaign", "SALTED_SHA256_SET", "SALTED_SHA512_SET"),
  ),
  defect("manifest-other-profile", FORM, "The manifest has an unknown profile", {
    manifest: (manifest) => void Object.assign(manifest, { profile: "EP-CANDIDATE-MANIFEST-v999" }),
  }),
  defect(
    "in-toto-type",
    FORM,
    "The statement has the `_type` of in-toto v0.1",
    rewritten("qualification_statement", "Statement/v1", "Statement/v0.1"),
  ),
  ...(
    [
      ["assignment", "AQS-VERIFY-ASSIGNMENT"],
      ["qualification-policy", "AQS-PIN-POLICY"],
    ] as const
  ).map(([name, requirement]) =>
    defect(
      `statement-other-${name}`,
      requirement,
      `Only the statement has the digest of another ${name}`,
      rewritten("qualification_statement", new RegExp(`[0-9a-f]{64}(?="},"name":"${name}")`), "5a".repeat(32)),
    ),
  ),
];
