// Step 3: candidate identity.
import { refuse } from "../errors.ts";
import { areDistinct, requireShape } from "../input.ts";
import { identify, REQUIRED_KINDS, type Resolution } from "./artifacts.ts";
import { type Artifact, type Evaluation, type Evidence, type Qualification, subjectOf } from "./evidence.ts";
import { MANIFEST } from "./forms.ts";
import type { IssuingTrust } from "./trust.ts";

type HasManifest = Pick<Evaluation, "manifest">;

export function checkManifestShape({ manifest }: HasManifest): void {
  requireShape("manifest", manifest, MANIFEST, "manifest_invalid");
}

export function checkManifestKinds({ manifest }: HasManifest): void {
  const missing = REQUIRED_KINDS.find((required) => !manifest.elements.some(({ kind }) => kind === required));
  if (missing) refuse("manifest_invalid", `manifest has no element of the kind ${missing}`);
}

export function checkManifestElementsDistinct({ manifest }: HasManifest): void {
  if (!areDistinct(manifest.elements.map(identify))) {
    refuse("manifest_invalid", "manifest has two elements with the same kind and name");
  }
}

export function checkResultCandidates({ results, manifestDigest }: Evaluation): void {
  requireCandidate(results, manifestDigest);
}

export function checkCampaignCandidates({ campaigns, manifestDigest }: Evaluation): void {
  requireCandidate(campaigns, manifestDigest);
}

export function checkStatementCandidate({ statement, manifestDigest }: Qualification): void {
  requireCandidate([statement], manifestDigest);
}

export function checkMeasurementCandidate({ measurement, manifestDigest }: Evidence): void {
  requireCandidate([measurement], manifestDigest);
}

function requireCandidate(artifacts: readonly Artifact[], manifestDigest: string): void {
  const invalid = artifacts.find((artifact) => subjectOf(artifact, "candidate-manifest") !== manifestDigest);
  if (invalid) refuse("candidate_mismatch", `${invalid.path} is about another manifest`);
}

export function checkAliasesResolved(evaluation: Evaluation): void {
  for (const resolutions of resolutionsByAlias(evaluation).values()) {
    if (resolutions.length === 0) refuse("candidate_unpinned", "An alias of the manifest has no resolution");
  }
}

export function checkResolutionsAgree(evaluation: Evaluation): void {
  for (const resolutions of resolutionsByAlias(evaluation).values()) {
    if (new Set(resolutions.map((resolution) => subjectOf(resolution, "resolved"))).size > 1) {
      refuse("candidate_unpinned", "An alias of the manifest resolves to more than one digest");
    }
  }
}

export function checkResolutionPeriods(evaluation: Evaluation, { now }: IssuingTrust): void {
  const start = Math.min(...evaluation.campaigns.map(({ predicate }) => predicate.startedAt));
  const covers = ({ predicate }: Artifact<Resolution>) => predicate.from <= start && now < predicate.until;
  for (const resolutions of resolutionsByAlias(evaluation).values()) {
    if (resolutions.length > 0 && !resolutions.some(covers)) {
      refuse(
        "candidate_unpinned",
        "No resolution of an alias covers the period from the start of the campaigns until now",
      );
    }
  }
}

/** The map has one entry for each alias in the manifest. */
export function resolutionsByAlias({ manifest, resolutions }: Evaluation): Map<string, Artifact<Resolution>[]> {
  const byAlias = new Map<string, Artifact<Resolution>[]>();
  for (const element of manifest.elements) if ("alias" in element) byAlias.set(element.alias, []);
  for (const resolution of resolutions) byAlias.get(resolution.predicate.alias)?.push(resolution);
  return byAlias;
}
