import { writeFileSync } from "node:fs";
import { join } from "node:path";
import { describe, expect, test } from "vitest";
import type { Binding } from "../../harness/drafts/aqs/bindings/binding.ts";
import { dsseV1 } from "../../harness/drafts/aqs/bindings/dsse-v1/index.ts";
import { BINDINGS } from "../../harness/drafts/aqs/bindings/index.ts";
import { TOOLS } from "../../harness/drafts/aqs/bindings/tools.ts";
import type { AqsStep } from "../../harness/drafts/aqs/encoder.ts";
import type { Bundle, Statement } from "../../harness/drafts/aqs/linked-request.ts";
import { testKey, validScenario } from "../../harness/drafts/aqs/scenario.ts";
import { verifyEncoder } from "../../harness/drafts/aqs/verify/encoder.ts";
import { at } from "../../harness/drafts/aqs/verify/selectors.ts";
import { aliased } from "../../harness/drafts/aqs/verify/steps.ts";
import { loadArtifactKinds } from "../../harness/drafts/index.ts";
import { applicable, applySteps } from "../../harness/engine/build.ts";
import { DEFAULT_CONTEXT } from "../../harness/engine/case.ts";
import { detectKind, inputOf, inspectAs } from "../../harness/engine/inspect.ts";
import { cli, scratchFolder } from "../support/cli.ts";
import { ledger, publishedVectors } from "../support/in-process.ts";

const KINDS = await loadArtifactKinds();
const emiliaV2 = BINDINGS.find(({ name }) => name === "emilia-v2") as Binding;
const VECTORS = publishedVectors().filter(({ binding }) => binding);

const linkedIn = (binding: Binding, ...steps: AqsStep[]) =>
  applicable(applySteps(verifyEncoder(binding), validScenario(DEFAULT_CONTEXT), steps)).linked;
const requestIn = (binding: Binding, ...steps: AqsStep[]) =>
  JSON.parse(JSON.stringify(binding.encode(linkedIn(binding, ...steps), TOOLS)));
const editing = (edit: (bundle: Bundle, statement: Statement) => unknown): AqsStep => ({
  linked: ({ bundle }) => edit(bundle, bundle.statement as Statement),
});

function examined(json: unknown) {
  const input = inputOf(typeof json === "string" ? json : JSON.stringify(json));
  return inspectAs(detectKind(input, KINDS), input, { now: validScenario(DEFAULT_CONTEXT).context.now }, ledger);
}
const brokenIn = (json: unknown) => examined(json).broken.map(({ requirement }) => requirement);

function saved(json: unknown): string {
  const path = join(scratchFolder(), "artifact");
  writeFileSync(path, JSON.stringify(json));
  return path;
}

