import { createHash, createPrivateKey, sign } from "node:crypto";
import type { IssueRequest } from "../../../../harness/drafts/aacp/messages.ts";
import { createStatusList } from "../../../reference/aacp/index.ts";
import { credentialHeader } from "../../../reference/aacp/issue.ts";
import { signJwt } from "../../../reference/aacp/signer.ts";
import { aacp } from "../../../reference/adapter.ts";
import { ISSUER } from "../../../reference/operations.ts";
import { LIST_SIZE, signingOptionsFor } from "../../../reference/signing.ts";
import type { AacpFault } from "../../variant.ts";
import { issuer, issuerWithRequest, signatureOf, writingIssuer } from "./issuer.ts";
import { TEST_ONLY_SHORT_KEY } from "./test-only-short-key.ts";

const { d, p, q, dp, dq, qi, ...SHORT_PUBLIC_KEY } = TEST_ONLY_SHORT_KEY;

export const SIGNING_FAULTS: AacpFault[] = [
  {
    name: "hashed-twice",
    breaks: "AACP-SIGNED-JWT",
    how: "It passes a digest to a signing function that hashes its input again.",
    start: () =>
      writingIssuer({ signature: (input, signer) => signatureOf(createHash("sha256").update(input).digest(), signer) }),
  },
  {
    name: "none-by-default",
    breaks: "AACP-NO-NONE",
    how: "When the request picks no algorithm, its library falls back to none.",
    start: () => {
      const unsecured = writingIssuer({
        header: (header) => JSON.stringify({ ...header, alg: "none" }),
        signature: () => Buffer.alloc(0),
      });
      return (request: IssueRequest) => (request.algorithm ? aacp.issue : unsecured)(request);
    },
  },
  {
    name: "alg-always-es256",
    breaks: "JWS-ALG",
    how: "Its header says ES256, whichever key signs.",
    algorithms: ["ES256", "ES384"],
    start: () => issuer({ header: (signer) => credentialHeader({ ...signer, alg: "ES256" }) }),
  },
  {
    name: "ecdsa-in-der",
    breaks: "JWA-ECDSA-FORM",
    how: "It leaves an ECDSA signature in DER, as OpenSSL returns it.",
    start: () => writingIssuer({ signature: (input, { key }) => sign("sha256", input, key) }),
  },
  {
    name: "short-rsa-key",
    breaks: "JWA-RSA-SIZE",
    how: "It signs with an RSA key of 1,024 bits.",
    algorithms: ["RS256"],
    declares: { issuer: { iss: ISSUER, keys: [SHORT_PUBLIC_KEY] } },
    start: () => {
      const signer = { ...SHORT_PUBLIC_KEY, key: createPrivateKey({ key: TEST_ONLY_SHORT_KEY, format: "jwk" }) };
      return issuer({
        claimStatus: () => ({}),
        sign: (_, claims) => signJwt(credentialHeader(signer), claims, signer),
      });
    },
  },
  {
    name: "eddsa-relabelled",
    breaks: "SUITE-KEY-LABEL",
    how: "It writes Ed25519 in the header for a key that it lists under EdDSA.",
    algorithms: ["ES256", "EdDSA"],
    start: () =>
      issuer({ header: (signer) => credentialHeader(signer.alg === "EdDSA" ? { ...signer, alg: "Ed25519" } : signer) }),
  },
  {
    name: "first-key-of-family",
    breaks: "SUITE-REQUESTED-ALGORITHM",
    how: "It picks a key by its type, so a request for ES384 is signed under ES256.",
    algorithms: ["ES256", "ES384"],
    start: () => issuerWithRequest(({ algorithm }) => (algorithm?.startsWith("ES") ? { algorithm: "ES256" } : {})),
  },
  {
    name: "list-dated-by-evaluation",
    breaks: "SUITE-ISSUED-STATUS",
    how: "It dates the status list from the evaluation, so for an old one the list has already expired.",
    start: () => async (request: IssueRequest) => {
      const reply = await aacp.issue(request);
      const [uri] = Object.keys(("statusLists" in reply && reply.statusLists) || {});
      if (uri === undefined) return reply;
      const signing = { ...signingOptionsFor(request), clock: () => request.evaluation.completedAt };
      return { ...reply, statusLists: { [uri]: await createStatusList({ uri, size: LIST_SIZE }).sign(signing) } };
    },
  },
];
