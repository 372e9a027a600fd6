import { readFileSync } from "node:fs";
import { isDeepStrictEqual } from "node:util";
import { gunzipSync } from "node:zlib";
import { prerelease } from "semver";
import { expect, test } from "vitest";
import { changedIds, isRetired, linesOfRelease, releasedIds, whyChanged } from "../harness/engine/editions.ts";
import { infoOf } from "../harness/engine/generate.ts";
import { packagePath, suiteVersion } from "../harness/files/package-files.ts";
import { publishedVectors, suite } from "./support/in-process.ts";

const current = new Set(suite.shippedIds);
const { since, releases } = releasedIds();
const { retired, relaxed } = changedIds();

test("every released id still exists, or is listed as retired", () => {
  expect(since.get("aacp.verify/alg/none")).toBe("0.1.0");
  expect([...since.keys()].filter((id) => !current.has(id) && !isRetired(id))).toEqual([]);
});

test("a retired or relaxed id was released and has a reason, and only a relaxed one is in use", () => {
  const withBare = (ids: Iterable<string>) => new Set([...ids].flatMap((id) => [id, id.replace(/@.*/, "")]));
  const [released, inUse] = [withBare(since.keys()), withBare(current)];
  expect([...retired].filter(([id, reason]) => !released.has(id) || !reason || inUse.has(id))).toEqual([]);
  expect([...relaxed].filter(([id, reason]) => !released.has(id) || !reason || !inUse.has(id))).toEqual([]);
});

test("a release has recorded all its ids, and a prerelease has recorded none", () => {
  const isRecorded = releases.has(suiteVersion());
  expect(isRecorded).toBe(!prerelease(suiteVersion()));
  expect([...current].filter((id) => isRecorded && !since.has(id))).toEqual([]);
});

test("no id has a space, which would split it in the record", () => {
  expect([...current].filter((id) => /\s/.test(id))).toEqual([]);
});

test("a release records only the ids that it adds, and only once", () => {
  const ids = ["JWS-CRIT", "JWS-NEW", "aacp.verify/alg/none", "aacp.verify/alg/one", "aacp.verify/alg/two@ES256"];
  expect(linesOfRelease("99.0.0", ids)).toEqual(["99.0.0 - JWS-NEW", "99.0.0 aacp.verify/alg/ one two@ES256"]);
  expect(linesOfRelease("99.0.0", ["JWS-CRIT"])).toEqual(["99.0.0"]);
  expect(linesOfRelease("0.1.0", ids)).toEqual([]);
  expect(linesOfRelease("99.0.0-dev", ids)).toEqual([]);
});

// Generators share their property's draws and its result for the twins, so a new one would change released results.
test("a released property gets no new generator", () => {
  const mixed = suite.properties.filter(
    (property) => new Set(infoOf({ ...property, review: undefined }).map(({ id }) => since.get(id))).size > 1,
  );
  expect(mixed.map(({ name }) => name)).toEqual([]);
});

test("a case of 0.1.0 expects what it did then, unless it is listed as relaxed and accepts all that it did", () => {
  const old = JSON.parse(String(gunzipSync(readFileSync(packagePath("test/fixtures/0.1.0/expectations.json.gz")))));
  const released = publishedVectors().filter(({ id }) => id in old);
  const changed = released.filter(({ id, expect: { answers, otherwise, label, edge } }) =>
    whyChanged("relaxed", id)
      ? old[id].answers.some((answer: string) => !answers.includes(answer))
      : !isDeepStrictEqual(old[id], JSON.parse(JSON.stringify({ answers, otherwise, label, edge }))),
  );
  expect(changed.map(({ id }) => id)).toEqual([]);
  expect(released).toHaveLength(Object.keys(old).filter((id) => !isRetired(id)).length);
});

test.each([
  "reference/adapter.ts",
  "reference/emilia-adapter.ts",
  "reference/postgres-adapter.ts",
  "reference/aqs/gate/log.ts",
  "reference-gateway/gateway.yaml",
  "hosted-issuer/adapter.ts",
])("implementations/%s describes itself with the package's version", (path) => {
  expect(/version: "?([^\s"]+)/.exec(readFileSync(packagePath("implementations", path), "utf8"))?.[1]).toBe(
    suiteVersion(),
  );
});
