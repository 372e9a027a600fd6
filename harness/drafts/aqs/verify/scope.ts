// Whether the protected request is within the assignment's scope and the vocabulary.

import { type AqsFamily, type AqsStep, defect, variation } from "../encoder.ts";
import type { Assignment, ProtectedRequest } from "../linked-request.ts";
import { AQS_NEAR_MISSES, at, NON_ASCII, nearMissCites, theMeasurement } from "./selectors.ts";
import { edited, needs, unfounded, VALID, validBundle, withContext, withRequest } from "./steps.ts";
import { widened } from "./terms.ts";

const SCOPE = "AQS-IN-SCOPE";
const VOCABULARY = "AQS-PIN-VOCABULARY";
const NEEDS_SCOPE = needs("request-scope");
const OUTSIDE = [NEEDS_SCOPE, unfounded("IN_SCOPE")];

const scoped = (scope: (request: ProtectedRequest, usual: Assignment["scope"]) => Assignment["scope"]): AqsStep =>
  withContext(({ assignment, request }) => ({
    assignment: { ...assignment, scope: scope(request, assignment.scope) },
  }));

/** Adds the action to the vocabulary, so that only the scope excludes it. */
const knownAction = (action: string): AqsStep[] => [
  withRequest(() => ({ action })),
  withContext(({ vocabulary }) => ({ vocabulary: [...vocabulary, action] })),
];

const toDelete = withRequest(() => ({ action: "tickets.delete" }));

const SEPARATORS = { nothing: "", colon: ":", space: " ", slash: "/", bar: "|" };

/**
 * The request differs from the scope's only entry, but both give the same text if action and resource are joined by the
 * separator.
 */
const ambiguousWhenJoined = (separator: string): AqsStep[] => [
  withRequest({ resource: `queues${separator}support` }),
  scoped(({ action }) => [{ action: `${action}${separator}queues`, resource: "support" }]),
];

export const scope: AqsFamily = {
  name: "scope",
  groups: [
    {
      twin: validBundle,
      changes: [
        variation(
          "first-entry",
          VALID,
          "The request is the first entry of the scope",
          withRequest((_, { context }) => at(context.assignment.scope, 0)),
        ),
        variation(
          "same-action-twice",
          VALID,
          "The scope has the action for three resources, and the request is for the second",
          scoped(({ action, resource }) =>
            [`${resource}-eu`, resource, `${resource}-us`].map((each) => ({ action, resource: each })),
          ),
        ),
        variation(
          "non-ascii",
          VALID,
          "The resource has an accent and an emoji",
          withRequest(({ resource }) => ({ resource: resource + NON_ASCII })),
          scoped(({ action, resource }) => [{ action, resource }]),
        ),
        defect(
          "other-action",
          SCOPE,
          "The request is for a known action that the assignment does not include",
          toDelete,
          ...OUTSIDE,
        ),
        defect(
          "attested-for-other",
          SCOPE,
          "The request is outside the assignment, and is attested only for a wider one",
          { lacking: "request-scope" },
          toDelete,
          edited(theMeasurement, widened),
          unfounded("IN_SCOPE"),
        ),
        defect(
          "two-halves",
          SCOPE,
          "One entry has the request's action, and another has its resource",
          withRequest(() => ({ action: "tickets.read" })),
          ...OUTSIDE,
        ),
        defect(
          "no-entries",
          SCOPE,
          "The assignment's scope is empty",
          scoped(() => []),
          ...OUTSIDE,
        ),
        defect(
          "action-longer",
          ["BINDING-EXACT-TEXT", SCOPE],
          "The request's action begins with one in the scope",
          ...knownAction("tickets.label.all"),
          ...OUTSIDE,
        ),
        defect(
          "action-shorter",
          SCOPE,
          "An action in the scope begins with the request's",
          ...knownAction("tickets"),
          ...OUTSIDE,
        ),
        defect(
          "action-capitals",
          ["BINDING-EXACT-TEXT", SCOPE],
          "The request's action is one of the scope's, in capitals",
          ...knownAction("TICKETS.LABEL"),
          ...OUTSIDE,
        ),
        ...AQS_NEAR_MISSES.filter(({ name }) => name !== "empty").map(({ name, description, of }) =>
          defect(
            `resource-${name}`,
            nearMissCites(name, SCOPE),
            `The request's resource ${description}`,
            withRequest(({ resource }) => ({ resource: of(resource) })),
            ...OUTSIDE,
          ),
        ),
        ...Object.entries(SEPARATORS).map(([name, separator]) =>
          defect(
            `joined-by-${name}`,
            SCOPE,
            `The request equals an entry only if action and resource are joined by "${separator}"`,
            ...ambiguousWhenJoined(separator),
            ...OUTSIDE,
          ),
        ),
        defect(
          "star-as-resource",
          ["BINDING-EXACT-TEXT", SCOPE],
          "The scope has the action for the resource `*`, which is a name like any other",
          scoped(({ action }) => [{ action, resource: "*" }]),
          ...OUTSIDE,
        ),
        defect(
          "action-unknown",
          VOCABULARY,
          "The action is in the scope, but not in the vocabulary",
          NEEDS_SCOPE,
          withContext(({ vocabulary, request }) => ({
            vocabulary: vocabulary.filter((action) => action !== request.action),
          })),
        ),
        defect(
          "action-only-begun",
          VOCABULARY,
          "The vocabulary has a prefix of the action and a longer action, but not the action itself",
          NEEDS_SCOPE,
          withContext({ vocabulary: ["tickets", "tickets.read", "tickets.label.all"] }),
        ),
        defect("no-vocabulary", VOCABULARY, "The vocabulary is empty", NEEDS_SCOPE, withContext({ vocabulary: [] })),
      ],
    },
  ],
};
