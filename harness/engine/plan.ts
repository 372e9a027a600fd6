import { isDeepStrictEqual } from "node:util";
import type { Binding } from "../drafts/aqs/bindings/binding.ts";
import { CATALOG } from "../drafts/index.ts";
import type { SkipCause } from "../protocol/report.ts";
import type { Needs, Vector } from "../protocol/vector.ts";
import type { Adapter } from "../transport/adapter.ts";
import { UsageError } from "../usage-error.ts";
import {
  type BuildContext,
  type BuiltCase,
  type CaseDefinition,
  type Deployment,
  NotInWorld,
  scopeOf,
} from "./case.ts";
import type { Declaration } from "./declaration.ts";
import { type Ledger, outcomeOfMissing } from "./ledger.ts";

/** How far a real clock must stay from any time limit, so that a slow run cannot cross one. */
export const REAL_CLOCK_MARGIN = 3600;

/** Leaves room in that margin for the most leeway, and as much skew. */
const FRESH_MINUTES = 50;

const STALE = { reply: { unsupported: `it was made for a time that is over ${FRESH_MINUTES} minutes ago` } };

export function timeOf(request: object): unknown {
  const { now, context } = request as { now?: unknown; context?: { now?: unknown } | null };
  return now ?? context?.now;
}

/** For an adapter on the system clock: once the margin is used up, no answer to a case can be called wrong. */
export function whileFresh(adapter: Adapter): Adapter {
  const isStale = (time: unknown) => typeof time === "number" && Date.now() / 1000 - time > FRESH_MINUTES * 60;
  return {
    ...adapter,
    call: async (operation, request, before) =>
      isStale(timeOf(request)) ? STALE : adapter.call(operation, request, before),
  };
}

/** Unless a case says otherwise, the level of its main requirement decides between `fail` and `warn`. */
function vectorOf(definition: CaseDefinition, built: BuiltCase, ledger: Ledger): Vector {
  const { id, operation, binding, since, description, requirements, twin, needs } = definition;
  const { algorithms, expect, before, request } = built;
  const { answers, otherwise = outcomeOfMissing(requirements, ledger), label, ...particulars } = expect;
  return {
    ...{ id, operation, binding, since, description, requirements, twin },
    needs: { ...needs, ...(algorithms && { algorithms }) },
    expect: {
      answers,
      otherwise,
      label: label && { ...label, outcome: label.outcome ?? outcomeOfMissing([label.requirement], ledger) },
      ...particulars,
    },
    before,
    request,
  };
}

/** A user's binding may throw, and then the run cannot take place. */
function build(definition: CaseDefinition, context: BuildContext): BuiltCase | { unfit: string } {
  try {
    return definition.build(context);
  } catch (cause) {
    if (cause instanceof NotInWorld) return { unfit: cause.message };
    if (definition.binding === undefined) throw cause;
    throw new UsageError(`The binding ${definition.binding} could not write ${definition.id}: ${cause}`, { cause });
  }
}

/** Makes a case, or says why its binding cannot express it. */
export function makeCase(
  definition: CaseDefinition,
  context: BuildContext,
  ledger: Ledger,
): Vector | { unfit: string } {
  if (definition.unfit) return { unfit: definition.unfit };
  const built = build(definition, context);
  if (!("request" in built)) return built;
  return built.unfit ? { unfit: built.unfit } : vectorOf(definition, built, ledger);
}

/** The cases that can be made. */
export function toVectors(cases: readonly CaseDefinition[], context: BuildContext, ledger: Ledger): Vector[] {
  return cases.map((definition) => makeCase(definition, context, ledger)).filter((made) => "request" in made);
}

export function toVector(definition: CaseDefinition, context: BuildContext, ledger: Ledger): Vector {
  return vectorOf(definition, definition.build(context), ledger);
}

export function fromVector({ request, before, expect, ...facts }: Vector): CaseDefinition {
  return { ...facts, build: () => ({ request, before, expect }) };
}

export interface Skip {
  cause: SkipCause;
  detail: string;
}

export interface Ready {
  definition: CaseDefinition;
  vector: Vector;
  binding?: Binding;
}

export type Planned = Ready | { definition: CaseDefinition; skip: Skip };

export function contextFor(
  declared: Declaration,
  seed: string,
  realTime: number,
  deployment: Deployment = {},
): BuildContext {
  const { algorithms, fixed, clock, profiles } = declared;
  const trustIsFixed = fixed.some((member) => /^trust(\.(issuers|algorithms))?$/.test(member));
  const { world, statusBase } = deployment;
  return {
    world: world && { ...world, keys: world.keys.filter(({ alg }) => algorithms.includes(alg)) },
    statusBase,
    seed,
    now: clock === "system" ? realTime : undefined,
    algorithm: algorithms[0] ?? "ES256",
    alsoTrusted: trustIsFixed ? algorithms : [],
    profiles,
  };
}

