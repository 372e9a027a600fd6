import { deflateSync, gzipSync } from "node:zlib";
import { expect, test, vi } from "vitest";
import { verifyCredential } from "../../implementations/reference/aacp/index.ts";
import { credentialWith, HEADER, issuerKeys, NOW, newEcKeys, OPTIONS, outcomeOf, signToken } from "./fixtures.ts";

const URI = "https://issuer.example.org/status/1";
const COMPRESSED = deflateSync(Buffer.of(0b11_10_01_00));

function listOf(compressed: Buffer, bits = 2) {
  return { status_list: { bits, lst: compressed.toString("base64url") } };
}

function listToken(claims: object = {}, header: object = {}, keys = issuerKeys): string {
  const payload = { sub: URI, iat: NOW - 60, ...listOf(COMPRESSED), ...claims };
  return signToken({ ...HEADER, typ: "statuslist+jwt", ...header }, payload, keys);
}

function credentialAt(idx: unknown): string {
  return credentialWith({ status: { status_list: { idx, uri: URI } } });
}

test.each([
  [0, "accepted"],
  [1, "revoked"],
  [2, "suspended"],
  [3, "status_unrecognized"],
  [4, "status_list_invalid"],
  [2 ** 32, "status_list_invalid"],
  [-1, "claim_invalid"],
  [0.5, "claim_invalid"],
  ["0", "claim_invalid"],
])("index %j: %s", async (idx, outcome) => {
  expect(await outcomeOf(credentialAt(idx), { getStatusList: async () => listToken() })).toBe(outcome);
});

test.each([
  ["no token", "<html>"],
  ["another type", listToken({}, { typ: "JWT" })],
  ["a critical header", listToken({}, { crit: ["x"], x: 1 })],
  ["another signer", listToken({}, {}, await newEcKeys())],
  ["another subject", listToken({ sub: `${URI}0` })],
  ["no iat", listToken({ iat: undefined })],
  ["a past exp", listToken({ exp: NOW })],
  ["a future nbf", listToken({ nbf: NOW + 1 })],
  ["a ttl of zero", listToken({ ttl: 0 })],
  ["three bits", listToken(listOf(COMPRESSED, 3))],
  ["gzip", listToken(listOf(gzipSync(Buffer.of(0))))],
  ["no data", listToken(listOf(Buffer.of()))],
  ["a truncated checksum", listToken(listOf(COMPRESSED.subarray(0, -1)))],
  ["trailing bytes", listToken(listOf(Buffer.concat([COMPRESSED, Buffer.of(1)])))],
  ["over 16 MiB", listToken(listOf(deflateSync(Buffer.alloc(16 * 2 ** 20 + 1))))],
])("a list with %s is invalid", async (_, token) => {
  expect(await outcomeOf(credentialAt(0), { getStatusList: () => token })).toBe("status_list_invalid");
});

test("a list may inflate to exactly the cap", async () => {
  const getStatusList = () => listToken(listOf(deflateSync(Buffer.alloc(100))));
  expect(await outcomeOf(credentialAt(0), { getStatusList, maxStatusListBytes: 100 })).toBe("accepted");
  const result = verifyCredential(credentialAt(0), { ...OPTIONS, getStatusList, maxStatusListBytes: 99 });
  await expect(result).rejects.toThrow("inflates to over 99 bytes");
});

test("a status that cannot be established is refused", async () => {
  expect(await outcomeOf(credentialAt(0))).toBe("status_unavailable");
  expect(await outcomeOf(credentialAt(0), { getStatusList: () => undefined })).toBe("status_unavailable");
  expect(await outcomeOf(credentialWith({ status: { other: {} } }))).toBe("status_unavailable");
});

test("a failure to get the list is the refusal's cause", async () => {
  const cause = new Error("offline");
  const result = verifyCredential(credentialAt(0), { ...OPTIONS, getStatusList: () => Promise.reject(cause) });
  await expect(result).rejects.toMatchObject({ code: "status_unavailable", cause });
});

test("the list is requested only after every other check has passed", async () => {
  const getStatusList = vi.fn(() => listToken());
  const runtime = { source: OPTIONS.runtimeSources[0] as string, digest: "drifted" };
  expect(await outcomeOf(credentialAt(0), { getStatusList, runtime })).toBe("configuration_mismatch");
  expect(getStatusList).not.toHaveBeenCalled();
  expect(await outcomeOf(credentialAt(0), { getStatusList })).toBe("accepted");
  expect(getStatusList).toHaveBeenCalledExactlyOnceWith(URI);
});
