import fc, { type Arbitrary } from "fast-check";
import { anyIndex, magnitude } from "../../../engine/arbitraries.ts";
import { mutations } from "../../../engine/generate.ts";
import type { StatusBits } from "../../../jose/token.ts";
import type { Status } from "./scenario.ts";
import { STATUS } from "./status.ts";
import {
  claim,
  defect,
  editStatus,
  mutation,
  STATUS_LIST,
  type VerifyChange,
  type VerifyMutation,
  variation,
  withStatus,
} from "./steps.ts";

const PACKING = "TSL-PACKING";
const RANGE = ["TSL-INDEX-RANGE", STATUS];

/** A list of zeros that fills its last byte, so that no index past its size falls into the padding. */
const lists = (widths: StatusBits[]) =>
  fc.tuple(fc.constantFrom(...widths), magnitude(2, 512), anyIndex).map(([bits, bytes, at]) => {
    const size = (8 * bytes) / bits;
    return mutation(
      `the credential has entry ${at % size} of ${size} in a list of ${bits}-bit entries`,
      withStatus,
      editStatus(() => ({ bits, size, index: at % size })),
    );
  });

const inList =
  (changes: Arbitrary<VerifyMutation>, widths: StatusBits[] = [1, 2, 4, 8]) =>
  () =>
    mutations(changes, lists(widths));

/** A status from `min` upward that fits the list's width. */
const statusFrom = (min: number, member: "own" | "others", subject: string) =>
  anyIndex.map((at) =>
    mutation(
      ({ status }) => `${subject} has the status ${status[member]}`,
      editStatus(({ status }) => ({ [member]: min + (at % (2 ** status.bits - min)) })),
    ),
  );

const revoked = mutation(
  "only its entry is revoked",
  editStatus(() => ({ own: 1 })),
);

const pointingTo = (index: (status: Status) => number) =>
  mutation(
    ({ status }) => `\`idx\` is ${index(status)} instead`,
    claim("status.status_list.idx", ({ status }) => index(status)),
  );

const pastEnd = magnitude(0, 100_000).map((beyond) => pointingTo(({ size }) => size + beyond));
const wrapping = fc.constantFrom(16, 31, 32, 33, 35, 52).map((bits) => pointingTo(({ index }) => index + 2 ** bits));
const negative = anyIndex.map((at) => pointingTo(({ size }) => -1 - (at % size)));

export const STATUS_LIST_INDEX: readonly VerifyChange[] = [
  defect("revoked", [STATUS, PACKING], "The credential's entry is the only revoked one", {
    draw: inList(fc.constant(revoked)),
  }),
  defect("other-status", "SUITE-STATUS-VALID-ONLY", "The credential's status is neither 0 nor 1", {
    draw: inList(statusFrom(2, "own", "its entry"), [2, 4, 8]),
  }),
  variation("alone-valid", PACKING, "The credential's entry is the only valid one", {
    draw: inList(statusFrom(1, "others", "every other entry")),
  }),
  defect("past-end", RANGE, "The index is past the end of the list", { draw: inList(pastEnd) }),
  defect("wraps", RANGE, "The index would be in range without its highest bit", { draw: inList(wrapping) }),
  defect("negative", ["TSL-REFERENCE", STATUS], "The index is negative", { draw: inList(negative) }),
].map((change) => ({ ...change, steps: [...change.steps, STATUS_LIST] }));
