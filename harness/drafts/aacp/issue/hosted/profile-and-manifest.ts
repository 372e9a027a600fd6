// Cases that check that an evaluation matches the registered profile and the manifest.

import type { Profile } from "../../../../protocol/adapter.ts";
import { isSameVersion } from "../../rules/syntax.ts";
import { defect, editEvaluation, editManifestAfterEvaluation, either, itemAt, onScenario, passing } from "../steps.ts";
import { ANY, profileWith } from "./needs.ts";
import type { HostedGroup } from "./steps.ts";

const BOUND = ["AACP-BOUND-TO-PROFILE", "AACP-ISSUE-ONLY-PASSED"];

const under = (edit: (version: string) => string) =>
  editEvaluation(({ profile }) => ({ profile: { ...profile, version: edit(profile.version) } }));
const another = (name: string, how: string, edit: (version: string) => string) =>
  defect(`version-${name}`, BOUND, `The evaluation is for ${how}`, under(edit));
const moved = (component: RegExp, by: bigint) => (version: string) =>
  version.replace(component, (digits) => String(BigInt(digits) + by));

/** The evaluation names another profile that the issuer knows. */
function sibling(name: string, what: string, isSibling: (one: Profile, other: Profile) => boolean): HostedGroup {
  const siblingsOf = (one: Profile, registry: readonly Profile[] = []) =>
    registry.filter((other) => isSibling(one, other));
  return {
    need: profileWith(`${what} in the same registry`, (profile, registry) => siblingsOf(profile, registry).length > 0),
    twin: passing(`beside-${name}`, `An evaluation passes a profile that is registered together with ${what}`),
    changes: [
      defect(
        `of-${name}`,
        BOUND,
        `The evaluation names ${what}, which is registered too`,
        editEvaluation((_, { profile, registry }) => {
          const { id, version } = itemAt(siblingsOf(profile, registry), 0);
          return { profile: { id, version } };
        }),
      ),
    ],
  };
}

function element(name: string, what: string, among: (profile: Profile) => string[]): HostedGroup {
  const nameIn = (profile: Profile) => itemAt(among(profile), 0);
  return {
    need: profileWith(what, (profile) => among(profile).length > 0),
    twin: passing(`${name}-element`, `The manifest has ${what}`),
    changes: [
      defect(
        `${name}-element-missing`,
        "AACP-MANIFEST",
        `The manifest lacks ${what}`,
        onScenario(({ profile, manifest }) => delete manifest[nameIn(profile)]),
      ),
      defect(
        `${name}-element-changed`,
        "AACP-BOUND-TO-CONFIGURATION",
        `After the evaluation, ${what} was changed`,
        editManifestAfterEvaluation(({ profile }) => ({ [nameIn(profile)]: "changed-since" })),
      ),
    ],
  };
}

export const hostedProfileAndManifest: HostedGroup[] = [
  {
    need: ANY,
    twin: passing("version", "The evaluation is for the registered version"),
    changes: [
      another("higher", "the next version", moved(/\d+$/, 1n)),
      another("other-major", "the next major version", moved(/^\d+/, 1n)),
      another("longer", "the version with `.1` appended", (version) => `${version}.1`),
      another("pre-release", "the version with `-rc1` appended", (version) => `${version}-rc1`),
      either(
        "version-trailing-zero",
        BOUND,
        "The evaluation spells the version with `.0` appended",
        "The draft compares the two versions as equal, but an issuer may require the profile's exact spelling.",
        under((version) => `${version}.0`),
      ),
    ],
  },
  {
    need: profileWith("a version above 0", ({ version }) => !isSameVersion(version, "0")),
    twin: passing("version-above-zero", "The evaluation is for the registered version, which is above 0"),
    changes: [another("lower", "an earlier version", moved(/[1-9]\d*(?=[.0]*$)/, -1n))],
  },
  sibling(
    "other-version",
    "another version of itself",
    (one, other) => one.id === other.id && one.version !== other.version,
  ),
  sibling("other-profile", "a profile with a different `id`", (one, other) => one.id !== other.id),
  element("first", "the first bound element", ({ boundElements }) => boundElements),
  element("middle", "the second of three or more bound elements", ({ boundElements }) => boundElements.slice(1, -1)),
  element("last", "the last of several bound elements", ({ boundElements }) => boundElements.slice(1).slice(-1)),
  element("only-bound", "a bound element that is not in `invalidatedBy`", ({ boundElements, invalidatedBy }) =>
    boundElements.filter((name) => !invalidatedBy.includes(name)),
  ),
];
