// Step 7: current status.
import { refuse } from "../errors.ts";
import { areDistinct, requireShape } from "../input.ts";
import type { StatusEntry } from "./artifacts.ts";
import type { Artifact, Evidence } from "./evidence.ts";
import { OBSERVATION } from "./forms.ts";
import type { Trust } from "./trust.ts";
import { instant } from "./values.ts";

export function checkObservationShape({ observation }: Evidence): void {
  requireShape("qualification_status_observation", observation, OBSERVATION, "status_chain_invalid");
}

export function checkNotForked({ status }: Evidence): void {
  const sequences = new Map(status.map(({ digest, body }) => [digest, body.sequence]));
  if (!areDistinct([...sequences.values()])) refuse("status_forked", "Two status entries have one sequence");
}

export function checkStatusSequence({ status }: Evidence): void {
  const odd = status.find(({ body }, index) => body.sequence !== index);
  if (odd) refuse("status_chain_invalid", `${odd.path} does not have its place as its sequence`);
}

export function checkStatusLinks({ status }: Evidence): void {
  const odd = status.find(({ body }, at) => body.previous_status_payload_digest !== (status[at - 1]?.digest ?? null));
  if (odd) refuse("status_chain_invalid", `${odd.path} does not follow the entry before it`);
}

export function checkStatusTimeOrder({ status }: Evidence): void {
  const times = status.map(({ body }) => instant(body.issued_at));
  if (times.some((time, index) => time < (times[index - 1] ?? time))) {
    refuse("status_chain_invalid", "A status entry is dated before the entry before it");
  }
}

export function checkStatusAuthority({ status, observation }: Evidence, trust: Trust): void {
  if (![...status.map(({ body }) => body), observation].every((one) => isByAuthority(one, trust))) {
    refuse("status_chain_invalid", "The status is not by the expected authority");
  }
}

export function isByAuthority({ authority_id }: Pick<StatusEntry, "authority_id">, trust: Trust): boolean {
  return authority_id === trust.expected_status_authority_id;
}

export function checkStatusSubjects({ status, statement }: Evidence): void {
  const odd = status.find(({ body }) => !isAbout(body, statement.digest));
  if (odd) refuse("status_chain_invalid", `${odd.path} is about another statement`);
}

export function isAbout(entry: StatusEntry, statementDigest: string): boolean {
  return entry.qualification_statement_payload_digest === statementDigest;
}

export function checkStatusBindings({ status, manifestDigest }: Evidence, trust: Trust): void {
  const odd = status.find(
    ({ body }) =>
      body.candidate_manifest_digest !== manifestDigest ||
      body.assignment_digest !== trust.expected_assignment_digest ||
      body.qualification_policy_digest !== trust.expected_qualification_policy_digest,
  );
  if (odd) refuse("status_chain_invalid", `${odd.path} is bound to another manifest, assignment or policy`);
}

export function checkObservedHead(evidence: Evidence): void {
  const { digest, body } = headOf(evidence);
  if (evidence.observation.head_payload_digest !== digest || evidence.observation.sequence !== body.sequence) {
    refuse("status_chain_invalid", "The observation is not of the last status entry");
  }
}

export function checkNotRolledBack(evidence: Evidence, { minimum_status_sequence: least }: Trust): void {
  if (headOf(evidence).body.sequence < least) {
    refuse("status_rolled_back", `The status chain ends before entry ${least}, which was seen already`);
  }
}

/** Stricter than the format, in which any state may follow any other. */
export function checkRevocationStands({ status }: Evidence): void {
  const odd = status.slice(0, -1).find(({ body }) => body.status === "REVOKED");
  if (odd) refuse("revoked", `${odd.path} says REVOKED`);
}

const WITHDRAWALS = { SUSPENDED: "suspended", REVOKED: "revoked", EXPIRED: "status_expired" } as const;

export function checkHeadState(evidence: Evidence): void {
  const { path, body } = headOf(evidence);
  if (body.status !== "QUALIFIED") refuse(WITHDRAWALS[body.status], `${path} says ${body.status}`);
}

export function checkObservationTime(evidence: Evidence, { now }: Trust): void {
  const observed = instant(evidence.observation.observed_at);
  if (observed < instant(headOf(evidence).body.issued_at) || observed > now) {
    refuse("time_invalid", "The observation is dated before its status entry, or in the future");
  }
}

export function checkObservationAge({ observation }: Evidence, trust: Trust): void {
  const most = trust.max_status_observation_age_seconds;
  if (trust.now - instant(observation.observed_at) > most * 1000) {
    refuse("status_stale", `The observation is over ${most} seconds old`);
  }
}

export function checkNextUpdate(evidence: Evidence, { now }: Trust): void {
  const { path, body } = headOf(evidence);
  if (now >= instant(body.next_update)) refuse("status_stale", `${path} is due for an update`);
}

export function checkValidUntil(evidence: Evidence, { now }: Trust): void {
  const { path, body } = headOf(evidence);
  if (now >= instant(body.valid_until)) refuse("status_expired", `${path} is past its valid_until`);
}

/** Opening the bundle has refused an empty chain. */
function headOf({ status }: Evidence): Artifact<StatusEntry> {
  return status.at(-1) as Artifact<StatusEntry>;
}
