// Step 7: current status.
import { refuse } from "../errors.ts";
import { areDistinct, requireShape } from "../input.ts";
import type { StatusEntry } from "./artifacts.ts";
import type { Artifact, Evidence } from "./evidence.ts";
import { OBSERVATION } from "./forms.ts";
import type { Trust } from "./trust.ts";
import { parseTime } from "./values.ts";

export function checkObservationShape({ observation }: Evidence): void {
  requireShape("qualification_status_observation", observation, OBSERVATION, "status_chain_invalid");
}

export function checkNotForked({ status }: Evidence): void {
  const sequences = new Map(status.map(({ digest, body }) => [digest, body.sequence]));
  if (!areDistinct([...sequences.values()]))
    refuse("status_forked", "Two status entries have the same sequence number");
}

export function checkStatusSequence({ status }: Evidence): void {
  const invalid = status.find(({ body }, index) => body.sequence !== index);
  if (invalid) refuse("status_chain_invalid", `${invalid.path} has a sequence number that does not match its position`);
}

export function checkStatusLinks({ status }: Evidence): void {
  const invalid = status.find(
    ({ body }, at) => body.previous_status_payload_digest !== (status[at - 1]?.digest ?? null),
  );
  if (invalid) refuse("status_chain_invalid", `${invalid.path} does not link to the previous entry`);
}

export function checkStatusTimeOrder({ status }: Evidence): void {
  const times = status.map(({ body }) => parseTime(body.issued_at));
  if (times.some((time, index) => time < (times[index - 1] ?? time))) {
    refuse("status_chain_invalid", "A status entry is dated before the previous entry");
  }
}

export function checkStatusAuthority({ status, observation }: Evidence, trust: Trust): void {
  if (![...status.map(({ body }) => body), observation].every((one) => isByAuthority(one, trust))) {
    refuse("status_chain_invalid", "The status is not from the expected authority");
  }
}

export function isByAuthority({ authority_id }: Pick<StatusEntry, "authority_id">, trust: Trust): boolean {
  return authority_id === trust.expected_status_authority_id;
}

export function checkStatusSubjects({ status, statement }: Evidence): void {
  const invalid = status.find(({ body }) => !isAbout(body, statement.digest));
  if (invalid) refuse("status_chain_invalid", `${invalid.path} is about another statement`);
}

export function isAbout(entry: StatusEntry, statementDigest: string): boolean {
  return entry.qualification_statement_payload_digest === statementDigest;
}

export function checkStatusBindings({ status, manifestDigest }: Evidence, trust: Trust): void {
  const invalid = status.find(
    ({ body }) =>
      body.candidate_manifest_digest !== manifestDigest ||
      body.assignment_digest !== trust.expected_assignment_digest ||
      body.qualification_policy_digest !== trust.expected_qualification_policy_digest,
  );
  if (invalid) refuse("status_chain_invalid", `${invalid.path} is bound to another manifest, assignment or policy`);
}

export function checkObservedHead(evidence: Evidence): void {
  const { digest, body } = headOf(evidence);
  if (evidence.observation.head_payload_digest !== digest || evidence.observation.sequence !== body.sequence) {
    refuse("status_chain_invalid", "The observation does not refer to the last status entry");
  }
}

export function checkNotRolledBack(evidence: Evidence, { minimum_status_sequence: min }: Trust): void {
  if (headOf(evidence).body.sequence < min) {
    refuse("status_rolled_back", `The status chain ends before entry ${min}, which has already been seen`);
  }
}

/** Stricter than the format, in which any state may follow any other. */
export function checkNoEarlierRevocation({ status }: Evidence): void {
  const invalid = status.slice(0, -1).find(({ body }) => body.status === "REVOKED");
  if (invalid) refuse("revoked", `${invalid.path} says REVOKED`);
}

const WITHDRAWALS = { SUSPENDED: "suspended", REVOKED: "revoked", EXPIRED: "status_expired" } as const;

export function checkHeadState(evidence: Evidence): void {
  const { path, body } = headOf(evidence);
  if (body.status !== "QUALIFIED") refuse(WITHDRAWALS[body.status], `${path} says ${body.status}`);
}

export function checkObservationTime(evidence: Evidence, { now }: Trust): void {
  const observed = parseTime(evidence.observation.observed_at);
  if (observed < parseTime(headOf(evidence).body.issued_at) || observed > now) {
    refuse("time_invalid", "The observation is dated before its status entry, or in the future");
  }
}

export function checkObservationAge({ observation }: Evidence, trust: Trust): void {
  const max = trust.max_status_observation_age_seconds;
  if (trust.now - parseTime(observation.observed_at) > max * 1000) {
    refuse("status_stale", `The observation is over ${max} seconds old`);
  }
}

export function checkNextUpdate(evidence: Evidence, { now }: Trust): void {
  const { path, body } = headOf(evidence);
  if (now >= parseTime(body.next_update)) refuse("status_stale", `${path} is due for an update`);
}

export function checkValidUntil(evidence: Evidence, { now }: Trust): void {
  const { path, body } = headOf(evidence);
  if (now >= parseTime(body.valid_until)) refuse("status_expired", `${path} is past its valid_until`);
}

/** The chain is never empty, because the bundle's schema requires an entry. */
function headOf({ status }: Evidence): Artifact<StatusEntry> {
  return status.at(-1) as Artifact<StatusEntry>;
}
