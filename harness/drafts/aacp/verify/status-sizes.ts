// Status lists of a real size, and lists that are made to exhaust a verifier.
import { createHash } from "node:crypto";
import { constants, Deflate, deflate, deflateRaw } from "pako";
import { type Group, withLargeChanges } from "../../../engine/change.ts";
import { DEEP_JSON, MAY_LIMIT_DEPTH } from "../../../engine/large-values.ts";
import { base64url } from "../../../jose/token.ts";
import type { VerifyFamily, VerifyStages } from "./encoder.ts";
import { large, REAL_SIZES, realistic } from "./sizes.ts";
import { STATUS, validStatus } from "./status.ts";
import { defect, either, entry, list, withStatus } from "./steps.ts";

const MILLION = 1_000_000;
const MIB = 2 ** 20;
const BLOCK = MIB / 8;

/** Half of the entries are revoked, at random, so the list does not compress. */
function randomList(last: number): string {
  const packed = createHash("shake256", { outputLength: MILLION / 8 }).digest();
  // The other entries of the last byte are the opposite of the last entry.
  packed[packed.length - 1] = last ? 0x80 : 0x7f;
  return base64url(deflate(packed, { level: 0 }));
}

/** Zeros, and then one byte. Compressing one block and repeating it is many times faster than compressing all. */
function inflatingList(mebibytes: number, lastByte: number): string {
  const blocks: Uint8Array[] = [];
  const deflater = new Deflate({ raw: true });
  deflater.onData = (block) => blocks.push(block as Uint8Array);
  // The output then ends on a byte, and refers to nothing before itself.
  deflater.push(new Uint8Array(BLOCK), constants.Z_SYNC_FLUSH);
  // The Adler-32 of RFC 1950: its first sum stays at 1 until the last byte, and its second adds up the first.
  const checksum = Buffer.alloc(4);
  checksum.writeUInt16BE((mebibytes * MIB + 1 + lastByte) % 65_521);
  checksum.writeUInt16BE(1 + lastByte, 2);
  const zeros = Array((mebibytes * MIB) / BLOCK).fill(Buffer.concat(blocks));
  return base64url(Buffer.concat([Buffer.of(0x78, 0x9c), ...zeros, deflateRaw(Uint8Array.of(lastByte)), checksum]));
}

const contents = (lst: () => string) => list.claim("status_list.lst", lst);

const MILLIONS: Group<VerifyStages>[] = [
  {
    twin: realistic(
      "million",
      "The credential is the last of a million entries, half of them revoked, in a list token of 220 KB",
      withStatus,
      entry({ index: MILLION - 1 }),
      contents(() => randomList(0)),
    ),
    changes: [
      defect(
        "million-revoked",
        STATUS,
        "The last of a million entries is revoked, in a list token of 220 KB",
        contents(() => randomList(1)),
      ),
      defect(
        "million-forged",
        "TSL-TOKEN-SIGNED",
        "An untrusted key signed a list of 220 KB",
        list.signedBy("stranger"),
      ),
    ],
  },
  {
    twin: realistic(
      "million-8-bit",
      "The credential is the last of a million entries of 8 bits, and the only valid one",
      withStatus,
      entry({ bits: 8, size: MILLION, index: MILLION - 1, others: 1 }),
    ),
    changes: [
      defect(
        "million-8-bit-revoked",
        STATUS,
        "Only the last of a million entries of 8 bits is revoked",
        entry({ own: 1, others: 0 }),
      ),
    ],
  },
];

const DEEP = DEEP_JSON.flatMap(({ name, description, json }) => {
  const nested = list.prepend("claims", () => `"x":${json}`);
  return [
    either(`deep-${name}`, REAL_SIZES, `A valid list has ${description}`, MAY_LIMIT_DEPTH, nested),
    defect(`deep-${name}-unsigned`, "TSL-TOKEN-SIGNED", `An unsigned list has ${description}`, nested, list.unsigned),
    defect(`deep-${name}-revoked`, STATUS, `A list with ${description} revokes it`, nested, entry({ own: 1 })),
  ];
});

const INFLATED_MIB = 60;
const inflating = contents(() => inflatingList(INFLATED_MIB, 1));

const INFLATING = [
  defect(
    "inflating-revoked",
    STATUS,
    `A list inflates to ${INFLATED_MIB} MiB, and revokes the credential in its last byte`,
    inflating,
    entry({ index: INFLATED_MIB * MIB * 8 }),
  ),
  either(
    "inflating",
    REAL_SIZES,
    `A valid list inflates to ${INFLATED_MIB} MiB`,
    "A verifier may limit the size to which it inflates a list.",
    inflating,
  ),
];

export const statusSizes: VerifyFamily = {
  name: "status-size",
  groups: [...MILLIONS, withLargeChanges(large, { twin: validStatus, changes: [...DEEP, ...INFLATING] })],
};
