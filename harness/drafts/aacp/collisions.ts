// Pairs of URIs that have the same length and the same weak hash. A pair still collides with any text after it.
import type { Lookalike } from "../../engine/lookalikes.ts";

const PREFIX = "https://names.example/";

/** Spells the first 32 terms of the Thue-Morse sequence with two letters. */
function thueMorse([first = "", second = ""]: string): string {
  let [block, inverse] = [first, second];
  while (block.length < 32) [block, inverse] = [block + inverse, inverse + block];
  return block;
}

/** Blocks whose two letters have the same even sum collide under the usual 32-bit polynomial hashes. */
const blocks = (letters: string) => PREFIX + letters.split(" ").map(thueMorse).join("");

/** The letters were found by a birthday search for FNV-1a and for CRC-32. */
export const COLLISIONS: readonly Lookalike[] = [
  {
    name: "multiplicative",
    description: "has the same Java hashCode, djb2, sdbm and 32-bit FNV-1a",
    one: blocks("ay ay sg rh cw"),
    other: blocks("ay bx dv rh qi"),
  },
  {
    name: "checksum",
    description: "is an anagram with the same CRC-32",
    one: `${PREFIX}bhladekfnjigcm`,
    other: `${PREFIX}kjibgenadhcmlf`,
  },
];
