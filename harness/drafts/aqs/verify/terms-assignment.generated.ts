import fc from "fast-check";
import { anyIndex, anyOf, pick, quoted } from "../../../engine/arbitraries.ts";
import { mutations } from "../../../engine/generate.ts";
import { type AqsChange, defect, mutation, variation } from "../encoder.ts";
import { HOLDERS, heldBy, type OtherTerms } from "../generate/artifacts.ts";
import { type AqsDependent, inserted, nth, otherName } from "../generate/mutations.ts";
import type { Assignment } from "../linked-request.ts";
import { agreed, edited, needs, requesting, unfounded, VALID } from "./steps.ts";
import { theEvidence } from "./targets.ts";

const ASSIGNMENT = "AQS-VERIFY-ASSIGNMENT";
const COMPARED = needs("request-scope");

type Entry = Assignment["scope"][number];

/** An entry that the scope lacks, but that resembles one of its own. The vocabulary has its action. */
const newEntry = anyOf<(like: Entry) => Entry>(
  fc.constant(({ resource }) => ({ action: "tickets.delete", resource })),
  otherName.map((misspell) => ({ action, resource }) => {
    // The scope's own resources can resemble each other, but none of them ends so.
    return { action, resource: `${misspell(resource)}*` };
  }),
);

const widening = fc.tuple(anyIndex, anyIndex, newEntry).map(([like, index, make]) => (own: Assignment) => {
  const entry = make(pick(own.scope, like));
  const words = `an assignment that also has ${entry.action} on ${quoted(entry.resource)}`;
  return { entry, words, assignment: { ...own, scope: inserted(own.scope, index, entry) } };
});

export const widerAssignment = widening.map(
  (widen): OtherTerms =>
    (own) => {
      const { words, assignment } = widen(own.assignment);
      return { words, terms: { assignment } };
    },
);

const widenedToFit = widening.map(
  (widen): AqsDependent =>
    ({ context }) => {
      const { entry, words, assignment } = widen(context.assignment);
      return mutation(
        `the context has ${words}, and that is the request; the evidence is for the old one`,
        agreed({ assignment }),
        requesting(entry),
        edited(theEvidence, { assignment: context.assignment }),
      );
    },
);

const anyEntry = anyIndex.map(
  (index): AqsDependent =>
    ({ context: { assignment, request } }) => {
      const others = assignment.scope.filter(({ resource }) => resource !== request.resource);
      const entry = pick(others, index);
      const which = nth("entry", assignment.scope, assignment.scope.indexOf(entry));
      return mutation(`the request is ${which} of the scope`, requesting(entry));
    },
);

const outside = anyOf<AqsDependent>(
  otherName.map((misspell) => ({ context: { request } }) => {
    const resource = misspell(request.resource);
    return mutation(`the request's resource is ${quoted(resource)}`, requesting({ resource }));
  }),
  otherName.map((misspell) => ({ context: { request, vocabulary } }) => {
    const action = misspell(request.action);
    return mutation(
      `the request's action is ${quoted(action)}, which is in the vocabulary`,
      requesting({ action }),
      agreed({ vocabulary: [...new Set([...vocabulary, action])] }),
    );
  }),
  fc.constant(() =>
    mutation(
      "the scope has the request's action and its resource in two entries",
      requesting({ action: "tickets.read" }),
    ),
  ),
);

const unknownAction = otherName.map(
  (misspell): AqsDependent =>
    ({ context: { request, vocabulary } }) =>
      mutation(
        `the vocabulary has ${quoted(misspell(request.action))} in place of the request's action`,
        agreed({ vocabulary: vocabulary.map((action) => (action === request.action ? misspell(action) : action)) }),
      ),
);

const wider = (name: keyof typeof HOLDERS, requirements: string[], subject: string) =>
  defect(name, requirements, `${subject} for a wider assignment`, heldBy(HOLDERS[name], widerAssignment));

export const ASSIGNMENT_WIDENING: readonly AqsChange[] = [
  wider("bundle", [ASSIGNMENT], "The whole bundle is"),
  wider("statement", [ASSIGNMENT, "AQS-PREDICATE-BINDS"], "The statement alone is"),
  wider("campaign", [ASSIGNMENT, "AQS-CAMPAIGN-BINDS"], "One campaign alone is"),
  wider("measurement", ["BINDING-MEASUREMENT"], "The measurement alone is"),
  defect("widened-to-fit", ASSIGNMENT, "The assignment is widened to hold the request, and the evidence is not", {
    draw: () => mutations(widenedToFit),
  }),
  variation("in-scope", VALID, "The request is for another entry of the scope", { draw: () => mutations(anyEntry) }),
  defect("out-of-scope", "AQS-IN-SCOPE", "The request only resembles an entry of the scope", {
    ...COMPARED,
    ...unfounded("IN_SCOPE"),
    draw: () => mutations(outside),
  }),
  defect("unknown-action", "AQS-PIN-VOCABULARY", "The request's action is in the scope, but not in the vocabulary", {
    ...COMPARED,
    draw: () => mutations(unknownAction),
  }),
];
