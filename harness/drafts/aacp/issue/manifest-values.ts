// An issuer computes a digest too, so it gets the values that a copy or a serializer may drop or convert.
import type { Manifest } from "./scenario.ts";
import { defect, editManifest, editManifestAfterEvaluation, type IssueFamily, passing } from "./steps.ts";

/** A careless issuer turns `presented` into `evaluated`. */
type Difference = [name: string, description: string, evaluated: Manifest, presented: Manifest];

const added = (name: string, value: unknown): Difference => [
  `added-${name}`,
  `a new member with the value \`${JSON.stringify(value)}\``,
  {},
  { policy: value },
];
const changed = (name: string, description: string, evaluated: unknown, presented: unknown): Difference => [
  name,
  description,
  { policy: evaluated },
  { policy: presented },
];

const DIFFERENCES: readonly Difference[] = [
  added("null", null),
  added("false", false),
  added("zero", 0),
  added("empty-text", ""),
  added("empty-array", []),
  added("empty-object", {}),
  ["added-odd-names", "a new member whose name begins with an underscore", {}, { _policy: 1 }],
  changed("inner-null", "a new null inside an object", { a: 1 }, { a: 1, b: null }),
  changed("null-element", "a new null inside an array", [1], [1, null]),
  changed("object-for-array", "`{}` in place of `[]`", [], {}),
  changed("array-for-null", "`[]` in place of `null`", null, []),
  changed("number-for-text", "a number in place of its text", "1", 1),
  changed("true-for-one", "`true` in place of 1", 1, true),
  changed("fraction", "a fraction in place of its whole part", 1, 1.25),
  changed("last-digit", "a number that differs in its 17th digit", 0.3, 0.1 + 0.2),
  changed("wide-integer", "an integer that is larger by 2^32", 1, 2 ** 32 + 1),
  changed("element-order", "the elements of an array in another order", ["a", "b"], ["b", "a"]),
  changed("repeated-element", "an element of an array twice", ["a"], ["a", "a"]),
  changed("outer-space", "white space around a text", "a", " a\n"),
  changed("line-end", "CRLF in place of a line feed", "a\nb", "a\r\nb"),
  changed("decomposed", "an accent as a separate character", "\u00e9", "e\u0301"),
  changed("after-nul", "more text after a NUL", "a", "a\0b"),
];

const HARD_VALUES: Record<string, Manifest> = {
  empty: { a: null, b: false, c: 0, d: "", e: [], f: {}, g: [null, [], {}, { h: null }] },
  numbers: { policy: [1.25, 0.1 + 0.2, 2 ** 32 + 1, 2 ** 53 - 1, 1e21, 1.5e-10, -1, true, "1"] },
  texts: { policy: ["b", "a", "a", " a\n", "a\r\nb", "e\u0301", "a\0b", "\\u0041"] },
  names: { "": 1, _a: 2, $a: 3, "a.b": 4, a: { b: 5 }, A: 6, "a b": 7, "a\n": 8, "\u00e9": 9, "e\u0301": 10 },
};

export const manifestValues: IssueFamily = {
  name: "manifest-value",
  groups: [
    {
      twin: passing("valid", "An evaluation that passes"),
      changes: [
        ...DIFFERENCES.map(([name, description, evaluated, presented]) =>
          defect(
            name,
            "SUITE-WHOLE-MANIFEST",
            `The manifest differs from the evaluated one only by ${description}`,
            editManifest(() => evaluated),
            editManifestAfterEvaluation(() => presented),
          ),
        ),
        ...Object.entries(HARD_VALUES).map(([name, members]) =>
          passing(
            `kept-${name}`,
            `The evaluated manifest has ${name === "empty" ? "empty values" : name} that a serializer may drop or convert`,
            editManifest(() => members),
          ),
        ),
      ],
    },
  ],
};
