// One whole run, for a sweep. In CI, event.test.ts runs a sample on the adapters of all six libraries.
import { expect, test } from "vitest";
import type { Report } from "../../harness/protocol/report.ts";
import { expectAttributed } from "../support/attributions.ts";
import { runJsonwebtoken } from "./libraries/runs.ts";

let jsonwebtokenRun: Report | undefined;
const jsonwebtokenReport = () => (jsonwebtokenRun ??= runJsonwebtoken());

test("the adapter on jsonwebtoken answers every case, and shows each known cause and no other", {
  tags: "sweep",
}, () => {
  const { implementation, summary, results } = jsonwebtokenReport();
  expect(implementation).toMatchObject({ name: "agent-conformance's adapter on jsonwebtoken", version: "9.0.3" });
  expect(summary).toMatchObject({ error: 0, inconclusive: 0 });
  expectAttributed(results, "interop/attributions/jsonwebtoken.yaml");
});

test("jsonwebtoken 9 is reported as ignoring crit", { tags: "sweep" }, () => {
  expect(jsonwebtokenReport().results.find(({ id }) => id === "aacp.verify/crit/unknown")).toMatchObject({
    outcome: "fail",
    fails: "open",
    requirements: ["JWS-CRIT"],
  });
});

test("jsonwebtoken 9 fails a generated case only on a kid outside ASCII", { tags: "sweep" }, () => {
  const failed = jsonwebtokenReport().results.filter(
    ({ id, outcome }) => outcome === "fail" && id.includes("/generated/"),
  );
  for (const { id, request } of failed) {
    const [header = ""] = String(request?.credential).split(".");
    expect(JSON.parse(Buffer.from(header, "base64url").toString()).kid, id).toMatch(/\P{ASCII}/u);
  }
  expect(failed).not.toEqual([]);
});

test("the issuer on jsonwebtoken conforms, and its credentials are checked under each of its keys", {
  tags: "sweep",
}, () => {
  const { scopes, results } = jsonwebtokenReport();
  const issuing = results.filter(({ operation }) => operation === "aacp.issue");
  const idsWith = (...outcomes: string[]) =>
    issuing.filter(({ outcome }) => outcomes.includes(outcome)).map(({ id }) => id);
  expect(idsWith("fail", "warn", "inconclusive", "error")).toEqual([]);
  expect(scopes).toContainEqual(expect.objectContaining({ operation: "aacp.issue", verdict: "conformant" }));
  expect(idsWith("pass").filter((id) => id.includes("/algorithm/") && id.includes("@"))).toEqual(
    ["ES256", "ES384", "ES512", "RS256", "PS256"].map((algorithm) => `aacp.issue/algorithm/valid@${algorithm}`),
  );
  const passedUnder = issuing.filter(({ outcome }) => outcome === "pass").flatMap(({ requirements }) => requirements);
  expect(passedUnder).toEqual(expect.arrayContaining(["AACP-SIGNED-JWT", "AACP-HEADER-TYP", "JWT-UNIQUE-ID"]));
  expect(issuing.find(({ id }) => id === "aacp.issue/capabilities/middle-fails")).toMatchObject({ answer: "issued" });
});
