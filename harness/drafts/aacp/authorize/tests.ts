import { fixedCases } from "../../../engine/build.ts";
import type { Tests } from "../../../engine/draft.ts";
import { statelessReplays } from "../../../engine/stateless/replays.ts";
import { statelessVerifier } from "../verify/memory.ts";
import { grants } from "./grant.generated.ts";
import { AUTHORIZE_CASES } from "./index.ts";
import { AUTHORIZE_SIZES } from "./sizes.ts";
import { AUTHORIZE_ENCODER } from "./steps.ts";

export const TESTS: Tests = {
  cases: [...AUTHORIZE_CASES, ...fixedCases(AUTHORIZE_ENCODER, AUTHORIZE_SIZES)],
  audits: [],
  properties: [grants],
  replays: statelessReplays(statelessVerifier("aacp.authorize", "granted")),
};
