import { meet, type Party, unmet } from "../drafts/aacp/exchange/pair.ts";
import { DRAFTS } from "../drafts/index.ts";
import type { Ledger } from "../engine/ledger.ts";
import { askDescription } from "../engine/suite.ts";
import type { Pair, Participant } from "../protocol/event.ts";
import type { Adapter } from "../transport/adapter.ts";
import type { RedactJson } from "../transport/redact.ts";
import { reach } from "./reach.ts";
import type { UntilStopped } from "./until-stopped.ts";

export const NOT_HELD = "The event was interrupted before this pair had finished.";

export interface Pairing {
  issuer: Participant;
  verifier: Participant;
}

/** Several verifiers wait on one issuer, and time in that queue must not count against its time-out. */
function oneAtATime(adapter: Adapter): Party["call"] {
  let last: Promise<unknown> = Promise.resolve();
  return (operation, request) => {
    const result = last.then(() => adapter.call(operation, request));
    last = result;
    return result;
  };
}

/** Each participant is started afresh, so that whatever the suite's cases did to it costs nothing here. */
export async function exchange(
  pairings: readonly Pairing[],
  { seed, ledger, conceal }: { seed: string; ledger: Ledger; conceal: RedactJson },
  untilStopped: UntilStopped = (work) => work(),
): Promise<Pair[]> {
  const opened: Adapter[] = [];
  const open = async (participant: Participant): Promise<Party | string> => {
    try {
      const adapter = await reach(participant, conceal);
      opened.push(adapter);
      return { description: await askDescription(adapter, DRAFTS), call: oneAtATime(adapter) };
    } catch (error) {
      return conceal(`${participant.name} could not be reached: ${(error as Error).message}`);
    }
  };
  const parties = new Map<Participant, Promise<Party | string>>();
  const partyOf = (participant: Participant) => {
    const party = parties.get(participant) ?? open(participant);
    parties.set(participant, party);
    return party;
  };
  const hold = async ({ issuer, verifier }: Pairing) => {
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
        ...conceal((await untilStopped(() => hold(pairing))) ?? unmet("error", NOT_HELD)),
      })),
    );
  } finally {
    await Promise.all(opened.map((adapter) => adapter.close()));
  }
}
