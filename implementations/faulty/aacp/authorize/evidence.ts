import type { AuthorizeRequest } from "../../../../harness/drafts/aacp/messages.ts";
import { checkStatus } from "../../../reference/aacp/checks.ts";
import { aacp } from "../../../reference/adapter.ts";
import type { Slip } from "../blind.ts";
import { passes } from "../parts.ts";
import { authorizer } from "./authorizer.ts";

export const EVIDENCE_SLIPS: Slip[] = [
  {
    name: "status-not-awaited",
    breaks: "AACP-FAILURE-REJECTS",
    how: "It starts the check of revocation, and decides without waiting for it.",
    start: () => authorizer({ checkStatus: (token, policy) => void passes(() => checkStatus(token, policy)) }),
  },
  {
    name: "max-age-not-passed-on",
    breaks: "AACP-FAILURE-REJECTS",
    how: "It copies the policy for its verifier member by member, and leaves maxAge out.",
    start:
      () =>
      ({ trust: { maxAge, ...trust }, ...request }: AuthorizeRequest) =>
        aacp.authorize({ ...request, trust }),
  },
];
