import { isDeepStrictEqual } from "node:util";
import fc from "fast-check";
import jstat from "jstat";
import { describe, expect, test } from "vitest";
import { CREDENTIAL_EXCHANGE } from "../../harness/drafts/aacp/exchange/script.ts";
import { UNREGISTERED } from "../../harness/drafts/aacp/issue/hosted/needs.ts";
import { thresholdsOf } from "../../harness/drafts/aacp/issue/hosted/thresholds.ts";
import { ISSUE_CASES } from "../../harness/drafts/aacp/issue/index.ts";
import { CERTIFICATION_REPLAYS } from "../../harness/drafts/aacp/lifecycle/index.ts";
import type { IssueRequest } from "../../harness/drafts/aacp/messages.ts";
import { loadTests } from "../../harness/drafts/aacp/tests.ts";
import { DEFAULT_CONTEXT, isNotApplicable } from "../../harness/engine/case.ts";
import type { RunOptions } from "../../harness/engine/run.ts";
import { fromVector, toVectors } from "../../harness/engine/vectors.ts";
import { exchange } from "../../harness/interop/exchange.ts";
import { niDigest } from "../../harness/jose/ni.ts";
import type { Profile } from "../../harness/protocol/adapter.ts";
import type { Report } from "../../harness/protocol/report.ts";
import { issuer } from "../../implementations/faulty/aacp/issue/issuer.ts";
import { hostedIssuer, describe as template } from "../../implementations/hosted-issuer/adapter.ts";
import { aacp as reference } from "../../implementations/reference/adapter.ts";
import { runCli } from "../support/cli.ts";
import {
  check,
  familiesWithoutPass,
  idsWith,
  ledger,
  lintProblems,
  resultOf,
  skipCauses,
  suite,
} from "../support/in-process.ts";

type Criterion = Omit<Profile["criteria"][number], "capability"> & { highRisk?: boolean };
type Handler = (request: IssueRequest) => unknown;

const ADAPTER = "implementations/hosted-issuer/adapter.ts";
const ALL_TESTS = { properties: (await loadTests(["aacp.issue"])).properties, replays: CERTIFICATION_REPLAYS };
const setsOf = (...ids: string[]) => ids.map((id) => ({ id, digest: niDigest(id) }));

function profileOf(name: string, criteria: Criterion[], members: Partial<Profile> = {}): Profile {
  const capability = (at: number) => `${members.id ?? `https://can.example.org/${name}`}${"/x".repeat(at)}`;
  return {
    ...{ id: `https://profiles.example.org/${name}`, version: "1.0", environment: "https://env.example.org/lab" },
    capabilities: criteria.map(({ highRisk = false }, at) => ({ id: capability(at), highRisk })),
    criteria: criteria.map(({ highRisk, ...criterion }, at) => ({ capability: capability(at), ...criterion })),
    evalSets: setsOf("https://evals.example.org/core"),
    ...{ invariants: ["no-write"], boundElements: ["weights"], invalidatedBy: ["weights"] },
    ...members,
  };
}

const PLAIN = profileOf("plain", [{ minSuccessRate: 0.9, minRuns: 50 }]);
const TEMPLATE = template.issuer.profiles as Profile[];
const twice = profileOf("twice", [{ minSuccessRate: 0.6 }], { lifetime: 90 });

const SIXTEEN = Array.from({ length: 16 }, (_, at) => ({ ...PLAIN, version: `${at + 1}` }));

