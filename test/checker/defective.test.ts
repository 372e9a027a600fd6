import { sign } from "node:crypto";
import { gzipSync } from "node:zlib";
import fc from "fast-check";
import { expect, test } from "vitest";
import { loadLedger } from "../../harness/drafts/index.ts";
import { severity } from "../../harness/engine/ledger.ts";
import { privateKeyObject, rsaTestKey, testKey } from "../../harness/jose/keys.ts";
import { hs256 } from "../../harness/jose/sign.ts";
import { base64url } from "../../harness/jose/token.ts";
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
  KEY,
  LIST_URI,
  MANIFEST,
  NOW,
  nameOf,
  ni,
  OTHER_DIGEST,
  PROMPT,
  packed,
  profile,
  READ,
  request,
  rewritten,
  serialized,
  signed,
  signedBy,
  systemClock,
  WRITE,
  withStatusList,
} from "./fixtures.ts";

const { id } = profile();
const STRANGER = testKey("ES256", "stranger");
const SMALL = rsaTestKey("RS256", 2040);
const unsigned = signed(() => Buffer.alloc(0));
const withSpareBits = (text: string) => text.slice(0, -1) + String.fromCharCode(text.charCodeAt(text.length - 1) + 1);
const base64 = (text: string) => Buffer.from(text).toString("base64");
const eachOf = (claim: string, ...values: unknown[]) => values.map((value) => claims({ [claim]: value }));

