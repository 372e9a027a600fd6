import { readFileSync } from "node:fs";
import { join } from "node:path";
import { describe, expect, test } from "vitest";
import { stringify } from "yaml";
import { readGateway } from "../../harness/drafts/aacp/gateway/gateway-file.ts";
import { readWorld } from "../../harness/drafts/aacp/gateway/world-folder.ts";
import { OPERATIONS } from "../../harness/drafts/index.ts";
import { embedded } from "../../harness/engine/models/embedded.ts";
import { readVectors } from "../../harness/engine/vectors.ts";
import { importModule } from "../../harness/files/import-module.ts";
import { packagePath } from "../../harness/files/package-files.ts";
import { readReport, readReportFile } from "../../harness/files/read-json.ts";
import { readEvent } from "../../harness/interop/event-file.ts";
import { newKeyPair } from "../../harness/jose/keys.ts";
import { entriesOf } from "../../harness/report/baseline/entries.ts";
import { readBaseline } from "../../harness/report/baseline/file.ts";
import { updatedBaseline } from "../../harness/report/baseline/update.ts";
import {
  envelopeIn,
  fingerprint,
  isSignedBy,
  readPrivateKey,
  readPublicKey,
  reportIn,
  signReport,
} from "../../harness/report/signing.ts";
import { newWorld } from "../deployed/support.ts";
import { credentialWith, issuerKeys, jwkOf } from "../reference/fixtures.ts";
import { cli, scratchFolder } from "../support/cli.ts";
import { check, suite } from "../support/in-process.ts";
import { asEditedOnWindows, saveFile, usageErrorOf } from "./support.ts";

const json = (value: unknown) => JSON.stringify(value, null, 2);
const report = JSON.parse(
  json(await check({ "aacp.verify": () => ({ accepted: true }) }, {}, { only: ["aacp.verify/crit/*"] })),
);
const failed: string[] = report.results
  .filter(({ outcome }: { outcome: string }) => outcome === "fail")
  .map(({ id }: { id: string }) => id);
const { publicKey, privateKey } = newKeyPair("ed25519");
const envelope = signReport(report, privateKey, { name: "report.json", bytes: Buffer.from(JSON.stringify(report)) });
const vectors = JSON.parse(readFileSync(packagePath("vectors", "aacp.verify", "crit.json"), "utf8"));
const scope = {
  operations: [],
  algorithms: [],
  issuerKeys: [],
  features: [],
  bindings: [],
  fixed: [],
  clock: "request",
  leeway: 0,
};
const baseline = { format: 1, scope, known: { "a/b c": { outcome: "fail", reason: "see https://example.org/#1" } } };
const event = { format: 1, name: "Événement", participants: [{ name: "one", reference: true }] };
const gateway = {
  format: 1,
  url: "https://api.example.org/",
  credential: { header: "x" },
  accepted: [200],
  refused: [403],
};

const readSigned = (path: string) => {
  const found = envelopeIn(readReportFile(path));
  return found && isSignedBy(found, publicKey) && reportIn(found, path);
};
const baselineIn = (path: string) => readBaseline(path).baseline;
const gatewayIn = (path: string) => readGateway(path).file;

