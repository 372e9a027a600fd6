// Adds to the results of the clock cases when each was made, and how far from its limit a target is wrong.
import { groupBy } from "../../collections.ts";
import { MAX_LEEWAY } from "../../protocol/names.ts";
import type { Result } from "../../protocol/report.ts";
import type { Declaration } from "../declaration.ts";
import type { Executed, Sent } from "../send.ts";
import { CLOCK_SKEW } from "./timing.ts";

interface Probe {
  result: Result;
  sent: Sent;
  limitIn: number;
}

/** A refusal with the wrong label is still on the right side of the limit. */
const isOnWrongSide = ({ result: { fails, answer = "" }, sent }: Probe) =>
  fails !== undefined && !sent.vector.expect.label?.answers.includes(answer);

const distanceOf = ({ limitIn }: Probe) => Math.abs(limitIn);

function excessOf(probe: Probe, sameSide: readonly Probe[], { leeway, clock }: Declaration): string {
  const wrongAt = Math.max(...sameSide.filter(isOnWrongSide).map(distanceOf));
  const right = sameSide.filter(({ result, sent }) => result.outcome === "pass" && !sent.wasLate);
  const rightAt = Math.min(...right.map(distanceOf).filter((distance) => distance > wrongAt));
  const side = probe.limitIn < 0 ? "after" : "before";
  const bound = Number.isFinite(rightAt) ? `, and right at ${rightAt} s` : "";
  return [
    `The answer is wrong as far as ${wrongAt} s ${side} the limit${bound}. The declared leeway is ${leeway} s.`,
    wrongAt <= MAX_LEEWAY && "If the target allows for more, declare that as `leeway`.",
    clock === "system" &&
      `If its clock differs from this machine's by over ${CLOCK_SKEW} s, synchronize them, or add the difference to \`leeway\`.`,
  ]
    .filter(Boolean)
    .join(" ");
}

export function explainClockCases(results: Result[], executed: readonly Executed[], declared: Declaration): Result[] {
  const byId = new Map(results.map((result) => [result.id, result]));
  const probes = executed.flatMap((sent): Probe[] => {
    const [result, limitIn] = [byId.get(sent.definition.id), sent.definition.limitIn?.(declared.leeway)];
    return "call" in sent && result && limitIn !== undefined ? [{ result, sent, limitIn }] : [];
  });
  for (const sameSide of groupBy(probes, ({ result, limitIn }) => `${result.twin} ${limitIn < 0}`).values()) {
    for (const probe of sameSide) {
      const { result, sent } = probe;
      const explained = { ...result, now: sent.madeAt };
      if (sent.wasLate && result.outcome === "pass")
        explained.detail = "A time limit came too close during the call, so either answer passes.";
      else if (isOnWrongSide(probe) && byId.get(result.twin ?? "")?.outcome === "pass")
        explained.detail = excessOf(probe, sameSide, declared);
      byId.set(result.id, explained);
    }
  }
  return [...byId.values()];
}
