// Large bundles and contexts. In each list, the entry that decides is the last. No case requires a label, because a
// verifier whose limit is exceeded answers INDETERMINATE. The counts stay within the limits of emilia-v2.
import { fixedCases } from "../../engine/build.ts";
import type { CaseDefinition } from "../../engine/case.ts";
import { type Group, withLargeChanges } from "../../engine/change.ts";
import {
  BACKTRACKING_URL,
  DEEP_JSON,
  lengthened,
  MAY_LIMIT_DEPTH,
  numbered,
  withOtherEnd,
} from "../../engine/large-values.ts";
import type { Binding } from "./bindings/binding.ts";
import { replaced, tampered } from "./bindings/dsse-v1/bytes/tampering.ts";
import { encode as encodeEmilia } from "./bindings/emilia-v2/encoder.ts";
import { type AqsChange, type AqsStages, type AqsStep, defect, either, variation } from "./encoder.ts";
import { issueEncoder } from "./issue/index.ts";
import type { LinkedRequest, Party } from "./linked-request.ts";
import { testKey } from "./scenario.ts";
import { verifyEncoder } from "./verify/encoder.ts";
import { at, campaignAt, resultAt, theMeasurement, theStatement } from "./verify/selectors.ts";
import * as steps from "./verify/steps.ts";

export const REAL_SIZES = "SUITE-AQS-REAL-SIZES";

const large: AqsStep = { large: REAL_SIZES };

const realistic = (name: string, description: string, ...edits: AqsStep[]) =>
  variation(name, REAL_SIZES, description, large, ...edits);

/** The requirements that each operation reports a defect under. */
interface Citations {
  signature: string;
  graph: string;
  policy: string;
  tenant: string;
}

const withEvaluator = (edit: (evaluator: Party) => Partial<Party>) =>
  steps.onScenario(({ context: { evaluators } }) => void Object.assign(at(evaluators, 0), edit(at(evaluators, 0))));

const moreKeys = (count: number) =>
  numbered(count, (index) => ({ key: testKey(`key-${index}`), keyId: `key-${index}` }));

const lastCampaign = campaignAt(-1);

/** The groups that are about the evidence, which an issuer is given too. */
const evidenceGroups = ({ signature, graph, policy, tenant }: Citations): Group<AqsStages>[] => [
  {
    twin: realistic(
      "many-results",
      "There are 300 results",
      steps.withResults((usual) => [...usual, ...numbered(296, (index) => steps.passing(`ticket-${index}`))]),
    ),
    changes: [
      defect("many-results-damaged", signature, "The last of 300 results is badly signed", steps.damaged(resultAt(-1))),
      defect(
        "many-results-violation",
        policy,
        "The last of 300 results breaks an invariant",
        steps.needs("policy-replay"),
        steps.edited(resultAt(-1), (_, { context }) => ({ violations: [at(context.policy.invariants, 0)] })),
      ),
    ],
  },
  {
    twin: realistic("many-campaigns", "There are 32 campaigns", steps.campaigns(32)),
    changes: [
      defect(
        "many-campaigns-unlinked",
        ["BINDING-GRAPH", graph],
        "The last of 32 campaigns names no predecessor",
        steps.edited(lastCampaign, { previous: undefined }),
      ),
    ],
  },
  {
    twin: realistic(
      "many-keys",
      "The evaluator signs with the last of its 100 keys",
      steps.edited(
        ({ context }) => at(context.evaluators, 0),
        ({ keys }) => ({ keys: [...moreKeys(99), ...keys] }),
      ),
    ),
    changes: [
      defect(
        "many-keys-forged",
        signature,
        "None of the evaluator's 100 keys signed",
        steps.impersonated(lastCampaign),
      ),
    ],
  },
  {
    twin: realistic(
      "many-signatures",
      "The evaluator signs with 8 keys, and needs them all",
      withEvaluator(() => ({ keys: moreKeys(8), threshold: 8 })),
    ),
    changes: [
      defect(
        "many-signatures-damaged",
        ["BINDING-THRESHOLD", signature],
        "The last of the campaign's 8 signatures is bad",
        steps.damaged(lastCampaign, -1),
      ),
    ],
  },
  {
    twin: realistic(
      "many-spare-signatures",
      "The evaluator's signature is the last of the campaign's 30, and the others are by unknown keys",
      steps.needs("spare-signatures"),
      steps.edited(lastCampaign, ({ signatures }) => ({ signatures: [...moreKeys(29), ...signatures] })),
    ),
    changes: [
      defect(
        "many-spare-signatures-damaged",
        signature,
        "The evaluator's signature is the last of the campaign's 30, and is bad",
        steps.damaged(lastCampaign, -1),
      ),
    ],
  },
  {
    twin: realistic(
      "long-names",
      "The tenant has 2,000 characters",
      steps.withContext((context) => ({ tenant: lengthened(context.tenant) })),
    ),
    changes: [
      defect(
        "long-tenant-other-end",
        tenant,
        "The context's tenant differs only in the last of its 2,000 characters",
        steps.inContextOnly((context) => ({ tenant: withOtherEnd(context.tenant) })),
      ),
    ],
  },
];

