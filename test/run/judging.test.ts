import { describe, expect, onTestFinished, test, vi } from "vitest";
import type { VerifyRequest } from "../../harness/drafts/aacp/messages.ts";
import { applicable } from "../../harness/engine/build.ts";
import { DEFAULT_CONTEXT } from "../../harness/engine/case.ts";
import { schemaProblem } from "../../harness/files/validate.ts";
import { AacpError, verifyCredential } from "../../implementations/reference/aacp/index.ts";
import { aacp } from "../../implementations/reference/adapter.ts";
import { check, idsWith, resultOf, suite } from "../support/in-process.ts";

const id = (rest: string) => `aacp.verify/${rest}`;
const only = (...globs: string[]) => ({ only: globs.map(id) });
const checkVerifier = (verify: (request: VerifyRequest) => unknown, declared = {}, options = {}) =>
  check({ "aacp.verify": verify }, declared, options);

/** The reference library with options that differ from those of its own adapter. */
const verifierWith =
  (options: object) =>
  async ({ credential, now, agent, trust, require, runtime, statusLists }: VerifyRequest) => {
    const { profile, minVersion: profileVersion, capability } = require;
    const algorithms = trust.algorithms.filter((name) => name === "ES256");
    const { issuers, audience, runtimeSources, maxAge } = trust;
    const policy = {
      issuers,
      audience,
      runtimeSources,
      maxAge,
      algorithms,
      agent,
      profile,
      profileVersion,
      capability,
      runtime,
    };
    try {
      await verifyCredential(credential, {
        ...policy,
        getStatusList: (uri) => statusLists[uri],
        clock: () => now,
        ...options,
      });
      return { accepted: true };
    } catch (error) {
      if (error instanceof AacpError) return { accepted: false };
      throw error;
    }
  };

describe("an answer", () => {
  test("that refuses a bad input proves nothing when the twin was refused too", async () => {
    const report = await checkVerifier(() => ({ accepted: false }), {}, only("alg/none"));
    expect(report.results).toMatchObject([
      { id: id("alg/valid"), outcome: "fail", fails: "closed" },
      { id: id("alg/none"), outcome: "inconclusive" },
    ]);
    expect(schemaProblem("report", JSON.parse(JSON.stringify(report)))).toBeUndefined();
  });

  test("that accepts a bad input fails or warns by the ledger's level, and passes where either answer is allowed", async () => {
    const report = await checkVerifier(
      () => ({ accepted: true }),
      {},
      only("claim/exp-missing", "claim/jti-missing", "typ/capitals"),
    );
    expect(resultOf(id("claim/exp-missing"), report)).toMatchObject({ outcome: "fail", fails: "open" });
    expect(resultOf(id("claim/jti-missing"), report)?.outcome).toBe("warn");
    expect(resultOf(id("typ/capitals"), report)?.outcome).toBe("pass");
  });

  test.each([{}, { accepted: "false" }, { accepted: 0 }, null, false, [], { unsupported: true }])(
    "of %j is an error, not a refusal",
    async (reply) => {
      const report = await checkVerifier(() => reply, {}, only("alg/none"));
      expect(report.results.map(({ outcome }) => outcome)).toEqual(["error", "error"]);
      expect(report.verdict).toBe("incomplete");
    },
  );

  test("of `unsupported` is a listed skip, and leaves the verdict partial", async () => {
    const report = await checkVerifier((request) =>
      request.credential.includes("\n") ? { unsupported: "a line break" } : aacp.verify(request),
    );
    expect(resultOf(id("base64url/trailing-newline"), report)).toMatchObject({
      outcome: "skip",
      skipped: "unsupported",
      detail: "a line break",
    });
    expect(report.verdict).toBe("partial");
  });
});

