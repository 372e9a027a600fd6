// The names in an issuer's request, with legal values that a library may convert. The audits check what is issued.
import { ANY_LOOKALIKES, PLAIN_LOOKALIKES, URI_FORMS } from "../lookalikes.ts";
import {
  capabilitiesNamed,
  defect,
  editEvaluation,
  editManifest,
  editProfile,
  editResult,
  type IssueFamily,
  onScenario,
  passing,
  withBoundElements,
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

const uriFor = (id: string) => `https://${id}.names.example/own`;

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
