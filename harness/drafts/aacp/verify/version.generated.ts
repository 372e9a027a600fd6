import fc, { type Arbitrary } from "fast-check";
import { anyIndex, anyOf, characterOf, magnitude, pick, quoted } from "../../../engine/arbitraries.ts";
import type { BuildContext } from "../../../engine/case.ts";
import { isFixed } from "../../../engine/declaration.ts";
import { mutations } from "../../../engine/generate.ts";
import { versionRequired } from "./background.ts";
import { defect, issued, mutation, type VerifyChange, type VerifyStep, variation } from "./steps.ts";

const VERSION = "AACP-VERIFY-VERSION";
const ORDER = "AACP-VERSION-ORDER";

/** Computes the components of the presented version from those of the required one. */
type VersionEdit = (required: bigint[]) => (bigint | string)[];

const small = magnitude(0, 100_000).map(BigInt);

/** Just above the limit of an integer type, or of the integers that a double represents exactly. */
const huge = fc
  .tuple(fc.constantFrom(31n, 32n, 53n, 63n, 64n, 128n), small)
  .map(([bits, more]) => 2n ** bits + 1n + more);

const tail = fc.array(anyOf(small, small, huge), { maxLength: 3 });
const gap = fc.oneof(fc.constant(1n), magnitude(1, 100_000).map(BigInt));

const ABOVE_ZERO: VerifyStep = {
  needs: {
    check: ({ require }) => (/[1-9]/.test(require.minVersion) ? undefined : "needs a required version above 0"),
  },
};

const lower = (gaps: Arbitrary<bigint>, min: bigint) =>
  fc.tuple(anyIndex, gaps, tail).map(
    ([at, by, rest]): VersionEdit =>
      (required) => {
        const entries = [...required.entries()].filter(([, component]) => component > 0n);
        const large = entries.filter(([, component]) => component >= min);
        const [index, component] = pick(large.length > 0 ? large : entries.slice(0, 1), at);
        return [...required.slice(0, index), component > by ? component - by : 0n, ...rest];
      },
  );

const higher = fc.tuple(anyIndex, anyOf(gap, huge), tail).map(
  ([at, by, rest]): VersionEdit =>
    (required) => {
      const index = at % (required.length + 1);
      return [...required.slice(0, index), (required[index] ?? 0n) + by, ...rest];
    },
);

/** With more trailing zeros, or with one fewer. */
const equal = fc.nat(5).map(
  (zeros): VersionEdit =>
    (required) => {
      return zeros === 0 && required.at(-1) === 0n
        ? required.slice(0, -1)
        : [...required, ...Array(zeros + 1).fill(0n)];
    },
);

const stray = characterOf("a-+_ ,ex\n\0\u0660\uff11");
const misspelling = anyOf<(component: bigint) => string>(
  fc.constantFrom(
    (component: bigint) => `0${component}`,
    (component: bigint) => `${component}.`,
  ),
  stray.map((character) => (component) => `${component}${character}`),
  stray.map((character) => (component) => `${character}${component}`),
);
const malformed = fc.tuple(anyIndex, misspelling).map(
  ([at, misspell]): VersionEdit =>
    (required) => {
      return required.map((component, index) => (index === at % required.length ? misspell(component) : component));
    },
);

function offered(edits: Arbitrary<VersionEdit>, components = small, ...needs: VerifyStep[]) {
  const change = edits.map((edit) =>
    mutation(
      ({ credential, require }) =>
        `version ${quoted(credential.version)} is presented where ${require.minVersion} is required`,
      ...needs,
      issued(({ require }) => ({ version: edit(require.minVersion.split(".").map(BigInt)).join(".") })),
    ),
  );
  const versions = fc
    .tuple(components, fc.array(anyOf(small, components), { maxLength: 4 }))
    .map(([major, rest]) => versionRequired([major + 1n, ...rest].join(".")));
  return (context: BuildContext) =>
    mutations(change, isFixed(context, "require.minVersion") ? undefined : fc.option(versions, { nil: undefined }));
}

export const VERSION_ORDER: readonly VerifyChange[] = [
  defect("lower", [VERSION, ORDER], "The version is lower than the required one", {
    draw: offered(lower(gap, 1n), small, ABOVE_ZERO),
  }),
  defect(
    "lower-huge",
    [VERSION, ORDER],
    "The version is lower, in a component that is too large for common number types",
    { draw: offered(lower(anyOf(gap, fc.constantFrom(2n ** 32n, 2n ** 64n)), 2n ** 31n), huge, ABOVE_ZERO) },
  ),
  variation("equal", ORDER, "The version differs from the required one only in trailing zeros", {
    draw: offered(equal),
  }),
  variation(
    "higher",
    [ORDER, VERSION],
    "The version is higher than the minimum",
    { draw: offered(higher) },
    { needs: { versionMatch: "minimum" } },
  ),
  defect(
    "higher-not-exact",
    [VERSION, ORDER],
    "The version is higher than the required one, and an exact match is required",
    { draw: offered(higher) },
    { needs: { versionMatch: "exact" } },
  ),
  defect(
    "malformed",
    ["SUITE-CLAIM-FORM", "AACP-VERSION-GRAMMAR", VERSION],
    "The version is the required one, with a character that the grammar does not allow there",
    { draw: offered(malformed) },
  ),
];
