import { hash } from "node:crypto";
import type { Profile } from "../drafts/aacp/messages.ts";
import type { SigningKey } from "../jose/keys.ts";
import type { Algorithm } from "../protocol/names.ts";
import type { Expectation, Vector } from "../protocol/vector.ts";
import type { WorldRecord } from "../protocol/world.ts";

export const DEFAULT_SEED = "default";

/** The names and keys that a deployed verifier is set up with. */
export interface World extends WorldRecord {
  keys: (WorldRecord["keys"][number] & SigningKey)[];
}

/** What the cases take from the place where a verifier is deployed. */
export interface Deployment {
  world?: World;
  /** The URL under which the verifier can fetch the cases' status lists. */
  statusBase?: string;
}

/** Thrown while a case is made, when the operator's world cannot express it. The message completes "The case …". */
export class NotInWorld extends Error {}

/** All that a case depends on. */
export interface BuildContext extends Deployment {
  seed: string;
  /** The real time, for an adapter that can read no other. By default the seed sets the time. */
  now?: number;
  /** The adapter's first. */
  algorithm: Algorithm;
  /** Trusted beside `algorithm` in every case, for an adapter whose trust is fixed. */
  alsoTrusted: readonly Algorithm[];
  /** The only profiles that a hosted issuer certifies. */
  profiles?: readonly Profile[];
}

export const DEFAULT_CONTEXT: BuildContext = { seed: DEFAULT_SEED, algorithm: "ES256", alsoTrusted: [] };

export interface BuiltCase extends Pick<Vector, "request" | "before"> {
  /** Without `otherwise`, the ledger's level decides. */
  expect: Omit<Expectation, "otherwise" | "label"> & {
    otherwise?: Expectation["otherwise"];
    label?: { answers: string[]; requirement: string; outcome?: "fail" | "warn" };
  };
  /** What a verifier must support for the expectation to be fair. */
  algorithms?: Algorithm[];
  /** Why it is not to be sent after all. */
  unfit?: string;
}

export type CaseFacts = Omit<Vector, "request" | "before" | "expect">;

/** A case before it is made: listing and skipping it cost no signature. */
export interface CaseDefinition extends CaseFacts {
  /** Why its binding cannot express it. Such a case is listed as skipped, and never built. */
  unfit?: string;
  /** The requirement whose format gap this case shows. */
  showsGap?: string;
  build(context: BuildContext): BuiltCase;
}

/** What a verdict is given for: an operation, and for AQS its binding. */
export function scopeOf({ operation, binding }: { operation: string; binding?: string }): string {
  return binding === undefined ? operation : `${operation}@${binding}`;
}

/** Values that depend only on a seed and on what they are for. */
export class Seeded {
  readonly #seed: string;

  constructor(seed: string) {
    this.#seed = seed;
  }

  bytes(purpose: string): Buffer {
    return hash("sha256", `${this.#seed}\0${purpose}`, "buffer");
  }

  hex(purpose: string, length: number): string {
    return this.bytes(purpose).toString("hex").slice(0, length);
  }

  below(purpose: string, limit: number): number {
    return this.bytes(purpose).readUInt32BE() % limit;
  }
}
