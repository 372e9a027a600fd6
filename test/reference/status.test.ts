import { createHook } from "node:async_hooks";
import { deflateSync, gzipSync } from "node:zlib";
import { expect, test, vi } from "vitest";
import { loadStatusList, verifyCredential } from "../../implementations/reference/aacp/index.ts";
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

const MIB = 2 ** 20;

/** A token of a list whose first entry is valid, and whose content depends on `mark`. */
const tokenOf = (bytes: number, mark: number) => listToken(listOf(deflateSync(Buffer.alloc(bytes).fill(mark, 1, 2))));
const outcomeWith = (token: string, options = {}) =>
  outcomeOf(credentialAt(0), { getStatusList: () => token, ...options });

/** Runs the work, and counts the zlib streams that it opens. */
async function countInflations(work: () => Promise<unknown>) {
  let count = 0;
  const hook = createHook({ init: (_id, type) => type === "ZLIB" && count++ }).enable();
  await work().finally(() => hook.disable());
  return count;
}

test("concurrent and later calls share one inflation, even of a list that was signed again", async () => {
  const tokens = Array.from({ length: 40 }, () => tokenOf(1000, 1));
  const inflations = await countInflations(async () => {
    for (const _round of [1, 2]) {
      expect(new Set(await Promise.all(tokens.map((token) => outcomeWith(token))))).toEqual(new Set(["accepted"]));
    }
  });
  expect(inflations).toBe(1);
});

test("only four different lists are inflated before the first call ends", async () => {
  const tokens = Array.from({ length: 12 }, (_, index) => tokenOf(MIB, index));
  let calls: Promise<string>[] = [];
  const inflations = await countInflations(() => {
    calls = tokens.map((token) => outcomeWith(token));
    return Promise.race(calls);
  });
  expect(inflations).toBeLessThanOrEqual(4);
  expect(new Set(await Promise.all(calls))).toEqual(new Set(["accepted"]));
});

test("a list that is larger than the cache is read, and not kept", { tags: "slow" }, async () => {
  const token = tokenOf(65 * MIB, 0);
  const verify = async () => expect(await outcomeWith(token, { maxStatusListBytes: 65 * MIB })).toBe("accepted");
  expect(await countInflations(() => Promise.all([verify(), verify()]).then(verify))).toBe(2);
});

test("a list that was read before is still subject to each call's limit, keys and clock", async () => {
  const token = listToken({ exp: NOW + 1, ...listOf(deflateSync(Buffer.alloc(100))) });
  expect(await outcomeWith(token)).toBe("accepted");
  expect(await outcomeWith(token, { maxStatusListBytes: 99 })).toBe("status_list_invalid");
  expect(await outcomeWith(token, { clock: () => NOW + 1 })).toBe("status_list_invalid");
  expect(await outcomeWith(listToken(listOf(deflateSync(Buffer.alloc(100))), {}, await newEcKeys()))).toBe(
    "status_list_invalid",
  );
});

test("changing a loaded list does not change what a verifier reads from its token", async () => {
  const token = listToken();
  const outcome = () => outcomeOf(credentialAt(1), { getStatusList: () => token });
  expect(await outcome()).toBe("revoked");
  (await loadStatusList(token, { uri: URI, keys: OPTIONS.issuers[0].keys, algorithms: ["ES256"] })).set(1, 0);
  expect(await outcome()).toBe("revoked");
});