export function undeclared(
  { algorithms = [], issuerKey, feature, withoutFeature, versionMatch }: Needs,
  declared: Declaration,
): Skip | undefined {
  const algorithm = algorithms.find((name) => !declared.algorithms.includes(name));
  if (algorithm) return { cause: "algorithm", detail: `needs the algorithm ${algorithm}` };
  if (issuerKey && !declared.issuerKeys.includes(issuerKey))
    return { cause: "algorithm", detail: `needs an issuer's key for ${issuerKey}` };
  if (feature && !declared.features.includes(feature))
    return { cause: "feature", detail: `needs the feature ${feature}` };
  if (withoutFeature && declared.features.includes(withoutFeature)) {
    return { cause: "feature", detail: `is for an adapter without ${withoutFeature}` };
  }
  if (versionMatch && versionMatch !== declared.versionMatch) {
    return { cause: "versionMatch", detail: `is for the versionMatch ${versionMatch}` };
  }
  return undefined;
}

function memberAt(request: object, path: string): unknown {
  return path
    .split(".")
    .reduce<unknown>((value, name) => (value as Record<string, unknown> | undefined)?.[name], request);
}

const requestsOf = ({ before = [], request }: Vector) => [...before, request];

function offTheClock(vector: Vector, { now }: BuildContext): Skip | undefined {
  if (now === undefined) return undefined;
  const nearEdge = (vector.expect.edge ?? REAL_CLOCK_MARGIN) < REAL_CLOCK_MARGIN;
  const times = requestsOf(vector).map(timeOf);
  const movesTime = times.some((time) => typeof time === "number" && time !== now);
  return nearEdge || movesTime ? { cause: "clock", detail: "needs the time from the request" } : undefined;
}

function variesFixed(vector: Vector, usual: () => object, { fixed }: Declaration): Skip | undefined {
  const member = fixed.find((path) =>
    requestsOf(vector).some((sent) => !isDeepStrictEqual(memberAt(sent, path), memberAt(usual(), path))),
  );
  return member === undefined ? undefined : { cause: "fixed", detail: `varies ${member}, which is fixed` };
}

/** For each scope, the request whose members an adapter with `fixed` members is set up for: that of its first case. */
function usualRequests(cases: readonly CaseDefinition[], context: BuildContext): (of: CaseDefinition) => object {
  const known = new Map<string, object>();
  return (definition) => {
    const scope = scopeOf(definition);
    const plainest = () => [...CATALOG, ...cases].find((other) => scopeOf(other) === scope) ?? definition;
    const request = known.get(scope) ?? plainest().build(context).request;
    known.set(scope, request);
    return request;
  };
}

export interface Setting {
  declared: Declaration;
  context: BuildContext;
  ledger: Ledger;
  bindings: readonly Binding[];
}

/** Gives a function that makes a case, or says why it is not for this adapter. */
export function settler(cases: readonly CaseDefinition[], setting: Setting): (definition: CaseDefinition) => Planned {
  const { declared, context, ledger, bindings } = setting;
  const usual = usualRequests(cases, context);
  return (definition) => {
    const unmet = undeclared(definition.needs ?? {}, declared);
    if (unmet) return { definition, skip: unmet };
    const vector = makeCase(definition, context, ledger);
    if ("unfit" in vector)
      return { definition, skip: { cause: definition.binding ? "binding" : "fixed", detail: vector.unfit } };
    const skip = offTheClock(vector, context) ?? variesFixed(vector, () => usual(definition), declared);
    if (skip) return { definition, skip };
    return { definition, vector, binding: bindings.find(({ name }) => name === definition.binding) };
  };
}

/**
 * Settles each case as sent or skipped. The list is fixed beforehand; the cases are made one by one, so that making
 * can overlap with calling. A twin must come ahead of the cases that name it.
 */
export function* plan(
  cases: readonly CaseDefinition[],
  settle: (definition: CaseDefinition) => Planned,
): Generator<Planned> {
  const skips = new Map<string | undefined, Skip>();
  for (const definition of cases) {
    // A refusal proves nothing without its twin.
    const twinSkip = skips.get(definition.twin);
    const entry = twinSkip ? { definition, skip: twinSkip } : settle(definition);
    if ("skip" in entry) skips.set(definition.id, entry.skip);
    yield entry;
  }
}
