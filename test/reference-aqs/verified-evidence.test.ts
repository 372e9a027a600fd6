import { readdirSync, readFileSync } from "node:fs";
import { describe, expect, test } from "vitest";
import * as aqs from "../../implementations/reference/aqs/index.ts";
import { LIMITS } from "../../implementations/reference/aqs/input.ts";
import { countCalls } from "../support/count-calls.ts";
import { IS_SWEEP, sampleOf } from "../support/sweep.ts";
import { wipe } from "../support/wipe.ts";
import {
  actor,
  authority,
  bundle,
  bundleOf,
  campaignInput,
  chainOf,
  context,
  evaluationOf,
  evaluator,
  NOW,
  policy,
  RUNS,
} from "./fixtures.ts";

/** The bundle with `evidence` in place of the members that it stands for. */
const shortened = ({ status, measurement }: aqs.Bundle, evidence: unknown) => ({ evidence, status, measurement });
const evidence = aqs.verifyEvidence(bundle, context);
const short = shortened(bundle, evidence);
const stranger = actor(evaluator.id, "Ed25519").party;

describe("the answer is that of the whole bundle", () => {
  test.each<[string, Partial<aqs.Context>]>([
    ["qualified", {}],
    ["signer_untrusted", { evaluators: [] }],
    ["signer_untrusted", { resolvers: [] }],
    ["signer_untrusted", { issuers: [] }],
    ["signer_untrusted", { statusAuthorities: [] }],
    ["signature_invalid", { evaluators: [stranger] }],
    [
      "signature_invalid",
      { statusAuthorities: [{ ...authority.party, keys: [{ ...stranger.keys[0], kid: "authority-0" }] }] },
    ],
    ["signer_untrusted", { evaluators: [{ ...evaluator.party, keys: [{ ...evaluator.party.keys[0], kid: "new" }] }] }],
    ["qualified", { evaluators: [{ ...evaluator.party, keys: [...stranger.keys, ...evaluator.party.keys] }] }],
    ["threshold_not_met", { evaluators: [{ ...evaluator.party, threshold: 2 }] }],
    ["threshold_not_met", { suites: ["Ed25519"] }],
    ["tenant_mismatch", { tenant: "other" }],
    ["assignment_mismatch", { assignment: { ...context.assignment, id: "other" } }],
    ["policy_mismatch", { policy: { ...policy, minPassPercent: 51 } }],
    ["expired", { now: NOW + 3000 }],
    ["candidate_unpinned", { now: NOW + 9000 }],
  ])("when the context changes to one that gives %s (%#)", (reason, changes) => {
    const changed = { ...context, ...changes };
    expect(aqs.verifyQualification(short, context).reason).toBe("qualified");
    const outcome = aqs.verifyQualification(short, changed);
    expect(outcome).toEqual(aqs.verifyQualification(bundle, changed));
    expect(outcome.reason).toBe(reason);
  });

  test("when only a later result depends on a key that is unpinned", () => {
    const second = actor("second", "Ed25519");
    const input = campaignInput(RUNS.slice(0, 1));
    const later = aqs.signResult(
      { manifest: bundle.manifest, campaign: input.id, ...RUNS[1] },
      { ...second, id: evaluator.id },
    );
    const whole = { ...bundle, results: [...input.results, later] };
    const keys = [...evaluator.party.keys, ...second.party.keys];
    const both = aqs.verifyEvidence(whole, { ...context, evaluators: [{ ...evaluator.party, keys }] });
    const outcome = aqs.verifyQualification(shortened(whole, both), context);
    expect(outcome).toEqual(aqs.verifyQualification(whole, context));
    expect(outcome.message).toMatch(/^results\[1\] names a signer or a key that is not pinned/);
  });

  test("on both sides of a limit on its size", () => {
    const room = LIMITS.envelopes - Object.values(bundle).flat().length;
    const reasons = [room, room + 1].map((count) => {
      const note = Array(count).fill(0);
      const outcome = aqs.verifyQualification({ ...short, note }, context);
      expect(outcome).toEqual(aqs.verifyQualification({ ...bundle, note }, context));
      return outcome.reason;
    });
    expect(reasons).toEqual(["qualified", "too_large"]);
  });

  test("for the fixed vectors, with evidence from its own context and from its twin's", { tags: "slow" }, () => {
    type Vector = { id: string; twin?: string; request: { bundle: aqs.Bundle; context: aqs.Context } };
    const folder = new URL("../../vectors/aqs.verify/", import.meta.url);
    const vectors: Vector[] = readdirSync(folder)
      .filter((name) => name.endsWith("@dsse-v1.json"))
      .flatMap((name) => JSON.parse(readFileSync(new URL(name, folder), "utf8")).cases);
    const contextOf = new Map(vectors.map(({ id, request }) => [id, request.context]));
    const orError = <Value>(call: () => Value) => {
      try {
        return call();
      } catch (error) {
        return error as Error;
      }
    };
    const compared = { same: 0, other: 0 };
    for (const { id, twin = id, request } of sampleOf(vectors, 4)) {
      const contexts = [
        ...new Map([request.context, contextOf.get(twin)].map((one) => [JSON.stringify(one), one])).values(),
      ];
      const answers = contexts.map((one) => orError(() => aqs.verifyQualification(request.bundle, one)));
      for (const [first, verifiedUnder] of contexts.entries()) {
        const verified = orError(() => aqs.verifyEvidence(request.bundle, verifiedUnder));
        if (verified instanceof Error) {
          expect(answers[first], id).not.toMatchObject({ result: "QUALIFIED" });
          continue;
        }
        for (const [second, usedUnder] of contexts.entries()) {
          const answer = orError(() => aqs.verifyQualification(shortened(request.bundle, verified), usedUnder));
          expect(answer, id).toEqual(answers[second]);
          compared[first === second ? "same" : "other"]++;
        }
      }
    }
    expect(compared.same).toBeGreaterThan(IS_SWEEP ? 300 : 75);
    expect(compared.other).toBeGreaterThan(IS_SWEEP ? 100 : 25);
  });
});

