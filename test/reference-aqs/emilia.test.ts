import { expect, test, vi } from "vitest";
import { emiliaV2 } from "../../harness/drafts/aqs/bindings/emilia-v2/index.ts";
import { TOOLS } from "../../harness/drafts/aqs/bindings/tools.ts";
import { link } from "../../harness/drafts/aqs/link.ts";
import { validScenario } from "../../harness/drafts/aqs/scenario.ts";
import { DEFAULT_CONTEXT } from "../../harness/engine/case.ts";
import * as adapter from "../../implementations/reference/adapter.ts";
import { parseTime } from "../../implementations/reference/aqs/emilia-v2/values.ts";
import * as aqs from "../../implementations/reference/aqs/index.ts";
import * as emiliaAdapter from "../../implementations/reference/emilia-adapter.ts";

function encode(scenario = validScenario(DEFAULT_CONTEXT)) {
  return emiliaV2.encode(link(scenario), TOOLS) as { bundle: object; context: aqs.EmiliaContext };
}

const { bundle, context } = encode();

test("the policy gets every outcome, and the digest that the context pins", () => {
  const policy = vi.fn<aqs.EmiliaPolicy>(() => true);
  expect(aqs.verifyEmiliaQualification(bundle, context, { policy }).result).toBe("QUALIFIED");
  const [campaigns, digest] = policy.mock.calls[0] ?? [];
  const planned = validScenario(DEFAULT_CONTEXT).campaigns.flatMap(({ results }) => results);
  expect(campaigns?.flatMap(({ outcomes }) => outcomes.map(({ outcome }) => outcome)).sort()).toEqual(
    planned.map(({ passed }) => (passed ? "PASS" : "FAIL")).sort(),
  );
  expect(digest).toBe(context.expected_qualification_policy_digest);
});

test.each([
  ["is not given", undefined, "INDETERMINATE", null],
  ["returns null", () => null, "INDETERMINATE", null],
  ["returns a promise", async () => true, "INDETERMINATE", null],
  ["throws", () => JSON.parse(""), "INDETERMINATE", null],
  ["returns false", () => false, "NOT_QUALIFIED", false],
])("nothing qualifies if the policy %s", (_name, policy, result, SATISFIED) => {
  const outcome = aqs.verifyEmiliaQualification(bundle, context, { policy } as aqs.EmiliaOptions);
  expect(outcome).toMatchObject({ result, claims: { ACCEPTED: true, SATISFIED } });
});

test("a revocation is reported though the rest of the bundle is broken", () => {
  const scenario = validScenario(DEFAULT_CONTEXT);
  scenario.status = scenario.status.map((entry) => ({ ...entry, state: "REVOKED" }));
  const revoked = encode(scenario);
  const outcome = aqs.verifyEmiliaQualification({ ...revoked.bundle, test_results: [1] }, revoked.context);
  expect(outcome.reason).toBe("malformed");
  expect(outcome.status.at(-1)).toMatchObject({ state: "REVOKED", sequence: scenario.status.length - 1 });
});

test.each([
  ["1970-01-01T00:00:01.9999Z", 1999],
  ["1970-01-01T00:00:00.5-01:30", 5_400_500],
  ["2024-02-29T00:00:00Z", Date.UTC(2024, 1, 29)],
  ["2026-02-29T00:00:00Z", Number.NaN],
  ["2026-01-01T24:00:00Z", Number.NaN],
  ["2026-01-01T23:59:60Z", Number.NaN],
  ["2026-01-01t00:00:00z", Number.NaN],
])("the time %s is %d", (time, milliseconds) => {
  expect(parseTime(time)).toBe(milliseconds);
});

// The suite accepts either answer to these, so no run would notice a change.
test.each([
  ["text-longest", "qualified"],
  ["text-too-long", "malformed"],
  ["count-highest", "qualified"],
  ["count-too-high", "malformed"],
  ["set-largest", "qualified"],
  ["set-too-large", "malformed"],
  ["keyid-longest", "qualified"],
  ["known-cosigner", "qualified"],
  ["evidence-within-a-millisecond", "qualified"],
])("%s is %s, as the authors' verifier decides", (name, reason) => {
  const byteCase = emiliaV2.byteCases?.find((each) => each.name === name);
  const written = byteCase?.encode(link(validScenario(DEFAULT_CONTEXT)), TOOLS) as ReturnType<typeof encode>;
  expect(aqs.verifyEmiliaQualification(written.bundle, written.context, { policy: () => true }).reason).toBe(reason);
});

test("both adapters answer, and only the second declares the binding", async () => {
  expect([adapter.describe.bindings, emiliaAdapter.describe.bindings]).toEqual([["dsse-v1"], ["emilia-v2"]]);
  expect(emiliaAdapter.describe.version).toBe(adapter.describe.version);
  for (const { aqs } of [adapter, emiliaAdapter]) {
    expect(await aqs.verify({ binding: "emilia-v2", bundle, context })).toMatchObject({ result: "QUALIFIED" });
  }
});

test.each(["dsse-v1", "emilia-v2"])("the adapter turns a wrong %s context into INDETERMINATE", async (binding) => {
  expect(await adapter.aqs.verify({ binding, bundle, context: {} })).toMatchObject({
    result: "INDETERMINATE",
    reason: expect.stringMatching(/^context_invalid: context\.now/),
  });
});

test("the adapter says which bindings it does not support", async () => {
  expect(await adapter.aqs.verify({ binding: "other", bundle, context })).toHaveProperty("unsupported");
  expect(await adapter.aqs.issue({ binding: "emilia-v2", bundle, context })).toHaveProperty("unsupported");
});
