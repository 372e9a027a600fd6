import { cpSync, mkdirSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { expect, onTestFinished, test } from "vitest";
import type { Adapter } from "../../harness/transport/adapter.ts";
import { expectWorking, fault, fixture, MODULE, open, temporaryFolder, usageError, VERIFY } from "./support.ts";

async function expectAccepting(adapter: Adapter): Promise<void> {
  expect(await adapter.call("describe", {})).toEqual({ reply: { name: "adapter" } });
  expect(await adapter.call(VERIFY, {})).toEqual({ reply: { accepted: true } });
}

function enterTemporaryFolder(): void {
  const home = process.cwd();
  process.chdir(temporaryFolder());
  onTestFinished(() => process.chdir(home));
}

test.each(["named.mjs", "default-export.mjs", "common.cjs", "compiled-default.cjs", "typed.ts", "typed-default.cts"])(
  "loads %s",
  async (file) => expectAccepting(await open({ module: fixture("modules", file) })),
);

test.each(["named.mjs", "typed.ts"])("finds %s by a relative path with awkward characters", async (file) => {
  enterTemporaryFolder();
  cpSync(fixture("modules", file), `my #1 ${file}`);
  await expectAccepting(await open({ module: `my #1 ${file}` }));
});

test("finds a package, even an ESM-only one, from the working directory", async () => {
  enterTemporaryFolder();
  const folder = join("node_modules", "@acme", "adapter");
  mkdirSync(folder, { recursive: true });
  writeFileSync(join(folder, "package.json"), JSON.stringify({ exports: { import: "./main.mjs" } }));
  cpSync(fixture("modules", "named.mjs"), join(folder, "main.mjs"));
  await expectAccepting(await open({ module: "@acme/adapter" }));
});

test.each(["./missing.mjs", "missing-package"])("says that %s cannot be found", async (module) => {
  await expect(open({ module })).rejects.toMatchObject(usageError(/cannot find a file or package ".*missing/));
});

test.each([
  ['throw new Error("no key file");', /no key file$/],
  ["export const aacp = {};", /does not export `describe`$/],
  ["\nexport const = 1;", /broken\.mjs:2 .*SyntaxError/],
  ['import "missing-library";', /Cannot find package 'missing-library'/],
])("says why %j does not load", async (source, cause) => {
  const module = join(temporaryFolder(), "broken.mjs");
  writeFileSync(module, source);
  await expect(open({ module })).rejects.toMatchObject(usageError(cause));
});

test("what a module prints does not reach the channel", async () => {
  const adapter = await open(MODULE);
  expect(await adapter.call(VERIFY, { act: "print" })).toEqual({ reply: { printed: true } });
  await expectWorking(adapter);
});

test("a reply that is not JSON is an error, and any other is delivered without validation", async () => {
  const adapter = await open(MODULE);
  const call = (act: string) => adapter.call(VERIFY, { act });
  expect(await call("returnNothing")).toEqual(fault("thrown", /^malformed reply: it returned undefined/));
  expect(await call("returnBigint")).toEqual(fault("thrown", /^malformed reply: .*1n/));
  expect(await call("returnCycle")).toEqual(fault("thrown", /^malformed reply: .*Circular/));
  expect(await call("returnText")).toEqual({ reply: "yes" });
});

test("shows a thrown value that is not an Error, and names a missing operation", async () => {
  const adapter = await open(MODULE);
  expect(await adapter.call(VERIFY, { act: "throwObject" })).toEqual(fault("thrown", /code: 7/));
  expect(await adapter.call("aqs.verify", {})).toEqual(fault("thrown", /exports no function `aqs.verify`/));
});
