// @module-tag slow
import { spawn } from "node:child_process";
import { once } from "node:events";
import { copyFileSync, existsSync, readdirSync, readFileSync, writeFileSync } from "node:fs";
import { createServer } from "node:https";
import type { AddressInfo } from "node:net";
import { join } from "node:path";
import { json } from "node:stream/consumers";
import { expect, onTestFinished, test } from "vitest";
import { stringify } from "yaml";
import type { VerifyRequest } from "../../harness/drafts/aacp/messages.ts";
import { packagePath } from "../../harness/files/package-files.ts";
import { schemaProblem } from "../../harness/files/validate.ts";
import { readEvent } from "../../harness/interop/event-file.ts";
import type { EventRecord } from "../../harness/protocol/event.ts";
import { aacp } from "../../implementations/reference/adapter.ts";
import { startCensus } from "../support/census.ts";
import { cli, finished, MAIN, scratchFolder } from "../support/cli.ts";

const few = { only: ["aacp.verify/aud/other", "aacp.verify/key/kid-absent"], timeout: 40_000 };

const participant = (name: string, operations = ["aacp.verify"]) => ({
  name,
  command: `"${process.execPath}" "${packagePath("test", "interop", "participant.mjs")}" ${name}`,
  operations,
  ...few,
});
const tls = (name: string) => packagePath("test", "transport", "fixtures", "tls", `test-only-${name}.pem`);
const both = ["aacp.verify", "aacp.issue"];

function eventFile(participants: object[], folder = scratchFolder()): string {
  writeFileSync(join(folder, "event.yaml"), stringify({ format: 1, name: "Test", runs: 0, participants }));
  return join(folder, "event.yaml");
}

async function runInterop(path: string, flags: string[] = [], env = {}) {
  // Run next to the event's folder. From a distant folder, the site's relative path would contain the absolute one.
  const result = await finished(process.execPath, [MAIN, "interop", path, ...flags], env, join(path, "..", ".."));
  const site = join(path, "..", "site");
  expect(result.stderr).toBe("");
  const read = (...file: string[]) => readFileSync(join(site, ...file), "utf8");
  const record: EventRecord = JSON.parse(read("interop.json"));
  expect(schemaProblem("interop", record)).toBeUndefined();
  const pairs = record.pairs.map(({ issuer, verifier, outcome }) => `${issuer} ${verifier} ${outcome}`);
  return { ...result, site, read, record, pairs };
}

test.each([
  [[{ name: "../up", reference: true }], /"\.\.\/up" needs a valid folder name/],
  [[{ name: "nul", reference: true }], /needs a valid folder name/],
  [[0, 1].map(() => ({ name: "a", reference: true })), /"a" is listed twice/],
  [[{ name: "a" }], /needs exactly one of/],
  [[{ name: "a", module: "a.js", command: "a" }], /needs exactly one of/],
  [[{ name: "a", module: "a.js", ca: "ca.pem" }], /`ca`, which needs `url`/],
  [[{ name: "a", report: "a.json", timeout: 5 }], /cannot be used with `report`/],
  [[{ name: "a", reference: true, timout: 5 }], /not an event of format 1.*timout/],
])("an invalid event file is refused with the reason: %j", (participants, message) => {
  expect(() => readEvent(eventFile(participants))).toThrow(message);
});

test("an unknown --participant is an error", async () => {
  const { status, stderr } = await cli("interop", eventFile([participant("plain")]), "--participant", "other");
  expect([status, stderr]).toEqual([
    2,
    expect.stringContaining("has no participant other. Its participants are plain"),
  ]);
});

test("the site says who is right, and takes a finished report only if it is consistent", async () => {
  const folder = scratchFolder();
  const path = eventFile([participant("plain", both), participant("lenient")], folder);
  const { status, record, pairs, read } = await runInterop(path);
  expect(status).toBe(1);
  expect(pairs).toEqual(["plain plain pass", "plain lenient fail"]);
  expect(record.disagreements[0]).toMatchObject({
    id: "aacp.verify/aud/other",
    ruling: "fail",
    sides: [
      { outcome: "pass", answer: "refused", participants: ["plain"] },
      { outcome: "fail", answer: "accepted", participants: ["lenient"] },
    ],
  });
  expect(read("index.html")).toMatch(/verifier at fault[\s\S]*AACP-VERIFY-AUDIENCE[\s\S]*not met by lenient/);
  expect(read("index.html")).not.toContain("`");

  const report = JSON.parse(read("participants", "lenient", "report.json"));
  writeFileSync(join(folder, "sent.json"), JSON.stringify(report));
  writeFileSync(join(folder, "forged.json"), JSON.stringify({ ...report, verdict: "conformant" }));
  const offline = await runInterop(
    eventFile(
      ["sent", "forged"].map((name) => ({ name, report: `${name}.json` })),
      folder,
    ),
  );
  expect(offline.record.participants).toMatchObject([
    { name: "sent", via: "report", verdict: "nonconformant" },
    { name: "forged", absent: expect.stringContaining("its verdict does not follow") },
  ]);
  expect(offline.pairs).toEqual([]);
  expect(existsSync(join(offline.site, "participants", "plain", "report.html"))).toBe(false);
}, 180_000);

