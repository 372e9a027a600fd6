// The large inputs of every operation. They are kept apart from the other families, which other tests draw from.
import { fixedCases } from "../../engine/build.ts";
import type { CaseDefinition } from "../../engine/case.ts";
import { AUTHORIZE_SIZES } from "./authorize/sizes.ts";
import { AUTHORIZE_ENCODER } from "./authorize/steps.ts";
import { digestCases } from "./digest/index.ts";
import { digestSizes } from "./digest/sizes.ts";
import { ISSUE_ENCODER } from "./issue/encoder.ts";
import { issueSizes } from "./issue/sizes.ts";
import { VERIFY_ENCODER } from "./verify/encoder.ts";
import { sizes } from "./verify/sizes.ts";
import { statusSizes } from "./verify/status-sizes.ts";

export const SIZE_CASES: readonly CaseDefinition[] = [
  ...fixedCases(VERIFY_ENCODER, [statusSizes, sizes]),
  ...fixedCases(AUTHORIZE_ENCODER, AUTHORIZE_SIZES),
  ...digestCases([digestSizes]),
  ...fixedCases(ISSUE_ENCODER, [issueSizes]),
];
