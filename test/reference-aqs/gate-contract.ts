// What a gate does on any store. The extended tests run it on PostgreSQL too.
import { expect, test, vi } from "vitest";
import * as aqs from "../../implementations/reference/aqs/index.ts";
import { actor, authority, bundle, chainOf, context, measure, NOW, RESOLUTION } from "./fixtures.ts";

const second = actor("second\0authority", "Ed25519");
const { now, lastSeen, ...trust } = context;
export const CONTEXT: aqs.GateContext = {
  ...trust,
  statusAuthorities: [authority.party, second.party],
  clock: () => NOW,
};
export const ACTION: aqs.Action = { tenant: context.tenant, ...context.request };

type State = aqs.StatusInput["state"];
const { statement } = bundle;
const chain = (...states: State[]) => chainOf(statement, ...states);
const showing = (status: readonly unknown[]) => ({ ...bundle, status });

function chainOfSecond(...states: State[]): aqs.Envelope[] {
  const times = { issuedAt: NOW - 100, nextUpdate: NOW + 1000 };
  return states.reduce<aqs.Envelope[]>(
    (all, state) => aqs.appendStatus(all, { statement, state, ...times }, second),
    [],
  );
}

export function requestFor(id: string): [aqs.Bundle, aqs.GateContext, aqs.Action[]] {
  const request = { ...context.request, id };
  return [{ ...bundle, measurement: measure({ request }) }, { ...CONTEXT, request }, [{ ...ACTION, id }]];
}

const Q = "QUALIFIED";
const SEQUENCES: Record<string, [status: unknown[], reason: string][]> = {
  "a chain may grow and be shown again, but not shrink": [
    [chain(Q), "qualified"],
    [chain(Q, Q), "qualified"],
    [chain(Q), "status_rolled_back"],
    [chain(Q, Q), "qualified"],
  ],
  "a refused status is remembered, and a suspension can be lifted": [
    [chain(Q, "SUSPENDED"), "suspended"],
    [chain(Q), "status_rolled_back"],
    [chain(Q, "SUSPENDED", Q), "qualified"],
  ],
  "a revocation counts even in a broken chain": [
    [[chain(Q, "REVOKED")[1], {}], "malformed"],
    [chain(Q), "status_rolled_back"],
  ],
  "an entry that no pinned authority signed is not remembered": [
    [chain(Q, "REVOKED").map((entry) => ({ ...entry, signatures: statement.signatures })), "signer_untrusted"],
    [chain(Q), "qualified"],
  ],
  "a fork permanently ends both branches": [
    [chain(Q, Q), "qualified"],
    [chain(Q, "SUSPENDED", Q), "status_forked"],
    [chain(Q, Q), "status_forked"],
    [chain(Q, Q, Q, Q), "status_forked"],
  ],
  "a fork below the newest entry ends both branches": [
    [chain(Q, Q, Q), "qualified"],
    [chain(Q, "SUSPENDED"), "suspended"],
    [chain(Q, Q, Q), "status_forked"],
  ],
  "a fork within one bundle ends both branches": [
    [[...chain(Q, Q), chain(Q, "SUSPENDED")[1]], "status_chain_invalid"],
    [chain(Q, Q), "status_forked"],
  ],
  "a single entry that follows another branch ends both branches": [
    [chain(Q, Q), "qualified"],
    [[chain(Q, "SUSPENDED", Q)[2]], "status_chain_invalid"],
    [chain(Q, Q, Q, Q), "status_forked"],
  ],
  "two authorities' chains are neither a fork nor a rollback of each other": [
    [chain(Q, Q), "qualified"],
    [chainOfSecond(Q), "qualified"],
    [chain(Q, Q), "qualified"],
    [chain(Q), "status_rolled_back"],
  ],
  "one authority's withdrawal holds against the other's chain": [
    [chainOfSecond(Q, "SUSPENDED"), "suspended"],
    [chain(Q), "suspended"],
    [chainOfSecond(Q, "SUSPENDED", Q), "qualified"],
    [chain(Q), "qualified"],
    [chainOfSecond(Q, "SUSPENDED", Q, "REVOKED"), "revoked"],
    [chain(Q, Q), "revoked"],
  ],
};

