import fc from "fast-check";
import { describe, expect, test } from "vitest";
import * as aqs from "../../implementations/reference/aqs/index.ts";
import { LIMITS } from "../../implementations/reference/aqs/input.ts";
import { bodyOf, bundle, context, issuer, policy, resigned, signText } from "./fixtures.ts";

const verify = (members: object) => aqs.verifyQualification({ ...bundle, ...members }, context);
const nested = (depth: number) => "[".repeat(depth) + "]".repeat(depth);
const withSignatures = (count: number) => ({ ...bundle.statement, signatures: Array(count).fill({}) });

describe("a bundle", () => {
  const cycle: Record<string, unknown> = {};
  cycle.self = cycle;

  test.each([
    ["cycle", { manifest: cycle }],
    ["sparse array", { results: Array(2 ** 32 - 1) }],
    ["string", { note: "x".repeat(LIMITS.characters) }],
    ["nesting", { note: JSON.parse(nested(LIMITS.depth)) }],
    ["nesting in a payload", { statement: signText(nested(100_000), issuer) }],
    ["count of envelopes", { results: Array(LIMITS.envelopes).fill({}) }],
    ["envelope's signatures", { statement: withSignatures(LIMITS.signaturesPerEnvelope + 1) }],
    ["count of signatures", { results: Array(LIMITS.signatures / 32).fill(withSignatures(32)) }],
  ])("is too large by its %s", (_name, members) => {
    expect(verify(members)).toMatchObject({ result: "INDETERMINATE", reason: "too_large" });
  });

  test("may nest right up to the limit", () => {
    expect(verify({ note: JSON.parse(nested(LIMITS.depth - 1)) }).result).toBe("QUALIFIED");
  });

  test("is unreadable if reading it throws", () => {
    const get = () => {
      throw new Error("no");
    };
    const trapped = Object.defineProperty({ ...bundle }, "status", { get, enumerable: true });
    expect(aqs.verifyQualification(trapped, context)).toMatchObject({ reason: "unreadable", status: [] });
  });

  test("is refused by a check, whatever value replaces it or one of its members", () => {
    const members = fc.constantFrom(undefined, ...Object.keys(bundle));
    const anything = fc.anything({ withBigInt: true, withMap: true, withSparseArray: true, withTypedArray: true });
    const isRefused = (member: string | undefined, value: unknown) => {
      const { reason } = member ? verify({ [member]: value }) : aqs.verifyQualification(value, context);
      expect(["qualified", "unreadable"]).not.toContain(reason);
    };
    fc.assert(fc.property(members, anything, isRefused), { seed: 1, numRuns: 500 });
  });

  test("is refused by a check, whatever a signed statement contains", () => {
    const members = fc.constantFrom("subject", ...Object.keys(bodyOf(bundle.statement).predicate), "critical");
    const isRefused = (member: string, value: unknown) => {
      const changes = { [member]: value };
      const statement = resigned(bundle.statement, issuer, changes, member === "subject" ? changes : {});
      expect(["qualified", "unreadable"]).not.toContain(verify({ statement }).reason);
    };
    fc.assert(fc.property(members, fc.jsonValue(), isRefused), { seed: 1, numRuns: 300 });
  });

  test("has none of its text repeated in the message", () => {
    const statement = resigned(bundle.statement, issuer, { critical: ["\u001b[31mSECRET"] });
    expect(verify({ statement }).message).toBe("statement has an unknown critical member");
  });
});

const [key] = issuer.party.keys as [aqs.PublicJwk];
const issuerWith = (members: object) => ({ issuers: [{ ...issuer.party, ...members }] });

test.each([
  ["context.now must be an integer", { now: 1.5 }],
  ["context.lastSeen must be an object", { lastSeen: undefined }],
  ["context.suites[0] must be Ed25519 or ES256", { suites: ["EdDSA"] }],
  ["context.policy.minPassPercent must be an integer from 0 to 100", { policy: { ...policy, minPassPercent: 101 } }],
  ["context.policy must be plain JSON", { policy: { ...policy, made: new Date() } }],
  ["context.issuers must not have duplicate ids", { issuers: [issuer.party, issuer.party] }],
  ["context.issuers[0].threshold must be", issuerWith({ threshold: 0 })],
  ["context.issuers[0].keys[0] must be a public JWK", issuerWith({ keys: [{ ...key, alg: "ES256" }] })],
  ["context.issuers[0].keys[0] must be a public JWK", issuerWith({ keys: [{ ...key, x: "AA" }] })],
])("a wrong context is a TypeError: %s", (message, members) => {
  const call = () => aqs.verifyQualification(bundle, { ...context, ...members } as aqs.Context);
  expect(call).toThrow(TypeError);
  expect(call).toThrow(message);
});
