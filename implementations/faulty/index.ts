import { LIFECYCLE_CALLS, lifecycleOperations } from "../reference/lifecycle-operations.ts";
import { AACP_FAULTS } from "./aacp/index.ts";
import { AQS_FAULTS } from "./aqs/index.ts";
import { ADMISSION_SLIPS } from "./lifecycle/admission.ts";
import { AUTHORIZATION_SLIPS } from "./lifecycle/authorization.ts";
import { FRESHNESS_SLIPS } from "./lifecycle/freshness.ts";
import { INVOCATION_SLIPS } from "./lifecycle/invocation.ts";
import type { GateSlip } from "./lifecycle/parts.ts";
import { STATUS_SLIPS } from "./lifecycle/status.ts";
import { blindFaults, type Fault, type Slip } from "./variant.ts";

function toSlip({ gate, ...slip }: GateSlip): Slip {
  return {
    ...slip,
    declares: { operations: LIFECYCLE_CALLS },
    start() {
      const calls = lifecycleOperations(gate);
      return (request, call) => calls[call.replace("lifecycle.", "") as keyof typeof calls](request);
    },
  };
}

const SLIPS = [...STATUS_SLIPS, ...FRESHNESS_SLIPS, ...AUTHORIZATION_SLIPS, ...ADMISSION_SLIPS, ...INVOCATION_SLIPS];

const LIFECYCLE_FAULTS: readonly Fault[] = blindFaults("lifecycle.admit", SLIPS.map(toSlip));

export const FAULTS: readonly Fault[] = [...AACP_FAULTS, ...AQS_FAULTS, ...LIFECYCLE_FAULTS];
