import { fixedCases } from "../../engine/build.ts";
import { clockCases } from "../../engine/clock/cases.ts";
import type { Tests } from "../../engine/draft.ts";
import { reviewedReplay } from "../../engine/review.ts";
import { statelessReplays } from "../../engine/stateless/replays.ts";
import { grants } from "./authorize/grant.generated.ts";
import { AUTHORIZE_CASES } from "./authorize/index.ts";
import { DIGEST_CASES } from "./digest/index.ts";
import { jcs } from "./digest/jcs.generated.ts";
import { ISSUED_AUDITS } from "./issue/audits.ts";
import { CLOCK_AUDITS } from "./issue/clock.ts";
import { confidenceBounds } from "./issue/confidence.generated.ts";
import { criteria } from "./issue/criteria.generated.ts";
import { ISSUE_CASES } from "./issue/index.ts";
import { ISSUE_SERIES } from "./issue/series.ts";
import { CERTIFICATION_REPLAYS } from "./lifecycle/index.ts";
import { SIZE_CASES } from "./sizes.ts";
import { CREDENTIAL_LIMITS } from "./verify/clock.ts";
import { VERIFY_ENCODER } from "./verify/encoder.ts";
import { FETCH_REPLAYS } from "./verify/fetches.ts";
import { VERIFY_FAMILIES, VERIFY_PROPERTIES } from "./verify/index.ts";
import { statelessVerifier } from "./verify/memory.ts";
import { relations } from "./verify/relations.generated.ts";

const audits = [...ISSUED_AUDITS, ...CLOCK_AUDITS];

export const AACP_TESTS: Tests = {
  cases: [
    ...fixedCases(VERIFY_ENCODER, VERIFY_FAMILIES),
    ...clockCases(VERIFY_ENCODER, CREDENTIAL_LIMITS, "SUITE-ACCEPT-VALID"),
    ...AUTHORIZE_CASES,
    ...DIGEST_CASES,
    ...ISSUE_CASES,
    ...SIZE_CASES,
  ],
  audits,
  properties: [...VERIFY_PROPERTIES, relations, grants, jcs, confidenceBounds, criteria],
  replays: [
    ...CERTIFICATION_REPLAYS.map((replay) => reviewedReplay(replay, audits)),
    ...statelessReplays(statelessVerifier("aacp.verify", "accepted")),
    ...statelessReplays(statelessVerifier("aacp.authorize", "granted")),
    ...statelessReplays({ operation: "aacp.digest", requirement: "SUITE-STATELESS" }),
    ...statelessReplays({ operation: "aacp.issue", requirement: "SUITE-STATELESS" }),
    ...FETCH_REPLAYS,
    ...ISSUE_SERIES,
  ],
};
