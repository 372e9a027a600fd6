// These change the decoded bytes after signing. Unused bits stay zero, so no change can produce another valid token.

import fc, { type Arbitrary } from "fast-check";
import { anyIndex, anyOf, byteMask, characterOf, damaged, pick, quoted } from "../../../engine/arbitraries.ts";
import { mutations } from "../../../engine/generate.ts";
import { base64url, type Segments, segmentsOf } from "../../../jose/token.ts";
import { pluralize } from "../../../text.ts";
import type { VerifyRequest } from "../messages.ts";
import type { Scenario } from "./scenario.ts";
import { SIGNATURE } from "./signature.ts";
import { SIGNED } from "./status-forgeries.ts";
import { credential, defect, list, mutation, onStatusList, STATUS_LIST, type VerifyChange } from "./steps.ts";

interface Damage {
  apply(bytes: Buffer): Buffer;
  /** Completes "The segment …", given the bytes as they are sent. */
  describe(sent: Buffer): string;
}

const changedByte = fc.tuple(anyIndex, byteMask).map(
  ([at, mask]): Damage => ({
    apply: (bytes) => damaged(bytes, at, mask),
    describe: ({ length }) => `has byte ${at % length} of ${length} changed by the mask 0x${mask.toString(16)}`,
  }),
);

// Only the end changes, because an RSA signature is the same number with or without leading zeros.
const otherLength = anyOf<Damage>(
  fc.integer({ min: 1, max: 63 }).map((count) => ({
    apply: (bytes) => bytes.subarray(0, -count),
    describe: () => `lacks its last ${pluralize(count, "byte")}`,
  })),
  fc.uint8Array({ minLength: 1, maxLength: 8 }).map((more) => ({
    apply: (bytes) => Buffer.concat([bytes, more]),
    describe: () => `is followed by 0x${Buffer.from(more).toString("hex")}`,
  })),
);

/** The result is still JSON that passes every other check. */
const changedId = anyIndex.map(
  (at): Damage => ({
    apply(bytes) {
      const start = /"(?:j|\\u006a)ti" ?: ?"(?:\\u00)?/.exec(bytes.toString("latin1"));
      const index = (start ? start.index + start[0].length : 0) + 2 + (at % 20);
      return Buffer.from(bytes).fill("x", index, index + 1);
    },
    describe: () => "has one character of `jti` changed",
  }),
);

const addedSpace = fc.tuple(anyIndex, characterOf(" \t\r\n")).map(
  ([at, space]): Damage => ({
    apply(bytes) {
      const index = pick([0, bytes.indexOf("{") + 1, bytes.lastIndexOf("}"), bytes.length], at);
      return Buffer.concat([bytes.subarray(0, index), Buffer.from(space), bytes.subarray(index)]);
    },
    describe: () =>
      `has ${quoted(space)} added ${pick(["before its {", "after its {", "before its }", "at its end"], at)}`,
  }),
);

const TOKENS = {
  credential: { steps: credential, sent: (_: Scenario, sent: VerifyRequest) => sent.credential },
  list: { steps: list, sent: ({ status }: Scenario, sent: VerifyRequest) => sent.statusLists[status.uri] ?? "" },
};

function damageSegments(token: keyof typeof TOKENS, parts: (keyof Segments)[], damages: Arbitrary<Damage>) {
  const { steps, sent } = TOKENS[token];
  const changes = fc.tuple(fc.constantFrom(...parts), damages).map(([part, damage]) => {
    const bytesOf = (segments: Segments) => Buffer.from(segments[part], "base64url");
    return mutation(
      (...made) =>
        `after signing, the ${token}'s ${part} segment ${damage.describe(bytesOf(segmentsOf(sent(...made))))}`,
      steps.segments((segments) => {
        segments[part] = base64url(damage.apply(bytesOf(segments)));
        return `${segments.header}.${segments.claims}.${segments.signature}`;
      }),
    );
  });
  return () => mutations(changes, token === "list" ? onStatusList : undefined);
}

export const BYTE_DAMAGE: readonly VerifyChange[] = [
  defect("header", SIGNATURE, "A byte of the header is changed", {
    draw: damageSegments("credential", ["header"], changedByte),
  }),
  defect("claims", SIGNATURE, "A byte of the claims is changed", {
    draw: damageSegments("credential", ["claims"], changedByte),
  }),
  defect("unread-claim", SIGNATURE, "A character of `jti` is changed", {
    draw: damageSegments("credential", ["claims"], changedId),
  }),
  defect("white-space", [SIGNATURE, "JWS-AS-RECEIVED"], "White space is added to a signed part", {
    draw: damageSegments("credential", ["claims", "header"], addedSpace),
  }),
  defect("signature", SIGNATURE, "A byte of the signature is changed", {
    draw: damageSegments("credential", ["signature"], changedByte),
  }),
  defect("signature-length", SIGNATURE, "The signature is truncated, or has extra bytes", {
    draw: damageSegments("credential", ["signature"], otherLength),
  }),
  defect(
    "list-content",
    SIGNED,
    "A signed part of the status list is changed",
    { draw: damageSegments("list", ["claims", "header"], anyOf(addedSpace, changedByte)) },
    STATUS_LIST,
  ),
  defect(
    "list-signature",
    SIGNED,
    "The signature of the status list is changed",
    { draw: damageSegments("list", ["signature"], anyOf(changedByte, otherLength)) },
    STATUS_LIST,
  ),
];
