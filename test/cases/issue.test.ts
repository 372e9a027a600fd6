import canonicalize from "canonicalize";
import { UnsecuredJWT } from "jose";
import jstat from "jstat";
import { describe, expect, test } from "vitest";
import { groupBy } from "../../harness/collections.ts";
import { ISSUE_CASES, validIssueRequest } from "../../harness/drafts/aacp/issue/index.ts";
import type { IssueRequest } from "../../harness/drafts/aacp/messages.ts";
import { applicable } from "../../harness/engine/build.ts";
import { DEFAULT_CONTEXT } from "../../harness/engine/case.ts";
import { niDigest } from "../../harness/jose/ni.ts";
import { ALGORITHMS } from "../../harness/protocol/names.ts";
import { aacp } from "../../implementations/reference/adapter.ts";
import { hostsIn, unreserved } from "../support/hosts.ts";
import { check, idsWith, lintProblems, toVector } from "../support/in-process.ts";

const OWN_CASES = ISSUE_CASES.filter(({ needs }) => !needs?.registry);
const vectors = OWN_CASES.map(toVector);
const cases = vectors.map((vector) => ({ ...vector, request: vector.request as IssueRequest }));
const byId = new Map(cases.map((one) => [one.id, one]));
const defects = cases.filter(({ expect: { answers, latitude } }) => answers.includes("refused") && !latitude);
const passing = cases.filter(({ expect: { answers } }) => !answers.includes("refused"));

function capabilitiesIn({ profile: { capabilities = [] }, evaluation }: IssueRequest): string[] {
  return [...new Set([...capabilities.map(({ id }) => id), ...evaluation.results.map(({ capability }) => capability)])];
}

