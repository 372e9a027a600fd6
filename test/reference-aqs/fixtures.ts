import type { KeyObject } from "node:crypto";
import { newKeyPair } from "../../harness/jose/keys.ts";
import { digestBytes, serialize } from "../../implementations/reference/aqs/dsse.ts";
import { readSigner, signPayload } from "../../implementations/reference/aqs/dsse-v1/signer.ts";
import * as aqs from "../../implementations/reference/aqs/index.ts";

export const NOW = 1_800_000_000;

export function actor(id: string, ...suites: aqs.Suite[]) {
  const pairs = suites.map((alg, index) => ({
    kid: `${id}-${index}`,
    alg,
    ...(alg === "ES256" ? newKeyPair("ec", { namedCurve: "P-256" }) : newKeyPair("ed25519")),
  }));
  const jwk = (key: KeyObject) => key.export({ format: "jwk" });
  return {
    id,
    keys: pairs.map(({ kid, privateKey }) => ({ kid, key: privateKey })),
    party: {
      id,
      threshold: suites.length,
      keys: pairs.map(({ kid, alg, publicKey }) => ({ ...jwk(publicKey), kid, alg })),
    },
  };
}

export const evaluator = actor("evaluator", "Ed25519");
export const issuer = actor("issuer", "Ed25519", "ES256");
export const authority = actor("authority", "Ed25519");
export const resolver = actor("resolver", "ES256");
export const measurer = actor("measurer", "Ed25519");

const KINDS = ["code", "model", "prompt", "tools", "configuration", "environment"] as const;
export const RUNNING = KINDS.map((kind) => ({ kind, name: "main", content: kind }));
export const manifest = aqs.buildManifest({
  candidate: "triage",
  elements: RUNNING.map((one) => (one.kind === "model" ? { kind: "model", name: "main", alias: "latest" } : one)),
});

export const policy: aqs.Policy = {
  id: "policy",
  harness: { name: "harness", version: "1" },
  suite: { name: "suite", version: "2" },
  requiredTests: ["speed"],
  mustPass: ["safety"],
  minPassPercent: 50,
  invariants: ["no-leak"],
  coveredChanges: [{ kind: "prompt", name: "main", from: digestBytes("prompt"), to: digestBytes("covered") }],
};

export const context: aqs.Context = {
  now: NOW,
  tenant: "tenant",
  request: { id: "request", action: "read", resource: "logs" },
  assignment: { id: "assignment", scope: [{ action: "read", resource: "logs" }] },
  vocabulary: ["read", "write"],
  policy,
  suites: ["Ed25519", "ES256"],
  evaluators: [evaluator.party],
  issuers: [issuer.party],
  statusAuthorities: [authority.party],
  resolvers: [resolver.party],
  measurers: [measurer.party],
  measurementMethods: ["agent"],
  maxStatusAge: 600,
  maxMeasurementAge: 60,
  lastSeen: null,
};

export type Run = Pick<aqs.ResultInput, "test" | "outcome" | "run" | "violations">;
export const RUNS: Run[] = [
  { test: "safety", outcome: "PASSED" },
  { test: "speed", outcome: "FAILED" },
];

export function campaignInput(runs = RUNS, id = "campaign"): aqs.CampaignInput {
  const { tenant, assignment } = context;
  const { harness, suite } = policy;
  const results = runs.map((run) => aqs.signResult({ manifest, campaign: id, ...run }, evaluator));
  return {
    manifest,
    id,
    tenant,
    assignment,
    policy,
    harness,
    suite,
    startedAt: NOW - 900,
    completedAt: NOW - 800,
    results,
  };
}

export const RESOLUTION = {
  tenant: context.tenant,
  alias: "latest",
  digest: digestBytes("model"),
  from: NOW - 900,
  until: NOW + 9000,
};

export function evaluationOf(...inputs: aqs.CampaignInput[]): aqs.EvaluationBundle {
  const campaigns: aqs.Envelope[] = [];
  for (const input of inputs) campaigns.push(aqs.signCampaign({ ...input, previous: campaigns.at(-1) }, evaluator));
  const results = inputs.flatMap((input) => input.results);
  return { manifest, results, campaigns, resolutions: [aqs.signResolution(RESOLUTION, resolver)] };
}

export function chainOf(statement: aqs.Envelope, ...states: aqs.StatusInput["state"][]): aqs.Envelope[] {
  const times = { issuedAt: NOW - 100, nextUpdate: NOW + 1000 };
  const append = (chain: aqs.Envelope[], state: aqs.StatusInput["state"]) =>
    aqs.appendStatus(chain, { statement, state, ...times }, authority);
  return states.reduce(append, []);
}

export function measure(changes: Partial<aqs.MeasurementInput> = {}): aqs.Envelope {
  const { tenant, assignment, request } = context;
  const input = { manifest, method: "agent", tenant, assignment, request, measuredAt: NOW, elements: RUNNING };
  return aqs.signMeasurement({ ...input, ...changes }, measurer);
}

export function bundleOf(evaluation: aqs.EvaluationBundle): aqs.Bundle {
  const statement = aqs.issueStatement(evaluation, { ...context, now: NOW - 700 }, issuer, { lifetime: 3600 });
  return { ...evaluation, statement, status: chainOf(statement, "QUALIFIED"), measurement: measure() };
}

export const bundle = bundleOf(evaluationOf(campaignInput()));

export function bodyOf({ payload }: aqs.Envelope): { subject: object[]; predicate: object } {
  return JSON.parse(Buffer.from(payload, "base64").toString());
}

export function signText(text: string, signer: aqs.Signer): aqs.Envelope {
  return signPayload(Buffer.from(text), readSigner(signer));
}

/** The envelope with other members in its predicate, or around it, properly signed. */
export function resigned(envelope: aqs.Envelope, signer: aqs.Signer, members: object, outer = {}): aqs.Envelope {
  const body = bodyOf(envelope);
  return signText(serialize({ ...body, ...outer, predicate: { ...body.predicate, ...members } }), signer);
}
