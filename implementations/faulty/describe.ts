import type { Description } from "../../harness/protocol/adapter.ts";
import { describe as reference } from "../reference/adapter.ts";
import { idOf, type Variant } from "./variant.ts";

export function descriptionOf(variant: Variant): Description {
  return { ...reference, name: idOf(variant), note: variant.how, operations: [variant.operation], ...variant.declares };
}
