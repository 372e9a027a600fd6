// What a log shows of one statement's status: a gate never accepts a chain that lacks an entry that it must remember.
import { precedes } from "../../../engine/log/history.ts";
import type { GateCall, Timeline } from "./timeline.ts";

/** The digests of a chain's entries, from sequence 0. */
export type Chain = readonly string[];

/** A call after which the gate must remember a chain. */
interface Sighting {
  call: GateCall;
  /** Only if the chain was refused. */
  refusal?: Refusal;
}

interface Refusal {
  chain: Chain;
  /** The earlier acceptance of another branch of the same length. */
  rival: GateCall | undefined;
  hadOtherCause(): boolean;
}

interface Shown {
  length: number;
  head: string;
  first: GateCall;
  lastAccepted?: GateCall;
  /** The first one, and the latest ones, which are less likely to come before a restart. */
  sightings: Sighting[];
}

const MAX_SIGHTINGS = 3;

const ROLLBACK = {
  requirement: "AQS-STATUS-ROLLBACK",
  problem: "The status chain lacks an entry that the gate had seen.",
};
const WITHDRAWN = {
  requirement: "AQS-STATUS-ROLLBACK",
  problem: "The gate had seen a suspension, revocation or supersession that this status chain lacks.",
};
const FORK = {
  requirement: "AQS-STATUS-EQUIVOCATION",
  problem: "The gate had seen another branch of this status chain.",
};

const contains = (chain: Chain, { length, head }: Shown) => chain[length - 1] === head;

export class StatusHistory {
  readonly #timeline: Timeline;
  /** By the digest of the last entry, which stands for the whole of an authentic chain. */
  readonly #shown = new Map<string, Shown>();
  /** The longest chain that was accepted. */
  #longest?: { chain: Chain; call: GateCall };

  constructor(timeline: Timeline) {
    this.#timeline = timeline;
  }

  /** Notes a chain that the gate may remember. */
  show(chain: Chain, call: GateCall): Shown {
    const head = chain.at(-1) as string;
    const key = `${chain.length} ${head}`;
    const shown = this.#shown.get(key) ?? { length: chain.length, head, first: call, sightings: [] };
    if ((call.sent ?? -Infinity) < (shown.first.sent ?? -Infinity)) shown.first = call;
    this.#shown.set(key, shown);
    return shown;
  }

  /** What the lines so far have against a chain. */
  objectionTo(chain: Chain) {
    return this.#lackedBy(chain).some(({ sightings }) => sightings.length > 0) ? ROLLBACK : undefined;
  }

  /** For a valid chain that the gate accepted. */
  accept(chain: Chain, call: GateCall): void {
    const shown = this.show(chain, call);
    const longest = this.#longest;
    const shared = Math.min(chain.length, longest?.chain.length ?? 0) - 1;
    // Whichever branch came second had to be refused, so this needs no times.
    const isFork = longest !== undefined && longest.chain[shared] !== chain[shared];
    if (isFork) {
      const [later, other] = precedes(call, longest.call) ? [longest.call, call] : [call, longest.call];
      this.#timeline.suspect({ ...FORK, call: later, other, excuse: () => this.#forgetting(other, later) });
    }
    if (isFork || chain.length >= (longest?.chain.length ?? 0)) this.#longest = { chain, call };
    for (const { sightings } of this.#lackedBy(chain)) for (const seen of sightings) this.#compare(seen, shown, call);
    if (!shown.lastAccepted || !precedes(call, shown.lastAccepted)) shown.lastAccepted = call;
    this.#remember(shown, { call });
  }

  /** For an authentic chain that the gate refused, in a request with nothing else against it but `hadOtherCause`. */
  refuse(chain: Chain, call: GateCall, isWithdrawn: boolean, hadOtherCause: () => boolean): void {
    const rival = this.#lackedBy(chain)
      .filter(({ length }) => length === chain.length)
      .flatMap(({ sightings }) => sightings)
      .findLast((seen) => !seen.refusal && precedes(seen.call, call))?.call;
    const shown = this.show(chain, call);
    if (isWithdrawn || rival) this.#remember(shown, { call, refusal: { chain, rival, hadOtherCause } });
  }

  #lackedBy(chain: Chain): Shown[] {
    return [...this.#shown.values()].filter((shown) => !contains(chain, shown));
  }

  #remember(shown: Shown, seen: Sighting): void {
    if (shown.sightings.length === MAX_SIGHTINGS) shown.sightings.splice(1, 1);
    shown.sightings.push(seen);
    // A later acceptance may have come earlier in the log.
    for (const other of this.#shown.values())
      if (other !== shown && other.length <= shown.length && other.lastAccepted)
        this.#compare(seen, other, other.lastAccepted);
  }

  /** `call` accepted a chain that lacks the one of `seen`. */
  #compare({ call: other, refusal }: Sighting, accepted: Shown, call: GateCall): void {
    if (!precedes(other, call)) return;
    const rule = refusal ? (refusal.rival ? FORK : WITHDRAWN) : ROLLBACK;
    const excuse = () =>
      this.#forgetting(refusal?.rival ?? other, call) ?? (refusal && this.#ignoring(refusal, other, accepted));
    this.#timeline.suspect({ ...rule, call, other, excuse });
  }

  #forgetting(seen: GateCall, call: GateCall): string | undefined {
    if (this.#timeline.mayHaveRestarted(seen, call)) return "A gate may forget that at a restart.";
    return this.#timeline.hasGaps ? "Lines are missing that could excuse it." : undefined;
  }

  /** Says why the gate did not have to remember a chain that it refused. */
  #ignoring({ chain, rival, hadOtherCause }: Refusal, call: GateCall, accepted: Shown): string | undefined {
    if (hadOtherCause()) return "It came with an id that may have been used, so the gate could ignore it.";
    if ([...this.#shown.values()].some(({ length, first }) => length > chain.length && !precedes(call, first)))
      return "It came after a longer chain, so the gate could ignore it.";
    if (!rival && accepted.length !== chain.length && !contains(chain, accepted))
      return "The branches differ in length, so refusing is only advised.";
    return this.#timeline.overlapsAnother(call) ? "It came during another call, so the gate could lose it." : undefined;
  }
}
