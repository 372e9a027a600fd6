import { loadSuite } from "../drafts/index.ts";
import { runSuite } from "../engine/run.ts";
import { allCases } from "../engine/suite.ts";
import { isPassing, verdictOf } from "../engine/verdict.ts";
import { exchangeLines } from "../report/exchange-view.ts";
import { caseLines, requirementLines, tag } from "../report/terminal.ts";
import { printable } from "../text.ts";
import type { TargetFlags } from "../transport/connect.ts";
import type { CaseFlags } from "./flags.ts";
import { withAdapter } from "./target.ts";
import { unknownId } from "./unknown-id.ts";

export async function replay(id: string, flags: TargetFlags & CaseFlags): Promise<void> {
  const source = await loadSuite(flags);
  const ids = allCases(source).map((definition) => definition.id);
  if (!ids.includes(id)) throw unknownId("case", id, ids);
  const { report, executed } = await withAdapter(flags, (adapter, deployment) =>
    runSuite(adapter, { ...source, ...deployment, only: [id], runs: flags.runs, traces: flags.traces, concurrency: 1 }),
  );

  const results = report.results.filter((result) => result.id === id);
  const entry = executed.find(({ definition }) => definition.id === (results[0]?.seenIn ?? id));
  const twins = report.results.filter((result) => result.id === results[0]?.twin);
  const lines = [
    ...(entry && "vector" in entry ? exchangeLines(entry.vector, entry.call) : []),
    ...results.flatMap((result) => {
      const [requirement = ""] = result.requirements;
      return [
        `${tag(result.outcome)} ${printable(requirement)}`,
        ...requirementLines(requirement, source.ledger),
        ...caseLines(result),
      ];
    }),
    ...twins.map((twin) => `  Its twin ${twin.id} was sent too: ${twin.outcome}.`),
  ];
  console.log(lines.join("\n"));
  process.exitCode = isPassing(verdictOf(results, true)) ? 0 : 1;
}
