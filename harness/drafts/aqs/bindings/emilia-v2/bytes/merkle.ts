import type { LinkedRequest } from "../../../linked-request.ts";
import type { ByteCase } from "../../binding.ts";
import { merkleTree, type Outcome } from "../outcomes.ts";
import { type CaseEdits, defect, FORM, OTHER_DIGEST, required, variation } from "./byte-case.ts";

const GRAPH = "AQS-VERIFY-GRAPH";

function addResult({ bundle }: LinkedRequest): void {
  const campaign = required(bundle.campaigns[0]);
  const result = { ...required(campaign.results[0]), run: 2 };
  campaign.results.push(result);
  bundle.results.push(result);
}

/** Changes the outcome of challenge 0, all of whose siblings are on the right. */
const broken = (edit: (first: Outcome, listed: Outcome[]) => Partial<Outcome>): CaseEdits => ({
  scheme: merkleTree,
  outcomes: (listed) => listed.with(0, { ...required(listed[0]), ...edit(required(listed[0]), listed) }),
});

export const MERKLE: readonly ByteCase[] = [
  variation("merkle", "The plan commits to its four challenges with a Merkle root", { scheme: merkleTree }),
  variation("merkle-odd", "A Merkle tree of five challenges pairs each odd node with itself", {
    scheme: merkleTree,
    linked: addResult,
  }),
  defect(
    "merkle-other-leaf",
    ["BINDING-GRAPH", GRAPH],
    "An outcome is for a challenge that is not in the Merkle tree",
    broken(() => ({ challenge_commitment: OTHER_DIGEST })),
  ),
  defect(
    "merkle-wrong-sibling",
    ["BINDING-GRAPH", GRAPH],
    "The last step of a Merkle proof has a wrong digest",
    broken(({ challenge_proof }) => ({
      challenge_proof: challenge_proof.with(-1, { side: "RIGHT", digest: OTHER_DIGEST }),
    })),
  ),
  defect(
    "merkle-wrong-side",
    FORM,
    "A Merkle proof has the correct digests, but names the wrong sides",
    broken(({ challenge_proof }) => ({
      challenge_proof: challenge_proof.map(({ digest }) => ({ side: "LEFT", digest })),
    })),
  ),
  defect(
    "merkle-no-proof",
    ["BINDING-GRAPH", GRAPH],
    "An outcome has an empty Merkle proof",
    broken(() => ({ challenge_proof: [] })),
  ),
  defect(
    "merkle-inner-node",
    ["BINDING-GRAPH", GRAPH],
    "An outcome gives an inner node as its challenge, with a short proof that does reach the root",
    broken(({ challenge_proof }, listed) => ({
      // The last challenge has the parent of the first as its upper sibling.
      challenge_commitment: required(listed.at(-1)?.challenge_proof.at(-1)).digest,
      challenge_proof: challenge_proof.slice(1),
    })),
  ),
  defect(
    "merkle-borrowed-proof",
    ["BINDING-GRAPH", GRAPH],
    "An outcome has the challenge and the valid proof of another index",
    broken((_, listed) => {
      const { challenge_commitment, challenge_proof } = required(listed[1]);
      return { challenge_commitment, challenge_proof };
    }),
  ),
  defect("merkle-repeated-leaf", FORM, "The Merkle tree has one challenge twice, and every proof is valid", {
    ...broken((_, listed) => ({ challenge_commitment: required(listed.at(-1)).challenge_commitment })),
    scheme: (commitments, tools) => merkleTree(commitments.with(0, required(commitments.at(-1))), tools),
  }),
  defect("merkle-unknown-member", FORM, "The plan's Merkle commitment has a member that the format does not list", {
    scheme(commitments, tools) {
      const { plan, proof } = merkleTree(commitments, tools);
      return { plan: { ...plan, note: "nightly run" }, proof };
    },
  }),
  defect(
    "merkle-leaves-exchanged",
    ["BINDING-GRAPH", GRAPH],
    "Two outcomes have each other's challenge and valid proof",
    {
      scheme: merkleTree,
      outcomes: (listed) =>
        listed.map((outcome, index) => {
          // These two share their upper step, so only the lower one is on the wrong side.
          const { challenge_commitment, challenge_proof } = required(listed[index < 2 ? 1 - index : index]);
          return { ...outcome, challenge_commitment, challenge_proof };
        }),
    },
  ),
];
