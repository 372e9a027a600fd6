// Step 7: current status.

import { refuse } from "../errors.ts";
import { isFinal, type State, type StatusEntry } from "./artifacts.ts";
import { type Artifact, type Evidence, subjectOf } from "./evidence.ts";
import type { Trust } from "./trust.ts";

/** The input of the chain checks. It omits signatures, so that a status authority can also check its own chain. */
export interface Chain {
  readonly statement: Pick<Artifact, "digest">;
  readonly status: readonly Omit<Artifact<StatusEntry>, "signing">[];
}

export const CHAIN_CHECKS: readonly ((chain: Chain) => void)[] = [
  checkStatusSubjects,
  checkStatusAuthority,
  checkStatusSequence,
  checkStatusLinks,
  checkStatusTimeOrder,
];

export function checkStatusPresent({ status }: Evidence): void {
  if (status.length === 0) refuse("status_missing", "The status chain is empty");
}

export function checkStatusSubjects({ status, statement }: Chain): void {
  const invalid = status.find((entry) => !isAbout(entry, statement.digest));
  if (invalid) refuse("status_chain_invalid", `${invalid.path} is about another statement`);
}

export function isAbout(entry: Pick<Artifact, "subject">, statementDigest: string): boolean {
  return subjectOf(entry, "qualification-statement") === statementDigest;
}

export function checkStatusAuthority({ status }: Chain): void {
  const invalid = status.find(({ predicate }) => predicate.authority !== status[0]?.predicate.authority);
  if (invalid) refuse("status_chain_invalid", `${invalid.path} has a different authority from the first entry`);
}

export function checkStatusSequence({ status }: Chain): void {
  const invalid = status.find(({ predicate }, index) => predicate.sequence !== index);
  if (invalid) refuse("status_chain_invalid", `${invalid.path} has a sequence number that does not match its position`);
}

export function checkStatusLinks({ status }: Chain): void {
  const invalid = status.find(({ predicate }, index) => predicate.previous !== (status[index - 1]?.digest ?? null));
  if (invalid) refuse("status_chain_invalid", `${invalid.path} does not link to the previous entry`);
}

export function checkStatusTimeOrder({ status }: Chain): void {
  const invalid = status.find(
    ({ predicate }, index) => predicate.issuedAt < (status[index - 1]?.predicate.issuedAt ?? 0),
  );
  if (invalid) refuse("status_chain_invalid", `${invalid.path} is dated before the previous entry`);
}

export function checkNotRolledBack({ status }: Evidence, { lastSeen }: Trust): void {
  if (lastSeen && !status[lastSeen.sequence]) {
    refuse(
      "status_rolled_back",
      `The status chain ends before entry ${lastSeen.sequence}, which has already been seen`,
    );
  }
}

export function checkNotForked({ status }: Evidence, { lastSeen }: Trust): void {
  const entry = lastSeen && status[lastSeen.sequence];
  if (entry && entry.digest !== lastSeen.digest)
    refuse("status_forked", `${entry.path} differs from the entry that was seen before`);
}

export function checkNoEarlierFinalState({ status }: Evidence): void {
  const final = status.slice(0, -1).find(({ predicate }) => isFinal(predicate.state));
  if (final) requireQualified(final.path, final.predicate.state);
}

export function checkHeadState({ status }: Evidence): void {
  const head = status.at(-1);
  if (head) requireQualified(head.path, head.predicate.state);
}

const WITHDRAWALS = { SUSPENDED: "suspended", REVOKED: "revoked", SUPERSEDED: "superseded" } as const;

function requireQualified(path: string, state: State): void {
  if (state !== "QUALIFIED") refuse(WITHDRAWALS[state], `${path} says ${state}`);
}

export function checkHeadIssuedByNow({ status }: Evidence, { now }: Trust): void {
  const head = status.at(-1);
  if (head && head.predicate.issuedAt > now) refuse("time_invalid", `${head.path} is dated in the future`);
}

export function checkNextUpdate({ status }: Evidence, { now }: Trust): void {
  const head = status.at(-1);
  if (head && now >= head.predicate.nextUpdate) refuse("status_stale", `${head.path} is due for an update`);
}

export function checkStatusAge({ status }: Evidence, { now, maxStatusAge }: Trust): void {
  const head = status.at(-1);
  if (head && now - head.predicate.issuedAt > maxStatusAge) {
    refuse("status_stale", `${head.path} is over ${maxStatusAge} seconds old`);
  }
}
