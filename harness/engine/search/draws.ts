import fc, { type Arbitrary } from "fast-check";
import { Seeded } from "../case.ts";
import type { Draw } from "../generate.ts";

/** Draws are made this many at a time, which bounds the memory that they take. */
const BATCH = 25;

/** The most calls that shrinking one failure may make. */
export const SHRINK_CALLS = 200;

const CALLS_OF_A_TRIAL = 2;

/** The endless series of one generator's draws. It depends on the seed and the generator's id, and on nothing else. */
export class Draws {
  readonly #arbitrary: Arbitrary<Draw>;
  readonly #seeded: Seeded;

  constructor(arbitrary: Arbitrary<Draw>, seed: string, id: string) {
    this.#arbitrary = arbitrary;
    this.#seeded = new Seeded(`${seed}\0${id}`);
  }

  *between(start: number, end: number): Generator<{ draw: Draw; index: number }> {
    for (let first = start - (start % BATCH); first < end && start < end; first += BATCH) {
      const batch = fc.sample(this.#arbitrary, { seed: this.#seedOf(first), numRuns: Math.min(BATCH, end - first) });
      for (const [offset, draw] of batch.entries()) if (first + offset >= start) yield { draw, index: first + offset };
    }
  }

  /** Tries smaller and smaller forms of one draw, while they still fail and the budget lasts. */
  async shrink(index: number, stillFails: (draw: Draw) => Promise<boolean>): Promise<void> {
    let offered = 0;
    const property = fc.asyncProperty(this.#arbitrary, async (draw) => {
      // The first value is the draw itself, which is known to fail.
      if (offered++ === 0) return false;
      if ((offered - 1) * CALLS_OF_A_TRIAL > SHRINK_CALLS) throw new fc.PreconditionFailure(true);
      return !(await stillFails(draw));
    });
    await fc.check(property, { seed: this.#seedOf(index), path: String(index % BATCH), numRuns: 1 });
  }

  #seedOf(index: number): number {
    return this.#seeded.below(`batch ${Math.floor(index / BATCH)}`, 2 ** 31);
  }
}
