import type { LinkedRequest } from "../../../linked-request.ts";
import type { ByteCase } from "../../binding.ts";
import { commitmentSet, merkleTree, type Outcome } from "../outcomes.ts";
import { defect, FORM, present, type Recipe, setting, variation } from "./byte-case.ts";

const GRAPH = "AQS-VERIFY-GRAPH";

function runTwice({ bundle }: LinkedRequest): void {
  const campaign = present(bundle.campaigns[0]);
  const again = campaign.results.map((result) => ({ ...result, run: 2 }));
  campaign.results.push(...again);
  bundle.results.push(...again);
}

/** Eight results, as two rounds of four challenges. `second` says how the second round is numbered. */
const twoRounds = (second: Partial<Outcome>, order = (all: Outcome[]) => all): Recipe => ({
  world: runTwice,
  scheme: (commitments, tools) => commitmentSet(commitments.slice(0, 4), tools),
  outcomes: (listed) =>
    order(
      listed.map((outcome, index) => {
        const { challenge_index, challenge_commitment } = present(listed[index % 4]);
        return index < 4 ? outcome : { ...outcome, challenge_index, challenge_commitment, ...second };
      }),
    ),
});

const byChallenge = (all: Outcome[]) => all.toSorted((a, b) => a.challenge_index - b.challenge_index);
const twoBatches = setting("campaign", { maximum_batches: 2 });
const twoAttempts = setting("campaign", { attempt_ceiling: 2 });

export const BATCHES: readonly ByteCase[] = [
  variation("two-batches", "Every challenge is run in each of two batches", {
    ...twoRounds({ batch: 2 }),
    ...twoBatches,
  }),
  defect("batches-over-maximum", GRAPH, "Two batches are run, and the plan allows one", twoRounds({ batch: 2 })),
  defect("batches-interleaved", FORM, "The outcomes of two batches are listed by challenge", {
    ...twoRounds({ batch: 2 }, byChallenge),
    ...twoBatches,
  }),
  defect("batch-not-completed", GRAPH, "An outcome is of a second batch, and the evidence completes one", {
    outcomes: (listed) => listed.with(-1, { ...present(listed.at(-1)), batch: 2 }),
    members: { ...twoBatches.members, ...setting("agent_evidence", { completed_batches: 1 }).members },
  }),
  defect("attempt-twice", FORM, "Every challenge has two first attempts", twoRounds({}, byChallenge)),
  defect("attempts-reversed", FORM, "Every challenge has its second attempt listed before its first", {
    ...twoRounds({ attempt: 2 }, (all) => byChallenge(all.toReversed())),
    ...twoAttempts,
  }),
  defect("challenge-beyond-count", GRAPH, "The padding of a Merkle tree of three stands in for its third challenge", {
    scheme(commitments, tools) {
      const { plan, proof } = merkleTree(commitments, tools);
      return { plan: { ...plan, challenge_count: 3 }, proof };
    },
    // Each result stays cited, since the third becomes a second attempt at the second challenge.
    outcomes(listed) {
      const { outcome, test_result_payload_digest } = present(listed[2]);
      return listed.with(2, { ...present(listed[1]), attempt: 2, outcome, test_result_payload_digest });
    },
    ...twoAttempts,
  }),
];
