// The types of `agent-conformance/binding`, for those who write an AQS binding.
export type * from "../drafts/aqs/bindings/binding.ts";
export type { Fact } from "../drafts/aqs/bindings/facts.ts";
export type * from "../drafts/aqs/world.ts";
