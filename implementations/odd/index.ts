import type { Variant } from "../faulty/variant.ts";
import { ODD_DIGESTERS } from "./aacp/digest.ts";
import { ODD_ISSUERS } from "./aacp/issue.ts";
import { ODD_AUTHORIZERS, ODD_VERIFIERS } from "./aacp/verify.ts";
import { ODD_EMILIA_VERIFIERS } from "./aqs/emilia-v2.ts";
import { ODD_GATES } from "./aqs/gate.ts";
import { ODD_AQS_ISSUERS } from "./aqs/issue.ts";
import { ODD_AQS_VERIFIERS } from "./aqs/verify.ts";
import { ODD_CLOCKS } from "./clock.ts";
import { ODD_LIMITS } from "./limits.ts";

/** Unusual but correct variants. Each differs from the reference where the standards allow a choice, and must pass. */
export const ODD_VARIANTS: readonly Variant[] = [
  ...ODD_VERIFIERS,
  ...ODD_AUTHORIZERS,
  ...ODD_DIGESTERS,
  ...ODD_ISSUERS,
  ...ODD_AQS_VERIFIERS,
  ...ODD_EMILIA_VERIFIERS,
  ...ODD_AQS_ISSUERS,
  ...ODD_GATES,
  ...ODD_CLOCKS,
  ...ODD_LIMITS,
];
