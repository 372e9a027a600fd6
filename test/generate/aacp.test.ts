import canonicalize from "canonicalize";
import fc from "fast-check";
import jstat from "jstat";
import { describe, expect, test } from "vitest";
import { AACP } from "../../harness/drafts/aacp/draft.ts";
import type { AuthorizeRequest, IssueRequest, VerifyRequest } from "../../harness/drafts/aacp/messages.ts";
import { loadTests } from "../../harness/drafts/aacp/tests.ts";
import { applicable } from "../../harness/engine/build.ts";
import { type BuildContext, DEFAULT_CONTEXT } from "../../harness/engine/case.ts";
import { infoOf } from "../../harness/engine/generate.ts";
import type { RunOptions } from "../../harness/engine/run.ts";
import { schemaProblem } from "../../harness/files/validate.ts";
import { niDigest } from "../../harness/jose/ni.ts";
import { ALGORITHMS, DEFAULT_RUNS } from "../../harness/protocol/names.ts";
import { aacp } from "../../implementations/reference/adapter.ts";
import { check, idsWith, ledger, resultOf } from "../support/in-process.ts";
import { IS_SWEEP } from "../support/sweep.ts";

const AACP_PROPERTIES = (await loadTests(AACP.operations.map(({ name }) => name))).properties;
const CONTEXT: BuildContext = { ...DEFAULT_CONTEXT, algorithms: [...ALGORITHMS], features: ["status-list", "max-age"] };

const REFERENCE = {
  "aacp.verify": aacp.verify,
  "aacp.authorize": aacp.authorize,
  "aacp.digest": aacp.digest,
  "aacp.issue": aacp.issue,
};

const search = (handlers: Parameters<typeof check>[0], declared: object = {}, options: Partial<RunOptions> = {}) =>
  check(handlers, declared, { cases: [], audits: [], properties: AACP_PROPERTIES, ...options });

const notPassedIn = (report: Awaited<ReturnType<typeof check>>) =>
  ["fail", "warn", "inconclusive", "error"].flatMap((outcome) => idsWith(outcome, report));

function sample(numRuns: number, wanted: RegExp = /./) {
  return AACP_PROPERTIES.flatMap(({ name, operation, generators }, property) =>
    generators.flatMap((generator, position) => {
      const id = `${operation}/${name}/${generator.name}`;
      const draws = wanted.test(id)
        ? fc.sample(generator.draws(CONTEXT), { numRuns, seed: 100 * property + position })
        : [];
      return draws.map((draw, index) => {
        const serial = `${id} ${index}`;
        const trial = applicable(draw(serial));
        const cases = "probe" in trial ? [applicable(trial.next("accepted"))] : [trial.twin, trial.tried];
        return { id, operation, draw, serial, trial, cases };
      });
    }),
  );
}

const partOf = (token: string, at: number) => Buffer.from(token.split(".")[at] ?? "", "base64url").toString();
const claimsOf = ({ credential }: VerifyRequest) => JSON.parse(partOf(credential, 1));