test("statements have their own list of pairs, in which an issuer's habit meets a verifier's refusal", async () => {
  const only = ["aqs.verify/bytes/keyid-unknown@dsse-v1"];
  const participants = [
    { ...participant("plain", ["aqs.verify", "aqs.issue"]), only },
    { ...participant("lenient", ["aqs.verify"]), only },
  ];
  const { status, stdout, record, read } = await runInterop(eventFile(participants));
  expect([status, record.pairs]).toEqual([1, []]);
  expect(record.statementPairs).toMatchObject([
    { verifier: "plain", outcome: "inconclusive", refusedHabits: [{ habit: "keyid-unknown", cases: only }] },
    { verifier: "lenient", outcome: "fail", atFault: ["verifier"], refusedHabits: [] },
  ]);
  expect(stdout).toContain("plain to lenient (statements): fail.");
  expect(read("index.html")).toContain(`href="participants/plain/report.html#${only[0]}"`);
}, 180_000);

test("a participant that is down does not affect the others, and can be run again alone", async () => {
  const path = eventFile([participant("counted", both), participant("down")]);
  const first = await runInterop(path);
  expect(first.status).toBe(1);
  expect(first.record.participants[1]?.absent).toContain("exited with code 7");
  expect(first.pairs).toEqual(["counted counted pass"]);
  const report = first.read("participants", "counted", "report.json");

  writeFileSync(join(path, "..", "up"), "");
  writeFileSync(join(path, "..", "calls"), "");
  const second = await runInterop(path, ["--participant", "down"]);
  expect(second.status).toBe(0);
  expect(second.pairs).toEqual(["counted counted pass", "counted down pass"]);
  expect(second.record.pairs[0]).toEqual(first.record.pairs[0]);
  expect(second.read("participants", "counted", "report.json")).toBe(report);
  expect(readFileSync(join(path, "..", "calls"), "utf8")).toMatch(/^aacp\.issue \d+\n$/);
}, 180_000);

/** Runs the event until the stalling participant hangs in `operation` and `name` has finished, then interrupts it. */
async function interrupted(path: string, operation: string, name: string) {
  const census = await startCensus();
  const env = { ...process.env, NO_COLOR: "1", STALL_ON: operation, PORT: String(census.port) };
  const suite = spawn(process.execPath, [MAIN, "interop", path], { env });
  onTestFinished(() => void suite.kill("SIGKILL"));
  let stdout = "";
  suite.stdout.on("data", (piece) => (stdout += piece));
  await expect.poll(() => stdout, { timeout: 60_000 }).toMatch(new RegExp(`^${name} `, "m"));
  await census.expectAlive(1);
  suite.kill("SIGINT");
  expect(await once(suite, "close")).toEqual([1, null]);
  await census.expectAlive(0);
  const read = (...file: string[]) => readFileSync(join(path, "..", "site", ...file), "utf8");
  const record: EventRecord = JSON.parse(read("interop.json"));
  expect(schemaProblem("interop", record)).toBeUndefined();
  for (const text of [stdout, record.note, read("index.html")])
    expect(text).toContain("Incomplete: the event was interrupted.");
  return { record, read };
}

test("an interrupted event keeps the finished and the earlier results, and can be completed", async () => {
  const path = eventFile([participant("plain", both), participant("stalling")]);
  const first = await interrupted(path, "describe", "plain");
  expect(first.record.participants).toMatchObject([
    { verdict: "partial" },
    { absent: expect.stringContaining("interrupted") },
  ]);
  expect(first.record.pairs).toMatchObject([{ outcome: "error", atFault: [] }]);

  const whole = await runInterop(path);
  expect([whole.status, whole.record.note]).toEqual([0, undefined]);
  const report = whole.read("participants", "stalling", "report.json");
  const again = await interrupted(path, "aacp.verify", "plain");
  expect(again.record.note).toContain("Unfinished: stalling, whose earlier results are kept");
  expect(again.read("participants", "stalling", "report.json")).toBe(report);
}, 180_000);

test("an event that is interrupted in the exchange keeps every report", async () => {
  const { record } = await interrupted(eventFile([participant("stalling", both)]), "aacp.issue", "stalling");
  expect(record.participants).toMatchObject([{ verdict: "partial" }]);
  expect(record.pairs).toMatchObject([
    { outcome: "error", atFault: [], detail: expect.stringContaining("interrupted") },
  ]);
}, 180_000);

test("a slow participant loses only its own cases after its deadline", async () => {
  const { record, pairs, read } = await runInterop(
    eventFile([participant("plain", both), { ...participant("slow"), deadline: 1 }]),
  );
  expect(record.participants.map(({ verdict }) => verdict)).toEqual(["partial", "incomplete"]);
  expect(read("participants", "slow", "report.json")).toContain("its deadline of 1 s has passed");
  expect(pairs).toEqual(["plain plain pass", "plain slow error"]);
}, 180_000);

