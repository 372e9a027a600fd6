import { expect, test } from "vitest";
import type { IssueRequest } from "../../harness/drafts/aacp/messages.ts";
import type { QualifyRequest } from "../../harness/drafts/aqs/messages.ts";
import { SERIES_LENGTH } from "../../harness/engine/series.ts";
import { planMismatches } from "../../harness/report/consistency.ts";
import { aacp, aqs, describe as reference } from "../../implementations/reference/adapter.ts";
import { check, idsWith, resultOf, suite } from "../support/in-process.ts";

const { properties, replays } = suite;
const SERIES = "aacp.issue/series/ecdsa@ES256";

/** An issuer whose credentials have the signature `AAAA`, from the given one on. */
function unsignedFrom(first: number) {
  const requests: IssueRequest[] = [];
  async function issue(request: IssueRequest) {
    const reply = await aacp.issue(request);
    const isBroken = "credential" in reply && requests.push(request) >= first;
    return isBroken ? { ...reply, credential: reply.credential.replace(/[^.]+$/, "AAAA") } : reply;
  }
  return { requests, handlers: { "aacp.issue": issue } };
}

test.each(["aacp.issue/trace/replies", "aacp.issue/generated/criteria/replies"])(
  "%s finds a bad signature, when it is chosen alone",
  async (id) => {
    const report = await check(unsignedFrom(3).handlers, {}, { properties, replays, only: [id], runs: 8 });
    expect(idsWith("fail", report)).toEqual([id]);
    expect(resultOf(id, report)?.requirements).toContain("JWA-ECDSA-FORM");
    expect(planMismatches(report, suite)).toEqual([]);
  },
);

test("the claims in the replies to generated cases are checked", async () => {
  const id = "aqs.verify/generated/byte-damage/replies@dsse-v1";
  const verify = async (request: QualifyRequest) => ({ ...(await aqs.verify(request)), claims: { VERIFIED: true } });
  const report = await check({ "aqs.verify": verify }, {}, { properties, only: [id], runs: 8 });
  expect(resultOf(id, report)).toMatchObject({ outcome: "warn", requirements: ["INFER-AQS-CLAIM-VALUES"] });
});

test("a series is long enough for a fault in 1 of 128, and audits its last reply", { tags: ["slow"] }, async () => {
  expect((127 / 128) ** SERIES_LENGTH).toBeLessThan(0.001);
  const { requests, handlers } = unsignedFrom(SERIES_LENGTH);
  expect(idsWith("fail", await check(handlers, {}, { replays, only: [SERIES] }))).toEqual([SERIES]);
  expect(new Set(requests.map(({ agent }) => agent)).size).toBe(SERIES_LENGTH);
});

test.each([
  ["refuses", () => ({ refused: "no more" })],
  ["throws", () => Promise.reject(new Error("too many requests"))],
])("a series ends with a warning when the issuer %s", async (_, stop) => {
  let calls = 0;
  const issue = (request: IssueRequest) => (++calls > 5 ? stop() : aacp.issue(request));
  const report = await check({ "aacp.issue": issue }, {}, { replays, only: [SERIES] });
  expect(resultOf(SERIES, report)).toMatchObject({ outcome: "warn", requirements: ["SUITE-REAL-SIZES"] });
  expect(calls).toBe(6);
});

test.each([
  [
    ["ES384", "ES512", "RS256"],
    ["ecdsa@ES384", "ecdsa@ES512"],
  ],
  [["RS256", "EdDSA"], ["other-key"]],
])("an issuer with keys for %j gets the series %j", async (algorithms, names) => {
  const issuer = { ...reference.issuer, keys: reference.issuer?.keys.filter(({ alg }) => algorithms.includes(alg)) };
  const report = await check(unsignedFrom(1).handlers, { issuer }, { replays, only: ["aacp.issue/series/*"] });
  expect(idsWith("fail", report)).toEqual(names.map((name) => `aacp.issue/series/${name}`));
});
