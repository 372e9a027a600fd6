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
import { planner, type Skip } from "../../../engine/plan.ts";
import { send } from "../../../engine/send.ts";
import { replayOf } from "../../../engine/traces/replay.ts";
import type { Player, Script } from "../../../engine/traces/script.ts";
import { isAnswered, loadTraces, type TraceStep } from "../../../engine/traces/trace.ts";
import { buildVector } from "../../../engine/vectors.ts";
import type { Profile } from "../../../protocol/adapter.ts";
import { ANY, INVARIANT, lacking, profileFor } from "../issue/hosted/needs.ts";
import { AUTHORIZER_OUTCOMES, ISSUER_OUTCOMES, VERIFIER_OUTCOMES } from "./outcomes.ts";
import { accessRequest, type Cast, certifyRequest, evidenceRequest } from "./requests.ts";
import {
  authorizerPart,
  inWords,
  isCertify,
  isRequest,
  issuerPart,
  type Part,
  tracesOf,
  verifierPart,
} from "./steps.ts";

interface Role {
  operation: string;
  outcomes: Script["outcomes"];
  part: Part;
  request(step: TraceStep, cast: Cast, evaluations: number): { sealed: BuiltCase["request"] } | NotApplicable;
}

const ROLES: readonly Role[] = [
  { operation: "aacp.issue", outcomes: ISSUER_OUTCOMES, part: issuerPart, request: certifyRequest },
  { operation: "aacp.verify", outcomes: VERIFIER_OUTCOMES, part: verifierPart, request: evidenceRequest },
  { operation: "aacp.authorize", outcomes: AUTHORIZER_OUTCOMES, part: authorizerPart, request: accessRequest },
];

/** The traces take a hosted issuer's profiles in turn. If any has an invariant to break, they keep to those. */
function profileAt({ profiles }: BuildContext, turn: number): Profile | undefined {
  return profiles && profileFor(profiles, ANY, [INVARIANT], turn);
}

/** The mark is random, and not from the seed: a server may remember a revocation from an earlier run. */
function newCast({ context }: Session, turn = 0): Cast {
  const mark = randomBytes(8).toString("hex");
  const isFixed = (member: string) => context.fixed.some((path) => path.split(".")[0] === member);
  return {
    context,
    profile: profileAt(context, turn),
    mark,
    own: (member, usual) => (isFixed(member) ? usual : `${usual}-${mark}`),
  };
}

/** A step as a case, so that it is sent, read and skipped by the same rules as any other. */
function caseOf({ operation, request }: Role, step: TraceStep, cast: Cast, evaluations = 0): CaseDefinition {
  return {
    ...{ id: operation, operation, description: inWords(step), requirements: [] },
    needs: isRequest(step) && step.lists.length > 0 ? { feature: "status-list" } : undefined,
    build() {
      if (isCertify(step) && step.result === "violation" && cast.profile?.invariants.length === 0)
        return lacking(INVARIANT);
      const encoded = request(step, cast, evaluations);
      if (isNotApplicable(encoded)) return encoded;
      return { request: encoded.sealed, expect: { answers: [...(step.answers ?? [])], otherwise: "fail" } };
    },
  };
}

function playerOf(role: Role, session: Session, turn: number): Player {
  const cast = newCast(session, turn);
  let evaluations = 0;
  return {
    async play(step) {
      if (step.action === "Evaluate") evaluations++;
      if (!isAnswered(step)) return undefined;
      const definition = caseOf(role, step, cast, evaluations);
      const vector = applicable(buildVector(definition, session.context, session.ledger));
      const operation = operationNamed(role.operation, session.operations);
      const { reading } = await send({ definition, vector, operation }, session.adapter);
      return "answer" in reading ? { ...reading, request: vector.request } : reading;
    },
  };
}

/** The replayer asks about a step again and again, and each answer costs a signature. */
function skipperOf(role: Role, session: Session): (step: TraceStep) => Skip | undefined {
  const plan = planner(session);
  const cast = newCast(session);
  const known = new Map<TraceStep, Skip | undefined>();
  return (step) => {
    if (isAnswered(step) && !known.has(step)) {
      const planned = plan(caseOf(role, step, cast));
      known.set(step, "skip" in planned ? planned.skip : undefined);
    }
    return known.get(step);
  };
}

function replayFor(role: Role): Replay {
  const { operation, outcomes, part } = role;
  const script: Script = {
    ...{ model: "certification", operation, outcomes, describe: inWords },
    skipper: (session) => skipperOf(role, session),
    start: (session, serial) => playerOf(role, session, serial),
  };
  return replayOf(script, () => tracesOf(part, loadTraces(script.model)));
}

export const CERTIFICATION_REPLAYS: readonly Replay[] = ROLES.map(replayFor);
