import type { VerifyFamily } from "./encoder.ts";
import { defect, issued, required, type VerifyStep, validCredential, variation } from "./steps.ts";

const VERSION = "AACP-VERIFY-VERSION";
const ORDER = [VERSION, "AACP-VERSION-ORDER"];
const GRAMMAR = ["SUITE-CLAIM-FORM", "AACP-VERSION-GRAMMAR", VERSION];

/** The version that the valid scenario requires. */
const USUAL = "2.10";

const versions = (offered: string, minVersion: string): VerifyStep[] => [
  required({ minVersion }),
  issued(() => ({ version: offered })),
];
const against = (offered: string, needed: string) => `Version \`${offered}\` where \`${needed}\` is required`;

export const lower = (name: string, offered: string, needed = USUAL) =>
  defect(name, ORDER, against(offered, needed), ...versions(offered, needed));
export const equal = (name: string, offered: string, needed = USUAL) =>
  variation(name, "AACP-VERSION-ORDER", against(offered, needed), ...versions(offered, needed));

/** A higher version meets a minimum, but is not an exact match. */
export const higher = (name: string, offered: string, needed = USUAL) => [
  variation(name, ORDER.toReversed(), `${against(offered, needed)} as a minimum`, ...versions(offered, needed), {
    needs: { versionMatch: "minimum" },
  }),
  defect(`${name}-not-exact`, ORDER, `${against(offered, needed)} exactly`, ...versions(offered, needed), {
    needs: { versionMatch: "exact" },
  }),
];

/** Each would meet the required version if it were read loosely. */
const malformed = (name: string, offered: string, problem: string) =>
  defect(name, GRAMMAR, `The version ${problem}: ${JSON.stringify(offered)}`, ...versions(offered, USUAL));

export const version: VerifyFamily = {
  name: "version",
  groups: [
    {
      twin: validCredential,
      changes: [
        lower("lower-minor", "2.9"),
        lower("equal-as-decimal", "2.1"),
        lower("lower-major", "1.99"),
        lower("lower-with-patch", "2.9.99"),
        lower("shorter", "2"),
        lower("zero", "0"),
        equal("trailing-zero", "2.10.0"),
        equal("trailing-zeros", "2.10.0.0.0"),
        ...higher("higher-minor", "2.11"),
        ...higher("higher-patch", "2.10.1"),
        ...higher("higher-major", "3.0"),
        ...higher("higher-and-shorter", "3"),
        ...higher("more-digits", "10.0"),
        ...higher("more-minor-digits", "2.100"),
        ...higher("fifth-component", "2.10.0.0.1"),
        malformed("empty", "", "is empty"),
        malformed("word", "latest", "is a word"),
        malformed("leading-zero", "02.10", "has a leading zero"),
        malformed("inner-leading-zero", "2.010", "has a leading zero in its second component"),
        malformed("double-zero", "2.10.00", "ends in a doubled zero"),
        malformed("prefix", "v2.10", "has a prefix"),
        malformed("pre-release", "2.10.0-rc1", "has a pre-release tag"),
        malformed("build", "2.10.0+5", "has build metadata"),
        malformed("letter", "2.10a", "ends in a letter"),
        malformed("wildcard", "2.10.x", "has a wildcard"),
        malformed("trailing-dot", "2.10.", "ends in a dot"),
        malformed("leading-dot", ".2.10", "begins with a dot"),
        malformed("empty-component", "2.10..0", "has an empty component"),
        malformed("comma", "2,10", "has a comma instead of a dot"),
        malformed("plus", "+2.10", "has a plus sign"),
        malformed("minus", "2.10.-0", "has a minus sign"),
        malformed("exponent", "2.1e1", "has an exponent"),
        malformed("hexadecimal", "2.0xA", "has a hexadecimal component"),
        malformed("underscore", "2.1_0", "has a digit separator"),
        malformed("infinity", "Infinity", "is infinite"),
        malformed("leading-space", " 2.10", "begins with a space"),
        malformed("trailing-space", "2.10 ", "ends in a space"),
        malformed("trailing-newline", "2.10\n", "ends in a line feed"),
        malformed("trailing-nul", "2.10\0", "ends in a NUL"),
        malformed("other-digits", "2.1\u0660", "has an Arabic-Indic digit"),
      ],
    },
    { twin: equal("without-zero", "2", "2.0"), changes: [lower("below-round", "1.10", "2.0")] },
    { twin: equal("one-component", "7", "7"), changes: [lower("one-component-lower", "6.9", "7")] },
    {
      twin: equal("major-zero", "0.1", "0.1"),
      changes: [equal("all-zero", "0", "0.0"), lower("major-zero-lower", "0.0.9", "0.1")],
    },
    {
      twin: equal("five-components", "1.2.3.4.5", "1.2.3.4.5"),
      changes: [
        lower("last-component-lower", "1.2.3.4.4", "1.2.3.4.5"),
        lower("prefix-of-required", "1.2.3.4", "1.2.3.4.5"),
      ],
    },
    {
      twin: equal("round-hundred", "2.100", "2.100"),
      changes: [lower("fewer-digits", "2.10", "2.100"), lower("carries-over", "1.100000", "2.100")],
    },
    {
      twin: equal("beyond-53-bits", "1.9007199254740993", "1.9007199254740993"),
      changes: [lower("beyond-53-bits-lower", "1.9007199254740992", "1.9007199254740993")],
    },
    {
      twin: equal("beyond-64-bits", "1.18446744073709551617", "1.18446744073709551617"),
      changes: [
        lower("beyond-64-bits-lower", "1.18446744073709551616", "1.18446744073709551617"),
        lower("wraps-to-equal", "1.1", "1.18446744073709551617"),
      ],
    },
  ],
};
