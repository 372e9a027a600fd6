import { randomUUID } from "node:crypto";
import { createRequire } from "node:module";
import { deflateSync } from "node:zlib";
import type { IssueRequest } from "../../../harness/drafts/aacp/messages.ts";
import { issuer } from "../../faulty/aacp/issue/issuer.ts";
import type { Tally } from "../../reference/aacp/capability-checks.ts";
import * as library from "../../reference/aacp/index.ts";
import { ISSUING_STEPS, type IssuingSteps, runIssuing } from "../../reference/aacp/issue.ts";
import { resolveSigner, signJwt } from "../../reference/aacp/signer.ts";
import { aacpOperations, ISSUER } from "../../reference/operations.ts";
import { TEST_ONLY_KEYS } from "../../reference/test-only-keys.ts";

/** The reference issuer, with whole lists of steps replaced. */
export function issuerWith(changes: Partial<IssuingSteps>) {
  const issueCredential: typeof library.issueCredential = (submission, options) =>
    runIssuing({ ...ISSUING_STEPS, ...changes }, submission, options);
  return aacpOperations({ ...library, issueCredential }).issue;
}

/** An issuer whose credentials have no status, and whose replies have no lists. */
export function withoutStatus(changes: Parameters<typeof issuer>[0]) {
  const issue = issuer({ ...changes, claimStatus: () => ({}) });
  return async (request: IssueRequest) => ({ ...(await issue(request)), statusLists: undefined });
}

/** An issuer with one list for all its credentials: 8 bits wide, not compressed, unlimited, and under another key. */
export function sharingOneList() {
  const uri = `${ISSUER}/status/${randomUUID()}`;
  let issued = 0;
  const issue = issuer({ claimStatus: () => ({ status: { status_list: { uri, idx: issued++ } } }) });
  return async (request: IssueRequest) => {
    const reply = await issue(request);
    if (!("credential" in reply)) return reply;
    const signer = resolveSigner({ key: TEST_ONLY_KEYS[request.algorithm === "ES384" ? "ES256" : "ES384"] });
    const lst = deflateSync(Buffer.alloc(issued), { level: 0 }).toString("base64url");
    const header = { alg: signer.alg, typ: "statuslist+jwt", kid: signer.kid };
    const list = await signJwt(header, { sub: uri, iat: request.now, status_list: { bits: 8, lst } }, signer);
    return { ...reply, statusLists: { [uri]: list } };
  };
}

interface JStat {
  readonly normal: { inv(probability: number, mean: number, deviation: number): number };
}

function wilsonBound(successes: number, runs: number, confidence: number): number {
  const z = (createRequire(import.meta.url)("jstat") as JStat).normal.inv(confidence, 0, 1);
  const spread = z * Math.sqrt((successes * (runs - successes)) / runs + z ** 2 / 4);
  return Math.max(0, (successes + z ** 2 / 2 - spread) / (runs + z ** 2));
}

export function meetsWilsonBounds({ criteria, runs, successes }: Tally): boolean {
  return criteria.every(
    ({ confidence, minSuccessRate }) =>
      confidence === undefined || wilsonBound(successes, runs, confidence) >= minSuccessRate,
  );
}
