import { importJWK, SignJWT } from "jose";
import { expect, test } from "vitest";
import { rsaTestKey, testKey } from "../../harness/jose/keys.ts";
import { ALGORITHMS } from "../../harness/protocol/names.ts";
import {
  AUDITS,
  claims,
  DAY,
  DIGEST,
  declaring,
  type Edit,
  failedAudits,
  findings,
  fixtureWith,
  hashOfManifest,
  header,
  ISS,
  NOW,
  nameOf,
  ni,
  OTHER_DIGEST,
  packed,
  profile,
  READ,
  request,
  rewritten,
  serialized,
  signedBy,
  systemClock,
  WRITE,
  withStatusList,
} from "./fixtures.ts";

const AUDIENCE = "https://api.example.org";
const ACCENTED = "spiffe://example.org/agents/café noir";
const DEEP = `${"[".repeat(50_000)}${"]".repeat(50_000)}`;

const CORRECT: [string, ...Edit[]][] = [
  ["an unchanged credential"],
  ["typ as a full media type", header({ typ: "Application/AACP-Cert+JWT; v=1" })],
  ["no kid, and the second key", signedBy(testKey("ES256", "spare")), header({ kid: undefined })],
  ["a large RSA key", declaring(rsaTestKey("PS512", 4096)), signedBy(rsaTestKey("PS512", 4096))],
  ["a small RSA key that signs nothing", declaring(rsaTestKey("RS256", 1024))],
  ["an extension in crit", header({ crit: ["x"], x: 1 })],
  ["other headers and claims", header({ jku: ISS }), claims({ a: { exp: 1 }, b: [{ exp: '":{' }, { exp: 2 }] })],
  ["white space and escapes", serialized({ claims: (json) => ` ${json.replace('"iss"', '"\\u0069ss" ')}\n` })],
  ["a claim nested too deeply for recursion", serialized({ claims: (json) => json.replace("{", `{"deep":${DEEP},`) })],
  ["a wider audience", claims({ aud: ["other", AUDIENCE] })],
  ["an agent whose name is not a URI", request({ agent: ACCENTED }), claims({ sub: ACCENTED })],
  ["backdating", claims({ iat: NOW - 300, nbf: NOW - 300 })],
  ["fractions", claims({ iat: NOW + 0.25, exp: NOW + DAY + 0.25 })],
  ["a lifetime counted from its own iat", claims({ iat: NOW + 30, exp: NOW + 30 + DAY })],
  ["a late system clock", systemClock, claims({ iat: NOW + 3600, nbf: NOW + 3600, exp: NOW + 3600 + DAY })],
  ["a late system clock that backdates", systemClock, claims({ iat: NOW - 60, exp: NOW + 600 + DAY })],
  [
    "99 years, where no lifetime is recommended",
    request({ profile: { ...profile(), lifetime: undefined } }),
    claims({ exp: NOW + 99 * 365 * DAY }),
  ],
  [
    "whole seconds for a fractional completion",
    (fixture) => Object.assign(fixture.request.evaluation, { completedAt: NOW - 98.5 }),
  ],
  [
    "an equal version, written with fewer components",
    claims({ aacp_profile: { id: profile().id, version: "2", title: "Logs" } }),
  ],
  ["every capability, in another order", claims({ aacp_capabilities: [WRITE, READ] })],
  ["sha-384", claims({ agent_config_digest: ni(hashOfManifest("sha384"), "sha-384") })],
  ["sha-512", claims({ agent_config_digest: ni(hashOfManifest("sha512"), "sha-512") })],
  [
    "an authority and a query",
    claims({ agent_config_digest: `${DIGEST.replace("///", "//example.org/")}?ct=application/json` }),
  ],
  ["capitals in a name's scheme and hash", claims({ agent_config_digest: DIGEST.replace("ni:///sha", "NI:///SHA") })],
  ["a short manifest value", claims({ note: "search" })],
  ["a status list", withStatusList({ exp: NOW + 1, ttl: 60 })],
  [
    "a list of two bits, by another key",
    withStatusList({ status_list: packed(2, 0xff, 0xff, 0b11110011) }, testKey("RS256", "signing")),
  ],
  ["another status mechanism", claims({ status: { registry: ISS } })],
];

test.each(CORRECT)("no audit blames %s", (_, ...edits) => {
  const found = findings(fixtureWith(...edits));
  const mandatory = AUDITS.filter(({ optional }) => !optional).map(nameOf);
  expect(mandatory.filter((name) => found[name] !== "ok")).toEqual([]);
  expect(failedAudits(fixtureWith(...edits))).toEqual([]);
});

test.each(ALGORITHMS)("a credential that jose signs under %s is valid", async (algorithm) => {
  const key = testKey(algorithm, "partner");
  const credential = await new SignJWT(fixtureWith().token.claims)
    .setProtectedHeader({ alg: algorithm, typ: "aacp-cert+jwt", kid: key.kid })
    .sign(await importJWK(key.privateJwk, algorithm));
  const fixture = fixtureWith(
    declaring(key),
    request({ algorithm }),
    rewritten(() => credential),
  );
  expect(findings(fixture)).toMatchObject({ signature: "ok", "alg-requested": "ok" });
  expect(failedAudits(fixture)).toEqual([]);
});

test("a manifest value that is a digest, or is public in the request, is not a leak", () => {
  const inner = ni(Buffer.alloc(32, 9));
  const manifest = {
    agent: fixtureWith().request.agent,
    host: "api.example.org",
    may: [READ],
    set: OTHER_DIGEST,
    inner,
  };
  expect(findings(fixtureWith(request({ manifest }), claims({ inner })))["no-manifest-value"]).toBe("ok");
});

test("an optional audit finds nothing to check until its part is used", () => {
  const optional = AUDITS.filter((audit) => audit.optional).map(nameOf);
  const rsa = testKey("RS256", "signing");
  const [plain, full] = [
    findings(fixtureWith()),
    findings(fixtureWith(signedBy(rsa), request({ algorithm: "RS256" }), claims({ nbf: NOW }), withStatusList())),
  ];
  expect([plain["status-reference"], plain["status-list"], plain["rsa-size"]]).toEqual([
    undefined,
    undefined,
    undefined,
  ]);
  expect(optional.filter((name) => plain[name] !== "ok" && full[name] !== "ok")).toEqual([]);
});

test("a refusal gives no audit anything to check", () => {
  const { implementation, request, expect: expectation } = fixtureWith();
  const exchange = { id: "case", request, expect: expectation, reply: { refused: "no" }, answer: "refused" };
  expect(AUDITS.filter((audit) => audit.start(implementation)(exchange) !== undefined)).toEqual([]);
});

test("the same claims issued twice do not count as a repeated jti", () => {
  expect(failedAudits(fixtureWith(), fixtureWith(claims({ jti: "two" })), fixtureWith())).toEqual([]);
});
