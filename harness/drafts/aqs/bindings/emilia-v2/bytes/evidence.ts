import type { LinkedRequest, TestResult } from "../../../linked-request.ts";
import { HOUR } from "../../../scenario.ts";
import type { ByteCase } from "../../binding.ts";
import { encode } from "../encoder.ts";
import { defect, FORM, OTHER_DIGEST, present, type Recipe, setting, variation } from "./byte-case.ts";
import { citingPassTwice } from "./outcomes.ts";

function addCampaign({ bundle }: LinkedRequest): void {
  const previous = present(bundle.campaigns[0]);
  const id = "campaign-2";
  const results = previous.results.map((result) => ({ ...result, campaign: id }));
  const times = { startedAt: previous.completedAt + HOUR, completedAt: previous.completedAt + 2 * HOUR };
  const head = { ...previous, id, results, previous, ...times };
  bundle.campaigns.push(head);
  bundle.results.push(...results);
  Object.assign(present(bundle.statement), { head, graph: [previous, head] });
}

const measuring = (...names: string[]) =>
  setting("agent_evidence", { measurements: names.map((name) => ({ name, value: "1.5", unit: "s" })) });

const measured = measuring("latency");

export const EVIDENCE: readonly ByteCase[] = [
  variation("results-reversed", "The bundle has its test results in reverse order", {
    written: ({ bundle }) => void bundle.test_results.reverse(),
  }),
  variation("evidence-reversed", "The bundle has the evidence of its second campaign first", {
    world: addCampaign,
    written: ({ bundle }) => void bundle.agent_evaluation_evidence.reverse(),
  }),
  variation("evidence-with-measurement", "The evidence reports a latency", measured),
  defect(
    "evidence-replaced",
    "AQS-GRAPH-MISMATCH",
    "The evaluator signs other evidence for the same plan, after the statement was made",
    {
      written: ({ bundle }, world, tools) => {
        bundle.agent_evaluation_evidence = encode(world, tools, measured).bundle.agent_evaluation_evidence;
      },
    },
  ),
  defect("evidence-missing", "AQS-VERIFY-GRAPH", "The first of two campaigns has a plan and no evidence", {
    world: addCampaign,
    written: ({ bundle }) => void bundle.agent_evaluation_evidence.shift(),
  }),
  defect("evidence-twice", "AQS-VERIFY-GRAPH", "The evidence of the second campaign also stands in for the first", {
    world: addCampaign,
    written: ({ bundle: { agent_evaluation_evidence: all } }) => void all.fill(present(all[1])),
  }),
  defect(
    "evidence-other-plan",
    "AQS-VERIFY-GRAPH",
    "The evidence names another plan",
    setting("agent_evidence", { campaign_payload_digest: OTHER_DIGEST }),
  ),
  defect(
    "evidence-other-assignment",
    "AQS-VERIFY-ASSIGNMENT",
    "The evidence alone names another assignment",
    setting("agent_evidence", { assignment_digest: OTHER_DIGEST }),
  ),
  defect(
    "evidence-other-policy",
    "AQS-PIN-POLICY",
    "The evidence alone names another policy",
    setting("agent_evidence", { qualification_policy_digest: OTHER_DIGEST }),
  ),
  defect(
    "plan-other-harness",
    "AQS-CAMPAIGN-BINDS",
    "The plan has another harness than its results ran under",
    setting("campaign", { harness_digest: OTHER_DIGEST }),
  ),
  defect(
    "plan-other-environment",
    "AQS-CAMPAIGN-BINDS",
    "The plan has another environment than its results ran in",
    setting("campaign", { environment_digest: OTHER_DIGEST }),
  ),
  variation("measurements-in-order", "The evidence reports a duration and a latency", measuring("duration", "latency")),
  defect(
    "measurements-reversed",
    FORM,
    "The evidence reports a latency before a duration",
    measuring("latency", "duration"),
  ),
  defect("evidence-spare", "AQS-VERIFY-GRAPH", "The bundle has further evidence, for a plan that it lacks", {
    written: ({ bundle }, world, tools) => {
      const other = encode(world, tools, setting("agent_evidence", { campaign_payload_digest: OTHER_DIGEST }));
      bundle.agent_evaluation_evidence.push(...other.bundle.agent_evaluation_evidence);
    },
  }),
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

const [GRAPH, DISTINCT] = ["AQS-VERIFY-GRAPH", "BINDING-RESULTS-DISTINCT"];

/** The statement's graph digest covers what is presented, so only the evidence shows the change. */
const overPresented = (name: string, requirement: string, inWords: string, recipe: Recipe) =>
  defect(`statement-over-${name}`, requirement, `${inWords}, and the statement's graph agrees with that`, {
    graph: (usual, presented) => ({ ...usual, results: presented }),
    ...recipe,
  });

const presenting = (results: (usual: TestResult[]) => TestResult[]): Recipe => ({
  world({ bundle }) {
    bundle.results = results(bundle.results);
  },
});

export const PRESENTED: readonly ByteCase[] = [
  overPresented(
    "omitted",
    "AQS-OMISSION",
    "The failing result is cited and left out",
    presenting((usual) => usual.filter(({ passed }) => passed)),
  ),
  overPresented(
    "added",
    GRAPH,
    "No outcome cites a further result",
    presenting((usual) => [...usual, { ...present(usual[0]), run: 2 }]),
  ),
  overPresented(
    "repeated",
    DISTINCT,
    "A result is there twice",
    presenting((usual) => [...usual, present(usual[0])]),
  ),
  overPresented("cited-twice", DISTINCT, "The failing challenge cites another's passing result", citingPassTwice),
  overPresented(
    "unreported-campaign",
    "AQS-OMISSION",
    "The first campaign's results are left out, its evidence names another plan",
    {
      world(world) {
        addCampaign(world);
        world.bundle.results = [...present(world.bundle.campaigns[1]).results];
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
