import { execFileSync } from "node:child_process";
import { appendFileSync, readFileSync, truncateSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { describe, expect, test } from "vitest";
import { recording } from "../../harness/cli/record.ts";
import { dsseV1 } from "../../harness/drafts/aqs/bindings/dsse-v1/index.ts";
import { encode } from "../../harness/drafts/aqs/bindings/emilia-v2/encoder.ts";
import { emiliaV2 } from "../../harness/drafts/aqs/bindings/emilia-v2/index.ts";
import { Requests } from "../../harness/drafts/aqs/gate/requests.ts";
import type { Chain, Grant } from "../../harness/drafts/aqs/gate/steps.ts";
import { DEFAULT_CONTEXT } from "../../harness/engine/case.ts";
import type { LogSummary } from "../../harness/engine/log/check.ts";
import { LIMITS } from "../../harness/files/limits.ts";
import type { LogLine } from "../../harness/protocol/log.ts";
import type { Adapter } from "../../harness/transport/adapter.ts";
import { describe as reference } from "../../implementations/reference/adapter.ts";
import * as aqs from "../../implementations/reference/aqs/index.ts";
import { bundle } from "../reference-aqs/fixtures.ts";
import { ACTION, CONTEXT } from "../reference-aqs/gate-contract.ts";
import { cli, MAIN, scratchFolder } from "../support/cli.ts";

const textOf = (lines: readonly object[]) => lines.map((line) => `${JSON.stringify(line)}\n`).join("");

function saved(content: string | Buffer): string {
  const path = join(scratchFolder(), "log.jsonl");
  writeFileSync(path, content);
  return path;
}

async function check(content: string | readonly object[], ...flags: string[]): Promise<LogSummary> {
  const path = saved(typeof content === "string" ? content : textOf(content));
  const { status, stdout } = await cli("check-log", path, "--json", ...flags);
  const summary: LogSummary = JSON.parse(stdout);
  expect(status).toBe(summary.counts.blamed > 0 ? 1 : 0);
  return summary;
}

const blameIn = ({ blamed }: LogSummary) => blamed.map(({ requirement }) => requirement).join();

const requests = new Requests(dsseV1, DEFAULT_CONTEXT, "log");
const entry = (state: Chain[number]["state"], fork = false) => ({ state, at: 0, fork });
const FIRST = [entry("QUALIFIED")];
const SECOND = [...FIRST, entry("QUALIFIED")];
const BRANCH = [...FIRST, entry("QUALIFIED", true)];
const REVOKED = [...FIRST, entry("REVOKED")];
const NAME = { tenant: "north", id: "a" } as const;

const call = (name: string, request: object, reply?: object) => ({
  op: `lifecycle.${name}`,
  request: { instance: "gate", ...request },
  reply,
});
const qualify = (chain: Chain, isQualified = true) =>
  call("qualify", requests.qualify({ tenant: "north", statement: "first", chain }), {
    result: isQualified ? "QUALIFIED" : "NOT_QUALIFIED",
  });
const admit = (chain: Chain = FIRST, grant: Grant = "exact", admitted = true) =>
  call("admit", requests.admit({ ...NAME, statement: "first", chain, grant }), { admitted });
const invoke = (calls = 1, more = {}) => call("invoke", requests.invoke(NAME, "succeeds"), { calls, ...more });
const recall = (state: string) => call("recall", requests.named(NAME), { state });
const [OPEN, RESTART, CLOSE] = ["open", "restart", "close"].map((name) => call(name, {}, { done: true })) as [
  LogLine,
  LogLine,
  LogLine,
];
const DESCRIBE = { op: "describe", reply: reference };
const lost = (line: object) => ({ ...line, reply: undefined, error: "timeout", answered: undefined });
const inTurn = (...lines: object[]) => lines.map((line, at) => ({ sent: at, answered: at + 0.5, ...line }));
const together = (...lines: object[]) => lines.map((line) => ({ sent: 0, answered: 9, ...line }));
const numbered = (lines: object[]) => lines.map((line, seq) => ({ ...line, seq }));
const later = (days: number, line: object) => ({ ...line, sent: days * 864e5, answered: days * 864e5 });

describe("a gate's history, in the order of its lines and in reverse", () => {
  const [ONCE, ROLLBACK, FORK] = ["AQS-ONE-TIME", "AQS-STATUS-ROLLBACK", "AQS-STATUS-EQUIVOCATION"];
  const refusedRevocation = qualify(REVOKED, false);
  test.each<[string, object[], string]>([
    ["a whole life", numbered(inTurn(OPEN, admit(), invoke(), invoke(0), recall("succeeded"), CLOSE)), ""],
    ["two admissions at once", together(admit(), admit()), ONCE],
    ["two admissions without times", [admit(), admit()], ONCE],
    ["two admissions around a restart", inTurn(admit(), RESTART, admit()), ONCE],
    ["two admissions in two lives", inTurn(admit(), CLOSE, OPEN, admit()), ""],
    ["two admissions a year apart", [later(0, admit()), later(365, admit())], ""],
    ["an admission after a lost one", inTurn(lost(admit()), admit()), ""],
    ["an admission after its invocation", inTurn(invoke(), admit()), ONCE],
    ["an admission during its invocation", together(invoke(), admit()), ""],
    ["two invocations", [invoke(), invoke()], ONCE],
    ["two calls in one invocation", [invoke(2)], ONCE],
    ["an invocation after a failure", inTurn(recall("failed"), invoke()), "SUITE-GATE-FINAL"],
    ["an invocation whose admission is not in the sample", inTurn(OPEN, invoke(), CLOSE), ""],
    ["an invocation without admission in a whole log", numbered(inTurn(OPEN, invoke(), CLOSE)), ONCE],
    ["an invocation after a lost admission", numbered(inTurn(OPEN, lost(admit()), invoke(), CLOSE)), ""],
    ["a rollback", inTurn(qualify(SECOND), admit(FIRST)), ROLLBACK],
    ["an older chain at the same time", together(qualify(SECOND), admit(FIRST)), ""],
    ["an older chain without times", [qualify(SECOND), admit(FIRST)], ""],
    ["a rollback after a restart", inTurn(qualify(SECOND), RESTART, admit(FIRST)), ""],
    ["a rollback with a line missing", numbered(inTurn(qualify(SECOND), RESTART, admit())).toSpliced(1, 1), ""],
    ["a rollback after a lost reply", inTurn(lost(qualify(SECOND)), admit(FIRST)), ""],
    ["two branches without times", [qualify(SECOND), qualify(BRANCH)], FORK],
    ["an admission after a revocation", inTurn(refusedRevocation, admit()), ROLLBACK],
    ["a revocation that was not authorized", inTurn(admit(REVOKED, "none", false), admit()), ""],
    ["a revocation with a used id", inTurn(admit(), admit(REVOKED, "exact", false), qualify(FIRST)), ""],
    ["a revocation during another call", [...together(refusedRevocation, recall("none")), later(1, admit())], ""],
    [
      "a revocation after a longer chain",
      inTurn(lost(qualify([...SECOND, entry("QUALIFIED")])), refusedRevocation, admit()),
      "",
    ],
  ])("%s", async (_, lines, blame) => {
    expect(blameIn(await check(lines))).toBe(blame);
    expect(blameIn(await check(lines.toReversed()))).toBe(blame);
  });

  test("--sequential takes the order from the lines", async () => {
    const { blamed } = await check([qualify(SECOND), admit(FIRST)], "--sequential");
    expect(blamed).toMatchObject([{ requirement: ROLLBACK, examples: [{ line: 2, otherLine: 1 }] }]);
  });

  test("a refused branch ends the qualification of its rival", async () => {
    expect(blameIn(await check(inTurn(qualify(SECOND), qualify(BRANCH, false), qualify(SECOND))))).toBe(FORK);
  });

  test("a used id still excuses a refusal after the gate's name is used again", async () => {
    const lines = inTurn(OPEN, admit(), admit(REVOKED, "exact", false), qualify(FIRST), CLOSE, OPEN);
    expect(await check(lines)).toMatchObject({ blamed: [], permitted: [{ requirement: ROLLBACK }] });
  });

  const pastValidUntil: typeof emiliaV2 = {
    ...emiliaV2,
    encode: (linked, tools) =>
      encode(linked, tools, {
        members: {
          qualification_status(members) {
            const past = new Date((linked.context.now - 600) * 1000).toISOString().replace(".000", "");
            if (members.sequence === 1) members.valid_until = past;
          },
        },
      }),
  };
  test.each([
    ["SUPERSEDED", true, ROLLBACK],
    ["QUALIFIED", false, ""],
  ] as const)("an emilia-v2 chain that was refused with the state %s", async (state, isValid, blame) => {
    const presented = (chain: Chain, result: string, binding = emiliaV2) => {
      const request = new Requests(binding, DEFAULT_CONTEXT, "log").qualify({ ...NAME, statement: "first", chain });
      return call("qualify", request, { result });
    };
    const refused = presented([...FIRST, entry(state)], "NOT_QUALIFIED", isValid ? emiliaV2 : pastValidUntil);
    const summary = await check(inTurn(refused, presented(FIRST, "QUALIFIED")));
    expect(summary.refusals).toMatchObject([{ problem: "The status has expired." }]);
    expect(blameIn(summary)).toBe(blame);
  });

  test("an invocation that leaves no record is blamed", async () => {
    expect(blameIn(await check(inTurn(invoke(), recall("none"))))).toBe("AQS-DURABLE-ADMISSION");
  });
});

test.each<[Grant, string, string]>([
  ["none", "AQS-NOT-AUTHORIZATION", "AQS-NOT-AUTHORIZATION"],
  ["other-tenant", "AQS-EXACT-ACTION", "AQS-EXACT-ACTION"],
  ["typed", "", ""],
  ["signed", "", ""],
  ["claimed-identifier", "CAID-DERIVED", ""],
  ["forged-evidence", "AQS-EXACT-ACTION", ""],
  ["expired-evidence", "SUITE-GATE-EVIDENCE-FORMAT", ""],
])("an admission with the grant %s, with the features declared and without", async (grant, declared, undeclared) => {
  expect(blameIn(await check([DESCRIBE, admit(FIRST, grant)]))).toBe(declared);
  expect(blameIn(await check([admit(FIRST, grant)]))).toBe(undeclared);
});

const verification = (id: string) => {
  const vectors = JSON.parse(readFileSync(`vectors/aacp.verify/${id.split("/")[0]}.json`, "utf8")).cases;
  const { request } = vectors.find((vector: { id: string }) => vector.id === `aacp.verify/${id}`);
  return { op: "aacp.verify", request, reply: { accepted: true } };
};

test.each<[string, object[], RegExp]>([
  ["a revoked credential", [verification("status/revoked")], /revoked.*`describe` line with the feature `status-list`/],
  ["forged evidence", [admit(FIRST, "forged-evidence")], /`describe` line with the feature `authority`/],
  ["an invocation after a refusal", [admit(FIRST, "none", false), invoke()], /not admitted.*missing from the log/],
])("the output says why %s is not blamed", async (_, lines, problem) => {
  expect(await check(lines)).toMatchObject({ blamed: [], permitted: [{ problem: expect.stringMatching(problem) }] });
});

test("without declarations, a credential may be early by the largest leeway, and not by an hour", async () => {
  const { blamed } = await check([verification("nbf/early-301s"), verification("nbf/early-3600s")]);
  expect(blamed).toMatchObject([{ requirement: "AACP-VERIFY-NBF", examples: [{ line: 2 }] }]);
});

test("a gate's refusals are listed by their cause", async () => {
  const lines = [invoke(0, { reason: "no 7" }), admit(SECOND), admit(SECOND, "exact", false), invoke(), invoke(0)];
  expect((await check([...lines, qualify(FIRST, false)])).refusals.map(({ problem }) => problem)).toEqual([
    "The log does not show a cause. The reply says: no …",
    "The id was already admitted.",
    "The action was already invoked.",
    "The status chain lacks an entry that the gate had seen.",
  ]);
});

test("the provider must get the admitted object", async () => {
  expect(blameIn(await check([DESCRIBE, admit(FIRST, "typed"), invoke(1, { executed: "{}" })]))).toBe("CAID-DERIVED");
});

describe("the file", () => {
  const TWICE = textOf([invoke(), invoke()]);

  test.each([
    ["CRLF and a byte-order mark", `\uFEFF${TWICE.replaceAll("\n", "\r\n\r\n")}`, 3],
    ["CR", TWICE.replaceAll("\n", "\r"), 2],
    ["no last line ending", TWICE.trim(), 2],
    [
      "null for an absent member",
      textOf(Array(2).fill({ ...invoke(1, { reason: null }), sent: null, error: null })),
      2,
    ],
  ])("may have %s", async (_, text, line) => {
    expect((await check(text)).blamed).toMatchObject([{ examples: [{ line }] }]);
  });

  test("may end in a line that was cut short, and may have lines that cannot be judged", async () => {
    const lines = [lost(invoke()), { ...invoke(), reply: {} }, { op: "other", request: {}, reply: {} }];
    const { counts, unjudged } = await check(textOf(lines) + TWICE.slice(0, 30));
    expect(counts).toMatchObject({ lines: 4, unjudged: 4 });
    expect(unjudged.map(({ problem }) => problem).join()).toMatch(/no reply.*invalid.*not checked.*cut short/);
  });

  test.each<[string | Buffer, string]>([
    ["", "it has no lines"],
    [`${TWICE}{"op":\n${TWICE}`, "log.jsonl:3: expected one JSON object"],
    [`${TWICE}[]`, "log.jsonl:3: not a line of a log"],
    [textOf([{ op: "aacp.verify" }]), "log.jsonl:1: not a line of a log"],
    [textOf([{ op: "describe", reply: {} }]), "log.jsonl:1: the reply to `describe` is invalid"],
    [textOf([{ ...invoke(), sent: 2, answered: 1 }]), "log.jsonl:1: `answered` is before `sent`"],
    [Buffer.from(`\uFEFF${TWICE}`, "utf16le"), "log.jsonl:1: expected text in UTF-8"],
  ])("is refused if it is invalid (%#)", async (content, message) => {
    expect(await cli("check-log", saved(content))).toEqual({
      status: 2,
      stdout: "",
      stderr: expect.stringContaining(message),
    });
  });

  test("is refused if a line is over the limit", async () => {
    const path = saved(TWICE);
    truncateSync(path, 2 * LIMITS.logLine);
    expect((await cli("check-log", path)).stderr).toContain("log.jsonl:3: the line is longer than the limit of 64 MiB");
  });

  test("may be standard input, and its text cannot control the terminal", () => {
    const input = textOf([
      { ...DESCRIBE, reply: { ...reference, name: "a\u001b[2J" } },
      admit(REVOKED, "exact", false),
    ]);
    const printed = execFileSync(process.execPath, [MAIN, "check-log", "-"], { input, encoding: "utf8" });
    expect(printed).toMatch(/AQS-STATUS-REVOKED[\s\S]*a\\u001b\[2J[\s\S]*not a conformance verdict/);
  });
});

describe("run --record", () => {
  test.runIf(process.platform === "linux")("a full disk is an error, but the report is still printed", async () => {
    expect(await cli("run", "--only", "aacp.digest/plain/*", "--record", "/dev/full")).toMatchObject({
      status: 2,
      stdout: expect.stringMatching(/^PARTIAL/),
      stderr: expect.stringContaining("Cannot write /dev/full"),
    });
  });

  test("writes a log that passes, until a refusal in it becomes an acceptance", async () => {
    const path = join(scratchFolder(), "new", "run.jsonl");
    expect((await cli("run", "--only", "aacp.verify/crit/unknown", "--record", path)).status).toBe(0);
    const text = readFileSync(path, "utf8");
    expect(await check(text)).toMatchObject({
      implementation: { name: reference.name },
      counts: { accepted: 1, refused: 1, blamed: 0 },
      refusals: [{ requirement: "JWS-CRIT" }],
    });
    expect(blameIn(await check(text.replace('"accepted":false', '"accepted":true')))).toBe("JWS-CRIT");
  });

  test("writes earlier requests, lost replies and restarts, but no message of a fault and no unknown member", async () => {
    const lines: LogLine[] = [];
    let faults = 0;
    const adapter: Adapter = {
      async call(op, request) {
        if (op !== "lifecycle.invoke") return { reply: { ...request, headers: "secret" } };
        faults++;
        return { fault: "timeout", message: "secret" };
      },
      fatalFaultCount: () => faults,
      kill: async () => undefined,
      close: async () => {},
    };
    const recorded = recording(adapter, (line) => lines.push(line));
    expect(await recorded.call("aacp.verify", { reason: "2" }, [{ reason: "1" }])).toHaveProperty("reply.reason", "2");
    for (const op of ["lifecycle.open", "lifecycle.invoke"]) await recorded.call(op, { instance: "gate" });
    await recorded.kill?.();
    expect(lines).toMatchObject([
      { reply: { reason: "1" } },
      { reply: { reason: "2" } },
      { op: "lifecycle.open", seq: 0 },
      {},
      { op: "lifecycle.restart", seq: 2 },
      { op: "lifecycle.restart", seq: 3 },
    ]);
    expect(textOf(lines)).not.toContain("secret");
    const request = { instance: "gate" };
    expect(lines[3]).toEqual({ op: "lifecycle.invoke", request, sent: expect.any(Number), error: "timeout", seq: 1 });
  });
});

describe("the reference gate's hook", () => {
  async function useAll(gate: aqs.Gate, given: unknown = bundle) {
    return [
      await gate.qualify(given, CONTEXT),
      await gate.admit(given, CONTEXT, [ACTION]),
      await gate.admit(given, CONTEXT, [ACTION]),
      await gate.invoke(ACTION, () => "done"),
      await gate.reconcile(ACTION, "failed"),
      await gate.recall(ACTION),
      await gate.recall({} as never).catch(String),
    ];
  }

  test("writes a log that can be judged, also with verified evidence", async () => {
    const path = saved("");
    const log = (line: string) => appendFileSync(path, line);
    const { status, measurement } = bundle;
    await useAll(aqs.createGate({ log }));
    await useAll(aqs.createGate({ log }), { evidence: aqs.verifyEvidence(bundle, CONTEXT), status, measurement });
    const { counts, unchecked, permitted } = await check(readFileSync(path, "utf8"));
    expect(counts).toEqual({ lines: 16, accepted: 6, refused: 2, other: 6, unjudged: 2, blamed: 0 });
    expect([unchecked, permitted]).toEqual([[], []]);
  });

  test("shows two processes that claim one store, and do not share it", async () => {
    const lines: string[] = [];
    for (const _ of [1, 2]) await useAll(aqs.createGate({ log: (line) => lines.push(line), instance: "shared" }));
    expect((await check(lines.join(""))).counts.blamed).toBe(2);
  });

  test.each<[string, aqs.GateLog]>([
    ["throws", () => JSON.parse("")],
    ["rejects", () => Promise.reject(new Error("The disk is full"))],
    ["never ends", () => new Promise(() => {})],
  ])("changes no decision if it %s", async (_, log) => {
    expect(await useAll(aqs.createGate({ log }))).toEqual(await useAll(aqs.createGate()));
  });
});
