import { expect, test } from "vitest";
import { DEFECTS } from "../../harness/drafts/aqs/exchange/defects.ts";
import { STATEMENT_EXCHANGE } from "../../harness/drafts/aqs/exchange/script.ts";
import type { QualifyRequest, StatementRequest } from "../../harness/drafts/aqs/messages.ts";
import { schemaProblem } from "../../harness/files/validate.ts";
import type { Envelope } from "../../harness/jose/dsse.ts";
import type { Description } from "../../harness/protocol/adapter.ts";
import { AQS_FAULTS } from "../../implementations/faulty/aqs/index.ts";
import { idOf, type Variant } from "../../implementations/faulty/variant.ts";
import * as independent from "../../implementations/independent/aqs/adapter.ts";
import { ODD_AQS_ISSUERS } from "../../implementations/odd/aqs/issue.ts";
import { ODD_AQS_VERIFIERS } from "../../implementations/odd/aqs/verify.ts";
import { aqs } from "../../implementations/reference/adapter.ts";
import { IS_SWEEP } from "../support/sweep.ts";
import { pairRunner, party } from "./party.ts";

const runPair = pairRunner(STATEMENT_EXCHANGE);
const [issuer, verifier] = [party(aqs.issue), party(aqs.verify)];
const partyOf = (variant: Variant) => party(variant.start(), variant.declares);
const fault = (id: string) => partyOf(AQS_FAULTS.find((known) => idOf(known) === id) as Variant);
const odd = (name: string) => partyOf(ODD_AQS_ISSUERS.find((known) => known.name === `odd-${name}`) as Variant);
const refuser = (declared?: Partial<Description>) => party(() => ({ result: "INDETERMINATE" }), declared);

const issuerThat = (change: (statement: Envelope) => unknown) =>
  party(async (request: StatementRequest) => ({
    statement: change(((await aqs.issue(request)) as { statement: Envelope }).statement),
  }));

test("the reference qualifies its own statement in a valid context, and refuses each defect for its reason", async () => {
  const problems: unknown[] = [];
  const checking = party((request: QualifyRequest) => {
    problems.push(schemaProblem("dsse-v1.context", request.context));
    return aqs.verify(request);
  });
  const { outcome, binding, trials } = await runPair(issuer, checking);
  expect([outcome, binding, ...new Set(problems)]).toEqual(["pass", "dsse-v1", undefined]);
  expect(trials.slice(1).map(({ change, reason }) => `${change} ${reason?.split(":")[0]}`)).toMatchInlineSnapshot(`
    [
      "altered-payload signature_invalid",
      "altered-signature signature_invalid",
      "stripped-signature signature_invalid",
      "untrusted-issuer signer_untrusted",
      "other-keys signature_invalid",
      "other-candidate graph_mismatch",
      "other-campaign graph_mismatch",
      "other-tenant tenant_mismatch",
      "drift candidate_drifted",
      "revoked revoked",
      "expired expired",
    ]
  `);
});

const ofIndependent = independent.describe as Description;
const correctIssuers = [issuer, party(independent.aqs.issue, ofIndependent), ...ODD_AQS_ISSUERS.map(partyOf)];

test.each([
  ["the reference", verifier],
  ["the independent verifier", party(independent.aqs.verify, ofIndependent)],
  ...ODD_AQS_VERIFIERS.filter(({ name }) => IS_SWEEP || /other-label|exact-spelling/.test(name)).map(
    (variant) => [variant.name, partyOf(variant)] as const,
  ),
])("%s passes with every correct issuer", async (_, to) => {
  for (const from of correctIssuers) {
    const { outcome, detail, trials } = await runPair(from, to);
    expect([outcome, detail]).toEqual(["pass", undefined]);
    expect(trials.filter(({ answer }) => answer === "refused")).toHaveLength(DEFECTS.length);
  }
});

test("a verifier that qualifies everything fails every defect, and one that qualifies nothing is at fault too", async () => {
  const { atFault, trials } = await runPair(
    issuer,
    party(() => ({ result: "QUALIFIED" })),
  );
  expect([atFault, trials.filter(({ outcome }) => outcome === "fail").length]).toEqual([["verifier"], DEFECTS.length]);
  expect(await runPair(issuer, refuser())).toMatchObject({ atFault: ["verifier"], trials: [{ outcome: "fail" }] });
});

