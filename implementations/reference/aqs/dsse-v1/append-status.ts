import * as v from "valibot";
import { ANYTHING, ARRAY, type Members, NON_EMPTY_ARRAY, object, strictObject } from "../../validation.ts";
import type { Envelope } from "../dsse.ts";
import { asArgumentCheck, attempt, refuse } from "../errors.ts";
import { LIMITS, requireArgument, requireBoundedBundle, sizeFrom } from "../input.ts";
import { type EvaluationBundle, isFinal, type State } from "./artifacts.ts";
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
  /** What the statement is about. The chain gets the room in a bundle that this leaves. */
  readonly evaluation?: EvaluationBundle | undefined;
}

const INPUT = strictObject({
  statement: ANYTHING,
  state: STATUS.members.state,
  issuedAt: TIME,
  nextUpdate: TIME,
  evaluation: v.optional(object({ results: NON_EMPTY_ARRAY, campaigns: NON_EMPTY_ARRAY })),
} satisfies Members<StatusInput>);

/**
 * Returns the chain with one more entry. Pass `[]` to start a chain. Always store the result, because two entries with
 * the same predecessor are a fork.
 *
 * Throws a `TypeError` for a wrong argument, such as a broken chain, or a change from a final state to one that is not
 * final. Throws an `AqsError` with the code `too_large` if the chain is full, unless the entry changes the state to one
 * other than QUALIFIED. Without `evaluation`, it emits a process warning once the chain takes half of a bundle.
 *
 * The chain gets 99% of each limit on a bundle, less what `evaluation` takes. The rest is kept for a change of state.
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
  const longer = [...chain, entry];
  const isWithdrawal = state !== "QUALIFIED" && state !== entries.at(-1)?.predicate.state;
  if (!isWithdrawal) requireRoom(longer, input.evaluation);
  return longer;
}

/** The part of each limit that is kept for the statement, a measurement, newer resolutions and the last entries. */
const SPARE = 1 / 100;

/** Whether the bundle is within the verifiers' limits, with this part of each limit kept free. */
function fits(bundle: object, free: number): boolean {
  const taken = sizeFrom((unit) => Math.floor(LIMITS[unit] * free));
  return attempt(() => requireBoundedBundle(bundle, taken)) !== undefined;
}

function requireRoom(status: readonly Envelope[], evaluation: EvaluationBundle | undefined): void {
  if (!evaluation && fits({ status }, 1 / 2)) return;
  if (!fits({ ...evaluation, status }, SPARE)) {
    refuse(
      "too_large",
      `The status chain is full at ${status.length - 1} entries, because verifiers limit the size of a bundle. Issue a new statement. This statement can still be suspended, revoked or superseded.`,
    );
  }
  if (evaluation) return;
  // It may still verify, so this is not an error.
  process.emitWarning(
    `A status chain of ${status.length} entries takes over half of the room that verifiers allow a bundle. Issue a new statement, or pass status.evaluation to learn exactly when the chain is full.`,
    { code: "AQS_STATUS_CHAIN_LONG" },
  );
}
