// What every kind of test has in common. Fixed cases, generated cases and the steps of a trace all end up as these.
import { hash } from "node:crypto";
import type { SigningKey } from "../jose/keys.ts";
import type { Algorithm } from "../protocol/names.ts";
import type { Expectation, Vector } from "../protocol/vector.ts";
import type { WorldRecord } from "../protocol/world.ts";
import { DEFAULT_DECLARATION, type Declaration } from "./declaration.ts";

/** What is known about a result before anything is built or sent. */
export interface CaseInfo extends Omit<Vector, "request" | "before" | "expect"> {
  /** Why the case's binding cannot express it. Such a case is reported as skipped, and never built. */
  notApplicable?: string;
}

export const isHeavy = ({ needs }: Pick<CaseInfo, "needs">) => needs?.heavy === true;

/** A case before it is built, so that listing or skipping it costs no signature. */
export interface CaseDefinition extends CaseInfo {
  /** Why more than one answer conforms. */
  acceptable?: string;
  /** It is left out of the exported vectors. */
  unexported?: true;
  /** Whether it can be made depends on the keys themselves. */
  dependsOnKeys?: true;
  /** The requirement whose format gap this case shows. */
  showsGap?: string;
  /**
   * For a case that is made at the moment of sending if the target reads the real clock: the seconds from `now` to the
   * nearest time limit, which are negative if that has passed.
   */
  limitIn?(leeway: number): number;
  /** Its twin, built under this case's identifiers, so that the two requests differ only in the change. */
  ownTwin?: CaseDefinition;
  build(context: BuildContext): BuiltCase | NotApplicable;
}

export interface BuiltCase extends Pick<Vector, "request" | "before"> {
  /** Without `otherwise`, the level of the case's first requirement decides between `fail` and `warn`. */
  expect: Omit<Expectation, "otherwise" | "label"> & {
    otherwise?: Expectation["otherwise"];
    label?: { answers: string[]; requirement: string; outcome?: "fail" | "warn" };
  };
  /** The algorithms that a target must support for the expectation to be fair. */
  algorithms?: Algorithm[];
}

/** Returned in place of a case that needs something which the target lacks. The text completes "The case …". */
export interface NotApplicable {
  notApplicable: string;
}

export const isNotApplicable = (value: unknown): value is NotApplicable => "notApplicable" in Object(value);

/** The names and keys that `setup` wrote, and that a deployed target is configured with. */
export interface World extends WorldRecord {
  keys: (WorldRecord["keys"][number] & SigningKey)[];
}

export interface Deployment {
  world?: World;
  /** The URL under which the target can fetch the cases' status lists. */
  statusBase?: string;
  /** Whether the server of those lists has had a request for this URL. */
  wasRequested?(url: string): boolean;
  /** Whether the target may be sent large inputs and long series of calls, even if it is a deployed one. */
  heavy?: boolean;
}

/** Everything that a case may depend on. */
export interface BuildContext extends Declaration, Deployment {
  seed: string;
  /** The real time, for a target that uses the system clock. Otherwise the seed sets the time. */
  now?: number;
  /** The target's first algorithm, which signs every case that is not about a particular one. */
  algorithm: Algorithm;
}

export const DEFAULT_SEED = "default";

export function contextFor(
  declared: Declaration,
  seed: string,
  realTime: number,
  { world, statusBase, heavy }: Deployment = {},
): BuildContext {
  const { algorithms, clock } = declared;
  return {
    ...declared,
    world: world && { ...world, keys: world.keys.filter(({ alg }) => algorithms.includes(alg)) },
    statusBase,
    heavy,
    seed,
    now: clock === "system" ? realTime : undefined,
    algorithm: algorithms[0] ?? "ES256",
  };
}

/** The context of the published vectors. */
export const DEFAULT_CONTEXT = contextFor(DEFAULT_DECLARATION, DEFAULT_SEED, 0);

/** A verdict is given for each scope: an operation, together with its binding if it has one. */
export function scopeOf({ operation, binding }: { operation: string; binding?: string }): string {
  return binding === undefined ? operation : `${operation}@${binding}`;
}

/** Random-looking values that depend only on a seed and on their purpose. */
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
