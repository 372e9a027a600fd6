import { createPrivateKey, sign } from "node:crypto";
import { expect, test } from "vitest";
import { DEFECTS } from "../../harness/drafts/aacp/exchange/defects.ts";
import { CREDENTIAL_EXCHANGE } from "../../harness/drafts/aacp/exchange/script.ts";
import type { IssueRequest, VerifyRequest } from "../../harness/drafts/aacp/messages.ts";
import { refusedHabits } from "../../harness/interop/pair.ts";
import type { Party } from "../../harness/interop/round.ts";
import { decodeToken } from "../../harness/jose/decode.ts";
import type { Description } from "../../harness/protocol/adapter.ts";
import * as reference from "../../implementations/reference/adapter.ts";
import { TEST_ONLY_KEYS } from "../../implementations/reference/test-only-keys.ts";
import { pairRunner, party } from "./party.ts";

/** The issuers here have no key for the second, so a pair has one round and can try every defect. */
const TWO_ALGORITHMS: Partial<Description> = { algorithms: ["ES256", "ES384"] };
const keys = reference.describe.issuer?.keys.filter(({ alg }) => alg === "ES256") ?? [];
const ONE_KEY = { issuer: { iss: reference.describe.issuer?.iss ?? "", keys } };

type Members = Record<string, unknown>;

/** The reference's credential, changed and signed again. */
function issuerThat(change: (header: Members, claims: Members) => unknown): Party {
  return party(async (request: IssueRequest) => {
    const reply = (await reference.aacp.issue(request)) as { credential: string };
    const { header, claims } = decodeToken(reply.credential);
    const parts = [header.members ?? {}, claims.members ?? {}] as const;
    change(...parts);
    const input = parts.map((part) => Buffer.from(JSON.stringify(part)).toString("base64url")).join(".");
    const key = createPrivateKey({ key: TEST_ONLY_KEYS.ES256, format: "jwk" });
    const signature = sign("sha256", Buffer.from(input), { key, dsaEncoding: "ieee-p1363" });
    return { ...reply, credential: `${input}.${signature.toString("base64url")}` };
  }, ONE_KEY);
}

const issuer = issuerThat((_, claims) => Object.assign(claims, { nbf: claims.iat }));
const verifier = party(reference.aacp.verify, TWO_ALGORITHMS);
const refuser = (declared?: Partial<Description>) => party(() => ({ accepted: false }), declared);
const runPair = pairRunner(CREDENTIAL_EXCHANGE);

test("a correct pair passes, at the real time, with every defect refused", async () => {
  const before = Math.floor(Date.now() / 1000);
  const { outcome, trials, now } = await runPair(issuer, verifier);
  expect(outcome).toBe("pass");
  expect(now).toBeGreaterThanOrEqual(before);
  expect(trials.map(({ change, answer }) => [change, answer])).toEqual([
    ["unchanged", "accepted"],
    ...DEFECTS.map(({ name }) => [name, "refused"]),
  ]);
});

test("each defect is refused for the matching reason", async () => {
  const { trials } = await runPair(issuer, verifier);
  const codes = trials.slice(1).map(({ change, reason }) => `${change} ${reason?.split(":")[0]}`);
  expect(codes).toMatchInlineSnapshot(`
    [
      "altered-header signature_invalid",
      "altered-claims signature_invalid",
      "altered-signature signature_invalid",
      "stripped-signature signature_invalid",
      "none algorithm_not_permitted",
      "unpermitted-algorithm algorithm_not_permitted",
      "untrusted-issuer issuer_untrusted",
      "other-audience audience_mismatch",
      "other-agent subject_mismatch",
      "drift configuration_mismatch",
      "other-capability capability_missing",
      "other-profile profile_mismatch",
      "later-version version_mismatch",
      "expired expired",
      "early not_yet_valid",
      "unreachable-list status_unavailable",
    ]
  `);
});

test("a verifier that skips one check is at fault for that defect alone", async () => {
  let agent: string | undefined;
  const careless = party((request: VerifyRequest) => {
    agent ??= request.agent;
    return reference.aacp.verify({ ...request, agent });
  });
  expect(await runPair(issuer, careless)).toMatchObject({
    outcome: "fail",
    atFault: ["verifier"],
    detail: "The verifier accepted: other-agent.",
  });
});

test("a verifier that accepts everything fails every defect", async () => {
  const { trials } = await runPair(
    issuer,
    party(() => ({ accepted: true }), TWO_ALGORITHMS),
  );
  expect(trials.filter(({ outcome }) => outcome === "fail")).toHaveLength(DEFECTS.length);
});

test("a verifier that refuses everything is at fault, and none of its refusals counts", async () => {
  expect(await runPair(issuer, refuser())).toMatchObject({
    atFault: ["verifier"],
    trials: [{ change: "unchanged", outcome: "fail" }],
  });
});

