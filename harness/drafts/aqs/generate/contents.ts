// How much of each thing a world has, and in which order.

import fc, { type Arbitrary } from "fast-check";
import { anyIndex, counted, quoted, unicodeText } from "../../../engine/arbitraries.ts";
import { type AqsContext, type AqsStep, mutation } from "../encoder.ts";
import { ELEMENT_KINDS, type ElementKind, type State, type SubjectRole } from "../linked-request.ts";
import { DAY } from "../scenario.ts";
import * as steps from "../verify/steps.ts";
import { theStatement } from "../verify/targets.ts";
import { NOUNS, ofType, TYPES } from "./artifacts.ts";
import { type AqsMutation, few, given, inserted, rotated, seldom, type Unless } from "./mutations.ts";

const numbered = <T>(count: number, make: (index: number) => T) => Array.from({ length: count }, (_, at) => make(at));

// They all pass: a binding without a policy to replay promises no more than one failure in four.
const moreResults = fc.tuple(few(1, 16), anyIndex).map(([count, at]) =>
  mutation(
    `each campaign has ${counted(count, "further passing result")}`,
    steps.observed((usual) => inserted(usual, at, ...numbered(count, (index) => steps.passing(`ticket-${index}`)))),
  ),
);

export const severalCampaigns = few(2, 5).map((count) =>
  mutation(`there are ${count} campaigns`, steps.campaigns(count)),
);

/** States that may come before a last QUALIFIED. */
export const earlierStates = fc
  .tuple(few(0, 20), fc.nat(2 ** 20 - 1))
  .map(([count, bits]) => numbered<State>(count, (index) => ((bits >> index) & 1 ? "SUSPENDED" : "QUALIFIED")));

const statusHistory = earlierStates.map((states) =>
  mutation(`the status chain is ${[...states, "QUALIFIED"].join(", ")}`, steps.history(...states, "QUALIFIED")),
);

const statusSeen = fc.nat(3).map((back) =>
  mutation(
    back === 0 ? "the last status entry has been seen" : `the status has been seen, up to ${back} entries ago`,
    steps.onScenario((scenario) =>
      Object.assign(scenario, { lastSeen: Math.max(0, scenario.status.length - 1 - back) }),
    ),
  ),
);

const moreElements = (kinds: readonly ElementKind[]) =>
  fc.tuple(fc.array(fc.constantFrom(...kinds), { minLength: 1, maxLength: 4 }), anyIndex).map(([drawn, at]) =>
    mutation(
      `the manifest has further elements (${drawn.join(", ")})`,
      steps.manifested((usual, { digest }) => {
        const more = drawn.map((kind, index) => ({ kind, name: `extra-${index}`, digest: digest(`extra-${index}`) }));
        return inserted(usual, at, ...more);
      }),
    ),
  );

const elementOrder = fc.integer({ min: 1, max: 5 }).map((by) =>
  mutation(
    `the manifest is rotated by ${by}, and measured in reverse`,
    steps.manifested((usual) => rotated(usual, by)),
    steps.running((usual) => usual.toReversed()),
  ),
);

/** A resource is added; an element of any other kind is replaced. */
export const withAlias = (kind: ElementKind, alias: string): AqsStep =>
  kind === "resource"
    ? steps.manifested((usual) => [...usual, { kind, name: `remote-${usual.length}`, alias }])
    : steps.aliased(kind, alias);

/** It begins before any campaign that can be drawn. */
export const resolving = (alias: string): AqsStep =>
  steps.resolved(alias, (_, { createdAt }) => ({ from: createdAt - 30 * DAY }));

const HANDBOOK = "https://files.example.org/handbook/current";
const resolvedResource = fc.constant(
  mutation("a remote resource has a resolution", withAlias("resource", HANDBOOK), resolving(HANDBOOK)),
);

// On a host of their own, so that no misspelling of the request's resource is one of them.
const moreScope = fc.tuple(fc.integer({ min: 1, max: 8 }), anyIndex).map(([count, at]) =>
  mutation(
    `the scope has ${count + 2} entries`,
    steps.agreed(({ assignment, request: { action } }) => {
      const more = numbered(count, (index) => ({ action, resource: `https://queues.example.net/${index}` }));
      return { assignment: { ...assignment, scope: inserted(assignment.scope, at, ...more) } };
    }),
  ),
);

const moreMethods = fc.nat(2).map((at) =>
  mutation(
    `the method is number ${at + 1} of 3 that are accepted`,
    steps.trusted(({ measurementMethods }) => ({
      measurementMethods: inserted(["enclave-quote", "image-scan"], at, ...measurementMethods),
    })),
  ),
);

const subjectOrder = fc
  .shuffledSubarray<SubjectRole>(["manifest", "head", "graph"], { minLength: 3 })
  .map((subjects) => mutation(`the subjects are ${subjects.join(", ")}`, steps.edited(theStatement, { subjects })));

const unknownMember = fc.tuple(fc.constantFrom(...TYPES), unicodeText).map(([type, text]) =>
  mutation(
    `each ${NOUNS[type]} has the unknown member ${quoted(`x-${text}`)}`,
    steps.edited((world) => ofType(world, type), { extension: { name: `x-${text}`, value: text, critical: false } }),
  ),
);

export function contents(context: AqsContext, unless: Unless): Arbitrary<AqsMutation>[] {
  const [kinds = ["tools", "resource"] as const] = given(context, "element-names", ELEMENT_KINDS);
  return [
    ...unless("results", seldom(moreResults)),
    ...unless("campaigns", seldom(severalCampaigns)),
    ...unless("status", statusHistory, statusSeen),
    ...[moreElements(kinds), elementOrder, moreScope],
    ...given(context, ["alias-resolution", "remote-resources"], resolvedResource),
    ...given(context, "several-methods", ...unless("runtime", moreMethods)),
    ...given(context, "free-subject-order", ...unless("runtime", subjectOrder)),
    ...given(context, "unknown-members", unknownMember),
  ];
}
