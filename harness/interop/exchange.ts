import { meet, type Party, unmet } from "../drafts/aacp/exchange/pair.ts";
import { DRAFTS } from "../drafts/index.ts";
import type { Ledger } from "../engine/ledger.ts";
import { askDescription } from "../engine/suite.ts";
import type { Pair, Participant } from "../protocol/event.ts";
import type { Adapter } from "../transport/adapter.ts";
import type { RedactJson } from "../transport/redact.ts";
import { connectParticipant } from "./participant.ts";

/** Returns the work's result, or undefined once the event is stopped. Work in progress is abandoned, not canceled. */
type UntilStopped = <T>(work: () => Promise<T>) => Promise<T | undefined>;

export function untilStoppedBy(signal: AbortSignal): UntilStopped {
  const stopped = new Promise<undefined>((resolve) => signal.addEventListener("abort", () => resolve(undefined)));
  return async (work) => (signal.aborted ? undefined : Promise.race([stopped, work()]));
}

export const PAIR_INTERRUPTED = "The event was interrupted before this pair had finished.";

export interface Pairing {
  issuer: Participant;
  verifier: Participant;
}

/** Several verifiers wait for one issuer, and the time that they wait must not count toward its timeout. */
function oneAtATime(adapter: Adapter): Party["call"] {
  let last: Promise<unknown> = Promise.resolve();
  return (operation, request) => {
    const result = last.then(() => adapter.call(operation, request));
    last = result;
    return result;
  };
}

/** Each participant is started again, so that any damage from the suite's cases does not affect the exchange. */
export async function exchange(
  pairings: readonly Pairing[],
  { seed, ledger, redact }: { seed: string; ledger: Ledger; redact: RedactJson },
  untilStopped: UntilStopped = (work) => work(),
): Promise<Pair[]> {
  const opened: Adapter[] = [];
  const open = async (participant: Participant): Promise<Party | string> => {
    try {
      const adapter = await connectParticipant(participant, redact);
      opened.push(adapter);
      return { description: await askDescription(adapter, DRAFTS), call: oneAtATime(adapter) };
    } catch (error) {
      return redact(`${participant.name} could not be reached: ${(error as Error).message}`);
    }
  };
  const parties = new Map<Participant, Promise<Party | string>>();
  const partyOf = (participant: Participant) => {
    const party = parties.get(participant) ?? open(participant);
    parties.set(participant, party);
    return party;
  };
  const runPair = async ({ issuer, verifier }: Pairing) => {
    const [issuing, verifying] = await Promise.all([partyOf(issuer), partyOf(verifier)]);
    if (typeof issuing === "string") return unmet("error", issuing);
    if (issuing.description.issuer?.profiles) return unmet("skip", "The issuer certifies only its own profiles.");
    return typeof verifying === "string" ? unmet("error", verifying) : meet(issuing, verifying, seed, ledger);
  };
  try {
    return await Promise.all(
      pairings.map(async (pairing) => ({
        issuer: pairing.issuer.name,
        verifier: pairing.verifier.name,
        ...redact((await untilStopped(() => runPair(pairing))) ?? unmet("error", PAIR_INTERRUPTED)),
      })),
    );
  } finally {
    await Promise.all(opened.map((adapter) => adapter.close()));
  }
}
