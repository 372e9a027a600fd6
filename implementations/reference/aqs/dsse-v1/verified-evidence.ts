// An evaluation and its statement, verified once and then used for many requests.
import { LRUCache } from "lru-cache";
import { digestBytes } from "../dsse.ts";
import { toRefusal } from "../errors.ts";
import { requireBoundedBundle, type Size, sizeFrom } from "../input.ts";
import type { Check } from "../verification.ts";
import type { EvidenceBundle, StatusEntry } from "./artifacts.ts";
import * as binding from "./binding-checks.ts";
import * as candidate from "./candidate-checks.ts";
import type { EvidenceContext } from "./context.ts";
import type { Artifact, Qualification } from "./evidence.ts";
import type { Role } from "./forms.ts";
import * as graph from "./graph-checks.ts";
import { copyEnvelope, copyEvidence, OPENING, openQualification, type Source, wholeBundle } from "./open.ts";
import * as replay from "./replay.ts";
import * as signature from "./signature-checks.ts";
import { isAbout } from "./status-checks.ts";
import { readEvidenceContext, type Terms } from "./trust.ts";

declare const BRAND: unique symbol;

/**
 * What `verifyEvidence` returns. Only that very object counts: a copy or its JSON does not. It has its own copy of the
 * evidence, and is used even if a bundle also has those members.
 *
 * It remembers the signature checks of status entries, and of the last eight configurations of `suites` and of the
 * signers' keys and thresholds. Each call still goes through the status chain, the manifest, the resolutions and the
 * campaigns' start times.
 */
export interface VerifiedEvidence {
  /** The statement's digest. */
  readonly statement: string;
  readonly [BRAND]: true;
}

type EvidenceCheck = Check<Qualification, Terms>;

const SIGNATURE_CHECKS = [signature.checkSignersPinned, signature.checkSigned, signature.checkAccepted];
const STATEMENT_CHECKS = [binding.checkStatementTenant, binding.checkStatementAssignment, binding.checkStatementPolicy];

/** Steps 1 to 6 of verification, without the checks that read the time, the status or the measurement. */
const CHECKS: readonly EvidenceCheck[] = [
  ...SIGNATURE_CHECKS,
  ...graph.CAMPAIGN_CHECKS,
  graph.checkStatementHead,
  graph.checkStatementGraph,
  candidate.checkManifestShape,
  candidate.checkManifestKinds,
  candidate.checkManifestElementsDistinct,
  candidate.checkResultCandidates,
  candidate.checkCampaignCandidates,
  candidate.checkStatementCandidate,
  candidate.checkAliasesResolved,
  candidate.checkResolutionsAgree,
  ...STATEMENT_CHECKS,
  binding.checkCampaignTenants,
  binding.checkResolutionTenants,
  binding.checkCampaignAssignments,
  binding.checkCampaignPolicies,
  ...replay.REPLAY_CHECKS,
  replay.checkStatementResult,
  binding.checkCreatedAfterCampaigns,
];

const REPEATED: readonly EvidenceCheck[] = [...SIGNATURE_CHECKS, ...STATEMENT_CHECKS];

/**
 * These cannot fail on verified evidence. Some read the tenant, the assignment or the policy, but they come after
 * STATEMENT_CHECKS, which pass only if those are the same as when the evidence was verified.
 */
export const SETTLED: ReadonlySet<unknown> = new Set(CHECKS.filter((check) => !REPEATED.includes(check)));

/** What a verifier needs in place of the members that a bundle leaves out. */
export interface Kept extends Source {
  readonly size: Size;
  /** The members themselves, for a log. */
  readonly bundle: EvidenceBundle;
}

const kept = new WeakMap<object, Kept>();

export function keptFor(evidence: unknown): Kept | undefined {
  return kept.get(evidence as object);
}

/**
 * Verifies the `manifest`, `results`, `campaigns`, `resolutions` and `statement` of a `dsse-v1` bundle. A verifier or a
 * gate then takes `{ evidence, status, measurement }` as a bundle, and answers as it would for the whole one. The result
 * is not a qualification: time, status and the running agent have not been checked.
 *
 * Throws an `AqsError` if the evidence fails a check, and a `TypeError` if the context is wrong.
 */
