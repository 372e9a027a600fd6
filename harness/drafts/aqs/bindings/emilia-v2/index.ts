import type { Binding, ByteCase } from "../binding.ts";
import { CANDIDATE } from "./bytes/candidate.ts";
import { ENCODING } from "./bytes/encoding.ts";
import { EVIDENCE, PRESENTED } from "./bytes/evidence.ts";
import { MEMBERS } from "./bytes/members.ts";
import { MERKLE } from "./bytes/merkle.ts";
import { BATCHES, OUTCOMES } from "./bytes/outcomes.ts";
import { STATUS } from "./bytes/status.ts";
import { PERIODS, TIMES } from "./bytes/times.ts";
import { TRUST } from "./bytes/trust.ts";
import { VALUES } from "./bytes/values.ts";
import { encode } from "./encoder.ts";

const BYTE_CASES: readonly ByteCase[] = [
  ...ENCODING,
  ...MEMBERS,
  ...TRUST,
  ...CANDIDATE,
  ...EVIDENCE,
  ...OUTCOMES,
  ...MERKLE,
  ...STATUS,
  ...TIMES,
  ...PRESENTED,
  ...PERIODS,
  ...BATCHES,
  ...VALUES,
];

/** The format of the draft's authors: spec/emilia-v2.md. */
export const emiliaV2: Binding = {
  format: 1,
  name: "emilia-v2",
  facts: ["free-result-order", "whole-chain", "exact-limits", "free-names", "wide-numbers"],
  encode: (linked, tools) => encode(linked, tools),
  byteCases: BYTE_CASES,
};
