// Every list gets two more entries, and the entry that decides comes first, in the middle or last.
import { type AqsFamily, type AqsStep, defect, variation } from "../encoder.ts";
import type { LinkedRequest, SubjectRole } from "../linked-request.ts";
import { DAY, HOUR, type Scenario } from "../scenario.ts";
import { at, campaignAt, resolutionAt, statusAt, theStatement } from "../verify/selectors.ts";
import {
  coveredChangeOf,
  damaged,
  dated,
  drifted,
  edited,
  onScenario,
  passing,
  withStatusChain,
} from "../verify/steps.ts";
import { type Audience, type Place, sample } from "./audience.ts";
import { WITH_ALIAS } from "./documents.ts";

const [TEST, REQUIRED, INVARIANT] = ["prompt-injection", "routing", "no-data-export"];
const [REPLAY, ORDER, RESOLUTION] = ["AQS-VERIFY-REPLAY", "BINDING-TIME-ORDER", "BINDING-RESOLUTION"];

/** The other entries are not in alphabetical order, and share a part of the deciding entry where it has several. */
function padded(position: number, scenario: Scenario): void {
  const { context, manifest, campaigns, resolutions, digest } = scenario;
  const among = <T>(deciding: T, ...others: T[]) => others.toSpliced(position, 0, deciding);
  const { request, policy } = context;
  const { action, resource } = request;
  context.assignment.scope = among(
    { action, resource },
    { action, resource: `${resource}-2` },
    { action: "a", resource },
  );
  context.vocabulary = among(action, "z", "a");
  context.suites = position === 0 ? ["Ed25519", "ES256"] : ["ES256", "Ed25519"];
  policy.requiredTests = among(REQUIRED, "z", "a");
  policy.mustPass = among(TEST, "z", "a");
  policy.invariants = among(INVARIANT, "z", "a");
  const change = coveredChangeOf("prompt", scenario);
  policy.coveredChanges = among(change, { ...change, to: digest("z") }, { ...change, from: digest("a") });
  const tools = (name: string) => ({ kind: "tools" as const, name, digest: digest(name) });
  manifest.elements = manifest.elements.flatMap((element) =>
    element.kind === "tools" ? among(element, tools("z"), tools("a")) : [element],
  );
  const usual = at(resolutions, 0);
  // The other resolutions agree, but one ended too early and one began too late.
  scenario.resolutions = among(usual, { ...usual, until: context.now - DAY }, { ...usual, from: context.now - DAY });
  const campaign = at(campaigns, 0);
  const other = (test: string) => ({ ...structuredClone(campaign), id: test, results: [passing(test)] });
  const deciding = { ...campaign, results: [passing(TEST), passing(REQUIRED)] };
  scenario.campaigns = among(deciding, other("z"), other("a"));
}

