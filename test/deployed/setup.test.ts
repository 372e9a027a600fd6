import { spawnSync } from "node:child_process";
import { createPublicKey } from "node:crypto";
import { readdirSync, readFileSync, statSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "vitest";
import { readWorld } from "../../harness/drafts/aacp/gateway/world-folder.ts";
import { testKey } from "../../harness/jose/keys.ts";
import { cli, scratchFolder } from "../support/cli.ts";
import { editYaml, newWorld } from "./support.ts";

const textOf = (...path: string[]) => readFileSync(join(...path), "utf8");

test("setup writes new keys each time, makes the private ones readable only by their owner, and warns", async () => {
  const folder = scratchFolder();
  const { stdout } = await cli("setup", "--out", folder);
  expect(stdout).toMatch(/anyone who has private-keys.json can get through any gateway/);
  expect(stdout).toMatch(/run --world .* --gateway /);
  expect(statSync(join(folder, "private-keys.json")).mode & 0o777).toBe(0o600);

  const [jwk] = JSON.parse(textOf(folder, "jwks.json")).keys;
  const pem = textOf(folder, "pem", `${jwk.kid}.pem`);
  expect(jwk).toMatchObject(createPublicKey(pem).export({ format: "jwk" }));
  const { x, d = "" } = readWorld(folder).keys[0]?.privateJwk ?? {};
  expect(x).toBe(jwk.x);
  expect([readWorld(await newWorld()).keys[0]?.privateJwk.x, testKey("ES256", "signing").privateJwk.x]).not.toContain(
    x,
  );
  const files = readdirSync(folder, { recursive: true, encoding: "utf8" }).filter((name) => name.includes("."));
  expect(files.filter((name) => textOf(folder, name).includes(d))).toEqual(["private-keys.json"]);
});

test("setup replaces nothing", async () => {
  const folder = await newWorld();
  const before = textOf(folder, "private-keys.json");
  expect(await cli("setup", "--out", folder)).toMatchObject({ status: 2, stderr: expect.stringContaining("exists") });
  expect(textOf(folder, "private-keys.json")).toBe(before);
});

test("a world that a correct verifier might not accept is refused, and the error names the member", async () => {
  const folder = await newWorld();
  const [path, good] = [join(folder, "world.yaml"), textOf(folder, "world.yaml")];
  const mistakes: [object, RegExp][] = [
    [{ profile: "log analysis" }, /`profile` must be a URI/],
    [{ audience: "api: logs" }, /`audience` has a colon/],
    [{ minVersion: 2.1 }, /minVersion must be string/],
    [{ minVersion: "v2" }, /`minVersion` must be whole numbers/],
    [{ configurationDigest: "ni:///sha-256;AAAA" }, /`configurationDigest` must be/],
    [{ agent: "same", runtimeSource: "same" }, /must differ from `agent`/],
    [{ secondIssuer: "partner" }, /has no key; see setup --second-issuer/],
    [{ audiance: "api" }, /audiance/],
  ];
  for (const [edits, message] of mistakes) {
    writeFileSync(path, good);
    editYaml(path, edits);
    expect(() => readWorld(folder)).toThrow(message);
  }
});

test("--world says why an adapter does not fit", async () => {
  const { status, stderr } = await cli("run", "--world", await newWorld());
  expect([status, stderr]).toEqual([2, expect.stringContaining("declares what it cannot vary")]);
});

test("new keys can be exported while the garbage collector is busy", () => {
  const script = `import { newKeyPair } from "./dist/harness/jose/keys.js";
    for (let count = 0; count < 600; count++) {
      const { privateKey } = newKeyPair("ec", { namedCurve: "P-256" });
      for (let again = 0; again < 20; again++) privateKey.export({ format: "jwk" });
    }`;
  const args = ["--max-semi-space-size=1", "--input-type=module", "--eval", script];
  expect(spawnSync(process.execPath, args, { timeout: 60_000, killSignal: "SIGKILL" }).status).toBe(0);
});