/** For each audit, the changes that only it must report. An inner array is one change in several steps. */
const DEFECTS: Record<string, (Edit | Edit[])[]> = {
  compact: [rewritten(() => ""), rewritten((text) => `${text}.`), rewritten((text) => text.replace(/\.[^.]*$/, ""))],
  base64url: [
    rewritten((text) => `${text}==`),
    rewritten((text) => `${text}\n`),
    rewritten((text) => ` ${text}`),
    rewritten((text) => `Bearer: ${text}`),
    rewritten(withSpareBits),
    [
      claims({ note: "??????" }),
      ({ token }) => Object.assign(token.encode, { claims: (bytes: Buffer) => bytes.toString("base64") }),
    ],
    [withStatusList(), rewritten((text) => `${text}==`)],
  ],
  "utf-8": [[claims({ note: "é" }), serialized({ claims: (json) => Buffer.from(json, "latin1") })]],
  "header-object": [serialized({ header: (json) => `\ufeff${json}` }), serialized({ header: (json) => `[${json}]` })],
  "claims-object": [serialized({ claims: (json) => `${json}x` }), serialized({ claims: () => "null" })],
  "unique-names": [
    serialized({ header: (json) => json.replace("{", '{"\\u0061lg":"none",') }),
    serialized({ claims: (json) => json.replace("{", '{"exp":{"a":"\\\\"},') }),
  ],
  "unique-inner-names": [serialized({ claims: (json) => json.replace('{"id"', '{"version":"1","id"') })],
  typ: [undefined, "JWT", "text/aacp-cert+jwt", "aacp-cert+jwt ", ["aacp-cert+jwt"]].map((typ) => header({ typ })),
  alg: [header({ alg: undefined }), header({ alg: 256 }), header({ alg: "es256" })],
  "alg-none": [[header({ alg: "none" }), unsigned, request({ algorithm: "ES256" })], header({ alg: "None" })],
  "alg-requested": [request({ algorithm: "RS256" })],
  kid: [header({ kid: 7 })],
  crit: [[], ["alg"], ["absent"], ["x", "x"], "x", ["toString"]].map((crit) => header({ crit, x: 1 })),
  signature: [
    unsigned,
    signedBy(STRANGER),
    signedBy(testKey("RS256", "signing"), "PS256"),
    signedBy(testKey("ES384", "signing")),
    signed(() => Buffer.alloc(64)),
    [header({ alg: "HS256" }), signed(hs256("secret"))],
    [declaring(testKey("EdDSA", "signing")), signedBy(testKey("EdDSA", "signing"), "Ed25519")],
    [signedBy(STRANGER), withStatusList({}, STRANGER)],
    ({ implementation }) => Object.assign(implementation.issuer, { keys: [{ kty: "EC", kid: "a", alg: "ES256" }] }),
  ],
  "ecdsa-form": [signed((input) => sign("sha256", input, privateKeyObject(KEY)))],
  "rsa-size": [[declaring(SMALL), signedBy(SMALL)]],
  "kid-of-signer": [header({ kid: "test-ES256-spare" })],
  iss: [
    ...eachOf("iss", undefined, `${ISS}/`, [ISS]),
    [
      claims({ iss: "Acme Corp: issuer" }),
      ({ implementation }) => Object.assign(implementation.issuer, { iss: "Acme Corp: issuer" }),
    ],
  ],
  sub: eachOf("sub", undefined, "spiffe://example.org/agents/Triage", 7),
  aud: eachOf("aud", undefined, [], ISS, [ISS], ["https://api.example.org", 7], ["https://api.example.org", "a b:c"]),
  jti: eachOf("jti", undefined, 7, ""),
  iat: eachOf("iat", undefined, String(NOW), NOW * 1000, NOW + 3601),
  exp: eachOf("exp", undefined, null, String(NOW + DAY)),
  "finite-lifetime": [
    ...eachOf("exp", NOW, DAY, (NOW + DAY) * 1000, NOW + 101 * 365 * DAY),
    claims({ nbf: NOW, exp: NOW }),
    serialized({ claims: (json) => json.replace(/"exp":\d+/, '"exp":1e400') }),
  ],
  "recommended-lifetime": [claims({ exp: NOW + DAY + 1 }), [systemClock, claims({ exp: NOW + DAY + 3601 })]],
  nbf: eachOf("nbf", String(NOW), null),
  "nbf-before-exp": eachOf("nbf", NOW + DAY, NOW * 1000),
  "evaluated-at": eachOf("evaluated_at", undefined, NOW, NOW - 98, "2027-01-15"),
  profile: eachOf(
    "aacp_profile",
    undefined,
    id,
    { id },
    { id, version: 2 },
    { id, version: "2.0.1" },
    { id: ISS, version: "2.0" },
  ),
  "profile-version": eachOf("aacp_profile", { id, version: "v2.0" }, { id, version: "2.00" }),
  capabilities: eachOf("aacp_capabilities", undefined, [], READ, [READ, "logs.read"], [{ id: READ }]),
  "only-passed": [
    claims({ aacp_capabilities: [READ, "https://capabilities.example.org/admin"] }),
    [claims({ aacp_capabilities: [READ, WRITE] }), (fixture) => Object.assign(fixture.expect, { certifiable: [READ] })],
  ],
  "config-digest": eachOf("agent_config_digest", undefined, [DIGEST], ""),
  "evaluation-digest": eachOf("evaluation_digest", undefined, 7),
  "digest-form": ["agent_config_digest", "evaluation_digest"].flatMap((claim) =>
    eachOf(
      claim,
      `sha256:${hashOfManifest().toString("hex")}`,
      `ni:///sha-256;${hashOfManifest().toString("hex")}`,
      `${DIGEST}=`,
      `${DIGEST}#top`,
      DIGEST.replace("sha-256", "sha256"),
      DIGEST.replace("///", "//"),
      withSpareBits(DIGEST),
    ),
  ),
  "digest-length": ["agent_config_digest", "evaluation_digest"].flatMap((claim) =>
    eachOf(claim, ni(hashOfManifest().subarray(0, 16), "sha-256-128"), ni(hashOfManifest().subarray(0, 16))),
  ),
  "digest-hash": eachOf("agent_config_digest", ni(hashOfManifest("sha1"), "sha-1")),
  "manifest-digest": eachOf("agent_config_digest", OTHER_DIGEST, ni(hashOfManifest("sha3-512"), "sha-512")),
  "no-manifest-value": [
    header({ model: MANIFEST.model }),
    claims({ [MANIFEST.model]: true }),
    [claims({ model: MANIFEST.model }), serialized({ claims: (json) => json.replace("acme/", "\\u0061cme\\/") })],
    ...eachOf(
      "note",
      MANIFEST,
      JSON.stringify(MANIFEST),
      PROMPT.slice(0, 16),
      base64(PROMPT),
      `v1-${base64(MANIFEST.model)}`,
    ),
    claims({ note: base64url(JSON.stringify({ inner: base64(MANIFEST.model) })) }),
  ],
  "jwk-public": [header({ jwk: KEY.privateJwk })],
  "iat-after-evaluation": [claims({ iat: 0 })],
  "status-reference": eachOf(
    "status",
    "active",
    {},
    { status_list: LIST_URI },
    ...[-1, 0.5, "9", undefined].map((idx) => ({ status_list: { idx, uri: LIST_URI } })),
    { status_list: { idx: 9, uri: "/status/1" } },
  ),
  "status-list": [
    claims({ status: { status_list: { idx: 9, uri: LIST_URI } } }),
    withStatusList({}, STRANGER),
    withStatusList({}, KEY, "JWT"),
    ...[{ sub: ISS }, { iat: undefined }, { exp: NOW }, { ttl: 0 }, { status_list: undefined }].map((members) =>
      withStatusList(members),
    ),
    ...[
      packed(1, 0, 0b10),
      packed(2, 0, 0, 0b1000),
      packed(1, 0),
      packed(3, 0, 0, 0, 0),
      { bits: 1, lst: base64url(gzipSync(Buffer.alloc(2))) },
    ].map((list) => withStatusList({ status_list: list })),
    [withStatusList(), ({ list }) => Object.assign(list?.serialize ?? {}, { claims: () => "[]" })],
  ],
};