describe("the list of broken requirements", () => {
  test("is empty for every twin and variation of either binding", () => {
    const valid = VECTORS.filter(({ expect }) => expect.answers.join() === "QUALIFIED");
    expect(new Set(valid.map(({ binding }) => binding))).toEqual(new Set(["dsse-v1", "emilia-v2"]));
    expect(valid.filter(({ request }) => brokenIn(request).length > 0).map(({ id }) => id)).toEqual([]);
  });

  test("is computed without a crash for every other case", () => {
    const others = VECTORS.filter(({ expect }) => expect.answers.join() !== "QUALIFIED");
    expect(new Set(others.map(({ request }) => examined(request).kind))).toEqual(new Set(["bundle"]));
  });

  test.each([
    ["bytes/indented-campaign", "BINDING-FORM"],
    ["bytes/payload-type-status", "BINDING-FORM"],
    ["bytes/result-run-as-text", "BINDING-FORM"],
    ["bytes/measurement-no-subject", "BINDING-FORM"],
    ["bytes/element-digest-and-alias", "BINDING-FORM"],
    ["bytes/statement-expires-at-missing", "AQS-STATEMENT-EXPIRY"],
    ["bytes/statement-result-true", "AQS-CLOSED-RESULT"],
    ["bytes/statement-policy-missing", "AQS-PREDICATE-BINDS"],
    ["bytes/critical-unknown-second", "AQS-CRITICAL-MEMBER"],
    ["bytes/graph-reversed", "AQS-CAMPAIGN-BINDS"],
    ["evidence/failure-withheld", "AQS-VERIFY-GRAPH"],
    ["evidence/result-added", "BINDING-GRAPH"],
    ["evidence/result-counted-twice", "BINDING-RESULTS-DISTINCT"],
    ["evidence/result-of-other-campaign", "BINDING-RESULTS-DISTINCT"],
    ["evidence/ends-before-start", "BINDING-TIME-ORDER"],
    ["evidence/manifest-changed", "AQS-VERIFY-CANDIDATE"],
    ["evidence/manifest-without-environment", "AQS-MANIFEST-ELEMENTS"],
    ["evidence/model-alias", "AQS-MUTABLE-ALIAS"],
    ["evidence/alias-resolved-late", "BINDING-RESOLUTION"],
    ["evidence/alias-resolved-two-ways", "AQS-MUTABLE-ALIAS"],
    ["evidence/campaign-unsigned", "AQS-VERIFY-SIGNATURE"],
    ["campaigns/not-linked", "BINDING-GRAPH"],
    ["campaigns/same-id", "BINDING-RESULTS-DISTINCT"],
    ["campaigns/second-other-tenant", "AQS-CROSS-TENANT"],
    ["campaigns/second-other-policy", "AQS-PIN-POLICY"],
    ["campaigns/second-other-assignment", "AQS-VERIFY-ASSIGNMENT"],
  ])("for %s has only %s", (name, requirement) => {
    expect(brokenIn(VECTORS.find(({ id }) => id.endsWith(`/${name}@dsse-v1`))?.request)).toEqual([requirement]);
  });

  test.each<[string, AqsStep, string]>([
    ["a gap", editing(({ status }) => Object.assign(at(status, 1), { sequence: 2 })), "BINDING-STATUS-WHOLE"],
    ["no link", editing(({ status }) => Object.assign(at(status, 1), { previous: undefined })), "AQS-STATUS-CHAIN"],
    [
      "two authorities",
      editing(({ status }) => Object.assign(at(status, 1), { authority: "x" })),
      "BINDING-STATUS-WHOLE",
    ],
    [
      "times out of order",
      editing(({ status }) => Object.assign(at(status, 1), { issuedAt: 1 })),
      "BINDING-STATUS-WHOLE",
    ],
    [
      "another statement",
      editing(({ status }, one) => Object.assign(at(status, 0), { statement: { ...one, expiresAt: 1 } })),
      "AQS-STATUS-CHAIN",
    ],
    ["no entry", editing(({ status }) => status.splice(0)), "AQS-STATUS-MISSING"],
  ])("for a status chain with %s has one entry", (_, step, requirement) => {
    expect(brokenIn(requestIn(dsseV1, step).bundle)).toEqual([requirement]);
  });

  describe.each([dsseV1, emiliaV2])("in $name", (binding) => {
    test.each<[string, AqsStep, string]>([
      ["a subject missing", editing((_, { subjects }) => subjects.pop()), "AQS-THREE-SUBJECTS"],
      ["a subject repeated", editing((_, { subjects }) => subjects.push("head")), "AQS-THREE-SUBJECTS"],
      [
        "another head",
        editing((_, one) => Object.assign(one, { head: { ...one.head, id: "x" } })),
        "AQS-GRAPH-MISMATCH",
      ],
      ["another graph", editing((_, { graph, head }) => graph.push({ ...head, id: "x" })), "AQS-GRAPH-MISMATCH"],
      ["an alias", aliased("model", "latest"), "AQS-MUTABLE-ALIAS"],
    ])("with %s has one entry", (_, step, requirement) => {
      expect(brokenIn(requestIn(binding, step).bundle)).toEqual([requirement]);
    });

    test("is not empty if any member contains junk", () => {
      const { bundle } = requestIn(binding);
      const deep = `${"[".repeat(100_000)}${"]".repeat(100_000)}`;
      const envelopeWith = (text: string) => JSON.stringify({ payload: Buffer.from(text).toString("base64") });
      const junk = [
        "null",
        "7",
        "[null]",
        `${"[".repeat(500)}${"]".repeat(500)}`,
        `[${envelopeWith(`{"subject":[null],"predicate":${deep}}`)}]`,
        envelopeWith("[]"),
      ];
      const texts = Object.keys(bundle)
        .filter((name) => !/manifest|observation/.test(name))
        .flatMap((name) => junk.map((text) => JSON.stringify({ ...bundle, [name]: "#" }).replace('"#"', text)));
      expect(texts.filter((text) => examined(text).ok)).toHaveLength(0);
    });
  });
});

