import type { LinkedRequest } from "../../../linked-request.ts";
import type { ByteCase } from "../../binding.ts";
import { commitmentSet, merkleTree, type Outcome } from "../outcomes.ts";
import { type CaseEdits, defect, FORM, OTHER_DIGEST, required, setting, variation } from "./byte-case.ts";

const GRAPH = "AQS-VERIFY-GRAPH";

/** Replaces the only failing outcome with other outcomes. */
const forFailure = (replace: (failure: Outcome) => Outcome[]): CaseEdits => ({
  outcomes: (listed) => listed.flatMap((outcome) => (outcome.outcome === "FAIL" ? replace(outcome) : outcome)),
});

/** The bundle loses the failing result. The plan still has its challenge. */
const withoutFailure: CaseEdits = {
  linked: ({ bundle }) => {
    bundle.results = bundle.results.filter(({ passed }) => passed);
  },
};

export const citingPassTwice: CaseEdits = {
  ...withoutFailure,
  outcomes: (listed) => {
    const { outcome, test_result_payload_digest } = required(listed.find(({ outcome }) => outcome === "PASS"));
    return listed.map((each) => (each.outcome === "FAIL" ? { ...each, outcome, test_result_payload_digest } : each));
  },
};

const aborted = (outcome: Outcome): Outcome => ({ ...outcome, outcome: "ABORTED", test_result_payload_digest: null });

const retried = forFailure((failure) => [aborted(failure), { ...failure, attempt: 2 }]);

const twoAttempts = setting("campaign", { attempt_ceiling: 2 });
const twoBatchesPlanned = setting("campaign", { planned_batches: 2, maximum_batches: 2 });

export const OUTCOMES: readonly ByteCase[] = [
  defect(
    "outcome-omitted",
    "AQS-OMISSION",
    "The failing outcome and its result are left out, and everything is signed again under the same plan",
    { ...withoutFailure, ...forFailure(() => []) },
  ),
  defect("outcome-relabelled", ["BINDING-GRAPH", GRAPH], "An outcome says PASS for a result that says FAILED", {
    ...forFailure((failure) => [{ ...failure, outcome: "PASS" }]),
  }),
  defect(
    "result-cited-twice",
    "BINDING-RESULTS-DISTINCT",
    "The failing challenge cites the passing result of another challenge",
    citingPassTwice,
  ),
  defect(
    "challenge-not-planned",
    ["BINDING-GRAPH", GRAPH],
    "An outcome is for a challenge that the plan does not commit to",
    forFailure((failure) => [{ ...failure, challenge_commitment: OTHER_DIGEST }]),
  ),
  defect(
    "scenario-not-planned",
    ["BINDING-GRAPH", GRAPH],
    "An outcome has a different selection of scenarios from the plan",
    forFailure((failure) => [{ ...failure, scenario_selection_commitment_digest: OTHER_DIGEST }]),
  ),
  defect("outcomes-reversed", FORM, "The evidence lists its outcomes in descending order", {
    outcomes: (listed) => listed.toReversed(),
  }),
  defect(
    "outcome-counts",
    FORM,
    "The evidence counts its only failure as a pass",
    setting("agent_evidence", { outcome_counts: { PASS: 4, FAIL: 0, ABORTED: 0, EXPIRED: 0 } }),
  ),
  defect(
    "issued-challenges",
    GRAPH,
    "The evidence says that five challenges were issued, and lists four outcomes",
    setting("agent_evidence", { issued_challenges: 5 }),
  ),
  defect(
    "outcomes-root",
    FORM,
    "The evidence has a root that does not match its outcomes",
    setting("agent_evidence", { terminal_outcomes_root: OTHER_DIGEST }),
  ),
  variation("retry", "A challenge is aborted and then tried again, as the plan allows", { ...twoAttempts, ...retried }),
  defect(
    "retry-over-ceiling",
    ["BINDING-GRAPH", GRAPH],
    "A challenge is tried twice, but the plan allows only one attempt",
    retried,
  ),
  defect("first-attempt-omitted", "AQS-OMISSION", "A challenge has a second attempt and no first", {
    ...twoAttempts,
    ...forFailure((failure) => [{ ...failure, attempt: 2 }]),
  }),
  variation(
    "optional-batch-not-run",
    "The plan allows a second batch, which was not run",
    setting("campaign", { maximum_batches: 2 }),
  ),
  defect(
    "planned-batch-not-run",
    GRAPH,
    "The plan has two batches, but the evidence reports one completed batch",
    twoBatchesPlanned,
  ),
  defect("batch-omitted", "AQS-OMISSION", "The evidence reports two completed batches, but lists the outcomes of one", {
    members: { ...twoBatchesPlanned.members, ...setting("agent_evidence", { completed_batches: 2 }).members },
  }),
  variation("retry-after-expiry", "A challenge expires and is then tried again, as the plan allows", {
    ...twoAttempts,
    ...forFailure((failure) => [
      { ...aborted(failure), outcome: "EXPIRED" },
      { ...failure, attempt: 2 },
    ]),
  }),
  defect(
    "pass-without-result",
    GRAPH,
    "The failing result is left out, and its outcome says PASS without citing a result",
    {
      ...withoutFailure,
      ...forFailure((failure) => [{ ...aborted(failure), outcome: "PASS" }]),
    },
  ),
  defect(
    "aborted-with-result",
    FORM,
    "An outcome says ABORTED, and cites a result that says FAILED",
    forFailure((failure) => [{ ...failure, outcome: "ABORTED" }]),
  ),
  defect(
    "proof-in-set",
    FORM,
    "An outcome has a Merkle proof, and the plan lists its commitments",
    forFailure((failure) => [{ ...failure, challenge_proof: [{ side: "LEFT", digest: OTHER_DIGEST }] }]),
  ),
];

