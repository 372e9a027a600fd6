// Sorted, compact `json.dumps` is often used in place of RFC 8785. The suite must say where the two differ.

import { expect, test } from "vitest";
import { groupBy } from "../../harness/collections.ts";
import { DIGEST_CASES } from "../../harness/drafts/aacp/digest/index.ts";
import { applicable } from "../../harness/engine/build.ts";
import { DEFAULT_CONTEXT } from "../../harness/engine/case.ts";
import type { Result } from "../../harness/protocol/report.ts";
import { runCli } from "../support/cli.ts";

const nameOf = ({ id }: Result) => id.replace("aacp.digest/", "");

test("the suite names what json.dumps gets wrong, by requirement", async () => {
  const { status, report } = await runCli("--command", "python3 implementations/python-json/adapter.py");
  expect([status, report.verdict]).toEqual([1, "nonconformant"]);
  expect(report.summary).toMatchObject({ error: 0, skip: 0 });

  const byId = new Map<string | undefined, Result>(report.results.map((result) => [result.id, result]));
  const notPassed = report.results.filter(({ outcome }) => outcome !== "pass");
  const fixedCases = notPassed.filter(({ id }) => !id.includes("/generated/"));
  expect(notPassed.filter((result) => !fixedCases.includes(result)).map(nameOf)).toEqual(
    ["order-beyond-ascii", "ascii-strings", "strings", "unnormalized", "any-value", "lone-surrogate", "overflow"].map(
      (name) => `generated/jcs/${name}`,
    ),
  );
  const own = fixedCases.filter(({ outcome }) => outcome !== "inconclusive");
  const failed = groupBy(
    own.filter(({ outcome }) => outcome === "fail"),
    ({ requirements }) => requirements[0] ?? "",
  );
  expect(Object.fromEntries([...failed].map(([requirement, results]) => [requirement, results.map(nameOf)]))).toEqual({
    // `ensure_ascii` escapes everything from U+007F up.
    "JCS-STRINGS": [
      ...["order/non-ascii-names", "strings/delete", "unicode/latin-1", "unicode/escaped", "unicode/in-name"],
      ...["unicode/astral", "unicode/line-separators", "unicode/c1-controls", "unicode/byte-order-mark"],
      ...["unicode/replacement-character", "unicode/stable", "invalid/surrogate-pair"],
    ],
    // Strings compare by code point.
    "JCS-MEMBER-ORDER": ["order/utf-16", "order/utf-16-nested", "order/utf-16-in-array"],
    // A float is written as `repr` writes it, and an integer keeps all its digits.
    "JCS-NUMBERS": [
      ...["point-zero", "whole-with-exponent", "small-decimal", "smallest-decimal", "negative-exponent"],
      ...["largest-decimal", "in-array", "minus-zero-fraction", "inexact-integer", "beyond-64-bits", "underflow"],
    ].map((name) => `numbers/${name}`),
    // Lone surrogates are escaped, and `allow_nan` is on.
    "JCS-INVALID-INPUT": [
      ...["lone-high", "lone-low", "high-then-letter", "reversed-pair", "lone-in-name"],
      ...["lone-in-last-member", "lone-in-array"],
      ...["overflow", "overflow-in-array", "overflow-in-last-element", "overflow-integer", "nan", "infinity"],
    ]
      .map((name) => `invalid/${name}`)
      .concat("size/long-string-lone-surrogate"),
  });
  expect(own.filter(({ outcome }) => outcome !== "fail").map(nameOf)).toEqual(["unicode/noncharacter"]);

  // These need non-ASCII text. Each gets a wrong answer for the same reason as its twin, so it proves nothing.
  expect(fixedCases.filter((result) => !own.includes(result)).map(nameOf)).toEqual([
    ...["order/accent", "order/high-byte"],
    ...["unicode/composed", "unicode/decomposed", "unicode/compatibility", "unicode/equivalent-names"],
  ]);

  const explained = DIGEST_CASES.filter(({ id, build }) =>
    Object.hasOwn(applicable(build(DEFAULT_CONTEXT)).expect.mistakes ?? {}, byId.get(id)?.answer ?? ""),
  );
  expect(explained.map(({ id }) => id)).toEqual(fixedCases.map(({ id }) => id).filter((id) => !id.includes("/size/")));
});
