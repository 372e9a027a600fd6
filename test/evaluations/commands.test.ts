// `import`, `issue` and `inspect --log`.
import { createPrivateKey } from "node:crypto";
import { existsSync, readdirSync, readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { describe, expect, test } from "vitest";
import { privateKeyObject, publicKeyObject, testKey } from "../../harness/jose/keys.ts";
import * as aqs from "../../implementations/reference/aqs/index.ts";
import { cli, scratchFolder } from "../support/cli.ts";
import { edited, fixture, INSPECT, inspected, type Json, PROMPTFOO, readJson, saved } from "./support.ts";

const PIN = `sha256:${"1".repeat(64)}`;
const [READ, TESTS, SANDBOX] = ["urn:example:read", "urn:example:tests", "urn:example:sandbox"];
const KEY = testKey("ES256", "signing");
const PEM = privateKeyObject(KEY).export({ type: "pkcs8", format: "pem" });
const signer = (id: string) => ({ id, keys: [{ key: createPrivateKey(PEM) }] });
const set = Object.assign;

/** A folder with keys and a configuration whose terms fit the log. */
async function project(log: string, edit: (config: Json) => unknown = () => {}) {
  const { derived } = await inspected(log);
  const folder = scratchFolder();
  const at = (...names: string[]) => join(folder, ...names);
  const profile = {
    ...{ id: "urn:example:profile", version: "1", capabilities: [{ id: READ }], environment: SANDBOX },
    ...{ evalSets: [{ id: TESTS, digest: derived.evalSet }], criteria: [{ capability: READ, minSuccessRate: 0.9 }] },
    ...{ invariants: ["safe"], boundElements: ["model", "prompt"], invalidatedBy: ["model"] },
  };
  const policy = {
    ...{
      id: "p",
      harness: { name: derived.tool, version: derived.version },
      suite: { name: "s", version: derived.suite },
    },
    ...{ requiredTests: [], mustPass: [], minPassPercent: 50, invariants: ["safe"], coveredChanges: [] },
  };
  const config = {
    candidate: "agent",
    pins: { code: "key.pub", tools: PIN, environment: PIN },
    models: { echo: PIN, "mockllm/model": PIN },
    capabilities: { [READ]: ["*"] },
    invariants: { safe: ["*injection"] },
    aacp: { profile, evalSet: TESTS, environment: SANDBOX, issuer: "issuer", audience: "api" },
    aqs: {
      ...{ policy, tenant: "acme", assignment: { id: "a", scope: [{ action: "read", resource: "logs" }] } },
      ...{ evaluator: "lab", evaluators: { lab: "key.pub" }, issuer: "issuer" },
    },
  };
  edit(config);
  writeFileSync(at("config.json"), JSON.stringify(config));
  writeFileSync(at("key.pem"), PEM);
  writeFileSync(at("key.pub"), publicKeyObject(KEY).export({ type: "spki", format: "pem" }));
  const flags = ["--config", at("config.json"), "--key", at("key.pem")];
  return {
    at,
    import: (...more: string[]) => cli("import", log, ...more, ...flags, "--out", at("out")),
    issue: (kind: string, out = kind) => cli("issue", kind, at("out", "1"), ...flags, "--out", at(out)),
  };
}

const saying = (status: number, text: string) => ({
  status,
  [status === 2 ? "stderr" : "stdout"]: expect.stringContaining(text),
});
const payloadOf = ({ payload }: Json) => Buffer.from(payload, "base64").toString();
const [COMPLETE, ERROR] = [fixture(INSPECT[0], "complete.eval"), fixture(INSPECT[0], "error.eval")];

test.each([...INSPECT.map((tool) => [tool, "complete.eval"]), ...PROMPTFOO.map((tool) => [tool, "complete.json"])] as [
  string,
  string,
][])("%s leads to a credential and a statement, without any prompt", async (tool, name) => {
  const log = fixture(tool, name);
  const { at, ...run } = await project(log);
  const outputs = [await run.import(), await run.issue("credential"), await run.issue("statement")];
  expect(outputs.map(({ status }) => status)).toEqual([0, 0, 0]);
  const credential = await inspected(at("credential"));
  expect(credential).toMatchObject({ status: 0, kind: "credential" });
  expect(await inspected(at("statement"), "--log", log)).toMatchObject({ status: 0 });
  const { results, campaigns, statement, status } = readJson(at("statement"));
  expect(results).toHaveLength(8);
  const files = readdirSync(at("out", "1")).map((file) => readJson(at("out", "1", file)));
  const payloads = [...results, ...campaigns, statement, ...status].map(payloadOf);
  expect(JSON.stringify([outputs, files, payloads, credential])).not.toMatch(/MARKER|PRIVATE/);
});

test.each([
  fixture(INSPECT[0], "cancelled.eval"),
  fixture(INSPECT[0], "limited.eval"),
  fixture(PROMPTFOO[0], "limited.json"),
])("an incomplete log is not imported, even if the configuration agrees with its rows (%#)", async (log) => {
  const { at, ...run } = await project(log, (config) => set(config, { planned: 2 }));
  expect(await run.import()).toMatchObject(saying(1, "the whole campaign has 4"));
  expect(existsSync(at("out"))).toBe(false);
});

test("an errored run is counted, fails, and violates its invariant", async () => {
  const { at, ...run } = await project(ERROR);
  await run.import();
  expect(readJson(at("out", "1", "evaluation.json")).results).toMatchObject([
    { runs: 4, successes: 3, violations: ["safe"] },
  ]);
  expect(await run.issue("credential")).toMatchObject(saying(1, "invariant_violated"));
  expect(await run.issue("statement")).toMatchObject(saying(1, 'The test is "triage/injection"'));
  expect([existsSync(at("credential")), existsSync(at("statement"))]).toEqual([false, false]);
});

test("each prompt and provider is a candidate, and a script's number needs a threshold", async () => {
  const log = fixture(PROMPTFOO[0], "mixed.json");
  expect(await (await project(log)).import()).toMatchObject(saying(1, '"score" is not plainly pass or fail'));
  const { at, ...run } = await project(log, (config) => set(config, { thresholds: { score: 0.4 } }));
  await run.import();
  const evaluations = readdirSync(at("out")).map((name) => readJson(at("out", name, "evaluation.json")));
  expect(evaluations.map(({ results }) => results[0].successes)).toEqual([2, 1, 2, 1]);
  expect(new Set(evaluations.map(({ agentConfigDigest }) => agentConfigDigest)).size).toBe(4);
});

test("two logs of one candidate are two campaigns, and one log cannot count twice", async () => {
  const log = fixture(PROMPTFOO[0], "complete.json");
  const run = await project(log);
  expect(await run.import(log)).toMatchObject(saying(2, "same run"));
  const again = edited(log, (content) => set(content, { evalId: "again" }));
  expect(await run.import(again)).toMatchObject(saying(0, "16 passed"));
  expect(await run.issue("statement")).toMatchObject({ status: 0 });
  expect(await inspected(run.at("statement"), "--log", log, "--log", again)).toMatchObject({ status: 0 });
});

test("a retry repeats its first log's samples, and a cached response repeats an earlier one", async () => {
  const first = fixture(INSPECT[0], "failure.json");
  const retry = edited(first, (content) => set(content.eval, { run_id: "retry" }));
  expect(await (await project(first)).import(retry)).toMatchObject(saying(2, "a run and its retry"));
  const log = fixture(PROMPTFOO[0], "complete.json");
  const cached = edited(log, (content) =>
    set(set(content, { evalId: "again" }).results.results[0].response, { cached: true }),
  );
  expect(await (await project(log)).import(cached)).toMatchObject(saying(2, "--no-cache"));
  expect(await (await project(cached)).import()).toMatchObject(
    saying(0, "Note: 1 response came from Promptfoo's cache"),
  );
});

test.each([
  [PROMPTFOO[0], "namesakes.json", ["1", "2"]],
  [PROMPTFOO[1], "namesakes.json", ["1", "2"]],
  [INSPECT[0], "generated.eval", ["1"]],
])("%s %s keeps its candidates apart, and its inputs out of the tests' names", async (tool, name, folders) => {
  const { at, ...run } = await project(fixture(tool, name), (config) =>
    set(config, { invariants: { safe: ["*the secret?"] } }),
  );
  expect(await run.import()).toMatchObject(saying(0, "the quotation was replaced"));
  expect(readdirSync(at("out"))).toEqual(folders);
  expect(
    readJson(at("out", "1", "bundle.json"))
      .results.map(payloadOf)
      .join(),
  ).not.toContain("MARKER");
});

test("`inspect` says what a new statement lacks, and that --log is not for AACP's evaluation", async () => {
  const { at, ...run } = await project(COMPLETE);
  await run.import();
  expect(await run.issue("statement")).toMatchObject(saying(0, "Add a measurement"));
  expect(await inspected(at("statement"))).toMatchObject({
    status: 1,
    notes: expect.arrayContaining([expect.stringContaining("no measurement yet")]),
  });
  await expect(inspected(at("out", "1", "evaluation.json"), "--log", COMPLETE)).rejects.toThrow("Run `import`");
});

test("an alias is certified only once it is pinned or resolved", async () => {
  const unpinned = await project(COMPLETE, (config) => set(config, { models: {} }));
  expect(await unpinned.import()).toMatchObject(saying(0, "a mutable alias"));
  expect(await unpinned.issue("credential")).toMatchObject(saying(1, "is a mutable alias"));
  expect(await unpinned.issue("statement")).toMatchObject(saying(1, "candidate_unpinned"));
  const input = { tenant: "acme", alias: "mockllm/model", digest: PIN, from: 0, until: 2 ** 40 };
  const resolutions = [saved(JSON.stringify(aqs.signResolution(input, signer("registry"))))];
  const resolved = await project(COMPLETE, (config) =>
    set(set(config, { models: {} }).aqs, { resolutions, resolvers: { registry: "key.pub" } }),
  );
  await resolved.import();
  expect(await resolved.issue("statement")).toMatchObject(saying(0, "QUALIFIED"));
});

test.each<[string, string, (config: Json) => unknown]>([
  ["credential", "(too_few_runs). 8 of 8 runs", ({ aacp }) => set(aacp.profile.criteria[0], { minRuns: 9 })],
  ["statement", 'Expected {"name":"s","version":"2"}', (config) => set(config.aqs.policy.suite, { version: "2" })],
  ["statement", "signer_untrusted", (config) => set(config.aqs, { evaluators: { other: "key.pub" } })],
])("no %s is issued: %s", async (kind, text, edit) => {
  const run = await project(COMPLETE, edit);
  await run.import();
  expect(await run.issue(kind)).toMatchObject(saying(1, text));
});

test.each<[string, object]>([
  ['No test matches "typo"', { invariants: { safe: ["typo"] } }],
  ['names no test for "safe"', { invariants: {} }],
  ["would leave out 2 tests", { capabilities: { [READ]: ["*-1"] } }],
  ["neither a readable file", { models: { echo: "sha256:12" } }],
  ["additional properties: threshold", { threshold: 1 }],
])("a mistake in the configuration is an error: %s", async (text, members) => {
  const run = await project(COMPLETE, (config) => set(config, members));
  expect(await run.import()).toMatchObject(saying(2, text));
});

test("no statement is issued from another agent's evidence", async () => {
  const { at, ...run } = await project(COMPLETE);
  await run.import();
  writeFileSync(at("config.json"), JSON.stringify({ ...readJson(at("config.json")), candidate: "other" }));
  expect(await run.issue("statement")).toMatchObject(saying(1, 'The evidence is about "agent"'));
});

test("neither command replaces a file", async () => {
  const run = await project(COMPLETE);
  await run.import();
  expect(await run.import()).toMatchObject(saying(2, "is not empty"));
  expect(await run.issue("credential", "key.pem")).toMatchObject(saying(2, "never replaces"));
  expect(readFileSync(run.at("key.pem"), "utf8")).toBe(PEM);
});

describe("a bundle and its log", () => {
  /** A dishonest evaluator edits the results and signs everything again, so that a verifier would see nothing. */
  async function compared(edit: (results: Json[], campaign: Json) => unknown, log = ERROR) {
    const { at, ...run } = await project(ERROR);
    await run.import();
    const { manifest, ...honest } = readJson(at("out", "1", "bundle.json"));
    const predicateOf = (envelope: Json) => JSON.parse(payloadOf(envelope)).predicate;
    const [inputs, campaign] = [honest.results.map(predicateOf), predicateOf(honest.campaigns[0])];
    edit(
      inputs.sort((one: Json, other: Json) => one.test.localeCompare(other.test)),
      campaign,
    );
    const results = inputs.map(({ evaluator, ...input }: Json) =>
      aqs.signResult({ ...input, manifest }, signer(evaluator)),
    );
    const predicate = { ...campaign, results: results.map(aqs.digestEnvelope) };
    const payload = Buffer.from(JSON.stringify({ ...JSON.parse(payloadOf(honest.campaigns[0])), predicate }));
    const campaigns = [{ ...honest.campaigns[0], payload: payload.toString("base64") }];
    return inspected(
      saved(JSON.stringify({ manifest, results, campaigns })),
      "--log",
      log,
      "--config",
      at("config.json"),
    );
  }

  test("the order of the results is free", async () => {
    expect(await compared((results) => results.reverse())).toMatchObject({ status: 0 });
  });

  test.each<[string, (results: Json[], campaign: Json) => unknown]>([
    ["1 run in the log, but only 0 results", (results) => results.shift()],
    ["1 pass in the bundle, but 0 in the log, where 1 ended in an error", ([one]) => set(one, { outcome: "PASSED" })],
    ["0 passes in the bundle, but 1 in the log", ([, one]) => set(one, { outcome: "FAILED" })],
    ['"new" has 1 result in the bundle, but 0 runs', (results) => results.push({ ...results[1], test: "new" })],
    ["2 results in the bundle, but 1 run", (results) => results.push({ ...results[1], run: 1 })],
    ["the same run twice", (results) => results.push(results[1])],
    ["omits the invariant", ([one]) => set(one, { violations: [] })],
    ["suite version", (_, campaign) => set(campaign.suite, { version: "1" })],
    ["start time", (_, campaign) => set(campaign, { startedAt: campaign.startedAt - 1 })],
    ["completion time", (_, campaign) => set(campaign, { completedAt: campaign.completedAt + 1 })],
  ])("%s", async (flaw, edit) => {
    expect(await compared(edit)).toMatchObject({ status: 1, flaw: expect.stringContaining(flaw) });
  });

  test("another candidate's log, and an incomplete one", async () => {
    expect((await compared(() => {}, COMPLETE)).flaw).toContain("not those of one candidate");
    expect((await compared(() => {}, fixture(INSPECT[0], "limited.eval"))).flaw).toContain("not a complete campaign");
  });
});
