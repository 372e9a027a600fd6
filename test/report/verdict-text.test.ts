import { describe, expect, test } from "vitest";
import { loadLedger, OPERATIONS } from "../../harness/drafts/index.ts";
import { conclusions } from "../../harness/engine/verdict.ts";
import type { Report, Result } from "../../harness/protocol/report.ts";
import { verdictLines } from "../../harness/report/terminal.ts";
import { viewFiles } from "../../harness/report/views.ts";
import { check, suite } from "../support/in-process.ts";

const passed = await check({ "aacp.verify": () => ({ accepted: true }) }, {}, { cases: suite.cases.slice(0, 1) });

function failing(...requirements: string[][]): Report {
  const results = requirements.map(
    (cited, index): Result => ({
      ...(passed.results[0] as Result),
      id: `a/${index}`,
      outcome: "fail",
      requirements: cited,
    }),
  );
  return { ...passed, results, ...conclusions({ ...passed, results }, OPERATIONS) };
}

const viewsOf = (report: Report) =>
  Object.entries({ terminal: verdictLines(report).join("\n"), ...viewFiles(report, loadLedger()) }).map(
    ([name, text]) => [name, text.replace(/&apos;|&#39;/g, "'")] as const,
  );

const [DRAFT, RFC, CONTRACT] = ["AACP-VERIFY-EXP", "JWS-CRIT", "SUITE-RECALL"];
const ONLY_CONTRACT = "(only with this suite's contract)";

describe("every view", () => {
  const mixed = failing([DRAFT], [RFC], [RFC, CONTRACT], [CONTRACT], [CONTRACT, DRAFT], [CONTRACT]);

  test.for(viewsOf(mixed))("%s counts failures by the source of their first requirement", ([, text]) => {
    expect(text).toContain(
      "1 against the draft, 2 against an RFC or another standard, 3 against this suite's contract",
    );
    expect(text).not.toContain(ONLY_CONTRACT);
  });

  test.for(viewsOf(failing([CONTRACT], [CONTRACT, DRAFT])))("%s says if only the contract is broken", ([, text]) => {
    expect(text).toContain(ONLY_CONTRACT);
  });

  test.for(viewsOf(failing([CONTRACT], ["LATER-RULE"])))(
    "%s does not take an unknown rule for the contract",
    ([, text]) => {
      expect(text).toContain("1 against a requirement that this release does not know");
      expect(text).not.toContain(ONLY_CONTRACT);
    },
  );

  const declared = { algorithms: ["PS256", "EdDSA", "ES512"], clock: "system", leeway: 45 } as const;
  const implementation = { ...passed.implementation, ...declared, operations: ["aacp.verify", "aacp.verfy"] };

  test.for(viewsOf({ ...passed, implementation } as Report))("%s shows what the verdict covers", ([, text]) => {
    for (const fact of ["PS256, EdDSA, ES512", "system clock", "45 s", "aacp.verfy"]) expect(text).toContain(fact);
  });
});
