// What the suite adds to a bare loop that sends the same prebuilt requests over the same transport.

import type { RunOptions } from "../../harness/engine/run.ts";
import { fromVector } from "../../harness/engine/vectors.ts";
import { DEFAULT_TIMEOUT } from "../../harness/protocol/names.ts";
import type { Adapter } from "../../harness/transport/adapter.ts";
import { connect } from "../../harness/transport/connect.ts";
import { type Benchmark, type Figure, wallTimeInTurns } from "./benchmark.ts";
import { BOUNDARIES, type Boundary } from "./boundaries.ts";
import { bareLoop, noting, type ReadyMade } from "./ready-made.ts";
import { passingRun } from "./suite.ts";

const ROUNDS = 3;

async function compared(adapter: Adapter, boundary: Boundary, options: () => Partial<RunOptions>) {
  const noted = noting(adapter);
  let readyMade: ReadyMade = [];
  const [suite = 0, , alone = 0] = await wallTimeInTurns(ROUNDS, [
    () => passingRun(noted.adapter, options()),
    () => (readyMade = noted.take()),
    () => bareLoop(boundary, readyMade),
  ]);
  const detail = `${suite.toFixed(0)} ms, to ${alone.toFixed(0)} ms for the bare loop, in ${readyMade.length} calls`;
  return { value: suite / alone, detail };
}

export const transports: Benchmark = async () => {
  const figures: Figure[] = [];
  let round = 0;
  for (const [name, open] of Object.entries(BOUNDARIES)) {
    const boundary = await open();
    const adapter = await connect(boundary.target, { timeout: DEFAULT_TIMEOUT });
    const { executed } = await passingRun(adapter, { runs: 0, replays: [] });
    const cases = executed.flatMap((entry) => ("vector" in entry ? [fromVector(entry.vector)] : []));
    const fixed = () => ({ cases, runs: 0, replays: [] });
    // A new seed each time, so that caches from the last round do not help.
    const generated = () => ({ cases: [], replays: [], seed: `round ${round++}` });
    figures.push(
      { name: `${name}, sending and judging fixed cases`, atMost: 1.5, ...(await compared(adapter, boundary, fixed)) },
      { name: `${name}, making generated ones too`, atMost: 3, ...(await compared(adapter, boundary, generated)) },
    );
    await adapter.close();
    boundary.close();
  }
  return figures;
};
