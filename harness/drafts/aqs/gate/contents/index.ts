// The model has few values for what a call carries. These checks vary the bundle, the names and the authorizations.
import type { CaseInfo } from "../../../../engine/case.ts";
import type { Replay } from "../../../../engine/draft.ts";
import { type Judgement, judgeRefusal, resultOf, type TwinStatus } from "../../../../engine/judge.ts";
import type { Skip } from "../../../../engine/plan.ts";
import { inPool } from "../../../../engine/send.ts";
import type { Binding } from "../../bindings/binding.ts";
import type { AqsFamily } from "../../encoder.ts";
import { skipIfFixed } from "../script.ts";
import { AUTHORIZATION_CHECKS } from "./authorizations.ts";
import { bundleChecks } from "./bundles.ts";
import { ADMITTED, admit, QUALIFIED, qualify } from "./calls.ts";
import { chainChecks } from "./chains.ts";
import { type Check, judgeCheck, resultIdOf } from "./check.ts";
import { crowdChecks } from "./crowds.ts";
import { RECORD_CHECKS } from "./records.ts";
import { RETENTION_CHECKS } from "./retention.ts";
import { unrelatedCalls } from "./unrelated.ts";

/** The twin of every other check. */
const VALID: Check = {
  name: "valid",
  description: "A valid bundle is presented, and then its action is admitted",
  requirements: [ADMITTED.requirement, QUALIFIED.requirement],
  items: () => [],
  *history(_, presenter) {
    const valid = presenter.present(presenter.scenario());
    yield qualify("a valid bundle", valid);
    yield admit("its action", valid);
  },
};

function statusOf({ outcome }: Judgement): TwinStatus {
  if (outcome === "pass") return "accepted";
  if (outcome === "skip") return "unsupported";
  return outcome === "error" ? "error" : "refused";
}

/** `families` are those of `aqs.verify`. */
export function contentsIn(binding: Binding, families: readonly AqsFamily[]): Replay {
  const idOf = ({ name }: Check) => resultIdOf(name, binding);
  const infoOf = (check: Check): CaseInfo => ({
    ...{ id: idOf(check), operation: "lifecycle.admit", binding: binding.name },
    ...{ description: check.description, requirements: check.requirements },
    twin: check === VALID ? undefined : idOf(VALID),
  });
  const checks: Check[] = [
    ...[VALID, ...bundleChecks(families), ...AUTHORIZATION_CHECKS, ...RECORD_CHECKS, ...RETENTION_CHECKS],
    ...[...chainChecks(families), ...crowdChecks(families), unrelatedCalls],
  ];
  return {
    operation: "lifecycle.admit",
    binding: binding.name,
    sends: "one history of calls to a new gate",
    cases: checks.map(infoOf),
    async run(session) {
      const chosen = checks.filter((check) => session.chosen.has(idOf(check)));
      const ofValid = skipIfFixed(session) ?? (await judgeCheck(VALID, binding, session));
      const judged = new Map<Check, Judgement | Skip>();
      const judge = async (check: Check) => {
        if (check === VALID || "cause" in ofValid) return;
        const twin = statusOf(ofValid);
        judged.set(check, twin === "accepted" ? await judgeCheck(check, binding, session) : judgeRefusal(twin));
      };
      await inPool(
        chosen.filter(({ restarts }) => !restarts),
        session.concurrency,
        judge,
      );
      await inPool(
        chosen.filter(({ restarts }) => restarts),
        1,
        judge,
      );
      return chosen.map((check) => resultOf(infoOf(check), judged.get(check) ?? ofValid));
    },
  };
}
