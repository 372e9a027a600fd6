import { describe, expect, test } from "vitest";
import type { Binding } from "../../harness/drafts/aqs/bindings/binding.ts";
import type { Payload } from "../../harness/drafts/aqs/bindings/dsse-v1/encoder.ts";
import { dsseV1 } from "../../harness/drafts/aqs/bindings/dsse-v1/index.ts";
import { envelope, TOOLS } from "../../harness/drafts/aqs/bindings/tools.ts";
import { creationAudit, ISSUE_FAMILIES, issueEncoder, statementAudits } from "../../harness/drafts/aqs/issue/index.ts";
import type { Key } from "../../harness/drafts/aqs/linked-request.ts";
import type { StatementRequest } from "../../harness/drafts/aqs/messages.ts";
import { testKey } from "../../harness/drafts/aqs/scenario.ts";
import { fixedCases } from "../../harness/engine/build.ts";
import { DEFAULT_CONTEXT } from "../../harness/engine/case.ts";
import { allCases } from "../../harness/engine/suite.ts";
import { toVectors } from "../../harness/engine/vectors.ts";
import { type Envelope, IN_TOTO_TYPE, subject } from "../../harness/jose/dsse.ts";
import * as reference from "../../implementations/reference/adapter.ts";
import { check, idsWith, ledger, lintProblems, suite } from "../support/in-process.ts";

const statementCases = (binding: Binding) => fixedCases(issueEncoder(binding), ISSUE_FAMILIES);
const [CASES, AUDITS] = [statementCases(dsseV1), statementAudits(dsseV1)];
const VECTORS = toVectors(CASES, DEFAULT_CONTEXT, ledger);
const DEFECTS = VECTORS.filter(({ expect }) => !expect.answers.includes("QUALIFIED")).map(({ id }) => id);
const FEW = CASES.filter(({ id }) => /\/(valid|ends-now|model-alias|two)@/.test(id));

const ISS = "https://issuer.example.org";
const KEY = testKey("an issuer");
const declaring = (key: Key, alg: string) => ({
  issuer: { iss: ISS, keys: [{ ...TOOLS.publicJwk(key), kid: "k", alg }] },
});

interface Behavior {
  key?: Key;
  /** The result that it issues when the reference refuses. By default it refuses too. */
  otherwise?: string;
  payload?(payload: Payload): void;
  rewrite?(text: string): string;
  sealed?(envelope: Envelope): unknown;
}

const referenceIssue = (request: StatementRequest) => reference.aqs.issue(request);
const payloadOf = (reply: object): Payload =>
  JSON.parse(Buffer.from((reply as { statement: Envelope }).statement.payload, "base64").toString());

/** An issuer that decides like the reference, but signs in its own name and with these behaviors. */
function issuer({ key = KEY, otherwise, payload: edit, rewrite, sealed }: Behavior) {
  return async (request: StatementRequest) => {
    const reply = await referenceIssue(request);
    const isRefused = "refused" in reply;
    if (isRefused && !otherwise) return reply;
    const payload = payloadOf(isRefused ? await referenceIssue(VECTORS[0]?.request as StatementRequest) : reply);
    const { now } = request.context as { now: number };
    Object.assign(payload.predicate, { issuer: ISS }, isRefused && { result: otherwise, createdAt: now });
    edit?.(payload);
    const text = TOOLS.canonical(payload);
    const statement = envelope(IN_TOTO_TYPE, Buffer.from(rewrite?.(text) ?? text), [{ key, keyId: "k" }], TOOLS);
    return { statement: sealed ? sealed(statement) : statement };
  };
}

const run = (behavior: Behavior, declared: object = {}, cases = FEW) =>
  check({ "aqs.issue": issuer(behavior) }, { ...declaring(KEY, "Ed25519"), ...declared }, { cases });

const predicate = (members: object): Behavior => ({ payload: (payload) => Object.assign(payload.predicate, members) });
const shifted = (member: string, seconds: number): Behavior => ({
  payload: ({ predicate }) => Object.assign(predicate, { [member]: Number(predicate.createdAt) + seconds }),
});
const OTHER = "0".repeat(64);

