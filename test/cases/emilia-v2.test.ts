import { createPublicKey, verify } from "node:crypto";
import { mkdirSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { describe, expect, test } from "vitest";
import { encode, type Written } from "../../harness/drafts/aqs/bindings/emilia-v2/encoder.ts";
import { emiliaV2 } from "../../harness/drafts/aqs/bindings/emilia-v2/index.ts";
import { TOOLS } from "../../harness/drafts/aqs/bindings/tools.ts";
import { link } from "../../harness/drafts/aqs/link.ts";
import type { Campaign, LinkedRequest, Measurement, Statement } from "../../harness/drafts/aqs/linked-request.ts";
import { type Scenario, validScenario } from "../../harness/drafts/aqs/scenario.ts";
import type { Envelope } from "../../harness/jose/dsse.ts";
import { finished, MAIN, scratchFolder } from "../support/cli.ts";

function validRequest(seed = "default", edit?: (scenario: Scenario) => void): LinkedRequest {
  const scenario = validScenario({ seed });
  edit?.(scenario);
  return link(scenario);
}

function written(edit?: (linked: LinkedRequest) => void): Written {
  const linked = validRequest();
  edit?.(linked);
  return encode(linked, TOOLS);
}

const bytesOf = (envelope?: Envelope) => Buffer.from(envelope?.payload ?? "", "base64");
const payloadOf = (envelope?: Envelope) => JSON.parse(bytesOf(envelope).toString());
const hashOf = (envelope?: Envelope) => TOOLS.sha256(bytesOf(envelope));

describe("a valid request", () => {
  const { bundle, context } = written();

  test("has every envelope signed by the key that is pinned for its role", () => {
    const byRole = {
      campaign: bundle.campaigns,
      test_result: bundle.test_results,
      agent_evidence: bundle.agent_evaluation_evidence,
      qualification_statement: [bundle.qualification_statement],
      qualification_status: bundle.qualification_status_chain,
      runtime_measurement: [bundle.runtime_measurement],
    };
    const verified = Object.entries(context.trust).flatMap(([role, { keys }]) =>
      (byRole[role as keyof typeof byRole] as Envelope[]).flatMap((envelope) =>
        envelope.signatures.map(({ keyid = "", sig }) => {
          const [type, payload] = [envelope.payloadType, bytesOf(envelope)];
          const message = Buffer.from(`DSSEv1 ${type.length} ${type} ${payload.length} ${payload}`);
          const key = createPublicKey({
            key: Buffer.from(keys[keyid] ?? "", "base64url"),
            format: "der",
            type: "spki",
          });
          return verify(null, message, key, Buffer.from(sig, "base64"));
        }),
      ),
    );
    expect(verified).toEqual(Array(10).fill(true));
  });

  test("has evidence that cites its plan, and each result once", () => {
    const { predicate } = payloadOf(bundle.agent_evaluation_evidence[0]);
    const cited = predicate.terminal_outcomes.map((each: Record<string, string>) => each.test_result_payload_digest);
    expect(predicate.campaign_payload_digest).toBe(`sha256:${hashOf(bundle.campaigns[0])}`);
    expect(new Set(cited).size).toBe(4);
    expect(cited.toSorted()).toEqual(bundle.test_results.map((result) => `sha256:${hashOf(result)}`).sort());
    expect(predicate.outcome_counts).toEqual({ PASS: 3, FAIL: 1, ABORTED: 0, EXPIRED: 0 });
  });

  test("is not modified by encoding", () => {
    const linked = validRequest();
    emiliaV2.encode(linked, TOOLS);
    expect(linked).toEqual(validRequest());
  });
});

describe("in an encoded request", () => {
  test("a statement's expiry and result have no effect", () => {
    const edited = written(({ bundle }) => Object.assign(bundle.statement ?? {}, { expiresAt: 1, result: "OTHER" }));
    expect(edited).toEqual(written());
  });

  test("the tenant changes the assignment digest", () => {
    const { context } = written((linked) => Object.assign(linked.context, { tenant: "south" }));
    expect(context.expected_assignment_digest).not.toBe(written().context.expected_assignment_digest);
  });

  test("the environment changes the plan, but not the manifest", () => {
    const { bundle } = written((linked) => {
      Object.assign(linked.bundle.manifest.elements.at(-1) ?? {}, { digest: "0".repeat(64) });
    });
    expect(bundle.candidate_manifest).toEqual(written().bundle.candidate_manifest);
    expect(bundle.campaigns).not.toEqual(written().bundle.campaigns);
  });

  test.each(["code", "model", "prompt", "tools", "configuration", "resource"] as const)(
    "an extra running %s element appears as drift",
    (kind) => {
      const { bundle } = written((linked) => {
        (linked.bundle.measurement as Measurement).elements.push({ kind, name: "more", digest: "0".repeat(64) });
      });
      expect(payloadOf(bundle.runtime_measurement).static).not.toEqual(bundle.candidate_manifest.static);
    },
  );

  test("an alias gives a mutable model, and does not also cause drift", () => {
    const linked = validRequest("default", ({ manifest }) => {
      manifest.elements[1] = { kind: "model", name: "language-model", alias: "latest" };
    });
    const { bundle } = encode(linked, TOOLS);
    expect(bundle.candidate_manifest.static).toMatchObject({ model: { pinning_strength: "MUTABLE_ALIAS" } });
    expect(payloadOf(bundle.runtime_measurement).static).toEqual(bundle.candidate_manifest.static);
  });

  test("a statement still refers to the old plan if its campaign changed afterwards", () => {
    const { bundle } = written((linked) => {
      const old = (linked.bundle.statement as Statement).head;
      const changed: Campaign = { ...old, results: old.results.map((result) => ({ ...result, passed: true })) };
      Object.assign(linked.bundle, { campaigns: [changed], results: changed.results });
    });
    expect(bundle.qualification_statement).toEqual(written().bundle.qualification_statement);
    expect(payloadOf(bundle.qualification_statement).subject[1].digest.sha256).not.toBe(hashOf(bundle.campaigns[0]));
  });

  test("missing parts stay missing", () => {
    const parts = { campaigns: [], status: [], statement: undefined, measurement: undefined };
    const { bundle } = written((linked) => Object.assign(linked.bundle, parts));
    expect(JSON.parse(JSON.stringify(bundle))).toEqual({
      candidate_manifest: written().bundle.candidate_manifest,
      test_results: expect.any(Array),
      campaigns: [],
      agent_evaluation_evidence: [],
      qualification_status_chain: [],
    });
  });
});

test.each(["default", "a", "b"])("with the seed %s, each byte case has a different request", (seed) => {
  const cases = [emiliaV2, ...(emiliaV2.byteCases ?? [])];
  const requests = cases.map((each) => JSON.stringify(each.encode(validRequest(seed), TOOLS)));
  expect(cases.filter((_, index) => requests.indexOf(requests[index] ?? "") < index)).toEqual([]);
});

describe("the adapter for the authors' verifier", () => {
  const replay = (EMILIA_VERIFIER: string) =>
    finished(
      process.execPath,
      [MAIN, "replay", "aqs.verify/bytes/valid@emilia-v2", "--module", "implementations/emilia/adapter.ts"],
      { EMILIA_VERIFIER },
    );

  test("says which variable to set", async () => {
    const { status, stderr } = await replay("");
    expect(status).not.toBe(0);
    expect(stderr).toContain("Set EMILIA_VERIFIER");
  });

  test("forwards the request, and renames each label", async () => {
    const folder = scratchFolder();
    mkdirSync(join(folder, "dist"));
    writeFileSync(join(folder, "package.json"), '{"version": "1.0.0"}');
    const entry = join(folder, "dist", "stand-in.mjs");
    writeFileSync(
      entry,
      `export const evaluateQualification = (bundle, context) => ({
        decision: "INDETERMINATE", reason: bundle.candidate_manifest.profile + context.minimum_status_sequence,
        verification: "VERIFIED", acceptance: "NOT_ACCEPTED", candidate_match: "STALE", assignment_scope: "OUT_OF_SCOPE",
      });`,
    );
    const { stdout } = await replay(entry);
    const reply = {
      result: "INDETERMINATE",
      reason: "EP-CANDIDATE-MANIFEST-v10",
      claims: { VERIFIED: true, ACCEPTED: false, EXACT_MATCH: null, IN_SCOPE: false },
    };
    expect(stdout.replaceAll(/\s/g, "")).toContain(JSON.stringify(reply));
  });
});