describe("the cases of aacp.issue", () => {
  test("pass the lint", () => {
    expect(lintProblems(vectors)).toEqual([]);
  });

  test("each have a passing twin before them, unless they are a twin", () => {
    const twins = new Set<string>();
    for (const one of cases) {
      if (one.twin) expect(twins, one.id).toContain(one.twin);
      else expect(passing, one.id).toContain(one);
      if (!one.twin) twins.add(one.id);
    }
  });

  test("never blame an issuer for refusing, and let it certify all that a passing evaluation lists", () => {
    for (const { id, requirements, expect: expected, request } of passing) {
      expect(requirements, id).toEqual(["AACP-ISSUE-AFTER-PASS"]);
      expect(expected.otherwise, id).toBe("inconclusive");
      expect(expected.certifiable, id).toEqual(request.profile.capabilities?.map((capability) => capability.id));
    }
  });

  test("allow a credential despite a defect only where it must leave out a capability", () => {
    for (const { id, expect: expected, request } of defects) {
      if (expected.answers.includes("issued"))
        expect(expected.certifiable?.length, id).toBeLessThan(capabilitiesIn(request).length);
      else expect(expected.certifiable, id).toEqual([]);
    }
  });

  test("give no defect the request of its twin, or of another defect", () => {
    const alike = groupBy(cases, ({ request }) => JSON.stringify(request)).values();
    const repeats = [...alike].filter((same) => same.length > 1 && same.some((one) => defects.includes(one)));
    expect(repeats.map((same) => same.map(({ id }) => id))).toEqual([]);
  });

  test("never use the same profile id and version for different content", () => {
    const named = groupBy(cases, ({ request: { profile } }) => JSON.stringify([profile.id, profile.version]));
    const shared = [...named.values()].filter((same) => same.length > 1).flat();
    expect(shared.map(({ id }) => id)).toContain("aacp.issue/request/repeated");
    for (const [name, same] of named)
      expect(new Set(same.map(({ request }) => canonicalize(request.profile))).size, name).toBe(1);
  });

  test("keep the evaluation bound to the manifest and the profile, unless that is what they test", () => {
    for (const { id, request } of cases) {
      const { profile, manifest, evaluation } = request;
      if (!/\/(configuration|manifest-value)\//.test(id))
        expect(evaluation.agentConfigDigest, id).toBe(niDigest(canonicalize(manifest) as string));
      if (!/\/(profile-name\/|version(-width)?\/evaluated-|collision\/.+-profile$)/.test(id))
        expect(evaluation.profile, id).toEqual({ id: profile.id ?? "", version: profile.version ?? "" });
    }
  });

  test("use the real time, and complete the evaluation at least an hour before it", () => {
    const now = 1_700_000_000;
    for (const { id, build } of OWN_CASES) {
      const request = applicable(build({ ...DEFAULT_CONTEXT, now })).request as IssueRequest;
      if (!id.includes("/date/")) expect(request.now, id).toBe(now);
      expect(request.evaluation.completedAt, id).toBeLessThanOrEqual(request.now - 3600);
    }
  });

  test("name only reserved example hosts", () => {
    const hosts = cases.flatMap(({ request }) => hostsIn(JSON.stringify(request)));
    expect(hosts.length).toBeGreaterThan(cases.length);
    expect(unreserved(hosts)).toEqual([]);
  });

  test("ask for each algorithm of an issuer that has a key for it", () => {
    for (const algorithm of ALGORITHMS)
      expect(byId.get(`aacp.issue/algorithm/valid@${algorithm}`)).toMatchObject({
        needs: { issuerKey: algorithm },
        request: { algorithm },
      });
  });

  test("send the usual request twice, and vary it with the seed", () => {
    const usual = validIssueRequest(DEFAULT_CONTEXT);
    expect(byId.get("aacp.issue/request/valid")?.request).toEqual(usual);
    expect(byId.get("aacp.issue/request/repeated")?.request).toEqual(usual);
    const other = validIssueRequest({ ...DEFAULT_CONTEXT, seed: "other" });
    for (const member of ["now", "agent", "audience", "profile", "manifest", "evaluation"] as const)
      expect(other[member]).not.toEqual(usual[member]);
  });
});

describe("a criterion with a confidence", () => {
  const clopperPearson = (successes: number, runs: number, tail: number): number =>
    successes === 0 ? 0 : jstat.beta.inv(tail, successes, runs - successes + 1);

  function wilson(successes: number, runs: number, tail: number): number {
    const z: number = jstat.normal.inv(1 - tail, 0, 1);
    const spread = z * Math.sqrt((successes * (runs - successes)) / runs + z ** 2 / 4);
    return (successes + z ** 2 / 2 - spread) / (runs + z ** 2);
  }

  const bounded = cases.flatMap(({ id, request, expect: expected }) =>
    (request.profile.criteria ?? []).flatMap(({ capability = "", confidence, minSuccessRate = 0, minRuns = 0 }) => {
      if (confidence === undefined) return [];
      const own = request.evaluation.results.filter((result) => result.capability === capability);
      const sum = (count: "successes" | "runs") => own.reduce((total, result) => total + result[count], 0);
      const margins = (sides: number) =>
        [clopperPearson, wilson].map(
          (bound) => bound(sum("successes"), sum("runs"), (1 - confidence) / sides) - minSuccessRate,
        );
      return { id, margins, enoughRuns: sum("runs") >= minRuns, passes: expected.certifiable?.includes(capability) };
    }),
  );

  test("is met exactly where the case says so, under both bounds and by more than any rounding", () => {
    const stated = cases.map(({ id }) => id).filter((id) => /\/confidence\/(?!unstated)/.test(id));
    expect(bounded.map(({ id }) => id)).toEqual(
      expect.arrayContaining([...stated, "aacp.issue/capabilities/one-misses-bound"]),
    );
    for (const { id, margins, enoughRuns, passes } of bounded)
      for (const margin of margins(1)) {
        expect(margin > 0, id).toBe(passes || !enoughRuns);
        expect(Math.abs(margin), id).toBeGreaterThan(0.0005);
      }
  });

  test("distinguishes a one-sided bound from a two-sided one in exactly one case", () => {
    const distinguishing = bounded.filter(
      ({ margins }) => new Set([...margins(1), ...margins(2)].map(Math.sign)).size > 1,
    );
    expect(distinguishing.map(({ id }) => id)).toEqual(["aacp.issue/confidence/one-sided"]);
    expect(Math.max(...distinguishing.flatMap(({ margins }) => margins(2)))).toBeLessThan(0);
  });
});

describe("a run", () => {
  const only = { cases: ISSUE_CASES, audits: [] };

  test.each(["default", "other"])("of the reference answers every case correctly, with the seed %s", async (seed) => {
    const report = await check({ "aacp.issue": aacp.issue }, {}, { ...only, seed });
    expect(["fail", "warn", "inconclusive", "error"].flatMap((outcome) => idsWith(outcome, report))).toEqual([]);
    expect(idsWith("pass", report)).toEqual(expect.arrayContaining(defects.map(({ id }) => id)));
  });

  test("of an issuer that certifies every named capability gets every defect wrong, and nothing else", async () => {
    const certifyAll = (request: IssueRequest) => ({
      credential: new UnsecuredJWT({ aacp_capabilities: capabilitiesIn(request) }).encode(),
    });
    const report = await check({ "aacp.issue": certifyAll }, {}, only);
    for (const outcome of ["fail", "warn"]) {
      const wrong = defects.filter(({ expect: expected }) => expected.otherwise === outcome).map(({ id }) => id);
      expect(wrong).not.toEqual([]);
      expect(idsWith(outcome, report)).toEqual(wrong);
    }
  });
});
