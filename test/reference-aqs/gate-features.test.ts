// What only a caller of the library can see of typed arguments, evidence of authority and reconciliation. The suite's
// own results under crash/, caid/ and authority/ test the decisions.
import { describe, expect, test, vi } from "vitest";
import { GATE_STEPS } from "../../implementations/reference/aqs/gate/steps.ts";
import * as aqs from "../../implementations/reference/aqs/index.ts";
import { actor, bundle, NOW } from "./fixtures.ts";
import { ACTION, CONTEXT } from "./gate-contract.ts";

const actionTypes: aqs.ActionType[] = [
  {
    action_type: "tool.call.1",
    required_fields: [
      { name: "target", type: "string" },
      { name: "tool", type: "string" },
      { name: "args", type: "object" },
    ],
  },
];

/** The example in section 4.5 of the CAID draft, and the identifier that it gives. */
const toolCall = () => ({
  ...{ action_type: "tool.call.1", target: "https://payments.example", tool: "payment.release" },
  args: { amount_usd: 4000, beneficiary: "vendor@example.com", memo: "invoice 7781" },
});
const caid = "caid:1:tool.call.1:jcs-sha256:FdawgFwgN5tAtiZa-SCkVDrV3dS9w1yeXVQaDaZLQQQ";

const approver = actor("approver", "ES256");
const evidenceUntil = (expiresAt: number) => aqs.signAuthorityEvidence({ ...ACTION, expiresAt }, approver);

describe("computeCaid", () => {
  test("gives the draft's identifier", () => expect(aqs.computeCaid(toolCall(), actionTypes)).toEqual({ caid }));

  const cycle: Record<string, unknown> = {};
  cycle.self = cycle;

  test.each([
    ["not_json", { when: new Date(0) }],
    ["not_json", { absent: undefined }],
    ["not_json", { text: "\ud800" }],
    ["not_json", cycle],
    ["unsupported_number", { count: Number.NaN }],
  ])("refuses with %s, and does not throw: %o", (refusal, args) => {
    expect(aqs.computeCaid({ ...toolCall(), args }, actionTypes)).toEqual({ refusals: [refusal] });
  });

  test("throws for an enum whose values it is not told", () => {
    const types = [{ action_type: "pay.1", required_fields: [{ name: "currency", type: "enum" as const }] }];
    expect(() => aqs.computeCaid({}, types)).toThrow('actionTypes[0].required_fields[0] must list its "values"');
  });
});

test("the provider gets the object as it was at the call, and cannot change the record", async () => {
  const [store, actionObject, authorization] = [aqs.createMemoryStore(), toolCall(), { ...ACTION, caid }];
  const slow: aqs.GateStore = { update: (keys, decide) => Promise.resolve().then(() => store.update(keys, decide)) };
  const gate = aqs.createGate({ store: slow });
  const admission = gate.admit(bundle, CONTEXT, [authorization], { actionObject, actionTypes });
  actionObject.args.amount_usd = 9000;
  authorization.caid = "changed";
  expect((await admission).reason).toBe("admitted");

  const provider = vi.fn();
  const refusal = gate.invoke({ ...ACTION, actionObject }, provider);
  actionObject.args.amount_usd = 4000;
  expect(await refusal).toEqual({ result: "refused", reason: "action_changed" });
  await gate.invoke(ACTION, (action) => {
    provider(structuredClone(action));
    Object.assign(action.actionObject ?? {}, { tool: "changed" });
  });
  expect(provider.mock.calls).toEqual([[{ ...ACTION, caid, actionObject: toolCall() }]]);
  const record = await store.update([GATE_STEPS.actionKey(ACTION)], (records) => [...records.values()].join());
  expect(JSON.parse(record)).toMatchObject({ state: "completed", actionObject: toolCall() });
});

test.each<[aqs.AdmissionOptions, string, string]>([
  [{ actionObject: { action_type: "tool.call.2" }, actionTypes }, "invalid_action", "unknown_action_type"],
  [{ authorities: [approver.party] }, "no_authority", "evidence must be an object"],
  [{ authorities: [], authorityEvidence: evidenceUntil(NOW + 1) }, "no_authority", "The authority is not pinned"],
  [
    { authorities: [approver.party], authorityEvidence: bundle.statement },
    "no_authority",
    "evidence.payloadType must be",
  ],
  [
    { authorities: [approver.party], authorityEvidence: evidenceUntil(NOW) },
    "no_authority",
    "The evidence has expired",
  ],
])("a refusal says why: %#", async (options, reason, message) => {
  const admission = await aqs.createGate().admit(bundle, CONTEXT, [ACTION], options);
  expect(admission).toMatchObject({ reason, message: expect.stringContaining(message) });
});

test.each([
  [{ authority: [approver.party] }, "options must have no members other than"],
  [{ authorityEvidence: evidenceUntil(NOW + 1) }, "options.authorities must be an array"],
  [{ authorities: undefined, authorityEvidence: undefined }, "options.authorities must be an array"],
  [{ actionObject: toolCall() }, "actionTypes must be an array"],
  [{ authorities: [{ id: "approver" }] }, "options.authorities[0].threshold must be present"],
])("a mistake in the options never turns a condition off: %#", async (options, message) => {
  const admission = aqs.createGate().admit(bundle, CONTEXT, [ACTION], options as aqs.AdmissionOptions);
  await expect(admission).rejects.toThrow(message);
});

test.each([
  [9, "admitted"],
  [10, "no_authority"],
])("after %i s of waiting for the store, evidence that lasts 10 s gives %s", async (wait, reason) => {
  let time = NOW;
  const store = aqs.createMemoryStore();
  const slow: aqs.GateStore = {
    update(keys, decide) {
      time += wait;
      return store.update(keys, decide);
    },
  };
  const options = { authorities: [approver.party], authorityEvidence: evidenceUntil(NOW + 10) };
  const gate = aqs.createGate({ store: slow });
  expect((await gate.admit(bundle, { ...CONTEXT, clock: () => time }, [ACTION], options)).reason).toBe(reason);
});

test("a result stays settled if the provider returns after a finding", async () => {
  const gate = aqs.createGate();
  await gate.admit(bundle, CONTEXT, [ACTION]);
  expect(await gate.invoke(ACTION, () => gate.reconcile(ACTION, "failed"))).toMatchObject({ value: "failed" });
  expect(await gate.recall(ACTION)).toBe("failed");
});

test.each([
  [undefined, "its own", "admitted"],
  [undefined, null, "admitted"],
  [{}, null, "admitted"],
  [{}, caid, "not_authorized"],
])("with the options %o, an authorization whose `caid` is %s is %s", async (options, given, reason) => {
  const authorization = { ...ACTION, caid: given } as aqs.Authorization;
  expect((await aqs.createGate().admit(bundle, CONTEXT, [authorization], options)).reason).toBe(reason);
});
