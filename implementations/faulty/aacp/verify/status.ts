import * as v from "valibot";
import { checkExpiry, checkStatus } from "../../../reference/aacp/checks.ts";
import { CLAIM_SCHEMAS, type CredentialClaims } from "../../../reference/aacp/claims.ts";
import { isUri } from "../../../reference/aacp/values.ts";
import type { AacpSlip } from "../../variant.ts";
import { once } from "../parts.ts";
import { shapes, statusVerifier, verifier } from "./verifier.ts";

export const STATUS_SLIPS: AacpSlip[] = [
  {
    name: "index-zero-is-absent",
    breaks: "AACP-VERIFY-STATUS",
    how: "It tests idx for truth, so the first entry of a list is never read.",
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
    how: "It asks only that idx be a number from zero up, and a fraction is then cut off.",
    start: () => {
      const fits = (status: unknown) => {
        const { idx, uri } = (status as CredentialClaims["status"])?.status_list ?? {};
        return v.is(CLAIM_SCHEMAS.status, status) || (typeof idx === "number" && idx >= 0 && isUri(uri));
      };
      return verifier({ checkClaimShapes: shapes({ status: fits }) });
    },
  },
  {
    name: "status-outranks-expiry",
    breaks: "TSL-CREDENTIAL-FIRST",
    how: "It leaves the lifetime of a credential that has a status list to that list.",
    start: () =>
      verifier({ checkExpiry: (token, policy) => token.claims.status !== undefined || checkExpiry(token, policy) }),
  },
  {
    name: "unreachable-list-at-low-risk",
    breaks: "SUITE-STATUS-VALID-ONLY",
    how: "It lets a low-risk request through when the list cannot be had.",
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
