// The reference as a verifier of `emilia-v2`. It is a separate adapter so that the format's gaps do not affect the
// reference's verdict.
import type { Description } from "../../harness/protocol/adapter.ts";
import { aqsOperations } from "./aqs-operations.ts";

export const describe: Description = {
  protocol: 1,
  name: "agent-conformance-reference-emilia",
  version: "0.2.0",
  operations: ["aqs.verify"],
  bindings: ["emilia-v2"],
  note: "The format has no policy to replay. This adapter uses its own policy, which refuses only a campaign with no passing result.",
};

export const aqs = { verify: aqsOperations(() => import("./aqs/index.ts")).verify };
