import * as v from "valibot";
import { checkExpiry, checkStatus } from "../../../reference/aacp/checks.ts";
import { CLAIM_SCHEMAS, type CredentialClaims } from "../../../reference/aacp/claims.ts";
import { isUri } from "../../../reference/aacp/values.ts";
import type { AacpFault } from "../../variant.ts";
import { once } from "../parts.ts";
import { shapes, statusVerifier, verifier } from "./verifier.ts";

export const STATUS_FAULTS: AacpFault[] = [
  {
    name: "index-zero-is-absent",
    breaks: "AACP-VERIFY-STATUS",
    how: "It tests whether idx is truthy, so the first entry of a list is never read.",
    start: () =>
      verifier({
        checkStatus: (token, policy) => token.claims.status?.status_list?.idx === 0 || checkStatus(token, policy),
      }),
  },
  {
    name: "status-cached-by-uri",
    breaks: "AACP-VERIFY-STATUS",
    how: "It remembers a valid status under the list's URI, without the index.",
    start: () => {
      const cached = once();
      return verifier({
        checkStatus: (token, policy) =>
          cached(token.claims.status?.status_list?.uri ?? token, () => checkStatus(token, policy)),
      });
    },
  },
  {
    name: "index-with-fraction",
    breaks: "TSL-REFERENCE",
    how: "It accepts any non-negative number as idx, and truncates a fraction.",
    start: () => {
      const isValid = (status: unknown) => {
        const { idx, uri } = (status as CredentialClaims["status"])?.status_list ?? {};
        return v.is(CLAIM_SCHEMAS.status, status) || (typeof idx === "number" && idx >= 0 && isUri(uri));
      };
      return verifier({ checkClaimShapes: shapes({ status: isValid }) });
    },
  },
  {
    name: "status-outranks-expiry",
    breaks: "TSL-CREDENTIAL-FIRST",
    how: "It does not check the expiry of a credential that has a status list.",
    start: () =>
      verifier({ checkExpiry: (token, policy) => token.claims.status !== undefined || checkExpiry(token, policy) }),
  },
  {
    name: "unreachable-list-at-low-risk",
    breaks: "SUITE-STATUS-VALID-ONLY",
    how: "It accepts a low-risk request when the list is unavailable.",
    start: () =>
      verifier({
        checkStatus: (token, policy, { statusLists }) => {
          const uri = token.claims.status?.status_list?.uri;
          return (uri !== undefined && !(uri in statusLists) && !policy.highRisk) || checkStatus(token, policy);
        },
      }),
  },
  {
    name: "unknown-status-passes",
    breaks: "SUITE-STATUS-VALID-ONLY",
    how: "It refuses the statuses 1 and 2, and no other.",
    start: () => statusVerifier({ isValid: (status) => status !== 1 && status !== 2 }),
  },
];