const VERIFIER_GROUPS: Group<AqsStages>[] = [
  {
    twin: realistic(
      "many-statuses",
      "The status chain has 256 entries",
      steps.withStatusChain(...Array<"QUALIFIED">(256).fill("QUALIFIED")),
    ),
    changes: [
      defect(
        "many-statuses-revoked",
        "AQS-STATUS-REVOKED",
        "The last of 256 status entries revokes the statement",
        steps.edited(({ bundle }) => at(bundle.status, -1), { state: "REVOKED" }),
      ),
    ],
  },
  {
    twin: realistic(
      "many-issuers",
      "The issuer is the last of 500 that are pinned",
      steps.needs("named-parties"),
      steps.inContextOnly(({ issuers }) => ({
        issuers: [
          ...numbered(499, (index) => ({ ...steps.UNTRUSTED_PARTY, id: `https://issuer-${index}.example.org` })),
          ...issuers,
        ],
      })),
    ),
    changes: [
      defect(
        "many-issuers-other-key",
        "AQS-VERIFY-SIGNATURE",
        "The issuer is the last of 500, and the key of the others signed",
        steps.signed(theStatement, (parties) => steps.keysOf(at(parties, 0), 0)),
      ),
    ],
  },
  {
    twin: realistic(
      "many-elements",
      "The manifest has 500 more tools",
      steps.needs("element-names"),
      steps.withElements((usual, { digest }) => [
        ...usual,
        ...numbered(500, (index) => ({
          kind: "tools" as const,
          name: `tool-${index}`,
          digest: digest(`tool ${index}`),
        })),
      ]),
    ),
    changes: [
      defect(
        "many-elements-drift",
        "AQS-EXACT-MATCH",
        "The last of 500 tools runs with another digest",
        steps.edited(
          (linked) => at(theMeasurement(linked).elements, -1),
          (_, { digest }) => ({ digest: digest("changed") }),
        ),
      ),
    ],
  },
  {
    twin: realistic(
      "wide-scope",
      "The request is the last of 1,000 entries in the assignment's scope",
      steps.needs("request-scope"),
      steps.withContext(({ assignment, request: { action, resource } }) => ({
        assignment: {
          ...assignment,
          scope: [...numbered(999, (index) => ({ action, resource: `${resource}-${index}` })), { action, resource }],
        },
      })),
    ),
    changes: [
      defect(
        "wide-scope-outside",
        "AQS-IN-SCOPE",
        "The request is not among the 1,000 entries of the assignment's scope",
        steps.withRequest(({ resource }) => ({ resource: `${resource}-other` })),
      ),
    ],
  },
];

/** Rewrites the text of a payload before it is signed. Only a built-in binding can do that. */
function withDeepPayload(binding: Binding, json: string): AqsStep {
  const spell = (text: string) => replaced(text, '"predicate":', `"note":${json},$&`);
  const encoders: Record<string, Binding["encode"]> = {
    "dsse-v1": tampered({ on: "result", spell }),
    "emilia-v2": (linked, tools) => encodeEmilia(linked, tools, { text: { qualification_statement: spell } }),
  };
  const encode = encoders[binding.name];
  return encode ? { encode } : { notApplicableTo: ({ name }) => `${name} offers no way to edit a payload's text` };
}

/** Takes out of a verifier's request what an issuer is not given. */
function forIssuer({ issuing }: Binding, { encode, ...step }: AqsStep): AqsStep {
  if (!encode || !issuing) return step;
  const only = (whole: unknown, usual: unknown) =>
    Object.fromEntries(Object.entries(Object(usual)).map(([name, value]) => [name, value && Object(whole)[name]]));
  return {
    encode(linked, tools) {
      const usual = issuing.encode(linked, tools);
      return { ...usual, bundle: only(encode(linked, tools).bundle, usual.bundle) };
    },
  };
}

const everyArtifact = ({ bundle }: LinkedRequest) => [...bundle.results, bundle.statement ?? []].flat();

function hostileGroup(twin: AqsChange, cited: Citations, nested: (json: string) => AqsStep): Group<AqsStages> {
  const unsigned = steps.edited(everyArtifact, { signatures: [] });
  const deep = DEEP_JSON.flatMap(({ name, description, json }) => [
    defect(`deep-${name}-unsigned`, cited.signature, `An unsigned payload has ${description}`, nested(json), unsigned),
    either(`deep-${name}`, REAL_SIZES, `A signed payload has ${description}`, MAY_LIMIT_DEPTH, nested(json)),
  ]);
  const backtracking = defect(
    "backtracking-tenant",
    cited.tenant,
    "The campaign is for another tenant, whose name makes a careless pattern backtrack",
    steps.edited(lastCampaign, { tenant: BACKTRACKING_URL }),
  );
  return withLargeChanges(large, { twin, changes: [...deep, backtracking] });
}

const VERIFIER: Citations = {
  signature: "AQS-VERIFY-SIGNATURE",
  graph: "AQS-VERIFY-GRAPH",
  policy: "AQS-VERIFY-REPLAY",
  tenant: "AQS-CROSS-TENANT",
};

const ISSUER: Citations = {
  signature: "AQS-PIN-EVALUATORS",
  graph: "AQS-CAMPAIGN-BINDS",
  policy: "AQS-ISSUE-ONLY-SATISFIED",
  tenant: "AQS-CROSS-TENANT",
};

const validCampaign = variation("valid", "SUITE-ISSUE-STATEMENT", "A campaign that meets the policy");

export function sizeCases(binding: Binding): CaseDefinition[] {
  const nested = (json: string) => withDeepPayload(binding, json);
  const verifying = [
    ...evidenceGroups(VERIFIER),
    ...VERIFIER_GROUPS,
    hostileGroup(steps.validBundle, VERIFIER, nested),
  ];
  const issuing = [
    ...evidenceGroups(ISSUER),
    hostileGroup(validCampaign, ISSUER, (json) => forIssuer(binding, nested(json))),
  ];
  return [
    ...fixedCases(verifyEncoder(binding), [{ name: "size", groups: verifying }]),
    ...fixedCases(issueEncoder(binding), [{ name: "size", groups: issuing }]),
  ];
}
