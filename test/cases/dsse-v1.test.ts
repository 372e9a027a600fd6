import { describe, expect, test } from "vitest";
import { TARGETS, tampered } from "../../harness/drafts/aqs/bindings/dsse-v1/bytes/tampering.ts";
import { TYPE_PREFIX } from "../../harness/drafts/aqs/bindings/dsse-v1/encoder.ts";
import { dsseV1 } from "../../harness/drafts/aqs/bindings/dsse-v1/index.ts";
import { TOOLS } from "../../harness/drafts/aqs/bindings/tools.ts";
import { link } from "../../harness/drafts/aqs/link.ts";
import type { QualifyRequest } from "../../harness/drafts/aqs/messages.ts";
import { validScenario } from "../../harness/drafts/aqs/scenario.ts";
import { casesIn } from "../../harness/drafts/aqs/tests.ts";
import { byteFamilies, verifyEncoder } from "../../harness/drafts/aqs/verify/encoder.ts";
import { fixedCases } from "../../harness/engine/build.ts";
import { DEFAULT_CONTEXT } from "../../harness/engine/case.ts";
import { toVectors } from "../../harness/engine/vectors.ts";
import { schemaProblem } from "../../harness/files/validate.ts";
import type { Envelope } from "../../harness/jose/dsse.ts";
import type { Vector } from "../../harness/protocol/vector.ts";
import * as reference from "../../implementations/reference/adapter.ts";
import { check, idsWith, ledger, lintProblems } from "../support/in-process.ts";

const BYTE_CASES = fixedCases(verifyEncoder(dsseV1), byteFamilies(dsseV1));
const BYTES = toVectors(BYTE_CASES, DEFAULT_CONTEXT, ledger);
const sent = (request: object) => JSON.parse(JSON.stringify(request));
const validRequest = () => link(validScenario(DEFAULT_CONTEXT));
const nameOf = ({ id }: Vector) => id.replace(/.*\/|@.*/g, "");

const TYPE_OF = {
  ...{ results: "result", campaigns: "campaign", statement: "statement" },
  ...{ status: "status", resolutions: "resolution", measurement: "measurement" },
};

function envelopesOf({ request }: Vector): [type: string, envelope: Envelope][] {
  const { bundle } = sent(request);
  return Object.entries(TYPE_OF).flatMap(([member, type]) =>
    [bundle[member] ?? []].flat().map((envelope): [string, Envelope] => [type, envelope]),
  );
}

function problemsOf(vector: Vector): string[] {
  const { bundle, context } = sent(vector.request);
  const use = vector.operation === "aqs.issue" ? "issuing-" : "";
  const objects = [
    [`${use}bundle`, bundle],
    [`${use}context`, context],
    ["manifest", bundle.manifest],
    ["policy", context.policy],
    ...envelopesOf(vector).flatMap(([type, envelope]) => [
      ["envelope", envelope],
      [type, JSON.parse(Buffer.from(envelope.payload, "base64").toString())],
    ]),
  ];
  return objects.flatMap(([name, value]) => {
    const problem = schemaProblem(`dsse-v1.${name}`, value);
    return problem ? [`${vector.id} ${name}: ${problem}`] : [];
  });
}