describe("with CRLF, a byte-order mark, comments and an accent in its path", () => {
  test.each<[string, string, (path: string) => unknown, unknown]>([
    ["baseline.yaml", stringify(baseline), baselineIn, baseline],
    ["baseline.JSON", json(baseline), baselineIn, baseline],
    ["event.yaml", stringify(event), readEvent, event],
    ["event.json", json(event), readEvent, event],
    ["gateway.yaml", stringify(gateway), gatewayIn, gateway],
    ["vectors.json", json(vectors), (path) => new Set(readVectors([path], OPERATIONS)), new Set(vectors.cases)],
    ["report.json", json(report), readReport, report],
    ["report.dsse.json", json(envelope), readSigned, report],
    [
      "key.pem",
      `${privateKey.export({ type: "pkcs8", format: "pem" })}`,
      (path) => fingerprint(readPrivateKey(path)),
      fingerprint(publicKey),
    ],
    [
      "key.json",
      json(publicKey.export({ format: "jwk" })),
      (path) => fingerprint(readPublicKey(path)),
      fingerprint(publicKey),
    ],
    ["binding #1.ts", "export const a: number = 1;", async (path) => (await importModule(path))("a")?.a, 1],
  ])("%s is read correctly", async (name, text, read, expected) => {
    expect(await read(saveFile(name, asEditedOnWindows(text, /\.(json|ts)$/i.test(name) ? "//" : "#")))).toEqual(
      expected,
    );
  });

  test("a world is read correctly, and an error in it has a position", async () => {
    const [clean, folder] = [await newWorld(), scratchFolder()];
    const textOf = (name: string) => readFileSync(join(clean, name), "utf8");
    saveFile("world.yaml", asEditedOnWindows(textOf("world.yaml"), "#"), folder);
    saveFile("private-keys.json", asEditedOnWindows(textOf("private-keys.json"), "//"), folder);
    const world = readWorld(clean);
    expect(readWorld(folder)).toEqual(world);

    const { keys, ...names } = world;
    saveFile(
      "world.yaml",
      stringify({ format: 1, ...{ minVersion: "" }, ...(names as object), ...{ minVersion: "two" } }),
      folder,
    );
    expect(usageErrorOf(() => readWorld(folder))).toMatch(/^world\.yaml:2:1: `minVersion` must be whole numbers/);
  });

  test("a model has the same counterexample", async () => {
    const module =
      "---- MODULE M ----\nEXTENDS Naturals\nVARIABLE x\n\\* Counts\nInit == x = 0\nNext == x' = x + 1\nSmall == x < 2\n====";
    const configuration = saveFile("M.cfg", asEditedOnWindows("INIT Init\nNEXT Next\nINVARIANT Small", "\\*"));
    const { violation } = await embedded(10)({
      module: saveFile("M.tla", asEditedOnWindows(module, "\\*")),
      configuration,
    });
    expect([violation?.name, violation?.states.length]).toEqual(["Small", 3]);
  });

  test("inspect accepts a credential and its keys, but no comment in an artifact", async () => {
    const keys = saveFile("keys.json", asEditedOnWindows(json({ keys: [jwkOf(issuerKeys)] }), "//"));
    const { stdout } = await cli(
      "inspect",
      saveFile("token", `\uFEFF${credentialWith()}\r\n`),
      "--keys",
      keys,
      "--json",
    );
    expect(JSON.parse(stdout)).toMatchObject({ ok: true, derived: { signature: 'verified by the key "a1"' } });
    const { status, stderr } = await cli("inspect", saveFile("manifest.json", '{\r\n  "model": 1 // ours\r\n}'));
    expect([status, stderr]).toEqual([2, expect.stringMatching(/manifest\.json:2:14: .* without comments\.\n$/)]);
  });
});

test("a JWK whose private part belongs to another key is rejected", () => {
  const jwk = { ...issuerKeys.privateKey.export({ format: "jwk" }), d: privateKey.export({ format: "jwk" }).d };
  expect(usageErrorOf(() => readPrivateKey(saveFile("key.json", json(jwk))))).toContain(
    "does not belong to its public part",
  );
});

