import { fixedCases } from "../../../engine/build.ts";
import type { Tests } from "../../../engine/draft.ts";
import { statelessReplays } from "../../../engine/stateless/replays.ts";
import { ISSUED_AUDITS } from "./audits.ts";
import { CLOCK_AUDITS } from "./clock.ts";
import { confidenceBounds } from "./confidence.generated.ts";
import { criteria } from "./criteria.generated.ts";
import { ISSUE_ENCODER } from "./encoder.ts";
import { ISSUE_CASES } from "./index.ts";
import { ISSUE_SERIES } from "./series.ts";
import { issueSizes } from "./sizes.ts";

export const TESTS: Tests = {
  cases: [...ISSUE_CASES, ...fixedCases(ISSUE_ENCODER, [issueSizes])],
  audits: [...ISSUED_AUDITS, ...CLOCK_AUDITS],
  properties: [confidenceBounds, criteria],
  replays: [...statelessReplays({ operation: "aacp.issue", requirement: "SUITE-STATELESS" }), ...ISSUE_SERIES],
};
