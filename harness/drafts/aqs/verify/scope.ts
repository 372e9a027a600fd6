import { type AqsFamily, type AqsStep, defect, variation } from "../encoder.ts";
import type { Assignment, ProtectedRequest } from "../linked-request.ts";
import { agreed, edited, needs, plain, requesting, unfounded, VALID } from "./steps.ts";
import { at, LOOSE_MATCHES, NON_ASCII, theMeasurement } from "./targets.ts";
import { widened } from "./terms.ts";

const SCOPE = "AQS-IN-SCOPE";
const VOCABULARY = "AQS-PIN-VOCABULARY";
const COMPARED = needs("request-scope");
const OUTSIDE = [COMPARED, unfounded("IN_SCOPE")];

const scoped = (scope: (request: ProtectedRequest, usual: Assignment["scope"]) => Assignment["scope"]): AqsStep =>
  agreed(({ assignment, request }) => ({ assignment: { ...assignment, scope: scope(request, assignment.scope) } }));

/** The action is in the vocabulary, so that only the scope is against it. */
const knownAction = (action: string): AqsStep[] => [
  requesting(() => ({ action })),
  agreed(({ vocabulary }) => ({ vocabulary: [...vocabulary, action] })),
];

const toDelete = requesting(() => ({ action: "tickets.delete" }));

const SEPARATORS = { nothing: "", colon: ":", space: " ", slash: "/", bar: "|" };

/** The request and the scope's one entry differ, but are the same text once each is joined by the separator. */
const borderMoved = (separator: string): AqsStep[] => [
  requesting({ resource: `queues${separator}support` }),
  scoped(({ action }) => [{ action: `${action}${separator}queues`, resource: "support" }]),
];

export const scope: AqsFamily = {
  name: "scope",
  groups: [
    {
      twin: plain,
      changes: [
        variation(
          "first-entry",
          VALID,
          "The request is the first entry of the scope",
          requesting((_, { context }) => at(context.assignment.scope, 0)),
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
          requesting(({ resource }) => ({ resource: resource + NON_ASCII })),
          scoped(({ action, resource }) => [{ action, resource }]),
        ),
        defect(
          "other-action",
          SCOPE,
          "The request is for a known action that the assignment does not have",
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
          "One entry has the request's action, and another its resource",
          requesting(() => ({ action: "tickets.read" })),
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
          SCOPE,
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
          SCOPE,
          "The request's action is one of the scope's, in capitals",
          ...knownAction("TICKETS.LABEL"),
          ...OUTSIDE,
        ),
        ...LOOSE_MATCHES.filter(({ name }) => name !== "empty").map(({ name, description: inWords, of }) =>
          defect(
            `resource-${name}`,
            SCOPE,
            `The request's resource ${inWords}`,
            requesting(({ resource }) => ({ resource: of(resource) })),
            ...OUTSIDE,
          ),
        ),
        ...Object.entries(SEPARATORS).map(([name, separator]) =>
          defect(
            `joined-by-${name}`,
            SCOPE,
            `The request equals an entry only if action and resource are joined by "${separator}"`,
            ...borderMoved(separator),
            ...OUTSIDE,
          ),
        ),
        defect(
          "star-as-resource",
          SCOPE,
          "The scope has the action for the resource `*`, which is a name like any other",
          scoped(({ action }) => [{ action, resource: "*" }]),
          ...OUTSIDE,
        ),
        defect(
          "action-unknown",
          VOCABULARY,
          "The action is in the scope, but not in the vocabulary",
          COMPARED,
          agreed(({ vocabulary, request }) => ({
            vocabulary: vocabulary.filter((action) => action !== request.action),
          })),
        ),
        defect(
          "action-only-begun",
          VOCABULARY,
          "The vocabulary has only the beginning of the action, and a longer one",
          COMPARED,
          agreed({ vocabulary: ["tickets", "tickets.read", "tickets.label.all"] }),
        ),
        defect("no-vocabulary", VOCABULARY, "The vocabulary is empty", COMPARED, agreed({ vocabulary: [] })),
      ],
    },
  ],
};
