import { readFileSync } from "node:fs";
import { gunzipSync } from "node:zlib";
import { expect, test } from "vitest";
import { loadLedger, OPERATIONS } from "../../harness/drafts/index.ts";
import { causesOf } from "../../harness/engine/causes/causes.ts";
import { choicesOf } from "../../harness/engine/choices.ts";
import { TWIN_FAILED } from "../../harness/engine/judge.ts";
import { packagePath } from "../../harness/files/package-files.ts";
import type { Report, Result } from "../../harness/protocol/report.ts";
import { attribute, readAttributions } from "../../harness/report/attributions.ts";
import { inconsistencies } from "../../harness/report/consistency.ts";
import { viewFiles } from "../../harness/report/views.ts";
import { MIXED, reportOf, result } from "./reports.ts";

const rules = { ledger: loadLedger(), operations: OPERATIONS };

/** The names in each cause, in the order of the causes. */
const grouped = (...results: Result[]) =>
  causesOf(results, rules).map((cause) => cause.results.map((id) => id.replace("aacp.verify/", "")));

const accepts = (name: string, ...requirements: string[]) =>
  result(name, { outcome: "fail", fails: "open", answer: "accepted", requirements });
const refuses = (name: string, more: Partial<Result> = {}) =>
  result(name, { outcome: "fail", fails: "closed", requirements: ["SUITE-ACCEPT-VALID"], ...more });
const throws = (name: string, detail: string) => result(name, { outcome: "error", answer: undefined, detail });

test.each(["jsonwebtoken", "fast-jwt", "golang-jwt", "rust-jsonwebtoken"])(
  "the failing causes of %s are the faults that were reproduced with the library alone",
  (name) => {
    const path = packagePath("reports", "interop", "site", "participants", name, "report.json.gz");
    const { results }: Report = JSON.parse(String(gunzipSync(readFileSync(path))));
    const known = attribute(
      results,
      readAttributions(packagePath("reports", "interop", "attributions", `${name}.yaml`)),
    );
    const failing = causesOf(results, rules).filter(({ outcome }) => outcome === "fail");
    expect(failing.map((cause) => cause.results.toSorted()).sort()).toEqual(
      known.map(({ failures }) => failures.map(({ id }) => id).sort()).sort(),
    );
  },
);

test("one defect has one cause under every algorithm, token and operation, and a broad requirement joins nothing", () => {
  const authorize = (name: string) => ({
    ...accepts(name, "AACP-FAILURE-REJECTS"),
    ...{ id: `aacp.authorize/${name}`, operation: "aacp.authorize" },
  });
  expect(
    grouped(
      accepts("crit/unknown", "JWS-CRIT"),
      accepts("rsa/short@RS256", "JWA-RSA-SIZE"),
      accepts("rsa/short@PS256", "JWA-RSA-SIZE"),
      accepts("status-jwt/crit", "TSL-TOKEN-SIGNED", "JWS-CRIT"),
      accepts("status-jwt/short", "TSL-TOKEN-SIGNED", "JWA-RSA-SIZE"),
      authorize("crit/unknown"),
      authorize("rsa/short@RS256"),
    ),
  ).toEqual([
    ["rsa/short@RS256", "rsa/short@PS256", "status-jwt/short", "aacp.authorize/rsa/short@RS256"],
    ["crit/unknown", "status-jwt/crit", "aacp.authorize/crit/unknown"],
  ]);
});

test("each exception is a cause of its own, whatever values it quotes, even where the twin threw another", () => {
  expect(
    grouped(
      throws("a/valid", "KeyError: 'kid'"),
      throws("a/2", "KeyError: 'kid'"),
      { ...throws("a/3", "KeyError: 'nbf'"), twin: "aacp.verify/a/valid" },
      { ...throws("size/large", "KeyError: 'kid'"), outcome: "warn", requirements: ["SUITE-REAL-SIZES"] },
      throws("a/6", "KeyError: 'x5c'"),
      throws("a/7", "KeyError: 'status/list'"),
      throws("a/4", "cannot fetch https://a.example/list after 12 ms"),
      throws("a/5", "cannot fetch https://b.example/other after 7 ms"),
    ),
  ).toEqual([["a/valid", "a/2", "size/large"], ["a/4", "a/5"], ["a/3"], ["a/6"], ["a/7"]]);
});

