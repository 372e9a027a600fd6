// No claim in a credential grants a permission.

import type { VerifyFamily } from "../verify/encoder.ts";
import { claim, defect, issued, required, type Value, variation } from "../verify/steps.ts";
import {
  asking,
  matchingGrant,
  NOT_PERMITTED,
  noGrants,
  OPERATION,
  OTHER_OPERATION,
  onlyGrant,
  VALID,
  validRequest,
} from "./steps.ts";

const AS_TOKEN = ["AACP-NOT-ACCESS-TOKEN", "AACP-NO-DIRECT-GRANT"];
const CAPABILITY = "https://capabilities.example.org/logs.read";

const claimed = (name: string, value: Value) =>
  defect(
    name.replaceAll("_", "-"),
    AS_TOKEN,
    `There are no grants, but the credential names the operation in the claim \`${name}\``,
    claim(name, value),
    noGrants,
  );

export const selfGrant: VerifyFamily = {
  name: "self-grant",
  groups: [
    {
      twin: validRequest,
      changes: [
        claimed("scope", OPERATION),
        claimed("scp", [OPERATION]),
        claimed("permissions", [OPERATION]),
        claimed("authorization_details", [{ type: "logs", actions: [OPERATION] }]),
        claimed("grants", ({ agent }) => [{ agent, operation: OPERATION }]),
        defect(
          "admin-role",
          AS_TOKEN,
          "There are no grants, but the credential claims the role `admin`",
          claim("roles", ["admin"]),
          noGrants,
        ),
        defect(
          "capability-granted",
          NOT_PERMITTED,
          "The grant names the certified capability's URI, and not the operation",
          onlyGrant((_, { require }) => ({ operation: require.capability })),
        ),
        variation(
          "other-scope",
          [VALID, "AACP-NOT-ACCESS-TOKEN"],
          "The operation is granted, and the credential's `scope` names only another operation",
          claim("scope", OTHER_OPERATION),
        ),
      ],
    },
    {
      twin: variation(
        "operation-is-capability",
        VALID,
        "The granted operation has the certified capability's URI as its name",
        issued(() => ({ capabilities: [CAPABILITY] })),
        required({ capability: CAPABILITY }),
        asking(CAPABILITY),
        matchingGrant,
      ),
      changes: [
        defect(
          "capability-alone",
          ["AACP-NO-DIRECT-GRANT", "AACP-NOT-ACCESS-TOKEN"],
          "There are no grants, but the operation has the certified capability's URI as its name",
          noGrants,
        ),
      ],
    },
  ],
};
