// Compares a profile with an earlier copy. Only what certainly changes the outcome of an evaluation counts.
import { isDeepStrictEqual } from "node:util";
import { type Rule, ruleResult } from "../../../engine/rule.ts";
import { formatValue, isObject, type JsonObject } from "../../../json.ts";
import { isSameVersion, readNi } from "./syntax.ts";

const listIn = (value: unknown): unknown[] => (Array.isArray(value) ? value : []);
const objectsIn = (value: unknown) => listIn(value).filter(isObject);

/** Zero runs meet no criterion, so a `minRuns` of 0 or 1 is the same as none. */
const criteriaOf = ({ criteria }: JsonObject) =>
  objectsIn(criteria).map(({ capability, minSuccessRate, minRuns, confidence }) =>
    [capability, minSuccessRate, minRuns || 1, confidence].map(formatScalar).join(" "),
  );

const formatScalar = (value: unknown) => (typeof value === "object" ? "" : JSON.stringify(value));

/** An eval set is known by its digest, so it may move to another `id`. */
const digestsOf = ({ evalSets }: JsonObject) =>
  objectsIn(evalSets).map(({ digest }) => readNi(typeof digest === "string" ? digest : ""));

const differ = (one: readonly unknown[], other: readonly unknown[]) =>
  !isDeepStrictEqual(new Set(one.map(formatScalar)), new Set(other.map(formatScalar)));

export const NEW_VERSION_RULE: Rule<{ profile: JsonObject; previous?: JsonObject }> = {
  name: "new-version",
  description: "A changed profile has a new version",
  requirements: ["AACP-VERSION-ON-CHANGE"],
  check({ profile, previous }) {
    const unchecked = (why: string) => ({ unchecked: `Whether a change came with a new version. ${why}` });
    if (!previous) return unchecked("That check needs the earlier profile, which you can give with --previous.");
    if (profile.id !== previous.id) return unchecked("The earlier profile has another `id`.");
    const [version, earlier] = [profile.version, previous.version];
    if (typeof version !== "string" || typeof earlier !== "string") return unchecked("A version is missing.");
    if (!isSameVersion(version, earlier)) return "ok";

    const changed = (read: (one: JsonObject) => readonly unknown[]) => differ(read(profile), read(previous));
    const names = [profile, previous].flatMap(digestsOf);
    // Digests under different hashes may be of the same content.
    const hashes = new Set(names.map((name) => !name.fault && name.hash));
    const isComparable = hashes.size === 1 && !hashes.has(false);
    const changes = {
      criteria: changed(criteriaOf),
      invariants: changed(({ invariants }) => listIn(invariants)),
      evalSets: isComparable && changed((one) => digestsOf(one).map((name) => JSON.stringify(name))),
      boundElements: changed(({ boundElements }) => listIn(boundElements)),
    };
    const result = ruleResult(
      Object.entries(changes).map(
        ([member, isChanged]) =>
          isChanged && `\`${member}\` has changed, but the version still equals ${formatValue(earlier)}.`,
      ),
    );
    return result === "ok" && !isComparable ? unchecked("The digests of the eval sets cannot be compared.") : result;
  },
};
