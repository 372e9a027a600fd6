import type { Profile } from "../../../protocol/adapter.ts";
import {
  capabilitiesNamed,
  defect,
  editProfile,
  editResult,
  editSentProfile,
  either,
  failing,
  type IssueFamily,
  itemAt,
  POSITIONS,
  PROFILE_FORM,
  passing,
  threeEvalSets,
  validTwin,
  withoutMinRuns,
  withoutResult,
} from "./steps.ts";

const IDENTIFIED = "AACP-PROFILE-IDENTIFIED";
const MEMBERS = "AACP-PROFILE-MEMBERS";
const INVALIDATION = "AACP-PROFILE-INVALIDATION";
const FORM = [PROFILE_FORM, MEMBERS];

const kebab = (member: string) => member.replace(/[A-Z]/g, (capital) => `-${capital.toLowerCase()}`);

const missing = (member: keyof Profile, requirements: string | string[]) =>
  defect(
    `no-${kebab(member)}`,
    requirements,
    `The profile has no \`${member}\``,
    editSentProfile((profile) => delete profile[member]),
  );

const missingOrEmpty = (
  member: keyof Profile,
  empty: "" | [],
  requirements: string | string[],
  ifEmpty = requirements,
) => [
  missing(member, requirements),
  defect(
    `empty-${kebab(member)}`,
    ifEmpty,
    `The profile's \`${member}\` is empty`,
    editSentProfile((profile) => Object.assign(profile, { [member]: structuredClone(empty) })),
  ),
];

/** The result gets an empty string, because a decoder may read the profile's missing member as one. */
const evalSetWithout = (member: "id" | "digest", index: number) => [
  editSentProfile(({ evalSets }) => delete itemAt(evalSets, index)[member]),
  editResult(index, ({ evalSet }) => ({ evalSet: { ...evalSet, [member]: "" } })),
];
const evalSetDigest = (edit: (digest: string) => string) =>
  editProfile(({ evalSets }) => ({ evalSets: evalSets.map(({ id, digest }) => ({ id, digest: edit(digest) })) }));

export const profile: IssueFamily = {
  name: "profile",
  groups: [
    {
      twin: validTwin,
      changes: [
        ...missingOrEmpty("id", "", IDENTIFIED),
        ...missingOrEmpty("version", "", IDENTIFIED),
        ...missingOrEmpty("capabilities", [], MEMBERS),
        ...missingOrEmpty("evalSets", [], MEMBERS),
        ...missingOrEmpty("environment", "", MEMBERS),
        ...missingOrEmpty("criteria", [], [MEMBERS, "AACP-CRITERIA-UNAMBIGUOUS"]),
        missing("invariants", FORM),
        ...missingOrEmpty("boundElements", [], MEMBERS, FORM),
        ...missingOrEmpty("invalidatedBy", [], [INVALIDATION, MEMBERS], [PROFILE_FORM, INVALIDATION]),
        // An empty list trivially satisfies "every eval set was run" and "every capability has a criterion".
        defect(
          "empty-eval-sets-no-minimum",
          MEMBERS,
          "The profile's `evalSets` is empty, and it has no `minRuns`",
          withoutMinRuns,
          editProfile(() => ({ evalSets: [] })),
        ),
        defect(
          "empty-capabilities-and-criteria",
          MEMBERS,
          "The profile's `capabilities` and `criteria` are both empty",
          capabilitiesNamed(() => []),
        ),
        passing(
          "empty-invariants",
          "The profile has an empty list of invariants",
          editProfile(() => ({ invariants: [] })),
        ),
        passing(
          "no-risk-class",
          "The profile does not say whether its capability is high-risk",
          editProfile(({ capabilities }) => ({ capabilities: capabilities.map(({ id }) => ({ id })) })),
        ),
        passing(
          "id-urn",
          "The profile's `id` is a URN",
          editProfile(() => ({ id: "urn:example:profiles:logs" })),
        ),
        defect(
          "id-not-a-uri",
          IDENTIFIED,
          "The profile's `id` is not a URI",
          editProfile(() => ({ id: "log analysis" })),
        ),
        defect(
          "id-relative",
          IDENTIFIED,
          "The profile's `id` has no scheme",
          editProfile(() => ({ id: "/profiles/logs" })),
        ),
        defect(
          "id-relative-with-colon",
          IDENTIFIED,
          "The profile's `id` has no scheme, though it has a colon",
          editProfile(() => ({ id: "/profiles/logs:analysis" })),
        ),
        passing(
          "capability-urn",
          "The capability is a URN",
          capabilitiesNamed(() => ["urn:example:logs:read"]),
        ),
        defect(
          "capability-not-a-uri",
          "AACP-CLAIM-CAPABILITIES",
          "The only capability is not a URI, so no credential can contain it",
          capabilitiesNamed(() => ["read logs"]),
        ),
        passing(
          "capability-escape",
          "The capability has a percent-escape",
          capabilitiesNamed((first) => [`${first}%2Fall`]),
        ),
        defect(
          "capability-broken-escape",
          "AACP-CLAIM-CAPABILITIES",
          "The only capability is not a URI: its percent sign is followed by just one hexadecimal digit",
          capabilitiesNamed((first) => [`${first}%2.all`]),
        ),
        defect(
          "last-capability-not-a-uri",
          "AACP-CLAIM-CAPABILITIES",
          "The last of two capabilities is not a URI, so no credential can contain it",
          capabilitiesNamed((first) => [first, "read logs"]),
          failing(1),
        ),
        defect("eval-set-no-id", FORM, "The eval set has no `id`", ...evalSetWithout("id", 0)),
        defect("eval-set-no-digest", MEMBERS, "The eval set has no `digest`", ...evalSetWithout("digest", 0)),
        defect(
          "eval-set-empty-digest",
          MEMBERS,
          "The eval set's `digest` is empty",
          evalSetDigest(() => ""),
        ),
        either(
          "eval-set-digest-not-ni",
          "AACP-DIGEST-NI",
          "The profile and the result agree on a digest of the eval set that is not an `ni` URI",
          "The draft requires `ni` URIs for the digests that it defines, but does not define the digest of an eval set.",
          evalSetDigest((digest) => digest.replace("ni:///sha-256;", "sha256:")),
        ),
      ],
    },
    {
      twin: passing("three-eval-sets", "The profile has three eval sets", threeEvalSets),
      changes: [
        ...POSITIONS.map(([position, index]) =>
          defect(
            `${position}-eval-set-no-digest`,
            MEMBERS,
            `The ${position} of three eval sets has no \`digest\``,
            ...evalSetWithout("digest", index),
          ),
        ),
        // An issuer that drops the incomplete set is then left with a profile that was met.
        ...POSITIONS.flatMap(([position, index]) =>
          (["id", "digest"] as const).map((member) =>
            defect(
              `${position}-eval-set-no-${member}-not-run`,
              member === "id" ? FORM : MEMBERS,
              `The ${position} of three eval sets has no \`${member}\`, and no result`,
              editSentProfile(({ evalSets }) => delete itemAt(evalSets, index)[member]),
              withoutResult(index),
            ),
          ),
        ),
        defect(
          "middle-eval-set-empty-digest",
          MEMBERS,
          "The middle of three eval sets has an empty `digest`",
          editProfile(({ evalSets }) => ({ evalSets: evalSets.with(1, { ...itemAt(evalSets, 1), digest: "" }) })),
        ),
      ],
    },
  ],
};