test("a server gets its own headers and CA, and neither a secret nor markup reaches the site", async () => {
  const token = "s3cret-0123456789";
  const keys = { cert: readFileSync(tls("cert")), key: readFileSync(tls("key")) };
  const server = createServer(keys, async (request, response) => {
    const { authorization } = request.headers;
    const body = (await json(request)) as VerifyRequest;
    const description = { protocol: 1, name: "secure", version: "1", operations: ["aacp.verify"], note: authorization };
    if (authorization !== `Bearer ${token}`) response.writeHead(401).end();
    else response.end(JSON.stringify(request.url === "/describe" ? description : await aacp.verify(body)));
  });
  await once(server.listen(0, "127.0.0.1"), "listening");
  onTestFinished(() => void server.close());
  const folder = scratchFolder();
  copyFileSync(tls("cert"), join(folder, "ca.pem"));
  const url = `https://127.0.0.1:${(server.address() as AddressInfo).port}`;
  const withToken = (variable: string) => ({ url, headers: { Authorization: `Bearer \${${variable}}` }, ...few });
  const participants = [
    participant("loud", both),
    { name: "secure", ...withToken("EVENT_TOKEN"), ca: "ca.pem" },
    { name: "untrusted", ...withToken("EVENT_TOKEN") },
    { name: "unset", ...withToken("EVENT_UNSET"), ca: "ca.pem" },
    { name: "unset-in-command", command: `${participant("plain").command} \${EVENT_UNSET}`, ...few },
  ];
  const { record, pairs, stdout, site, read } = await runInterop(eventFile(participants, folder), [], {
    EVENT_TOKEN: token,
  });
  expect(pairs).toEqual(["loud loud pass", "loud secure pass"]);
  expect(record.participants.slice(2).map(({ absent }) => absent)).toEqual([
    expect.stringMatching(/self.signed certificate/),
    "The environment variable EVENT_UNSET is not set.",
    "The environment variable EVENT_UNSET is not set.",
  ]);
  const files = readdirSync(site, { recursive: true, encoding: "utf8" }).filter((name) => name.includes("."));
  expect(files).toHaveLength(8);
  for (const text of [stdout, ...files.map((name) => read(name))]) {
    expect(text).not.toContain(token);
    expect(text).not.toContain(folder);
  }
  const page = read("index.html");
  expect(page).toMatch(/\$\{EVENT_TOKEN\} \. &lt;script>alert\(1\)/);
  expect(page.match(/<script|x{1001}/g)).toEqual(["<script"]);
  expect(page).not.toContain("\u001b");
}, 180_000);

test("a note next to a replay command says what it needs, and the command then works", async () => {
  const keys = { cert: readFileSync(tls("cert")), key: readFileSync(tls("key")) };
  const description = { protocol: 1, name: "lax", version: "1", operations: ["aacp.verify"] };
  const server = createServer(keys, ({ url }, response) =>
    response.end(JSON.stringify(url === "/describe" ? description : { accepted: true })),
  );
  await once(server.listen(0, "127.0.0.1"), "listening");
  onTestFinished(() => void server.close());
  const url = `https://127.0.0.1:${(server.address() as AddressInfo).port}`;
  const variable = (name: string) => `\${${name}}`;
  const participants = [
    { name: "remote", url: variable("EVENT_URL"), headers: { "X-Key": "1" }, ca: tls("cert"), ...few },
    { ...participant("lenient"), command: `${participant("lenient").command} ${variable("EVENT_URL")}` },
  ];
  const { read } = await runInterop(eventFile(participants), [], { EVENT_URL: url });
  const commandAndNote = (name: string) =>
    /<pre class="replay">(.*?)<\/pre><p class="muted">(.*?)<\/p>/
      .exec(read("participants", name, "report.html"))
      ?.slice(1)
      .map((html) => html.replace(/<\/?code>/g, "")) ?? [];
  const start = "To run this command, install agent-conformance or work in its clone;";
  expect(commandAndNote("lenient")[1]).toBe(`${start} go to the event file's folder; export EVENT_URL.`);
  const [line = "", needs] = commandAndNote("remote");
  expect(needs).toBe(
    `${start} put the real value in place of ${variable("EVENT_URL")} and each …; ` +
      "set NODE_EXTRA_CA_CERTS to the path of this participant's ca file.",
  );
  const words = (line.match(/'[^']*'|\S+/g) ?? []).slice(2).map((word) => word.replaceAll("'", ""));
  const filled = words.map((word) => word.replace(variable("EVENT_URL"), url).replace("…", "1"));
  const replayed = await finished(process.execPath, [MAIN, ...filled], { NODE_EXTRA_CA_CERTS: tls("cert") });
  expect(replayed).toMatchObject({ status: 1, stdout: expect.stringContaining("FAIL") });
}, 180_000);
