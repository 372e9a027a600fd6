import { createPublicKey } from "node:crypto";
import { describe, expect, test } from "vitest";
import { newKeyPair } from "../../harness/jose/keys.ts";
import * as aqs from "../../implementations/reference/aqs/index.ts";
import {
  authority,
  bodyOf,
  bundle,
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
  RESOLUTION,
  RUNNING,
  RUNS,
  type Run,
  resigned,
  resolver,
} from "./fixtures.ts";

const [safety, speed] = RUNS as [Run, Run];
const older = (versioned: aqs.Versioned) => ({ ...versioned, version: "0" });

describe.each<[aqs.AqsErrorCode, false | null, Run[], Partial<aqs.CampaignInput>?]>([
  ["test_failed", false, [...RUNS, { ...safety, run: 1, outcome: "FAILED" }]],
  ["test_failed", false, [{ ...safety, outcome: "FAILED" }]],
  ["rate_too_low", false, [...RUNS, { ...speed, run: 1 }]],
  ["invariant_violated", false, [{ ...safety, violations: ["no-leak"] }, speed]],
  ["harness_mismatch", false, RUNS, { harness: older(policy.harness) }],
  ["suite_mismatch", false, RUNS, { suite: older(policy.suite) }],
  ["test_missing", null, [safety]],
  ["test_missing", null, [{ ...speed, outcome: "PASSED" }]],
])("on %s", (code, satisfied, runs, members) => {
  const input = { ...campaignInput(runs), ...members };

  test("the replay reports it", () => {
    expect(aqs.replayPolicy(policy, [{ ...input, results: runs }])).toMatchObject({ satisfied, reason: code });
  });

  test("the issuer refuses", () => {
    const issue = () => aqs.issueStatement(evaluationOf(input), context, issuer);
    expect(issue).toThrow(expect.objectContaining({ name: "AqsError", code }));
  });
});

test("a replay is satisfied at exactly the rate, and by a violation that the policy does not name", () => {
  const results = [{ ...safety, violations: ["other"] }, speed];
  expect(aqs.replayPolicy(policy, [{ ...policy, results }])).toEqual({ satisfied: true });
});

test("a statement lasts 30 days by default, and each key signs it", () => {
  const statement = aqs.issueStatement(bundle, context, issuer);
  expect(bodyOf(statement).predicate).toMatchObject({ createdAt: NOW, expiresAt: NOW + 30 * 86_400 });
  expect(statement.signatures.map(({ keyid }) => keyid)).toEqual(["issuer-0", "issuer-1"]);
});

test("a private JWK signs as its KeyObject does", () => {
  const keys = authority.keys.map(({ kid, key }) => ({ ...key.export({ format: "jwk" }), kid }));
  const [entry] = bundle.status as [aqs.Envelope];
  expect(resigned(entry, { id: "authority", keys }, {})).toEqual(entry);
});

test("content is pinned by its SHA-256, as text or as bytes", () => {
  const contents = ["abc", Buffer.from("abc")];
  const resources = contents.map((content, index) => ({ kind: "resource" as const, name: `${index}`, content }));
  const digest = "sha256:ba7816bf8f01cfea414140de5dae2223b00361a396177a9cb410ff61f20015ad";
  expect(aqs.buildManifest({ candidate: "c", elements: [...resources, ...RUNNING] }).elements.slice(0, 2)).toEqual([
    { kind: "resource", name: "0", digest },
    { kind: "resource", name: "1", digest },
  ]);
});

const { statement } = bundle;
const entry = { statement, state: "QUALIFIED", issuedAt: NOW, nextUpdate: NOW + 1 } as const;
const append = (chain: readonly aqs.Envelope[], members = {}, signer = authority) =>
  aqs.appendStatus(chain, { ...entry, ...members }, signer);
const building = (...elements: aqs.ElementInput[]) => aqs.buildManifest({ candidate: "c", elements });
const campaign = (members: object) => aqs.signCampaign({ ...campaignInput(), ...members }, evaluator);
const result = (members: object) => aqs.signResult({ manifest, campaign: "c", ...safety, ...members }, evaluator);
const signingWith = (...keys: aqs.SigningKey[]) => aqs.signResolution(RESOLUTION, { id: "resolver", keys });
const { privateKey } = newKeyPair("ed25519");

test.each<[string, () => unknown]>([
  ["no element of the kind code", () => building(...RUNNING.slice(1))],
  ["two elements with the same kind and name", () => building(...RUNNING, ...RUNNING)],
  ["only one of content, digest and alias", () => building({ kind: "code", name: "n", content: "", alias: "a" })],
  ["result must have no members other than", () => result({ violation: ["no-leak"] })],
  ["result must be plain JSON", () => result({ test: "\ud800" })],
  ["campaign.results must have 1 or more", () => campaign({ results: [] })],
  ["campaign.results[0] belongs to another campaign", () => campaign({ id: "other" })],
  ["two results for the same run", () => aqs.signCampaign(campaignInput([safety, safety]), evaluator)],
  ["completes before it starts", () => campaign({ startedAt: NOW })],
  ["campaign.previous.predicateType", () => campaign({ previous: statement })],
  ["chain[0] says REVOKED, which is final", () => append(chainOf(statement, "REVOKED"))],
  [
    "chain[0] is about another statement",
    () => append(bundle.status, { statement: resigned(statement, issuer, { a: 1 }) }),
  ],
  ["has a different authority", () => append(bundle.status, {}, evaluator)],
  ["is dated before the previous entry", () => append(bundle.status, { issuedAt: 1 })],
  ["nextUpdate must be after", () => append([], { nextUpdate: NOW })],
  ["measurement.elements[1].digest must be", () => measure({ elements: manifest.elements })],
  ["measurement has two elements", () => measure({ elements: [...RUNNING, ...RUNNING] })],
  ["until must be after", () => aqs.signResolution({ ...RESOLUTION, until: 0 }, resolver)],
  ["options.lifetime must be", () => aqs.issueStatement(bundle, context, issuer, { lifetime: 0 })],
  ["campaigns must have 1 or more", () => aqs.replayPolicy(policy, [])],
  ["signer.keys must have 1 or more", () => signingWith()],
  ["private Ed25519 or P-256", () => signingWith({ key: createPublicKey(privateKey) })],
  ["private Ed25519 or P-256", () => signingWith({ key: newKeyPair("ed448").privateKey })],
  ["alg must be Ed25519", () => signingWith({ ...privateKey.export({ format: "jwk" }), alg: "ES256" })],
])("a signer's mistake is a TypeError: %s", (message, call) => {
  expect(call).toThrow(TypeError);
  expect(call).toThrow(message);
});

test("a revocation can be kept fresh", () => {
  expect(append(chainOf(statement, "REVOKED"), { state: "REVOKED" })).toHaveLength(2);
});
