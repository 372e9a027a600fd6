// Plays a group of checks, each only if their common twin has passed.
import type { CaseInfo } from "../../../../engine/case.ts";
import type { Replay } from "../../../../engine/draft.ts";
import { type Judgement, judgeRefusal, resultOf, type TwinStatus } from "../../../../engine/judge.ts";
import { type Skip, undeclared } from "../../../../engine/plan.ts";
import { inPool } from "../../../../engine/send.ts";
import type { Binding } from "../../bindings/binding.ts";
import { skipIfFixed } from "../script.ts";
import { type Check, judgeCheck, resultIdOf } from "./check.ts";

export interface CheckGroup {
  /** The part of each result's id that follows the operation. */
  name: string;
  /** The feature that an adapter must declare. */
  feature?: string;
  twin: Check;
  checks: readonly Check[];
}

function statusOf({ outcome }: Judgement): TwinStatus {
  if (outcome === "pass") return "accepted";
  if (outcome === "skip") return "unsupported";
  return outcome === "error" ? "error" : "refused";
}

export function groupReplay({ name: group, feature, twin, checks: others }: CheckGroup, binding: Binding): Replay {
  const needs = feature === undefined ? undefined : { feature };
  const idOf = ({ name }: Check) => resultIdOf(name, binding, group);
  const infoOf = (check: Check): CaseInfo => ({
    ...{ id: idOf(check), operation: "lifecycle.admit", binding: binding.name },
    ...{ description: check.description, requirements: check.requirements, needs },
    twin: check === twin ? undefined : idOf(twin),
  });
  const checks = [twin, ...others];
  return {
    operation: "lifecycle.admit",
    binding: binding.name,
    sends: "one history of calls to a new gate",
    cases: checks.map(infoOf),
    async run(session) {
      const chosen = checks.filter((check) => session.chosen.has(idOf(check)));
      const skip = undeclared(needs, session.context) ?? skipIfFixed(session);
      const ofTwin = skip ?? (await judgeCheck(twin, binding, session));
      const judged = new Map<Check, Judgement | Skip>();
      const judge = async (check: Check) => {
        if (check === twin || "cause" in ofTwin) return;
        const status = statusOf(ofTwin);
        judged.set(check, status === "accepted" ? await judgeCheck(check, binding, session) : judgeRefusal(status));
      };
      const alone = chosen.filter(({ restarts }) => restarts);
      const together = chosen.filter(({ restarts }) => !restarts);
      await inPool(together, session.concurrency, judge);
      await inPool(alone, 1, judge);
      return chosen.map((check) => resultOf(infoOf(check), judged.get(check) ?? ofTwin));
    },
  };
}
