// The authors' verifier keeps no state, and their profile has the relying party track each statement's status.
import { type Decision, verifier } from "./packages.ts";
import { type Envelope, type Presentation, payloadDigest } from "./presentation.ts";

interface Seen {
  sequence: number;
  digest: string;
  envelope: Envelope;
}

export class StatusMemory {
  readonly #seen = new Map<string, Map<string, Seen>>();

  /** The memory refuses nothing itself. It gives the verifier the highest sequence seen, and any rival entry. */
  evaluate({ tenant, bundle, context }: Presentation): Decision {
    const alone = verifier.evaluateQualification(bundle, context);
    const { qualification_statement: statement, qualification_status_head: head } = alone.payload_digests;
    // The verifier names the head only after it has checked the signatures and the links of the whole chain.
    if (!statement || !head) return alone;

    const chain = bundle.qualification_status_chain;
    const seen = this.#entries(tenant, statement);
    const presented = chain.map((envelope, sequence) => ({ sequence, digest: payloadDigest(envelope), envelope }));
    for (const entry of presented) seen.set(entry.digest, entry);
    if (seen.size === chain.length) return alone;

    const rival = [...seen.values()].find((entry) => entry.sequence < chain.length && !presented.includes(entry));
    return verifier.evaluateQualification(
      { ...bundle, qualification_status_chain: rival ? [...chain, rival.envelope] : chain },
      { ...context, minimum_status_sequence: this.newest(tenant, statement).sequence },
    );
  }

  /** Only for a statement whose chain has been seen. */
  newest(tenant: string, statement: string): Seen {
    const entries = [...this.#entries(tenant, statement).values()];
    return entries.reduce((newest, entry) => (entry.sequence > newest.sequence ? entry : newest));
  }

  #entries(tenant: string, statement: string): Map<string, Seen> {
    const key = JSON.stringify([tenant, statement]);
    const entries = this.#seen.get(key) ?? new Map<string, Seen>();
    this.#seen.set(key, entries);
    return entries;
  }
}
