import { LIFECYCLE_CALLS } from "../reference/lifecycle-operations.ts";
import { AACP_FAULTS } from "./aacp/index.ts";
import { AQS_FAULTS } from "./aqs/index.ts";
import { CLOCK_FAULTS } from "./clock.ts";
import { ADMISSION_FAULTS } from "./lifecycle/admission.ts";
import { AUTHORIZATION_FAULTS } from "./lifecycle/authorization.ts";
import { CONTENTS_FAULTS } from "./lifecycle/contents.ts";
import { FEATURE_FAULTS } from "./lifecycle/features.ts";
import { FRESHNESS_FAULTS } from "./lifecycle/freshness.ts";
import { HISTORY_FAULTS } from "./lifecycle/history.ts";
import { INVOCATION_FAULTS } from "./lifecycle/invocation.ts";
import { type GateFault, gateHandler } from "./lifecycle/parts.ts";
import { STATUS_FAULTS } from "./lifecycle/status.ts";
import { STATE_FAULTS } from "./state.ts";
import { type Fault, type FaultDefinition, faultsOf } from "./variant.ts";

function toDefinition({ gate, readContext, rewrite, ...fault }: GateFault): FaultDefinition {
  return {
    ...fault,
    declares: { operations: LIFECYCLE_CALLS },
    start: () => gateHandler(gate, { readContext, rewrite }),
  };
}

const GATE_FAULTS = [
  ...STATUS_FAULTS,
  ...FRESHNESS_FAULTS,
  ...AUTHORIZATION_FAULTS,
  ...ADMISSION_FAULTS,
  ...INVOCATION_FAULTS,
  ...CONTENTS_FAULTS,
  ...HISTORY_FAULTS,
  ...FEATURE_FAULTS,
];

const LIFECYCLE_FAULTS: readonly Fault[] = faultsOf("lifecycle.admit", GATE_FAULTS.map(toDefinition));

export const FAULTS: readonly Fault[] = [
  ...AACP_FAULTS,
  ...AQS_FAULTS,
  ...LIFECYCLE_FAULTS,
  ...CLOCK_FAULTS,
  ...STATE_FAULTS,
];
