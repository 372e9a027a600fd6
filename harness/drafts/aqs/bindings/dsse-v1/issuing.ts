import type { Problem } from "../../../../engine/rule.ts";
import { IN_TOTO_STATEMENT, IN_TOTO_TYPE } from "../../../../jose/dsse.ts";
import { formatValue, isObject, type JsonObject, mismatchMessage } from "../../../../json.ts";
import type { LinkedRequest } from "../../linked-request.ts";
import type { Bound, Encoded, Issuing } from "../binding.ts";
import { Encoder, SUBJECT_NAMES, TYPE_PREFIX } from "./encoder.ts";
import { isSignedBy, messagesOf, openEnvelope, subjectsOf } from "./read.ts";

const CONTEXT_MEMBERS = ["now", "tenant", "assignment", "policy", "suites", "evaluators", "resolvers"];
const PREDICATE_MEMBERS = ["issuer", "tenant", "assignment", "policy", "createdAt", "expiresAt", "result", "critical"];
const SUBJECT_ROLES = ["manifest", "head", "graph"] as const;
const STATEMENT_TYPE = `${TYPE_PREFIX}statement`;

/** A member that is missing or has the wrong value is reported by that member's own audit. */
function payloadProblems({ _type, predicateType }: JsonObject, predicate: JsonObject): Problem[] {
  const { critical = [] } = predicate;
  return [
    _type !== IN_TOTO_STATEMENT && mismatchMessage("_type", _type, formatValue(IN_TOTO_STATEMENT)),
    predicateType !== STATEMENT_TYPE && mismatchMessage("predicateType", predicateType, formatValue(STATEMENT_TYPE)),
    !(Array.isArray(critical) && critical.every((name) => PREDICATE_MEMBERS.includes(name))) &&
      mismatchMessage("critical", critical, "an array of a statement's own member names"),
    ...["createdAt", "expiresAt"].map(
      (name) =>
        Number.isFinite(predicate[name]) &&
        !Number.isSafeInteger(predicate[name]) &&
        mismatchMessage(name, predicate[name], "an integer below 2^53"),
    ),
  ];
}

export function issuingRequest(encoder: Encoder, { bundle, context }: LinkedRequest): Encoded {
  const evidence = encoder.bundle({ ...bundle, statement: undefined, status: [], measurement: undefined });
  const trust = encoder.context({ ...context, lastSeen: undefined });
  return {
    bundle: { ...evidence, status: undefined },
    context: Object.fromEntries(CONTEXT_MEMBERS.map((name) => [name, trust[name]])),
  };
}

export function boundValues(encoder: Encoder, { bundle: { manifest, campaigns }, context }: LinkedRequest): Bound {
  const head = campaigns.at(-1);
  if (!head) throw new Error("A statement needs a campaign to bind");
  const hash = (role: (typeof SUBJECT_ROLES)[number]) =>
    encoder.subjectHash({ manifest, head, graph: campaigns }, role);
  return { manifest: hash("manifest"), head: hash("head"), graph: hash("graph"), ...encoder.terms(context) };
}

export const ISSUING: Issuing = {
  encode: (linked, tools) => issuingRequest(new Encoder(tools), linked),
  bound: (linked, tools) => boundValues(new Encoder(tools), linked),

  decode(statement, issuerKeys, tools) {
    const opened = openEnvelope(statement, IN_TOTO_TYPE, tools);
    const { payload } = opened;
    const predicate = isObject(payload.predicate) ? payload.predicate : {};
    const { policy, assignment, tenant, issuer, createdAt, expiresAt, result } = predicate;
    // Trying these first is faster for an issuer with many keys.
    const named = issuerKeys.filter(({ kid }) => opened.signatures.some(({ keyid }) => keyid === kid));
    return {
      flaws: [...opened.problems, ...opened.signatureProblems, ...messagesOf(payloadProblems(payload, predicate))],
      signed: [...named, ...issuerKeys].some((key) => isSignedBy(key, opened, tools)),
      subjects: subjectsOf(payload).map(({ name, digest }) => ({
        role: SUBJECT_ROLES.find((role) => SUBJECT_NAMES[role] === name) ?? "other",
        digest,
      })),
      ...{ policy, assignment, tenant, issuer, createdAt, expiresAt, result },
    };
  },
};
