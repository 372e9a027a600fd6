// A long series of statements, for faults that only some signatures show. A request cannot choose the issuer's key.
import type { Replay } from "../../../engine/draft.ts";
import { SERIES_LENGTH, seriesOf } from "../../../engine/series.ts";
import type { Binding } from "../bindings/binding.ts";
import { variation } from "../encoder.ts";
import { REAL_SIZES } from "../sizes.ts";
import { at } from "../verify/selectors.ts";
import { onScenario } from "../verify/steps.ts";
import { issueEncoder, statementAudits } from "./index.ts";

export function statementSeries(binding: Binding): Replay {
  const description = `${SERIES_LENGTH} campaigns meet the policy, and each statement is audited`;
  return seriesOf(issueEncoder(binding), statementAudits(binding), {
    change: variation("statements", "SUITE-ISSUE-STATEMENT", description),
    endurance: REAL_SIZES,
    // This changes the statement, but none of the results, which would each have to be signed again.
    vary: (serial) =>
      onScenario(({ campaigns }) => {
        at(campaigns, -1).completedAt += serial;
      }),
  });
}