describe("an update of a baseline", () => {
  const updated = (name: string, text: string) => {
    const update = updatedBaseline(readBaseline(saveFile(name, text)), report, { ...suite, knownIds: new Set(failed) });
    return { text: update.text, known: entriesOf(baselineIn(saveFile(name, update.text))) };
  };

  test("keeps the comments of JSON", () => {
    const entries = `// Gone\n"gone": {"outcome": "fail"},\n"${failed[0]}": {"outcome": "error"} /* Ours */`;
    const { text, known } = updated(
      "b.json",
      asEditedOnWindows(`{"format": 1, "scope": ${json(scope)}, "known": {\n${entries}\n}}`, "//"),
    );
    expect(text.match(/\/[/*] .*/g)).toEqual(["// Notes, café", "/* Ours */", '// "The end"']);
    expect(text).toContain(`/* Ours */\n        "${failed[0]}"`);
    expect(known.map(({ id }) => id).sort()).toEqual(failed.toSorted());
  });

  test("keeps an aliased entry when the entry with its anchor is removed", () => {
    const entries = `  gone: &same {outcome: error, reason: ours}\n  ${failed[0]}: *same # Mine\n`;
    const { text, known } = updated("b.yaml", `${stringify({ format: 1, scope })}known:\n${entries}`);
    expect(known.find(({ id }) => id === failed[0])).toMatchObject({ outcome: "fail", reason: "ours" });
    expect(text).toContain("# Mine");
  });
});

test.each<[string, string | Buffer, (path: string) => unknown, string]>([
  [
    "b.yaml",
    `known:\n  a/b c:\n    outcome: passes\n${stringify({ format: 1, scope })}`,
    baselineIn,
    "3:5: not a baseline of format 1: /known/a~1b c/outcome must",
  ],
  [
    "b.json",
    '{\r\n  "format": 1\r\n  "scope": {}\r\n}',
    baselineIn,
    "3:3: not a baseline of format 1: expected a comma.",
  ],
  [
    "b.yaml",
    "format: 1\nscope:\n\tclock: request\n",
    baselineIn,
    "3:1: not a baseline of format 1: Tabs are not allowed",
  ],
  [
    "b.yaml",
    "format: 1\nformat: 1\n",
    baselineIn,
    "2:1: not a baseline of format 1: expected a unique key, but this one is a duplicate",
  ],
  ["b.yaml", "format: 1\n---\nformat: 1\n", baselineIn, "2:1: not a baseline of format 1: expected one document."],
  ["b.yaml", "", baselineIn, "1:1: not a baseline of format 1: the file is empty."],
  [
    "e.yaml",
    `${stringify(event)}    colour: red\n`,
    readEvent,
    "6:5: not an event of format 1: /participants/0 must NOT have",
  ],
  ["e.yaml", `${stringify(event)}  - name: two\n`, readEvent, '6:5: the participant "two" needs exactly one of'],
  ["g.yaml", `method: GET\n${stringify({ ...gateway, credential: { body: "x" } })}`, gatewayIn, "1:1: `method` is GET"],
  [
    "g.yaml",
    stringify({ ...gateway, url: "$".concat("{NOT_SET}") }),
    gatewayIn,
    "2:1: The environment variable NOT_SET",
  ],
  [
    "v.json",
    json({
      format: 1,
      cases: [
        {
          ...{ request: 0 },
          ...vectors.cases[0],
          ...{ request: { ...{ now: 0 }, ...vectors.cases[0].request, now: "soon" } },
        },
      ],
    }),
    (path) => readVectors([path], OPERATIONS),
    `6:9: case ${vectors.cases[0].id} has a request that is not valid against its schema: /now must`,
  ],
  [
    "r.json",
    json({ ...{ results: [] }, ...report, results: [{ ...{ outcome: 0 }, ...report.results[0], outcome: "fine" }] }),
    readReport,
    "4:7: not a report of format 1: /results/0/outcome must",
  ],
  [
    "r.json",
    '{"verdict": "partial",\n "verdict": "conformant"}',
    readReport,
    "2:2: not a report of format 1: expected a unique key, but this one is a duplicate",
  ],
  [
    "r.json",
    `{"__proto__": ${json(report)}}`,
    readReport,
    "1:1: not a report of format 1: it must have required property",
  ],
  [
    "s.json",
    json({ ...envelope, signatures: [{ sig: { toString: 1 } }] }),
    readSigned,
    "6:7: not a signed report: /signatures/0/sig must be a string.",
  ],
  [
    "k.json",
    '{"kty": "OKP",\n "d": SECRET}',
    readPrivateKey,
    "2:7: not a private key, in PEM or as a JWK: expected JSON, in which",
  ],
  ["b.yaml", Buffer.from("\uFEFFformat: 1", "utf16le"), baselineIn, "1:1: expected text in UTF-8"],
  ["r.json", Buffer.from("{}", "utf16le"), readReport, "1:2: expected text in UTF-8"],
  ["e.yaml", Buffer.from("format: 1\nname: café", "latin1"), readEvent, "2:10: expected text in UTF-8"],
])("an error in %s gives its position and what was expected (%#)", (name, content, read, start) => {
  const expected = `${name}:${start}`;
  expect(usageErrorOf(() => read(saveFile(name, content))).slice(0, expected.length)).toBe(expected);
});
