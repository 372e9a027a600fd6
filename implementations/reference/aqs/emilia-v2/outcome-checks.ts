// Step 2, second part: each report must complete its plan, with an outcome for every challenge.
import { digestJson } from "../dsse.ts";
import { refuse } from "../errors.ts";
import { areDistinct } from "../input.ts";
import { type Challenges, OUTCOMES, type Outcome } from "./artifacts.ts";
import { type Campaign, campaignsOf, type Evidence } from "./evidence.ts";
import { parseTime } from "./values.ts";

export function checkBatchesAsPlanned(evidence: Evidence): void {
  requireOfEach(evidence, "completes too few or too many batches", ({ plan, report }) => {
    return plan.planned_batches <= report.completed_batches && report.completed_batches <= plan.maximum_batches;
  });
}

export function checkOutcomeCounts(evidence: Evidence): void {
  requireOfEach(evidence, "miscounts its outcomes", ({ report }) => {
    const count = (name: string) => report.terminal_outcomes.filter(({ outcome }) => outcome === name).length;
    const isTotalRight = report.issued_challenges === report.terminal_outcomes.length;
    return isTotalRight && OUTCOMES.every((name) => report.outcome_counts[name] === count(name));
  });
}

export function checkOutcomesRoot(evidence: Evidence): void {
  requireOfEach(evidence, "has the wrong outcomes root", ({ report }) => {
    const root = digestJson({ outcomes: report.terminal_outcomes, profile: "EP-TERMINAL-OUTCOMES-v1" });
    return report.terminal_outcomes_root === root;
  });
}

export function checkReportPeriod(evidence: Evidence): void {
  requireOfEach(evidence, "is outside its campaign's period", ({ plan, report }) => {
    return isWithin([report.started_at, report.completed_at], [plan.not_before, plan.not_after]);
  });
}

export function checkOutcomePeriods(evidence: Evidence): void {
  requireOfOutcomes(evidence, "outside its period", ({ started_at, finished_at }, { report }) => {
    return isWithin([started_at, finished_at], [report.started_at, report.completed_at]);
  });
}

function isWithin([start, end]: [string, string], [earliest, latest]: [string, string]): boolean {
  return parseTime(earliest) <= parseTime(start) && parseTime(end) <= parseTime(latest);
}

export function checkOutcomesPlanned(evidence: Evidence): void {
  requireOfOutcomes(evidence, "that was not planned", ({ batch, challenge_index, attempt }, { plan, report }) => {
    const isChallenge = challenge_index < countOf(plan.hidden_challenges);
    return batch <= report.completed_batches && isChallenge && attempt <= plan.attempt_ceiling;
  });
}

export function checkOutcomeScenarios(evidence: Evidence): void {
  requireOfOutcomes(evidence, "for another scenario", (outcome, { plan }) => {
    return outcome.scenario_selection_commitment_digest === plan.scenario_selection_commitment_digest;
  });
}

export function checkChallengeProofs(evidence: Evidence): void {
  requireOfOutcomes(evidence, "whose challenge is not proven", (outcome, { plan: { hidden_challenges } }) => {
    if (hidden_challenges.scheme === "MERKLE_SHA256") {
      return merkleRootOf(outcome, hidden_challenges.challenge_count) === hidden_challenges.root_digest;
    }
    const isListed = hidden_challenges.commitments[outcome.challenge_index] === outcome.challenge_commitment;
    return isListed && outcome.challenge_proof.length === 0;
  });
}

/** Returns undefined if the proof's length or directions do not match the index of its leaf. */
function merkleRootOf(outcome: Outcome, leaves: number): string | undefined {
  const { challenge_commitment: leaf, challenge_index: index, challenge_proof: proof } = outcome;
  const matchesIndex = proof.every(({ side }, level) => side === ((index >> level) & 1 ? "LEFT" : "RIGHT"));
  if (proof.length !== Math.ceil(Math.log2(leaves)) || !matchesIndex) return undefined;
  return proof.reduce(
    (node, { side, digest }) =>
      digestJson(side === "LEFT" ? { left: digest, right: node } : { left: node, right: digest }),
    leaf,
  );
}

/** Proofs need no such check, because different indexes always have different directions. */
export function checkChallengesDistinct(evidence: Evidence): void {
  requireOfEach(evidence, "has the same challenge at two indexes", ({ report }) => {
    const byIndex = new Map(report.terminal_outcomes.map((one) => [one.challenge_index, one.challenge_commitment]));
    return areDistinct([...byIndex.values()]);
  });
}

export function checkNoOutcomeOmitted(evidence: Evidence): void {
  requireOfEach(evidence, "omits an outcome", ({ plan, report }) => {
    const tried = new Set(report.terminal_outcomes.map(pairOf));
    return tried.size === report.completed_batches * countOf(plan.hidden_challenges);
  });
}

export function checkNoAttemptOmitted(evidence: Evidence): void {
  requireOfEach(evidence, "omits an attempt", ({ report: { terminal_outcomes: outcomes } }) => {
    const made = new Set(outcomes.map((one) => `${pairOf(one)} ${one.attempt}`));
    return outcomes.every((one) => one.attempt === 1 || made.has(`${pairOf(one)} ${one.attempt - 1}`));
  });
}

function pairOf({ batch, challenge_index }: Outcome): string {
  return `${batch} ${challenge_index}`;
}

function countOf(challenges: Challenges): number {
  return challenges.scheme === "MERKLE_SHA256" ? challenges.challenge_count : challenges.commitments.length;
}

function requireOfEach(evidence: Evidence, problem: string, isValid: (campaign: Campaign) => boolean): void {
  const invalid = campaignsOf(evidence).find((campaign) => !isValid(campaign));
  if (invalid) refuse("campaign_invalid", `${invalid.path} ${problem}`);
}

function requireOfOutcomes(
  evidence: Evidence,
  problem: string,
  isValid: (outcome: Outcome, campaign: Campaign) => boolean,
): void {
  requireOfEach(evidence, `has an outcome ${problem}`, (campaign) => {
    return campaign.report.terminal_outcomes.every((outcome) => isValid(outcome, campaign));
  });
}
