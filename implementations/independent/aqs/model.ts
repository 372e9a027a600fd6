import {
  absent,
  anything,
  count,
  distinct,
  either,
  listOf,
  matching,
  type Of,
  oneOf,
  record,
  text,
  where,
} from "./shape.ts";

export const REQUIRED_KINDS = ["code", "model", "prompt", "tools", "configuration", "environment"] as const;

const digest = matching(/^sha256:[0-9a-f]{64}$/);
const previous = either(digest, oneOf(null));
const texts = listOf(text);
const versioned = record({ name: text, version: text });
const kind = oneOf(...REQUIRED_KINDS, "resource");
const pinnedElement = record({ kind, name: text, digest, alias: absent });
const aliasElement = record({ kind, name: text, alias: text, digest: absent });

export const elementKey = (element: { kind: string; name: string }) => `${element.kind}/${element.name}`;

export const manifestShape = record({
  candidate: text,
  elements: where(listOf(either(pinnedElement, aliasElement)), (elements) => distinct(elements, elementKey)),
});

export const statementShape = record({
  _type: oneOf("https://in-toto.io/Statement/v1"),
  predicateType: text,
  predicate: record({ critical: either(absent, texts) }),
  subject: listOf(record({ name: text, digest: record({ sha256: matching(/^[0-9a-f]{64}$/) }) })),
});

export const RESULT = {
  type: "result",
  subjects: ["candidate-manifest"],
  members: {
    evaluator: text,
    campaign: text,
    test: text,
    run: count,
    outcome: oneOf("PASSED", "FAILED"),
    violations: texts,
  },
};

export const CAMPAIGN = {
  type: "campaign",
  subjects: ["candidate-manifest"],
  members: {
    id: text,
    evaluator: text,
    tenant: text,
    assignment: digest,
    policy: digest,
    harness: versioned,
    suite: versioned,
    startedAt: count,
    completedAt: count,
    results: where(listOf(digest), (results) => results.length > 0),
    previous,
    graph: digest,
  },
};

export const STATEMENT = {
  type: "statement",
  subjects: ["candidate-manifest", "evaluation-campaign", "qualification-graph"],
  members: {
    issuer: text,
    tenant: text,
    assignment: digest,
    policy: digest,
    createdAt: count,
    expiresAt: count,
    result: oneOf("QUALIFIED", "NOT_QUALIFIED"),
  },
};

export const STATUS = {
  type: "status",
  subjects: ["qualification-statement"],
  members: {
    authority: text,
    sequence: count,
    previous,
    state: oneOf("QUALIFIED", "SUSPENDED", "REVOKED", "SUPERSEDED"),
    issuedAt: count,
    nextUpdate: count,
  },
};

export const RESOLUTION = {
  type: "resolution",
  subjects: ["resolved"],
  members: { resolver: text, tenant: text, alias: text, from: count, until: count },
};

export const MEASUREMENT = {
  type: "measurement",
  subjects: ["candidate-manifest"],
  members: {
    measurer: text,
    method: text,
    tenant: text,
    assignment: digest,
    request: digest,
    measuredAt: count,
    elements: where(listOf(pinnedElement), (measured) => distinct(measured, elementKey)),
  },
};

const key = record({ kid: text, alg: text, kty: text, crv: anything, x: anything, y: anything });
const party = record({ id: text, threshold: where(count, (threshold) => threshold >= 1), keys: listOf(key) });
const parties = where(listOf(party), (list) => distinct(list, ({ id }) => id));

const policy = record({
  id: text,
  harness: versioned,
  suite: versioned,
  requiredTests: texts,
  mustPass: texts,
  minPassPercent: where(count, (percent) => percent <= 100),
  invariants: texts,
  coveredChanges: listOf(record({ kind, name: text, from: digest, to: digest })),
});

const issuerMembers = {
  now: count,
  tenant: text,
  assignment: record({ id: text, scope: listOf(record({ action: text, resource: text })) }),
  policy,
  suites: texts,
  evaluators: parties,
  resolvers: parties,
};

export const actionShape = record({ id: text, action: text, resource: text });
export const issuerContextShape = record(issuerMembers);
export const contextShape = record({
  ...issuerMembers,
  request: actionShape,
  vocabulary: texts,
  issuers: parties,
  statusAuthorities: parties,
  measurers: parties,
  measurementMethods: texts,
  maxStatusAge: count,
  maxMeasurementAge: count,
  lastSeen: either(record({ sequence: count, digest }), oneOf(null)),
});

export type Action = Of<typeof actionShape>;
export type Context = Of<typeof contextShape>;
export type IssuerContext = Of<typeof issuerContextShape>;
export type Party = Of<typeof party>;
export type PinnedKey = Of<typeof key>;
export type Policy = Of<typeof policy>;
export type Element = { kind: string; name: string; digest: string };
