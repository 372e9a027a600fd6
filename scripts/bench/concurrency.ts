import { DEFAULT_TIMEOUT } from "../../harness/protocol/names.ts";
import { connect } from "../../harness/transport/connect.ts";
import { type Benchmark, wallTimeInTurns } from "./benchmark.ts";
import { VARIANT } from "./boundaries.ts";
import { passingRun } from "./suite.ts";

/** All of `aacp.authorize`, which has fixed cases, generated ones and traces, on an adapter that takes 50 ms a call. */
export const concurrency: Benchmark = async () => {
  process.env.BENCH_DELAY_MS = "50";
  const adapter = await connect({ module: VARIANT }, { timeout: DEFAULT_TIMEOUT });
  delete process.env.BENCH_DELAY_MS;
  const digests = new Set<string>();
  // A concurrency of 1 skips the test of overlapping calls, which would change the digest.
  const filter = { only: ["aacp.authorize/*"], skip: ["*/overlap/*"] };
  const runAt = (concurrency: number) => async () =>
    digests.add((await passingRun(adapter, { ...filter, concurrency })).report.resultDigest);
  const [one = 0, sixteen = 0] = await wallTimeInTurns(1, [runAt(1), runAt(16)]);
  await adapter.close();
  if (digests.size > 1) throw new Error("The two runs have different result digests.");
  const detail = `${sixteen.toFixed(0)} ms, to ${one.toFixed(0)} ms, with the same result digest`;
  return [{ name: "speed at 16 calls in flight, to that at 1", value: one / sixteen, atLeast: 10, detail }];
};