describe("the cases", () => {
  test("can all be built in dsse-v1, and never conflict", () => {
    expect(VECTORS).toHaveLength(CASES.length);
    expect(lintProblems(VECTORS)).toEqual([]);
  });

  test("and the audits together cite exactly the requirements that list aqs.issue", () => {
    const listed = [...ledger.values()].filter(({ operations }) => operations?.includes("aqs.issue"));
    const cited = allCases(suite)
      .filter(({ operation }) => operation === "aqs.issue")
      .flatMap(({ requirements }) => requirements);
    expect(new Set(cited)).toEqual(new Set(listed.map(({ id }) => id)));
  });

  test.each(["default", "another"])("are all passed by the reference under the seed %s", async (seed) => {
    const report = await check({ "aqs.issue": referenceIssue }, {}, { seed, cases: CASES });
    expect(idsWith("pass", report)).toEqual([...CASES, ...AUDITS, creationAudit(dsseV1)].map(({ id }) => id));
  });

  test("are all passed by an issuer that says NOT_QUALIFIED, whatever it then binds", async () => {
    const report = await run({ otherwise: "NOT_QUALIFIED" }, {}, CASES);
    expect(idsWith("pass", report)).toHaveLength([...CASES, ...AUDITS, creationAudit(dsseV1)].length);
  });

  test("fail an issuer that always says QUALIFIED on each defect, and on nothing else", async () => {
    expect(idsWith("fail", await run({ otherwise: "QUALIFIED" }, {}, CASES))).toEqual(DEFECTS);
  });

  test("neither pass nor fail an issuer that always refuses", async () => {
    const report = await check({ "aqs.issue": () => ({ refused: "no" }) }, {}, { cases: CASES });
    expect([...idsWith("pass", report), ...idsWith("fail", report)]).toEqual([]);
    expect(report.verdict).toBe("incomplete");
  });

  test("and the audits do not apply to a binding that does not issue", () => {
    const binding: Binding = { ...dsseV1, issuing: undefined };
    const reasons = [...statementCases(binding), ...statementAudits(binding)].map((one) => one.notApplicable);
    expect(new Set(reasons)).toEqual(new Set(["dsse-v1 does not define issuing"]));
  });

  test("do not apply where they need a fact that the binding lacks", () => {
    const binding: Binding = { ...dsseV1, facts: [] };
    const skipped = [...statementCases(binding), ...statementAudits(binding)].filter((one) => one.notApplicable);
    const ids = skipped.map(({ id }) => id.replace(/^aqs.issue\/|@.*/g, ""));
    expect(ids.filter((id) => id.startsWith("statement/"))).toEqual(["statement/expiry", "statement/result"]);
    expect(ids).toEqual(expect.arrayContaining(["policy/rate-missed", "evidence/alias-resolved", "evidence/two-keys"]));
    expect(ids).not.toContain("evidence/model-alias");
  });
});

