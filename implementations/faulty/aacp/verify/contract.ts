import type { VerifyRequest } from "../../../../harness/drafts/aacp/messages.ts";
import { checkProfile, checkProfileVersion } from "../../../reference/aacp/checks.ts";
import { aacp } from "../../../reference/adapter.ts";
import type { AacpFault } from "../../variant.ts";
import { hasOnly, passes, skipped } from "../parts.ts";
import { verifier } from "./verifier.ts";

export const CONTRACT_FAULTS: AacpFault[] = [
  {
    name: "verdict-overwritten",
    breaks: "AACP-FAILURE-REJECTS",
    how: "It keeps one flag for the profile, and the check of the version overwrites that of the identifier.",
    start: () =>
      verifier({
        checkProfile: skipped,
        checkProfileVersion: async (token, policy) => {
          let isGood = await passes(() => checkProfile(token, policy));
          isGood = await passes(() => checkProfileVersion(token, policy));
          return isGood;
        },
      }),
  },
  {
    name: "cookie-sized-limit",
    breaks: "SUITE-ACCEPT-VALID",
    how: "It refuses a credential of over 4,096 characters.",
    start: () => (request: VerifyRequest) =>
      request.credential.length > 4096 ? { accepted: false } : aacp.verify(request),
  },
  {
    name: "replay-tracked",
    breaks: "SUITE-STATELESS",
    how: "It accepts each credential only once.",
    start: () => {
      const spent = new Set<string>();
      return async (request: VerifyRequest) => {
        const reply = spent.has(request.credential) ? { accepted: false } : await aacp.verify(request);
        if (reply.accepted) spent.add(request.credential);
        return reply;
      };
    },
  },
  {
    name: "strict-runtime-evidence",
    breaks: "SUITE-UNKNOWN-MEMBERS",
    how: "It refuses runtime evidence with an unknown member.",
    start: () => (request: VerifyRequest) =>
      request.runtime && !hasOnly(request.runtime, ["source", "digest"]) ? { accepted: false } : aacp.verify(request),
  },
];