test("a revocation and an expiry are notes", () => {
  const step = editing(({ status }, statement) => {
    at(status, 0).state = "REVOKED";
    statement.expiresAt = statement.createdAt + 1;
  });
  const { ok, notes } = examined(requestIn(dsseV1, step));
  expect(ok).toBe(true);
  expect(notes.join(" ")).toMatch(/has expired.*says REVOKED/);
});

test("the format gaps of emilia-v2 are a note", () => {
  expect(examined(requestIn(emiliaV2)).notes.join()).toMatch(
    /AQS-VERIFY-REPLAY.*AQS-STATEMENT-EXPIRY.*AQS-CLOSED-RESULT/,
  );
});

test("a configuration manifest with members of the same names is not detected as a bundle", () => {
  expect(examined({ model: "m", results: [{ score: 1 }], status: "ready", campaigns: [] }).kind).toBe("manifest");
});

describe("the command", () => {
  test("shows a request's bundle decoded, and gives no verdict", async () => {
    const { status, stdout } = await cli("inspect", saved(requestIn(dsseV1)));
    const bound = dsseV1.issuing?.bound(linkedIn(dsseV1), TOOLS);
    expect(status).toBe(0);
    expect(stdout).toContain(
      `campaigns[0]\n  {\n    "digest": "sha256:${bound?.head}",\n    "keyids": [\n      "evaluator"`,
    );
    expect(stdout).toContain('"test": "prompt-injection"');
    expect(stdout).toMatch(new RegExp(`manifest +sha256:${bound?.manifest}\n +graph +sha256:${bound?.graph}`));
    expect(stdout).toContain("This is not a verdict on qualification.");
  });

  test.each([dsseV1, emiliaV2])("checks each signature of $name with --keys", async (binding) => {
    const { evaluators, issuers, statusAuthorities, measurers } = linkedIn(binding).context;
    const pinned = [...evaluators, ...issuers, ...statusAuthorities, ...measurers].flatMap(({ keys }) => keys);
    const keys = saved({ keys: pinned.map(({ key, keyId }) => ({ ...TOOLS.publicJwk(key), kid: keyId })) });
    const inspect = async (...steps: AqsStep[]) => {
      const { status, stdout } = await cli(
        "inspect",
        saved(requestIn(binding, ...steps).bundle),
        "--keys",
        keys,
        "--json",
      );
      return { status, ...JSON.parse(stdout) };
    };
    expect(await inspect()).toMatchObject({
      ...{ status: 0, kind: "bundle" },
      derived: { binding: binding.name, "campaigns[0]": 'verified by the key "evaluator"' },
    });
    expect(
      await inspect(editing((_, { signatures }) => Object.assign(at(signatures, 0), { damaged: true }))),
    ).toMatchObject({
      status: 1,
      broken: [{ requirement: "AQS-VERIFY-SIGNATURE", flaw: expect.stringMatching(/^\w*statement: None of/) }],
    });
  });

  test("accepts an ES256 signature in DER, but only from its own key", async () => {
    const bundle = saved(VECTORS.find(({ id }) => id === "aqs.verify/bytes/es256-der@dsse-v1")?.request);
    const derivedWith = async (kid: string) => {
      const keys = saved({ ...TOOLS.publicJwk(testKey(kid, "ES256")), kid });
      return JSON.parse((await cli("inspect", bundle, "--keys", keys, "--json")).stdout).derived;
    };
    expect(await derivedWith("issuer-1")).toMatchObject({ statement: 'verified by the key "issuer-1"' });
    expect(await derivedWith("issuer-2")).not.toHaveProperty("statement");
  });

  test("rejects a binding that it cannot read", async () => {
    const { status, stderr } = await cli("inspect", saved({ binding: "plain-jws", bundle: "e30", context: {} }));
    expect(status).toBe(2);
    expect(stderr).toContain('the binding "plain-jws"');
  });
});
