import { jwtVerify } from "jose";
import { expect, test } from "vitest";
import { createStatusList, loadStatusList, Status } from "../../implementations/reference/aacp/index.ts";
import { credentialWith, ISSUER, issuerKeys, jwkOf, NOW, newEcKeys, outcomeOf } from "./fixtures.ts";

const uri = `${ISSUER}/status`;
const SIGNING = { key: issuerKeys.privateKey, algorithm: "ES256", kid: "a1", clock: () => NOW } as const;
const LOADING = { uri, keys: [jwkOf(issuerKeys)], algorithms: ["ES256"] } as const;

function outcomeAt(idx: number, token: string): Promise<string> {
  return outcomeOf(credentialWith({ status: { status_list: { uri, idx } } }), { getStatusList: () => token });
}

test("jose reads the token", async () => {
  const token = await createStatusList({ uri, size: 8 }).sign({ ...SIGNING, lifetime: 600, ttl: 60 });
  const { payload, protectedHeader } = await jwtVerify(token, issuerKeys.publicKey, {
    currentDate: new Date(NOW * 1000),
  });
  expect(protectedHeader).toEqual({ alg: "ES256", typ: "statuslist+jwt", kid: "a1" });
  expect(payload).toEqual({
    sub: uri,
    iat: NOW,
    exp: NOW + 600,
    ttl: 60,
    status_list: { bits: 1, lst: expect.any(String) },
  });
});

test("an expired list is loaded, updated and published again, and keeps its revocations", async () => {
  const first = createStatusList({ uri, size: 100, bits: 2 });
  first.set(1, Status.invalid);
  const expired = await first.sign({ ...SIGNING, clock: () => 0 });
  expect(await outcomeAt(0, expired)).toBe("status_list_invalid");

  const second = await loadStatusList(expired, LOADING);
  second.set(2, Status.suspended);
  const token = await second.sign(SIGNING);
  const outcomes = await Promise.all([0, 1, 2, 99].map((idx) => outcomeAt(idx, token)));
  expect(outcomes).toEqual(["accepted", "revoked", "suspended", "accepted"]);
});

test.each([1, 2, 4, 8] as const)("at %i bits, setting an entry does not change its neighbours", (bits) => {
  const list = createStatusList({ uri, size: 16, bits });
  const indices = [...Array(list.size).keys()];
  const highest = 2 ** bits - 1;
  for (const index of indices) list.set(index, highest);
  list.set(9, 0);
  expect(indices.map((index) => list.get(index))).toEqual(Array(16).fill(highest).with(9, 0));
});

test("a token contains the statuses as they were when signing began", async () => {
  const list = createStatusList({ uri, size: 2 ** 22 });
  const signing = list.sign(SIGNING);
  list.set(list.size - 1, Status.invalid);
  expect(await outcomeAt(list.size - 1, await signing)).toBe("accepted");
});

test("a wrong index, status or option is a TypeError", () => {
  const list = createStatusList({ uri, size: 5 });
  expect(list.size).toBe(8);
  for (const index of [-1, 0.5, 8]) {
    expect(() => list.get(index)).toThrow(TypeError);
    expect(() => list.set(index, Status.invalid)).toThrow(TypeError);
  }
  expect(() => list.set(0, Status.suspended)).toThrow("status must be an integer from 0 to 1");
  for (const mistake of [{ size: 0 }, { size: 2 ** 24 + 1 }, { bits: 3 }, { uri: "status" }] as object[]) {
    expect(() => createStatusList({ uri, size: 8, ...mistake })).toThrow(TypeError);
  }
});

test.each([
  ["another key", { keys: [jwkOf(await newEcKeys())] }, "signature_invalid"],
  ["another URI", { uri: `${uri}/2` }, "subject_mismatch"],
  ["a lower limit", { maxStatusListBytes: 1 }, "status_list_invalid"],
])("a list is not loaded under %s", async (_, options, code) => {
  const token = await createStatusList({ uri, size: 16 }).sign(SIGNING);
  await expect(loadStatusList(token, { ...LOADING, ...options })).rejects.toMatchObject({
    code: "status_list_invalid",
    cause: { code },
  });
});
