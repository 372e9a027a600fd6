import { readArtifact, readArtifacts } from "./envelope.ts";
import {
  checkBindings,
  checkGraph,
  completedBy,
  graphDigest,
  identifyCandidate,
  isEvidenceAccepted,
  readEvidence,
  replayPolicy,
} from "./evidence.ts";
import { type Context, contextShape, MEASUREMENT, STATEMENT, STATUS } from "./model.ts";
import { demand, explain, type Label, need } from "./refusal.ts";
import { checkMeasurement, isExactMatch, isInScope } from "./runtime.ts";
import { isObject } from "./shape.ts";
import { isAccepted } from "./signature.ts";
import { checkStatus, isChainAccepted } from "./status.ts";

export type Claims = Record<"VERIFIED" | "ACCEPTED" | "SATISFIED" | "EXACT_MATCH" | "IN_SCOPE", boolean | null>;

export interface Verdict {
  result: "QUALIFIED" | Label;
  reason?: string;
  claims?: Claims;
}

function runChecks(bundle: Record<string, unknown>, context: Context, claims: Claims): void {
  const { now, suites, policy } = context;
  const evidence = readEvidence(bundle);
  const statement = readArtifact(bundle.statement, STATEMENT);
  const entries = readArtifacts(bundle.status, STATUS);
  const measurement = readArtifact(bundle.measurement, MEASUREMENT);
  claims.ACCEPTED =
    isEvidenceAccepted(evidence, context) &&
    isAccepted(statement, statement.predicate.issuer, context.issuers, suites) &&
    isChainAccepted(entries, context) &&
    isAccepted(measurement, measurement.predicate.measurer, context.measurers, suites);
  demand(claims.ACCEPTED, "an envelope is not signed by a pinned party");
  claims.VERIFIED = true;

  checkGraph(evidence);
  need(statement.subjects.get("evaluation-campaign") === evidence.head.digest, "the statement has another head");
  need(statement.subjects.get("qualification-graph") === graphDigest(evidence), "the statement has another graph");

  const elements = identifyCandidate(evidence, [statement, measurement], now);
  checkBindings(evidence, [statement], context);

  replayPolicy(evidence, policy);
  claims.SATISFIED = true;
  const { result, createdAt, expiresAt } = statement.predicate;
  demand(result === "QUALIFIED", "the statement does not qualify the candidate");

  need(completedBy(evidence, createdAt), "the statement is older than a campaign");
  need(createdAt <= now, "the statement is dated in the future");
  need(now < expiresAt, "the statement has expired");

  checkStatus({ statement: statement.digest, entries }, context);

  checkMeasurement(measurement, context);
  claims.EXACT_MATCH = isExactMatch(elements, measurement.predicate.elements, policy);
  demand(claims.EXACT_MATCH, "what is running is not the qualified candidate");
  need(context.vocabulary.includes(context.request.action), "the action is not in the vocabulary");
  claims.IN_SCOPE = isInScope(context);
  demand(claims.IN_SCOPE, "the request is outside the assignment");
}

export function verifyBundle(bundle: unknown, context: unknown): Verdict {
  const claims: Claims = { VERIFIED: null, ACCEPTED: null, SATISFIED: null, EXACT_MATCH: null, IN_SCOPE: null };
  try {
    need(contextShape(context), "the context is malformed");
    need(isObject(bundle), "the bundle is missing");
    runChecks(bundle, context, claims);
    return { result: "QUALIFIED", claims };
  } catch (error) {
    return { ...explain(error), claims };
  }
}
