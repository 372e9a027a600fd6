// A failure is attributed to the source of its first requirement, so a standard comes first only if it forbids the answer.
import canonicalize from "canonicalize";
import { expect, test } from "vitest";
import type { IssueRequest } from "../../harness/drafts/aacp/messages.ts";
import { citation } from "../../harness/engine/ledger.ts";
import { allCases } from "../../harness/engine/suite.ts";
import { decodeToken } from "../../harness/jose/decode.ts";
import { niDigest } from "../../harness/jose/ni.ts";
import { base64url } from "../../harness/jose/token.ts";
import { aacp } from "../../implementations/reference/adapter.ts";
import { check, ledger, publishedVectors, resultOf, suite } from "../support/in-process.ts";

const cases = new Map(allCases(suite).map((info) => [info.id, info]));
const firstOf = (id: string) => ledger.get(cases.get(id)?.requirements[0] ?? "");
const citesStandard = (id: string) => /stated|inherited/.test(firstOf(id)?.basis ?? "");
const matching = (pattern: RegExp) => [...cases.keys()].filter((id) => pattern.test(id));

test("no standard is cited first against refusing a valid credential", () => {
  const valid = publishedVectors().filter(({ expect }) => ["accepted", "granted"].includes(expect.answers.join()));
  expect(valid).not.toEqual([]);
  expect(valid.map(({ id }) => id).filter(citesStandard)).toEqual([]);
});

test("an authorizer breaks the draft only where a verifier breaks a standard", () => {
  const reused = matching(/^aacp\.authorize\//).filter((id) => cases.has(id.replace("authorize", "verify")));
  expect(reused).not.toEqual([]);
  expect(reused.filter((id) => citesStandard(id) && !citesStandard(id.replace("authorize", "verify")))).toEqual([]);
});

test("a MUST that its source only recommends is a contract, and its citation says so", () => {
  const raised = [...ledger.values()].filter(
    ({ draft, level, source, reading }) =>
      draft === "AACP" && level === "MUST" && /SHOULD|only recommends/.test(`${source} ${reading}`),
  );
  expect(raised.filter(({ id }) => id.startsWith("TSL-"))).toHaveLength(6);
  for (const entry of raised)
    expect(citation(entry), entry.id).toMatch(/^this suite's contract.* a SHOULD into a MUST/);
});

test.each([
  ["BCP-SUBJECT", /^aacp.verify\/(sub\/(other|host-capitals)|uri-form\/opaque-sub)$/],
  ["SUITE-SCORING", /^aacp.issue\/sum\/(.*pulls-down|only-mean-met|runs-fall-short|.*-then-.*)$/],
  ["SUITE-SCORING", /^aacp.issue\/(confidence\/small-perfect-sample|registry\/(sum-pulled|bound-just-short).*)$/],
  ["SUITE-PROFILE-FORM", /^aacp.issue\/profile\/(no-invariants|eval-set-no-id|empty-invalidated-by)$/],
  ["SUITE-INVARIANT-SCOPE", /^aacp.issue\/invariant\/in-.*-capability$/],
  ["TSL-TOKEN-SIGNED", /^aacp.verify\/(status-jwt\/form-.*|status-token\/jku)$/],
  ["SUITE-CLAIM-FORM", /^aacp.verify\/(claim\/(exp|aacp-capabilities)-string|version\/leading-zero)$/],
  ["SUITE-VERSION-MATCH", /^aacp.verify\/.*-not-exact$/],
  ["SUITE-MANIFEST-TEXT", /^aacp.digest\/invalid\/(trailing-comma|comment)$/],
])("the contract %s comes first in %s", (requirement, pattern) => {
  expect(new Set(matching(pattern).map((id) => firstOf(id)?.id))).toEqual(new Set([requirement]));
  expect(ledger.get(requirement)).toMatchObject({ basis: "contract", level: "MUST" });
});

test.each([
  ["JCS-WHITESPACE", { digest: niDigest("other") }],
  ["SUITE-MANIFEST-TEXT", { refused: "no" }],
])("a digest breaks %s first with %j", async (requirement, reply) => {
  const id = "aacp.digest/plain/spaces";
  const report = await check({ "aacp.digest": () => reply }, {}, { only: [id] });
  expect(resultOf(id, report)).toMatchObject({ outcome: "fail" });
  expect(resultOf(id, report)?.requirements[0]).toBe(requirement);
});

test.each([
  ["iat", "AACP-CLAIM-IAT", () => ({ iat: "now" })],
  ["iat", "SUITE-ISSUE-TIMES", ({ now }: IssueRequest) => ({ iat: now + 7200 })],
  ["finite-lifetime", "SUITE-ISSUE-TIMES", () => ({ exp: 253_402_300_799 })],
  ["manifest-digest", "AACP-MANIFEST-JCS", () => ({ agent_config_digest: niDigest("other") })],
  [
    "manifest-digest",
    "SUITE-WHOLE-MANIFEST",
    ({ manifest, profile }: IssueRequest) => {
      const bound = Object.entries(manifest).filter(([name]) => profile.boundElements?.includes(name));
      return { agent_config_digest: niDigest(canonicalize(Object.fromEntries(bound)) ?? "") };
    },
  ],
])("the audit %s puts %s first when that is what was broken", async (name, requirement, edit) => {
  const issue = async (request: IssueRequest) => {
    const reply = await aacp.issue(request);
    if (!("credential" in reply)) return reply;
    const claims = { ...decodeToken(reply.credential).claims.members, ...edit(request) };
    return { credential: reply.credential.replace(/\..*\./, `.${base64url(JSON.stringify(claims))}.`) };
  };
  const id = `aacp.issue/credential/${name}`;
  const some = suite.cases.filter((known) => known.id.startsWith("aacp.issue/configuration/"));
  const audits = suite.audits.filter((audit) => audit.id === id);
  const result = resultOf(id, await check({ "aacp.issue": issue }, {}, { cases: some, audits }));
  expect([result?.outcome, result?.requirements[0]]).toEqual(["fail", requirement]);
});
