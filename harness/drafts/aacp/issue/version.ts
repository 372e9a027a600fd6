import { ANY } from "./hosted/needs.ts";
import {
  defect,
  editEvaluation,
  editProfile,
  either,
  type IssueFamily,
  onRegistered,
  passing,
  validTwin,
} from "./steps.ts";

const BOUND = ["AACP-BOUND-TO-PROFILE", "AACP-ISSUE-ONLY-PASSED"];

const withVersion = (version: string) => editProfile(() => ({ version }));
const evaluatedUnder = (version: string) => editEvaluation(({ profile }) => ({ profile: { ...profile, version } }));

const wellFormed = (name: string, version: string) =>
  passing(name, `The profile's version is \`${version}\``, withVersion(version));
const malformed = (name: string, version: string, problem: string) =>
  defect(
    name,
    "AACP-VERSION-GRAMMAR",
    `The profile's version ${problem}: ${JSON.stringify(version)}`,
    withVersion(version),
  );
/** The valid profile has the version 2.10. */
const another = (name: string, version: string) =>
  defect(`evaluated-${name}`, BOUND, `Version \`${version}\` was evaluated, and not \`2.10\``, evaluatedUnder(version));

export const version: IssueFamily = {
  name: "version",
  groups: [
    {
      twin: validTwin,
      changes: [
        wellFormed("one-component", "7"),
        wellFormed("zero", "0"),
        wellFormed("trailing-zero", "3.0"),
        wellFormed("five-components", "1.0.20.3.400"),
        malformed("word", "latest", "is a word"),
        malformed("leading-zero", "02.10", "has a leading zero"),
        malformed("inner-leading-zero", "2.010", "has a leading zero in its second component"),
        malformed("prefix", "v2.10", "has a prefix"),
        malformed("pre-release", "2.10.0-rc1", "has a pre-release tag"),
        malformed("trailing-dot", "2.10.", "ends in a dot"),
        malformed("empty-component", "2..10", "has an empty component"),
        malformed("comma", "2,10", "has a comma instead of a dot"),
        malformed("negative", "2.-1", "has a negative component"),
        malformed("plus", "+2.10", "has a plus sign"),
        malformed("exponent", "2.1e1", "has an exponent"),
        malformed("leading-space", " 2.10", "begins with a space"),
        malformed("trailing-newline", "2.10\n", "ends in a line feed"),
        malformed("other-digits", "2.1\u0660", "has an Arabic-Indic digit"),
        another("lower", "2.9"),
        another("higher", "2.11"),
        another("other-major", "3.10"),
        another("equal-as-decimal", "2.1"),
        another("shorter", "2"),
        another("longer", "2.10.1"),
        another("word", "latest"),
        another("pre-release", "2.10-rc1"),
        defect("evaluated-empty", BOUND, "The evaluation's version is empty", evaluatedUnder(""), onRegistered(ANY)),
        either(
          "evaluated-trailing-zero",
          BOUND,
          "The evaluation spells the version `2.10` as `2.10.0`",
          "The draft compares the two versions as equal, but an issuer may require the profile's exact spelling.",
          evaluatedUnder("2.10.0"),
        ),
      ],
    },
  ],
};
