// The planner builds a case, or says why it is not for this target. Every kind of test goes through it.
import { isDeepStrictEqual } from "node:util";
import type { SkipCause } from "../protocol/report.ts";
import type { Needs, Vector } from "../protocol/vector.ts";
import type { Adapter } from "../transport/adapter.ts";
import { applicable } from "./build.ts";
import { type BuildContext, type CaseDefinition, type CaseInfo, isHeavy, isNotApplicable, scopeOf } from "./case.ts";
import type { Declaration } from "./declaration.ts";
import { type Binding, type Operation, operationNamed, type Setting } from "./draft.ts";
import { Revisions } from "./revisions.ts";
import { buildVector } from "./vectors.ts";

export interface Skip {
  cause: SkipCause;
  detail: string;
}

export interface Ready {
  definition: CaseDefinition;
  vector: Vector;
  operation: Operation;
  binding?: Binding;
  /** For a case close to a limit on the real clock. It must be made again for each call, as `send` does. */
  atSending?: { limitIn: number; leeway: number; vectorAt(now: number): Vector };
}

export type Planned = Ready | { definition: CaseDefinition; skip: Skip };

export type Planner = (definition: CaseDefinition) => Planned;

/** How far a real clock must stay from any time limit, so that a slow run cannot cross one. */
export const REAL_CLOCK_MARGIN = 3600;

/** Leaves room in that margin for the largest leeway, and for as much clock skew. */
const FRESH_MINUTES = 50;

export const NEEDS_REQUEST_TIME: Skip = { cause: "clock", detail: "needs the time from the request" };

export const NO_OVERLAP: Skip = { cause: "concurrency", detail: "overlaps calls, and --concurrency is 1" };

export const variesFixed = (member: string): Skip => ({ cause: "fixed", detail: `varies ${member}, which is fixed` });

/** A case with a binding is limited by that binding. Any other is limited by what its target cannot vary. */
export function skipOf({ binding }: Pick<CaseInfo, "binding">, detail: string): Skip {
  return { cause: binding ? "binding" : "fixed", detail };
}

export function undeclared(needs: Needs = {}, declared: Declaration): Skip | undefined {
  const { algorithms = [], issuerKey, feature, withoutFeature, versionMatch } = needs;
  const algorithm = algorithms.find((name) => !declared.algorithms.includes(name));
  if (algorithm) return { cause: "algorithm", detail: `needs the algorithm ${algorithm}` };
  if (issuerKey && !declared.issuerKeys.includes(issuerKey))
    return { cause: "algorithm", detail: `needs an issuer's key for ${issuerKey}` };
  if (feature && !declared.features.includes(feature))
    return { cause: "feature", detail: `needs the feature ${feature}` };
  if (withoutFeature && declared.features.includes(withoutFeature))
    return { cause: "feature", detail: `is for an adapter without ${withoutFeature}` };
  if (versionMatch && versionMatch !== declared.versionMatch)
    return { cause: "versionMatch", detail: `is for the versionMatch ${versionMatch}` };
  return undefined;
}

const NEEDS_HEAVY: Skip = { cause: "budget", detail: "is sent to a gateway or a hosted issuer only with --heavy" };

/** Why a case is skipped, as far as that can be told without building it. */
export function unmetNeeds(info: CaseInfo, context: BuildContext): Skip | undefined {
  const isSpared = isHeavy(info) && !context.heavy && (context.world ?? context.profiles) !== undefined;
  const unmet = undeclared(info.needs, context) ?? (info.notApplicable ? skipOf(info, info.notApplicable) : undefined);
  return unmet ?? (isSpared ? NEEDS_HEAVY : undefined);
}

function memberAt(request: object, path: string): unknown {
  return path
    .split(".")
    .reduce<unknown>((value, name) => (value as Record<string, unknown> | undefined)?.[name], request);
}

const timeOf = (request: object) => memberAt(request, "now") ?? memberAt(request, "context.now");

const requestsOf = ({ before = [], request }: Vector) => [...before, request];

function needsRequestTime(vector: Vector, { now }: BuildContext): boolean {
  if (now === undefined) return false;
  const isNearLimit = (vector.expect.edge ?? REAL_CLOCK_MARGIN) < REAL_CLOCK_MARGIN;
  return isNearLimit || requestsOf(vector).some((sent) => typeof timeOf(sent) === "number" && timeOf(sent) !== now);
}

export function planner(setting: Setting): Planner {
  const { context, ledger, operations, bindings, plainCases } = setting;
  const revisions = new Revisions(setting, context);
  const plainRequests = new Map<string, object>();
  const plainRequest = (definition: CaseDefinition) => {
    const scope = scopeOf(definition);
    const request =
      plainRequests.get(scope) ?? applicable((plainCases.get(scope) ?? definition).build(context)).request;
    plainRequests.set(scope, request);
    return request;
  };

  return (definition) => {
    const unmet = unmetNeeds(definition, context);
    if (unmet) return { definition, skip: unmet };
    const { now, leeway } = context;
    const limitIn = now === undefined ? undefined : definition.limitIn?.(leeway);
    const buildAt = (time: number) => buildVector(definition, { ...context, now: time }, ledger);
    // Such a case is sent later than the run began, so a fixed member must not depend on the time.
    const vector =
      now !== undefined && limitIn !== undefined ? buildAt(now + 1) : buildVector(definition, context, ledger);
    if (isNotApplicable(vector)) return { definition, skip: skipOf(definition, vector.notApplicable) };
    const operation = operationNamed(definition.operation, operations);
    const problem = operation.check?.(vector.request as never, context);
    if (problem) return { definition, skip: skipOf(definition, problem) };
    if (limitIn === undefined && needsRequestTime(vector, context)) return { definition, skip: NEEDS_REQUEST_TIME };
    const varied = context.fixed.find((path) =>
      requestsOf(vector).some(
        (sent) => !isDeepStrictEqual(memberAt(sent, path), memberAt(plainRequest(definition), path)),
      ),
    );
    if (varied !== undefined) return { definition, skip: variesFixed(varied) };
    const binding = bindings.find(({ name }) => name === definition.binding);
    const vectorAt = (time: number) => revisions.vector(applicable(buildAt(time)));
    const atSending = limitIn === undefined ? undefined : { limitIn, leeway, vectorAt };
    return { definition, vector: revisions.vector(vector), operation, binding, atSending };
  };
}

/** Plans fixed cases one by one, so that building the next can overlap with sending the last. */
export function* planAll(cases: readonly CaseDefinition[], plan: Planner): Generator<Planned> {
  const skips = new Map<string | undefined, Skip>();
  for (const definition of cases) {
    // A refusal proves nothing without its twin.
    const twinSkip = skips.get(definition.twin);
    const entry = twinSkip ? { definition, skip: twinSkip } : plan(definition);
    if ("skip" in entry) skips.set(definition.id, entry.skip);
    yield entry;
  }
}

const STALE = { reply: { unsupported: `it was made for a time that is over ${FRESH_MINUTES} minutes ago` } };

/** For an adapter on the system clock: once the margin is used up, no answer to a case can be called wrong. */
export function whileFresh(adapter: Adapter): Adapter {
  const isStale = (time: unknown) => typeof time === "number" && Date.now() / 1000 - time > FRESH_MINUTES * 60;
  return {
    ...adapter,
    async call(operation, request, before) {
      if (isStale(timeOf(request))) return STALE;
      const result = await adapter.call(operation, request, before);
      // The request may have waited for a busy server or a rate limit.
      return "reply" in result && isStale(timeOf(request)) ? STALE : result;
    },
  };
}
