import { execFileSync } from "node:child_process";
import { readFileSync } from "node:fs";
import { describe, expect, onTestFinished, test, vi } from "vitest";
import { lifecycle } from "../../implementations/reference/adapter.ts";
import * as aqs from "../../implementations/reference/aqs/index.ts";
import { bundle, context, NOW } from "./fixtures.ts";
import { ACTION, CONTEXT, gateContract } from "./gate-contract.ts";

describe("in memory", () => gateContract(async () => aqs.createMemoryStore()));

test("without a clock it reads the system clock", async () => {
  const { clock, ...rest } = CONTEXT;
  const now = vi.spyOn(Date, "now").mockReturnValue(NOW * 1000 + 999);
  onTestFinished(() => now.mockRestore());
  expect((await aqs.createGate().qualify(bundle, rest)).reason).toBe("qualified");
});

test("a bundle without an authentic status never reaches the store", async () => {
  const update = vi.fn();
  const gate = aqs.createGate({ store: { update } });
  for (const given of [null, "text", { ...bundle, status: [] }]) {
    expect((await gate.qualify(given, CONTEXT)).result).toBe("INDETERMINATE");
    expect((await gate.admit(given, CONTEXT, [ACTION])).admitted).toBe(false);
  }
  expect(update).not.toHaveBeenCalled();
});

test("a store that fails rejects before the provider is called, and is an uncertain result after", async () => {
  const store = aqs.createMemoryStore();
  const gate = aqs.createGate({ store });
  await gate.admit(bundle, CONTEXT, [ACTION]);
  const error = new Error("the store is down");
  const failNext = () => void vi.spyOn(store, "update").mockRejectedValueOnce(error);
  const provider = vi.fn(failNext);

  failNext();
  await expect(gate.invoke(ACTION, provider)).rejects.toBe(error);
  expect(provider).not.toHaveBeenCalled();
  expect(await gate.invoke(ACTION, provider)).toEqual({ result: "uncertain", error });
  expect(await gate.recall(ACTION)).toBe("uncertain");
});

const gate = aqs.createGate();
test.each<[string, () => Promise<unknown>]>([
  ["options must have no members other than store", async () => aqs.createGate(aqs.createMemoryStore() as never)],
  ["context.now must be left out", () => gate.qualify(bundle, context)],
  ["context.lastSeen must be left out", () => gate.qualify(bundle, { ...CONTEXT, lastSeen: null } as never)],
  ["context.clock() must be an integer", () => gate.qualify(bundle, { ...CONTEXT, clock: () => 1.5 })],
  ["authorizations must be an array", () => gate.admit(bundle, CONTEXT, true as never)],
  ["authorizations[0].tenant must be", () => gate.admit(bundle, CONTEXT, [context.request as never])],
  ["name.id must be", () => gate.recall({ tenant: "tenant" } as never)],
  ["provider must be a function", () => gate.invoke(ACTION, undefined as never)],
  ["pool must be a Pool of pg", () => aqs.openPostgresStore("postgres://example.org" as never)],
])("a wrong argument: %s", async (message, call) => {
  await expect(call()).rejects.toMatchObject({ name: "TypeError", message: expect.stringContaining(message) });
});

test("the adapter keeps an instance across a restart, separate from others, and until it is closed", async () => {
  const [one, other] = [{ instance: "one" }, { instance: "other" }];
  const presentation = { tenant: ACTION.tenant, binding: "dsse-v1", bundle, context };
  await Promise.all([lifecycle.open(one), lifecycle.open(other)]);
  await lifecycle.admit({ ...one, ...presentation, action: context.request, authorizations: [ACTION] });
  await lifecycle.restart(one);
  expect(await lifecycle.recall({ ...one, ...ACTION })).toEqual({ state: "admitted" });
  expect(await lifecycle.recall({ ...other, ...ACTION })).toEqual({ state: "none" });
  await lifecycle.close(one);
  await expect(lifecycle.recall({ ...one, ...ACTION })).rejects.toThrow("not open");
});

test("the manual's example runs against the built package and prints what the manual shows", () => {
  const root = new URL("../../", import.meta.url);
  const block = (page: string, language: string) =>
    readFileSync(new URL(`docs/${page}.md`, root), "utf8")
      .split(`\`\`\`${language}\n`)[1]
      ?.split("```")[0];
  // It continues the library's example.
  const input = `${block("aqs-library", "js")}\n${block("aqs-gate", "js")}`;
  const output = execFileSync(process.execPath, ["--input-type=module"], { cwd: root, input, encoding: "utf8" });
  expect(output).toBe(`${block("aqs-library", "text")}${block("aqs-gate", "text")}`);
});
