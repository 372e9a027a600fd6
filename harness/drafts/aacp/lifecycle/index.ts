import { randomBytes } from "node:crypto";
import { applicable } from "../../../engine/build.ts";
import {
  type BuildContext,
  type BuiltCase,
  type CaseDefinition,
  isNotApplicable,
  type NotApplicable,
} from "../../../engine/case.ts";
import { operationNamed, type Replay, type Session } from "../../../engine/draft.ts";
import { exchangeOf } from "../../../engine/judge.ts";
import { planner, type Skip } from "../../../engine/plan.ts";
import { send } from "../../../engine/send.ts";
import { replayOf } from "../../../engine/traces/replay.ts";
import type { Player, Script } from "../../../engine/traces/script.ts";
import { isAnswered, loadTraces, type TraceStep } from "../../../engine/traces/trace.ts";
import { buildVector } from "../../../engine/vectors.ts";
import type { Profile } from "../../../protocol/adapter.ts";
import { ANY, INVARIANT, missingFromRegistry, profileFor } from "../issue/hosted/needs.ts";
import { AUTHORIZER_OUTCOMES, ISSUER_OUTCOMES, VERIFIER_OUTCOMES } from "./outcomes.ts";
import { authorizeRequestOf, issueRequestOf, type TraceContext, verifyRequestOf } from "./requests.ts";
import {
  authorizerView,
  describeStep,
  isCertify,
  isRequest,
  issuerView,
  type StepView,
  tracesOf,
  verifierView,
} from "./steps.ts";

interface Role {
  operation: string;
  outcomes: Script["outcomes"];
  view: StepView;
  request(step: TraceStep, trace: TraceContext, evaluations: number): { sealed: BuiltCase["request"] } | NotApplicable;
}

const ROLES: readonly Role[] = [
  { operation: "aacp.issue", outcomes: ISSUER_OUTCOMES, view: issuerView, request: issueRequestOf },
  { operation: "aacp.verify", outcomes: VERIFIER_OUTCOMES, view: verifierView, request: verifyRequestOf },
  { operation: "aacp.authorize", outcomes: AUTHORIZER_OUTCOMES, view: authorizerView, request: authorizeRequestOf },
];

/** The traces use a hosted issuer's profiles in turn. If some profiles have an invariant, only those are used. */
function profileAt({ profiles }: BuildContext, serial: number): Profile | undefined {
  return profiles && profileFor(profiles, ANY, [INVARIANT], serial);
}

/** The id is random and does not come from the seed, because a server may remember a revocation from an earlier run. */
function newTraceContext({ context }: Session, serial = 0): TraceContext {
  const traceId = randomBytes(8).toString("hex");
  const isFixed = (member: string) => context.fixed.some((path) => path.split(".")[0] === member);
  return {
    context,
    profile: profileAt(context, serial),
    traceId,
    uniqueName: (member, usual) => (isFixed(member) ? usual : `${usual}-${traceId}`),
  };
}

/** Turns a step into a case, so that it is sent, read and skipped by the same rules as any other case. */
function caseOf({ operation, request }: Role, step: TraceStep, trace: TraceContext, evaluations = 0): CaseDefinition {
  return {
    ...{ id: operation, operation, description: describeStep(step), requirements: [] },
    needs: isRequest(step) && step.lists.length > 0 ? { feature: "status-list" } : undefined,
    build() {
      if (isCertify(step) && step.result === "violation" && trace.profile?.invariants.length === 0)
        return missingFromRegistry(INVARIANT);
      const encoded = request(step, trace, evaluations);
      if (isNotApplicable(encoded)) return encoded;
      return { request: encoded.sealed, expect: { answers: [...(step.answers ?? [])], otherwise: "fail" } };
    },
  };
}

function playerOf(role: Role, session: Session, serial: number): Player {
  const trace = newTraceContext(session, serial);
  let evaluations = 0;
  return {
    async play(step) {
      if (step.action === "Evaluate") evaluations++;
      if (!isAnswered(step)) return undefined;
      const definition = caseOf(role, step, trace, evaluations);
      const vector = applicable(buildVector(definition, session.context, session.ledger));
      const operation = operationNamed(role.operation, session.operations);
      const sent = await send({ definition, vector, operation }, session.adapter);
      session.observe?.(exchangeOf(sent));
      const { reading } = sent;
      return "answer" in reading ? { ...reading, request: vector.request } : reading;
    },
  };
}

/** The answers are cached, because the replayer asks about each step many times and each answer costs a signature. */
function skipperOf(role: Role, session: Session): (step: TraceStep) => Skip | undefined {
  const plan = planner(session);
  const trace = newTraceContext(session);
  const known = new Map<TraceStep, Skip | undefined>();
  return (step) => {
    if (isAnswered(step) && !known.has(step)) {
      const planned = plan(caseOf(role, step, trace));
      known.set(step, "skip" in planned ? planned.skip : undefined);
    }
    return known.get(step);
  };
}

function replayFor(role: Role): Replay {
  const { operation, outcomes, view } = role;
  const script: Script = {
    ...{ model: "certification", operation, outcomes, describe: describeStep },
    skipper: (session) => skipperOf(role, session),
    start: (session, serial) => playerOf(role, session, serial),
  };
  return replayOf(script, () => tracesOf(view, loadTraces(script.model)));
}

export const CERTIFICATION_REPLAYS: readonly Replay[] = ROLES.map(replayFor);
