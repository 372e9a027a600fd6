import { createHash, createPrivateKey, createPublicKey, sign } from "node:crypto";
import { readdirSync, readFileSync } from "node:fs";
import { expect, test } from "vitest";
import type { PublicJwk, Tools } from "../../harness/drafts/aqs/bindings/binding.ts";
import {
  digestOf,
  digestOfBytes,
  graphDigest,
  publicKeyText,
  seal,
  type TrustRole,
} from "../../harness/drafts/aqs/bindings/emilia-v2/format.ts";
import {
  closureOf,
  merkleParent,
  merkleTree,
  type Outcome,
} from "../../harness/drafts/aqs/bindings/emilia-v2/outcomes.ts";
import { TOOLS } from "../../harness/drafts/aqs/bindings/tools.ts";
import { testKey } from "../../harness/drafts/aqs/scenario.ts";
import { type Envelope, signedBytes } from "../../harness/jose/dsse.ts";

const FOLDER = "../shared/emilia/recorded";
const FILES = readdirSync(FOLDER);

const recorded = (file: string) => JSON.parse(readFileSync(`${FOLDER}/${file}`, "utf8"));
const decoded = ({ payload }: Envelope) => JSON.parse(Buffer.from(payload, "base64").toString());

function privateKey(id: string) {
  const seed = createHash("sha256").update(`aqs-test-key:${id}`).digest("hex");
  const key = Buffer.from(`302e020100300506032b657004220420${seed}`, "hex");
  return createPrivateKey({ key, format: "der", type: "pkcs8" });
}

/** The suite's tools, with the keys of the recordings. */
const tools: Tools = {
  ...TOOLS,
  sign: ({ key }, message) => sign(null, message, privateKey(key.id)),
  publicJwk: ({ id }) => createPublicKey(privateKey(id)).export({ format: "jwk" }) as PublicJwk,
};

const digestsOf = (envelopes: Envelope[]) => envelopes.map((envelope) => digestOf(decoded(envelope), tools));

function graphOf(bundle: Record<"campaigns" | "test_results" | "agent_evaluation_evidence", Envelope[]>): string {
  const { campaigns, test_results, agent_evaluation_evidence } = bundle;
  return graphDigest(digestsOf(campaigns), digestsOf(test_results), digestsOf(agent_evaluation_evidence), tools);
}

function sealAgain(role: TrustRole, envelope: Envelope, signer?: string): Envelope {
  const signatures = envelope.signatures.map(({ keyid = "" }) => ({ key: testKey(signer ?? keyid), keyId: keyid }));
  return seal(role, Buffer.from(tools.canonical(decoded(envelope))), signatures, tools);
}

const MEMBERS: Record<TrustRole, string> = {
  campaign: "campaigns",
  test_result: "test_results",
  agent_evidence: "agent_evaluation_evidence",
  qualification_statement: "qualification_statement",
  qualification_status: "qualification_status_chain",
  runtime_measurement: "runtime_measurement",
};

test("the check values of the format's description", () => {
  const { bundle } = recorded("valid-minimal.json");
  const statement = sealAgain("qualification_statement", bundle.qualification_statement);
  const payload = Buffer.from(statement.payload, "base64");
  const outcomes = decoded(bundle.agent_evaluation_evidence[0]).predicate.terminal_outcomes;
  expect({
    key: publicKeyText(testKey("qualification_statement-1"), tools),
    parent: merkleParent(digestOfBytes("a", tools), digestOfBytes("b", tools), tools),
    manifest: digestOf(bundle.candidate_manifest, tools),
    campaign: digestsOf(bundle.campaigns)[0],
    root: closureOf(outcomes, tools).terminal_outcomes_root,
    graph: graphOf(bundle),
    statement: digestOfBytes(payload, tools),
    message: signedBytes(statement.payloadType, payload).toString("utf8", 0, 52),
    signature: statement.signatures[0]?.sig,
  }).toEqual({
    key: "MCowBQYDK2VwAyEAZZjrGbb5szYN_jBSaAfJmUQ1VzLiekCetrSL6Hwu404",
    parent: "sha256:c34a31e8ce1be372a04b0813c427e269b3b80ce965cb24b4a08a5dd87684c088",
    manifest: "sha256:ea401bc7e762b2ca37193cfe9749035c6b7d56b993bf9862a95df16f8ad1da83",
    campaign: "sha256:403e7d10b91be52190eee8ee57d5934399bb2d5205ddde823ae7a1c24b93647a",
    root: "sha256:661d221bdf3526ce19f49cdf764a2e7cbd430181217cb23e78b1d8c74eea4dac",
    graph: "sha256:5501fa89027fa8ee46388328eff65004c746e0a717f399540befecf7443a71ec",
    statement: "sha256:7bb2ad7aef66e562a3440d6e3ed3d000c598426f1255d80e1b4d797013c9b55f",
    message: 'DSSEv1 28 application/vnd.in-toto+json 857 {"_type":',
    signature: "PEedlUb/ZmlVId7QG4tNU0K9r2TW96wvLwNYpT62k0BJx9JpSvD406SaIVnbwxOcHDmBs4I4esRmZHhT2tnoCw==",
  });
});

test.each(FILES)("every envelope and key of %s is reproduced byte for byte", (file) => {
  const { bundle, context } = recorded(file);
  for (const [role, member] of Object.entries(MEMBERS) as [TrustRole, string][]) {
    const signer = file === "evaluator-key-substituted.json" && role === "agent_evidence" ? "outsider" : undefined;
    for (const envelope of [bundle[member]].flat()) expect(sealAgain(role, envelope, signer)).toEqual(envelope);
    for (const [id, key] of Object.entries(context.trust[role].keys))
      expect(publicKeyText(testKey(id), tools)).toBe(key);
  }
});

test.each(FILES.filter((file) => file.startsWith("valid-")))("the closures and the graph digest of %s", (file) => {
  const { bundle, observed } = recorded(file);
  for (const { predicate } of bundle.agent_evaluation_evidence.map(decoded))
    expect(predicate).toMatchObject(closureOf(predicate.terminal_outcomes, tools));
  expect(graphOf(bundle)).toBe(observed.payload_digests.qualification_graph);
});

test("the recorded Merkle tree of three challenges has the same root and proofs", () => {
  const { bundle } = recorded("valid-two-campaigns.json");
  const outcomes: Outcome[] = decoded(bundle.agent_evaluation_evidence[1]).predicate.terminal_outcomes;
  const leaves = outcomes.map(({ challenge_commitment }) => challenge_commitment);
  // The format does not specify the padding. This tree has a fourth leaf, which only the last proof shows.
  const padding = outcomes[2]?.challenge_proof[0]?.digest ?? "";
  const { plan, proof } = merkleTree([...leaves, padding], tools);
  expect({ ...plan, challenge_count: 3 }).toEqual(decoded(bundle.campaigns[1]).predicate.hidden_challenges);
  expect(leaves.map((_, index) => proof(index))).toEqual(outcomes.map(({ challenge_proof }) => challenge_proof));
});
