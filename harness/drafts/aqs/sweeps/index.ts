// A sweep varies one dimension in every place where it occurs, for verifiers and for issuers.
import type { Binding } from "../bindings/binding.ts";
import { dsseV1 } from "../bindings/dsse-v1/index.ts";
import type { AqsFamily } from "../encoder.ts";
import type { Audience } from "./audience.ts";
import { canonicalJson } from "./canonical.ts";
import { leaves } from "./leaves.ts";
import { lenientParsing } from "./lenient.ts";
import { lossyConversions } from "./lossy.ts";
import { memberNames } from "./members.ts";
import { positions } from "./positions.ts";
import { quorums } from "./quorums.ts";
import { texts } from "./texts.ts";

/** Their expectations come from spec/dsse-v1.md, so no other binding has them. */
export function sweepsIn(binding: Binding, audience: Audience): AqsFamily[] {
  if (binding.name !== dsseV1.name) return [];
  return [canonicalJson, leaves, texts, quorums, positions, memberNames, lossyConversions, lenientParsing].map(
    (sweep) => sweep(audience),
  );
}
