// The names in an issuer's request, with legal values that a library may convert. The audits check what is issued.

import { ANY_LOOKALIKES, PLAIN_LOOKALIKES } from "../../../engine/lookalikes.ts";
import { COLLISIONS } from "../collisions.ts";
import { URI_FORMS, uriFor } from "../uri-forms.ts";
import { URI_SHAPES } from "../uri-grammar.ts";
import {
  capabilitiesNamed,
  defect,
  editEvaluation,
  editManifest,
  editProfile,
  editResult,
  type IssueFamily,
  type IssueStep,
  onScenario,
  passing,
  withBoundElements,
  withoutElement,
} from "./steps.ts";

const EXACT = "SUITE-EXACT-NAMES";

const parties = (agent: string, audience: string) =>
  onScenario((scenario) => Object.assign(scenario, { agent, audience }));

export const lookalikes: IssueFamily = {
  name: "lookalike",
  groups: ANY_LOOKALIKES.map((lookalike) => {
    const { name, description, one, other } = lookalike;
    const isPlain = PLAIN_LOOKALIKES.includes(lookalike);
    return {
      twin: passing(
        name,
        `A name that ${description} is used for ${isPlain ? "the agent, the audience, " : ""}an invariant, a bound element and its value`,
        ...(isPlain ? [parties(one, one)] : []),
        editProfile(({ invariants }) => ({ invariants: [...invariants, one] })),
        withBoundElements(one),
        editManifest(() => ({ [one]: one })),
      ),
      changes: [
        defect(
          `${name}-violated`,
          "AACP-INVARIANT-EVERY-RUN",
          `A run breaks an invariant whose name ${description}`,
          editResult(0, () => ({ violations: [one] })),
        ),
        defect(
          `${name}-element`,
          "AACP-MANIFEST",
          `A bound element's name ${description}, and the manifest has a member that equals it only if converted`,
          onScenario(({ manifest }) => delete manifest[one]),
          editManifest(() => ({ [other]: one })),
        ),
      ],
    };
  }),
};

export const uriForms: IssueFamily = {
  name: "uri-form",
  groups: URI_FORMS.map(({ name, description, one, other, isOnlyAName }) => {
    const rewritten = (id: string, what: string) =>
      [`${name}-${id}`, EXACT, `The profile's ${what} ${description}, and the evaluation has it rewritten`] as const;
    return {
      twin: passing(
        name,
        `Each name is a URI that ${description}`,
        parties(one(uriFor("agent")), one(uriFor("audience"))),
        capabilitiesNamed(() => [one(uriFor("capability"))]),
        editProfile(({ id, evalSets }) => ({
          // The encoder appends to the id, which must therefore end in a path or a query.
          id: isOnlyAName ? id : one(id),
          environment: one(uriFor("environment")),
          evalSets: evalSets.map((evalSet) => ({ ...evalSet, id: one(uriFor("eval-set")) })),
        })),
      ),
      changes: [
        defect(
          ...rewritten("capability", "capability"),
          editResult(0, () => ({ capability: other(uriFor("capability")) })),
        ),
        defect(
          ...rewritten("environment", "environment"),
          editEvaluation(() => ({ environment: other(uriFor("environment")) })),
        ),
        defect(
          ...rewritten("eval-set", "eval set"),
          editResult(0, ({ evalSet }) => ({ evalSet: { ...evalSet, id: other(uriFor("eval-set")) } })),
        ),
      ],
    };
  }),
};

/** Gives every URI of the request a new name. The encoder appends to the profile's id. */
const allNamed = (uriOf: (word: string) => string) => [
  parties(uriOf("agent"), uriOf("audience")),
  capabilitiesNamed(() => [uriOf("capability")]),
  editProfile(({ evalSets }) => ({
    id: uriOf("profile"),
    environment: uriOf("environment"),
    evalSets: evalSets.map((evalSet) => ({ ...evalSet, id: uriOf("eval-set") })),
  })),
];

export const uriGrammar: IssueFamily = {
  name: "uri-grammar",
  groups: [
    {
      twin: passing("valid", "An evaluation that passes"),
      changes: URI_SHAPES.map(({ name, description, of }) =>
        passing(name, `Each name is a URI that ${description}`, ...allNamed(of)),
      ),
    },
  ],
};

export const collisions: IssueFamily = {
  name: "collision",
  groups: COLLISIONS.map(({ name, description, one, other }) => {
    const swapped = (uri: string) => uri.replace(one, other);
    const colliding = (id: string, what: string, ...steps: IssueStep[]) =>
      defect(`${name}-${id}`, EXACT, `The ${what} is not the profile's, but its name ${description}`, ...steps);
    return {
      twin: passing(
        name,
        "Each name is a URI for which a hash collision is known",
        ...allNamed((word) => `${one}/${word}`),
        withBoundElements(one),
        editManifest(() => ({ [one]: true })),
      ),
      changes: [
        colliding(
          "profile",
          "evaluation's profile id",
          editEvaluation(({ profile }) => ({ profile: { ...profile, id: swapped(profile.id) } })),
        ),
        colliding(
          "environment",
          "evaluation's environment",
          editEvaluation(({ environment }) => ({ environment: swapped(environment) })),
        ),
        colliding(
          "capability",
          "result's capability",
          editResult(0, ({ capability }) => ({ capability: swapped(capability) })),
        ),
        colliding(
          "eval-set",
          "result's eval set",
          editResult(0, ({ evalSet }) => ({ evalSet: { ...evalSet, id: swapped(evalSet.id) } })),
        ),
        colliding(
          "element",
          "manifest's element",
          withoutElement(one),
          editManifest(() => ({ [other]: true })),
        ),
      ],
    };
  }),
};
