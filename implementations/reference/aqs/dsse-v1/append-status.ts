import { ANYTHING, ARRAY, type Members, strictObject } from "../../validation.ts";
import type { Envelope } from "../dsse.ts";
import { asArgumentCheck } from "../errors.ts";
import { requireArgument } from "../input.ts";
import { isFinal, type State } from "./artifacts.ts";
import { STATEMENT, STATUS, TIME } from "./forms.ts";
import { readOwn } from "./open.ts";
import { readSigner, requirePredicate, type Signer, signArtifact } from "./signer.ts";
import { CHAIN_CHECKS } from "./status-checks.ts";

export interface StatusInput {
  readonly statement: Envelope;
  readonly state: State;
  readonly issuedAt: number;
  /** Verifiers refuse the entry from this time on. */
  readonly nextUpdate: number;
}

const INPUT = strictObject({
  statement: ANYTHING,
  state: STATUS.members.state,
  issuedAt: TIME,
  nextUpdate: TIME,
} satisfies Members<StatusInput>);

/**
 * Returns the chain with one more entry. Pass `[]` to start a chain. Always store the result, because two entries with
 * the same predecessor are a fork.
 *
 * Throws a `TypeError` for a wrong argument, such as a broken chain, or a change from a final state to one that is not
 * final.
 */
export function appendStatus(chain: readonly Envelope[], input: StatusInput, authority: Signer): Envelope[] {
  requireArgument("chain", chain, ARRAY);
  requireArgument("status", input, INPUT);
  const signer = readSigner(authority);
  const { state, issuedAt, nextUpdate } = input;
  if (nextUpdate <= issuedAt) throw new TypeError("status.nextUpdate must be after status.issuedAt");
  const statement = readOwn(STATEMENT, "status.statement", input.statement);
  const entries = chain.map((entry, index) => readOwn(STATUS, `chain[${index}]`, entry));
  const final = entries.find(({ predicate }) => isFinal(predicate.state));
  if (final && !isFinal(state)) throw new TypeError(`${final.path} says ${final.predicate.state}, which is final`);

  const previous = entries.at(-1)?.digest ?? null;
  const predicate = { authority: signer.id, sequence: chain.length, previous, state, issuedAt, nextUpdate };
  requirePredicate("status", STATUS, predicate);
  const entry = signArtifact(
    { form: STATUS, subjects: { "qualification-statement": statement.digest }, predicate },
    signer,
  );
  const status = [...entries, readOwn(STATUS, "The new entry", entry)];
  for (const check of CHAIN_CHECKS) asArgumentCheck(() => check({ statement, status }));
  return [...chain, entry];
}
