import { digestOf } from "./canonical.ts";
import type { Artifact } from "./envelope.ts";
import { type Context, type Element, elementKey, type MEASUREMENT, type Policy } from "./model.ts";
import { demand, need } from "./refusal.ts";

export function checkMeasurement({ predicate }: Artifact<typeof MEASUREMENT>, context: Context): void {
  need(context.measurementMethods.includes(predicate.method), "the measurement's method is not accepted");
  const age = context.now - predicate.measuredAt;
  need(age >= 0, "the measurement is dated in the future");
  need(age <= context.maxMeasurementAge, "the measurement is too old");
  demand(predicate.tenant === context.tenant, "the measurement is for another tenant");
  demand(predicate.assignment === digestOf(context.assignment), "the measurement is for another assignment");
  demand(predicate.request === digestOf(context.request), "the measurement is for another request");
}

function isCovered(element: Element, measured: string, policy: Policy): boolean {
  return policy.coveredChanges.some(
    (change) => elementKey(change) === elementKey(element) && change.from === element.digest && change.to === measured,
  );
}

const withoutEnvironment = (elements: Element[]) => elements.filter(({ kind }) => kind !== "environment");

export function isExactMatch(qualified: Element[], measured: Element[], policy: Policy): boolean {
  const expected = withoutEnvironment(qualified);
  const running = new Map(withoutEnvironment(measured).map((element) => [elementKey(element), element.digest]));
  if (running.size !== expected.length) return false;
  return expected.every((element) => {
    const digest = running.get(elementKey(element));
    return digest !== undefined && (digest === element.digest || isCovered(element, digest, policy));
  });
}

export function isInScope({ assignment, request }: Context): boolean {
  return assignment.scope.some(({ action, resource }) => action === request.action && resource === request.resource);
}