/** `newStore` returns an empty store. */
export function gateContract(newStore: () => Promise<aqs.GateStore>): void {
  /** Each call of `gate` makes a new one, so every test is also a test of restarts. */
  async function setUp() {
    const store = await newStore();
    return { store, gate: () => aqs.createGate({ store }) };
  }
  const admit = async (gate: aqs.Gate, given: unknown = bundle, authorizations = [ACTION]) =>
    (await gate.admit(given, CONTEXT, authorizations)).reason;

  test.each(Object.entries(SEQUENCES))("%s", async (_name, steps) => {
    for (const call of ["qualify", "admit"]) {
      const { gate } = await setUp();
      for (const [status, reason] of steps) {
        const outcome =
          call === "qualify"
            ? await gate().qualify(showing(status), CONTEXT)
            : (await gate().admit(showing(status), CONTEXT, [])).qualification;
        expect([outcome.reason, outcome.result === Q]).toEqual([reason, reason === "qualified"]);
      }
    }
  });

  test("only an authorization of the exact action admits, a refusal does not consume the id, and an id is admitted once", async () => {
    const { gate } = await setUp();
    const nearMisses = Object.keys(ACTION).map((member) => ({ ...ACTION, [member]: "other" }));
    expect(await admit(gate(), bundle, nearMisses)).toBe("not_authorized");
    expect(await admit(gate(), showing([]))).toBe("not_qualified");
    expect(await gate().recall(ACTION)).toBe("none");
    expect(await admit(gate())).toBe("admitted");
    expect(await admit(gate())).toBe("already_admitted");
  });

  test("of 32 admissions at once, one succeeds, and of 32 invocations, one calls the provider", async () => {
    const { gate } = await setUp();
    const provider = vi.fn();
    const reasons = await Promise.all(Array.from({ length: 32 }, () => admit(gate())));
    expect(reasons.sort()).toEqual(["admitted", ...Array(31).fill("already_admitted")]);
    await Promise.all(Array.from({ length: 32 }, () => gate().invoke(ACTION, provider)));
    expect(provider.mock.calls).toEqual([[ACTION]]);
  });

  test("a revocation that another gate records after the verification wins", async () => {
    const { store, gate } = await setUp();
    const late: aqs.GateStore = {
      async update(keys, decide) {
        await gate().qualify(showing(chain(Q, "REVOKED")), CONTEXT);
        return store.update(keys, decide);
      },
    };
    expect(await admit(aqs.createGate({ store: late }))).toBe("not_qualified");
    expect(await gate().recall(ACTION)).toBe("none");
  });

  test.each([
    [60, "qualified"],
    [61, "measurement_stale"],
    [501, "status_stale"],
    [2900, "expired"],
    [RESOLUTION.until - NOW, "candidate_unpinned"],
  ])("after %i s of waiting for the store, the bundle is %s", async (wait, reason) => {
    const { store } = await setUp();
    let time = NOW;
    const slow: aqs.GateStore = {
      update: (keys, decide) =>
        store.update(keys, (records) => {
          time += wait;
          return decide(records);
        }),
    };
    const admission = await aqs.createGate({ store: slow }).admit(bundle, { ...CONTEXT, clock: () => time }, [ACTION]);
    expect([admission.qualification.reason, admission.admitted]).toEqual([reason, reason === "qualified"]);
  });

  test("supersession refuses later admissions, and does not affect an earlier one", async () => {
    const { gate } = await setUp();
    await admit(gate());
    await gate().qualify(showing(chain(Q, "SUPERSEDED")), CONTEXT);
    expect((await gate().admit(...requestFor("later"))).reason).toBe("not_qualified");
    expect(await gate().invoke(ACTION, () => 7)).toEqual({ result: "completed", value: 7 });
    expect(await gate().recall(ACTION)).toBe("completed");
  });

  test("an invocation is recorded before the provider runs, and an uncertain one is never tried again", async () => {
    const { gate } = await setUp();
    const error = new Error("timed out");
    const again = vi.fn();
    expect(await gate().invoke(ACTION, again)).toEqual({ result: "refused", reason: "not_admitted" });
    await admit(gate());
    let meanwhile: aqs.ActionState | undefined;
    const invocation = await gate().invoke(ACTION, async () => {
      meanwhile = await gate().recall(ACTION);
      throw error;
    });
    expect([meanwhile, invocation]).toEqual(["uncertain", { result: "uncertain", error }]);
    expect(await gate().invoke(ACTION, again)).toEqual({ result: "refused", reason: "already_invoked" });
    expect([await gate().recall(ACTION), await admit(gate())]).toEqual(["uncertain", "already_admitted"]);
    expect(again).not.toHaveBeenCalled();
  });

  test("one tenant neither sees another's actions nor changes what it remembers", async () => {
    const { gate } = await setUp();
    await gate().qualify(showing(chain(Q, "REVOKED")), { ...CONTEXT, tenant: "other" });
    expect(await admit(gate())).toBe("admitted");
    expect(await gate().recall({ ...ACTION, tenant: "other" })).toBe("none");
    expect(await gate().recall({ tenant: "tenantr", id: "equest" })).toBe("none");
  });

  test("any name is kept exactly", async () => {
    const { gate } = await setUp();
    const long = "é".repeat(200_000);
    for (const id of ["a", "a\0", "a\0b", "'); DROP TABLE aqs_gate_records; --", '{"\\}', "\ufffd", long, `${long}x`]) {
      expect((await gate().admit(...requestFor(id))).admitted).toBe(true);
      const invocation = await gate().invoke({ ...ACTION, id }, (action) => action.id === id);
      expect(invocation).toEqual({ result: "completed", value: true });
    }
  });

  test("an update that throws stores nothing", async () => {
    const { store } = await setUp();
    const failing = store.update(["key"], (records) => {
      records.set("key", "{}");
      throw new Error("midway");
    });
    await expect(failing).rejects.toThrow("midway");
    expect(await store.update(["key"], (records) => records.size)).toBe(0);
  });
}