describe("the schemas", () => {
  test("accept every twin and variation of both operations, payloads included", () => {
    const valid = toVectors(casesIn(dsseV1), DEFAULT_CONTEXT, ledger).filter(
      ({ expect }) => expect.answers.join() === "QUALIFIED",
    );
    expect(new Set(valid.map(({ operation }) => operation))).toEqual(new Set(["aqs.verify", "aqs.issue"]));
    expect(valid.flatMap(problemsOf)).toEqual([]);
  });

  test.each(TARGETS)("accept a valid %s", (on) => {
    const vector = { ...(BYTES[0] as Vector), request: { ...tampered({ on })(validRequest(), TOOLS) } };
    const payloads = envelopesOf(vector).map(([, { payload }]) => Buffer.from(payload, "base64").toString());
    expect(payloads.join()).toContain(`"${TYPE_PREFIX}${on}"`);
    expect(problemsOf(vector)).toEqual([]);
  });

  test("reject every byte case about a member, a type, a subject or the form of a digest", () => {
    const topics = [
      ...[/missing/, /-as-/, /-in-array/, /-null/, /-true/, /-negative/, /-fraction/, /-too-large/],
      ...[/subject/, /capitals/, /^critical/, /type-[a-z]+$/],
    ];
    const defects = BYTES.filter(
      (vector) => topics.some((topic) => topic.test(nameOf(vector))) && !vector.expect.answers.includes("QUALIFIED"),
    );
    expect(topics.filter((topic) => !defects.some((vector) => topic.test(nameOf(vector))))).toEqual([]);
    expect(defects.filter((vector) => problemsOf(vector).length === 0).map(nameOf)).toEqual([]);
  });

  test("reject an element with both a digest and an alias, or neither", () => {
    const { manifest } = sent(dsseV1.encode(validRequest(), TOOLS)).bundle;
    const problemWith = (element: object) =>
      schemaProblem("dsse-v1.manifest", {
        ...manifest,
        elements: [...manifest.elements, { kind: "resource", name: "r", ...element }],
      });
    expect(problemWith({ alias: "latest" })).toBeUndefined();
    expect(problemWith({ alias: "latest", digest: manifest.elements[0].digest })).toBeDefined();
    expect(problemWith({})).toBeDefined();
  });
});

describe("the byte cases", () => {
  test("all differ, and cite only requirements of aqs.verify", () => {
    expect(BYTES).toHaveLength(BYTE_CASES.length);
    expect(new Set(BYTES.map(({ request }) => JSON.stringify(request))).size).toBe(BYTES.length);
    expect(lintProblems(BYTES)).toEqual([]);
    const cited = BYTES.flatMap(({ requirements }) => requirements);
    expect(cited.filter((id) => !ledger.get(id)?.operations?.includes("aqs.verify"))).toEqual([]);
  });

  test.each(["default", "another"])("all pass against the reference with the seed %s", async (seed) => {
    const report = await check({ "aqs.verify": reference.aqs.verify }, {}, { seed, cases: BYTE_CASES, audits: [] });
    expect(idsWith("pass", report)).toEqual(BYTE_CASES.map(({ id }) => id));
  });

  test.each(TARGETS)("start from a bundle that qualifies, when they are about the %s", async (on) => {
    const request = { binding: "dsse-v1", ...tampered({ on })(validRequest(), TOOLS) };
    expect(await reference.aqs.verify(sent(request) as QualifyRequest)).toMatchObject({ result: "QUALIFIED" });
  });

  test("keep later digests and signatures valid, so that each case has only one defect", async () => {
    const edited = tampered({ on: "result", spell: (text) => text.replace('"run":1', '"run":7') })(
      validRequest(),
      TOOLS,
    );
    expect(sent(edited).bundle.status).not.toEqual(sent(BYTES[0]?.request ?? {}).bundle.status);
    expect(await reference.aqs.verify(sent({ binding: "dsse-v1", ...edited }))).toMatchObject({ result: "QUALIFIED" });
  });

  test.each([
    ["base64-standard", [/\+/, /\//]],
    ["base64-url-safe-payloads", [/-/, /_/]],
  ])("%s contains both characters of its alphabet", (name, patterns) => {
    const vector = BYTES.find((one) => nameOf(one) === name) as Vector;
    const payloads = envelopesOf(vector).map(([, { payload }]) => payload);
    for (const pattern of patterns) expect(payloads.join()).toMatch(pattern);
  });
});

test("an issuer is given only the members that spec/dsse-v1.md lists", () => {
  const { bundle, context } = sent(dsseV1.issuing?.encode(validRequest(), TOOLS) ?? {});
  expect(Object.keys(bundle)).toEqual(["manifest", "results", "campaigns"]);
  expect(Object.keys(context)).toEqual(["now", "tenant", "assignment", "policy", "suites", "evaluators", "resolvers"]);
});