test.each([
  ["AACP-HEADER-TYP", issuerThat((header) => Object.assign(header, { typ: "JWT" }))],
  ["AACP-CLAIM-AUD", issuerThat((_, claims) => Object.assign(claims, { aud: "https://elsewhere.example" }))],
  ["JWS-COMPACT", party(() => ({ credential: "no token" }), ONE_KEY)],
  [
    "SUITE-ISSUED-STATUS",
    party(async (request: IssueRequest) => ({ ...(await reference.aacp.issue(request)), statusLists: {} }), ONE_KEY),
  ],
])("the issuer is at fault for a refused credential that violates %s", async (requirement, faulty) => {
  expect(await runPair(faulty, verifier)).toMatchObject({
    outcome: "fail",
    atFault: ["issuer"],
    detail: expect.stringContaining(requirement),
  });
});

test.each([
  ["has no `kid`", issuerThat((header) => delete header.kid), {}],
  [
    "begins with `application/`",
    issuerThat((header) => Object.assign(header, { typ: "application/aacp-cert+jwt" })),
    {},
  ],
  ["may not have begun", issuerThat((_, claims) => Object.assign(claims, { nbf: Number(claims.iat) + 900 })), {}],
  ["may have expired", issuerThat((_, claims) => Object.assign(claims, { exp: Number(claims.iat) + 30 })), {}],
  ["may not have begun", issuer, { leeway: 120 }],
  ["cannot look up", issuer, { features: [] }],
])("nobody is blamed for a refusal that is allowed: it %s", async (reason, from, declared) => {
  expect(await runPair(from, refuser(declared))).toMatchObject({
    outcome: "inconclusive",
    atFault: [],
    detail: expect.stringContaining(reason),
  });
});

test("time is not moved for a verifier on the real clock", async () => {
  const { outcome, trials } = await runPair(
    issuer,
    party(reference.aacp.verify, { ...TWO_ALGORITHMS, clock: "system" }),
  );
  expect(outcome).toBe("pass");
  expect(trials.filter((trial) => trial.outcome === "skip").map(({ change }) => change)).toEqual(["expired", "early"]);
});

test("a pair uses an algorithm that it shares, or is skipped", async () => {
  const onlyEs384 = party(reference.aacp.verify, { algorithms: ["ES384"] });
  expect(await runPair(party(reference.aacp.issue), onlyEs384)).toMatchObject({ outcome: "pass", algorithm: "ES384" });
  const onlyEs256 = party(reference.aacp.issue, ONE_KEY);
  expect(await runPair(onlyEs256, onlyEs384)).toMatchObject({ outcome: "skip", detail: "They share no algorithm." });
});

test("an error is not a refusal, and a refusal to issue is not a fault", async () => {
  let calls = 0;
  const malformed = party(() => (calls++ === 0 ? { accepted: true } : { accepted: "no" }));
  expect(await runPair(issuer, malformed)).toMatchObject({ outcome: "error", atFault: [] });
  const declining = party(() => ({ refused: "not today" }));
  expect(await runPair(declining, verifier)).toMatchObject({ outcome: "inconclusive", atFault: [], trials: [] });
});

const algorithmOf = ({ credential }: VerifyRequest) => decodeToken(credential).header.members?.alg;

test("a pair has a round for each algorithm that it shares, in the verifier's order", async () => {
  const algorithms = reference.describe.algorithms?.toReversed() ?? [];
  const pair = await runPair(party(reference.aacp.issue), party(reference.aacp.verify, { algorithms }));
  const signedWith = pair.rounds?.map(({ credential = "" }) => decodeToken(credential).header.members?.alg);
  expect(signedWith).toEqual(algorithms);
  expect(pair.rounds?.filter(({ outcome }) => outcome !== "pass")).toEqual([]);
  expect(pair).toMatchObject({ outcome: "pass", algorithm: algorithms[0] });
});

test("a fault under a later algorithm fails the pair, unless the event keeps to one round", async () => {
  const careless = party(
    (request: VerifyRequest) =>
      algorithmOf(request) === "ES384" ? { accepted: false } : reference.aacp.verify(request),
    TWO_ALGORITHMS,
  );
  const from = party(reference.aacp.issue);
  expect(await runPair(from, careless)).toMatchObject({
    outcome: "fail",
    atFault: ["verifier"],
    algorithm: "ES384",
    detail: expect.stringMatching(/^With ES384: The verifier refused a credential/),
    trials: [{ answer: "refused" }],
    rounds: [{ outcome: "pass" }, { outcome: "fail" }],
  });
  expect(await runPair(from, careless, 1)).toMatchObject({ outcome: "pass", rounds: [{ algorithm: "ES256" }] });
});

test("a habit is shown only with a case that the verifier refused, and changes no outcome", async () => {
  const odd = issuerThat((header) => Object.assign(header, { kid: undefined, typ: "application/aacp-cert+jwt" }));
  const pair = await runPair(odd, verifier);
  expect(pair).toMatchObject({ outcome: "pass", habits: ["kid-absent", "typ-prefix"] });
  const refused = new Set(["aacp.verify/key/kid-absent", "aacp.verify/typ/capitals"]);
  expect(refusedHabits(CREDENTIAL_EXCHANGE, pair, refused)).toEqual([
    { habit: "kid-absent", description: "it has no `kid`", cases: ["aacp.verify/key/kid-absent"] },
  ]);
});