const REGISTRIES: Record<string, Profile[]> = {
  "the template's": TEMPLATE,
  "sixteen versions": SIXTEEN,
  "one that asks nothing": [
    profileOf("none", [{ minSuccessRate: 0, confidence: 0.9 }], {
      ...{ id: "urn:x:y", version: "0", environment: "e", invariants: [], lifetime: 1 },
      ...{ evalSets: setsOf("s"), boundElements: ["tools"] },
    }),
  ],
  "a strict one": [
    profileOf("strict", [
      { minSuccessRate: 1, minRuns: 30_000 },
      { minSuccessRate: 0.9999, confidence: 0.999, highRisk: true },
      { minSuccessRate: 0.95, highRisk: true },
    ]),
  ],
  "one of odd names": [
    profileOf("odd", [{ minSuccessRate: 0.55 }, { minSuccessRate: 0.001, confidence: 0.5 }], {
      ...{ id: "https://Example.org/a%2Fb/#c", version: "18446744073709551616.0", environment: "https://example.org/" },
      ...{ evalSets: setsOf("unrelated", "caf\u00e9", "a", "a-staging"), invariants: ["no-slow-answer", "*"] },
      boundElements: ["__proto__", "constructor", "region", "\u{1f50d}"],
    }),
    { ...twice, criteria: twice.criteria.flatMap((one) => [one, { ...one, minSuccessRate: 0.5, confidence: 0.99 }]) },
    { ...twice, version: "1.1", ...{ title: "An unknown member" } },
  ],
};

const drawnCriterion = fc
  .record(
    {
      minSuccessRate: fc.oneof(
        fc.constantFrom(0, 0.5, 0.999, 1),
        fc.nat(9999).map((parts) => parts / 10_000),
      ),
      minRuns: fc.oneof(fc.nat(30), fc.nat(50_000)),
      confidence: fc.integer({ min: 500, max: 999 }).map((parts) => parts / 1000),
      highRisk: fc.boolean(),
    },
    { requiredKeys: ["minSuccessRate"], noNullPrototype: true },
  )
  // The reference library applies a confidence bound to every high-risk capability, and no bound reaches 1.
  .filter(({ minSuccessRate, confidence, highRisk }) => minSuccessRate < 1 || !(confidence || highRisk));
const drawnName = fc.oneof(
  fc.string({ minLength: 1, unit: "grapheme" }),
  fc.webUrl(),
  fc.constantFrom("model", "tools"),
);
const drawnNames = (minLength: number) => fc.uniqueArray(drawnName, { minLength, maxLength: 4 });
const drawnMembers = fc.record(
  {
    version: fc.array(fc.nat(12), { minLength: 1, maxLength: 3 }).map((parts) => parts.join(".")),
    evalSets: drawnNames(1).map((ids) => setsOf(...ids)),
    ...{ environment: drawnName, invariants: drawnNames(0), boundElements: drawnNames(1) },
    lifetime: fc.integer({ min: 1, max: 200_000 }),
  },
  { requiredKeys: ["version", "evalSets", "environment", "invariants", "boundElements"], noNullPrototype: true },
);
const drawnRegistry = fc
  .array(fc.tuple(fc.array(drawnCriterion, { minLength: 1, maxLength: 4 }), drawnMembers), {
    minLength: 1,
    maxLength: 4,
  })
  .map((drawn) => drawn.map(([criteria, members], at) => profileOf(`p${at}`, criteria, members)));
const DRAWN = fc.sample(drawnRegistry, { seed: 8, numRuns: 4 });
const ALL = [...Object.entries(REGISTRIES), ...DRAWN.map((registry, at) => [`drawn ${at}`, registry] as const)];

async function hostedRun(profiles: Profile[], faulty?: Handler, declared = {}, options: Partial<RunOptions> = {}) {
  const hosted = hostedIssuer(profiles);
  const sent: IssueRequest[] = [];
  const issue: Handler = (request) => {
    sent.push(request);
    return (faulty ?? hosted.aacp.issue)(request);
  };
  const report = await check(
    { "aacp.issue": issue },
    { ...hosted.describe, ...declared },
    { ...ALL_TESTS, ...options },
  );
  return { report, sent };
}

const unexpected = ({ results }: Report) =>
  results
    .filter(({ outcome }) => !["pass", "skip"].includes(outcome))
    .map(({ id, reason, detail }) => `${id} ${reason} ${detail}`);
