// The objects of spec/dsse-v1.md. Rules that span two objects, and the uniqueness of names, are stated only there.
import { type Static, type TProperties, Type } from "@sinclair/typebox";
import { OneOf } from "../../../../protocol/shapes.ts";

const REQUIRED_KINDS = ["code", "model", "prompt", "tools", "configuration", "environment"] as const;

const Text = Type.String({ minLength: 1 });
const Texts = Type.Array(Text);
const Count = Type.Integer({ minimum: 0, maximum: Number.MAX_SAFE_INTEGER });
const Time = Type.Integer({ ...Count, description: "Seconds since 1970." });
const Digest = Type.String({ pattern: "^sha256:[0-9a-f]{64}$" });
const Previous = Type.Union([Digest, Type.Null()]);
const Versioned = Type.Object({ name: Text, version: Text });
const Kind = OneOf([...REQUIRED_KINDS, "resource"]);
const Suite = OneOf(["Ed25519", "ES256"]);
const Subject = Type.Object({
  name: Text,
  digest: Type.Object({ sha256: Type.String({ pattern: "^[0-9a-f]{64}$" }) }),
});

/** Requires an array to contain, for each of these values, an object with that value in `member`. */
const oneWithEach = (member: string, values: readonly string[]) => ({
  allOf: values.map((value) => ({ contains: Type.Object({ [member]: Type.Literal(value) }) })),
});

const Envelope = Type.Object(
  {
    payloadType: Type.Literal("application/vnd.in-toto+json"),
    payload: Type.String({ pattern: "^[A-Za-z0-9+/_-]+={0,2}$", description: "Base64 of the payload's JCS form." }),
    signatures: Type.Array(
      Type.Object({
        keyid: Type.Optional(Type.String({ description: "A hint, which may be empty." })),
        sig: Type.String({ description: "Base64. One that cannot be decoded is skipped." }),
      }),
      { minItems: 1 },
    ),
  },
  { description: "A DSSE envelope." },
);

const Element = Type.Object(
  { kind: Kind, name: Text, digest: Type.Optional(Digest), alias: Type.Optional(Text) },
  { oneOf: [Type.Object({ digest: Type.Unknown() }), Type.Object({ alias: Type.Unknown() })] },
);

const Manifest = Type.Object(
  { candidate: Text, elements: Type.Array(Element, oneWithEach("kind", REQUIRED_KINDS)) },
  { description: "The Candidate Manifest." },
);
export type Manifest = Static<typeof Manifest>;

function Payload<T extends TProperties>(type: string, subjects: string[], members: T, description: string) {
  const critical = Type.Optional(Type.Array(OneOf([...Object.keys(members), "critical"])));
  return Type.Object(
    {
      _type: Type.Literal("https://in-toto.io/Statement/v1"),
      predicateType: Type.Literal(`urn:agent-conformance:dsse-v1:${type}`),
      predicate: Type.Object<T>({ ...members, critical }),
      subject: Type.Array(Subject, { maxItems: subjects.length, ...oneWithEach("name", subjects) }),
    },
    { description: `The decoded payload of ${description}.` },
  );
}

const terms = { tenant: Text, assignment: Digest, policy: Digest };

const Result = Payload(
  "result",
  ["candidate-manifest"],
  { evaluator: Text, campaign: Text, test: Text, run: Count, outcome: OneOf(["PASSED", "FAILED"]), violations: Texts },
  "a test result",
);

const Campaign = Payload(
  "campaign",
  ["candidate-manifest"],
  {
    ...{ id: Text, evaluator: Text, ...terms, harness: Versioned, suite: Versioned },
    ...{ startedAt: Time, completedAt: Time },
    ...{ results: Type.Array(Digest, { minItems: 1 }), previous: Previous, graph: Digest },
  },
  "an Evaluation Campaign",
);

const Statement = Payload(
  "statement",
  ["candidate-manifest", "evaluation-campaign", "qualification-graph"],
  { issuer: Text, ...terms, createdAt: Time, expiresAt: Time, result: OneOf(["QUALIFIED", "NOT_QUALIFIED"]) },
  "a Qualification Statement",
);

