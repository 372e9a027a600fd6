import { mkdtempSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import canonicalize from "canonicalize";
import { afterAll, beforeAll, expect, test } from "vitest";
import { OPERATIONS } from "../../harness/drafts/index.ts";
import { conclusions } from "../../harness/engine/verdict.ts";
import { newKeyPair } from "../../harness/jose/keys.ts";
import type { Report, Result } from "../../harness/protocol/report.ts";
import { cli, cliWith } from "../support/cli.ts";

const TARGET = ["--module", "test/fixtures/lenient.mjs"];
const folder = mkdtempSync(join(tmpdir(), "attest-"));
const REPORT = join(folder, "report.json");
const faulty = (...args: string[]) => cliWith({ LENIENT: "critical_header" }, ...args);

beforeAll(() => faulty("run", ...TARGET, "--only", "aacp.verify/crit/*", "--out", folder), 60_000);
afterAll(() => rmSync(folder, { recursive: true }));

function saved(name: string, content: string | Buffer): string {
  writeFileSync(join(folder, name), content);
  return join(folder, name);
}

test("a signed report verifies under its key and no other, and not once it is altered", async () => {
  const ed = newKeyPair("ed25519");
  const ec = newKeyPair("ec", { namedCurve: "P-256" });
  const edPublic = saved("ed.pub", ed.publicKey.export({ type: "spki", format: "pem" }));
  const ecPublic = saved("ec.pub", JSON.stringify(ec.publicKey.export({ format: "jwk" })));
  const signed = join(folder, "report.dsse.json");

  await cli("sign", REPORT, "--key", saved("ec.jwk", JSON.stringify(ec.privateKey.export({ format: "jwk" }))));
  expect((await cli("verify", signed, "--key", ecPublic)).status).toBe(0);
  const { stdout } = await cli(
    "sign",
    REPORT,
    "--key",
    saved("ed.pem", ed.privateKey.export({ type: "pkcs8", format: "pem" })),
  );
  expect(stdout).toContain("proves only who published");
  expect(await cli("verify", signed, "--key", edPublic)).toMatchObject({
    status: 0,
    stdout: expect.stringContaining("NONCONFORMANT"),
  });
  expect((await cli("verify", signed, "--key", ecPublic)).status).toBe(1);
  expect((await cli("verify", signed)).status).toBe(2);

  const envelope = JSON.parse(readFileSync(signed, "utf8"));
  const payload = Buffer.from(
    Buffer.from(envelope.payload, "base64").toString().replace('"lenient"', '"another"'),
  ).toString("base64");
  expect(
    (await cli("verify", saved("altered.json", JSON.stringify({ ...envelope, payload })), "--key", edPublic)).status,
  ).toBe(1);
});

test("sign says why a key cannot be used, and never overwrites a key", async () => {
  const { publicKey, privateKey } = newKeyPair("ed25519");
  const pem = { type: "pkcs8", format: "pem" } as const;
  const key = saved("key.pem", privateKey.export(pem));
  const locked = saved("locked.pem", privateKey.export({ ...pem, cipher: "aes-256-cbc", passphrase: "test" }));
  for (const [words, ...flags] of [
    ["contains a public key", "--key", saved("public.pem", publicKey.export({ ...pem, type: "spki" }))],
    ["is truncated or damaged", "--key", saved("cut.pem", String(privateKey.export(pem)).slice(0, 60))],
    ["expected a JSON object", "--key", saved("null.json", "null")],
    ["is encrypted", "--key", locked],
    ["would overwrite", "--key", key, "--out", key],
  ] as const)
    expect(await cli("sign", REPORT, ...flags)).toMatchObject({ status: 2, stderr: expect.stringContaining(words) });
});

const read = (): Report => JSON.parse(readFileSync(REPORT, "utf8"));

/** Rewrites the failures, and all that follows from them, as a careful forger would. */
function forged(rewrite: (failure: Result) => Result[]): Report {
  const results = read().results.flatMap((result) =>
    result.outcome === "fail" ? rewrite({ ...result, fails: undefined }) : [result],
  );
  return { ...read(), results, ...conclusions({ ...read(), results }, OPERATIONS) };
}

const verify = (report: Report, ...flags: string[]) =>
  faulty("verify", saved("forged.json", JSON.stringify(report)), ...flags);

test.each<[string, () => Report]>([
  ["its verdict does not follow", () => ({ ...read(), verdict: "conformant" })],
  ["a planned case has no result", () => forged(() => [])],
  ["a case is skipped without cause", () => forged((result) => [{ ...result, outcome: "skip", skipped: "feature" }])],
  ["its `narrowedBy` member does not match its plan", () => ({ ...read(), narrowedBy: [] })],
])("verify finds that %s", async (words, report) => {
  expect(await verify(report())).toMatchObject({ status: 1, stdout: expect.stringContaining(words) });
});

test("a report whose members were sorted, as by `jq -S`, is consistent", async () => {
  const sorted = JSON.parse(canonicalize(read()) as string);
  expect(await verify(sorted)).toMatchObject({ status: 0, stdout: expect.stringContaining("verdict follows") });
});

test("only a new run detects results that were rewritten consistently", async () => {
  const rewritten = forged((result) => [{ ...result, outcome: "pass" }]);
  expect((await verify(rewritten)).status).toBe(0);
  expect(await verify(rewritten, "--rerun", ...TARGET)).toMatchObject({
    status: 1,
    stdout: expect.stringContaining("was pass, and is fail"),
  });
  expect((await verify(read(), "--rerun", ...TARGET)).status).toBe(0);
});

test("for another version of the suite, verify says that it cannot tell what is missing", async () => {
  const report = { ...forged(() => []), suite: { name: "agent-conformance", version: "9.0.1" } };
  expect(await verify(report)).toMatchObject({
    status: 0,
    stdout: expect.stringMatching(/unchecked .*version 9\.0\.1/),
  });
});
