import { type Problem, type Rule, ruleResult } from "../../../engine/rule.ts";
import { duplicateKeys, formatValue, isObject, valuesIn } from "../../../json.ts";

/** A JSON artifact. The text is kept because parsing hides duplicate keys. */
export interface Document<Value = unknown> {
  text: string;
  value: Value;
}

export const UNIQUE_NAMES_RULE: Rule<Document> = {
  name: "unique-names",
  description: "No object has a duplicate key",
  requirements: ["JSON-UNIQUE-NAMES"],
  check({ text }) {
    const { outer, inner } = duplicateKeys(text);
    return ruleResult(
      [...outer, ...inner].map(
        (name) => `An object has the duplicate key ${formatValue(name)}. The last value was used.`,
      ),
    );
  },
};

const INSTRUCTIONS = /^(system[_ -]?(prompt|instruction)|instruction)s?$/i;

const hasLoneSurrogate = (value: unknown) => typeof value === "string" && /\p{Surrogate}/u.test(value);

/** The reasons why a value has no canonical form under RFC 8785. */
export function canonicalizationProblems(root: unknown): Problem[] {
  return valuesIn(root).flatMap(([name, value]) => [
    hasLoneSurrogate(name) && `The name ${formatValue(name)} contains a lone surrogate.`,
    hasLoneSurrogate(value) && `${formatValue(name)} contains a lone surrogate.`,
    typeof value === "number" &&
      !Number.isFinite(value) &&
      `${formatValue(name)} contains a number too large for a double.`,
  ]);
}

export const MANIFEST_RULES: readonly Rule<Document>[] = [
  {
    name: "object",
    description: "The manifest is a JSON object",
    requirements: ["AACP-MANIFEST"],
    check: ({ value }) => ruleResult([!isObject(value) && `It is ${formatValue(value)}, not an object.`]),
  },
  {
    name: "canonical",
    description: "The manifest has a canonical form",
    requirements: ["JCS-INVALID-INPUT"],
    check: ({ value }) => ruleResult(canonicalizationProblems(value)),
  },
  UNIQUE_NAMES_RULE,
  {
    name: "instructions",
    description: "System instructions are given as digests",
    requirements: ["AACP-MANIFEST-SENSITIVE"],
    // A manifest has no schema, so only prose in a member that is named like instructions counts.
    // Any other string may be a digest or an id.
    check: ({ value: manifest }) =>
      ruleResult(
        valuesIn(manifest).map(
          ([name, value]) =>
            INSTRUCTIONS.test(name) &&
            typeof value === "string" &&
            value.trim().split(/\s+/, 3).length === 3 &&
            `${formatValue(name)} contains text that should be replaced by its digest.`,
        ),
      ),
  },
];
