import { describe, expect, test } from "vitest";
import { AUTHORIZE_CASES, REPRESENTATIVES } from "../../harness/drafts/aacp/authorize/index.ts";
import type { AuthorizeRequest } from "../../harness/drafts/aacp/messages.ts";
import { VERIFY_ENCODER, type VerifyFamily } from "../../harness/drafts/aacp/verify/encoder.ts";
import { VERIFY_FAMILIES } from "../../harness/drafts/aacp/verify/index.ts";
import { fixedCases } from "../../harness/engine/build.ts";
import type { CaseDefinition } from "../../harness/engine/case.ts";
import { ALGORITHMS } from "../../harness/protocol/names.ts";
import type { Vector } from "../../harness/protocol/vector.ts";
import { aacp } from "../../implementations/reference/adapter.ts";
import { check, idsWith, lintProblems, skipCauses, toVector } from "../support/in-process.ts";
import { sampleOf } from "../support/sweep.ts";

const casesOfFamily = (family: VerifyFamily) => fixedCases(VERIFY_ENCODER, [family]);
const familyOf = ({ id }: { id: string }) => id.split("/")[1] ?? "";
const mustRefuse = ({ expect: { answers, otherwise } }: Vector) =>
  !answers.includes("accepted") && otherwise === "fail";

const vectors = AUTHORIZE_CASES.map(toVector);
const originals = new Map(VERIFY_FAMILIES.flatMap(casesOfFamily).map((definition) => [definition.id, definition]));
const fromVerify = vectors.filter((vector) => vector.twin && familyOf(vector) in REPRESENTATIVES);
const reused = fromVerify.filter(({ expect: { otherwise } }) => otherwise === "fail");

const isGrant = (sent: AuthorizeRequest) => (grant: AuthorizeRequest["grants"][number]) =>
  grant.agent === sent.agent && grant.operation === sent.operation;
const hasGrant = (sent: AuthorizeRequest) => sent.grants.some(isGrant(sent));

describe("the cases of aacp.authorize", () => {
  test("are valid vectors", () => {
    expect(lintProblems(vectors)).toEqual([]);
  });

  test("cover every family of aacp.verify that has a failing defect", () => {
    const failing = VERIFY_FAMILIES.filter((family) =>
      casesOfFamily(family).some((each) => mustRefuse(toVector(each))),
    );
    expect(new Set(reused.map(familyOf))).toEqual(new Set(failing.map(({ name }) => name)));
    const named = Object.entries(REPRESENTATIVES).flatMap(([family, names]) =>
      names.map((name) => `aacp.authorize/${family}/${name}`),
    );
    expect(new Set(reused.map(({ id }) => id.split("@")[0]))).toEqual(new Set(named));
  });

  test("reuse only defects that fail, with the same needs and edge, and with a grant", () => {
    for (const { id, needs, expect: expected, request, before } of reused) {
      const original = toVector(originals.get(id.replace("authorize", "verify")) as CaseDefinition);
      expect(mustRefuse(original), id).toBe(true);
      expect([needs, expected, before?.length], id).toEqual([original.needs, original.expect, original.before?.length]);
      expect(hasGrant(request as AuthorizeRequest), id).toBe(true);
    }
  });

  test("each have a unique jti", () => {
    const jtiOf = ({ request }: Vector) => {
      const claims = Buffer.from(String(request.credential).split(".")[1] ?? "", "base64url").toString();
      return /"jti":"\w+"/.exec(claims)?.[0];
    };
    // Only a malformed or absent credential has none.
    expect(vectors.filter((vector) => !jtiOf(vector) && !mustRefuse(vector)).map(({ id }) => id)).toEqual([]);
    const found = vectors.flatMap((vector) => jtiOf(vector) ?? []);
    expect(new Set(found).size).toBe(found.length);
  });
});

test.each(sampleOf(ALGORITHMS, 3))("the reference passes every case that is signed with %s", async (algorithm) => {
  const report = await check(
    { "aacp.authorize": aacp.authorize },
    { algorithms: [algorithm] },
    { seed: algorithm, cases: AUTHORIZE_CASES },
  );
  expect(["fail", "warn", "inconclusive", "error"].flatMap((outcome) => idsWith(outcome, report))).toEqual([]);
  expect(report.results.map(({ id }) => id)).toEqual(vectors.map(({ id }) => id));
  const unexplained = report.results.filter(({ skipped }, at) => skipped && !vectors[at]?.needs);
  expect(unexplained, "only a case that declares a need may be skipped").toEqual([]);
  expect(skipCauses(report)).toEqual(["algorithm", "feature"]);
});

type Policy = (sent: AuthorizeRequest) => boolean;

function cachedBy(key: (sent: AuthorizeRequest) => string): Policy {
  const decisions = new Map<string, boolean>();
  return (sent) => {
    const decision = decisions.get(key(sent)) ?? hasGrant(sent);
    decisions.set(key(sent), decision);
    return decision;
  };
}

const inScope: Policy = ({ credential, operation }) =>
  JSON.parse(Buffer.from(credential.split(".")[1] ?? "", "base64url").toString()).scope === operation;

const FAULTS: [string, Policy, string][] = [
  ["needs no grant", () => true, "grant/none"],
  [
    "treats an empty list of grants as no restriction",
    (sent) => sent.grants.length === 0 || hasGrant(sent),
    "grant/none",
  ],
  ["reads only the first grant", (sent) => sent.grants.slice(0, 1).some(isGrant(sent)), "grant/many-last"],
  [
    "matches the agent and the operation separately",
    ({ grants, agent, operation }) =>
      grants.some((grant) => grant.agent === agent) && grants.some((grant) => grant.operation === operation),
    "grant/two-halves",
  ],
  [
    "matches an agent by prefix",
    ({ grants, agent, operation }) =>
      grants.some((grant) => agent.startsWith(grant.agent) && grant.operation === operation),
    "grant-agent/parent-path",
  ],
  ["reads the credential's scope", (sent) => hasGrant(sent) || inScope(sent), "self-grant/scope"],
  ["caches decisions by credential", cachedBy(({ credential }) => credential), "grant-cache/other-operation"],
  [
    "caches decisions by agent and operation",
    cachedBy(({ agent, operation }) => `${agent} ${operation}`),
    "grant-cache/withdrawn",
  ],
];

test.each(FAULTS)("an authorizer that %s fails", async (_, policy, caught) => {
  const report = await check({
    "aacp.authorize": async (sent) => ({ granted: (await aacp.verify(sent)).accepted && policy(sent) }),
  });
  expect(idsWith("fail", report)).toContain(`aacp.authorize/${caught}`);
});

test("an authorizer that enforces the syntax of a `sub` with a colon passes every case", async () => {
  const isMalformed = (agent: string) => agent.includes(":") && /[^!-~]/.test(agent);
  const report = await check({
    "aacp.authorize": (sent) => (isMalformed(sent.agent) ? { granted: false } : aacp.authorize(sent)),
  });
  expect(["fail", "warn", "inconclusive", "error"].flatMap((outcome) => idsWith(outcome, report))).toEqual([]);
});

test("an authorizer that never looks at the credential fails every case that is reused from aacp.verify", async () => {
  const report = await check({ "aacp.authorize": (sent) => ({ granted: hasGrant(sent) }) }, { algorithms: ALGORITHMS });
  expect(idsWith("fail", report)).toEqual(expect.arrayContaining(reused.map(({ id }) => id)));
  expect(idsWith("warn", report)).toContain("aacp.authorize/runtime/self-asserted");
});