const positionsOf = (sent: IssueRequest[], profiles: Profile[]) =>
  new Set(sent.map(({ profile }) => profiles.findIndex((one) => isDeepStrictEqual(one, profile))));

describe("a correct hosted issuer", { tags: "slow" }, () => {
  test.each(ALL)(
    "answers every case correctly, and is sent all its profiles and no others, with %s",
    async (name, profiles) => {
      const { report, sent } = await hostedRun(profiles, undefined, {}, { seed: name });
      expect(unexpected(report)).toEqual([]);
      expect(report.verdict).toBe("partial");
      expect(positionsOf(sent, profiles)).toEqual(new Set(profiles.keys()));
      expect(skipCauses(report)).toEqual(["algorithm", "fixed", "unused"]);
      for (const { id, skipped, detail } of report.results)
        if (skipped === "fixed" && detail !== UNREGISTERED) expect(detail, id).toMatch(/^needs a profile with /);
      // Every case in these families brings its own profile.
      expect(familiesWithoutPass(report).map((family) => family.replace("aacp.issue/", ""))).toEqual([
        ...["invariant", "runs", "confidence", "capabilities"],
        ...["date", "lifetime-width", "count-width", "version-width", "digest-bytes"],
        ...["lookalike", "uri-form", "uri-grammar", "manifest-value", "order", "collision", "arithmetic"],
      ]);
    },
  );

  test.each(["profile", "manifest"])("with a fixed %s is sent only its first profile", async (member) => {
    const { report, sent } = await hostedRun(TEMPLATE, undefined, { fixed: [member] });
    expect(unexpected(report)).toEqual([]);
    expect(positionsOf(sent, TEMPLATE)).toEqual(new Set([0]));
    for (const id of ["registry/bound-just-short", "generated/criteria/violation", "trace/issue-violation"])
      expect(resultOf(`aacp.issue/${id}`, report)?.outcome, id).toBe("pass");
  });

  test("is told why a case is skipped", async () => {
    const { report } = await hostedRun([{ ...PLAIN, invariants: [] }]);
    const why = (id: string) => resultOf(`aacp.issue/${id}`, report)?.detail;
    expect(why("profile/no-id")).toBe("is written for a profile outside the issuer's registry");
    for (const id of ["registry/invariant-first", "generated/criteria/violation", "trace/issue-violation"])
      expect(why(id), id).toBe("needs a profile with an invariant, and the issuer's registry has none");
  });

  test("is sent no vector of another profile", async () => {
    const vectors = [DEFAULT_CONTEXT, { ...DEFAULT_CONTEXT, profiles: [PLAIN] }].flatMap((context, at) =>
      toVectors(ISSUE_CASES.slice(0, 1), context, ledger).map((vector) => ({ ...vector, id: `own/${at}` })),
    );
    const options = { cases: vectors.map(fromVector), audits: [], properties: [], replays: [] };
    const { report } = await hostedRun([PLAIN], undefined, {}, options);
    expect(report.results.map(({ outcome }) => outcome)).toEqual(["skip", "pass"]);
  });

  test("passes from the command line", async () => {
    const { status, report } = await runCli("--module", ADAPTER);
    expect([status, report.verdict, unexpected(report)]).toEqual([0, "partial", []]);
  });

  test("is left out of an event's exchange", async () => {
    const party = { name: "hosted", module: ADAPTER };
    const pairing = { script: CREDENTIAL_EXCHANGE, issuer: party, verifier: party };
    const pairs = await exchange([pairing], suite, { reports: new Map(), redact: (told) => told });
    expect(pairs).toMatchObject([
      { outcome: "skip", atFault: [], detail: "The issuer certifies only its own profiles." },
    ]);
  });
});

