import { createPublicKey } from "node:crypto";
import canonicalize from "canonicalize";
import { decodeJwt, decodeProtectedHeader, jwtVerify } from "jose";
import { expect, test } from "vitest";
import { ALGORITHMS } from "../../implementations/reference/aacp/algorithms.ts";
import { type IssueOptions, issueCredential } from "../../implementations/reference/aacp/index.ts";
import { TEST_ONLY_KEYS } from "../../implementations/reference/test-only-keys.ts";
import { AGENT, AUDIENCE, CAPABILITY, ISSUER, issuerKeys, NOW, newKeys, niOf, PROFILE } from "./fixtures.ts";
import { result, SUBMISSION, submissionWith, TWO_CAPABILITIES, WRITE } from "./submission.ts";

const OPTIONS: IssueOptions = {
  issuer: ISSUER,
  agent: AGENT,
  audience: AUDIENCE,
  key: TEST_ONLY_KEYS.ES256,
  clock: () => NOW + 0.5,
};
const issue = (options: object = {}, submission = SUBMISSION) =>
  issueCredential(submission, { ...OPTIONS, ...options });

test.each(ALGORITHMS)("jose verifies what %s signs", async (alg) => {
  const key = TEST_ONLY_KEYS[alg];
  const { credential, claims } = await issue({ key });
  const verified = await jwtVerify(credential, createPublicKey({ key, format: "jwk" }), {
    currentDate: new Date(NOW * 1000),
  });
  expect(verified.protectedHeader).toEqual({ alg, typ: "aacp-cert+jwt", kid: key.kid });
  expect(verified.payload).toEqual(claims);
});

test("a KeyObject signs too, with a kid only if one is given", async () => {
  const options = { key: issuerKeys.privateKey, algorithm: "ES256" };
  const { credential } = await issue(options);
  const verified = await jwtVerify(credential, issuerKeys.publicKey, { currentDate: new Date(NOW * 1000) });
  expect(verified.protectedHeader).toEqual({ alg: "ES256", typ: "aacp-cert+jwt" });
  expect(decodeProtectedHeader((await issue({ ...options, kid: "a1" })).credential).kid).toBe("a1");
});

test("the credential has these claims and no others", async () => {
  const status = { uri: `${ISSUER}/status`, idx: 0 };
  expect(decodeJwt((await issue({ status })).credential)).toEqual({
    iss: ISSUER,
    sub: AGENT,
    aud: AUDIENCE,
    iat: NOW,
    exp: NOW + 86_400,
    jti: expect.any(String),
    aacp_profile: { id: PROFILE, version: "2.0" },
    aacp_capabilities: [CAPABILITY],
    agent_config_digest: niOf('{"model":"large","prompt":"a secret"}'),
    evaluated_at: NOW - 600,
    evaluation_digest: niOf(canonicalize(SUBMISSION.evaluation) as string),
    status: { status_list: status },
  });
});

test("two identical requests get different identifiers", async () => {
  expect((await issue()).claims.jti).not.toBe((await issue()).claims.jti);
});

test.each([
  [60.9, undefined, 60],
  [1e300, undefined, 86_400],
  [600, 60, 60],
  [undefined, 604_800, 604_800],
])("a profile's lifetime of %s under a maximum of %s gives %i", async (lifetime, maxLifetime, expected) => {
  expect((await issue({ maxLifetime }, submissionWith({ lifetime }))).claims.exp).toBe(NOW + expected);
});

test("only the capabilities that passed are certified, and with none there is no credential", async () => {
  const issueFor = (...results: object[]) => issue({}, submissionWith(TWO_CAPABILITIES, { results }));
  expect(await issueFor(result(1, 10), result(10, 10, { capability: WRITE }))).toMatchObject({
    claims: { aacp_capabilities: [WRITE] },
    failed: [{ capability: CAPABILITY }],
  });
  await expect(issueFor(result(1, 10))).rejects.toMatchObject({ code: "rate_too_low" });
});

test("an evaluation from the future is refused, beyond the leeway", async () => {
  const early = submissionWith({}, { completedAt: NOW + 30.5 });
  await expect(issue({ leeway: 29 }, early)).rejects.toMatchObject({ code: "evaluation_invalid" });
  expect((await issue({ leeway: 30 }, early)).claims.evaluated_at).toBe(NOW + 30.5);
});

const { ES256 } = TEST_ONLY_KEYS;

test.each([
  ["a public key", "key", { key: issuerKeys.publicKey, algorithm: "ES256" }],
  ["a public JWK", "key", { key: { ...ES256, d: undefined } }],
  ["a broken JWK", "key", { key: { ...ES256, x: 1 } }],
  ["a key for encrypting", "key", { key: { ...ES256, use: "enc" } }],
  ["a key for verifying", "key", { key: { ...ES256, key_ops: ["verify"] } }],
  ["another curve", "key", { key: issuerKeys.privateKey, algorithm: "ES384" }],
  ["a short RSA key", "key", { key: (await newKeys("rsa", { modulusLength: 1024 })).privateKey, algorithm: "RS256" }],
  [
    "an RSA-PSS key",
    "key",
    { key: (await newKeys("rsa-pss", { modulusLength: 2048 })).privateKey, algorithm: "RS256" },
  ],
  ["no algorithm", "algorithm", { key: issuerKeys.privateKey }],
  ["none", "algorithm", { algorithm: "none" }],
  ["an algorithm other than the key's", "algorithm", { key: TEST_ONLY_KEYS.RS256, algorithm: "PS256" }],
  ["an endless lifetime", "maxLifetime", { maxLifetime: Number.POSITIVE_INFINITY }],
  ["no audience", "audience", { audience: [] }],
  ["a colon in a name that is not a URI", "agent", { agent: "agent 1: triage" }],
  ["a negative index", "status", { status: { uri: ISSUER, idx: -1 } }],
  ["a clock that returns a Date", "clock", { clock: () => new Date() }],
  ["an unknown option", "lifetime", { lifetime: 60 }],
])("%s is a TypeError that names %s", async (_, name, options) => {
  await expect(issue(options)).rejects.toMatchObject({
    name: "TypeError",
    message: expect.stringContaining(`option "${name}"`),
  });
});
