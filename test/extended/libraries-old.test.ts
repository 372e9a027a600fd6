import { expect, test } from "vitest";
import { sampleOf } from "../support/sweep.ts";
import { failuresOf, runFastJwt, runJsonwebtoken } from "./libraries/runs.ts";

const RUNS = { jsonwebtoken: runJsonwebtoken, "fast-jwt": runFastJwt };

// Faults that were reported against these releases, and fixed later.
const FIXED_FAULTS = [
  ["jsonwebtoken", "8.5.1", "no-algorithm-list", ["alg/none-unknown-kid", "alg/none-without-kid"]],
  ["jsonwebtoken", "1.1.2", "default", ["exp/zero", "claim/exp-word", "signature/hmac-pem"]],
  ["fast-jwt", "5.0.5", "default", ["claim/iss-array-with-other", "crit/unknown"]],
  ["fast-jwt", "1.1.0", "default", ["iss/text-around"]],
  ["fast-jwt", "1.1.0", "no-algorithm-list-pkcs1", ["rsa/hmac-pkcs1"]],
] as const;

test.each(sampleOf(FIXED_FAULTS, 4))(
  "%s %s, in the setup %s, accepts %j; the current release does not",
  async (name, old, setup, ids) => {
    const expected = ids.map((id) => `open ${id}`);
    const only = ids.map((id) => `aacp.verify/${id}*`);
    const report = await RUNS[name]({ LIBRARY_RELEASE: old, LIBRARY_SETUP: setup }, only);
    expect(report.implementation).toMatchObject({ version: old, operations: ["aacp.verify"] });
    expect(failuresOf(report)).toEqual(expect.arrayContaining(expected));

    // The adapter and the setup are the same, so the fault is in the release.
    const current = await RUNS[name]({ LIBRARY_SETUP: setup }, only);
    expect(current.summary).toMatchObject({ fail: 0, error: 0, inconclusive: 0 });
    const passed = current.results.filter(({ outcome }) => outcome === "pass").map(({ id }) => id.split("@")[0]);
    expect(passed).toEqual(expect.arrayContaining(ids.map((id) => `aacp.verify/${id}`)));
  },
);