function defectsAt(position: number): [name: string, Place, requirement: string, description: string, AqsStep][] {
  const campaign = campaignAt(position);
  const result = (index: number) => (linked: LinkedRequest) => at(campaign(linked).results, index);
  const [resolution, status] = [resolutionAt(position), statusAt(position)];
  // Only the binding says that the policy applies to the campaigns before the head.
  const unmet = position < 2 ? "BINDING-ALL-CAMPAIGNS" : REPLAY;
  return [
    ["test-failed", "result", unmet, "test that must pass failed", edited(result(0), { passed: false })],
    ["must-pass-missing", "result", REPLAY, "test that must pass has no result", edited(result(0), { test: "other" })],
    ["required-missing", "result", REPLAY, "required test has no result", edited(result(1), { test: "other" })],
    [
      "violated",
      "result",
      unmet,
      "invariant is violated",
      edited(result(1), { violations: ["y", "b"].toSpliced(position, 0, INVARIANT) }),
    ],
    [
      "result-damaged",
      "result",
      "AQS-PIN-EVALUATORS",
      "campaign has a result with a bad signature",
      damaged(result(1)),
    ],
    ["campaign-damaged", "campaign", "AQS-PIN-EVALUATORS", "campaign has a bad signature", damaged(campaign)],
    [
      "campaign-tenant",
      "campaign",
      "AQS-CROSS-TENANT",
      "campaign has another tenant",
      edited(campaign, { tenant: "other" }),
    ],
    [
      "campaign-policy",
      "campaign",
      "AQS-VERIFY-ASSIGNMENT",
      "campaign has another policy",
      edited(campaign, ({ policy }) => ({ policy: { ...policy, id: "other" } })),
    ],
    [
      "campaign-assignment",
      "campaign",
      "AQS-VERIFY-ASSIGNMENT",
      "campaign has another assignment",
      edited(campaign, ({ assignment }) => ({ assignment: { ...assignment, id: "other" } })),
    ],
    [
      "campaign-manifest",
      "campaign",
      "AQS-VERIFY-CANDIDATE",
      "campaign is about another manifest",
      edited(campaign, ({ manifest }) => ({ manifest: { ...manifest, candidate: "other" } })),
    ],
    [
      "campaign-suite",
      "campaign",
      unmet,
      "campaign has another suite",
      edited(campaign, { suite: { name: "other", version: "1" } }),
    ],
    ["campaign-unfinished", "campaign", ORDER, "campaign completes tomorrow", dated(campaign, "completedAt", DAY)],
    [
      "campaign-backwards",
      "campaign",
      ORDER,
      "campaign completes before it starts",
      edited(campaign, ({ startedAt }) => ({ completedAt: startedAt - HOUR })),
    ],
    [
      "campaign-unresolved",
      "campaign",
      RESOLUTION,
      "campaign starts before any resolution",
      dated(campaign, "startedAt", -30 * DAY),
    ],
    [
      "resolution-differs",
      "resolution",
      RESOLUTION,
      "resolution names another digest",
      edited(resolution, (_, { digest }) => ({ digest: digest("other") })),
    ],
    [
      "resolution-tenant",
      "resolution",
      RESOLUTION,
      "resolution has another tenant",
      edited(resolution, { tenant: "other" }),
    ],
    ["resolution-damaged", "resolution", RESOLUTION, "resolution has a bad signature", damaged(resolution)],
    ["status-damaged", "status", "AQS-VERIFY-SIGNATURE", "status entry has a bad signature", damaged(status)],
  ];
}

const SUBJECTS: SubjectRole[] = ["graph", "head", "manifest"];

export function positions(audience: Audience): AqsFamily {
  const groups = ["first", "middle", "last"].map((where, position) => ({
    twin: variation(
      where,
      audience.valid,
      `In each list, the entry that is needed is the ${where} of three`,
      ...WITH_ALIAS,
      onScenario((scenario) => padded(position, scenario)),
      withStatusChain("QUALIFIED", "QUALIFIED", "QUALIFIED"),
      drifted("prompt"),
      edited(theStatement, { subjects: [...SUBJECTS.slice(position), ...SUBJECTS.slice(0, position)] }),
      edited(
        ({ context }) => context,
        ({ measurementMethods }) => ({ measurementMethods: ["z", "a"].toSpliced(position, 0, ...measurementMethods) }),
      ),
    ),
    changes: [
      variation(
        `${where}-repeated`,
        audience.valid,
        "The lists of the policy, the scope and the vocabulary each have one entry twice",
        onScenario(({ context: { policy, assignment, vocabulary } }) => {
          const { requiredTests, mustPass, invariants, coveredChanges } = policy;
          const lists: unknown[][] = [
            requiredTests,
            mustPass,
            invariants,
            coveredChanges,
            assignment.scope,
            vocabulary,
          ];
          for (const list of lists) list.push(structuredClone(list[position]));
        }),
      ),
      ...defectsAt(position)
        .filter(([, place]) => audience.places.includes(place))
        .filter(([name]) => !audience.issues || sample([0, 1, 2], 2, name).includes(position))
        .map(([name, , requirement, description, step]) =>
          defect(`${where}-${name}`, audience.cites(requirement), `The ${where} ${description}`, step),
        ),
    ],
  }));
  return { name: "position", groups };
}
