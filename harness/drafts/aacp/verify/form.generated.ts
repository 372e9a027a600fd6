// All damage is to decoded bytes, after signing. Spare bits stay zero, and nothing here can give a second valid token.

import fc, { type Arbitrary } from "fast-check";
import { anyIndex, anyOf, byteMask, characterOf, counted, damaged, pick, quoted } from "../../../engine/arbitraries.ts";
import { mutations } from "../../../engine/generate.ts";
import { base64url, type Segments, segmentsOf } from "../../../jose/token.ts";
import type { VerifyRequest } from "../messages.ts";
import type { Scenario } from "./scenario.ts";
import { SIGNATURE } from "./signature.ts";
import { SIGNED } from "./status-forgeries.ts";
import { credential, defect, list, mutation, onStatusList, STATUS_LIST, type VerifyChange } from "./steps.ts";

interface Damage {
  to(bytes: Buffer): Buffer;
  /** Completes "The segment …", given the bytes as they are sent. */
  words(sent: Buffer): string;
}

const changedByte = fc.tuple(anyIndex, byteMask).map(
  ([at, mask]): Damage => ({
    to: (bytes) => damaged(bytes, at, mask),
    words: ({ length }) => `has byte ${at % length} of ${length} changed by the mask 0x${mask.toString(16)}`,
  }),
);

// Only at the end: a zero more or less in front of an RSA signature is the same number.
const otherLength = anyOf<Damage>(
  fc.integer({ min: 1, max: 63 }).map((count) => ({
    to: (bytes) => bytes.subarray(0, -count),
    words: () => `lacks its last ${counted(count, "byte")}`,
  })),
  fc.uint8Array({ minLength: 1, maxLength: 8 }).map((more) => ({
    to: (bytes) => Buffer.concat([bytes, more]),
    words: () => `is followed by 0x${Buffer.from(more).toString("hex")}`,
  })),
);

/** Leaves JSON that every other check passes. */
const changedId = anyIndex.map(
  (at): Damage => ({
    to(bytes) {
      const start = /"(?:j|\\u006a)ti" ?: ?"(?:\\u00)?/.exec(bytes.toString("latin1"));
      const index = (start ? start.index + start[0].length : 0) + 2 + (at % 20);
      return Buffer.from(bytes).fill("x", index, index + 1);
    },
    words: () => "has one character of `jti` changed",
  }),
);

const addedSpace = fc.tuple(anyIndex, characterOf(" \t\r\n")).map(
  ([at, space]): Damage => ({
    to(bytes) {
      const index = pick([0, bytes.indexOf("{") + 1, bytes.lastIndexOf("}"), bytes.length], at);
      return Buffer.concat([bytes.subarray(0, index), Buffer.from(space), bytes.subarray(index)]);
    },
    words: () =>
      `has ${quoted(space)} added ${pick(["before its {", "after its {", "before its }", "at its end"], at)}`,
  }),
);

const TOKENS = {
  credential: { steps: credential, sent: (_: Scenario, sent: VerifyRequest) => sent.credential },
  list: { steps: list, sent: ({ status }: Scenario, sent: VerifyRequest) => sent.statusLists[status.uri] ?? "" },
};

function harm(token: keyof typeof TOKENS, parts: (keyof Segments)[], damages: Arbitrary<Damage>) {
  const { steps, sent } = TOKENS[token];
  const changes = fc.tuple(fc.constantFrom(...parts), damages).map(([part, damage]) => {
    const bytesOf = (segments: Segments) => Buffer.from(segments[part], "base64url");
    return mutation(
      (...made) => `after signing, the ${token}'s ${part} segment ${damage.words(bytesOf(segmentsOf(sent(...made))))}`,
      steps.segments((segments) => {
        segments[part] = base64url(damage.to(bytesOf(segments)));
        return `${segments.header}.${segments.claims}.${segments.signature}`;
      }),
    );
  });
  return () => mutations(changes, token === "list" ? onStatusList : undefined);
}

export const BYTE_DAMAGE: readonly VerifyChange[] = [
  defect("header", SIGNATURE, "A byte of the header is changed", { draw: harm("credential", ["header"], changedByte) }),
  defect("claims", SIGNATURE, "A byte of the claims is changed", { draw: harm("credential", ["claims"], changedByte) }),
  defect("unread-claim", SIGNATURE, "A character of `jti` is changed", {
    draw: harm("credential", ["claims"], changedId),
  }),
  defect("white-space", [SIGNATURE, "JWS-AS-RECEIVED"], "White space is added to a signed part", {
    draw: harm("credential", ["claims", "header"], addedSpace),
  }),
  defect("signature", SIGNATURE, "A byte of the signature is changed", {
    draw: harm("credential", ["signature"], changedByte),
  }),
  defect("signature-length", SIGNATURE, "The signature is cut short, or has more bytes", {
    draw: harm("credential", ["signature"], otherLength),
  }),
  defect(
    "list-content",
    SIGNED,
    "A signed part of the status list is changed",
    { draw: harm("list", ["claims", "header"], anyOf(addedSpace, changedByte)) },
    STATUS_LIST,
  ),
  defect(
    "list-signature",
    SIGNED,
    "The signature of the status list is changed",
    { draw: harm("list", ["signature"], anyOf(changedByte, otherLength)) },
    STATUS_LIST,
  ),
];
