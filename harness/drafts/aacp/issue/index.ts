import { fixedCases } from "../../../engine/build.ts";
import type { BuildContext, CaseDefinition } from "../../../engine/case.ts";
import { refusable } from "../../../engine/change.ts";
import type { IssueRequest } from "../messages.ts";
import { arithmetic } from "./arithmetic.ts";
import { capabilities } from "./capabilities.ts";
import { confidence } from "./confidence.ts";
import { configuration } from "./configuration.ts";
import { criteria, rate, runs } from "./criteria.ts";
import { ISSUE_ENCODER, issueRequest } from "./encoder.ts";
import { evalSets, sums } from "./eval-sets.ts";
import { eachProfile } from "./hosted/each-profile.ts";
import { hostedProfileAndManifest } from "./hosted/profile-and-manifest.ts";
import { hostedResults } from "./hosted/results.ts";
import { hostedScores } from "./hosted/scores.ts";
import { hostedFamily } from "./hosted/steps.ts";
import { invariants } from "./invariants.ts";
import { collisions, lookalikes, uriForms, uriGrammar } from "./lookalikes.ts";
import { manifest } from "./manifest.ts";
import { manifestValues } from "./manifest-values.ts";
import { NAME_FAMILIES } from "./names.ts";
import { orders, versionPairs } from "./orders.ts";
import { profile } from "./profile.ts";
import { RARE_FAMILIES } from "./rare.ts";
import { algorithm, requests } from "./request.ts";
import { validIssueScenario } from "./scenario.ts";
import { type IssueFamily, passing } from "./steps.ts";
import { version } from "./version.ts";

/** Roughly in the order of the draft's certification procedure. */
const ISSUE_FAMILIES: readonly IssueFamily[] = [
  ...[profile, version, criteria, manifest, configuration, ...NAME_FAMILIES],
  ...[evalSets, invariants, rate, runs, sums, confidence, capabilities, requests, algorithm],
  hostedFamily("registry", [...hostedProfileAndManifest, ...hostedResults, ...hostedScores]),
  eachProfile,
  ...RARE_FAMILIES,
  ...[lookalikes, uriForms, uriGrammar, manifestValues].map((family) =>
    refusable(family, passing("valid", "An evaluation that passes"), "An issuer may refuse such unusual values."),
  ),
  ...[orders, versionPairs, collisions, arithmetic],
];

export const ISSUE_CASES: readonly CaseDefinition[] = fixedCases(ISSUE_ENCODER, ISSUE_FAMILIES);

/** The valid request, without any change. */
export function validIssueRequest(context: BuildContext): IssueRequest {
  return issueRequest(validIssueScenario(context), []);
}