export function verifyEvidence(bundle: unknown, context: EvidenceContext): VerifiedEvidence {
  const terms = readEvidenceContext(context);
  try {
    const { status, measurement, ...members } = Object(bundle);
    const size = requireBoundedBundle(members);
    const copy = copyEvidence(bundle);
    const verified = openQualification(OPENING, copy, terms);
    for (const check of CHECKS) check(verified, terms);

    const evidence = Object.freeze({ statement: verified.statement.digest }) as VerifiedEvidence;
    // A later bundle is measured with `evidence` in it, which the whole bundle does not have.
    const excess = requireBoundedBundle({ evidence });
    const own = { ...copy, manifest: verified.manifest };
    kept.set(evidence, {
      bundle: own,
      size: sizeFrom((unit) => size[unit] - excess[unit]),
      members: ["status", "measurement"],
      statementDigest: () => evidence.statement,
      qualification: reusingSignatures(own, verified, terms),
      statusEntry: reusingStatus(evidence.statement),
    });
    return evidence;
  } catch (error) {
    throw toRefusal(error);
  }
}

type Signer = readonly [role: Role, id: string];

/** Describes everything in a context that decides whether these parties' signatures are accepted. */
function describePins(signers: readonly Signer[], { suites, parties }: Terms): string {
  const pins = signers.map(([role, id]) => {
    const party = parties[role]?.get(id);
    return party && [party.threshold, party.keys.map(({ kid, material }) => [kid, material])];
  });
  return JSON.stringify([suites, pins]);
}

/** How many different ways of pinning its signers one piece of evidence remembers. */
const REMEMBERED_PINS = 8;

/** Checks the signatures again only for a context that pins their signers differently. */
function reusingSignatures(bundle: EvidenceBundle, verified: Qualification, first: Terms): Source["qualification"] {
  const inRole = (role: Role, ids: string[]) => [...new Set(ids)].map((id): Signer => [role, id]);
  const signers = [
    // A result has the evaluator of its campaign.
    ...inRole(
      "evaluators",
      verified.campaigns.map(({ predicate }) => predicate.evaluator),
    ),
    ...inRole(
      "resolvers",
      verified.resolutions.map(({ predicate }) => predicate.resolver),
    ),
    ...inRole("issuers", [verified.statement.predicate.issuer]),
  ];
  const byPins = new LRUCache<string, readonly Artifact[], Terms>({
    max: REMEMBERED_PINS,
    memoMethod: (_pins, _stale, { context }) => firstOfEachSigning(openQualification(OPENING, bundle, context)),
  });
  byPins.set(describePins(signers, first), firstOfEachSigning(verified));
  return (_bundle, terms) => ({
    ...verified,
    artifacts: byPins.memo(describePins(signers, terms), { context: terms }),
  });
}

/** A signature check reports the first artifact that fails it, so a later one that is signed alike changes nothing. */
function firstOfEachSigning({ artifacts }: Qualification): Artifact[] {
  const firsts = new Map<string, Artifact>();
  for (const artifact of artifacts) {
    const { party, isByOtherKeys, hasGoodSignature, countedKeys } = artifact.signing;
    const signing = `${party?.threshold} ${isByOtherKeys} ${hasGoodSignature} ${countedKeys}`;
    if (!firsts.has(signing)) firsts.set(signing, artifact);
  }
  return [...firsts.values()];
}

/**
 * Each request repeats the chain of the one before. Only authentic entries in their own position are remembered, so a
 * presenter cannot make this larger than the authority's chain.
 */
function reusingStatus(statement: string): Source["statusEntry"] {
  const { statusEntry } = wholeBundle(OPENING);
  const known = new Map<number, { readonly name: string; readonly entry: Artifact<StatusEntry> }>();
  return (given, index, terms) => {
    const envelope = copyEnvelope(`status[${index}]`, given);
    const nameOf = ({ predicate }: Artifact<StatusEntry>) =>
      digestBytes(describePins([["statusAuthorities", predicate.authority]], terms) + JSON.stringify(envelope));
    const earlier = known.get(index);
    if (earlier && earlier.name === nameOf(earlier.entry)) return earlier.entry;
    const entry = statusEntry(envelope, index, terms);
    if (signature.isAccepted(entry) && isAbout(entry, statement) && entry.predicate.sequence === index) {
      known.set(index, { name: nameOf(entry), entry });
    }
    return entry;
  };
}