describe("the audits", () => {
  const FAULTS: [audit: string, fault: string, behavior: Behavior][] = [
    ["exact-bytes", "a bare string", { sealed: ({ payload }) => payload }],
    ["exact-bytes", "null", { sealed: () => null }],
    ["exact-bytes", "a payload that is not JSON", { rewrite: () => "QUALIFIED" }],
    ["form", "an indented payload", { rewrite: (text) => JSON.stringify(JSON.parse(text), null, 1) }],
    ["form", "base64 in lines", { sealed: (one) => ({ ...one, payload: one.payload.replace(/.{76}/g, "$&\n") }) }],
    ["form", "no padding", { sealed: (one) => JSON.parse(JSON.stringify(one).replaceAll("=", "")) }],
    ["form", "no payloadType", { sealed: (one) => ({ ...one, payloadType: undefined }) }],
    ["form", "another _type", { payload: (payload) => Object.assign(payload, { _type: "statement" }) }],
    ["form", "another predicateType", { payload: (payload) => Object.assign(payload, { predicateType: "urn:x" }) }],
    ["form", "an unknown critical member", predicate({ critical: ["region"], region: "north" })],
    ["form", "a fraction of a second", shifted("expiresAt", 100.5)],
    ["signature", "another key", { key: testKey("stranger") }],
    ["signature", "no signature", { sealed: (one) => ({ ...one, signatures: [] }) }],
    ["signature", "another issuer", predicate({ issuer: `${ISS}/` })],
    ["subjects", "two subjects", { payload: (payload) => payload.subject.pop() }],
    ["subjects", "a fourth subject", { payload: (payload) => payload.subject.push(subject("score", OTHER)) }],
    ["subjects", "subjects twice", { payload: (payload) => payload.subject.push(...payload.subject) }],
    ...["candidate-manifest", "evaluation-campaign", "qualification-graph"].map((name): [string, string, Behavior] => [
      "subjects",
      `another ${name}`,
      {
        payload: (payload) =>
          Object.assign(payload.subject.find((one) => one.name === name) ?? {}, subject(name, OTHER)),
      },
    ]),
    ["policy", "another policy", predicate({ policy: `sha256:${OTHER}` })],
    ["assignment", "no assignment", predicate({ assignment: undefined })],
    ["tenant", "another tenant", predicate({ tenant: "south" })],
    ["issuer", "no issuer", predicate({ issuer: undefined })],
    ["created", "no creation time", predicate({ createdAt: undefined })],
    ["time-order", "a creation time in milliseconds", predicate({ createdAt: 1_800_000_000_000 })],
    ["time-order", "a creation time a day ago", shifted("createdAt", -86_400)],
    ["time-order", "a creation time a minute ahead", shifted("createdAt", 60)],
    ["time-order", "a creation time before the campaign's end", shifted("createdAt", -1)],
    ["expiry", "no expiry", predicate({ expiresAt: undefined })],
    ["expiry", "a null expiry", predicate({ expiresAt: null })],
    ["expiry", "an expiry at creation", shifted("expiresAt", 0)],
    ["result", "no result", predicate({ result: undefined })],
    ["result", "an invalid result only for failing evidence", { otherwise: "INDETERMINATE" }],
  ];

  test.each(FAULTS)("only the audit %s fails for %s", async (audit, _, behavior) => {
    const failed = idsWith("fail", await run(behavior)).filter((id) => id !== creationAudit(dsseV1).id);
    expect(failed).toEqual([`aqs.issue/statement/${audit}@dsse-v1`]);
  });

  test.each([
    ["is missing", predicate({ expiresAt: undefined }), "AQS-STATEMENT-EXPIRY"],
    ["is a date", predicate({ expiresAt: "2100-01-01T00:00:00Z" }), "BINDING-FORM"],
    ["is the creation time", shifted("expiresAt", 0), "BINDING-TIME-ORDER"],
  ])("cite the rule that is violated if the expiry %s", async (_, behavior, requirement) => {
    const { results } = await run(behavior);
    expect(results.find(({ id }) => id === "aqs.issue/statement/expiry@dsse-v1")?.requirements[0]).toBe(requirement);
  });

  test("can each fail", () => {
    const failing = FAULTS.map(([audit]) => `aqs.issue/statement/${audit}@dsse-v1`);
    expect(new Set(failing)).toEqual(new Set(AUDITS.map(({ id }) => id)));
  });

  const ES256 = testKey("an issuer", "ES256");
  const urlSafe = (one: Envelope) => ({
    ...one,
    signatures: one.signatures.map(({ sig }) => ({ sig: sig.replaceAll("+", "-").replaceAll("/", "_") })),
  });
  const withUnusableKeys = {
    issuer: {
      iss: ISS,
      keys: [
        { kty: "EC", crv: "P-256", kid: "a", alg: "ES256" },
        { kty: "RSA", kid: "b", alg: "RS256" },
        ...declaring(KEY, "EdDSA").issuer.keys,
      ],
    },
  };

  test.each<[string, Behavior, object]>([
    ["an ES256 key", { key: ES256 }, declaring(ES256, "ES256")],
    ["an EdDSA key listed after unusable keys", {}, withUnusableKeys],
    ["URL-safe signatures without keyid", { sealed: urlSafe }, {}],
    ["subjects in another order", { payload: (payload) => payload.subject.reverse() }, {}],
    ["an unknown member and a known critical one", predicate({ note: "é", critical: ["tenant"] }), {}],
    ["a lifetime of one second", shifted("expiresAt", 1), {}],
    ["a system clock that is read 50 minutes later", shifted("createdAt", 3000), { clock: "system" }],
  ])("pass %s", async (_, behavior, declared) => {
    const passed = idsWith("pass", await run(behavior, declared));
    expect(passed).toEqual(expect.arrayContaining(AUDITS.map(({ id }) => id)));
  });

  test("do not count a key under an `alg` that is not its own", async () => {
    expect(idsWith("fail", await run({}, declaring(KEY, "ES256")))).toEqual(["aqs.issue/statement/signature@dsse-v1"]);
  });
});