test("evidence that fails a check is refused with the verifier's reason", () => {
  const refusal = (code: string) => expect.objectContaining({ name: "AqsError", code });
  expect(() => aqs.verifyEvidence(null, context)).toThrow(refusal("input_missing"));
  expect(() => aqs.verifyEvidence({ ...bundle, results: [] }, context)).toThrow(refusal("results_mismatch"));
  expect(() => aqs.verifyEvidence(bundle, { ...context, tenant: "other" })).toThrow(refusal("tenant_mismatch"));
  expect(() => aqs.verifyEvidence(bundle, { ...context, issuers: undefined })).toThrow(TypeError);
});

test("only the value itself counts as verified", () => {
  for (const copy of [
    JSON.parse(JSON.stringify(evidence)),
    { ...evidence },
    Object.create(evidence),
    evidence.statement,
  ]) {
    expect(aqs.verifyQualification(shortened(bundle, copy), context)).toMatchObject({
      reason: "input_missing",
      message: expect.stringContaining("not a value that verifyEvidence returned"),
    });
    expect(aqs.verifyQualification({ ...bundle, evidence: copy }, context).reason).toBe("qualified");
  }
});

test("changing the bundle, the context or an outcome afterwards has no effect", () => {
  const [own, ownContext] = structuredClone([bundle, context]);
  const verified = aqs.verifyEvidence(own, ownContext);
  wipe([aqs.verifyQualification(shortened(own, verified), ownContext), own, ownContext, verified]);
  // With its suites in another order, the second context has the signatures checked again.
  for (const given of [context, { ...context, suites: context.suites.toReversed() }]) {
    expect(aqs.verifyQualification(shortened(bundle, verified), given)).toEqual(aqs.verifyQualification(bundle, given));
  }
});

test("a gate admits on it, and shares its status history with the whole bundle", async () => {
  const { now, lastSeen, ...trust } = context;
  let time = NOW;
  const gateContext = { ...trust, clock: () => time++ };
  const gate = aqs.createGate();
  expect((await gate.admit(short, gateContext, [{ tenant: trust.tenant, ...trust.request }])).reason).toBe("admitted");
  const status = chainOf(bundle.statement, "QUALIFIED", "REVOKED");
  expect((await gate.qualify({ ...short, status, measurement: {} }, gateContext)).reason).toBe("malformed");
  expect((await gate.qualify(bundle, gateContext)).reason).toBe("status_rolled_back");
});

/** The total length of the arrays that synchronous work goes through. */
function countItems(work: () => unknown): number {
  const names = ["every", "filter", "find", "flatMap", "includes", "map", "some", Symbol.iterator] as const;
  const originals = names.map((name) => Array.prototype[name]);
  let count = 0;
  names.forEach((name, index) => {
    Array.prototype[name] = function (...given) {
      count += this.length;
      return Reflect.apply(originals[index], this, given);
    };
  });
  try {
    work();
    return count;
  } finally {
    names.forEach((name, index) => void Reflect.set(Array.prototype, name, originals[index]));
  }
}

test("the work of a request does not depend on the number of results", () => {
  const { now, lastSeen, ...trust } = context;
  const [few, many] = [1, 30].map((runs) => {
    const all = Array.from({ length: runs }, (_, run) => RUNS.map((one) => ({ ...one, run }))).flat();
    const whole = bundleOf(evaluationOf(campaignInput(all)));
    const given = shortened(whole, aqs.verifyEvidence(whole, context));
    let time = NOW;
    // A memory store decides before `qualify` returns.
    const request = () => aqs.createGate().qualify(given, { ...trust, clock: () => time++ });
    return [countCalls("verify", request), countItems(request)];
  });
  expect(many).toEqual(few);
  expect(few[0]).toBe(2);
});

test("only the new entries of a status chain have their signatures checked", () => {
  const given = shortened(bundle, aqs.verifyEvidence(bundle, context));
  const chain = chainOf(bundle.statement, "QUALIFIED", "QUALIFIED", "QUALIFIED");
  const verify = (status: unknown) => aqs.verifyQualification({ ...given, status }, context);
  const checks = [2, 3, 3].map((length) => countCalls("verify", () => verify(chain.slice(0, length))));
  expect(checks).toEqual([3, 2, 1]);
  expect(verify(chain.with(1, { ...chain[1], signatures: chain[0].signatures })).reason).toBe("signature_invalid");
});
