import { createPrivateKey, sign } from "node:crypto";
import { canonicalize, digestOf } from "./canonical.ts";
import { PAYLOAD_TYPE, PREDICATE_PREFIX, preAuthenticationEncoding } from "./envelope.ts";
import {
  checkBindings,
  checkGraph,
  completedBy,
  type Evidence,
  graphDigest,
  identifyCandidate,
  isEvidenceAccepted,
  readEvidence,
  replayPolicy,
} from "./evidence.ts";
import { type IssuerContext, issuerContextShape, STATEMENT } from "./model.ts";
import { demand, explain, need } from "./refusal.ts";
import { isObject } from "./shape.ts";

const ISSUER = "https://issuer.independent-aqs.example";
const KEY_ID = "statement-1";
const LIFETIME = 30 * 24 * 60 * 60;

const pair = await crypto.subtle.generateKey({ name: "ECDSA", namedCurve: "P-256" }, true, ["sign", "verify"]);
const { kty, crv, x, y, d } = await crypto.subtle.exportKey("jwk", pair.privateKey);
const privateKey = createPrivateKey({ key: { kty, crv, x, y, d }, format: "jwk" });

export const issuer = { iss: ISSUER, keys: [{ kty, crv, x, y, kid: KEY_ID, alg: "ES256" }] };

function seal(body: unknown) {
  const payload = Buffer.from(canonicalize(body), "utf8");
  const signature = sign("sha256", preAuthenticationEncoding(payload), { key: privateKey, dsaEncoding: "ieee-p1363" });
  return {
    payloadType: PAYLOAD_TYPE,
    payload: payload.toString("base64"),
    signatures: [{ keyid: KEY_ID, sig: signature.toString("base64") }],
  };
}

const subject = (name: string, digest: string) => ({ name, digest: { sha256: digest.slice("sha256:".length) } });

function statementFor(evidence: Evidence, context: IssuerContext) {
  return {
    _type: "https://in-toto.io/Statement/v1",
    predicateType: PREDICATE_PREFIX + STATEMENT.type,
    subject: [
      subject("candidate-manifest", digestOf(evidence.manifest)),
      subject("evaluation-campaign", evidence.head.digest),
      subject("qualification-graph", graphDigest(evidence)),
    ],
    predicate: {
      issuer: ISSUER,
      tenant: context.tenant,
      assignment: digestOf(context.assignment),
      policy: digestOf(context.policy),
      createdAt: context.now,
      expiresAt: Math.min(context.now + LIFETIME, Number.MAX_SAFE_INTEGER),
      result: "QUALIFIED",
    },
  };
}

export function issueStatement(bundle: unknown, context: unknown) {
  try {
    need(issuerContextShape(context), "the context is malformed");
    need(isObject(bundle), "the bundle is missing");
    const evidence = readEvidence(bundle);
    demand(isEvidenceAccepted(evidence, context), "an envelope is not signed by a pinned party");
    checkGraph(evidence);
    identifyCandidate(evidence, [], context.now);
    checkBindings(evidence, [], context);
    replayPolicy(evidence, context.policy);
    need(completedBy(evidence, context.now), "a campaign completes in the future");
    return { statement: seal(statementFor(evidence, context)) };
  } catch (error) {
    return { refused: explain(error).reason };
  }
}
