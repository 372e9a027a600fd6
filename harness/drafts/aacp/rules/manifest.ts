import { type Problem, type Rule, ruleResult } from "../../../engine/rule.ts";
import { duplicateKeys, formatValue, isObject, valuesIn } from "../../../json.ts";

/** A JSON artifact. Its text shows what parsing hides. */
export interface Document<Value = unknown> {
  text: string;
  value: Value;
}

export const UNIQUE_NAMES_RULE: Rule<Document> = {
  name: "unique-names",
  description: "No object repeats a name",
  requirements: ["JSON-UNIQUE-NAMES"],
  check({ text }) {
    const { outer, inner } = duplicateKeys(text);
    return ruleResult(
      [...outer, ...inner].map((name) => `${formatValue(name)} stands twice in one object; the last was used.`),
    );
  },
};

const INSTRUCTIONS = /^(system[_ -]?(prompt|instruction)|instruction)s?$/i;

const hasLoneSurrogate = (value: unknown) => typeof value === "string" && /\p{Surrogate}/u.test(value);

/** What keeps a value from having an RFC 8785 form. */
export function canonicalFlaws(root: unknown): Problem[] {
  return valuesIn(root).flatMap(([name, value]) => [
    hasLoneSurrogate(name) && `The name ${formatValue(name)} holds a lone surrogate.`,
    hasLoneSurrogate(value) && `${formatValue(name)} holds a lone surrogate.`,
    typeof value === "number" &&
      !Number.isFinite(value) &&
      `${formatValue(name)} holds a number too large for a double.`,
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
    check: ({ value }) => ruleResult(canonicalFlaws(value)),
  },
  UNIQUE_NAMES_RULE,
  {
    name: "instructions",
    description: "System instructions stand as digests",
    requirements: ["AACP-MANIFEST-SENSITIVE"],
    // A manifest has no schema, so only prose under a telling name counts: anything else may be a digest or an id.
    check: ({ value: manifest }) =>
      ruleResult(
        valuesIn(manifest).map(
          ([name, value]) =>
            INSTRUCTIONS.test(name) &&
            typeof value === "string" &&
            value.trim().split(/\s+/, 3).length === 3 &&
            `${formatValue(name)} holds text, where its digest would do.`,
        ),
      ),
  },
];
