import type { LinkedRequest, TestResult } from "../../../linked-request.ts";
import { HOUR } from "../../../scenario.ts";
import type { ByteCase } from "../../binding.ts";
import { encode } from "../encoder.ts";
import { type CaseEdits, defect, FORM, OTHER_DIGEST, required, setting, variation } from "./byte-case.ts";
import { citingPassTwice } from "./outcomes.ts";

function addCampaign({ bundle }: LinkedRequest): void {
  const previous = required(bundle.campaigns[0]);
  const id = "campaign-2";
  const results = previous.results.map((result) => ({ ...result, campaign: id }));
  const times = { startedAt: previous.completedAt + HOUR, completedAt: previous.completedAt + 2 * HOUR };
  const head = { ...previous, id, results, previous, ...times };
  bundle.campaigns.push(head);
  bundle.results.push(...results);
  Object.assign(required(bundle.statement), { head, graph: [previous, head] });
}

const measuring = (...names: string[]) =>
  setting("agent_evidence", { measurements: names.map((name) => ({ name, value: "1.5", unit: "s" })) });

const measured = measuring("latency");

export const EVIDENCE: readonly ByteCase[] = [
  variation("results-reversed", "The bundle has its test results in reverse order", {
    written: ({ bundle }) => void bundle.test_results.reverse(),
  }),
  variation("evidence-reversed", "The bundle has the evidence of its second campaign first", {
    linked: addCampaign,
    written: ({ bundle }) => void bundle.agent_evaluation_evidence.reverse(),
  }),
  variation("evidence-with-measurement", "The evidence reports a latency", measured),
  defect(
    "evidence-replaced",
    "AQS-GRAPH-MISMATCH",
    "The evaluator signs other evidence for the same plan, after the statement was made",
    {
      written: ({ bundle }, linked, tools) => {
        bundle.agent_evaluation_evidence = encode(linked, tools, measured).bundle.agent_evaluation_evidence;
      },
    },
  ),
  defect("evidence-missing", "AQS-VERIFY-GRAPH", "The first of two campaigns has a plan and no evidence", {
    linked: addCampaign,
    written: ({ bundle }) => void bundle.agent_evaluation_evidence.shift(),
  }),
  defect(
    "evidence-twice",
    "AQS-VERIFY-GRAPH",
    "The evidence of the second campaign is also given in place of the first's",
    {
      linked: addCampaign,
      written: ({ bundle: { agent_evaluation_evidence: all } }) => void all.fill(required(all[1])),
    },
  ),
  defect(
    "evidence-other-plan",
    "AQS-VERIFY-GRAPH",
    "The evidence names another plan",
    setting("agent_evidence", { campaign_payload_digest: OTHER_DIGEST }),
  ),
  defect(
    "evidence-other-assignment",
    "AQS-VERIFY-ASSIGNMENT",
    "Only the evidence names another assignment",
    setting("agent_evidence", { assignment_digest: OTHER_DIGEST }),
  ),
  defect(
    "evidence-other-policy",
    "AQS-PIN-POLICY",
    "Only the evidence names another policy",
    setting("agent_evidence", { qualification_policy_digest: OTHER_DIGEST }),
  ),
  defect(
    "plan-other-harness",
    ["BINDING-GRAPH", "AQS-CAMPAIGN-BINDS"],
    "The plan names a different harness from the one that its results ran under",
    setting("campaign", { harness_digest: OTHER_DIGEST }),
  ),
  defect(
    "plan-other-environment",
    ["BINDING-GRAPH", "AQS-CAMPAIGN-BINDS"],
    "The plan names a different environment from the one that its results ran in",
    setting("campaign", { environment_digest: OTHER_DIGEST }),
  ),
  variation("measurements-in-order", "The evidence reports a duration and a latency", measuring("duration", "latency")),
  defect(
    "measurements-reversed",
    FORM,
    "The evidence reports a latency before a duration",
    measuring("latency", "duration"),
  ),
  defect(
    "evidence-spare",
    ["BINDING-GRAPH", "AQS-VERIFY-GRAPH"],
    "The bundle has extra evidence for a plan that is not in the bundle",
    {
      written: ({ bundle }, linked, tools) => {
        const other = encode(linked, tools, setting("agent_evidence", { campaign_payload_digest: OTHER_DIGEST }));
        bundle.agent_evaluation_evidence.push(...other.bundle.agent_evaluation_evidence);
      },
    },
  ),
  ...(
    [
      ["plan", "campaign"],
      ["evidence", "agent_evidence"],
    ] as const
  ).map(([name, role]) =>
    defect(
      `${name}-other-manifest`,
      "AQS-VERIFY-CANDIDATE",
      `The ${name} has the manifest as its subject, and names another in its predicate`,
      setting(role, { candidate_manifest_digest: OTHER_DIGEST }),
    ),
  ),
];

const [_GRAPH, DISTINCT] = ["AQS-VERIFY-GRAPH", "BINDING-RESULTS-DISTINCT"];

/** The statement's graph digest covers what is presented, so only the evidence shows the change. */
const overPresented = (name: string, requirement: string, wording: string, edits: CaseEdits) =>
  defect(`statement-over-${name}`, requirement, `${wording}, and the statement's graph agrees with the bundle`, {
    graph: (usual, presented) => ({ ...usual, results: presented }),
    ...edits,
  });

const presenting = (results: (usual: TestResult[]) => TestResult[]): CaseEdits => ({
  linked({ bundle }) {
    bundle.results = results(bundle.results);
  },
});

export const PRESENTED: readonly ByteCase[] = [
  overPresented(
    "omitted",
    "AQS-OMISSION",
    "The failing result is cited but left out",
    presenting((usual) => usual.filter(({ passed }) => passed)),
  ),
  overPresented(
    "added",
    "BINDING-GRAPH",
    "The bundle has an extra result that no outcome cites",
    presenting((usual) => [...usual, { ...required(usual[0]), run: 2 }]),
  ),
  overPresented(
    "repeated",
    DISTINCT,
    "A result appears twice",
    presenting((usual) => [...usual, required(usual[0])]),
  ),
  overPresented(
    "cited-twice",
    DISTINCT,
    "The failing challenge cites the passing result of another challenge",
    citingPassTwice,
  ),
  overPresented(
    "unreported-campaign",
    "AQS-OMISSION",
    "The first campaign's results are left out, its evidence names another plan",
    {
      linked(linked) {
        addCampaign(linked);
        linked.bundle.results = [...required(linked.bundle.campaigns[1]).results];
      },
      members: {
        agent_evidence(members, campaign) {
          if (campaign.type === "campaign" && !campaign.previous) members.campaign_payload_digest = OTHER_DIGEST;
        },
      },
      graph: (usual, presented) => ({ ...usual, results: presented, evidence: usual.evidence.slice(1) }),
    },
  ),
];
