// The defects that can be added to an accepted request without the issuer's private key.

import type { Declaration } from "../../../engine/declaration.ts";
import type { ExchangeDefect, Presented } from "../../../engine/exchange-script.ts";
import { decodeToken } from "../../../jose/decode.ts";
import { niDigest } from "../../../jose/ni.ts";
import { isFiniteNumber, isObject, type JsonObject } from "../../../json.ts";
import { MAX_LEEWAY } from "../../../protocol/names.ts";
import type { VerifyRequest } from "../messages.ts";

export interface PresentedCredential extends Presented<VerifyRequest> {
  header: JsonObject;
  claims: JsonObject;
}

interface Defect extends Omit<ExchangeDefect<PresentedCredential>, "request"> {
  /** Changes a copy of the accepted request. */
  apply(request: VerifyRequest, presented: PresentedCredential): unknown;
}

const OTHER = "https://other.example";
const BEYOND_LEEWAY = 2 * MAX_LEEWAY;

const encoded = (members: JsonObject) => Buffer.from(JSON.stringify(members)).toString("base64url");

function withSegments(request: VerifyRequest, replaced: Record<number, string>): void {
  request.credential = Object.assign(request.credential.split("."), replaced).join(".");
}

function flipped(signature: Buffer = Buffer.of()): string {
  return Buffer.from(signature.map((byte, at) => (at === signature.length >> 2 ? byte ^ 1 : byte))).toString(
    "base64url",
  );
}

/** `EdDSA` and `Ed25519` are two names for one signature, so they do not count as different algorithms. */
function otherAlgorithms({ algorithms }: Declaration, alg: unknown): string[] {
  return algorithms.filter((name) => name !== alg && !(name.startsWith("Ed") && String(alg).startsWith("Ed")));
}

const whyTimeCannotMove =
  (claim: string) =>
  ({ claims, verifier }: PresentedCredential) =>
    verifier.clock === "system"
      ? "The verifier reads the real clock."
      : !isFiniteNumber(claims[claim]) && `The credential has no \`${claim}\`.`;

const CHANGES: readonly Defect[] = [
  {
    name: "altered-header",
    description: "A member is added to the header after signing",
    requirement: "AACP-VERIFY-SIGNATURE",
    apply: (request, { header }) => withSegments(request, { 0: encoded({ ...header, altered: true }) }),
  },
  {
    name: "altered-claims",
    description: "`jti` is changed after signing",
    requirement: "AACP-VERIFY-SIGNATURE",
    apply: (request, { claims }) => withSegments(request, { 1: encoded({ ...claims, jti: "altered" }) }),
  },
  {
    name: "altered-signature",
    description: "One bit of the signature is flipped",
    requirement: "AACP-VERIFY-SIGNATURE",
    apply: (request) => withSegments(request, { 2: flipped(decodeToken(request.credential).signature) }),
  },
  {
    name: "stripped-signature",
    description: "The signature is removed",
    requirement: "AACP-VERIFY-SIGNATURE",
    apply: (request) => withSegments(request, { 2: "" }),
  },
  {
    name: "none",
    description: "`alg` is `none`, with no signature",
    requirement: "AACP-NO-NONE",
    apply: (request, { header }) => withSegments(request, { 0: encoded({ ...header, alg: "none" }), 2: "" }),
  },
  {
    name: "unpermitted-algorithm",
    description: "The verifier permits only its other algorithms",
    requirement: "AACP-VERIFY-ALGORITHM",
    notApplicable: ({ header, verifier }) =>
      otherAlgorithms(verifier, header.alg).length === 0 && "The verifier has no other algorithm.",
    apply: ({ trust }, { header, verifier }) =>
      Object.assign(trust, { algorithms: otherAlgorithms(verifier, header.alg) }),
  },
  {
    name: "untrusted-issuer",
    description: "The verifier knows the keys, but as another issuer's",
    requirement: "AACP-VERIFY-ISSUER",
    apply: ({ trust }) =>
      Object.assign(trust, { issuers: trust.issuers.map(({ keys }) => ({ iss: `${OTHER}/not-the-issuer`, keys })) }),
  },
  {
    name: "other-audience",
    description: "The verifier is another audience",
    requirement: "AACP-VERIFY-AUDIENCE",
    apply: ({ trust }) => Object.assign(trust, { audience: `${OTHER}/not-the-audience` }),
  },
  {
    name: "other-agent",
    description: "Another agent presents it",
    requirement: "BCP-SUBJECT",
    apply: (request) => Object.assign(request, { agent: "spiffe://other.example/not-the-agent" }),
  },
  {
    name: "drift",
    description: "The running configuration has another digest",
    requirement: "AACP-VERIFY-CONFIGURATION",
    apply: ({ runtime }) => Object.assign(runtime ?? {}, { digest: niDigest('{"model":"another"}') }),
  },
  {
    name: "other-capability",
    description: "The verifier requires another capability",
    requirement: "AACP-VERIFY-CAPABILITY",
    apply: ({ require }) => Object.assign(require, { capability: `${OTHER}/not-the-capability` }),
  },
  {
    name: "other-profile",
    description: "The verifier requires another profile",
    requirement: "AACP-VERIFY-PROFILE",
    apply: ({ require }) => Object.assign(require, { profile: `${OTHER}/not-the-profile` }),
  },
  {
    name: "later-version",
    description: "The verifier requires a later version of the profile",
    requirement: "AACP-VERIFY-VERSION",
    apply: ({ require }) => Object.assign(require, { minVersion: `${Number.parseInt(require.minVersion, 10) + 1}.0` }),
  },
  {
    name: "expired",
    description: "It is presented ten minutes after `exp`",
    requirement: "AACP-VERIFY-EXP",
    notApplicable: whyTimeCannotMove("exp"),
    apply: (request, { claims }) => Object.assign(request, { now: Math.ceil(Number(claims.exp)) + BEYOND_LEEWAY }),
  },
  {
    name: "early",
    description: "It is presented ten minutes before `nbf`",
    requirement: "AACP-VERIFY-NBF",
    notApplicable: whyTimeCannotMove("nbf"),
    apply: (request, { claims }) => Object.assign(request, { now: Math.floor(Number(claims.nbf)) - BEYOND_LEEWAY }),
  },
  {
    name: "unreachable-list",
    description: "Its status list is unreachable",
    requirement: "SUITE-STATUS-VALID-ONLY",
    notApplicable: ({ claims: { status }, verifier }) =>
      isObject(status) && status.status_list
        ? !verifier.features.includes("status-list") && "The verifier does not declare `status-list`."
        : "The credential points to no status list.",
    apply: (request) => Object.assign(request, { statusLists: {} }),
  },
];

export const DEFECTS = CHANGES.map(
  ({ apply, ...defect }): ExchangeDefect<PresentedCredential> => ({
    ...defect,
    request(presented) {
      const request = structuredClone(presented.request);
      apply(request, presented);
      return request;
    },
  }),
);
