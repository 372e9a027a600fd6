// Large profiles, evaluations and manifests. In each list, the entry that decides is the last.

import { withLargeChanges } from "../../../engine/change.ts";
import { BACKTRACKING_URL, lengthened, MAY_LIMIT_DEPTH, numbered } from "../../../engine/large-values.ts";
import { niDigest } from "../../../jose/ni.ts";
import { REAL_SIZES } from "../verify/sizes.ts";
import { LARGE_SAMPLES } from "./arithmetic.ts";
import { ANY, INVARIANT } from "./hosted/needs.ts";
import {
  capabilitiesNamed,
  defect,
  editEvaluation,
  editManifest,
  editManifestAfterEvaluation,
  editProfile,
  editResult,
  editResults,
  either,
  failing,
  INVARIANT_SCOPE,
  type IssueFamily,
  type IssueStep,
  itemAt,
  onRegistered,
  onScenario,
  passing,
  UNMET,
  validTwin,
  withoutResult,
} from "./steps.ts";

const large: IssueStep = { large: REAL_SIZES };
const [MAY_ISSUE, EVERY_RUN] = ["AACP-ISSUE-AFTER-PASS", "AACP-INVARIANT-EVERY-RUN"];

const lastViolates = editResult(-1, (_, { profile }) => ({ violations: [itemAt(profile.invariants, -1)] }));
const tools = (last: string) => () => ({ tools: [...numbered(4999, (index) => `tool_${index}`), last] });

/** The manifest is part of the request's own JSON, which the suite must still be able to write and to digest. */
const DEPTH = 600;

export const issueSizes: IssueFamily = {
  name: "size",
  groups: [
    {
      twin: passing(
        "many-capabilities",
        "300 capabilities pass",
        large,
        capabilitiesNamed((first) => numbered(300, (index) => `${first}.${index}`)),
      ),
      changes: [
        defect(
          "many-capabilities-last-fails",
          UNMET,
          "The last of 300 capabilities succeeds in half of its runs",
          failing(-1),
          editResult(-1, ({ runs }) => ({ successes: runs / 2 })),
        ),
      ],
    },
    {
      twin: passing(
        "many-results",
        "There are results for 1,000 eval sets",
        large,
        editProfile(({ evalSets }) => ({
          evalSets: numbered(1000, (index) => `${itemAt(evalSets, 0).id}-${index}`).map((id) => ({
            id,
            digest: niDigest(id),
          })),
        })),
      ),
      changes: [
        defect("many-results-last-missing", UNMET, "The last of 1,000 eval sets has no result", withoutResult(-1)),
        defect("many-results-last-violates", EVERY_RUN, "The last of 1,000 results breaks an invariant", lastViolates),
      ],
    },
    {
      twin: passing(
        "many-invariants",
        "The profile has 1,000 invariants",
        large,
        editProfile(() => ({ invariants: numbered(1000, (index) => `no-harm-${index}`) })),
      ),
      changes: [defect("many-invariants-last", EVERY_RUN, "The last of 1,000 invariants is broken", lastViolates)],
    },
    {
      twin: passing(
        "many-other-results",
        "There are also results for 1,000 eval sets that the profile does not list",
        large,
        onRegistered(ANY),
        editResults((all) => [
          ...all,
          ...numbered(1000, (index) => `https://other.example/tasks-${index}`).map((id) => ({
            ...itemAt(all, 0),
            evalSet: { id, digest: niDigest(id) },
          })),
        ]),
      ),
      changes: [
        defect(
          "many-other-results-last-violates",
          [INVARIANT_SCOPE, EVERY_RUN],
          "The last of 1,000 results for other eval sets breaks an invariant",
          onRegistered(INVARIANT),
          lastViolates,
        ),
      ],
    },
    {
      twin: passing("many-tools", "The manifest lists 5,000 tools", large, editManifest(tools("search"))),
      changes: [
        defect(
          "many-tools-last-changed",
          "SUITE-WHOLE-MANIFEST",
          "The last of 5,000 tools was changed after the evaluation",
          editManifestAfterEvaluation(tools("delete")),
        ),
      ],
    },
    withLargeChanges(large, {
      twin: validTwin,
      changes: [
        passing(
          "long-names",
          "The agent and the audience have 2,000 characters each",
          onRegistered(ANY),
          onScenario((scenario) =>
            Object.assign(scenario, { agent: lengthened(scenario.agent), audience: lengthened(scenario.audience) }),
          ),
        ),
        either(
          "deep-manifest",
          MAY_ISSUE,
          `The manifest has arrays nested ${DEPTH} deep`,
          MAY_LIMIT_DEPTH,
          onRegistered(ANY),
          editManifest(() => ({ x: JSON.parse("[".repeat(DEPTH) + "]".repeat(DEPTH)) })),
        ),
        defect(
          "backtracking-profile",
          "AACP-PROFILE-SATISFIED",
          "The evaluation is of another profile, whose name makes a careless pattern backtrack",
          onRegistered(ANY),
          editEvaluation(({ profile }) => ({ profile: { ...profile, id: BACKTRACKING_URL } })),
        ),
        either(
          "backtracking-agent",
          MAY_ISSUE,
          "The agent is not a URI, and makes a careless pattern backtrack",
          "An issuer may refuse a name that it cannot use.",
          onRegistered(ANY),
          // With a colon, the name would have to be a URI in the credential (RFC 7519, section 2).
          onScenario((scenario) => Object.assign(scenario, { agent: BACKTRACKING_URL.replace("https://", "") })),
        ),
        ...LARGE_SAMPLES,
      ],
    }),
  ],
};