const Status = Payload(
  "status",
  ["qualification-statement"],
  {
    ...{ authority: Text, sequence: Count, previous: Previous },
    ...{ state: OneOf(["QUALIFIED", "SUSPENDED", "REVOKED", "SUPERSEDED"]), issuedAt: Time, nextUpdate: Time },
  },
  "a status entry",
);

const Resolution = Payload(
  "resolution",
  ["resolved"],
  { resolver: Text, tenant: Text, alias: Text, from: Time, until: Time },
  "the resolution of an alias",
);

const Measurement = Payload(
  "measurement",
  ["candidate-manifest"],
  {
    ...{ measurer: Text, method: Text, tenant: Text, assignment: Digest, request: Digest, measuredAt: Time },
    elements: Type.Array(Type.Object({ kind: Kind, name: Text, digest: Digest, alias: Type.Optional(Type.Never()) })),
  },
  "a measurement of what is running",
);

/** The type of each payload, keyed by the last part of its `predicateType`. */
export interface Payloads {
  result: Static<typeof Result>;
  campaign: Static<typeof Campaign>;
  statement: Static<typeof Statement>;
  status: Static<typeof Status>;
  resolution: Static<typeof Resolution>;
  measurement: Static<typeof Measurement>;
}

const Envelopes = Type.Array(Envelope, { minItems: 1 });
const evidence = {
  manifest: Manifest,
  results: Envelopes,
  campaigns: Envelopes,
  resolutions: Type.Optional(Type.Array(Envelope)),
};

const Policy = Type.Object(
  {
    ...{ id: Text, harness: Versioned, suite: Versioned, requiredTests: Texts, mustPass: Texts },
    minPassPercent: Type.Integer({ minimum: 0, maximum: 100 }),
    invariants: Texts,
    coveredChanges: Type.Array(Type.Object({ kind: Kind, name: Text, from: Digest, to: Digest })),
  },
  { description: "The Qualification Policy." },
);

const Parties = Type.Array(
  Type.Object({
    id: Text,
    threshold: Type.Integer({ minimum: 1 }),
    keys: Type.Array(Type.Object({ kty: Text, kid: Text, alg: Suite }, { description: "A public JWK." })),
  }),
);

const issuingTrust = {
  now: Time,
  tenant: Text,
  assignment: Type.Object({ id: Text, scope: Type.Array(Type.Object({ action: Text, resource: Text })) }),
  policy: Policy,
  suites: Type.Array(Suite),
  evaluators: Parties,
  resolvers: Parties,
};

const Context = Type.Object(
  {
    ...issuingTrust,
    request: Type.Object({ id: Text, action: Text, resource: Text }),
    ...{ vocabulary: Texts, issuers: Parties, statusAuthorities: Parties, measurers: Parties },
    ...{ measurementMethods: Texts, maxStatusAge: Count, maxMeasurementAge: Count },
    lastSeen: Type.Union([Type.Object({ sequence: Count, digest: Digest }), Type.Null()]),
  },
  { description: "The `context` of `aqs.verify`: every trust input." },
);

export const DSSE_V1_SHAPES = {
  "dsse-v1.envelope": Envelope,
  "dsse-v1.bundle": Type.Object(
    { ...evidence, statement: Envelope, status: Envelopes, measurement: Envelope },
    { description: "The `bundle` of `aqs.verify`: what the presenter brings." },
  ),
  "dsse-v1.context": Context,
  "dsse-v1.issuing-bundle": Type.Object(evidence, { description: "The `bundle` of `aqs.issue`." }),
  "dsse-v1.issuing-context": Type.Object(issuingTrust, { description: "The `context` of `aqs.issue`." }),
  "dsse-v1.manifest": Manifest,
  "dsse-v1.policy": Policy,
  "dsse-v1.result": Result,
  "dsse-v1.campaign": Campaign,
  "dsse-v1.statement": Statement,
  "dsse-v1.status": Status,
  "dsse-v1.resolution": Resolution,
  "dsse-v1.measurement": Measurement,
};
