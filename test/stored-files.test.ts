// This release opens each kind of file that 0.1.0 stored. The gate's tables need a server, so their test is in
// extended/gate-postgres.test.ts. editions.test.ts tries a release that has also relaxed and retired cases.
import { cpSync, readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { gunzipSync } from "node:zlib";
import { expect, test } from "vitest";
import { packagePath } from "../harness/files/package-files.ts";
import { editYaml, referenceGateway } from "./deployed/support.ts";
import { cli, cliWith, finished, MAIN, runCli, scratchFolder } from "./support/cli.ts";

const stored = (name: string) => packagePath("test", "fixtures", "0.1.0", name);
const readJson = (...path: string[]) => JSON.parse(readFileSync(join(...path), "utf8"));
const LENIENT = ["--module", "test/fixtures/lenient.mjs"];

test("a report is verified and rendered, and loses nothing", async () => {
  const [path, out] = [join(scratchFolder(), "report.json"), scratchFolder()];
  writeFileSync(path, gunzipSync(readFileSync(stored("lenient.report.json.gz"))));
  const { stdout } = await cli("verify", path, "--out", out);
  expect(stdout).toMatch(/^ok +no planned case of edition 0\.1\.0 is missing/m);
  expect(readJson(out, "report.json")).toEqual(readJson(path));
  expect(readFileSync(join(out, "report.html"), "utf8")).toContain("aacp.verify/typ/missing");
});

test("a signed report is verified", async () => {
  const { status, stdout } = await cli("verify", stored("shard.dsse.json"), "--key", stored("shard.public.pem"));
  expect([status, stdout]).toEqual([0, expect.stringMatching(/^ok +it is signed[\s\S]*ok +no planned case/)]);
});

test("a baseline is met by the implementation that it was written for, and by no better one", async () => {
  const args = ["run", ...LENIENT, "--only", "aacp.verify/typ/*", "--baseline", stored("baseline.yaml")];
  const statusWith = async (LENIENT: string) => (await cliWith({ LENIENT, FEATURES: "status-list" }, ...args)).status;
  expect([await statusWith("type_mismatch"), await statusWith("")]).toEqual([0, 1]);
});

test("vectors are all sent", async () => {
  const { report } = await runCli(...LENIENT, "--vectors", stored("vectors.json"));
  const passed = report.results.filter(({ outcome }) => outcome === "pass").map(({ id }) => id);
  expect(passed.sort()).toEqual(
    readJson(stored("vectors.json"))
      .cases.map(({ id }: { id: string }) => id)
      .sort(),
  );
});

test("a world and its gateway file still test a gateway", { tags: "slow" }, async () => {
  const world = scratchFolder();
  cpSync(stored("world"), world, { recursive: true });
  const gateway = editYaml(join(world, "gateway.yaml"), { url: await referenceGateway(world) });
  const { status, report } = await runCli("--world", world, "--gateway", gateway, "--only", "aacp.verify/aud/other");
  expect([status, report.summary.pass]).toEqual([0, 2]);
});

test("an event goes on, and keeps the results of those who are not run again", { tags: "slow" }, async () => {
  const site = scratchFolder();
  cpSync(stored("event/site"), site, { recursive: true });
  const args = [MAIN, "interop", stored("event/event.yaml"), "--out", site, "--participant", "verifier"];
  const { status, stdout } = await finished(process.execPath, args);
  expect([status, stdout]).toEqual([0, expect.stringContaining("1 of 1 pair pass")]);
  const kept = join("participants", "issuer", "report.json");
  expect(readJson(site, kept)).toEqual(readJson(stored("event/site"), kept));
  expect(readJson(site, "interop.json").participants).toMatchObject([{ verdict: "partial" }, { verdict: "partial" }]);
});
