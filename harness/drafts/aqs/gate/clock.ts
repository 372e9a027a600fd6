// Shows a gate a bundle on each side of every time limit. No time has to pass, so this also works on the real clock.
import { randomUUID } from "node:crypto";
import type { Encoder } from "../../../engine/build.ts";
import type { CaseDefinition } from "../../../engine/case.ts";
import { clockCases, type TimeLimit } from "../../../engine/clock/cases.ts";
import { explainClockCases } from "../../../engine/clock/explain.ts";
import type { Operation, Replay, Session } from "../../../engine/draft.ts";
import { judgeFixedCases, resultOf } from "../../../engine/judge.ts";
import { type Planner, planAll, planner } from "../../../engine/plan.ts";
import { sendAll } from "../../../engine/send.ts";
import type { Result } from "../../../protocol/report.ts";
import type { Adapter } from "../../../transport/adapter.ts";
import type { Binding } from "../bindings/binding.ts";
import { type AqsStages, aqsEncoder } from "../encoder.ts";
import { ROLES } from "../linked-request.ts";
import type { LifecycleReply, LifecycleRequest } from "../messages.ts";
import { BUNDLE_LIMITS } from "../verify/clock.ts";
import { onScenario } from "../verify/steps.ts";
import { skipIfFixed } from "./script.ts";

const REFUSED = "refused";

const CALLS = {
  qualify: { positive: "qualified", valid: "SUITE-QUALIFY-VALID" },
  admit: { positive: "admitted", valid: "SUITE-ADMIT-VALID" },
};

type Call = keyof typeof CALLS;

/** Not derived from the seed, because a gate's database may have data from an earlier run. */
const ownNames = onScenario(({ context, manifest }) => {
  const name = randomUUID();
  context.tenant += `/${name}`;
  context.request.id = name;
  context.assignment.id += `/${name}`;
  manifest.candidate += `-${name}`;
  for (const party of ROLES.flatMap((role) => context[role])) party.id += `/${name}`;
});

function gateEncoder(binding: Binding, call: Call): Encoder<AqsStages> {
  const encoder = aqsEncoder(binding, {
    operation: "lifecycle.admit",
    encode: (linked, tools) => binding.encode(linked, tools),
    mark() {},
    expect: ({ recipe }) => ({
      expect: { answers: [recipe.change.kind === "defect" ? REFUSED : CALLS[call].positive] },
    }),
  });
  return {
    ...encoder,
    // No two requests have the same names, so comparing one with its twin shows nothing.
    noEffect: undefined,
    seal(linked, scenario, steps) {
      const { tenant, request: action } = linked.context;
      const admission = call === "admit" && { action, authorizations: [{ tenant, ...action }] };
      return { instance: action.id, tenant, ...encoder.seal(linked, scenario, steps), ...admission };
    },
  };
}

function limitFor(call: Call, limit: TimeLimit<AqsStages>): TimeLimit<AqsStages> {
  const stated = limit.requirements.filter((id) => id === "AQS-VERIFY-TIME" || id === "AQS-STATUS-STALE");
  const isFreshness = call === "admit" && limit.kind === "end" && stated.length > 0;
  const own = "SUITE-GATE-TIME-LIMITS";
  return {
    ...limit,
    name: `${call}-${limit.name}`,
    event: `In a call of \`${call}\`, ${limit.event.replace(/^The/, "the")}`,
    requirements:
      limit.kind === "start" ? [own, ...stated] : [...(isFreshness ? ["AQS-FRESH-AT-ADMISSION"] : []), ...stated, own],
    setup: [ownNames, ...(limit.setup ?? [])],
  };
}

/** Gives each request a gate of its own. */
function withNewGates(adapter: Adapter): Adapter {
  return {
    ...adapter,
    async call(operation, request) {
      const { instance } = request as LifecycleRequest<"open">;
      const opened = await adapter.call("lifecycle.open", { instance });
      if ("fault" in opened || "unsupported" in Object(opened.reply)) return opened;
      const result = await adapter.call(operation, request);
      await adapter.call("lifecycle.close", { instance });
      return result;
    },
  };
}

/** The gate's operation reads the replies of `admit`. This one reads those of `qualify`, where either label refuses. */
const asQualify = (operation: Operation): Operation => ({
  ...operation,
  name: "lifecycle.qualify",
  schemas: { request: "lifecycle.qualify.request", reply: "lifecycle.qualify.reply" },
  read: ({ result, reason }: LifecycleReply<"qualify">) => ({
    answer: result === "QUALIFIED" ? CALLS.qualify.positive : REFUSED,
    reason,
  }),
});

async function resultsOf(call: Call, cases: readonly CaseDefinition[], session: Session): Promise<Result[]> {
  const { adapter, context, concurrency } = session;
  const chosen = cases.filter(({ id }) => session.chosen.has(id));
  const skip = skipIfFixed(session);
  if (skip) return chosen.map((definition) => resultOf(definition, skip));
  const planUsually = planner(session);
  const plan: Planner = (definition) => {
    const entry = planUsually(definition);
    return "skip" in entry || call === "admit" ? entry : { ...entry, operation: asQualify(entry.operation) };
  };
  const executed = await sendAll(planAll(chosen, plan), withNewGates(adapter), concurrency);
  const results = explainClockCases(judgeFixedCases(executed, context.leeway), executed, context);
  // The twin has other names throughout, so a comparison with it would hide the one time that matters.
  return results.map(({ twinRequest: _, ...result }) => result);
}

export function gateClockReplays(binding: Binding): Replay[] {
  return (Object.keys(CALLS) as Call[]).map((call) => {
    const limits = BUNDLE_LIMITS.map((limit) => limitFor(call, limit));
    const cases = clockCases(gateEncoder(binding, call), limits, CALLS[call].valid);
    const run = (session: Session) => resultsOf(call, cases, session);
    return { operation: "lifecycle.admit", binding: binding.name, cases, run };
  });
}
