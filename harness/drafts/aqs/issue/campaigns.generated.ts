import type { AqsChange } from "../encoder.ts";
import { defect } from "../encoder.ts";
import { LOCATIONS, withOtherTerms } from "../generate/artifacts.ts";
import { unresolvedAlias } from "../verify/alias.generated.ts";
import { invariantBroken, mustPassFailed, rateMissed } from "../verify/replay.generated.ts";
import { requiredNotRun, resultsWithheld } from "../verify/results.generated.ts";
import { substitutedIn } from "../verify/signer.generated.ts";
import { widerAssignment } from "../verify/terms-assignment.generated.ts";
import { otherTenant } from "../verify/terms-tenant.generated.ts";

const SATISFIED = "AQS-ISSUE-ONLY-SATISFIED";
const BINDS = "AQS-CAMPAIGN-BINDS";

export const FAILING_CAMPAIGN: readonly AqsChange[] = [
  defect("rate-missed", SATISFIED, "The required pass rate is the lowest that the results do not meet", rateMissed),
  defect("must-pass-failed", SATISFIED, "The pass rate is met, but a test that must pass failed once", mustPassFailed),
  defect("invariant-broken", SATISFIED, "A result violated an invariant", invariantBroken),
  defect("required-not-run", "AQS-OMISSION", "The campaigns are signed without a required test", requiredNotRun),
  defect("results-withheld", BINDS, "A campaign lists results that are not in the bundle", resultsWithheld),
  defect(
    "forged",
    "AQS-PIN-EVALUATORS",
    "A campaign or a result is signed with a key that is not its evaluator's",
    substitutedIn("evaluators"),
  ),
  defect("unresolved-alias", "AQS-MUTABLE-ALIAS", "An element is a mutable alias, with no resolution", unresolvedAlias),
  defect(
    "other-tenant",
    "AQS-CROSS-TENANT",
    "A campaign is for another tenant",
    withOtherTerms(LOCATIONS.campaign, otherTenant),
  ),
  defect(
    "wider-assignment",
    BINDS,
    "A campaign is for a wider assignment",
    withOtherTerms(LOCATIONS.campaign, widerAssignment),
  ),
];
