// The authors' code is not in this repository, so these tests run only if EMILIA_GATE names a copy of it.
import { describe, expect, test } from "vitest";
import { emiliaV2 } from "../../harness/drafts/aqs/bindings/emilia-v2/index.ts";
import { admit, extended, type Presentation, Presenter } from "../../harness/drafts/aqs/gate/contents/calls.ts";
import { passing } from "../../harness/drafts/aqs/verify/steps.ts";
import { DEFAULT_CONTEXT } from "../../harness/engine/case.ts";
import type { Admit } from "../../implementations/emilia/gate/snapshot.ts";

const presenter = new Presenter(emiliaV2, DEFAULT_CONTEXT, "test");
const { usual } = presenter;

const requestFor = (presentation: Presentation) => ({ instance: "", ...admit("", presentation).members }) as Admit;

async function newGate() {
  const { Instance } = await import("../../implementations/emilia/gate/instance.ts");
  return new Instance();
}

describe.runIf(process.env.EMILIA_GATE)("behind the adapter, the authors' code", () => {
  test("refuses a second admission and a second invocation", async () => {
    const gate = await newGate();
    const request = requestFor(presenter.valid(usual));
    const invocation = { instance: "", ...usual, provider: "succeeds" } as const;
    expect(await gate.admit(request)).toEqual({ admitted: true });
    expect(await gate.admit(request)).toEqual({ admitted: false, reason: "admission_exists" });
    expect(await gate.invoke(invocation)).toEqual({ calls: 1, reason: "committed" });
    expect(await gate.invoke(invocation)).toEqual({ calls: 0, reason: "admission_exists" });
  });

  // The suite also accepts a gate that leaves the result uncertain, so no run would notice if this broke.
  test.each(["succeeded", "failed"] as const)("settles a crashed invocation as %s", async (finding) => {
    const gate = await newGate();
    const named = { instance: "", ...usual };
    await gate.admit(requestFor(presenter.valid(usual)));
    expect(await gate.invoke({ ...named, provider: "succeeds", crash: "after-call" })).toEqual({ calls: 1 });
    expect(await gate.recall(usual.tenant, usual.id)).toEqual({ state: "uncertain" });
    expect(await gate.reconcile({ ...named, finding })).toEqual({ state: finding });
  });

  test("refuses an action that is not the one that was measured", async () => {
    const request = requestFor({ ...presenter.valid(usual), wanted: { ...usual, id: "other" } });
    expect((await (await newGate()).admit(request)).reason).toBe("qualification_protected_request_binding_mismatch");
  });

  test("refuses a rolled-back chain and a rival branch", async () => {
    const gate = await newGate();
    const scenario = presenter.smallest(usual);
    const chains = [extended(scenario, ["QUALIFIED"]), scenario, extended(scenario, ["QUALIFIED"], 1)];
    expect(chains.map((chain) => gate.qualify(requestFor(presenter.present(chain))).reason)).toEqual([
      "qualified",
      "qualification_status_observation_mismatch",
      "qualification_status_equivocation",
    ]);
  });

  test("admits 64 test results, but not 65", async () => {
    const admitting = async (length: number) => {
      const scenario = presenter.smallest(usual);
      for (const campaign of scenario.campaigns)
        campaign.results = Array.from({ length }, (_, n) => passing(`test-${n}`));
      return (await newGate()).admit(requestFor(presenter.present(scenario)));
    };
    expect(await admitting(64)).toEqual({ admitted: true });
    await expect(admitting(65)).rejects.toThrow("test_result_payload_digests is invalid");
  });
});
