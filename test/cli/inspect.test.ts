// @module-tag slow
import { spawnSync } from "node:child_process";
import { writeFileSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "vitest";
import { publicJwk, testKey } from "../../harness/jose/keys.ts";
import {
  claims,
  credentialOf,
  DIGEST,
  type Edit,
  fixtureWith,
  header,
  KEY,
  MANIFEST,
  profile,
  serialized,
} from "../checker/fixtures.ts";
import { MAIN, scratchFolder } from "../support/cli.ts";

const token = (...edits: Edit[]) => credentialOf(fixtureWith(...edits));
const DEEP = `${"[".repeat(100_000)}${"]".repeat(100_000)}`;

function saved(content: string | Buffer | object): string {
  const path = join(scratchFolder(), "artifact");
  writeFileSync(path, typeof content === "string" || Buffer.isBuffer(content) ? content : JSON.stringify(content));
  return path;
}

function inspect(args: string[], input = "") {
  const env = { ...process.env, NO_COLOR: "1" };
  return spawnSync(process.execPath, [MAIN, "inspect", ...args], { input, env, encoding: "utf8" });
}

function asJson(args: string[], input?: string) {
  const { status, stdout } = inspect([...args, "--json"], input);
  return { status, ...JSON.parse(stdout) };
}

test("a credential is shown decoded, with dates and with what was not checked", () => {
  const { status, stdout } = inspect([saved(token())]);
  expect(status).toBe(0);
  expect(stdout).toContain('"sub": "spiffe://example.org/agents/triage"');
  expect(stdout).toMatch(/exp +2027-01-16T08:00:00Z/);
  expect(stdout).toMatch(/not checked\n {2}The signature.*--keys/);
});

test("each broken requirement is listed with its level and citation", () => {
  const { status, stdout } = inspect([saved(token(header({ typ: "JWT", crit: [] }), claims({ jti: undefined })))]);
  expect(status).toBe(1);
  expect(stdout.match(/^FAIL [A-Z-]+$/gm)).toEqual([
    "FAIL AACP-HEADER-TYP",
    "FAIL JWS-CRIT-PRODUCER",
    "FAIL AACP-CLAIM-JTI",
  ]);
  expect(stdout).toContain('MUST: AACP, "Required Claims"');
});

test("an expired credential is noted, and a warning leaves the status 0", () => {
  expect(asJson([saved(token(claims({ iat: 1000, evaluated_at: 900, nbf: 3000, exp: 2000 })))])).toMatchObject({
    ...{ status: 0, format: 1, kind: "credential", ok: true },
    broken: [{ requirement: "INFER-EVER-VALID", level: "SHOULD", outcome: "warn" }],
    notes: expect.arrayContaining([expect.stringContaining("expired at 1970-01-01T00:33:20Z")]),
  });
});

test.each(["#\n", "\ufeff#\r\n", "Bearer #", "authorization: Bearer #\r\n", '"#"\n'])("%j on stdin is read", (form) => {
  const found = asJson(["-", "--keys", saved({ keys: [publicJwk(KEY)] })], form.replace("#", token()));
  expect(found).toMatchObject({ status: 0, broken: [], derived: { signature: `verified by the key "${KEY.kid}"` } });
});

test("keys may lack alg and kid, and be mixed with unusable keys", () => {
  const others = [{ kty: "AKP" }, publicJwk(testKey("RS256", "signing"))];
  const keys = [...others, publicJwk(KEY)].map((jwk) => ({ ...jwk, alg: undefined, kid: undefined }));
  expect(asJson([saved(token()), "--keys", saved({ keys })])).toMatchObject({
    status: 0,
    broken: [],
    derived: { signature: "verified by a key without `kid`" },
  });
});

test("a signature that no key verifies is reported", () => {
  const keys = saved(publicJwk(testKey("ES256", "stranger")));
  expect(asJson([saved(token()), "--keys", keys])).toMatchObject({
    status: 1,
    ok: false,
    broken: [{ requirement: "AACP-SIGNED-JWT" }],
  });
});

test("a token broken across lines breaks one requirement, and its signature is reported as unchecked", () => {
  const found = asJson([saved(token().replace(/.{76}/g, "$&\n")), "--keys", saved(publicJwk(KEY))]);
  expect(found).toMatchObject({ status: 1, broken: [{ requirement: "JWS-BASE64URL" }] });
  expect(found.unchecked[0]).toContain("does not verify");
});

test("a manifest has its digest shown, and --as overrides the detection", () => {
  expect(inspect([saved(MANIFEST)]).stdout).toContain(`digest  ${DIGEST}`);
  expect(asJson([saved(profile())])).toMatchObject({ status: 0, kind: "profile" });
  expect(asJson([saved(MANIFEST), "--as", "profile"])).toMatchObject({ status: 1, kind: "profile" });
  expect(asJson([saved("[]"), "--as", "manifest"])).toMatchObject({
    status: 1,
    broken: [{ requirement: "AACP-MANIFEST" }],
  });
  expect(asJson([saved("hello"), "--as", "credential"])).toMatchObject({
    status: 1,
    broken: [{ requirement: "JWS-COMPACT" }],
  });
});

test("text from the file cannot control the terminal", () => {
  const controlText = "\u001b[2J\u009b\u202e\nPASS";
  const path = saved(token(header({ typ: controlText }), claims({ [controlText]: controlText })));
  const [plain, json] = [inspect([path]).stdout, inspect([path, "--json"]).stdout];
  expect((plain + json).replaceAll("\n", "")).not.toMatch(/[\p{Cc}\p{Bidi_Control}]/u);
  expect(plain).not.toMatch(/^\s*PASS/m);
  expect(JSON.parse(json).decoded.claims[controlText]).toBe(controlText);
});

test("a credential that is nested too deeply for recursion is still checked", () => {
  const deep = token(serialized({ claims: (json) => json.replace('"one"', DEEP) }));
  expect(asJson([saved(deep)])).toMatchObject({ status: 1, broken: [{ requirement: "AACP-CLAIM-JTI" }] });
});

test.each<[string, () => string[]]>([
  ["no such file", () => [join(scratchFolder(), "absent")]],
  ["it is empty", () => ["-"]],
  ["UTF-8", () => [saved(Buffer.from([0xff, 0xfe, 0x7b, 0]))]],
  ["JSON", () => [saved('{"model": 1,}')]],
  ["artifact:1:1: not an artifact in JSON: expected JSON without comments", () => [saved('// ours {"model": 1}')]],
  ["say which with --as", () => [saved({ keys: [publicJwk(KEY)] })]],
  ["at most 512 levels", () => [saved(`{"a":${DEEP}}`)]],
  ["--as takes one of", () => [saved(token()), "--as", "token"]],
  ["not a JWK set", () => [saved(token()), "--keys", saved({})]],
  ["no valid JWK", () => [saved(token()), "--keys", saved({ keys: [{ kty: "EC" }] })]],
  ["no signature for --keys", () => [saved(MANIFEST), "--keys", saved(publicJwk(KEY))]],
  ['cannot check "X9"', () => [saved(token(header({ alg: "X9" }))), "--keys", saved({ ...publicJwk(KEY), alg: "X9" })]],
])("it stops with the status 2 and one line that says: %s", (cause, args) => {
  const { status, stdout, stderr } = inspect(args());
  expect([status, stdout]).toEqual([2, ""]);
  expect(stderr).toMatch(/^error: .*\n$/);
  expect(stderr).toContain(cause);
});

test("--previous finds a profile that changed without a new version", () => {
  const changed = saved({ ...profile(), boundElements: ["other"] });
  expect(asJson([changed, "--previous", saved(profile())])).toMatchObject({
    status: 1,
    broken: [{ requirement: "AACP-VERSION-ON-CHANGE" }],
  });
});
