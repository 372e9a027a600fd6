import { readFileSync } from "node:fs";
import { join } from "node:path";
import { afterEach, expect, test, vi } from "vitest";
import { COMMAND, expectWorking, fault, open, SHORT_TIMEOUT, temporaryFolder, usageError, VERIFY } from "./support.ts";

afterEach(() => vi.unstubAllEnvs());

test("a request is one line of ASCII", async () => {
  const result = await (await open(COMMAND)).call(VERIFY, { act: "rawLine", value: "é😀\n" });
  const line = String.raw`{"id":2,"op":"aacp.verify","request":{"act":"rawLine","value":"\u00e9\ud83d\ude00\n"}}`;
  expect(result).toEqual({ reply: { line } });
});

test("tolerates CRLF, a byte-order mark, blank lines, empty members and a split character", async () => {
  const adapter = await open(COMMAND);
  const print = (text: string) => adapter.call(VERIFY, { act: "print", text });
  expect(await print('\ufeff{"id":ID,"reply":{}}\r\n\r\n')).toEqual({ reply: {} });
  expect(await print('{"id":ID,"reply":{},"error":null,"took":3}\n')).toEqual({ reply: {} });
  expect(await print('{"id":ID,"reply":null,"error":"no"}\n')).toEqual({ fault: "thrown", message: "no" });
  expect(await adapter.call(VERIFY, { act: "splitCharacter" })).toEqual({ reply: "é" });
});

test.each([
  ["a log line", "\u001b[31mchecking token\u001b[0m\n", /printed `checking token`.*logs belong on stderr/],
  ["JSON that is not an object", "null\n", /printed `null`/],
  ["neither reply nor error", '{"id":ID,"accepted":true}\n', /"accepted":true.*not a reply line/],
  ["a wrong id", '{"id":99,"reply":{}}\n', /an unknown id: `{"id":99/],
  ["its id as a string", '{"id":"ID","reply":{}}\n', /an unknown id: `{"id":"2".*the id must be a JSON number/],
  ["two replies", '{"id":ID,"reply":{}}\n{"id":ID,"reply":{}}\n', /already answered/],
  ["a late second reply", '{"id":1,"reply":{}}\n', /already answered/],
])("printing %s fails only that call", async (_name, text, cause) => {
  const adapter = await open(COMMAND);
  expect(await adapter.call(VERIFY, { act: "print", text })).toEqual(fault("garbled", cause));
  await expectWorking(adapter);
});

test("an endless line is cut off", async () => {
  const adapter = await open(COMMAND);
  expect(await adapter.call(VERIFY, { act: "endlessLine" })).toEqual(fault("garbled", /over 16 MiB: `x{200}…`$/));
  await expectWorking(adapter);
});

test("a slow stream of bytes does not delay the time-out", async () => {
  const adapter = await open(COMMAND, SHORT_TIMEOUT);
  expect(await adapter.call(VERIFY, { act: "trickle" })).toEqual(
    fault("timeout", /printed `\.+` without a line ending/),
  );
  await expectWorking(adapter);
});

test.skipIf(process.platform === "win32")("closing stdout is a crash", async () => {
  const adapter = await open({ command: `exec ${COMMAND.command}` });
  expect(await adapter.call(VERIFY, { act: "closeOutput" })).toEqual(fault("crash", /closed its output/));
  await expectWorking(adapter);
});

test("closing lets the command see the end of stdin and clean up", async () => {
  const farewell = join(temporaryFolder(), "farewell");
  vi.stubEnv("FAREWELL_FILE", farewell);
  await (await open(COMMAND)).close();
  expect(readFileSync(farewell, "utf8")).toBe("goodbye");
});

test.each([
  ["no-such-program-here", /exited with code \d+; its log ends: .*no-such-program-here/],
  ["echo starting up", /printed `starting up`.*logs belong on stderr/],
  [" ", /empty/],
])("explains why %j is not an adapter", async (command, cause) => {
  await expect(open({ command })).rejects.toMatchObject(usageError(cause));
});