describe("a generated case", () => {
  const drawn = sample(25);
  const cases = drawn.flatMap(({ id, operation, cases }) => cases.map((built) => ({ id, operation, ...built })));
  const presented = cases.filter(({ request }) => "credential" in request);

  test("cites only requirements of its operation", () => {
    for (const { id, operation, requirements } of AACP_PROPERTIES.flatMap(infoOf))
      for (const cited of requirements) expect(ledger.get(cited)?.operations, `${id} ${cited}`).toContain(operation);
  });

  test("is valid against its request schema, and has a one-line description", () => {
    for (const { id, operation, request } of cases)
      expect(schemaProblem(`${operation}.request`, JSON.parse(JSON.stringify(request))), id).toBeUndefined();
    for (const { id, trial } of drawn) expect(trial.describe("tried"), id).toMatch(/^[ -~]{10,}$/);
  });

  test("never sends the same request as its twin, even with the twin's identifiers", { tags: "slow" }, () => {
    for (const { id, draw, serial, trial } of drawn) {
      if ("probe" in trial) {
        if (!id.endsWith("same-answer")) expect(applicable(trial.next("refused")).request, id).not.toEqual(trial.probe);
        continue;
      }
      const again = draw(`${serial} twin`) as typeof trial;
      expect(again.tried.request, id).not.toEqual(trial.twin?.request);
    }
  });

  test("has the same bytes with the same seed", () => {
    const requests = () => JSON.stringify(sample(3).map((one) => one.cases));
    expect(requests()).toBe(requests());
  });

  test("has a unique jti and status list, and is under 8 KB, if it may be accepted", () => {
    const accepted = presented
      .filter(({ id, expect: { answers } }) => answers[0] !== "refused" && !id.includes("relations"))
      .map(({ request }) => request as VerifyRequest);
    const jtis = accepted.map((sent) => claimsOf(sent).jti);
    expect(jtis).not.toContain(undefined);
    for (const names of [jtis, accepted.flatMap((sent) => Object.keys(sent.statusLists))]) {
      expect(names).not.toEqual([]);
      expect(new Set(names).size).toBe(names.length);
    }
    for (const sent of accepted) {
      const uri = claimsOf(sent).status?.status_list?.uri;
      if (uri) expect(Object.keys(sent.statusLists)).toContain(uri);
    }
    expect(Math.max(...accepted.map(({ credential }) => credential.length))).toBeLessThan(8000);
  });

  test("names only reserved example hosts", () => {
    const hosts = cases
      .filter(({ id }) => !/byte-damage|relations|bad-credential/.test(id))
      .flatMap(({ id, operation, request }) => {
        const text = `${JSON.stringify(request)} ${partOf(String(request.credential), 1)}`;
        const named = text.match(/(?<=(https?|spiffe):\/\/)[^/"\s\\,]+/gi) ?? [];
        if (operation !== "aacp.digest") expect(named, id).not.toEqual([]);
        return named;
      });
    expect([...new Set(hosts)].filter((host) => !/(^|[.@])example(\.org)?(:\d+)?$/i.test(host))).toEqual([]);
  });

  test("uses every declared algorithm, and mostly the fast ones", () => {
    const used = drawn.flatMap(({ trial }) =>
      "twin" in trial && trial.twin?.request.credential
        ? JSON.parse(partOf(`${trial.twin.request.credential}`, 0)).alg
        : [],
    );
    expect(new Set(used)).toEqual(new Set(ALGORITHMS));
    expect(used.filter((alg) => /^(ES256|Ed)/.test(alg)).length / used.length).toBeGreaterThan(0.85);
  });
});

test("the canonical text of every manifest is the one that `canonicalize` gives", () => {
  const digested = sample(400, /jcs/).flatMap(({ id, cases }) =>
    cases.filter((built) => built.expect.answers[0] !== "refused").map((built) => ({ id, ...built })),
  );
  const generators = AACP_PROPERTIES.filter(({ operation }) => operation === "aacp.digest").flatMap(
    ({ operation, name, generators }) => generators.map((generator) => `${operation}/${name}/${generator.name}`),
  );
  expect(new Set(digested.map(({ id }) => id))).toEqual(new Set(generators));
  for (const { request, expect: expected } of digested) {
    const manifest = String(request.manifest);
    expect(expected.answers[0], manifest).toBe(niDigest(canonicalize(JSON.parse(manifest)) as string));
  }
});

test("a confidence bound is met where the case says so, by both methods and by more than any rounding", () => {
  const cases = sample(400, /confidence-bounds/).flatMap((one) => one.cases);
  for (const { request, expect: expected } of cases) {
    const { profile, evaluation } = request as IssueRequest;
    const {
      capability = "",
      confidence = 0,
      minSuccessRate = 0,
    } = profile.criteria?.find((one) => one.confidence) ?? {};
    const own = evaluation.results.filter((result) => result.capability === capability);
    expect(own.filter((result) => result.runs < Math.max(1, result.successes))).toEqual([]);
    const sum = (count: "successes" | "runs") => own.reduce((total, result) => total + result[count], 0);
    const [successes, runs, z] = [sum("successes"), sum("runs"), jstat.normal.inv(confidence, 0, 1)];
    const wilson =
      (successes + z ** 2 / 2 - z * Math.sqrt((successes * (runs - successes)) / runs + z ** 2 / 4)) / (runs + z ** 2);
    const clopperPearson = successes === 0 ? 0 : jstat.beta.inv(1 - confidence, successes, runs - successes + 1);
    const side = expected.certifiable?.includes(capability) ? 1 : -1;
    for (const bound of [wilson, clopperPearson]) expect(side * (bound - minSuccessRate)).toBeGreaterThan(0.0009);
  }
});

test("a default run reaches every generator", async () => {
  const { results } = await search(REFERENCE);
  expect(results.map(({ id }) => id).sort()).toEqual(
    AACP_PROPERTIES.flatMap(infoOf)
      .map(({ id }) => id)
      .sort(),
  );
  const rare = results.filter(({ outcome, generated }) => outcome !== "pass" || (generated?.cases ?? 0) < 3);
  expect(rare.map(({ id }) => id)).toEqual(["aacp.verify/generated/version-order/higher-not-exact"]);
});

describe("every generated case is passed by", { tags: "slow" }, () => {
  const { "aacp.verify": verify, "aacp.authorize": authorize } = REFERENCE;
  /** Both of the verifier's operations, with one edit applied to each request first. */
  const withEdit = (edit: <Sent extends VerifyRequest>(sent: Sent) => Sent) => ({
    "aacp.verify": (sent: VerifyRequest) => verify(edit(sent)),
    "aacp.authorize": (sent: AuthorizeRequest) => authorize(edit(sent)),
  });
  const runs = IS_SWEEP ? 100 : DEFAULT_RUNS;
  const asSent = withEdit((sent) => sent);
  const acceptedAt = async (sent: VerifyRequest, shift: number) =>
    (await verify({ ...sent, now: sent.now + shift })).accepted;
  const lenient = async (sent: VerifyRequest) => ({
    accepted: (await acceptedAt(sent, -60)) || (await acceptedAt(sent, 60)),
  });
  const exact = async (sent: VerifyRequest) => {
    const trimmed = (version: string) => version.replace(/(\.0)+$/, "");
    const { accepted } = await verify(sent);
    return { accepted: accepted && trimmed(claimsOf(sent).aacp_profile.version) === trimmed(sent.require.minVersion) };
  };
  const aLittleLater = withEdit((sent) => ({ ...sent, now: Math.floor(Date.now() / 1000) + 1800 }));

  test.each([
    ["the reference, under every algorithm", REFERENCE, { algorithms: ALGORITHMS }, []],
    ["a verifier that has only RS256 and no feature", asSent, { algorithms: ["RS256"], features: [] }, ["feature"]],
    ["a verifier that reads a real clock, half an hour into a run", aLittleLater, { clock: "system" }, []],
    ["a verifier with a leeway", { "aacp.verify": lenient }, { leeway: 60 }, []],
    ["a verifier that requires the exact version", { "aacp.verify": exact }, { versionMatch: "exact" }, []],
  ])("%s", async (name, handlers, declared, causes) => {
    const report = await search(handlers, declared, { runs, seed: name });
    expect(notPassedIn(report)).toEqual([]);
    expect(new Set(report.results.flatMap(({ skipped }) => skipped ?? []))).toEqual(
      new Set(["versionMatch", ...causes]),
    );
  });

  test("a verifier whose trust is fixed, which skips only the generators that vary it", async () => {
    const declared = { algorithms: ["ES256", "EdDSA"], fixed: ["trust", "agent", "require.profile", "runtime.digest"] };
    const report = await search(asSent, declared, { runs });
    expect(notPassedIn(report)).toEqual([]);
    const skippedNames = report.results
      .filter(({ skipped }) => skipped === "fixed")
      .map(({ id }) => id.split("/").at(-1));
    expect(skippedNames).toEqual([
      ...["permitted", "shared-kid", "unlisted-algorithm", "too-old", "young-enough", "no-evidence"],
      ...["fewer-issuers", "fewer-keys", "fewer-algorithms", "fewer-sources", "shorter-age"],
    ]);
    expect(resultOf("aacp.verify/generated/audience-swap/valid", report)?.generated?.cases).toBe(runs);
  });
});

describe("a default run finds a fault and shrinks it to a minimal case:", () => {
  const verifying = (edit: (sent: VerifyRequest) => Partial<VerifyRequest>) => ({
    "aacp.verify": (sent: VerifyRequest) => aacp.verify({ ...sent, ...edit(sent) }),
  });
  const byPrefix = verifying((sent) => {
    const audience = [claimsOf(sent).aud].flat().find((name) => name.startsWith(sent.trust.audience));
    return { trust: { ...sent.trust, audience: audience ?? sent.trust.audience } };
  });
  const pooledKeys = verifying(({ trust }) => {
    const keys = trust.issuers.flatMap((issuer) => issuer.keys);
    const distinct = [...new Map(keys.map((key) => [key.kid, key])).values()];
    return { trust: { ...trust, issuers: trust.issuers.map(({ iss }) => ({ iss, keys: distinct })) } };
  });
  const seen = new Set<string>();
  const once = verifying(({ credential }) => (seen.size === seen.add(credential).size ? { credential: "" } : {}));
  const unsorted = {
    "aacp.digest": ({ manifest = "" }) => ({ digest: niDigest(JSON.stringify(JSON.parse(manifest))) }),
  };
  const observedRate = {
    "aacp.issue": (sent: IssueRequest) => {
      for (const criterion of sent.profile.criteria ?? []) delete criterion.confidence;
      return aacp.issue(sent);
    },
  };

  test.each([
    ["audience-swap/prefix", byPrefix, /^`aud` has "(\S+)a" in place of "\1"$/],
    ["key-substitution/other-name", pooledKeys, /^The issuer's key signs in the name of "https:\/\/partner[^;]+$/],
    ["relations/same-answer", once, /^[^;]+(; [^;]+)?$/],
    ["jcs/order", unsorted, /^The manifest is \{"v":\{"\S{1,2}":"x","\S{1,2}":"x"\}\},/],
    [
      "confidence-bounds/small-sample",
      observedRate,
      /^0.9 is required at[^;]+; the capability succeeds in (\d+) of \1 runs$/,
    ],
  ])("%s", async (generator, handlers, description) => {
    const { results } = await search(handlers, {}, { only: [`*/${generator}`] });
    expect(results.at(-1)).toMatchObject({ outcome: "fail", generated: { drawn: expect.stringMatching(description) } });
  });
});

test("a verifier that reads an empty list as no limit gets a warning from a case that reduces trust", async () => {
  const verify = (sent: VerifyRequest) =>
    sent.trust.runtimeSources.length === 0 ? { accepted: true } : aacp.verify(sent);
  const report = await search({ "aacp.verify": verify }, {}, { only: ["relations"], runs: 100 });
  expect(notPassedIn(report)).toEqual(["aacp.verify/generated/relations/fewer-sources"]);
  expect(idsWith("warn", report)).toHaveLength(1);
});
