import { describe, expect, test } from "vitest";
import { BINDINGS } from "../../harness/drafts/aqs/bindings/index.ts";
import type { QualifyReply, QualifyRequest } from "../../harness/drafts/aqs/messages.ts";
import { claimAudits } from "../../harness/drafts/aqs/verify/claims.ts";
import { verifyEncoder } from "../../harness/drafts/aqs/verify/encoder.ts";
import { VERIFY_FAMILIES } from "../../harness/drafts/aqs/verify/index.ts";
import { fixedCases } from "../../harness/engine/build.ts";
import { DEFAULT_CONTEXT } from "../../harness/engine/case.ts";
import { judgeAudits } from "../../harness/engine/judge.ts";
import type { Executed } from "../../harness/engine/send.ts";
import { toVectors } from "../../harness/engine/vectors.ts";
import { AQS_CLAIMS } from "../../harness/protocol/names.ts";
import type { Vector } from "../../harness/protocol/vector.ts";
import { aqs, describe as reference } from "../../implementations/reference/adapter.ts";
import { ledger, lintProblems } from "../support/in-process.ts";

type Answered = { vector: Vector; reply: QualifyReply };

const nameOf = ({ id }: { id: string }) => id.replace(/^aqs\.verify\/|@.*$/g, "");
const mustQualify = ({ expect: { answers } }: Vector) => answers.join() === "QUALIFIED";

async function answeredIn(name: string, seed = DEFAULT_CONTEXT.seed) {
  const binding = BINDINGS.find((known) => known.name === name);
  if (!binding) throw new Error(`There is no binding ${name}`);
  const cases = fixedCases(verifyEncoder(binding), VERIFY_FAMILIES);
  const vectors = toVectors(cases, { ...DEFAULT_CONTEXT, seed }, ledger);
  const answered: Answered[] = [];
  for (const vector of vectors) {
    const request: QualifyRequest = JSON.parse(JSON.stringify(vector.request));
    answered.push({ vector, reply: (await aqs.verify(request)) as QualifyReply });
  }
  return { name, binding, cases, vectors, answered };
}

const dsse = await answeredIn("dsse-v1");
const emilia = await answeredIn("emilia-v2", "another");

describe.each([dsse, emilia])("the cases of aqs.verify in $name", ({ vectors, answered }) => {
  test("begin with the simplest, and are valid as vectors", () => {
    expect(vectors.map(nameOf)[0]).toBe("plain/valid");
    expect(lintProblems(vectors)).toEqual([]);
  });

  // That family varies each input once more, the time too, as material for the sequences.
  const outsideInput = vectors.filter((vector) => !nameOf(vector).startsWith("input/"));

  test("never send one defect under two names", () => {
    const defects = outsideInput.filter((vector) => !mustQualify(vector));
    const sent = defects.map(({ before, request }) => JSON.stringify([before, request]));
    expect(defects.filter((_, index) => sent.indexOf(sent[index] ?? "") !== index).map(nameOf)).toEqual([]);
  });

  test("all use the same time", () => {
    const requests = outsideInput.flatMap(({ request, before = [] }) => [request, ...before]);
    expect(new Set(requests.map(({ context }) => (context as { now: unknown }).now)).size).toBe(1);
  });

  test("warn about a label only in the cases about the order of checks", () => {
    const warning = vectors.filter(({ expect: { label } }) => label?.outcome === "warn");
    expect(warning.length).toBeGreaterThan(0);
    expect(warning.map(nameOf)).toEqual(vectors.map(nameOf).filter((name) => /^order\/(?!valid)/.test(name)));
  });

  test("agree with the reference wherever a wrong answer would fail", () => {
    const wrong = answered.filter(({ vector, reply }) => !vector.expect.answers.includes(reply.result));
    expect(wrong.filter(({ vector }) => vector.expect.otherwise === "fail").map(({ vector }) => vector.id)).toEqual([]);
  });
});

test("dsse-v1 leaves out only the cases for a format that lacks something", () => {
  const sent = new Set(dsse.vectors.map(({ id }) => id));
  const unsent = dsse.cases.filter(({ id }) => !sent.has(id));
  expect(unsent.filter(({ notApplicable }) => !notApplicable?.startsWith("is for a format that")).map(nameOf)).toEqual([
    "results/any-order",
  ]);
});

