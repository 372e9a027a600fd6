import { type ComponentChildren, h } from "preact";
import type { Report, Result } from "../../protocol/report.ts";
import { factsOf } from "../findings.ts";
import { replayLine } from "../replay-line.ts";
import { factList, linkTo, note, prose, table } from "./parts.ts";

/** `replayNote` says what the replay lines need before they work. */
export type PageReport = Report & { replayNote?: string };

export function traceView({ replayed }: Result): ComponentChildren {
  const rows = replayed?.steps?.map(({ step, model, implementation }, place) => [
    `${place + 1}. ${step}`,
    model,
    implementation,
  ]);
  return rows?.length ? table("The trace", ["Step", "The model allows", "It did"], rows, "trace") : undefined;
}

export const replayView = (report: PageReport, result: Pick<Result, "id" | "generated" | "replayed">) => [
  h("pre", { class: "replay" }, replayLine(report, result)),
  report.replayNote && note(prose(report.replayNote)),
];

export function caseBody(result: Result, report: PageReport, input: ComponentChildren): ComponentChildren {
  const { id, twin, seenIn, fails, outcome, requirements } = result;
  const facts: [string, ComponentChildren][] = [["Case", linkTo(id)], ...factsOf(result)];
  if (fails) facts.push(["Fails", fails]);
  if (twin) facts.push(["Twin", linkTo(twin)]);
  if (seenIn) facts.push(["First seen in", linkTo(seenIn)]);
  if (requirements.length > 1) facts.push(["Also cites", requirements.slice(1).map((other) => [linkTo(other), " "])]);
  return [factList(facts), traceView(result), input, outcome !== "skip" && replayView(report, result)];
}
