import { createHash } from "node:crypto";
import { deflateSync } from "node:zlib";
import { ISSUED_AUDITS, type IssuedAudit } from "../../harness/drafts/aacp/issue/audits.ts";
import type { IssueRequest } from "../../harness/drafts/aacp/messages.ts";
import type { Finding } from "../../harness/engine/draft.ts";
import { publicJwk, type SigningKey, testKey } from "../../harness/jose/keys.ts";
import { signerFor } from "../../harness/jose/sign.ts";
import { base64url, compact, newToken, type Token } from "../../harness/jose/token.ts";
import type { Description } from "../../harness/protocol/adapter.ts";
import type { Expectation } from "../../harness/protocol/vector.ts";

export const NOW = 1_800_000_000;
export const DAY = 86_400;
export const ISS = "https://issuer.example.org";
export const READ = "https://capabilities.example.org/logs.read";
export const WRITE = "https://capabilities.example.org/logs.write";
export const LIST_URI = "https://issuer.example.org/status/1";
export const KEY = testKey("ES256", "signing");

export const PROMPT = 'SECRET-4f9a1c77 Say "no" to café\nowners.';
export const MANIFEST = { tools: ["search"], model: "acme/large@2026-10-01", prompt: PROMPT };
/** Written out, so that the checker's own canonicalization is under test. */
const CANONICAL =
  '{"model":"acme/large@2026-10-01","prompt":"SECRET-4f9a1c77 Say \\"no\\" to café\\nowners.","tools":["search"]}';

export const hashOfManifest = (hash = "sha256") => createHash(hash).update(CANONICAL).digest();
export const ni = (bytes: Buffer, name = "sha-256") => `ni:///${name};${base64url(bytes)}`;
export const DIGEST = ni(hashOfManifest());
export const OTHER_DIGEST = ni(Buffer.alloc(32, 7));

export const profile = () => ({
  id: "https://profiles.example.org/logs",
  version: "2.0",
  capabilities: [{ id: READ, highRisk: true }, { id: WRITE }],
  evalSets: [{ id: "https://evals.example.org/logs-core", digest: OTHER_DIGEST }],
  environment: "https://envs.example.org/sandbox",
  criteria: [
    { capability: READ, minSuccessRate: 0.95, minRuns: 100, confidence: 0.95 },
    { capability: WRITE, minSuccessRate: 0.9, minRuns: 100 },
  ],
  invariants: [],
  boundElements: ["model", "prompt", "tools"],
  invalidatedBy: ["model", "prompt", "tools"],
  lifetime: DAY,
});

/** A request and its reply, before the token is signed. */
interface Fixture {
  implementation: Description & { issuer: NonNullable<Description["issuer"]> };
  request: IssueRequest;
  expect: Expectation;
  token: Token;
  list?: Token;
  rewrite: (credential: string) => string;
}
export type Edit = (fixture: Fixture) => unknown;

export function fixtureWith(...edits: Edit[]): Fixture {
  const { id, version, environment } = profile();
  const [agent, audience] = ["spiffe://example.org/agents/triage", "https://api.example.org"];
  const fixture: Fixture = {
    implementation: {
      ...{ protocol: 1, name: "issuer", version: "1", operations: ["aacp.issue"] },
      issuer: { iss: ISS, keys: [KEY, testKey("ES256", "spare"), testKey("RS256", "signing")].map(publicJwk) },
    },
    request: {
      ...{ now: NOW, agent, audience, profile: profile(), manifest: structuredClone(MANIFEST) },
      evaluation: {
        profile: { id, version },
        agentConfigDigest: DIGEST,
        environment,
        completedAt: NOW - 99,
        results: [],
      },
    },
    expect: { answers: ["issued"], otherwise: "inconclusive" },
    token: newToken("aacp-cert+jwt", KEY, {
      ...{ iss: ISS, sub: agent, aud: audience, iat: NOW, exp: NOW + DAY, jti: "one" },
      aacp_profile: { id, version },
      aacp_capabilities: [READ],
      agent_config_digest: DIGEST,
      evaluated_at: NOW - 99,
      evaluation_digest: OTHER_DIGEST,
    }),
    rewrite: (credential) => credential,
  };
  for (const edit of edits) edit(fixture);
  return fixture;
}

export const credentialOf = ({ token, rewrite }: Fixture) => rewrite(compact(token));

export const claims =
  (members: object): Edit =>
  ({ token }) =>
    Object.assign(token.claims, members);
export const header =
  (members: object): Edit =>
  ({ token }) =>
    Object.assign(token.header, members);
export const request =
  (members: Partial<IssueRequest>): Edit =>
  (fixture) =>
    Object.assign(fixture.request, members);
export const rewritten =
  (rewrite: Fixture["respell"]): Edit =>
  (fixture) =>
    Object.assign(fixture, { rewrite });
export const serialized =
  (serializers: Partial<Token["serialize"]>): Edit =>
  ({ token }) =>
    Object.assign(token.serialize, serializers);
export const signed =
  (sign: Token["sign"]): Edit =>
  ({ token }) =>
    Object.assign(token, { sign });
export const systemClock: Edit = ({ implementation }) => Object.assign(implementation, { clock: "system" });

export const declaring =
  (key: SigningKey): Edit =>
  ({ implementation }) =>
    implementation.issuer.keys.push(publicJwk(key));

export const signedBy =
  (key: SigningKey, alg = key.alg): Edit =>
  ({ token }) => {
    Object.assign(token.header, { alg, kid: key.kid });
    token.sign = signerFor(key, alg);
  };

export const packed = (bits: number, ...bytes: number[]) => ({ bits, lst: base64url(deflateSync(Buffer.from(bytes))) });

/** Points at entry 9, the only one that is not revoked. */
export const withStatusList =
  (members: object = {}, key = KEY, typ = "statuslist+jwt"): Edit =>
  (fixture) => {
    fixture.token.claims.status = { status_list: { idx: 9, uri: LIST_URI } };
    fixture.list = newToken(typ, key, {
      sub: LIST_URI,
      iat: NOW,
      status_list: packed(1, 0xff, 0b11111101),
      ...members,
    });
  };

export const AUDITS = ISSUED_AUDITS as readonly IssuedAudit[];
export const nameOf = ({ id }: { id: string }) => id.replace("aacp.issue/credential/", "");

/** What each audit finds in the last exchange of a run. */
export function findings(...run: [Fixture, ...Fixture[]]): Record<string, Finding> {
  const exchanges = run.map((fixture, at) => ({
    id: `case-${at}`,
    request: fixture.request,
    expect: fixture.expect,
    reply: { credential: credentialOf(fixture), statusLists: fixture.list && { [LIST_URI]: compact(fixture.list) } },
    answer: "issued",
  }));
  return Object.fromEntries(
    AUDITS.map((audit) => [nameOf(audit), exchanges.map(audit.start(run[0].implementation)).at(-1)]),
  );
}

export function failedAudits(...run: [Fixture, ...Fixture[]]): string[] {
  return Object.entries(findings(...run)).flatMap(([name, finding]) => (typeof finding === "object" ? [name] : []));
}
