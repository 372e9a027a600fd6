import type { Property } from "../../engine/generate.ts";
import { grants } from "./authorize/grant.generated.ts";
import { jcs } from "./digest/jcs.generated.ts";
import { confidenceBounds } from "./issue/confidence.generated.ts";
import { criteria } from "./issue/criteria.generated.ts";
import { VERIFY_PROPERTIES } from "./verify/index.ts";
import { relations } from "./verify/relations.generated.ts";

export const AACP_PROPERTIES: readonly Property[] = [
  ...VERIFY_PROPERTIES,
  ...[relations, grants, jcs, confidenceBounds, criteria],
];
