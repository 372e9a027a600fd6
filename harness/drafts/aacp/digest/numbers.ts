import { alreadyCanonical, canonicalizes, type DigestFamily, JCS, type Mistakes, mayRefuse, TAG } from "./case.ts";

const POINT_ZERO = "A whole number is written with `.0`, as Python and Java write a float.";
const PADDED = "The exponent is padded to two digits, as Python and C write it.";
const EARLY_EXPONENT = "An exponent is used, but from 0.000001 up to just below 1e21 a number is written without one.";
const NO_EXPONENT = "The number has no exponent, but it needs one below 0.000001 and from 1e21 upward.";
const NO_PLUS = "A positive exponent lacks its `+`.";
const JAVA = "The number is written as Java's Double.toString writes it.";
const NOT_SHORTEST = "The number has more digits than the fewest that identify its double.";
const TOO_FEW = "The number is rounded to too few digits to identify its double.";
const NOT_A_DOUBLE = "The number keeps its exact digits, and is not read as a double.";
const SIGNED_ZERO = "Zero keeps its sign.";

const MINUS_ZERO = "RFC 8785 writes it as 0, and the suite's contract lets an implementation refuse it.";
const UNSAFE = "RFC 7493, section 2.2, guarantees exact integers only below 2^53, so a larger one may be refused.";

const containing = (number: string) => `{"n":${number}}`;

/** `sent`, `canonical` and the keys of `mistakes` are the number alone, without the object around it. */
const number = (name: string, sent: string, canonical: string, mistakes: Mistakes = {}) =>
  canonicalizes(
    name,
    "JCS-NUMBERS",
    `A number is sent as \`${sent}\``,
    containing(sent),
    containing(canonical),
    Object.fromEntries(Object.entries(mistakes).map(([wrong, mistake]) => [containing(wrong), mistake])),
  );

export const numbers: DigestFamily = {
  name: "numbers",
  groups: [
    {
      twin: alreadyCanonical(
        "valid",
        JCS,
        "The manifest has a string where the other cases have a number",
        `{"n":"${TAG}"}`,
      ),
      cases: [
        number("integer", "42", "42", { "42.0": POINT_ZERO }),
        number("zero", "0", "0", { "0.0": POINT_ZERO }),
        number("negative", "-1.5", "-1.5"),
        number("point-zero", "1.0", "1", { "1.0": POINT_ZERO }),
        number("trailing-zero", "4.50", "4.5"),
        number("whole-with-exponent", "1E2", "100", { "100.0": POINT_ZERO }),
        number("fraction-with-exponent", "2.5e-3", "0.0025"),
        number("beyond-32-bits", "4294967296", "4294967296", {
          "4.294967296E9": JAVA,
          "4.294967296e+09": EARLY_EXPONENT,
        }),
        number("largest-safe-integer", "9007199254740991", "9007199254740991", {
          "9.007199254740991E15": JAVA,
          "9.007199254740991e+15": EARLY_EXPONENT,
        }),
        number("tenth", "0.1", "0.1", { "0.10000000000000001": NOT_SHORTEST }),
        number("seventeen-digits", "0.30000000000000004", "0.30000000000000004", { "0.3": TOO_FEW }),
        number("excess-digits", "333333333.33333329", "333333333.3333333", {
          "333333333.33333329": NOT_A_DOUBLE,
          "333333333.33333331": NOT_SHORTEST,
          "3.333333333333333E8": JAVA,
        }),
        number("small-decimal", "1e-5", "0.00001", { "1e-05": EARLY_EXPONENT, "1e-5": EARLY_EXPONENT, "1.0E-5": JAVA }),
        number("smallest-decimal", "0.000001", "0.000001", {
          "1e-06": EARLY_EXPONENT,
          "1e-6": EARLY_EXPONENT,
          "1.0E-6": JAVA,
        }),
        number("negative-exponent", "0.0000001", "1e-7", { "1e-07": PADDED, "0.0000001": NO_EXPONENT, "1.0E-7": JAVA }),
        number("largest-decimal", "1e20", "100000000000000000000", {
          "1e+20": EARLY_EXPONENT,
          "1e20": EARLY_EXPONENT,
          "1.0E20": JAVA,
        }),
        number("positive-exponent", "1e21", "1e+21", {
          "1e21": NO_PLUS,
          "1000000000000000000000": NO_EXPONENT,
          "1.0E21": JAVA,
        }),
        number("exponent-moves", "-12.5E-11", "-1.25e-10", { "-1.25E-10": JAVA }),
        number("smallest-double", "4.9e-324", "5e-324", { "4.9E-324": JAVA, "4.9406564584124654e-324": NOT_SHORTEST }),
        canonicalizes("in-array", "JCS-NUMBERS", "A number in an array is sent as `2.0`", '{"n":[2.0]}', '{"n":[2]}', {
          '{"n":[2.0]}': POINT_ZERO,
        }),
        alreadyCanonical("in-string", JCS, "A string looks like a number", '{"n":"1.0"}', {
          '{"n":1}': "A string of digits is read as a number.",
        }),
        mayRefuse(MINUS_ZERO, number("minus-zero", "-0", "0", { "-0": SIGNED_ZERO, "-0.0": SIGNED_ZERO })),
        mayRefuse(MINUS_ZERO, number("minus-zero-fraction", "-0.0", "0", { "-0": SIGNED_ZERO, "-0.0": SIGNED_ZERO })),
        mayRefuse(
          UNSAFE,
          number("inexact-integer", "9007199254740993", "9007199254740992", { "9007199254740993": NOT_A_DOUBLE }),
        ),
        mayRefuse(
          UNSAFE,
          number("beyond-64-bits", "295147905179352825856", "295147905179352830000", {
            "295147905179352825856": NOT_SHORTEST,
            "2.9514790517935283e+20": EARLY_EXPONENT,
          }),
        ),
        mayRefuse(
          UNSAFE,
          number("halfway", "1e23", "1e+23", { "9.999999999999999e+22": NOT_SHORTEST, "1e23": NO_PLUS }),
        ),
        mayRefuse(
          UNSAFE,
          number("largest-double", "1.7976931348623157e308", "1.7976931348623157e+308", {
            "1.7976931348623157e308": NO_PLUS,
          }),
        ),
        mayRefuse(
          "The number is too small for a double, and RFC 8259, section 6, lets a parser round it to zero or refuse it.",
          number("underflow", "1e-400", "0", { "0.0": POINT_ZERO }),
        ),
      ],
    },
  ],
};
