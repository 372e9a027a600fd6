import { readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "vitest";
import { DEFAULT_SEED } from "../harness/engine/case.ts";
import { runSuite } from "../harness/engine/run.ts";
import { suiteOf } from "../harness/engine/suite.ts";
import { schemaProblem } from "../harness/files/validate.ts";
import { planMismatches } from "../harness/report/consistency.ts";
import { TOY } from "./fixtures/toy-draft/draft.ts";
import { scratchFolder } from "./support/cli.ts";
import { adapterOf, idsWith, resultOf } from "./support/in-process.ts";
import { laterRelease, withDrafts } from "./support/later-release.ts";

const [FIRST, SECOND] = ["draft-example-tickets-00", "draft-example-tickets-01"];

const cli = laterRelease({
  "harness/drafts/index.ts": withDrafts(
    "[AACP, AQS, TOY]",
    'import { TOY } from "../../test/fixtures/toy-draft/draft.ts";',
  ),
});

test("a third draft in its own folder gives a report, and every view names its revision", async () => {
  const out = scratchFolder();
  const env = { FOLLOWS: "01", DECLARES: `${SECOND},draft-example-other-00` };
  const { status, stdout } = await cli(["run", "--module", "test/fixtures/toy-draft/adapter.mjs", "--out", out], env);
  const read = (name: string) => readFileSync(join(out, name), "utf8");
  const report = JSON.parse(read("report.json"));
  expect([status, report.verdict, report.drafts]).toEqual([0, "conformant", [SECOND]]);
  expect(stdout).toMatch(/drafts +draft-example-tickets-01\n/);
  expect(stdout).toMatch(/unknown +draft-example-other-00 \(ignored\)\n/);
  for (const view of ["report.html", "report.md", "junit.xml", "badge.svg"]) expect(read(view)).toContain(SECOND);
  expect(read("badge.svg")).toContain(">TOY-01, edition");
  expect((await cli(["verify", join(out, "report.json")])).status).toBe(0);

  writeFileSync(join(out, "report.json"), JSON.stringify({ ...report, drafts: [FIRST] }));
  expect((await cli(["verify", join(out, "report.json")])).status).toBe(1);
});

const suite = await suiteOf([TOY], { seed: DEFAULT_SEED });

async function run(mostSeats: number, expiry: string, drafts?: string[]) {
  const check = ({ ticket }) => ({
    answer: ticket.expired ? expiry : ticket.seats > mostSeats ? "refused" : "accepted",
  });
  return (await runSuite(adapterOf({ "toy.check": check }, { drafts }), { ...suite, concurrency: 1 })).report;
}

const ids = (...names: string[]) => names.map((name) => `toy.check/${name}`);

test("an adapter that declares no revision is tested against -00", async () => {
  const report = await run(10, "expired");
  expect([report.verdict, report.drafts]).toEqual(["conformant", [FIRST]]);
  expect(report.results.map(({ id }) => id)).toEqual(
    ids("ticket/valid", "ticket/expired", "ticket/five-seats-allowed"),
  );
});

test("each revision fails an implementation of the other", async () => {
  expect(idsWith("fail", await run(4, "refused", [FIRST]))).toEqual(ids("ticket/expired", "ticket/five-seats-allowed"));
  expect(idsWith("fail", await run(Infinity, "expired", [SECOND]))).toEqual(
    ids("ticket/five-seats", "generated/seats/many"),
  );
});

test("a requirement that a revision dropped is neither enforced nor cited", async () => {
  expect(resultOf("toy.check/ticket/expired", await run(4, "refused", [SECOND]))).toMatchObject({
    outcome: "pass",
    requirements: ["TOY-EXPIRY"],
  });
});

test("of several declared revisions, the newest known one is tested", async () => {
  expect((await run(4, "refused", [FIRST, SECOND, "draft-example-tickets-02"])).drafts).toEqual([SECOND]);
});

test("an adapter that declares only an unknown revision is not tested against another", async () => {
  await expect(run(4, "refused", ["draft-example-tickets-02"])).rejects.toThrow(
    `The adapter declares draft-example-tickets-02, but this release tests only ${FIRST}, ${SECOND}.`,
  );
});

test("a report still verifies after the suite learns a newer revision that its adapter declared", async () => {
  const report = await run(10, "expired", [FIRST]);
  report.implementation.drafts = [FIRST, SECOND];
  expect(planMismatches(report, suite)).toEqual([]);
});

test("a `drafts` member that 0.1.0 ignored is still no error", async () => {
  const report = await run(10, "expired", { toy: "01" } as never);
  expect([report.drafts, schemaProblem("report", report)]).toEqual([[FIRST], undefined]);
});
