import type { Family, HistoryScript } from "../../../../engine/histories/script.ts";
import type { OutcomeInfo } from "../../../../engine/traces/script.ts";
import type { Binding } from "../../bindings/binding.ts";
import type { Scenario } from "../../scenario.ts";
import { FEATURE_FAMILIES, FEATURE_OUTCOMES } from "../features/outcomes.ts";
import { Gate } from "../gate.ts";
import { isKilled } from "../instance.ts";
import { OUTCOMES } from "../outcomes.ts";
import { skipperIn } from "../script.ts";
import { describeStep, type GateMove } from "../steps.ts";
import { isPresentation } from "./plan.ts";
import { READING } from "./reading.ts";
import { walks } from "./walks.ts";

const AUTHENTIC = "SUITE-GATE-AUTHENTIC";
const [MEMORY, ID_ONCE] = ["SUITE-GATE-MEMORY", "SUITE-GATE-ID-ONCE"];
const WITHDRAWAL_KEPT = "SUITE-GATE-OVERLAP-WITHDRAWAL";
const [ROLLBACK, FORK, ONE_TIME] = ["AQS-STATUS-ROLLBACK", "AQS-STATUS-EQUIVOCATION", "AQS-ONE-TIME"];

const family = (description: string, ...requirements: string[]): Family => ({ description, requirements });
const probed = (what: string) => `${what}, and probes then show what the gate remembers`;
const raced = (what: string) => `${what} are sent together, and probes follow`;

const FAMILIES = {
  "probe/call": family(probed("Each kind of call is made"), MEMORY, ROLLBACK, FORK, ONE_TIME),
  "probe/bad-signature": family(probed("A bundle with a signature that fails is presented"), AUTHENTIC),
  "probe/restart": family(probed("The gate restarts before or after a call"), "AQS-DURABLE-ADMISSION"),
  "overlap/qualify-qualify": family(raced("Two different presentations"), MEMORY, ROLLBACK, FORK, WITHDRAWAL_KEPT),
  "overlap/admit-qualify": family(raced("An admission and a presentation"), MEMORY, ROLLBACK, FORK, WITHDRAWAL_KEPT),
  "overlap/admit-admit": family(
    raced("Two different admissions"),
    ID_ONCE,
    ONE_TIME,
    MEMORY,
    ROLLBACK,
    WITHDRAWAL_KEPT,
  ),
  "overlap/with-invoke": family(raced("An invocation and another call"), ONE_TIME),
  "overlap/with-recall": family(raced("A recall and another call"), "SUITE-RECALL"),
  "walk/random": family(
    "A long random history with several statements, tenants and actions",
    ONE_TIME,
    MEMORY,
    ROLLBACK,
  ),
};

const refused = (description: string, requirement: string): OutcomeInfo => ({
  description,
  requirements: [requirement],
  twins: [],
});

/** The outcomes that no trace has. */
const OWN_OUTCOMES = {
  forged: refused("The last status entry is forged", AUTHENTIC),
  damaged: refused("A signature outside the status chain fails", AUTHENTIC),
  "withdrawal-dropped": refused(
    "The gate was shown a withdrawal while another call was in flight, and did not remember it.",
    WITHDRAWAL_KEPT,
  ),
};

/** With every action enabled, `qualify` and `admit` can each have an outcome that the traces have only for the other. */
function presentationOutcomes(): Record<string, OutcomeInfo> {
  const released = Object.entries(OUTCOMES).flatMap(([kind, info]) => {
    const outcome = /^(?:qualify|admit)-(.*)/.exec(kind)?.[1];
    return outcome ? [[outcome, info] as const] : [];
  });
  const entries = [...released, ...Object.entries(OWN_OUTCOMES)];
  return Object.fromEntries(
    entries.flatMap(([outcome, info]) => ["qualify", "admit"].map((action) => [`${action}-${outcome}`, info])),
  );
}

/** Most of the cost of a call is in its envelopes, and the results make no difference to what a gate remembers. */
function withOneResult({ campaigns, context: { policy } }: Scenario): void {
  policy.requiredTests = [...policy.mustPass];
  for (const campaign of campaigns)
    campaign.results = campaign.results.filter(({ test }) => policy.mustPass.includes(test));
}

/** The walks that `--traces all` makes from the seed. */
const MORE_WALKS = 12;

export function historyScript(binding: Binding): HistoryScript {
  return {
    ...READING,
    model: "qualification",
    operation: "lifecycle.admit",
    binding: binding.name,
    families: { ...FAMILIES, ...FEATURE_FAMILIES },
    outcomes: { ...presentationOutcomes(), ...OUTCOMES, ...FEATURE_OUTCOMES },
    causeOfRefusal: (moves) =>
      isPresentation(moves.at(-1) as GateMove) && moves.some(({ forgedBy }) => forgedBy) ? AUTHENTIC : undefined,
    moreOf: (name, oracle, seed) =>
      name === "walk/random" ? walks(oracle, seed, MORE_WALKS).map(({ history }) => history) : [],
    describe: (move) => describeStep(move as GateMove),
    skipper: skipperIn(binding),
    isDisruptive: ({ action }, session) => (action === "Restart" || action === "Crash") && isKilled(session),
    start: (session, history) => new Gate(session, binding, history.flat(), withOneResult),
  };
}
