import * as v from "valibot";
import { array, COUNT, type Members, object, oneOf, type Schema, TEXT, TEXTS } from "../../validation.ts";
import { DIGEST } from "../input.ts";
import {
  type Campaign,
  type Measurement,
  REQUIRED_KINDS,
  type Resolution,
  type Statement,
  type StatusEntry,
  type TestResult,
} from "./artifacts.ts";

export type Role = "evaluators" | "issuers" | "statusAuthorities" | "resolvers" | "measurers";

/** One kind of artifact in spec/dsse-v1.md, with the schema of its predicate. */
export interface Form<Predicate = unknown> {
  readonly predicateType: string;
  readonly role: Role;
  readonly signerMember: string;
  readonly subjects: readonly string[];
  readonly members: Members<Predicate>;
  readonly predicate: Schema;
}

export const TIME = COUNT;
export const VERSIONED = object({ name: TEXT, version: TEXT });
export const KIND = oneOf(...REQUIRED_KINDS, "resource");

const ELEMENT = v.pipe(
  object({ kind: KIND, name: TEXT, digest: v.optional(DIGEST), alias: v.optional(TEXT) }),
  v.check(
    ({ digest, alias }) => (digest === undefined) !== (alias === undefined),
    "must have either a digest or an alias",
  ),
);
const PINNED_ELEMENT = v.pipe(ELEMENT as Schema, object({ digest: DIGEST }));

export const MANIFEST = object({ candidate: TEXT, elements: array(ELEMENT) });

function form<Predicate>(
  name: string,
  role: Role,
  signerMember: keyof Predicate & string,
  subjects: readonly string[],
  members: Members<Predicate>,
): Form<Predicate> {
  const predicateType = `urn:agent-conformance:dsse-v1:${name}`;
  return { predicateType, role, signerMember, subjects, members, predicate: object(members) };
}

export const RESULT = form<TestResult>("result", "evaluators", "evaluator", ["candidate-manifest"], {
  evaluator: TEXT,
  campaign: TEXT,
  test: TEXT,
  run: COUNT,
  outcome: oneOf("PASSED", "FAILED"),
  violations: TEXTS,
});

export const CAMPAIGN = form<Campaign>("campaign", "evaluators", "evaluator", ["candidate-manifest"], {
  id: TEXT,
  evaluator: TEXT,
  tenant: TEXT,
  assignment: DIGEST,
  policy: DIGEST,
  harness: VERSIONED,
  suite: VERSIONED,
  startedAt: TIME,
  completedAt: TIME,
  results: array(DIGEST, 1),
  previous: v.nullable(DIGEST),
  graph: DIGEST,
});

const STATEMENT_SUBJECTS = ["candidate-manifest", "evaluation-campaign", "qualification-graph"];

export const STATEMENT = form<Statement>("statement", "issuers", "issuer", STATEMENT_SUBJECTS, {
  issuer: TEXT,
  tenant: TEXT,
  assignment: DIGEST,
  policy: DIGEST,
  createdAt: TIME,
  expiresAt: TIME,
  result: oneOf("QUALIFIED", "NOT_QUALIFIED"),
});

export const STATUS = form<StatusEntry>("status", "statusAuthorities", "authority", ["qualification-statement"], {
  authority: TEXT,
  sequence: COUNT,
  previous: v.nullable(DIGEST),
  state: oneOf("QUALIFIED", "SUSPENDED", "REVOKED", "SUPERSEDED"),
  issuedAt: TIME,
  nextUpdate: TIME,
});

export const RESOLUTION = form<Resolution>("resolution", "resolvers", "resolver", ["resolved"], {
  resolver: TEXT,
  tenant: TEXT,
  alias: TEXT,
  from: TIME,
  until: TIME,
});

export const MEASUREMENT = form<Measurement>("measurement", "measurers", "measurer", ["candidate-manifest"], {
  measurer: TEXT,
  method: TEXT,
  tenant: TEXT,
  assignment: DIGEST,
  request: DIGEST,
  measuredAt: TIME,
  elements: array(PINNED_ELEMENT),
});
