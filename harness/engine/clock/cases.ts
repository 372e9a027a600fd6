// Cases on both sides of a time limit, which also work for a target that reads the real clock.
import { type Encoder, fixedCases } from "../build.ts";
import type { CaseDefinition } from "../case.ts";
import type { Change, Stages, Step } from "../change.ts";
import { REAL_CLOCK_MARGIN } from "../plan.ts";

/** A time at which the right answer changes. */
export interface TimeLimit<T extends Stages> {
  /** Begins the last part of each case's id, so it never changes. */
  name: string;
  /** An input is valid until an `end`, and from a `start`. */
  kind: "start" | "end";
  /** What happens at the limit, as in "The credential expires". */
  event: string;
  /** What a target breaks if it accepts an input that is outside the limit. */
  requirements: readonly string[];
  /** Whether a target may refuse a valid input that is close to the limit. No such case is made then. */
  mayRefuseEarly?: true;
  /** The steps of the twin. They leave every limit at least an hour away. */
  setup?: readonly Step<T>[];
  /** Puts the limit this many seconds after `now`. */
  at(seconds: number): readonly Step<T>[];
}

/** The least number of seconds between a case and its limit, in addition to the declared leeway. */
export const CLOCK_MARGIN = 60;

/** The larger distances show how far off a target is. Even with the largest leeway, each is under an hour. */
const DISTANCES = { inside: [CLOCK_MARGIN, 900], outside: [CLOCK_MARGIN, 240, 900, 2700] };

function changesAt<T extends Stages>(limit: TimeLimit<T>, valid: string, leeway: number) {
  const sides = limit.mayRefuseEarly ? (["outside"] as const) : (["inside", "outside"] as const);
  return sides.flatMap((side) =>
    DISTANCES[side].map((distance) => {
      const isAhead = (side === "inside") === (limit.kind === "end");
      const edge = distance + Math.ceil(leeway);
      const limitIn = isAhead ? edge : -edge;
      const change: Change<T> = {
        kind: side === "inside" ? "variation" : "defect",
        name: `${limit.name}-${side}-${distance}s`,
        requirements: side === "inside" ? [valid] : limit.requirements,
        description: `${limit.event} ${distance} s ${isAhead ? "after" : "before"} the call, plus any leeway`,
        steps: [...limit.at(limitIn), { edge }],
      };
      return { change, limitIn };
    }),
  );
}

function casesAt<T extends Stages>(encoder: Encoder<T>, limit: TimeLimit<T>, valid: string, leeway: number) {
  const twin: Change<T> = {
    ...{ kind: "variation", name: `${limit.name}-valid`, requirements: [valid], steps: limit.setup ?? [] },
    description: `${limit.event} at least an hour ${limit.kind === "end" ? "after" : "before"} the call`,
  };
  const placed = changesAt(limit, valid, leeway);
  const groups = [{ twin, changes: placed.map(({ change }) => change) }];
  return fixedCases(encoder, [{ name: "clock", groups }]).map((definition, index) => ({
    definition,
    limitIn: placed[index - 1]?.limitIn ?? REAL_CLOCK_MARGIN,
  }));
}

/** The family `clock` of an operation. `valid` is the requirement that a target breaks if it refuses a valid input. */
export function clockCases<T extends Stages>(
  encoder: Encoder<T>,
  limits: readonly TimeLimit<T>[],
  valid: string,
): CaseDefinition[] {
  return limits.flatMap((limit) =>
    casesAt(encoder, limit, valid, 0).map((usual, index) => {
      const withLeeway = (leeway: number) => (leeway > 0 && casesAt(encoder, limit, valid, leeway)[index]) || usual;
      return {
        ...usual.definition,
        limitIn: (leeway) => withLeeway(leeway).limitIn,
        build: (context) => withLeeway(context.leeway).definition.build(context),
      };
    }),
  );
}
