import type { Binding, ByteCase } from "../binding.ts";
import { FACTS, type Fact } from "../facts.ts";
import { DIGEST_CASES } from "./bytes/digests.ts";
import { ENVELOPE_CASES } from "./bytes/envelopes.ts";
import { MEMBER_CASES } from "./bytes/members.ts";
import { SHAPE_CASES } from "./bytes/shapes.ts";
import { SIGNATURE_CASES } from "./bytes/signatures.ts";
import { SIGNED_BYTES_CASES } from "./bytes/signed-bytes.ts";
import { Encoder } from "./encoder.ts";
import { ISSUING } from "./issuing.ts";

const BYTE_CASES: readonly ByteCase[] = [
  ...SIGNED_BYTES_CASES,
  ...ENVELOPE_CASES,
  ...SIGNATURE_CASES,
  ...MEMBER_CASES,
  ...DIGEST_CASES,
  ...SHAPE_CASES,
];

/** This project's own format: spec/dsse-v1.md. */
export const dsseV1: Binding = {
  format: 1,
  name: "dsse-v1",
  facts: (Object.keys(FACTS) as Fact[]).filter((fact) => fact !== "free-result-order"),
  encode: (linked, tools) => new Encoder(tools).encode(linked),
  byteCases: BYTE_CASES,
  issuing: ISSUING,
};
