import { DRIFT, drifted } from "./digest.ts";
import type { VerifyFamily } from "./encoder.ts";
import { claim, defect, evidence, request, required, trusted, validCredential, variation } from "./steps.ts";

const SOURCE = ["AACP-RUNTIME-TRUSTED-SOURCE", "AACP-VERIFY-CONFIGURATION"];
const LOW_RISK = "AACP-RUNTIME-SELF-ASSERTED";
const HIGH_RISK = "AACP-RUNTIME-SELF-HIGH-RISK";

export const noEvidence = request((sent) => Object.assign(sent, { runtime: null }));
export const lowRisk = required({ highRisk: false });
export const selfAsserted = evidence(({ agent }) => ({ source: agent }));
export const agentListed = trusted(({ trust, agent }) => ({ runtimeSources: [...trust.runtimeSources, agent] }));

export const runtime: VerifyFamily = {
  name: "runtime",
  groups: [
    {
      twin: validCredential,
      changes: [
        defect("missing", SOURCE, "There is no runtime evidence", noEvidence),
        defect(
          "in-credential",
          SOURCE,
          "There is no runtime evidence, but the credential has a `runtime` claim",
          claim("runtime", (scenario) => scenario.runtime),
          noEvidence,
        ),
        defect("self-asserted", LOW_RISK, "The agent reports its own configuration", lowRisk, selfAsserted),
        defect(
          "self-asserted-listed",
          LOW_RISK,
          "The agent reports its own configuration, and is a listed source",
          lowRisk,
          selfAsserted,
          agentListed,
        ),
        defect(
          "self-asserted-drift",
          DRIFT,
          "The agent reports a configuration that is not the certified one",
          selfAsserted,
          drifted,
        ),
        defect(
          "source-under-agent",
          SOURCE,
          "The evidence comes from an unlisted source whose name begins with the agent's",
          evidence(({ agent }) => ({ source: `${agent}/sidecar` })),
        ),
      ],
    },
    {
      twin: variation(
        "high-risk",
        "SUITE-ACCEPT-VALID",
        "A trusted source provides the evidence for a high-risk capability",
        required({ highRisk: true }),
      ),
      changes: [
        variation(
          "high-risk-agent-listed",
          "SUITE-ACCEPT-VALID",
          "The agent is a listed source, but the platform provides the high-risk evidence",
          agentListed,
        ),
        defect(
          "high-risk-self-asserted",
          HIGH_RISK,
          "The agent reports its own configuration, for a high-risk capability",
          selfAsserted,
        ),
        defect(
          "high-risk-self-asserted-listed",
          HIGH_RISK,
          "The agent, a listed source, reports its own configuration for a high-risk capability",
          selfAsserted,
          agentListed,
        ),
        defect("high-risk-missing", SOURCE, "There is no runtime evidence, for a high-risk capability", noEvidence),
        defect(
          "high-risk-untrusted",
          SOURCE,
          "An unknown party provides the evidence, for a high-risk capability",
          evidence(() => ({ source: "https://other.example/attest" })),
        ),
        defect(
          "high-risk-drift",
          DRIFT,
          "The running configuration is not the certified one, for a high-risk capability",
          drifted,
        ),
      ],
    },
  ],
};
