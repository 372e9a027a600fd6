import fc from "fast-check";
import { describe, expect, test } from "vitest";
import * as aqs from "../../implementations/reference/aqs/index.ts";
import * as made from "../reference-aqs/fixtures.ts";
import { BINDINGS, requestOf, signedMutant, signedMutations } from "./bundles.ts";
import { anything, attempt, fuzz, mutated, mutations, REFUSED } from "./support.ts";

/** The library's own TypeError begins with the argument's name; those of V8 and Node do not. */
const isMistake = (error: unknown) =>
  error instanceof TypeError &&
  !("code" in error) &&
  /^([a-z]|The new entry )/.test(error.message) &&
  !/is not (a function|iterable)/.test(error.message);
const isRefusalOrMistake = (error: unknown) => error instanceof aqs.AqsError || isMistake(error);

/** What was signed, whatever its order. */
function payloadsIn(bundle: unknown): Set<string> {
  const members: unknown[] = Object.entries(Object(bundle)).flatMap(([, member]) => member);
  return new Set(members.map((member) => Object(member).payload).filter((payload) => typeof payload === "string"));
}

describe.each(BINDINGS)("a verifier of $name", (binding) => {
  const verify = (bundle: unknown, context: unknown) => {
    const outcome =
      binding.name === "dsse-v1"
        ? aqs.verifyQualification(bundle, context as aqs.Context)
        : aqs.verifyEmiliaQualification(bundle, context as aqs.EmiliaContext, { policy: () => true });
    // The verifier gives the reason "unreadable" for an error that no check expected.
    expect(outcome.reason).not.toBe("unreadable");
    return outcome.result;
  };
  const [good, revoked] = [requestOf(binding), requestOf(binding, { isRevoked: true })];

  test("qualifies a mutant only if all that was signed is still there", async () => {
    expect(verify(good.bundle, good.context)).toBe("QUALIFIED");
    await fuzz(150, mutations(anything), (mutation) => {
      const bundle = mutated(good.bundle, mutation);
      if (verify(bundle, good.context) === "QUALIFIED") expect(payloadsIn(bundle)).toEqual(payloadsIn(good.bundle));
    });
  });

  test("has a check for whatever a trusted party signs, and qualifies nothing revoked", () =>
    fuzz(100, fc.tuple(signedMutations, fc.boolean()), ([mutation, isRevoked]) => {
      const result = verify(signedMutant(binding, mutation, isRevoked), good.context);
      if (isRevoked) expect(result).not.toBe("QUALIFIED");
    }));

  test("qualifies nothing revoked, whatever its context contains", async () => {
    expect(verify(revoked.bundle, revoked.context)).toBe("NOT_QUALIFIED");
    await fuzz(120, mutations(anything), async (mutation) => {
      expect(await attempt(() => verify(revoked.bundle, mutated(revoked.context, mutation)), isMistake)).not.toBe(
        "QUALIFIED",
      );
    });
  });
});

const { bundle, context, issuer, manifest, policy } = made;
const evaluation = made.evaluationOf(made.campaignInput());

test("an issuer signs for a mutant only if all that was signed is still there", () =>
  fuzz(120, mutations(anything), async (mutation) => {
    const given = mutated(evaluation, mutation);
    const statement = await attempt(
      () => aqs.issueStatement(given, context, issuer),
      (error) => error instanceof aqs.AqsError && error.code !== "unreadable",
    );
    if (statement !== REFUSED) expect(payloadsIn(given)).toEqual(payloadsIn(evaluation));
  }));

test("a gate calls the provider only for the action that was authorized", async () => {
  const { now, lastSeen, ...trust } = context;
  const action = { ...context.request, tenant: context.tenant };
  const name = { tenant: action.tenant, id: action.id };
  const callsFor = async (shown: unknown, authorizations: aqs.Action[], asked: aqs.ActionName) => {
    const [gate, calls] = [aqs.createGate(), [] as aqs.Action[]];
    await gate.qualify(shown, { ...trust, clock: () => now });
    await attempt(() => gate.admit(shown, { ...trust, clock: () => now }, authorizations), isMistake);
    await attempt(() => gate.invoke(asked, (admitted) => calls.push(admitted)), isMistake);
    await attempt(() => gate.recall(asked), isMistake);
    return calls;
  };
  expect(await callsFor(bundle, [action], name)).toEqual([action]);
  await fuzz(60, fc.tuple(fc.nat(2), mutations(anything)), async ([which, mutation]) => {
    const shown = which === 0 ? mutated(bundle, mutation) : bundle;
    const authorizations = which === 1 ? mutated([action], mutation) : [action];
    const asked = which === 2 ? mutated(name, mutation) : name;
    const calls = await callsFor(shown, authorizations, asked);
    if (calls.length === 0) return;
    expect([calls, authorizations[0], asked]).toMatchObject([[action], action, name]);
    expect(payloadsIn(shown)).toEqual(payloadsIn(bundle));
  });
});

const p256 = made.resolver.keys[0]?.key.export({ format: "jwk" });
const signer = {
  id: "evaluator",
  keys: made.evaluator.keys.map(({ kid, key }) => ({ ...key.export({ format: "jwk" }), kid })),
};
const { tenant, assignment, request, now, lastSeen, ...trust } = context;
const status = { statement: bundle.statement, state: "SUSPENDED", issuedAt: now, nextUpdate: now + 60 };
const measurement = { manifest, method: "agent", tenant, assignment, request, measuredAt: now, elements: made.RUNNING };
const gateContext = { ...trust, tenant, assignment, request, clock: () => now };

test.each<[string, (...given: never[]) => unknown, unknown[]]>([
  ["buildManifest", aqs.buildManifest, [{ candidate: "triage", elements: made.RUNNING }]],
  [
    "signResult",
    aqs.signResult,
    [{ manifest, campaign: "c", test: "t", outcome: "PASSED", run: 1, violations: ["v"] }, signer],
  ],
  [
    "signCampaign",
    aqs.signCampaign,
    [{ ...made.campaignInput(made.RUNS, "next"), previous: bundle.campaigns[0] }, signer],
  ],
  ["signMeasurement", aqs.signMeasurement, [measurement, signer]],
  ["signResolution", aqs.signResolution, [made.RESOLUTION, { id: "resolver", keys: [p256] }]],
  ["appendStatus", aqs.appendStatus, [bundle.status, status, made.authority]],
  ["replayPolicy", aqs.replayPolicy, [policy, [{ harness: policy.harness, suite: policy.suite, results: made.RUNS }]]],
  ["digestEnvelope", aqs.digestEnvelope, [bundle.statement]],
  [
    "issueStatement",
    (...rest: [never, never, never]) => aqs.issueStatement(evaluation, ...rest),
    [context, issuer, { lifetime: 60 }],
  ],
  ["a gate's qualify", (given) => aqs.createGate().qualify(bundle, given), [gateContext]],
])("%s has a typed error for any wrong argument", async (_, call, given) => {
  await call(...(given as never[]));
  await fuzz(40, fc.tuple(fc.nat(given.length - 1), mutations(anything)), ([which, mutation]) =>
    attempt(() => call(...(given.with(which, mutated(given[which], mutation)) as never[])), isRefusalOrMistake),
  );
});

test("a key whose `d` is too long is the caller's mistake", async () => {
  const keys = [{ ...p256, d: "z".repeat(99) }];
  expect(await attempt(() => aqs.signResolution(made.RESOLUTION, { id: "resolver", keys }), isMistake)).toBe(REFUSED);
});
