import { execFileSync } from "node:child_process";
import { mkdirSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { deflateSync } from "node:zlib";
import { exportJWK, generateKeyPair, SignJWT } from "jose";
import { expect, test } from "vitest";
import { dsseV1 } from "../../harness/drafts/aqs/bindings/dsse-v1/index.ts";
import { emiliaV2 } from "../../harness/drafts/aqs/bindings/emilia-v2/index.ts";
import { verifyEncoder } from "../../harness/drafts/aqs/verify/encoder.ts";
import { VERIFY_FAMILIES } from "../../harness/drafts/aqs/verify/index.ts";
import { validBundle } from "../../harness/drafts/aqs/verify/steps.ts";
import { applicable, make } from "../../harness/engine/build.ts";
import { DEFAULT_CONTEXT } from "../../harness/engine/case.ts";
import type { Survey } from "../../harness/engine/survey.ts";
import { cli, MAIN, scratchFolder } from "../support/cli.ts";

const NOW = Math.floor(Date.now() / 1000);
const [ISSUER, AUDIENCE, LIST] = ["https://issuer.example", "https://api.example", "https://issuer.example/list"];
const digest = (fill: number) => `ni:///sha-256;${Buffer.alloc(32, fill).toString("base64url")}`;
const { privateKey, publicKey } = await generateKeyPair("ES256");
const sign = (typ: string, claims: object) =>
  new SignJWT({ ...claims }).setProtectedHeader({ alg: "ES256", kid: "one", typ }).sign(privateKey);

const credential = (changed: object = {}) =>
  sign("aacp-cert+jwt", {
    ...{ iss: ISSUER, sub: "urn:agent", aud: AUDIENCE, iat: NOW, exp: NOW + 3600, jti: "id", evaluated_at: NOW },
    ...{ aacp_profile: { id: "urn:profile", version: "2.0" }, aacp_capabilities: ["urn:read"] },
    ...{ agent_config_digest: digest(1), evaluation_digest: digest(2), status: { status_list: { uri: LIST, idx: 0 } } },
    ...changed,
  });

const trust = {
  issuers: [{ iss: ISSUER, keys: [{ ...(await exportJWK(publicKey)), kid: "one", alg: "ES256" }] }],
  audience: AUDIENCE,
};
const lst = deflateSync(Buffer.from([0b10])).toString("base64url");
const POLICY = {
  agent: "urn:agent",
  trust: { ...trust, runtimeSources: ["urn:platform"] },
  require: { profile: "urn:profile", minVersion: "2", capability: "urn:read" },
  runtime: { source: "urn:platform", digest: digest(1) },
  statusLists: { [LIST]: await sign("statuslist+jwt", { sub: LIST, iat: NOW, status_list: { bits: 1, lst } }) },
};

function save(name: string, content: string | Buffer | object, folder = scratchFolder()): string {
  const isBytes = typeof content === "string" || Buffer.isBuffer(content);
  writeFileSync(join(folder, name), isBytes ? content : JSON.stringify(content, null, 2));
  return join(folder, name);
}

async function surveyed(...args: string[]) {
  const { status, stdout, stderr } = await cli("inspect", "--json", ...args);
  expect(stderr).toBe("");
  const survey: Survey = JSON.parse(stdout);
  const counted = Object.fromEntries(survey.causes.map(({ requirement, count }) => [requirement, count]));
  return { status, counted, ...survey };
}

test("200 credentials in a folder are grouped by their six faults", async () => {
  const faults: [requirement: string, count: number, claims: object][] = [
    ["AACP-VERIFY-EXP", 60, { exp: 1_700_000_000 }],
    ["AACP-VERIFY-AUDIENCE", 50, { aud: "https://staging.example" }],
    ["AACP-VERIFY-ISSUER", 40, { iss: "https://stranger.example" }],
    ["AACP-VERIFY-STATUS", 25, { status: { status_list: { uri: LIST, idx: 1 } } }],
    ["AACP-VERIFY-CONFIGURATION", 15, { agent_config_digest: digest(3) }],
    ["AACP-VERIFY-CAPABILITY", 10, { aacp_capabilities: ["urn:write"] }],
  ];
  const folder = scratchFolder();
  const all = faults.flatMap(([, count, claims]) => Array<object>(count).fill(claims));
  for (const [index, claims] of all.entries())
    save(`${index}.jwt`, await credential({ ...claims, jti: `${index}` }), folder);
  const policy = save("policy.json", POLICY, folder);

  const found = await surveyed(folder, "--policy", policy);
  expect(Object.entries(found.counted)).toEqual(faults.map(([requirement, count]) => [requirement, count]));
  expect(found).toMatchObject({ status: 1, ok: false, unchecked: [], counts: { fail: 200, pass: 0, unreadable: 0 } });

  const { stdout } = await cli("inspect", folder, "--policy", policy);
  expect(stdout.replaceAll(join(folder, "/"), "")).toContain(
    [
      "FAIL 50 artifacts: It is for another audience.",
      "  60.jwt, 61.jwt, 62.jwt and 47 more",
      '    expected   "https://api.example"',
      '    found      "https://staging.example"',
    ].join("\n"),
  );
});

test("a short policy says what it leaves unchecked, and a choice is marked and does not fail", async () => {
  const tokens = [await credential({ sub: "urn:another", status: undefined }), await credential({ exp: NOW - 5 })];
  const lines = save("tokens.txt", `\ufeff${tokens[0]}\r\n\r\nBearer ${tokens[1]}\r\n`);
  const { status, stdout } = await cli("inspect", lines, "--policy", save("policy.yaml", { trust, leeway: 300 }));
  expect(status).toBe(0);
  expect(stdout).toMatch(
    /WARN 1 artifact: It has expired\.\n.*tokens\.txt:3\n.*\n.*\n {2}Refusing is the verifier's choice/,
  );
  expect(stdout).toContain("1 artifact: The status, because its list is not in `statusLists`.");
  expect(stdout).toContain("2 artifacts: The presenter, because the policy has no `agent`.");
  expect(stdout).toContain("PASS 2 artifacts: 1 may be refused, 1 passed what was checked");
});

test("a single file of lines is read as one artifact, with a hint", async () => {
  const token = await credential();
  const { status, stderr } = await cli("inspect", save("tokens.txt", `${token}\n${token}\n`));
  expect([status, stderr]).toEqual([1, expect.stringContaining("use --lines")]);
});

test("what cannot be read does not lose the rest, and its text stays text", async () => {
  const folder = scratchFolder();
  mkdirSync(join(folder, "inner"));
  save("good.jwt", await credential(), join(folder, "inner"));
  save("escape.jwt", await credential({ aud: "\u009b2J" }), folder);
  save(".hidden", "anything", folder);
  const bad = [save("binary", Buffer.from([255, 0]), folder), save("manifest.json", { model: "m" }, folder)];
  const args = [folder, join(folder, "absent"), "--policy", save("policy.json", POLICY)];
  const found = await surveyed(...args);
  expect(found).toMatchObject({ status: 2, ok: false, counts: { fail: 1, pass: 1, unreadable: 3 } });
  expect(found.unreadable.map(({ name }) => name)).toEqual([...bad, join(folder, "absent")]);
  expect((await cli("inspect", ...args)).stdout).toContain('"\\u009b2J"');
});

test("without a policy, lines on standard input are grouped by the requirements that they break", async () => {
  const input = [await credential(), await credential({ jti: undefined }), '{"model": "m"}'].join("\n");
  const run = () => execFileSync(process.execPath, [MAIN, "inspect", "-", "--lines"], { input, encoding: "utf8" });
  const stdout = expect.stringMatching(/standard input:2\n[\s\S]*AACP-CLAIM-JTI[\s\S]*1 must be refused, 2 passed/);
  expect(run).toThrow(expect.objectContaining({ status: 1, stdout }));
});

test.for<[object, string]>([
  [{ audience: AUDIENCE }, "expected `trust` for credentials, or `context` for bundles"],
  [{ trust, requires: {} }, "must NOT have additional properties: requires"],
  [{ trust, require: { minVersion: "v2" } }, "expected a version"],
  [{ trust, runtime: { source: "urn:platform", digest: "abc" } }, "the digest is not of the form"],
  [{ context: {} }, "in `context`, it must have required property"],
  [{ context: { trust: {} } }, "The context cannot be used"],
])("a wrong policy is refused with its place: %#", async ([policy, message]) => {
  const { status, stderr } = await cli("inspect", "absent.jwt", "--policy", save("policy.json", policy));
  expect([status, stderr]).toEqual([2, expect.stringMatching(/policy\.json:\d+:\d+: /)]);
  expect(stderr).toContain(message);
});

const BUNDLE_FAULTS = {
  "status/revoked": "AQS-STATUS-REVOKED",
  "signer/issuer-stranger": "AQS-NO-TRUST-FROM-BUNDLE",
  "drift/prompt": "AQS-EXACT-MATCH",
  "status/suspended": "BINDING-STATUS-STATE",
};

test.for([
  [
    dsseV1,
    { ...BUNDLE_FAULTS, "time/expired-600s": "AQS-VERIFY-TIME", "tenant/other-in-statement": "AQS-CROSS-TENANT" },
  ],
  [emiliaV2, BUNDLE_FAULTS],
] as const)("bundles on lines are grouped by their faults: %#", async ([binding, faults]) => {
  const changes = new Map(
    VERIFY_FAMILIES.flatMap(({ name, groups }) =>
      groups.flatMap(({ changes }) => changes.map((change) => [`${name}/${change.name}`, change] as const)),
    ),
  );
  const requestOf = (change = validBundle) =>
    applicable(make(verifyEncoder(binding), DEFAULT_CONTEXT, { id: "one", change, steps: change.steps })).sealed;
  const valid = requestOf();
  const faulty = Object.keys(faults).map((name) => requestOf(changes.get(name)).bundle);
  const lines = save("bundles.jsonl", [valid, ...faulty, ...faulty].map((one) => JSON.stringify(one)).join("\n"));
  const policy = save("policy.json", { context: valid.context });
  const found = await surveyed(lines, "--policy", policy);
  expect(found.counted).toEqual(Object.fromEntries(Object.values(faults).map((requirement) => [requirement, 2])));
  expect(found).toMatchObject({ status: 1, counts: { fail: 2 * faulty.length, pass: 1 } });
  expect(found.causes[0]?.artifacts[0]).toEqual({ name: `${lines}:2`, expected: '"QUALIFIED"', found: '"REVOKED"' });
});
