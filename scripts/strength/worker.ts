import { groupBy } from "../../harness/collections.ts";
import { severityOf } from "../../harness/engine/ledger.ts";
import type { Result } from "../../harness/protocol/report.ts";
import { FAULTS } from "../../implementations/faulty/index.ts";
import { type Fault, idOf, type Variant } from "../../implementations/faulty/variant.ts";
import { ODD_VARIANTS } from "../../implementations/odd/index.ts";
import { ledger, partsFor, runOn } from "./trial.ts";

export interface Trial {
  id: string;
  /** How the suite went wrong on this variant, if it did. */
  problem?: string;
}

function summarize(results: readonly Result[]): string {
  const groups = groupBy(results, ({ outcome, requirements }) => `${outcome} ${requirements[0]}`);
  return [...groups].map(([what, ofIt]) => `${what} (${ofIt.length}, as ${ofIt[0]?.id})`).join("; ") || "nothing";
}

async function problemWithFault(fault: Fault): Promise<string | undefined> {
  const due = severityOf([fault.breaks], ledger);
  const notPassed: Result[] = [];
  for (const part of partsFor(fault.breaks)) {
    const results = await runOn(fault, part);
    if (results.some(({ outcome, requirements }) => outcome === due && requirements.includes(fault.breaks))) return;
    notPassed.push(...results.filter(({ outcome }) => outcome !== "pass" && outcome !== "skip"));
  }
  return `not caught under ${fault.breaks}; reported: ${summarize(notPassed)}`;
}

async function problemWithOdd(variant: Variant): Promise<string | undefined> {
  const results = await runOn(variant);
  if (!results.some(({ outcome }) => outcome === "pass")) return "no case passed";
  const failed = results.filter(({ outcome }) => ["fail", "error", "inconclusive"].includes(outcome));
  return failed.length > 0 ? `failed: ${summarize(failed)}` : undefined;
}

process.on("message", async (id: string) => {
  const fault = FAULTS.find((known) => idOf(known) === id);
  const odd = ODD_VARIANTS.find((known) => idOf(known) === id);
  const trial: Trial = { id, problem: fault ? await problemWithFault(fault) : await problemWithOdd(odd as Variant) };
  process.send?.(trial);
});
process.send?.("ready");
