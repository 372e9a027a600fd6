import { describe, expect, test } from "vitest";
import * as aqs from "../../implementations/reference/aqs/index.ts";
import {
  actor,
  authority,
  bodyOf,
  bundle,
  bundleOf,
  campaignInput,
  chainOf,
  context,
  evaluationOf,
  evaluator,
  issuer,
  manifest,
  measure,
  NOW,
  policy,
  RUNNING,
  resigned,
  signText,
} from "./fixtures.ts";

const NQ = "NOT_QUALIFIED";
const I = "INDETERMINATE";

function verify(members: object = {}, trust: Partial<aqs.Context> = {}): aqs.Verification {
  return aqs.verifyQualification({ ...bundle, ...members }, { ...context, ...trust });
}

const { statement } = bundle;
const [signature, otherSignature] = statement.signatures;
const [campaign] = bundle.campaigns as [aqs.Envelope];
const stating = (members: object, outer = {}) => ({ statement: resigned(statement, issuer, members, outer) });
const signedBy = (...signatures: unknown[]) => ({ statement: { ...statement, signatures } });
const states = (...all: aqs.StatusInput["state"][]) => ({ status: chainOf(statement, ...all) });
const prompting = (content: string) => ({
  measurement: measure({ elements: RUNNING.map((one) => (one.kind === "prompt" ? { ...one, content } : one)) }),
});
const asking = (action: string): [object, Partial<aqs.Context>] => {
  const request = { ...context.request, action };
  return [{ measurement: measure({ request }) }, { request }];
};

test("a valid bundle qualifies, with every claim and the status to remember", () => {
  const head = { sequence: 0, digest: aqs.digestEnvelope(bundle.status[0] as aqs.Envelope) };
  expect(verify()).toEqual({
    result: "QUALIFIED",
    reason: "qualified",
    message: "Every check passed",
    claims: { VERIFIED: true, ACCEPTED: true, SATISFIED: true, EXACT_MATCH: true, IN_SCOPE: true },
    statement: aqs.digestEnvelope(statement),
    lastSeen: head,
    status: [{ ...head, previous: null, state: "QUALIFIED", authority: "authority" }],
  });
});

test.each<[string, object, Partial<aqs.Context>?]>([
  ["two campaigns", bundleOf(evaluationOf(campaignInput(), campaignInput(undefined, "second")))],
  ["a covered change", prompting("covered")],
  ["a lifted suspension", states("SUSPENDED", "QUALIFIED")],
  ["signatures with no keyid", signedBy(...statement.signatures.map(({ sig }) => ({ sig })))],
  ["junk next to valid signatures", signedBy(null, { sig: "!" }, { sig: "AAAA" }, signature, otherSignature)],
  [
    "base64url",
    { statement: { ...statement, payload: Buffer.from(statement.payload, "base64").toString("base64url") } },
  ],
  ["ages at their limits", { measurement: measure({ measuredAt: NOW - 60 }) }, { maxStatusAge: 100 }],
])("it qualifies with %s", (_name, members, trust) => {
  expect(verify(members, trust).reason).toBe("qualified");
});

