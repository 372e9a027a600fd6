import { execFileSync, spawn } from "node:child_process";
import { closeSync, openSync, truncateSync } from "node:fs";
import { join } from "node:path";
import { Readable } from "node:stream";
import { describe, expect, onTestFinished, test, vi } from "vitest";
import { loadArtifactKinds } from "../../harness/drafts/index.ts";
import { detectKind, inputOf, inspectAs } from "../../harness/engine/inspect.ts";
import { LIMITS } from "../../harness/files/limits.ts";
import { parseJson, readReport } from "../../harness/files/read-json.ts";
import { parseYaml } from "../../harness/files/read-yaml.ts";
import { readText, streamBytes } from "../../harness/files/user-files.ts";
import { scratchFolder } from "../support/cli.ts";
import { saveFile, usageErrorOf } from "./support.ts";

const nested = (depth: number) => "[".repeat(depth) + "]".repeat(depth);
const asJson = (text: string) => parseJson({ name: "file", text }, "it").content;
const asYaml = (text: string) => parseYaml({ name: "file", text }, "it").content;

test("a file may be as large as its limit, and no larger", () => {
  const path = saveFile("file", " ".repeat(LIMITS.smallFile));
  expect(readText(path).length).toBe(LIMITS.smallFile);
  truncateSync(path, LIMITS.smallFile + 1);
  expect(usageErrorOf(() => readText(path))).toBe("file: it is larger than the limit of 4 MiB.");
  truncateSync(path, LIMITS.largeFile + 1);
  expect(usageErrorOf(() => readReport(path))).toBe("file: it is larger than the limit of 256 MiB.");
});

test("a folder is rejected", () => {
  expect(() => readText(scratchFolder())).toThrow("it is a folder");
});

test("an endless stream is cut off", async () => {
  const endless = new Readable({ read: () => endless.push(Buffer.alloc(65_536)) });
  await expect(streamBytes(endless, LIMITS.smallFile)).rejects.toThrow("larger than the limit of 4 MiB");
});

describe.skipIf(process.platform === "win32")("in place of a file", () => {
  /** Creates a named pipe that `command` writes to. The writer opens it before any reader does. */
  function pipeFrom(command: string, ...args: string[]): string {
    const path = join(scratchFolder(), "pipe");
    execFileSync("mkfifo", [path]);
    const descriptor = openSync(path, "r+");
    const writer = spawn(command, args, { stdio: ["ignore", descriptor, "ignore"] });
    closeSync(descriptor);
    onTestFinished(() => void writer.kill());
    return path;
  }

  test("a device is rejected", () => {
    expect(() => readText("/dev/null")).toThrow("it is a device");
  });

  test("a pipe is read to its end", () => {
    expect(readText(pipeFrom("head", "-c", "1000000", saveFile("file", "a".repeat(1_000_000)))).length).toBe(1_000_000);
  });

  test("a pipe whose writer comes late is not treated as empty", () => {
    const path = join(scratchFolder(), "pipe");
    execFileSync("mkfifo", [path]);
    spawn("sh", ["-c", 'sleep 0.2; printf late > "$0"', path]);
    expect(readText(path)).toBe("late");
  });

  test("an endless pipe is rejected", () => {
    expect(() => readText(pipeFrom("yes"))).toThrow("larger than the limit");
  });

  test("a silent pipe times out", () => {
    const path = pipeFrom("sleep", "600");
    let now = 0;
    const clock = vi.spyOn(performance, "now").mockImplementation(() => 1000 * now++);
    onTestFinished(() => clock.mockRestore());
    expect(() => readText(path)).toThrow("did not end, within 10 seconds");
  });
});

test.each([
  ["JSON", asJson, LIMITS.depth],
  ["YAML", asYaml, LIMITS.yamlDepth],
])("%s may nest as deep as its limit, and no deeper", (_, parse, limit) => {
  expect(JSON.stringify(parse(nested(limit)))).toBe(nested(limit));
  for (const depth of [limit + 1, 1_000_000]) expect(() => parse(nested(depth))).toThrow(`at most ${limit} levels`);
});

test("JSON may not have more values than its limit", () => {
  expect(() => asJson(`[${"0,".repeat(LIMITS.values)}0]`)).toThrow("at most 5000000 values");
});

test("YAML may not have more tokens than its limit", () => {
  expect(() => asYaml("\n".repeat(LIMITS.yamlTokens + 1))).toThrow("at most 500000 tokens");
});

const bundleOf = (results: object[]) => JSON.stringify({ manifest: {}, campaigns: [], results });
const signedBy = (count: number) => ({ signatures: Array(count).fill(0) });

test.each([
  ["1000000 values", () => `{"model":[${"0,".repeat(LIMITS.artifactValues)}0]}`],
  ["1048576 characters", () => `eyJhbGciOiJ9.${"A".repeat(LIMITS.credentialCharacters)}.`],
  ["20000 envelopes", () => bundleOf(Array(LIMITS.envelopes + 1).fill({}))],
  ["1000000 values in its payloads", () => bundleOf([{ payload: btoa("[".repeat(LIMITS.artifactValues + 1)) }])],
  ["32 signatures", () => bundleOf([signedBy(33)])],
  ["40000 signatures", () => bundleOf(Array(1251).fill(signedBy(32)))],
])("inspect accepts at most %s", async (limit, text) => {
  const kinds = await loadArtifactKinds();
  const input = inputOf(text());
  expect(usageErrorOf(() => inspectAs(detectKind(input, kinds), input, { now: 0, keys: [] }, new Map()))).toContain(
    limit,
  );
});

describe("aliases in YAML", () => {
  const laughs = Array.from({ length: 30 }, (_, at) => `- &a${at + 1} [*a${at}, *a${at}]`).join("\n");

  test("may be used a thousand times", () => {
    expect(asYaml(`- &a ours\n${"- *a\n".repeat(1000)}`)).toEqual(Array(1001).fill("ours"));
  });

  test.each([
    ["expand exponentially", `- &a0 ha\n${laughs}`, "at most 4 MiB after expanding the aliases"],
    ["repeat a long text", `- &a ${"a".repeat(100_000)}\n${"- *a\n".repeat(50)}`, "at most 4 MiB"],
    ["exceed their limit", `- &a a\n${"- *a\n".repeat(LIMITS.yamlReferences)}`, "at most 10000 anchors and aliases"],
    ["expand beyond the depth limit", `- &a ${nested(63)}\n- [*a]`, "file:2:4: not it: expected at most 64 levels"],
    ["appear inside their own anchor", "a: &a [*a]", "file:1:8: not it: expected an anchor that ends before"],
  ])("may not %s", (_, text, message) => {
    expect(() => asYaml(text)).toThrow(message);
  });
});
