import type { Description } from "../../harness/protocol/adapter.ts";
import { ALGORITHMS } from "./aacp/algorithms.ts";
import * as library from "./aacp/index.ts";
import { aqsOperations } from "./aqs-operations.ts";
import { GATE_FEATURES, LIFECYCLE_CALLS, lifecycleOperations } from "./lifecycle-operations.ts";
import { aacpOperations, ISSUER } from "./operations.ts";
import { TEST_ONLY_KEYS } from "./test-only-keys.ts";

export const describe: Description = {
  protocol: 1,
  name: "agent-conformance-reference",
  version: "0.2.0",
  operations: [
    "aacp.verify",
    "aacp.authorize",
    "aacp.digest",
    "aacp.issue",
    "aqs.verify",
    "aqs.issue",
    ...LIFECYCLE_CALLS,
  ],
  algorithms: [...ALGORITHMS],
  features: ["status-list", "max-age", ...GATE_FEATURES],
  bindings: ["dsse-v1"],
  issuer: {
    iss: ISSUER,
    keys: Object.values(TEST_ONLY_KEYS).map(({ d, p, q, dp, dq, qi, ...publicKey }) => publicKey),
  },
};

export const aacp = aacpOperations(library);
export const aqs = aqsOperations(() => import("./aqs/index.ts"));
export const lifecycle = lifecycleOperations(async (store) => (await import("./aqs/index.ts")).createGate({ store }));