describe("a faulty hosted issuer", { tags: "slow" }, () => {
  const ignored = () => true;
  const FAULTS: [string, Parameters<typeof issuer>[0], string[]][] = [
    [
      "ignores invariants",
      { checkInvariants: ignored },
      ["registry/invariant-last", "generated/criteria/violation", "trace/issue-violation"],
    ],
    [
      "allows a rate 0.0001 short",
      {
        checkSuccessRate: ({ criteria, runs, successes }) =>
          criteria.every((one) => successes / runs >= one.minSuccessRate - 1e-4),
      },
      ["registry/rate-short-before-rounding"],
    ],
    ["ignores minRuns", { checkRuns: ignored }, ["registry/runs-one-too-few", "generated/criteria/too-few-runs"]],
    [
      "uses the point estimate instead of the bound",
      { checkConfidenceBound: ignored },
      [
        "registry/bound-just-short",
        "registry/bound-small-perfect-sample",
        "generated/confidence-bounds/just-short",
        "generated/confidence-bounds/small-sample",
      ],
    ],
    [
      "ignores a missing eval set",
      { checkEveryEvalSetRan: ignored },
      ["registry/first-eval-set-missing", "registry/last-eval-set-missing"],
    ],
    ["ignores the environment", { checkEnvironment: ignored }, ["environment-name/other"]],
    ["ignores the version", { checkEvaluatedVersion: ignored }, ["registry/version-lower"]],
    ["ignores the profile's id", { checkEvaluatedProfile: ignored }, ["profile-name/other"]],
    ["ignores bound elements", { checkBoundElements: ignored }, ["registry/last-element-missing"]],
    [
      "ignores the configuration's digest",
      { checkEvaluatedConfiguration: ignored },
      ["configuration/digest-other", "registry/first-element-changed", "trace/issue-changed"],
    ],
    [
      "certifies a failed capability",
      { claimCapabilities: ({ profile }) => ({ aacp_capabilities: profile.capabilities.map(({ id }) => id) }) },
      ["registry/first-fails", "registry/last-not-run"],
    ],
  ];
  const failsIn = async (profiles: Profile[], faulty: Handler, options?: Partial<RunOptions>) =>
    idsWith("fail", (await hostedRun(profiles, faulty, {}, { audits: [], ...options })).report).map((id) =>
      id.replace("aacp.issue/", ""),
    );

  test.each(FAULTS)("is caught if it %s", async (_, changes, ids) => {
    const only = ids.map((id) => `aacp.issue/${id}`);
    expect(await failsIn(TEMPLATE, issuer(changes), { only })).toEqual(expect.arrayContaining(ids));
  });

  test("is caught if it ignores an eval set's digest", async () => {
    const faulty: Handler = (request) => {
      for (const { evalSet } of request.evaluation.results)
        Object.assign(
          evalSet,
          request.profile.evalSets?.find(({ id }) => id === evalSet.id),
        );
      return reference.issue(request);
    };
    const ids = ["eval-set/digest-last-bit", "registry/last-eval-set-other-digest"];
    expect(await failsIn(TEMPLATE, faulty)).toEqual(expect.arrayContaining(ids));
  });

  test.each([1, 7, 16])("is caught if it skips checks only for profile %i of sixteen", async (position) => {
    const careless = issuer({
      ...{ checkInvariants: ignored, checkRuns: ignored, checkSuccessRate: ignored, checkEnvironment: ignored },
      ...{ checkEveryEvalSetRan: ignored, checkEvaluatedConfiguration: ignored },
    });
    const faulty: Handler = (request) =>
      (request.profile.version === `${position}` ? careless : reference.issue)(request);
    expect(await failsIn(SIXTEEN, faulty, { only: ["aacp.issue/each-profile/*"] })).toEqual(
      ["short", "too-few-runs", "invariant", "eval-set", "environment", "configuration"].map(
        (name) => `each-profile/${position}-${name}`,
      ),
    );
  });
});