// The claims are VERIFIED, ACCEPTED, SATISFIED, EXACT_MATCH and IN_SCOPE: true, false or not established.
test.each<[aqs.AqsErrorCode, string, string, object, Partial<aqs.Context>?]>([
  ["input_missing", I, "-----", { measurement: undefined }],
  ["malformed", I, "F----", { statement: signText(JSON.stringify(bodyOf(statement), null, 1), issuer) }],
  ["malformed", I, "F----", { statement: { ...statement, payload: ` ${statement.payload}` } }],
  ["unsupported", I, "-----", { statement: campaign }],
  ["critical_member", I, "-----", stating({ critical: ["toString"] })],
  ["subjects_invalid", I, "F----", stating({}, { subject: bodyOf(statement).subject.slice(1) })],
  ["signer_untrusted", NQ, "-F---", {}, { issuers: [], evaluators: [evaluator.party, issuer.party] }],
  ["signature_invalid", NQ, "F----", { statement: resigned(statement, actor("issuer", "Ed25519", "ES256"), {}) }],
  ["threshold_not_met", NQ, "TF---", signedBy(signature, signature)],
  ["threshold_not_met", NQ, "TF---", {}, { suites: ["Ed25519"] }],
  ["campaign_invalid", I, "TT---", { campaigns: [campaign, campaign] }],
  ["results_mismatch", I, "TT---", { results: bundle.results.slice(0, 1) }],
  ["graph_mismatch", I, "TT---", { campaigns: [resigned(campaign, evaluator, { note: "added" })] }],
  ["manifest_invalid", I, "TT---", { manifest: { ...manifest, elements: manifest.elements.slice(1) } }],
  ["candidate_mismatch", NQ, "TT---", { manifest: { ...manifest, candidate: "other" } }],
  ["candidate_unpinned", I, "TT---", { resolutions: [] }],
  ["tenant_mismatch", NQ, "TT---", {}, { tenant: "other" }],
  ["assignment_mismatch", NQ, "TT---", {}, { assignment: { ...context.assignment, id: "other" } }],
  ["policy_mismatch", NQ, "TT---", {}, { policy: { ...policy, minPassPercent: 0 } }],
  ["statement_not_qualified", NQ, "TTT--", stating({ result: NQ })],
  ["time_invalid", I, "TTT--", stating({ createdAt: NOW + 1 })],
  ["expired", I, "TTT--", stating({ expiresAt: NOW })],
  ["status_missing", I, "TTT--", { status: [] }],
  ["status_chain_invalid", I, "TTT--", { status: chainOf(statement, "SUSPENDED", "QUALIFIED").slice(1) }],
  ["status_rolled_back", NQ, "TTT--", {}, { lastSeen: { sequence: 1, digest: aqs.digestEnvelope(statement) } }],
  ["status_forked", NQ, "TTT--", {}, { lastSeen: { sequence: 0, digest: aqs.digestEnvelope(statement) } }],
  ["revoked", NQ, "TTT--", states("QUALIFIED", "REVOKED")],
  ["superseded", NQ, "TTT--", states("SUPERSEDED")],
  ["suspended", NQ, "TTT--", states("SUSPENDED")],
  ["status_stale", I, "TTT--", {}, { maxStatusAge: 99 }],
  ["method_not_accepted", I, "TTT--", {}, { measurementMethods: [] }],
  ["measurement_stale", I, "TTT--", { measurement: measure({ measuredAt: NOW - 61 }) }],
  ["measurement_mismatch", NQ, "TTT--", { measurement: measure({ tenant: "other" }) }],
  ["candidate_drifted", NQ, "TTTF-", prompting("edited")],
  ["action_unknown", I, "TTTT-", ...asking("delete")],
  ["out_of_scope", NQ, "TTTTF", ...asking("write")],
])("%s is %s, with the claims %s", (reason, result, claims, members, trust) => {
  const outcome = verify(members, trust);
  expect(outcome).toMatchObject({ result, reason });
  expect(outcome).not.toHaveProperty("lastSeen");
  const letters = Object.values(outcome.claims).map((claim) => (claim === null ? "-" : claim ? "T" : "F"));
  expect(letters.join("")).toBe(claims);
});

describe("the authentic status entries", () => {
  const status = chainOf(statement, "QUALIFIED", "REVOKED");
  const [first, revocation] = status as [aqs.Envelope, aqs.Envelope];
  const statesIn = (members: object, trust = {}) => verify(members, trust).status.map(({ state }) => state);

  test.each([
    ["nothing else", {}, {}],
    ["an earlier step", {}, { tenant: "other" }],
    ["opening a result", { results: [1] }, {}],
    ["finding the manifest", { manifest: undefined }, {}],
    ["opening another entry", { status: [first, "junk", revocation] }, {}],
  ])("show a revocation when %s fails", (_name, members, trust) => {
    expect(statesIn({ status, ...members }, trust)).toEqual(["QUALIFIED", "REVOKED"]);
  });

  test.each([
    ["is forged", resigned(revocation, actor("authority", "Ed25519"), {})],
    ["is signed in another role", resigned(revocation, evaluator, { authority: "evaluator" })],
    ["is about another statement", chainOf(stating({ expiresAt: NOW }).statement, "REVOKED")[0]],
    ["has an unknown critical member", resigned(revocation, authority, { critical: ["x"] })],
  ])("leave out one that %s", (_name, entry) => {
    expect(statesIn({ status: [first, entry] })).toEqual(["QUALIFIED"]);
    expect(statesIn({ status: [first, entry], results: [1] })).toEqual(["QUALIFIED"]);
  });

  test("show both branches of a fork", () => {
    const found = verify({ status: [...status, resigned(revocation, authority, { state: "QUALIFIED" })] }).status;
    expect(found.map(({ sequence }) => sequence)).toEqual([0, 1, 1]);
    expect(new Set(found.map(({ digest }) => digest)).size).toBe(3);
  });
});
