import { readFileSync } from "node:fs";
import { expect, test } from "vitest";
import type { IssueRequest, VerifyRequest } from "../../harness/drafts/aacp/messages.ts";
import { ALGORITHMS } from "../../harness/protocol/names.ts";
import { aacp, describe } from "../../implementations/reference/adapter.ts";
import {
  AGENT,
  AUDIENCE,
  CAPABILITY,
  credentialWith,
  DIGEST,
  ISSUER,
  issuerKeys,
  jwkOf,
  NOW,
  niOf,
  PLATFORM,
  PROFILE,
} from "./fixtures.ts";
import { SUBMISSION } from "./submission.ts";

const request: VerifyRequest = {
  credential: credentialWith(),
  now: NOW,
  agent: AGENT,
  trust: {
    issuers: [{ iss: ISSUER, keys: [{ ...jwkOf(issuerKeys), kty: "EC", kid: "a1" }] }],
    algorithms: ["HS256", "ES256"],
    audience: AUDIENCE,
    runtimeSources: [PLATFORM],
  },
  require: { profile: PROFILE, minVersion: "2.0", capability: CAPABILITY, highRisk: false },
  runtime: { source: PLATFORM, digest: DIGEST },
  statusLists: {},
};

test("it declares the package's version and every algorithm of the protocol", () => {
  const { version } = JSON.parse(readFileSync(new URL("../../package.json", import.meta.url), "utf8"));
  expect(describe).toMatchObject({ version, algorithms: ALGORITHMS });
});

test("it accepts a valid credential, though the request permits an algorithm that it does not support", async () => {
  expect(await aacp.verify(request)).toEqual({ accepted: true });
});

test("a refusal carries the library's code", async () => {
  const reply = await aacp.verify({ ...request, trust: { ...request.trust, maxAge: 1 } });
  expect(reply).toEqual({ accepted: false, reason: expect.stringMatching(/^too_old: /) });
});

test("any other error is thrown, and is not reported as a refusal", async () => {
  await expect(aacp.verify({ ...request, now: Number.NaN })).rejects.toBeInstanceOf(TypeError);
});

test.each([
  [[{ agent: AGENT, operation: "read" }], true],
  [[], false],
  [
    [
      { agent: AGENT, operation: "write" },
      { agent: "another", operation: "read" },
    ],
    false,
  ],
])("with the grants %j, granted is %s", async (grants, granted) => {
  expect(await aacp.authorize({ ...request, operation: "read", grants })).toMatchObject({ granted });
});

test("it digests text, or refuses it", async () => {
  expect(await aacp.digest({ manifest: '{ "b": 1.0, "a": 2 }' })).toEqual({ digest: niOf('{"a":2,"b":1}') });
  expect(await aacp.digest({ manifest: '"{}"' })).toEqual({ refused: expect.stringMatching(/^manifest_invalid: /) });
});

const issueRequest = { ...SUBMISSION, now: NOW, agent: AGENT, audience: AUDIENCE } as IssueRequest;
const issuer = describe.issuer as NonNullable<typeof describe.issuer>;

test("it declares one public key for each algorithm, and no duplicate key", () => {
  expect(issuer.keys.map(({ alg }) => alg)).toEqual(ALGORITHMS);
  expect(new Set(issuer.keys.map(({ n, x }) => n ?? x)).size).toBe(ALGORITHMS.length);
  expect(new Set(issuer.keys.flatMap(Object.keys))).toEqual(new Set(["kid", "alg", "kty", "crv", "x", "y", "n", "e"]));
});

test.each([undefined, ...ALGORITHMS])(
  "a credential that it issues with %s verifies only with its status list",
  async (algorithm) => {
    const issued = await aacp.issue({ ...issueRequest, algorithm });
    const presented = {
      ...request,
      ...issued,
      trust: { ...request.trust, issuers: [issuer], algorithms: [algorithm ?? "ES256"] },
      runtime: { source: PLATFORM, digest: SUBMISSION.evaluation.agentConfigDigest },
    };
    expect(await aacp.verify(presented)).toEqual({ accepted: true });
    expect((await aacp.verify({ ...presented, statusLists: {} })).reason).toMatch(/^status_unavailable: /);
  },
);

test("it refuses to issue with the library's code", async () => {
  expect(await aacp.issue({ ...issueRequest, profile: {} })).toEqual({
    refused: expect.stringMatching(/^profile_invalid: /),
  });
});