test("a verifier that forgets the expiry is at fault for that defect alone", async () => {
  let first: QualifyRequest | undefined;
  const nowOf = ({ context }: QualifyRequest) => (context as { now: number }).now;
  const careless = party((request: QualifyRequest) => {
    first ??= request;
    return aqs.verify(nowOf(request) > nowOf(first) ? first : request);
  });
  expect(await runPair(issuer, careless)).toMatchObject({
    atFault: ["verifier"],
    detail: "The verifier accepted: expired.",
  });
});

test.each([
  ["BINDING-FORM", fault("aqs.issue/signature-unpadded")],
  ["BINDING-FORM", fault("aqs.issue/payload-as-text")],
  ["BINDING-FORM", issuerThat(() => null)],
  ["SUITE-STATEMENT-SIGNED", issuerThat((statement) => ({ ...statement, signatures: [] }))],
  ["SUITE-STATEMENT-SIGNED", party(aqs.issue, { issuer: { iss: "a", keys: [{ kty: "OKP", kid: "", alg: "" }] } })],
])("only the issuer is at fault for a statement that violates %s", async (requirement, faulty) => {
  expect(await runPair(faulty, verifier)).toMatchObject({
    outcome: "fail",
    atFault: ["issuer"],
    detail: expect.stringContaining(requirement),
  });
});

test("only the issuer is at fault for a statement about other evidence", async () => {
  const setting = { chosen: "dsse-v1", seed: "another", issuedAt: Math.floor(Date.now() / 1000) - 90 };
  const stale = party(() => aqs.issue(STATEMENT_EXCHANGE.issueRequest(setting as never) as StatementRequest));
  expect(await runPair(stale, verifier)).toMatchObject({
    atFault: ["issuer"],
    detail: expect.stringContaining("AQS-THREE-SUBJECTS"),
  });
});

const misnamed = issuerThat(({ signatures, ...rest }) => ({
  ...rest,
  signatures: signatures.map(({ sig }) => ({ sig, keyid: "unlisted" })),
}));

test.each([
  ["names no key of the issuer", misnamed, {}],
  ["may have expired", odd("annotated"), { clock: "system" as const }],
  ["may not have begun", issuer, { leeway: 120 }],
])("nobody is blamed for a refusal that is allowed: it %s", async (reason, from, declared) => {
  expect(await runPair(from, refuser(declared))).toMatchObject({
    outcome: "inconclusive",
    atFault: [],
    detail: expect.stringContaining(reason),
  });
});

test("a verifier on the real clock is given the real time, and no other", async () => {
  const { outcome, trials, now = 0 } = await runPair(issuer, party(aqs.verify, { clock: "system" }));
  expect([outcome, now <= Date.now() / 1000]).toEqual(["pass", true]);
  expect(trials.filter((trial) => trial.outcome === "skip").map(({ change }) => change)).toEqual(["expired"]);
});

test("an issuer may decline, with a refusal or with NOT_QUALIFIED", async () => {
  const states = ODD_AQS_ISSUERS[0]?.start() as (request: object) => unknown;
  const denying = party((request: StatementRequest) =>
    states({ ...request, context: { ...(request.context as object), tenant: "another" } }),
  );
  for (const declining of [party(() => ({ refused: "not today" })), denying])
    expect(await runPair(declining, verifier)).toMatchObject({ outcome: "inconclusive", atFault: [], trials: [] });
});

test.each([
  [{}, { bindings: ["emilia-v2"] }, "They share no binding."],
  [{ bindings: ["emilia-v2"] }, { bindings: ["emilia-v2"] }, "They share only emilia-v2"],
  [{}, { fixed: ["context.issuers"] }, "The verifier cannot vary its context."],
])("a pair that cannot meet is skipped: %j and %j", async (from, to, detail) => {
  expect(await runPair(party(aqs.issue, from), party(aqs.verify, to))).toMatchObject({
    outcome: "skip",
    detail: expect.stringContaining(detail),
  });
});
