import { expect, test } from "vitest";
import { disagreementsIn } from "../../harness/interop/disagreements.ts";
import type { Report, Result } from "../../harness/protocol/report.ts";
import { suite } from "../support/in-process.ts";

function between(id: string, ...results: Partial<Result>[]) {
  const facts = { id, operation: "aacp.verify", requirements: ["JWS-KID"], description: "", outcome: "pass" };
  return disagreementsIn(
    new Map(results.map((own, at) => [`p${at}`, { results: [{ ...facts, ...own }] } as Report])),
    suite.cases,
  );
}

test("two correct answers are both allowed, with the case's reason", () => {
  const expected = ["accepted", "refused"];
  expect(between("aacp.verify/key/kid-absent", ...expected.map((answer) => ({ expected, answer })))).toMatchObject([
    { ruling: "either", latitude: expect.stringContaining("`kid` is a hint") },
  ]);
});

test("an answer that only a leeway allows is explained by that leeway", () => {
  const answers = ["accepted", "refused"].map((answer) => ({ expected: ["refused"], answer }));
  expect(between("aacp.verify/exp/now", ...answers)[0]?.latitude).toContain("leeway");
});

test("a majority does not decide", () => {
  const wrong = { outcome: "fail", answer: "accepted" } as const;
  expect(between("a", wrong, wrong, { answer: "refused" })[0]?.sides).toEqual([
    { outcome: "pass", answer: "refused", participants: ["p2"] },
    { ...wrong, participants: ["p0", "p1"] },
  ]);
});

test("a skip, an error and the digest of another seed are not disagreements", () => {
  expect(between("a", { answer: "refused" }, { outcome: "skip" }, { outcome: "error" })).toEqual([]);
  expect(between("a", { answer: "ni:///sha-256;a" }, { answer: "ni:///sha-256;b" })).toEqual([]);
});

test("the most serious come first, then the requirement with the most cases, then the case with the most wrong", () => {
  const outcomes = {
    "A/warned": ["pass", "warn", "warn"],
    "B/alone": ["pass", "fail", "fail"],
    "C/one": ["pass", "pass", "fail"],
    "C/two": ["pass", "fail", "fail"],
  };
  const reportOf = (at: number) => ({
    results: Object.entries(outcomes).map(([id, own]) => ({
      id,
      description: "",
      requirements: [id[0]],
      outcome: own[at],
    })),
  });
  const found = disagreementsIn(new Map([0, 1, 2].map((at) => [`p${at}`, reportOf(at) as Report])), []);
  expect(found.map(({ id }) => id)).toEqual(["C/two", "C/one", "B/alone", "A/warned"]);
});
