// The draft says what a profile specifies, but defines no format. The member names come from the adapter protocol.
import { groupBy } from "../../../collections.ts";
import { type Problem, type Rule, ruleResult } from "../../../engine/rule.ts";
import {
  formatValue,
  isFiniteNumber,
  isNonEmptyString,
  isObject,
  type JsonObject,
  mismatchMessage,
} from "../../../json.ts";
import { type Document, UNIQUE_NAMES_RULE } from "./manifest.ts";
import { digestRules, isUri, isVersion } from "./syntax.ts";

type Profile = Document<JsonObject>;
type Check = (path: string, value: unknown) => Problem[];

const is =
  (wanted: string, isValid: (value: unknown) => boolean): Check =>
  (path, value) => [!isValid(value) && mismatchMessage(path, value, wanted)];

const optional =
  (check: Check): Check =>
  (path, value) =>
    value === undefined ? [] : check(path, value);

const listOf =
  (check: Check, minLength: 0 | 1 = 1): Check =>
  (path, value) =>
    Array.isArray(value) && value.length >= minLength
      ? value.flatMap((item, at) => check(`${path}[${at}]`, item))
      : [mismatchMessage(path, value, minLength ? "a non-empty array" : "an array")];

const objectOf =
  (members: Record<string, Check>): Check =>
  (path, value) =>
    isObject(value)
      ? Object.entries(members).flatMap(([name, check]) => check(path ? `${path}.${name}` : name, value[name]))
      : [mismatchMessage(path, value, "an object")];

const number = (wanted: string, isValid: (value: number) => boolean) =>
  is(wanted, (value) => isFiniteNumber(value) && isValid(value));

const name = is("a name", isNonEmptyString);
const flag = is("true or false", (value) => typeof value === "boolean");

const members = objectOf({
  capabilities: listOf(objectOf({ id: is("a URI", isUri), highRisk: optional(flag) })),
  evalSets: listOf(objectOf({ id: name, digest: is("a digest", isNonEmptyString) })),
  environment: name,
  criteria: listOf(objectOf({})),
  invariants: listOf(name, 0),
  boundElements: listOf(name),
  lifetime: optional(number("a positive number of seconds", (seconds) => seconds > 0)),
});

const criterion = objectOf({
  capability: name,
  minSuccessRate: number("a rate from 0 to 1", (rate) => rate >= 0 && rate <= 1),
  minRuns: optional(number("a whole number", (runs) => Number.isInteger(runs) && runs >= 0)),
  confidence: optional(number("a level between 0 and 1", (level) => level > 0 && level < 1)),
});

/** The objects of a list, with their paths. The `members` rule reports any item that is not an object. */
function itemsOf({ value }: Profile, list: string): [path: string, item: JsonObject][] {
  const items = value[list];
  return Array.isArray(items) ? items.flatMap((item, at) => (isObject(item) ? [[`${list}[${at}]`, item]] : [])) : [];
}

function criteriaProblems(profile: Profile): Problem[] {
  const criteria = itemsOf(profile, "criteria");
  const judged = new Set(criteria.map(([, { capability }]) => capability));
  const isComplete = criteria.length > 0 && [...judged].every(isNonEmptyString);
  const digests = groupBy(
    itemsOf(profile, "evalSets").filter(([, { id }]) => isNonEmptyString(id)),
    ([, { id }]) => id as string,
  );
  return [
    ...[...digests].map(
      ([id, sets]) =>
        new Set(sets.map(([, { digest }]) => digest)).size > 1 && `The eval set ${formatValue(id)} has two digests.`,
    ),
    ...criteria.flatMap(([path, item]) => criterion(path, item)),
    ...itemsOf(profile, "capabilities").map(
      ([, { id }]) =>
        isComplete && isNonEmptyString(id) && !judged.has(id) && `No criterion is given for ${formatValue(id)}.`,
    ),
  ];
}

function missingConfidences(profile: Profile): Problem[] {
  const risky = new Set(
    itemsOf(profile, "capabilities").flatMap(([, { id, highRisk }]) => (highRisk === true ? [id] : [])),
  );
  return itemsOf(profile, "criteria").map(
    ([path, { capability, confidence }]) =>
      risky.has(capability) &&
      confidence === undefined &&
      `\`${path}\` is for a high-risk capability, and has no \`confidence\`.`,
  );
}

export const PROFILE_RULES: readonly Rule<Profile>[] = [
  {
    name: "identified",
    description: "The profile has a URI and a version",
    requirements: ["AACP-PROFILE-IDENTIFIED"],
    check: ({ value: { id, version } }) =>
      ruleResult([!isUri(id) && mismatchMessage("id", id, "a URI"), version === undefined && "`version` is missing."]),
  },
  {
    name: "version",
    description: "The version is well formed",
    requirements: ["AACP-VERSION-GRAMMAR"],
    check({ value: { version } }) {
      if (version === undefined) return undefined;
      return ruleResult([
        !(isNonEmptyString(version) && isVersion(version)) &&
          mismatchMessage("version", version, 'a string such as "2.0"'),
      ]);
    },
  },
  {
    name: "members",
    description: "The profile has each mandatory member",
    requirements: ["AACP-PROFILE-MEMBERS"],
    check: ({ value }) => ruleResult(members("", value)),
  },
  {
    name: "invalidation",
    description: "The profile says what invalidates certification",
    requirements: ["AACP-PROFILE-INVALIDATION"],
    check: ({ value }) => ruleResult(listOf(name)("invalidatedBy", value.invalidatedBy)),
  },
  {
    name: "criteria",
    description: "Each capability has a criterion that can be applied",
    requirements: ["AACP-CRITERIA-UNAMBIGUOUS"],
    check: (profile) => ruleResult(criteriaProblems(profile)),
  },
  ...digestRules<Profile>((profile) =>
    itemsOf(profile, "evalSets").map(([path, { digest }]) => [`${path}.digest`, digest]),
  ),
  {
    name: "least-runs",
    description: "Each criterion states its minimum number of runs",
    requirements: ["AACP-RATE-METHOD"],
    check: (profile) =>
      ruleResult(
        itemsOf(profile, "criteria").map(
          ([path, { minRuns }]) => minRuns === undefined && `\`${path}\` has no \`minRuns\`.`,
        ),
      ),
  },
  {
    name: "confidence",
    description: "A high-risk capability is judged by a confidence bound",
    requirements: ["AACP-CONFIDENCE-BOUND"],
    check: (profile) => ruleResult(missingConfidences(profile)),
  },
  UNIQUE_NAMES_RULE,
];
