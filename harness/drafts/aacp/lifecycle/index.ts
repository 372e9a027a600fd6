import { randomBytes } from "node:crypto";
import type { BuildContext, CaseDefinition } from "../../../engine/case.ts";
import { declarationOf } from "../../../engine/declaration.ts";
import { type Skip, settler, toVector } from "../../../engine/plan.ts";
import { send } from "../../../engine/send.ts";
import { replayOf } from "../../../engine/traces/replay.ts";
import type { Player, Replay, Script, Stage } from "../../../engine/traces/script.ts";
import { isAnswered, loadTraces, type Step } from "../../../engine/traces/trace.ts";
import type { Operation } from "../../../protocol/names.ts";
import type { Result } from "../../../protocol/report.ts";
import { ANY, INVARIANT, lacking, profileFor } from "../issue/hosted/needs.ts";
import type { Profile } from "../messages.ts";
import { AUTHORIZER_OUTCOMES, ISSUER_OUTCOMES, MAY_ISSUE, VERIFIER_OUTCOMES } from "./outcomes.ts";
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
  operation: Operation;
  outcomes: Script["outcomes"];
  part: Part;
  request(step: Step, cast: Cast, evaluations: number): Record<string, unknown>;
}

const ROLES: readonly Role[] = [
  { operation: "aacp.issue", outcomes: ISSUER_OUTCOMES, part: issuerPart, request: certifyRequest },
  { operation: "aacp.verify", outcomes: VERIFIER_OUTCOMES, part: verifierPart, request: evidenceRequest },
  { operation: "aacp.authorize", outcomes: AUTHORIZER_OUTCOMES, part: authorizerPart, request: accessRequest },
];

/** The traces take a hosted issuer's profiles in turn. If any has an invariant to break, they keep to those. */
function profileAt({ profiles }: BuildContext, turn: number): Profile | undefined {
  return profiles && profileFor(profiles, { need: ANY }, [{ need: INVARIANT }], turn);
}

/** The mark is random, and not from the seed: a server may remember a revocation from an earlier run. */
function newCast({ context, implementation: { fixed = [] } }: Stage, turn = 0): Cast {
  const mark = randomBytes(8).toString("hex");
  const isFixed = (member: string) => fixed.some((path) => path.split(".")[0] === member);
  return {
    context,
    profile: profileAt(context, turn),
    mark,
    own: (member, usual) => (isFixed(member) ? usual : `${usual}-${mark}`),
  };
}

/** A step as a case, so that it is sent, read and skipped by the same rules as any other. */
function caseOf({ operation, request }: Role, step: Step, cast: Cast, evaluations = 0): CaseDefinition {
  return {
    ...{ id: operation, operation, description: inWords(step), requirements: [] },
    needs: isRequest(step) && step.lists.length > 0 ? { feature: "status-list" } : undefined,
    build: () => ({
      request: request(step, cast, evaluations),
      expect: { answers: [...(step.answers ?? [])], otherwise: "fail" },
      unfit:
        isCertify(step) && step.result === "violation" && cast.profile?.invariants.length === 0
          ? lacking(INVARIANT)
          : undefined,
    }),
  };
}

function playerOf(role: Role, stage: Stage, turn: number): Player {
  const cast = newCast(stage, turn);
  let evaluations = 0;
  return {
    async play(step) {
      if (step.action === "Evaluate") evaluations++;
      if (!isAnswered(step)) return undefined;
      const definition = caseOf(role, step, cast, evaluations);
      const vector = toVector(definition, stage.context, stage.ledger);
      const { reading } = await send({ definition, vector }, stage.adapter);
      return "answer" in reading ? { ...reading, request: vector.request } : reading;
    },
  };
}

/** The replayer asks about a step again and again, and each answer costs a signature. */
function skipperOf(role: Role, stage: Stage): (step: Step) => Skip | undefined {
  const { implementation, context, ledger } = stage;
  const settle = settler([], { declared: declarationOf(implementation), context, ledger, bindings: [] });
  const cast = newCast(stage);
  const known = new Map<Step, Skip | undefined>();
  return (step) => {
    if (isAnswered(step) && !known.has(step)) {
      const planned = settle(caseOf(role, step, cast));
      known.set(step, "skip" in planned ? planned.skip : undefined);
    }
    return known.get(step);
  };
}

/** Declining to issue breaks no rule. */
function excused(result: Result): Result {
  if (result.outcome !== "warn" || result.requirements[0] !== MAY_ISSUE) return result;
  const detail = "Issuing is optional, but what an issuer refuses cannot be checked.";
  return { ...result, outcome: "inconclusive", fails: undefined, detail };
}

function replayFor(role: Role): Replay {
  const { operation, outcomes, part } = role;
  const script: Script = {
    model: "certification",
    operation,
    outcomes,
    inWords,
    start: (at, serial) => playerOf(role, at, serial),
  };
  const traces = () => tracesOf(part, loadTraces(script.model));
  return {
    ...replayOf(script, traces),
    async run(stage) {
      const results = await replayOf({ ...script, unfit: skipperOf(role, stage) }, traces).run(stage);
      return results.map(excused);
    },
  };
}

export const CERTIFICATION_REPLAYS: readonly Replay[] = ROLES.map(replayFor);
