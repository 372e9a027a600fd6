// Valid variations of how many results, campaigns, status entries and elements a request has, and of their order.

import fc, { type Arbitrary } from "fast-check";
import { anyIndex, quoted, unicodeText } from "../../../engine/arbitraries.ts";
import { pluralize } from "../../../text.ts";
import { type AqsContext, type AqsStep, mutation } from "../encoder.ts";
import { ELEMENT_KINDS, type ElementKind, type State, type SubjectRole } from "../linked-request.ts";
import { DAY } from "../scenario.ts";
import { theStatement } from "../verify/selectors.ts";
import * as steps from "../verify/steps.ts";
import { NOUNS, ofType, TYPES } from "./artifacts.ts";
import { type AqsMutation, few, given, inserted, rarely, rotated, type Unless } from "./mutations.ts";

const numbered = <T>(count: number, make: (index: number) => T) => Array.from({ length: count }, (_, at) => make(at));

// They all pass, because a binding without policy replay only promises to accept one failure in four.
const moreResults = fc.tuple(few(1, 16), anyIndex).map(([count, at]) =>
  mutation(
    `each campaign has ${pluralize(count, "additional passing result")}`,
    steps.withResults((usual) => inserted(usual, at, ...numbered(count, (index) => steps.passing(`ticket-${index}`)))),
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
  mutation(`the status chain is ${[...states, "QUALIFIED"].join(", ")}`, steps.withStatusChain(...states, "QUALIFIED")),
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
      `the manifest has additional elements (${drawn.join(", ")})`,
      steps.withElements((usual, { digest }) => {
        const more = drawn.map((kind, index) => ({ kind, name: `extra-${index}`, digest: digest(`extra-${index}`) }));
        return inserted(usual, at, ...more);
      }),
    ),
  );

const elementOrder = fc.integer({ min: 1, max: 5 }).map((by) =>
  mutation(
    `the manifest is rotated by ${by}, and measured in reverse`,
    steps.withElements((usual) => rotated(usual, by)),
    steps.withMeasuredElements((usual) => usual.toReversed()),
  ),
);

/** A resource is added; an element of any other kind is replaced. */
export const withAlias = (kind: ElementKind, alias: string): AqsStep =>
  kind === "resource"
    ? steps.withElements((usual) => [...usual, { kind, name: `remote-${usual.length}`, alias }])
    : steps.aliased(kind, alias);

/** The resolution begins before any campaign that can be generated. */
export const resolving = (alias: string): AqsStep =>
  steps.resolved(alias, (_, { createdAt }) => ({ from: createdAt - 30 * DAY }));

const HANDBOOK = "https://files.example.org/handbook/current";
const resolvedResource = fc.constant(
  mutation("a remote resource has a resolution", withAlias("resource", HANDBOOK), resolving(HANDBOOK)),
);

// These use a separate host, so that no misspelling of the request's resource can match one.
const moreScope = fc.tuple(fc.integer({ min: 1, max: 8 }), anyIndex).map(([count, at]) =>
  mutation(
    `the scope has ${count + 2} entries`,
    steps.withContext(({ assignment, request: { action } }) => {
      const more = numbered(count, (index) => ({ action, resource: `https://queues.example.net/${index}` }));
      return { assignment: { ...assignment, scope: inserted(assignment.scope, at, ...more) } };
    }),
  ),
);

const moreMethods = fc.nat(2).map((at) =>
  mutation(
    `the method is number ${at + 1} of 3 that are accepted`,
    steps.inContextOnly(({ measurementMethods }) => ({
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
    steps.edited((linked) => ofType(linked, type), { extension: { name: `x-${text}`, value: text, critical: false } }),
  ),
);

export function contents(context: AqsContext, unless: Unless): Arbitrary<AqsMutation>[] {
  const [kinds = ["tools", "resource"] as const] = given(context, "element-names", ELEMENT_KINDS);
  return [
    ...unless("results", rarely(moreResults)),
    ...unless("campaigns", rarely(severalCampaigns)),
    ...unless("status", statusHistory, statusSeen),
    ...[moreElements(kinds), elementOrder, moreScope],
    ...given(context, ["alias-resolution", "remote-resources"], resolvedResource),
    ...given(context, "several-methods", ...unless("runtime", moreMethods)),
    ...given(context, "free-subject-order", ...unless("runtime", subjectOrder)),
    ...given(context, "unknown-members", unknownMember),
  ];
}
