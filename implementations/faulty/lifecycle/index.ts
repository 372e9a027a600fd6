import { LIFECYCLE_CALLS, lifecycleOperations } from "../../reference/lifecycle-operations.ts";
import { blindFaults, type Slip } from "../aqs/blind.ts";
import type { Fault } from "../variant.ts";
import { ADMISSION_SLIPS } from "./admission.ts";
import { AUTHORIZATION_SLIPS } from "./authorization.ts";
import { FRESHNESS_SLIPS } from "./freshness.ts";
import { INVOCATION_SLIPS } from "./invocation.ts";
import type { GateSlip } from "./parts.ts";
import { STATUS_SLIPS } from "./status.ts";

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

export const LIFECYCLE_FAULTS: readonly Fault[] = blindFaults("lifecycle.admit", SLIPS.map(toSlip));
