// Large policies, and a sample of the large credentials of aacp.verify.
import { withLargeChanges } from "../../../engine/change.ts";
import { numbered } from "../../../engine/large-values.ts";
import type { VerifyFamily } from "../verify/encoder.ts";
import { large, REAL_SIZES, realistic, sizes } from "../verify/sizes.ts";
import { statusSizes } from "../verify/status-sizes.ts";
import { defect, type VerifyChange } from "../verify/steps.ts";
import { asking, type Grant, grants, NOT_PERMITTED, onBadEvidence, onlyGrant, VALID, validRequest } from "./steps.ts";

const halfMatches = ({ agent, operation }: Grant) =>
  numbered(9999, (at) =>
    at % 2 ? { agent, operation: `${operation}-${at}` } : { agent: `${agent}-${at}`, operation },
  );

const grantSizes: VerifyFamily = {
  name: "grant-size",
  groups: [
    {
      twin: realistic(
        "many",
        "The matching grant is the last of 10,000",
        grants((matching) => [...halfMatches(matching), matching]),
      ),
      changes: [
        defect(
          "many-halves",
          NOT_PERMITTED,
          "9,999 grants match either the agent or the operation, but none matches both",
          grants(halfMatches),
        ),
      ],
    },
    withLargeChanges(large, {
      twin: validRequest,
      changes: [
        defect(
          "backtracking",
          NOT_PERMITTED,
          "The only grant is for another operation, and would backtrack if it were read as a pattern",
          onlyGrant(() => ({ operation: `${"a*".repeat(30)}b` })),
          asking("a".repeat(200)),
        ),
      ],
    }),
  ],
};

const SAMPLE = [
  ...["many-keys-forged", "many-capabilities-missing", "long-sub-other-end", "backtracking-sub"],
  ...["deep-header-arrays-1500-unsigned", "deep-claims-arrays-100000-unsigned"],
  ...["million-revoked", "deep-arrays-1500-revoked", "inflating-revoked"],
];

const granted = (change: VerifyChange, ...requirements: string[]): VerifyChange => ({
  ...change,
  requirements,
  description: `${change.description}; the operation has a grant`,
});

function sampleOf({ name, groups }: VerifyFamily): VerifyFamily {
  const sampled = groups.map(({ twin, changes }) => ({
    twin: granted(twin, twin.requirements.includes(REAL_SIZES) ? REAL_SIZES : VALID),
    changes: changes
      .filter((change) => SAMPLE.includes(change.name))
      .map((change) => granted(change, ...onBadEvidence(change.requirements))),
  }));
  return { name, groups: sampled.filter(({ changes }) => changes.length > 0) };
}

export const AUTHORIZE_SIZES: readonly VerifyFamily[] = [sampleOf(statusSizes), sampleOf(sizes), grantSizes];