test("emilia-v2 can express its gaps, the aliases and a case about the order of checks", () => {
  expect(emilia.vectors.map(nameOf)).toEqual(
    expect.arrayContaining([
      ...["replay/all-failed-unreplayable", "time/decade-old-no-expiry", "status/qualified-after-revocation"],
      ...["alias/model", "alias/remote-model", "order/envelope-before-runtime"],
    ]),
  );
});

type Rewrite = (reply: QualifyReply, name: string) => object;

/** The audits that do not pass, once the reference's replies are rewritten. */
function audited(rewrite: Rewrite, { binding, answered } = dsse): Record<string, string> {
  const executed = answered.map(
    ({ vector, reply }) =>
      ({ vector, call: { reply: rewrite(reply, nameOf(vector)) }, reading: { answer: reply.result } }) as Executed,
  );
  const results = judgeAudits(claimAudits(binding), executed, reference, ledger);
  const flagged = results.filter(({ outcome }) => outcome !== "pass" && outcome !== "skip");
  return Object.fromEntries(flagged.map((result) => [nameOf(result).replace("claims/", ""), result.outcome]));
}

const claiming =
  (claims: object, only?: string): Rewrite =>
  (reply, name) =>
    only && name !== only ? reply : { ...reply, claims: { ...reply.claims, ...claims } };

const everyClaim =
  (value: (reply: QualifyReply, claim: (typeof AQS_CLAIMS)[number]) => unknown): Rewrite =>
  (reply) => ({ ...reply, claims: Object.fromEntries(AQS_CLAIMS.map((claim) => [claim, value(reply, claim)])) });

const collapsed = everyClaim(({ result }) => result === "QUALIFIED");

const REPLIES: [string, Rewrite, Record<string, string>][] = [
  ["are the reference's", (reply) => reply, {}],
  ["have no claims", ({ result }) => ({ result }), { given: "warn" }],
  ["have empty claims", ({ result }) => ({ result, claims: {} }), { given: "warn" }],
  ["say false for what was not reached", everyClaim(({ claims }, claim) => claims?.[claim] ?? false), {}],
  [
    "give only the two claims that the draft defines",
    ({ result, claims }) => ({ result, claims: { EXACT_MATCH: !!claims?.EXACT_MATCH, IN_SCOPE: !!claims?.IN_SCOPE } }),
    {},
  ],
  ["claim AUTHORIZED", claiming({ AUTHORIZED: true }, "plain/valid"), { "no-authorization": "fail" }],
  ["claim admission outside `claims`", (reply) => ({ ...reply, is_admitted: true }), { "no-authorization": "fail" }],
  ["deny authorization", claiming({ AUTHORIZED: false, ADMITTED: null, authorizationRequired: true }), {}],
  ["claim a match under drift", claiming({ EXACT_MATCH: true }, "drift/prompt"), { "exact-match": "fail" }],
  [
    "claim IN_SCOPE for a request that is out of scope",
    claiming({ IN_SCOPE: true }, "scope/two-halves"),
    { "in-scope": "fail" },
  ],
  ["always claim VERIFIED", claiming({ VERIFIED: true }), { verified: "warn" }],
  ["always claim ACCEPTED", claiming({ ACCEPTED: true }), { accepted: "warn" }],
  ["always claim SATISFIED, because other evidence fills its requirement", claiming({ SATISFIED: true }), {}],
  ["always deny SATISFIED, because they see no such evidence", claiming({ SATISFIED: false }), {}],
  [
    "claim SATISFIED whenever they claim a match",
    ({ result, claims }) => ({ result, claims: { EXACT_MATCH: claims?.EXACT_MATCH, SATISFIED: claims?.EXACT_MATCH } }),
    {},
  ],
  ["qualify without a match", claiming({ EXACT_MATCH: false }, "plain/valid"), { consistent: "warn" }],
  ["deny a match under a covered change", claiming({ EXACT_MATCH: false }, "covered/prompt"), {}],
  ["deny scope under a covered change", claiming({ IN_SCOPE: false }, "covered/prompt"), { consistent: "warn" }],
  ["repeat the result in every claim", collapsed, { apart: "warn" }],
  ["claim all or nothing", everyClaim(({ result }) => (result === "QUALIFIED" ? true : null)), { apart: "warn" }],
];

test.each(REPLIES)("replies that %s", (_, rewrite, outcomes) => {
  expect(audited(rewrite)).toEqual(outcomes);
});

test("the audits detect claims that only repeat the result in emilia-v2 too", () => {
  expect(audited((reply) => reply, emilia)).toEqual({});
  expect(audited(collapsed, emilia)).toEqual({ apart: "warn" });
});