function runTwice({ bundle }: LinkedRequest): void {
  const campaign = required(bundle.campaigns[0]);
  const again = campaign.results.map((result) => ({ ...result, run: 2 }));
  campaign.results.push(...again);
  bundle.results.push(...again);
}

/** Eight results, as two rounds of four challenges. `second` says how the second round is numbered. */
const twoRounds = (second: Partial<Outcome>, order = (all: Outcome[]) => all): CaseEdits => ({
  linked: runTwice,
  scheme: (commitments, tools) => commitmentSet(commitments.slice(0, 4), tools),
  outcomes: (listed) =>
    order(
      listed.map((outcome, index) => {
        const { challenge_index, challenge_commitment } = required(listed[index % 4]);
        return index < 4 ? outcome : { ...outcome, challenge_index, challenge_commitment, ...second };
      }),
    ),
});

const byChallenge = (all: Outcome[]) => all.toSorted((a, b) => a.challenge_index - b.challenge_index);
const twoBatchesAllowed = setting("campaign", { maximum_batches: 2 });

export const BATCHES: readonly ByteCase[] = [
  variation("two-batches", "Every challenge is run in each of two batches", {
    ...twoRounds({ batch: 2 }),
    ...twoBatchesAllowed,
  }),
  defect(
    "batches-over-maximum",
    ["BINDING-GRAPH", GRAPH],
    "Two batches are run, but the plan allows only one",
    twoRounds({ batch: 2 }),
  ),
  defect("batches-interleaved", FORM, "The outcomes of two batches are listed by challenge", {
    ...twoRounds({ batch: 2 }, byChallenge),
    ...twoBatchesAllowed,
  }),
  defect(
    "batch-not-completed",
    ["BINDING-GRAPH", GRAPH],
    "An outcome belongs to a second batch, but the evidence reports one completed batch",
    {
      outcomes: (listed) => listed.with(-1, { ...required(listed.at(-1)), batch: 2 }),
      members: { ...twoBatchesAllowed.members, ...setting("agent_evidence", { completed_batches: 1 }).members },
    },
  ),
  defect("attempt-twice", FORM, "Every challenge has two first attempts", twoRounds({}, byChallenge)),
  defect("attempts-reversed", FORM, "Every challenge has its second attempt listed before its first", {
    ...twoRounds({ attempt: 2 }, (all) => byChallenge(all.toReversed())),
    ...twoAttempts,
  }),
  defect(
    "challenge-beyond-count",
    ["BINDING-GRAPH", GRAPH],
    "The padding of a Merkle tree with three leaves is used in place of its third challenge",
    {
      scheme(commitments, tools) {
        const { plan, proof } = merkleTree(commitments, tools);
        return { plan: { ...plan, challenge_count: 3 }, proof };
      },
      // Each result stays cited, since the third becomes a second attempt at the second challenge.
      outcomes(listed) {
        const { outcome, test_result_payload_digest } = required(listed[2]);
        return listed.with(2, { ...required(listed[1]), attempt: 2, outcome, test_result_payload_digest });
      },
      ...twoAttempts,
    },
  ),
];
