import { choicesOf } from "../engine/choices.ts";
import { FIRST_EDITION } from "../engine/editions.ts";
import type { ExchangeScript } from "../engine/exchange-script.ts";
import { askDescription, type Suite } from "../engine/suite.ts";
import type { Pair, Participant } from "../protocol/event.ts";
import type { Report } from "../protocol/report.ts";
import type { Adapter } from "../transport/adapter.ts";
import type { RedactJson } from "../transport/redact.ts";
import { meet, type PairResult, refusedHabits } from "./pair.ts";
import { connectParticipant } from "./participant.ts";
import { type Party, unmet } from "./round.ts";

/** Returns the work's result, or undefined once the event is stopped. Work in progress is abandoned, not canceled. */
type UntilStopped = <T>(work: () => Promise<T>) => Promise<T | undefined>;

export function untilStoppedBy(signal: AbortSignal): UntilStopped {
  const stopped = new Promise<undefined>((resolve) => signal.addEventListener("abort", () => resolve(undefined)));
  return async (work) => (signal.aborted ? undefined : Promise.race([stopped, work()]));
}

export const PAIR_INTERRUPTED = "The event was interrupted before this pair had finished.";

export interface Pairing {
  script: ExchangeScript;
  issuer: Participant;
  verifier: Participant;
}

/** The first edition exchanged only credentials, under one algorithm. An event that keeps to it must not newly fail. */
const isFirstEdition = ({ edition }: Pick<Suite, "edition">) => edition === FIRST_EDITION;

export async function exchangeScripts(suite: Pick<Suite, "drafts" | "edition">): Promise<ExchangeScript[]> {
  const scripts = await Promise.all(suite.drafts.flatMap((draft) => draft.exchange?.() ?? []));
  return scripts.filter(({ recordedIn }) => recordedIn === "pairs" || !isFirstEdition(suite));
}

/** Each issuer with each verifier of the same draft. A participant that only sent a report cannot be called. */
export function pairingsOf(
  scripts: readonly ExchangeScript[],
  participants: readonly Participant[],
  reports: ReadonlyMap<string, Report>,
): Pairing[] {
  const offering = (operation: string) =>
    participants.filter(
      ({ name, report }) => !report && reports.get(name)?.implementation.operations.includes(operation),
    );
  return scripts.flatMap((script) =>
    offering(script.operations.issue).flatMap((issuer) =>
      offering(script.operations.verify).map((verifier) => ({ script, issuer, verifier })),
    ),
  );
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

/**
 * Returns one pair for each pairing. Each participant is started again, so that any damage from the suite's cases does
 * not affect the exchange.
 */
export async function exchange(
  pairings: readonly Pairing[],
  suite: Suite,
  { reports, redact }: { reports: ReadonlyMap<string, Report>; redact: RedactJson },
  untilStopped: UntilStopped = (work) => work(),
): Promise<Pair[]> {
  const opened: Adapter[] = [];
  const open = async (participant: Participant): Promise<Party | string> => {
    try {
      const adapter = await connectParticipant(participant, redact);
      opened.push(adapter);
      return { description: await askDescription(adapter, suite.drafts), call: oneAtATime(adapter) };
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
  const runPair = async ({ script, ...named }: Pairing): Promise<PairResult> => {
    const [issuer, verifier] = await Promise.all([partyOf(named.issuer), partyOf(named.verifier)]);
    if (typeof issuer === "string") return unmet("error", issuer);
    if (typeof verifier === "string") return unmet("error", verifier);
    const result = await meet({ ...suite, script, issuer, verifier }, isFirstEdition(suite) ? 1 : undefined);
    const choices = choicesOf(reports.get(named.verifier.name)?.results ?? [], suite.operations);
    const refused = new Set(choices.flatMap((choice) => choice.refused));
    return { ...result, refusedHabits: refusedHabits(script, result, refused) };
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
