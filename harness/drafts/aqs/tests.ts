import type { Property } from "../../engine/generate.ts";
import type { Binding } from "./bindings/binding.ts";
import { strandOf, VERIFYING } from "./generate/draw.ts";
import { FAILING_CAMPAIGN, ISSUING } from "./issue/campaigns.generated.ts";
import { VERIFY_THEMES } from "./verify/index.ts";
import { relations } from "./verify/relations.generated.ts";

export function aqsProperties(binding: Binding): Property[] {
  const verifying = { operation: "aqs.verify", binding: binding.name } as const;
  return [
    ...Object.entries(VERIFY_THEMES).map(([name, themes]) => ({
      ...{ name, ...verifying },
      twin: { requirements: ["SUITE-QUALIFY-VALID"], description: "A valid bundle, in a drawn world" },
      strands: themes.map((theme) => strandOf(VERIFYING, binding, theme)),
    })),
    { name: "relations", ...verifying, strands: relations(binding) },
    {
      name: "failing-campaign",
      operation: "aqs.issue",
      binding: binding.name,
      twin: {
        requirements: ["SUITE-ISSUE-STATEMENT"],
        description: "Campaigns that meet the policy, in a drawn world",
      },
      strands: FAILING_CAMPAIGN.map((theme) => strandOf(ISSUING, binding, theme)),
    },
  ];
}
