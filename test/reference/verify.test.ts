import { describe, expect, test } from "vitest";
import { CHECKS, checkAudience } from "../../implementations/reference/aacp/checks.ts";
import * as library from "../../implementations/reference/aacp/index.ts";
import { runChecks } from "../../implementations/reference/aacp/verify.ts";
import {
  AGENT,
  AUDIENCE,
  CAPABILITY,
  CLAIMS,
  credentialWith,
  DIGEST,
  HEADER,
  ISSUER,
  NOW,
  niOf,
  OPTIONS,
  outcomeOf,
  PLATFORM,
  PROFILE,
  signToken,
} from "./fixtures.ts";

const { verifyCredential } = library;
type Options = Partial<library.VerifyOptions>;

test("the public exports contain no list of checks and no key", () => {
  expect(Object.keys(library).sort()).toEqual([
    "AacpError",
    "Status",
    "authorizeOperation",
    "buildManifest",
    "createStatusList",
    "digestManifest",
    "issueCredential",
    "judgeEvaluation",
    "loadStatusList",
    "validateProfile",
    "validateProfileChange",
    "verifyCredential",
  ]);
});

test("a valid credential returns its claims, including unknown ones", async () => {
  expect(await verifyCredential(credentialWith({ team: "sre" }), OPTIONS)).toEqual({ ...CLAIMS, team: "sre" });
});

test("removing a check disables that rule and no other", async () => {
  const checks = CHECKS.filter((check) => check !== checkAudience);
  expect(await runChecks(checks, credentialWith({ aud: "other" }), OPTIONS)).toMatchObject({ aud: "other" });
  await expect(runChecks(checks, credentialWith({ exp: 0 }), OPTIONS)).rejects.toMatchObject({ code: "expired" });
});

describe("form", () => {
  const json = JSON.stringify(CLAIMS);

  test.each<[string, unknown]>([
    ["no string", undefined],
    ["a fourth segment", `${credentialWith()}.`],
    ["padding", `${credentialWith()}==`],
    ["a final newline", `${credentialWith()}\n`],
    ["an array as payload", signToken(HEADER, [CLAIMS])],
    ["null as header", signToken(null, CLAIMS)],
    ["a byte-order mark", signToken(HEADER, Buffer.from(`\ufeff${json}`))],
    ["Latin-1", signToken(HEADER, Buffer.from(JSON.stringify({ ...CLAIMS, note: "é" }), "latin1"))],
    ["a numeric kid", credentialWith({}, { kid: 1 })],
    ["over 64 KiB", credentialWith({ note: "x".repeat(50_000) })],
  ])("%s is malformed", async (_, token) => {
    expect(await outcomeOf(token as string)).toBe("malformed");
  });

  test("the last value of a duplicate key is used", async () => {
    expect(await outcomeOf(signToken(HEADER, Buffer.from(json.replace(/}$/, ',"exp":0}'))))).toBe("expired");
  });

  test("a time that overflows is invalid", async () => {
    const payload = Buffer.from(json.replace(`${CLAIMS.exp}`, "1e400"));
    expect(await outcomeOf(signToken(HEADER, payload))).toBe("claim_invalid");
  });

  test("no change of one character is accepted, or throws an untyped error", async () => {
    const token = credentialWith();
    for (const [index, character] of [...token].entries()) {
      const altered = token.slice(0, index) + (character === "A" ? "B" : "A") + token.slice(index + 1);
      expect(await outcomeOf(altered), `character ${index}`).not.toBe("accepted");
    }
  });
});

test.each<[object, string]>([
  [{ typ: "Application/AACP-Cert+JWT" }, "accepted"],
  [{ typ: "JWT" }, "type_mismatch"],
  [{ typ: "text/aacp-cert+jwt" }, "type_mismatch"],
  [{ unknown: 1 }, "accepted"],
  [{ crit: ["unknown"], unknown: 1 }, "critical_header"],
  [{ alg: "none" }, "algorithm_not_permitted"],
  [{ alg: "ES384" }, "algorithm_not_permitted"],
])("header %j: %s", async (header, outcome) => {
  expect(await outcomeOf(credentialWith({}, header))).toBe(outcome);
});

describe("a wrongly typed value is refused", () => {
  const junk: unknown[] = [null, true, [], [null], {}, { toString: 1 }];

  test.each(Object.keys(CLAIMS))("in the required claim %s", async (claim) => {
    for (const value of [undefined, ...junk]) {
      expect(await outcomeOf(credentialWith({ [claim]: value }))).not.toBe("accepted");
    }
  });

  test.each(["nbf", "status"])("in the optional claim %s", async (claim) => {
    for (const value of junk) expect(await outcomeOf(credentialWith({ [claim]: value }))).not.toBe("accepted");
  });

  test.each(Object.keys(HEADER))("in the header %s", async (name) => {
    for (const value of junk) expect(await outcomeOf(credentialWith({}, { [name]: value }))).not.toBe("accepted");
  });
});

