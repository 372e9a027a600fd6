import { createPublicKey } from "node:crypto";
import { readdirSync, readFileSync } from "node:fs";
import { expect, test } from "vitest";
import { aqs } from "../../implementations/reference/adapter.ts";
import { pae } from "../../implementations/reference/aqs/dsse.ts";
import { verifyEmiliaQualification } from "../../implementations/reference/aqs/index.ts";
import { isGoodSignature } from "../../implementations/reference/aqs/keys.ts";

const SHARED = new URL("../../../shared/", import.meta.url);
const read = (path: string) => JSON.parse(readFileSync(new URL(path, SHARED), "utf8"));
const namesIn = (folder: string) => readdirSync(new URL(folder, SHARED)).map((file) => file.replace(/\.json$/, ""));

const NQ = "NOT_QUALIFIED";
const I = "INDETERMINATE";

// Each reason follows from the file's description and the draft's order.
const RECORDED = {
  "assignment-swapped": "assignment_mismatch",
  "evaluator-key-substituted": "signature_invalid",
  "omitted-result": "results_mismatch",
  "policy-swapped": "policy_mismatch",
  "runtime-drift": "candidate_drifted",
  "status-equivocated": "status_forked",
  "status-revoked": "revoked",
  "status-rolled-back": "status_rolled_back",
  "status-stale": "status_stale",
  "valid-minimal": "qualified",
  "valid-non-ascii": "qualified",
  "valid-status-chain-3": "qualified",
  "valid-threshold-2-of-3": "qualified",
  "valid-two-campaigns": "qualified",
};

const DIFFERENCES = {
  "1a-all-results-fail": [NQ, "policy_not_met"],
  "2a-statement-never-expires": ["QUALIFIED", "qualified"],
  "2b-expiry-and-result-refused": [I, "malformed"],
  "3a-alias-not-qualified": [I, "candidate_unpinned"],
  "3b-alias-qualified": [I, "candidate_unpinned"],
  "4a-drift-before-signature": [NQ, "signature_invalid"],
  "5-revoked-then-qualified": [NQ, "revoked"],
  "6a-truncated-before-revocation": ["QUALIFIED", "qualified"],
  "6b-control-sequence-floor": [NQ, "status_rolled_back"],
  "7c-control-tenant-in-assignment": [NQ, "assignment_mismatch"],
  "8a-unsupported-profile-marker": [I, "unsupported"],
  "9b-environment-not-in-manifest": ["QUALIFIED", "qualified"],
};

async function answerTo(path: string) {
  const { bundle, context, observed } = read(`emilia/${path}.json`);
  const reply = (await aqs.verify({ binding: "emilia-v2", bundle, context })) as { result: string; reason: string };
  return { result: reply.result, code: reply.reason.split(":")[0], observed };
}

test("no file is left out", () => {
  expect(Object.keys(RECORDED)).toEqual(namesIn("emilia/recorded").sort());
  expect(Object.keys(DIFFERENCES)).toEqual(namesIn("emilia/differences").sort());
});

test.each(Object.entries(RECORDED))("%s qualifies if, and only if, it did for the authors", async (name, reason) => {
  const { result, code, observed } = await answerTo(`recorded/${name}`);
  expect(result === "QUALIFIED").toBe(observed.decision === "QUALIFIED");
  expect(code).toBe(reason);
});

test.each(Object.entries(DIFFERENCES))("%s is %j", async (name, expected) => {
  const { result, code } = await answerTo(`differences/${name}`);
  expect([result, code]).toEqual(expected);
});

test("the status to remember has the authors' digests", () => {
  const { bundle, context, observed } = read("emilia/recorded/valid-status-chain-3.json");
  expect(verifyEmiliaQualification(bundle, context, { policy: () => true })).toMatchObject({
    statement: observed.payload_digests.qualification_statement,
    lastSeen: { sequence: 2, digest: observed.payload_digests.qualification_status_head },
  });
});

test("the signed bytes, and ES256, agree with DSSE's own example", () => {
  const { envelope, paeUtf8, publicKey } = read("known-answers/dsse/vector.json");
  const message = pae(envelope.payloadType, Buffer.from(envelope.payload, "base64"));
  expect(message.toString()).toBe(paeUtf8);
  const key = { key: createPublicKey({ key: publicKey, format: "jwk" }), suite: "ES256" } as const;
  expect(isGoodSignature(message, Buffer.from(envelope.signatures[0].sig, "base64"), key)).toBe(true);
});