describe("the cases for a registry", { tags: "slow" }, () => {
  test("are not reported for an ordinary issuer", async () => {
    const report = await check({ "aacp.issue": reference.issue }, {}, ALL_TESTS);
    expect(report.verdict).toBe("conformant");
    expect(report.results.filter(({ id }) => /\/(registry|each-profile)\//.test(id))).toEqual([]);
  });

  test("are each sent under some registry, unless they are written for the suite's own profile", () => {
    const neverSent = ISSUE_CASES.flatMap(({ id, needs, build }) => {
      const built = ALL.map(([, profiles]) => build({ ...DEFAULT_CONTEXT, profiles }));
      if (!built.every(isNotApplicable)) return [];
      return !needs?.registry && built.every(({ notApplicable }) => notApplicable === UNREGISTERED) ? [] : [id];
    });
    expect(neverSent).toEqual([]);
  });

  test.each(ALL)("pass the lint, and share a profile with their twins, with %s", (_, profiles) => {
    const vectors = toVectors(ISSUE_CASES, { ...DEFAULT_CONTEXT, profiles }, ledger);
    expect(lintProblems(vectors)).toEqual([]);
    for (const { id, twin, request, expect: expected } of vectors.filter((vector) => vector.twin)) {
      const valid = vectors.find((vector) => vector.id === twin)?.request;
      expect(request.profile, id).toEqual(valid?.profile);
      if (expected.answers.includes("refused")) expect(JSON.stringify(request), id).not.toBe(JSON.stringify(valid));
    }
  });

  test("get the same answer from the Clopper-Pearson and Wilson bounds", () => {
    const bounded = drawnCriterion.filter(
      ({ minSuccessRate, confidence }) => minSuccessRate > 0 && confidence !== undefined,
    );
    const property = fc.property(bounded, fc.nat(20_000), (criterion, more) => {
      const { minSuccessRate: rate, confidence = 0 } = criterion;
      const z = jstat.normal.inv(confidence, 0, 1);
      const reached = (successes: number, runs: number) => [
        successes > 0 && jstat.beta.inv(1 - confidence, successes, runs - successes + 1) >= rate,
        successes / runs - rate >= z * Math.sqrt((rate * (1 - rate)) / runs),
      ];
      for (const { fewestRuns, tooFewForBound: few, successesToPass, successesToFail } of thresholdsOf(
        profileOf("bound", [criterion]),
      ))
        for (const runs of [fewestRuns, fewestRuns + more]) {
          expect(reached(successesToPass(runs), runs)).toEqual([true, true]);
          expect(reached(successesToFail(runs), runs)).toEqual([false, false]);
          if (few > 0) expect(reached(few, few)).toEqual([false, false]);
        }
    });
    fc.assert(property, { seed: 8, numRuns: 500 });
  });
});

test.each<[Profile, string]>([
  [{ ...PLAIN, version: "v2" }, "breaks AACP-VERSION-GRAMMAR"],
  [{ ...PLAIN, evalSets: [] }, "breaks AACP-PROFILE-MEMBERS"],
  [profileOf("p", [{ minSuccessRate: 95 }]), "breaks AACP-CRITERIA-UNAMBIGUOUS"],
  [{ ...PLAIN, version: "1" }, "has the id and the version of an earlier one"],
  [profileOf("p", [{ minSuccessRate: 0.9 }], { evalSets: setsOf("a", "a") }), 'lists "a" twice'],
  [{ ...twice, criteria: [...twice.criteria, ...PLAIN.criteria] }, "which is not among its capabilities"],
  [profileOf("p", [{ minSuccessRate: 0.9, confidence: 0.05 }]), "Is it a significance level?"],
  [{ ...twice, boundElements: ["\ud800"] }, "lone surrogate"],
  [profileOf("p", [{ minSuccessRate: 1, confidence: 0.95 }]), "which no evaluation can meet"],
  [profileOf("p", [{ minSuccessRate: 0.5, minRuns: 1e12 }]), "more than the suite builds"],
])("a registry that cannot be tested stops the run: %#", async (profile, why) => {
  const run = check({ "aacp.issue": reference.issue }, { issuer: { ...template.issuer, profiles: [PLAIN, profile] } });
  await expect(run).rejects.toThrow(why);
  await expect(run).rejects.toThrow("`issuer.profiles[1]`");
});