test.each<[object, Options, string]>([
  [{ iss: `${ISSUER}/` }, {}, "issuer_untrusted"],
  [{ sub: `${AGENT}\0` }, {}, "subject_mismatch"],
  [{ aud: `${AUDIENCE}.example` }, {}, "audience_mismatch"],
  [{ aud: ["other", AUDIENCE] }, {}, "accepted"],
  [{ aud: "gateways" }, { audience: [AUDIENCE, "gateways"] }, "accepted"],
  [{ exp: NOW + 0.5, nbf: NOW, iat: NOW + 1 }, {}, "accepted"],
  [{ exp: NOW }, {}, "expired"],
  [{ exp: NOW - 29, nbf: NOW + 30 }, { leeway: 30 }, "accepted"],
  [{ exp: NOW - 30 }, { leeway: 30 }, "expired"],
  [{ nbf: NOW + 1 }, {}, "not_yet_valid"],
  [{}, { maxAge: 600 }, "accepted"],
  [{}, { maxAge: 599 }, "too_old"],
  [{}, { maxAge: 599, leeway: 1 }, "accepted"],
  [{}, { maxAge: 0 }, "too_old"],
  [{ exp: 1e11 }, { clock: undefined }, "accepted"],
  [{ exp: 1e9 }, { clock: undefined }, "expired"],
  [{}, { profile: `${PROFILE}/2` }, "profile_mismatch"],
  [{ aacp_capabilities: [`${CAPABILITY}.all`] }, {}, "capability_missing"],
  [{ aacp_capabilities: [CAPABILITY, "logs.write"] }, {}, "claim_invalid"],
  [{ evaluation_digest: "ni:///sha-256-32;AAAAAA" }, {}, "claim_invalid"],
])("claims %j under %j: %s", async (claims, options, outcome) => {
  expect(await outcomeOf(credentialWith(claims), options)).toBe(outcome);
});

test.each<[string, "minimum" | "exact", string, string]>([
  ["2.10", "minimum", "2.9", "accepted"],
  ["2", "minimum", "2.0.1", "version_mismatch"],
  ["9007199254740992", "minimum", "9007199254740993", "version_mismatch"],
  ["2", "exact", "2.0.0", "accepted"],
  ["2.1", "exact", "2", "version_mismatch"],
  ["2.01", "minimum", "2", "claim_invalid"],
  ["2.", "minimum", "2", "claim_invalid"],
  ["2\n", "minimum", "2", "claim_invalid"],
])("version %j against the %s %s: %s", async (version, versionMatch, profileVersion, outcome) => {
  const credential = credentialWith({ aacp_profile: { id: PROFILE, version } });
  expect(await outcomeOf(credential, { versionMatch, profileVersion })).toBe(outcome);
});

describe("runtime evidence", () => {
  const selfAsserted = { runtime: { source: AGENT, digest: DIGEST }, runtimeSources: [AGENT] };
  const allowed = { ...selfAsserted, allowSelfAsserted: true, highRisk: false };

  test.each<[string, Options, string]>([
    ["absent", { runtime: null }, "runtime_missing"],
    ["from an untrusted source", { runtimeSources: [] }, "runtime_untrusted"],
    ["self-asserted", { ...selfAsserted, highRisk: false }, "runtime_self_asserted"],
    ["self-asserted and allowed", allowed, "accepted"],
    ["allowed, at high risk", { ...allowed, highRisk: true }, "runtime_self_asserted"],
    ["allowed, at unstated risk", { ...allowed, highRisk: undefined }, "runtime_self_asserted"],
    ["allowed, from an unlisted agent", { ...allowed, runtimeSources: [] }, "runtime_untrusted"],
  ])("%s", async (_, options, outcome) => {
    expect(await outcomeOf(credentialWith(), options)).toBe(outcome);
  });

  test.each([
    [`${DIGEST.replace("///", "//example.org:8443/")}?ct=text%2Fplain`, "accepted"],
    [niOf("drifted"), "configuration_mismatch"],
    [`${DIGEST}=`, "configuration_mismatch"],
    [`${DIGEST}#part`, "configuration_mismatch"],
    [`${DIGEST}?ct=%zz`, "configuration_mismatch"],
    [DIGEST.replace("sha-256", "sha-512"), "configuration_mismatch"],
  ])("with the digest %s: %s", async (digest, outcome) => {
    expect(await outcomeOf(credentialWith(), { runtime: { source: PLATFORM, digest } })).toBe(outcome);
  });
});

test.each<[object, string]>([
  [{ maxage: 60 }, 'no option "maxage"'],
  [{ audience: undefined }, '"audience" must be'],
  [{ algorithms: ["HS256"] }, '"algorithms"[0] must be'],
  [{ issuers: [{ iss: ISSUER, keys: [{ kty: "EC" }] }] }, 'a public JWK with an "alg"'],
  [{ issuers: [{ iss: ISSUER, keys: [{ kty: "EC", alg: "ES256", d: "AA" }] }] }, "a public JWK"],
  [{ runtimeSources: PLATFORM }, '"runtimeSources" must be'],
  [{ profileVersion: "v2" }, '"profileVersion" must be'],
  [{ leeway: "30" }, '"leeway" must be'],
  [{ maxAge: Number.NaN }, '"maxAge" must be'],
  [{ clock: () => new Date() }, '"clock" must return'],
])("the mistake %j is a TypeError that names it", async (mistake, message) => {
  const result = verifyCredential(credentialWith(), { ...OPTIONS, ...mistake });
  await expect(result).rejects.toBeInstanceOf(TypeError);
  await expect(result).rejects.toThrow(message);
});
