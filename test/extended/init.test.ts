// From an empty folder to a first report, in each language. .ci/adapters installs Python's tools, and .ci/views actionlint.
import { readFileSync, writeFileSync } from "node:fs";
import { delimiter, join } from "node:path";
import { expect, test } from "vitest";
import { parse } from "yaml";
import { OPERATIONS } from "../../harness/drafts/index.ts";
import { packagePath } from "../../harness/files/package-files.ts";
import { asciiJson } from "../../harness/json.ts";
import { LANGUAGES } from "../../harness/protocol/names.ts";
import type { Report } from "../../harness/protocol/report.ts";
import { finished, MAIN, scratchFolder } from "../support/cli.ts";
import { IS_SWEEP } from "../support/sweep.ts";

const TOOLS = [
  packagePath("implementations", "pyjwt", ".venv", "bin"),
  packagePath("node_modules", ".bin"),
  packagePath("node_modules", ".cache", "actionlint", "bin"),
];
const ENV = { MAIN, ROOT: packagePath(), PATH: [...TOOLS, process.env.PATH].join(delimiter) };

const LINT = {
  typescript:
    "tsc --noEmit --strict --module nodenext adapter.ts && biome ci --indent-style=space --line-width=120 *.ts",
  python: `ruff check --config "$ROOT/implementations/pyjwt/pyproject.toml" . && ruff format --check . &&
    mypy --strict --cache-dir "$ROOT/implementations/pyjwt/.mypy_cache" ${IS_SWEEP ? "." : "adapter.py"}`,
  go: "gofmt -d . | diff /dev/null - && go vet .",
  java: "javac -Xlint:all -Werror --release 17 -d build *.java",
  rust: "cargo fmt --check && cargo clippy --quiet -- -D warnings",
};

/** The adapter's file, and an expression for a typed member. TypeScript has no parser of its own to test. */
const AGENT: Record<string, [file: string, expression: string]> = {
  python: ["adapter.py", 'request["agent"]'],
  go: ["adapter.go", "request.Agent"],
  java: ["Adapter.java", "request.agent()"],
  rust: ["src/main.rs", "_request.agent"],
};

const SAMPLE = [
  "aacp.verify/crit/unknown",
  "aacp.authorize/grant/valid",
  "aacp.digest/plain/empty",
  "aacp.issue/request/unknown-members",
  "aqs.verify/graph/valid@*",
  "aqs.issue/*/valid@*",
  "lifecycle.admit/contents/same-id@*",
];

const NAME = 'é😀 "\\/\b\f\n\r\t\0 ,:]}[{\\';

/** A valid request with everything that a general parser may trip over. */
function awkwardLine(id: number, agent: string): string {
  const request = {
    credential: "a".repeat(200_000),
    now: 1e21,
    agent,
    AGENT: "another member",
    "\ud800": ["\udc00", 1e308, "DEEP"],
    trust: { issuers: [{ iss: "", keys: [] }], algorithms: [], audience: "", runtimeSources: [""], maxAge: 2 ** 64 },
    require: { profile: "", minVersion: "", capability: "", highRisk: true },
    runtime: null,
    statusLists: { "": "" },
  };
  const deep = `${'[{"a":'.repeat(20_000)}0${"}]".repeat(20_000)}`;
  return `${asciiJson({ id, op: "aacp.verify", request }).replace('"DEEP"', deep)}\n`;
}

const LONE_SURROGATE: Record<string, object> = {
  python: { reason: "a\ud83d" },
  java: { reason: "a\ud83d" },
  // Its three bytes are replaced only when the reply is written.
  go: { reason: "a\ufffd\ufffd\ufffd" },
  rust: { unsupported: expect.any(String) },
};

test.each(LANGUAGES)("%s", { timeout: IS_SWEEP ? 900_000 : 180_000 }, async (language) => {
  const folder = scratchFolder();
  const shell = (line: string) => finished("sh", ["-c", line], ENV, folder);
  const read = (name: string) => readFileSync(join(folder, "conformance", name), "utf8");
  const operations = OPERATIONS.map(({ name }) => name);

  const { stdout } = await shell(`node "$MAIN" init --language ${language} --operation ${operations.join(" ")}`);
  const next = stdout.trim().split("\n").at(-1);
  const sample = IS_SWEEP ? "" : `--runs 0 ${SAMPLE.map((glob) => `--only '${glob}'`).join(" ")}`;
  expect(await shell(`${next} ${sample}`)).toMatchObject({ status: 1, stderr: "" });
  const { verdict, results }: Report = JSON.parse(read("report/report.json"));
  expect(verdict).toBe("nonconformant");
  expect(results.filter(({ outcome, fails }) => outcome === "error" || fails === "open")).toEqual([]);
  const answered = results.filter(({ outcome }) => outcome !== "skip").map(({ operation }) => operation);
  expect(new Set(answered)).toEqual(new Set(operations));

  for (const view of ["report.md", "report.html", "junit.xml"])
    expect(read(`report/${view}`).includes("npx agent-conformance"), view).toBe(false);

  const linted = await shell(`actionlint .github/workflows/conformance.yml && cd conformance && ${LINT[language]}`);
  expect(linted.status, linted.stdout + linted.stderr).toBe(0);

  if (!AGENT[language]) return;
  const [file, expression] = AGENT[language];
  writeFileSync(join(folder, "conformance", file), read(file).replace('"not implemented"', expression));
  writeFileSync(join(folder, "lines"), awkwardLine(1, NAME) + awkwardLine(2, "a\ud83d"));
  const replies = await shell(`(${parse(read("config.yaml")).command}) <lines`);
  expect(replies.stderr).toBe("");
  expect(
    replies.stdout
      .trim()
      .split("\n")
      .map((line) => JSON.parse(line)),
  ).toMatchObject([
    { id: 1, reply: { accepted: false, reason: NAME } },
    { id: 2, reply: LONE_SURROGATE[language] },
  ]);
});
