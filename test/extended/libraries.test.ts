import { beforeAll, describe, expect, test } from "vitest";
import type { Report } from "../../harness/protocol/report.ts";
import { sampleOf } from "../support/sweep.ts";
import { failuresOf, runFastJwt, runJsonwebtoken, runPyjwt } from "./libraries/runs.ts";

// Each kind of fault is reproduced without the suite or the adapter in libraries-bare.test.ts.
const IMPOSSIBLE_LENGTH = /^open (base64url\/|status-jwt\/base64url-)(header|claims)-impossible-length$/;
const BROKEN_UTF_8 = /^open (json|status-jwt)\/(header|claims)-(invalid-byte|overlong|encoded-surrogate)$/;
const SMALL_RSA_KEY = /^open (rsa|weak-rsa|uneven-rsa|status-signature)\/(1024|2040|2047)-bits$/;

let jsonwebtokenRun: Report | undefined;
const jsonwebtokenReport = () => (jsonwebtokenRun ??= runJsonwebtoken());

const LIBRARIES = [
  {
    name: "jsonwebtoken",
    version: "9.0.3",
    run: jsonwebtokenReport,
    faults: [
      /^open (crit\/.+|status-token\/crit|status-jwt\/crit-.+)$/,
      /^closed (key\/kid-non-ascii|key-set\/kid-decomposed-.+|lookalike\/(list-)?kid-.+)$/,
      /^closed generated\/[\w-]+\/valid$/,
      IMPOSSIBLE_LENGTH,
      BROKEN_UTF_8,
      SMALL_RSA_KEY,
    ],
  },
  {
    name: "fast-jwt",
    version: "6.3.8",
    run: runFastJwt,
    faults: [/^open (exp\/now|status-token\/expires-now)$/, IMPOSSIBLE_LENGTH, BROKEN_UTF_8, SMALL_RSA_KEY],
  },
  {
    name: "PyJWT",
    version: "2.15.1",
    run: runPyjwt,
    faults: [
      /^open base64url\/(header|claims|signature)-padded$/,
      /^open json\/(header|claims)-nan$/,
      /^open json\/(header|claims)-(utf-16|utf-32|encoded-surrogate)$/,
      /^open claim\/(exp-string|nbf-string|nbf-boolean)$/,
    ],
  },
];

describe.each(sampleOf(LIBRARIES, 3))("$name $version", ({ name, version, run, faults }) => {
  let report: Report;
  beforeAll(async () => {
    report = await run();
  }, 180_000);

  test("names the installed release and who wrote the adapter", () => {
    expect(report.implementation).toMatchObject({ name, version });
    expect(report.implementation.note).toContain("agent-conformance project wrote");
  });

  test("gives a usable answer to every case that it is sent", () => {
    expect(report).toMatchObject({ verdict: "nonconformant", summary: { error: 0, inconclusive: 0 } });
  });

  test("shows each of its known faults, and no other", () => {
    const failures = failuresOf(report);
    expect(faults.filter((fault) => !failures.some((failure) => fault.test(failure)))).toEqual([]);
    expect(failures.filter((failure) => !faults.some((fault) => fault.test(failure)))).toEqual([]);
  });
});

test("jsonwebtoken 9 is reported as ignoring crit", () => {
  expect(jsonwebtokenReport().results.find(({ id }) => id === "aacp.verify/crit/unknown")).toMatchObject({
    outcome: "fail",
    fails: "open",
    requirements: ["JWS-CRIT"],
  });
});

test("jsonwebtoken 9 fails a generated case only on a kid outside ASCII", () => {
  const failed = jsonwebtokenReport().results.filter(
    ({ id, outcome }) => outcome === "fail" && id.includes("/generated/"),
  );
  for (const { id, request } of failed) {
    const [header = ""] = String(request?.credential).split(".");
    expect(JSON.parse(Buffer.from(header, "base64url").toString()).kid, id).toMatch(/\P{ASCII}/u);
  }
  expect(failed).not.toEqual([]);
});

test("the issuer on jsonwebtoken conforms, and its credentials are checked under each of its keys", () => {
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
