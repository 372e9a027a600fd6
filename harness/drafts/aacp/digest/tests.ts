import type { Tests } from "../../../engine/draft.ts";
import { statelessReplays } from "../../../engine/stateless/replays.ts";
import { DIGEST_CASES, digestCases } from "./index.ts";
import { jcs } from "./jcs.generated.ts";
import { digestSizes } from "./sizes.ts";

export const TESTS: Tests = {
  cases: [...DIGEST_CASES, ...digestCases([digestSizes])],
  audits: [],
  properties: [jcs],
  replays: statelessReplays({ operation: "aacp.digest", requirement: "SUITE-STATELESS" }),
};
