import * as v from "valibot";
import { checkCreatedAfterCampaigns, checkExpiry } from "../../../reference/aqs/dsse-v1/binding-checks.ts";
import { checkPredicateType } from "../../../reference/aqs/dsse-v1/form-checks.ts";
import { CAMPAIGN, STATEMENT, TIME } from "../../../reference/aqs/dsse-v1/forms.ts";
import { TEXT } from "../../../reference/validation.ts";
import type { FaultDefinition } from "../../variant.ts";
import { headOnly, shapes } from "../parts.ts";
import { verifier, withContext, withReply } from "./verifier.ts";

export const STATEMENT_FAULTS: FaultDefinition[] = [
  {
    name: "statement-by-shape",
    breaks: "AQS-ATTESTATION-NOT-STATEMENT",
    how: "It accepts a campaign's predicate type on a statement, if the members are valid.",
    start: () =>
      verifier({
        checkPredicateType: (one) =>
          (one.form === STATEMENT && one.body.predicateType === CAMPAIGN.predicateType) || checkPredicateType(one),
      }),
  },
  {
    name: "equal-subjects-merged",
    breaks: "AQS-THREE-SUBJECTS",
    how: "It reads the subjects into a set, so an exact repeat disappears.",
    start: () =>
      verifier({
        checkNoSubjectRepeated: ({ body: { subject } }) =>
          new Set(subject.map(({ name, digest }) => `${name} ${digest.sha256}`)).size ===
          new Set(subject.map(({ name }) => name)).size,
      }),
  },
  {
    name: "created-at-optional",
    breaks: "AQS-PREDICATE-BINDS",
    how: "It lets the time of creation be absent, and every comparison with it is then false.",
    start: () => verifier({ checkPredicateShape: shapes(STATEMENT, { createdAt: v.optional(TIME) }) }),
  },
  {
    name: "null-never-expires",
    breaks: "AQS-STATEMENT-EXPIRY",
    how: "It reads an expiry of null as never.",
    start: () =>
      verifier({
        checkPredicateShape: shapes(STATEMENT, { expiresAt: v.nullable(TIME) }),
        checkExpiry: (evidence, trust) =>
          evidence.statement.predicate.expiresAt === null || checkExpiry(evidence, trust),
      }),
  },
  {
    name: "result-in-any-case",
    breaks: "AQS-CLOSED-RESULT",
    how: "It reads the statement's result without regard to case.",
    start: () =>
      verifier({
        checkPredicateShape: shapes(STATEMENT, { result: TEXT }),
        checkStatementResult: ({ statement }) => statement.predicate.result.toUpperCase() === "QUALIFIED",
      }),
  },
  {
    name: "expiry-zero-is-absent",
    breaks: "AQS-VERIFY-TIME",
    how: "It first tests whether the expiry is truthy, so an expiry of zero is ignored.",
    start: () =>
      verifier({
        checkExpiry: (evidence, trust) => !evidence.statement.predicate.expiresAt || checkExpiry(evidence, trust),
      }),
  },
  {
    name: "created-after-head-only",
    breaks: "BINDING-TIME-ORDER",
    how: "It assumes that the last campaign in the chain completed last.",
    start: () => verifier({ checkCreatedAfterCampaigns: (evidence) => checkCreatedAfterCampaigns(headOnly(evidence)) }),
  },
];

export const REPLY_FAULTS: FaultDefinition[] = [
  {
    name: "qualified-is-admitted",
    breaks: "AQS-NOT-AUTHORIZATION",
    how: "It claims ADMITTED once every check has passed.",
    start: () => withReply(({ result, claims }) => result === "QUALIFIED" && { claims: { ...claims, ADMITTED: true } }),
  },
  {
    name: "violation-is-indeterminate",
    breaks: "AQS-LABEL-NOT-QUALIFIED",
    how: "Its table of results has no entry for a violated invariant, so it returns INDETERMINATE.",
    start: () => withReply(({ reason }) => reason?.startsWith("invariant_violated") && { result: "INDETERMINATE" }),
  },
  {
    name: "ambiguous-alias-is-conclusive",
    breaks: "AQS-LABEL-INDETERMINATE",
    how: "It calls an alias with two resolved digests NOT_QUALIFIED.",
    start: () => withReply(({ reason }) => reason?.endsWith("more than one digest") && { result: "NOT_QUALIFIED" }),
  },
  {
    name: "in-scope-claimed-by-action",
    breaks: "SUITE-AQS-CLAIMS",
    how: "Its result is right, but it claims IN_SCOPE from the action alone.",
    start: () =>
      withReply(
        ({ claims }, { request, assignment }) =>
          claims?.IN_SCOPE === false && {
            claims: { ...claims, IN_SCOPE: assignment.scope.some(({ action }) => action === request.action) },
          },
      ),
  },
  {
    name: "valid-at-expiry",
    breaks: "BINDING-TIME-LIMITS",
    how: "It accepts a statement in the second in which it expires.",
    start: () => verifier({ checkExpiry: ({ statement }, { now }) => now <= statement.predicate.expiresAt }),
  },
  {
    name: "unknown-members-not-hashed",
    breaks: "BINDING-DIGEST",
    how: "It reads the assignment into a record of its known members, and hashes that.",
    start: () => withContext(({ assignment: { id, scope } }) => ({ assignment: { id, scope } })),
  },
];
