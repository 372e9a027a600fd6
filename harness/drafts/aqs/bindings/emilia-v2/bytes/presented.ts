// The statement's graph digest covers what is presented, so only the evidence shows the change.
import type { TestResult } from "../../../linked-request.ts";
import type { ByteCase } from "../../binding.ts";
import { defect, OTHER_DIGEST, present, type Recipe } from "./byte-case.ts";
import { addCampaign } from "./evidence.ts";
import { citingPassTwice } from "./outcomes.ts";

const [GRAPH, DISTINCT] = ["AQS-VERIFY-GRAPH", "BINDING-RESULTS-DISTINCT"];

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
