// All the tests of AQS. Each exists once for every binding.

import { fixedCases } from "../../engine/build.ts";
import type { CaseDefinition } from "../../engine/case.ts";
import { clockCases } from "../../engine/clock/cases.ts";
import type { Audit, DraftTests, Replay } from "../../engine/draft.ts";
import { type Property, propertyOf } from "../../engine/generate.ts";
import { historyReplay } from "../../engine/histories/replay.ts";
import type { Ledger } from "../../engine/ledger.ts";
import { statelessReplays } from "../../engine/stateless/replays.ts";
import { replayOf } from "../../engine/traces/replay.ts";
import type { FormatGap } from "../../protocol/report.ts";
import type { Binding } from "./bindings/binding.ts";
import { FACTS, type Fact, factEntry } from "./bindings/facts.ts";
import { BINDINGS, loadBindings } from "./bindings/index.ts";
import { gateClockReplays } from "./gate/clock.ts";
import { groupReplay } from "./gate/contents/group.ts";
import { contentsChecks } from "./gate/contents/index.ts";
import { AUTHORITY_CHECKS } from "./gate/features/authority.ts";
import { CAID_CHECKS } from "./gate/features/caid.ts";
import { historyScript } from "./gate/histories/script.ts";
import { racesIn } from "./gate/races.ts";
import { qualificationScript } from "./gate/script.ts";
import { generatingEncoder } from "./generate/background.ts";
import { FAILING_CAMPAIGN } from "./issue/campaigns.ts";
import { creationAudit, ISSUE_FAMILIES, ISSUE_LIMITS, issueEncoder, statementAudits } from "./issue/index.ts";
import { statementSeries } from "./issue/series.ts";
import { rareIssueFamilies, rareVerifyFamilies } from "./rare/index.ts";
import { sizeCases } from "./sizes.ts";
import { claimAudits } from "./verify/claims.ts";
import { BUNDLE_LIMITS } from "./verify/clock.ts";
import { byteFamilies, verifyEncoder } from "./verify/encoder.ts";
import { VERIFY_FAMILIES, VERIFY_GENERATED } from "./verify/index.ts";
import { relations } from "./verify/relations.generated.ts";

const VALID_BUNDLE = { requirements: ["SUITE-QUALIFY-VALID"], description: "A valid bundle, with random variations" };
const VALID_CAMPAIGNS = {
  requirements: ["SUITE-ISSUE-STATEMENT"],
  description: "Campaigns that meet the policy, with random variations",
};

/** A gate is shown these too. */
const verifyFamilies = (binding: Binding) => [...VERIFY_FAMILIES, ...byteFamilies(binding)];

export function casesIn(binding: Binding): CaseDefinition[] {
  return [
    ...fixedCases(verifyEncoder(binding), [...verifyFamilies(binding), ...rareVerifyFamilies(binding)]),
    ...clockCases(verifyEncoder(binding), BUNDLE_LIMITS, "SUITE-QUALIFY-VALID"),
    ...fixedCases(issueEncoder(binding), [...ISSUE_FAMILIES, ...rareIssueFamilies(binding)]),
    ...clockCases(issueEncoder(binding), ISSUE_LIMITS, "SUITE-ISSUE-STATEMENT"),
    ...sizeCases(binding),
  ];
}

export function auditsIn(binding: Binding): Audit[] {
  return [...claimAudits(binding), ...statementAudits(binding), creationAudit(binding)];
}

function propertiesIn(binding: Binding): Property[] {
  const verifying = generatingEncoder(verifyEncoder(binding), binding);
  const issuing = generatingEncoder(issueEncoder(binding), binding, ["status", "runtime"]);
  return [
    ...Object.entries(VERIFY_GENERATED).map(([name, changes]) => propertyOf(verifying, name, VALID_BUNDLE, changes)),
    { name: "relations", operation: "aqs.verify", binding: binding.name, generators: relations(binding) },
    propertyOf(issuing, "failing-campaign", VALID_CAMPAIGNS, FAILING_CAMPAIGN),
  ];
}

function statelessIn({ name: binding }: Binding): Replay[] {
  const common = { binding, requirement: "SUITE-AQS-STATELESS" };
  return [
    ...statelessReplays({ ...common, operation: "aqs.verify", inputFamilies: ["cache", "input"] }),
    ...statelessReplays({ ...common, operation: "aqs.issue", inputFamilies: ["input"] }),
  ];
}

/** What the draft requires and the binding cannot carry. */
function gapsIn({ name: binding, facts }: Binding): FormatGap[] {
  return (Object.keys(FACTS) as Fact[]).flatMap((fact) => {
    const { demandedBy: requirement, description } = factEntry(fact);
    if (!requirement || facts.includes(fact)) return [];
    return [{ binding, requirement, gap: `The format cannot carry ${description}.` }];
  });
}

export function aqsTests(bindings: readonly Binding[]): Required<Omit<DraftTests, "userBindings">> {
  return {
    bindings,
    gaps: bindings.flatMap(gapsIn),
    cases: bindings.flatMap(casesIn),
    audits: bindings.flatMap(auditsIn),
    properties: bindings.flatMap(propertiesIn),
    replays: bindings.flatMap((binding) => [
      replayOf(qualificationScript(binding)),
      racesIn(binding),
      ...gateClockReplays(binding),
      ...statelessIn(binding),
      statementSeries(binding),
      ...[contentsChecks(verifyFamilies(binding)), CAID_CHECKS, AUTHORITY_CHECKS].map((group) =>
        groupReplay(group, binding),
      ),
      historyReplay(historyScript(binding)),
    ]),
  };
}

export async function loadTests(bindingModules: readonly string[], ledger: Ledger): Promise<DraftTests> {
  const userBindings = await loadBindings(bindingModules, ledger);
  return { ...aqsTests([...BINDINGS, ...userBindings]), userBindings };
}
