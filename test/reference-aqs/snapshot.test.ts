// A caller may change its bundle and its context while the gate waits for its store.
import { setImmediate } from "node:timers/promises";
import { expect, test } from "vitest";
import * as aqs from "../../implementations/reference/aqs/index.ts";
import { wipe } from "../support/wipe.ts";
import { bundle, context, NOW, RESOLUTION, resolver } from "./fixtures.ts";

const { now, lastSeen, ...trust } = context;
const ACTION = { tenant: context.tenant, ...context.request };

function slowGate(): aqs.Gate {
  const store = aqs.createMemoryStore();
  return aqs.createGate({ store: { update: (keys, decide) => setImmediate().then(() => store.update(keys, decide)) } });
}

/** The checks are repeated at the decision only if the clock has moved. */
function clockOf(...times: number[]) {
  return () => times.shift() as number;
}

test.each(["qualify", "admit"] as const)("%s decides on the bundle and the context of the call", async (method) => {
  const given = structuredClone(bundle);
  const own = { ...structuredClone(trust), clock: clockOf(NOW, NOW + 1) };
  const pending = slowGate()[method](given, own, [ACTION]);
  wipe([given, own]);
  expect((await pending).reason).toBe(method === "admit" ? "admitted" : "qualified");
});

test("an alias whose resolution ends during the wait cannot be pinned afterwards", async () => {
  const resolution = aqs.signResolution({ ...RESOLUTION, until: NOW + 1 }, resolver);
  const given = structuredClone({ ...bundle, resolutions: [resolution] });
  const pending = slowGate().admit(given, { ...trust, clock: clockOf(NOW, NOW + 1) }, [ACTION]);
  given.manifest.elements[1] = { kind: "model", name: "main", digest: RESOLUTION.digest };
  expect((await pending).qualification.reason).toBe("candidate_unpinned");
});
