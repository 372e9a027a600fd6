export function fromBigEndian(bytes: Buffer): bigint {
  return BigInt(`0x${bytes.toString("hex")}`);
}

export function toBigEndian(value: bigint, width: number): Buffer {
  return Buffer.from(value.toString(16).padStart(2 * width, "0"), "hex");
}

export function modulo(value: bigint, modulus: bigint): bigint {
  const rest = value % modulus;
  return rest < 0n ? rest + modulus : rest;
}

/** Up to here, the quotients of two doubles are near enough to those of the integers that they stand for. */
const LARGEST_COFACTOR = 2 ** 24;

/** Euclid's algorithm as Lehmer runs it: most steps are taken on doubles, since `bigint` division is slow. */
export function inverse(value: bigint, prime: bigint): bigint {
  // Modulo the prime, `one` is `ofOne` times the value, and `other` is `ofOther` times it.
  let [one, other, ofOne, ofOther] = [prime, modulo(value, prime), 0n, 1n];
  while (other !== 0n) {
    const [a, b, c, d] = leadingSteps(Number(one), Number(other)) ?? [0n, 1n, 1n, -(one / other)];
    [one, other] = [a * one + b * other, c * one + d * other];
    [ofOne, ofOther] = [a * ofOne + b * ofOther, c * ofOne + d * ofOther];
  }
  // What is left is 1 or -1.
  return modulo(one * ofOne, prime);
}

/**
 * The matrix of as many steps as the doubles can tell, if they can tell one. A quotient that is slightly off costs only
 * time: every step has the determinant -1, and so keeps the common divisor.
 */
function leadingSteps(one: number, other: number): [bigint, bigint, bigint, bigint] | undefined {
  let [a, b, c, d] = [1, 0, 0, 1];
  for (;;) {
    const quotient = Math.trunc((a * one + b * other) / (c * one + d * other));
    const [nextC, nextD] = [a - quotient * c, b - quotient * d];
    if (quotient === 0 || !(Math.abs(nextC) + Math.abs(nextD) < LARGEST_COFACTOR)) break;
    a = c;
    b = d;
    c = nextC;
    d = nextD;
  }
  return b === 0 ? undefined : [BigInt(a), BigInt(b), BigInt(c), BigInt(d)];
}
