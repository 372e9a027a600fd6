import type { AuthorizeRequest } from "../../../harness/drafts/aacp/messages.ts";
import { MAX_LEEWAY } from "../../../harness/protocol/names.ts";
import { isGranted } from "../../faulty/aacp/authorize/authorizer.ts";
import { oddVariants } from "../variants.ts";
import { verifyLeniently } from "./lenient.ts";
import { EVERY_SCRUPLE, isStringOrUri, scrupulous } from "./scruples.ts";

export const ODD_AUTHORIZERS = oddVariants("aacp.authorize", [
  {
    name: "grants-first",
    how: "It wants an operation with a colon to be a URI, finds the grant, and only then asks the strictest verifier.",
    start: () => {
      const verify = scrupulous(...EVERY_SCRUPLE);
      return async (request: AuthorizeRequest) => ({
        granted: isStringOrUri(request.operation) && isGranted(request) && (await verify(request)).accepted,
      });
    },
  },
  {
    name: "lenient-evidence",
    how: "It takes its evidence from the most lenient verifier.",
    declares: { leeway: MAX_LEEWAY },
    start: () => async (request: AuthorizeRequest) => ({
      granted: (await verifyLeniently(request)).accepted && isGranted(request),
    }),
  },
]);
