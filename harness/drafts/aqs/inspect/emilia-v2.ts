import type { Problem } from "../../../engine/rule.ts";
import { IN_TOTO_TYPE } from "../../../jose/dsse.ts";
import { formatValue, isObject, type JsonObject, mismatchMessage } from "../../../json.ts";
import { FACTS, type Fact, factEntry } from "../bindings/facts.ts";
import { BINDINGS } from "../bindings/index.ts";
import {
  type BundleFormat,
  digestOf,
  digestsOf,
  type Findings,
  type ReadBundle,
  subjectFindings,
  within,
} from "./reading.ts";

const NAME = "emilia-v2";

const OBJECTS = [
  "candidate_manifest",
  "qualification_statement",
  "qualification_status_observation",
  "runtime_measurement",
];
const ARRAYS = ["campaigns", "test_results", "agent_evaluation_evidence", "qualification_status_chain"];

const objectAt = (value: unknown, name: string): JsonObject =>
  isObject(value) && isObject(value[name]) ? value[name] : {};

/** A bundle may list evidence in any order, but the graph lists it in the order of the campaigns. */
function graphDigestOf(bundle: ReadBundle): string | undefined {
  const [campaigns, results] = ["campaigns", "test_results"].map((member) => digestsOf(within(bundle, member)));
  const byCampaign = new Map(
    within(bundle, "agent_evaluation_evidence").map(({ opened, digest }) => [
      objectAt(opened?.payload, "predicate").campaign_payload_digest,
      digest,
    ]),
  );
  const evidence = campaigns?.map((campaign) => byCampaign.get(campaign));
  if (!results || !evidence?.every(Boolean)) return undefined;
  return digestOf({
    profile: "EP-QUALIFICATION-GRAPH-v1",
    campaign_payload_digests: campaigns,
    test_result_payload_digests: results.toSorted(),
    agent_evaluation_evidence_payload_digests: evidence,
  });
}

function aliasProblem(manifest: unknown): Problem {
  const { pinning_strength: strength } = objectAt(objectAt(manifest, "static"), "model");
  return (
    (strength === "MUTABLE_ALIAS" || strength === "UNPINNABLE") &&
    `The model's \`pinning_strength\` is ${formatValue(strength)}, and this format cannot resolve an alias.`
  );
}

function gapsNote(): string {
  const carried = BINDINGS.find(({ name }) => name === NAME)?.facts ?? [];
  const gaps = (Object.keys(FACTS) as Fact[]).flatMap((fact) => {
    const { description, demandedBy } = factEntry(fact);
    return demandedBy && !carried.includes(fact) ? [`${description} (${demandedBy})`] : [];
  });
  return `The draft requires the following, which no ${NAME} bundle can carry: ${gaps.join("; ")}.`;
}

/** The format of the draft's authors. */
export const EMILIA_V2: BundleFormat = {
  name: NAME,
  manifest: "candidate_manifest",
  envelopes: {
    campaigns: IN_TOTO_TYPE,
    test_results: IN_TOTO_TYPE,
    agent_evaluation_evidence: IN_TOTO_TYPE,
    qualification_statement: IN_TOTO_TYPE,
    qualification_status_chain: "application/vnd.emilia.qualification-status+json",
    runtime_measurement: "application/vnd.emilia.runtime-candidate-measurement+json",
  },
  examine(bundle) {
    const { members, manifestDigest } = bundle;
    const graphDigest = graphDigestOf(bundle);
    const statement = within(bundle, "qualification_statement")[0]?.opened?.payload;
    const state = within(bundle, "qualification_status_chain").at(-1)?.opened?.payload.status ?? "QUALIFIED";
    const digests = { manifest: manifestDigest, head: within(bundle, "campaigns").at(-1)?.digest, graph: graphDigest };
    const memberProblems = [
      ...OBJECTS.map((name) => !isObject(members[name]) && mismatchMessage(name, members[name], "an object")),
      ...ARRAYS.map((name) => !Array.isArray(members[name]) && mismatchMessage(name, members[name], "an array")),
      isObject(members.candidate_manifest) && !manifestDigest && "The manifest has no RFC 8785 serialization.",
    ];
    return {
      problems: [
        ...memberProblems.map((problem): Findings["problems"][number] => ["BINDING-FORM", problem]),
        ...(statement ? subjectFindings(statement, digests) : []),
        ["AQS-VERIFY-GRAPH", !graphDigest && "A campaign has no evidence, or a part of the graph cannot be read."],
        ["AQS-MUTABLE-ALIAS", aliasProblem(members.candidate_manifest)],
      ],
      graphDigest,
      unchecked: [
        "The shapes of the manifest and the payloads, the outcomes and their proofs, and the status chain's links.",
      ],
      notes: [state !== "QUALIFIED" && `The last status entry says ${formatValue(state)}.`, gapsNote()],
    };
  },
};