test.each(Object.entries(DEFECTS))("%s, and no other audit, reports each of its defects", (name, changes) => {
  expect(changes.map((change) => failedAudits(fixtureWith(...[change].flat())))).toEqual(changes.map(() => [name]));
});

test("a repeated jti is found, even in a credential that should have been refused", () => {
  const shouldBeRefused: Edit = (fixture) => Object.assign(fixture.expect, { answers: ["refused"] });
  const found = findings(
    fixtureWith(),
    fixtureWith(claims({ jti: "two" })),
    fixtureWith(claims({ sub: "other" }), shouldBeRefused),
  );
  expect(Object.entries(found).filter(([, finding]) => typeof finding === "object")).toEqual([
    ["jti-unique", { problem: '`jti` is "one", the same as in case-0.' }],
  ]);
});

test("a status entry, or the digest of an evaluation, that two credentials share is found", () => {
  const other = claims({ jti: "two" });
  const larger: Edit = ({ request }) =>
    Object.assign(request.evaluation, { results: [{ capability: READ, runs: 100_000 }] });
  expect(failedAudits(fixtureWith(withStatusList()), fixtureWith(other, withStatusList()))).toEqual([
    "status-entry-distinct",
  ]);
  expect(failedAudits(fixtureWith(), fixtureWith(other, larger))).toEqual(["evaluation-digest-distinct"]);
});

test("every audit has been shown to fail", () => {
  expect(AUDITS.map(nameOf).sort()).toEqual(
    [...Object.keys(DEFECTS), "jti-unique", "status-entry-distinct", "evaluation-digest-distinct"].sort(),
  );
});

test("a token that cannot be decoded passes no audit", () => {
  const found = findings(fixtureWith(rewritten(() => "token")));
  expect(Object.keys(found).filter((name) => found[name] !== undefined)).toEqual(["compact"]);
});

test("audits cite the ledger's issuer entries, and only recommendations warn", () => {
  const ledger = loadLedger();
  const cited = AUDITS.flatMap(({ requirements }) => requirements);
  expect(cited.filter((name) => !ledger.get(name)?.operations?.includes("aacp.issue"))).toEqual([]);
  const warning = AUDITS.filter(({ requirements: [first = ""] }) => {
    const entry = ledger.get(first);
    return entry && severity(entry) === "warn";
  });
  expect(warning.map(nameOf)).toEqual([
    "unique-inner-names",
    "kid-of-signer",
    "iat-after-evaluation",
    "recommended-lifetime",
    "nbf-before-exp",
    "digest-hash",
    "no-manifest-value",
    "evaluation-digest-distinct",
    "status-entry-distinct",
  ]);
});

test("no value of a claim or a header makes an audit throw", () => {
  const names = [...Object.keys(fixtureWith().token.claims), "nbf", "status", "alg", "typ", "kid", "crit"];
  const value = fc.oneof(fc.jsonValue(), fc.constant({ toString: 1, status_list: { toString: 1 } }));
  const property = fc.property(fc.dictionary(fc.constantFrom(...names), value), (members) => {
    expect(() => findings(fixtureWith(claims(members), header(members)))).not.toThrow();
  });
  fc.assert(property, { seed: 1, numRuns: 150 });
});