test("what a refused twin spoils belongs to the twin, which is the example", () => {
  const twin = "aacp.verify/aud/array";
  expect(
    grouped(
      result("aud/other", { outcome: "inconclusive", twin }),
      refuses("aud/two", { twin, detail: TWIN_FAILED, requirements: ["JWT-EXACT-STRINGS"] }),
      refuses("aud/array"),
    ),
  ).toEqual([["aud/array", "aud/two", "aud/other"]]);
});

test("a reason joins refusals, unless the adapter gives it for nearly everything", () => {
  const wrong = [
    refuses("key/accents", { reason: "invalid", requirements: ["JWS-KID"] }),
    refuses("aud/array", { reason: "invalid", requirements: ["JWT-AUDIENCE-FORMS"] }),
  ];
  const correct = (...reasons: string[]) => reasons.map((reason, place) => result(`ok/${place}`, { reason }));
  expect(grouped(...wrong, ...correct("invalid", "expired", "revoked"))).toHaveLength(1);
  expect(grouped(...wrong, ...correct("invalid", "invalid", "revoked"))).toHaveLength(2);
  expect(grouped(...wrong)).toHaveLength(2);
});

test("failures in opposite directions share a cause only within a family", () => {
  const late = refuses("exp/exponent", { requirements: ["JWT-NUMERIC-DATE"] });
  expect(grouped(accepts("claim/nbf-object", "JWT-NUMERIC-DATE"), late)).toHaveLength(2);
  expect(grouped(accepts("exp/past-exponent", "JWT-NUMERIC-DATE"), late)).toHaveLength(1);
});

test("forgery comes first however few cases show it, and a warning never hides in another rule's failure", () => {
  const causes = causesOf(
    [
      result("claim/iat", { outcome: "warn", fails: "open", requirements: ["INFER-WELL-FORMED-CLAIMS"] }),
      ...["a", "b", "c"].map((name) => refuses(`key/${name}`)),
      throws("json/deep", "RecursionError"),
      accepts("base64url/padded", "JWS-BASE64URL"),
      accepts("claim/exp", "AACP-VERIFY-EXP"),
      accepts("alg/none", "AACP-NO-NONE"),
    ],
    rules,
  );
  expect(causes.map(({ harm, direction, title }) => [harm, direction, title])).toEqual([
    ["forgery", "open", "About alg/none"],
    ["wrong-acceptance", "open", "About claim/exp"],
    ["malformed-input", "open", "About base64url/padded"],
    ["no-answer", "closed", "RecursionError"],
    ["wrong-refusal", "closed", "About key/a"],
    ["recommendation", "open", "About claim/iat"],
  ]);
});

test("every view has the same causes in the same order, and does not trust those that a report stores", () => {
  const views = viewFiles({ ...MIXED, causes: [] }, rules.ledger);
  const titles = ["About open", "it exited", "About closed", "About warned"];
  for (const name of ["report.html", "report.md", "junit.xml"] as const) {
    const from = views[name].search(/things to fix, worst first|name="cause 1"/);
    const firstSeen = titles.map((title) => views[name].indexOf(title, from));
    expect(firstSeen, name).toEqual(firstSeen.filter((place) => place > from).sort((a, b) => a - b));
  }
});

test("a stored report is inconsistent if its causes leave out a result, or its choices a refusal", () => {
  const either = result("key/no-kid", { expected: ["accepted", "refused"] });
  const report = reportOf([accepts("alg/none", "AACP-NO-NONE"), either]);
  const honest = { ...report, causes: causesOf(report.results, rules), choices: choicesOf(report.results, OPERATIONS) };
  expect(honest.choices).toEqual([{ operation: "aacp.verify", inputs: 1, refused: [either.id] }]);
  expect(inconsistencies(honest)).toEqual([]);
  expect(inconsistencies({ ...honest, causes: [], choices: [] })).toEqual([
    "its causes do not follow from its results",
    "its choices do not follow from its results",
  ]);
});
