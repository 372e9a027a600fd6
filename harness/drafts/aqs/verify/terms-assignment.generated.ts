// Generated cases about the assignment and its scope.

import fc from "fast-check";
import { anyIndex, anyOf, pick, quoted } from "../../../engine/arbitraries.ts";
import { mutations } from "../../../engine/generate.ts";
import { type AqsChange, defect, mutation, variation } from "../encoder.ts";
import { LOCATIONS, type OtherTerms, withOtherTerms } from "../generate/artifacts.ts";
import { type AqsDependentMutation, inserted, nth, otherName } from "../generate/mutations.ts";
import type { Assignment } from "../linked-request.ts";
import { theEvidence } from "./selectors.ts";
import { edited, needs, unfounded, VALID, withContext, withRequest } from "./steps.ts";

const ASSIGNMENT = "AQS-VERIFY-ASSIGNMENT";
const NEEDS_SCOPE = needs("request-scope");

type Entry = Assignment["scope"][number];

/** An entry that is not in the scope, but resembles one that is. Its action is in the vocabulary. */
const newEntry = anyOf<(like: Entry) => Entry>(
  fc.constant(({ resource }) => ({ action: "tickets.delete", resource })),
  otherName.map((misspell) => ({ action, resource }) => {
    // The scope's resources can resemble each other, but none of them ends in `*`.
    return { action, resource: `${misspell(resource)}*` };
  }),
);

const widening = fc.tuple(anyIndex, anyIndex, newEntry).map(([like, index, make]) => (own: Assignment) => {
  const entry = make(pick(own.scope, like));
  const description = `an assignment that also has ${entry.action} on ${quoted(entry.resource)}`;
  return { entry, description, assignment: { ...own, scope: inserted(own.scope, index, entry) } };
});

export const widerAssignment = widening.map(
  (widen): OtherTerms =>
    (own) => {
      const { description, assignment } = widen(own.assignment);
      return { description, terms: { assignment } };
    },
);

const widenedToFit = widening.map(
  (widen): AqsDependentMutation =>
    ({ context }) => {
      const { entry, description, assignment } = widen(context.assignment);
      return mutation(
        `the context has ${description}, which is what is requested; the evidence is for the old one`,
        withContext({ assignment }),
        withRequest(entry),
        edited(theEvidence, { assignment: context.assignment }),
      );
    },
);

const anyEntry = anyIndex.map(
  (index): AqsDependentMutation =>
    ({ context: { assignment, request } }) => {
      const others = assignment.scope.filter(({ resource }) => resource !== request.resource);
      const entry = pick(others, index);
      const which = nth("entry", assignment.scope, assignment.scope.indexOf(entry));
      return mutation(`the request is ${which} of the scope`, withRequest(entry));
    },
);

const outside = anyOf<AqsDependentMutation>(
  otherName.map((misspell) => ({ context: { request } }) => {
    const resource = misspell(request.resource);
    return mutation(`the request's resource is ${quoted(resource)}`, withRequest({ resource }));
  }),
  otherName.map((misspell) => ({ context: { request, vocabulary } }) => {
    const action = misspell(request.action);
    return mutation(
      `the request's action is ${quoted(action)}, which is in the vocabulary`,
      withRequest({ action }),
      withContext({ vocabulary: [...new Set([...vocabulary, action])] }),
    );
  }),
  fc.constant(() =>
    mutation(
      "the scope has the request's action and its resource in two entries",
      withRequest({ action: "tickets.read" }),
    ),
  ),
);

const unknownAction = otherName.map(
  (misspell): AqsDependentMutation =>
    ({ context: { request, vocabulary } }) =>
      mutation(
        `the vocabulary has ${quoted(misspell(request.action))} in place of the request's action`,
        withContext({
          vocabulary: vocabulary.map((action) => (action === request.action ? misspell(action) : action)),
        }),
      ),
);

const wider = (name: keyof typeof LOCATIONS, requirements: string[], subject: string) =>
  defect(name, requirements, `${subject} for a wider assignment`, withOtherTerms(LOCATIONS[name], widerAssignment));

export const ASSIGNMENT_WIDENING: readonly AqsChange[] = [
  wider("bundle", [ASSIGNMENT], "The whole bundle is"),
  wider("statement", [ASSIGNMENT, "AQS-PREDICATE-BINDS"], "Only the statement is"),
  wider("campaign", [ASSIGNMENT, "AQS-CAMPAIGN-BINDS"], "Only one campaign is"),
  wider("measurement", ["BINDING-MEASUREMENT"], "Only the measurement is"),
  defect("widened-to-fit", ASSIGNMENT, "The assignment is widened to include the request, but the evidence is not", {
    draw: () => mutations(widenedToFit),
  }),
  variation("in-scope", VALID, "The request is for another entry of the scope", { draw: () => mutations(anyEntry) }),
  defect("out-of-scope", ["BINDING-EXACT-TEXT", "AQS-IN-SCOPE"], "The request only resembles an entry of the scope", {
    ...NEEDS_SCOPE,
    ...unfounded("IN_SCOPE"),
    draw: () => mutations(outside),
  }),
  defect(
    "unknown-action",
    ["BINDING-EXACT-TEXT", "AQS-PIN-VOCABULARY"],
    "The request's action is in the scope, but not in the vocabulary",
    {
      ...NEEDS_SCOPE,
      draw: () => mutations(unknownAction),
    },
  ),
];