describe("a declaration", { tags: "slow" }, () => {
  const lenient = verifierWith({ leeway: 60 });

  test("of the true leeway makes a lenient verifier conformant", async () => {
    expect((await checkVerifier(lenient, { leeway: 60 })).verdict).toBe("conformant");
  });

  test("of too small a leeway fails beyond it, and the failure says why", async () => {
    const report = await checkVerifier(lenient, { leeway: 30 });
    const failed = suite.cases.filter((known) => idsWith("fail", report).includes(known.id));
    const distances = failed.map((known) => applicable(known.build(DEFAULT_CONTEXT)).expect.edge ?? Infinity);
    expect([Math.min(...distances), Math.max(...distances)]).toEqual([31, 60]);
    expect(idsWith("fail", report)).toEqual(
      expect.arrayContaining(["exp/past-31s", "nbf/early-31s", "age/over-31s", "status-token/expired-31s"].map(id)),
    );
    expect(resultOf(id("exp/past-31s"), report)?.detail).toContain("leeway of 31 s");
  });

  test("of an exact version match reverses the expected answer for higher versions", async () => {
    const exact = verifierWith({ versionMatch: "exact" });
    expect((await checkVerifier(exact, { versionMatch: "exact" })).verdict).toBe("conformant");
    expect(idsWith("fail", await checkVerifier(exact, {}, only("version/*")))).toContain(id("version/higher-minor"));
    expect(idsWith("fail", await checkVerifier(aacp.verify, { versionMatch: "exact" }, only("version/*")))).toContain(
      id("version/higher-minor-not-exact"),
    );
  });

  test("of the system clock makes cases for the real time, and skips those near a time limit", {
    tags: "slow",
  }, async () => {
    const report = await checkVerifier((request) => aacp.verify({ ...request, now: Date.now() / 1000 }), {
      clock: "system",
    });
    expect(report.verdict).toBe("conformant");
    expect(["exp/now", "exp/past-in-2040", "cache/later"].map((rest) => resultOf(id(rest), report)?.skipped)).toEqual([
      "clock",
      "clock",
      "clock",
    ]);
    expect(resultOf(id("exp/past-3600s"), report)?.outcome).toBe("pass");
  });

  test("of the system clock blames no answer once a slow run has used up its margin", async () => {
    vi.useFakeTimers({ toFake: ["Date"] });
    onTestFinished(() => void vi.useRealTimers());
    const slow = (request: VerifyRequest) => {
      vi.setSystemTime(Date.now() + 20 * 60_000);
      return aacp.verify({ ...request, now: Date.now() / 1000 });
    };
    const report = await checkVerifier(slow, { clock: "system" }, only("nbf/*"));
    // The third answer comes an hour after its case was made.
    expect(report).toMatchObject({ verdict: "partial", summary: { pass: 2 } });
    expect(resultOf(id("nbf/early-3600s"), report)?.skipped).toBe("unsupported");
  });

  test("of the request clock fails a verifier that reads the real one", async () => {
    const report = await checkVerifier(
      (request) => aacp.verify({ ...request, now: Date.now() / 1000 }),
      {},
      only("exp/*"),
    );
    expect(idsWith("fail", report)).toContain(id("exp/valid-in-2001"));
  });

  test("of fixed members sends one trust and one policy throughout, for every algorithm", async () => {
    const seen = new Set<string>();
    const verify = (request: VerifyRequest) => {
      seen.add(JSON.stringify([request.trust, request.require]));
      return aacp.verify(request);
    };
    const report = await checkVerifier(verify, { fixed: ["trust", "require"], algorithms: ["EdDSA", "RS256"] });
    expect(seen.size).toBe(1);
    expect(report.verdict).toBe("partial");
    expect(resultOf(id("signature/zero@RS256"), report)?.outcome).toBe("pass");
    expect(resultOf(id("key/no-trusted-issuer"), report)?.skipped).toBe("fixed");
  });

  test("without status lists skips their cases, but warns when a revoked credential is accepted", async () => {
    const report = await checkVerifier(() => ({ accepted: true }), { features: [] }, only("status/*"));
    expect(idsWith("warn", report)).toEqual([id("status/undeclared-revoked")]);
    expect(idsWith("fail", report)).toEqual([]);
    expect(report.featuresLeftOut).toEqual(["status-list", "max-age"]);
  });
});

test.each([
  ["the claims segment", (request: VerifyRequest) => request.credential.split(".")[1], "cache/same-claims-forged"],
  ["the signature", (request: VerifyRequest) => request.credential.split(".")[2], "cache/same-signature"],
  ["the credential", (request: VerifyRequest) => request.credential, "cache/later"],
  ["all but the trust", (request: VerifyRequest) => JSON.stringify({ ...request, trust: null }), "cache/key-replaced"],
])("a cache of answers keyed by %s is caught by the cases that send an earlier request", async (_, keyOf, caught) => {
  const answers = new Map<unknown, unknown>();
  const verify = (request: VerifyRequest) => {
    answers.set(keyOf(request), answers.get(keyOf(request)) ?? aacp.verify(request));
    return answers.get(keyOf(request));
  };
  const failed = idsWith("fail", await checkVerifier(verify));
  expect(failed).toContain(id(caught));
  const alone = suite.cases.filter(
    (known) => failed.includes(known.id) && !applicable(known.build(DEFAULT_CONTEXT)).before,
  );
  expect(alone.map((known) => known.id)).toEqual([]);
});
