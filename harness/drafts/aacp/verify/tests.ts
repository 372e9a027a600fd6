import { fixedCases } from "../../../engine/build.ts";
import { clockCases } from "../../../engine/clock/cases.ts";
import type { Tests } from "../../../engine/draft.ts";
import { statelessReplays } from "../../../engine/stateless/replays.ts";
import { CREDENTIAL_LIMITS } from "./clock.ts";
import { VERIFY_ENCODER } from "./encoder.ts";
import { FETCH_REPLAYS } from "./fetches.ts";
import { VERIFY_FAMILIES, VERIFY_PROPERTIES } from "./index.ts";
import { statelessVerifier } from "./memory.ts";
import { relations } from "./relations.generated.ts";
import { sizes } from "./sizes.ts";
import { statusSizes } from "./status-sizes.ts";

export const TESTS: Tests = {
  cases: [
    ...fixedCases(VERIFY_ENCODER, VERIFY_FAMILIES),
    ...clockCases(VERIFY_ENCODER, CREDENTIAL_LIMITS, "SUITE-ACCEPT-VALID"),
    // The large inputs are kept apart from the other families, which other tests draw from.
    ...fixedCases(VERIFY_ENCODER, [statusSizes, sizes]),
  ],
  audits: [],
  properties: [...VERIFY_PROPERTIES, relations],
  replays: [...statelessReplays(statelessVerifier("aacp.verify", "accepted")), ...FETCH_REPLAYS],
};
