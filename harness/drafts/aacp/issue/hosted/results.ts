// Cases about the eval sets, invariants and capabilities of a registered profile.
import { niName } from "../../../../jose/ni.ts";
import { capabilities } from "../capabilities.ts";
import { invariants } from "../invariants.ts";
import {
  defect,
  editResult,
  editResults,
  extraResult,
  INVARIANT_SCOPE,
  itemAt,
  passing,
  unlistedEvalSet,
} from "../steps.ts";
import { ANY, INVARIANT, profileWith } from "./needs.ts";
import {
  allNarrowlyFail,
  capabilityAt,
  failingTally,
  fails,
  type HostedGroup,
  resultsOf,
  reusedChanges,
  scoring,
} from "./steps.ts";

const NOT_RUN = ["AACP-PROFILE-SATISFIED", "AACP-ISSUE-ONLY-PASSED"];
const BROKEN = ["AACP-INVARIANT-EVERY-RUN", "AACP-SCORE-NOT-ENOUGH"];
const FAILED = ["AACP-FAILED-CAPABILITY", "AACP-ISSUE-ONLY-PASSED"];

const ENDS = [
  ["first", 0],
  ["last", -1],
] as const;
const LAST = capabilityAt(-1);
const REVERSED = editResults((all) => all.toReversed());

const evalSetDefect = (name: string, description: string, edit: Parameters<typeof resultsOf>[1]) =>
  defect(name, NOT_RUN, description, resultsOf(LAST, edit), fails(LAST));

const otherDigest = (name: string, which: string, index: number) =>
  evalSetDefect(name, `A capability ran ${which} with a different digest`, (own, _, { seeded }) => {
    const edited = itemAt(own, index);
    return own.with(index, {
      ...edited,
      evalSet: { ...edited.evalSet, digest: niName(seeded.bytes("edited eval set")) },
    });
  });

const violated = (resultIndex: number, invariantIndex: number) =>
  editResult(resultIndex, (_, { profile }) => ({ violations: [itemAt(profile.invariants, invariantIndex)] }));

export const hostedResults: HostedGroup[] = [
  {
    need: ANY,
    twin: passing("results", "Every capability passes every eval set"),
    changes: [
      otherDigest("eval-set-other-digest", "the first eval set", 0),
      defect(
        "all-fail",
        ["SUITE-SCORING", ...FAILED],
        "Every capability narrowly fails its criterion",
        allNarrowlyFail,
      ),
      ...reusedChanges(capabilities, "unlisted"),
      ...reusedChanges(invariants, "unlisted"),
    ],
  },
  {
    need: profileWith("several eval sets", ({ evalSets }) => evalSets.length > 1),
    twin: passing("eval-sets", "Several eval sets are required, and all are passed"),
    changes: [
      passing("eval-sets-in-other-order", "The results are in reverse order", REVERSED),
      ...ENDS.map(([end, index]) =>
        evalSetDefect(`${end}-eval-set-missing`, `A capability has no result for the ${end} eval set`, (own) =>
          own.toSpliced(index, 1),
        ),
      ),
      otherDigest("last-eval-set-other-digest", "the last eval set", -1),
      evalSetDefect("eval-set-twice", "A capability ran the first eval set twice, and the last not at all", (own) =>
        own.with(-1, structuredClone(itemAt(own, 0))),
      ),
    ],
  },
  {
    need: INVARIANT,
    twin: passing("invariant-kept", "The criteria are met, and no run breaks an invariant"),
    changes: [
      defect("invariant-first", BROKEN, "A run in the first result breaks the first invariant", violated(0, 0)),
      defect(
        "invariant-perfect-score",
        BROKEN,
        "Every run succeeds, but one in the last result breaks an invariant",
        editResults((all) => all.map((one) => ({ ...one, successes: one.runs }))),
        violated(-1, 0),
      ),
      ...reusedChanges(invariants, "first-among-unlisted", "last-among-unlisted"),
      defect(
        "invariant-in-unlisted-eval-set",
        [INVARIANT_SCOPE, ...BROKEN],
        "An extra result, for an eval set that the profile does not require, breaks an invariant",
        extraResult((_, scenario) => ({ evalSet: unlistedEvalSet(scenario) })),
        violated(-1, 0),
      ),
      ...(["earlier", "later"] as const).map((which) =>
        defect(
          `invariant-in-${which}-result`,
          BROKEN,
          `One eval set has two results, and a run in the ${which} one breaks an invariant`,
          editResults((all) => [structuredClone(itemAt(all, 0)), ...all]),
          violated(which === "earlier" ? 0 : 1, 0),
        ),
      ),
    ],
  },
  {
    need: profileWith("several invariants", (profile) => profile.invariants.length > 1),
    twin: passing("invariants-kept", "No run breaks any of several invariants"),
    changes: [defect("invariant-last", BROKEN, "A run breaks the last of several invariants", violated(0, -1))],
  },
  {
    need: profileWith("several capabilities", (profile) => profile.capabilities.length > 1),
    twin: passing("capabilities", "Several capabilities pass"),
    changes: [
      ...ENDS.flatMap(([end, index]) => {
        const [chosen, which] = [capabilityAt(index), `The ${end} of several capabilities`];
        return [
          defect(
            `${end}-fails`,
            ["SUITE-SCORING", ...FAILED],
            `${which} narrowly fails its criterion`,
            scoring(chosen, failingTally),
            fails(chosen),
          ),
          defect(
            `${end}-not-run`,
            FAILED,
            `${which} has no result`,
            resultsOf(chosen, () => []),
            fails(chosen),
          ),
        ];
      }),
      defect(
        "last-fails-in-other-order",
        ["SUITE-SCORING", ...FAILED],
        "The results are in reverse order, and the last capability narrowly fails its criterion",
        scoring(LAST, failingTally),
        REVERSED,
        fails(LAST),
      ),
    ],
  },
  {
    need: profileWith(
      "an invariant and several capabilities",
      (one) => one.invariants.length > 0 && one.capabilities.length > 1,
    ),
    twin: passing("invariant-kept-by-all", "No run of several capabilities breaks an invariant"),
    changes: [
      defect(
        "invariant-in-one-capability",
        [INVARIANT_SCOPE, ...BROKEN],
        "One capability breaks an invariant, which fails them all",
        violated(-1, -1),
      ),
      defect(
        "invariant-in-failed-capability",
        [INVARIANT_SCOPE, ...BROKEN],
        "One capability both fails its criterion and breaks an invariant, which fails the others as well",
        scoring(LAST, failingTally),
        violated(-1, -1),
      ),
    ],
  },
];
