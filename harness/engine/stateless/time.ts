// Cases in which only `now` differs from the twin's. A cache that keeps an answer for seconds or minutes shows in them.
import type { Group, Stages, Step } from "../change.ts";
import type { TimeLimit } from "../clock/cases.ts";

/** The seconds that the twin is inside its limit, and those that its cases are outside. */
const DISTANCES = [
  { inside: 1, outside: [1, 31, 61] },
  { inside: 60, outside: [60, 301] },
];

/** `moveNow` changes the time in a request after everything is signed. */
export function groupsAcross<T extends Stages>(
  limits: readonly TimeLimit<T>[],
  valid: string,
  moveNow: (seconds: number) => Step<T>,
): Group<T>[] {
  return limits.flatMap(({ name, kind, event, requirements, setup = [], at }) => {
    const [direction, before, after] = kind === "end" ? [1, "before", "after"] : [-1, "after", "before"];
    return DISTANCES.map(({ inside, outside }) => ({
      twin: {
        ...{ kind: "variation", name: `${name}-${inside}s-inside`, requirements: [valid] },
        description: `${event} ${inside} s ${after} the time in the request`,
        steps: [...setup, ...at(direction * inside), { edge: inside }],
      },
      changes: outside.map((seconds) => ({
        ...{ kind: "defect", name: `${name}-${inside}s-inside-to-${seconds}s-outside`, requirements },
        description: `${event} ${seconds} s ${before} the time in the request, which is all that differs from the twin`,
        steps: [moveNow(direction * (inside + seconds)), { edge: seconds }],
      })),
    }));
  });
}
