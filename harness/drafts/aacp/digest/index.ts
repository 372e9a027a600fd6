import { type Encoder, fixedCases } from "../../../engine/build.ts";
import { type BuildContext, type BuiltCase, type CaseDefinition, Seeded } from "../../../engine/case.ts";
import { type Change, noted } from "../../../engine/change.ts";
import { niDigest, niHash } from "../../../jose/ni.ts";
import type { DigestRequest } from "../messages.ts";
import { invalid } from "./invalid.ts";
import { members } from "./members.ts";
import { numbers } from "./numbers.ts";
import { order } from "./order.ts";
import { basics } from "./plain.ts";
import { type DigestFamily, type Sample, TAG } from "./sample.ts";
import { strings } from "./strings.ts";
import { unicode } from "./unicode.ts";

const MAX_SHOWN = 48;

function described({ description, canonical }: Sample): string {
  const [text = "", ...others] = canonical;
  const shown = others.length === 0 && text.length <= MAX_SHOWN && /^[ -~]+$/.test(text) && !text.includes(TAG);
  return shown ? `${description}; canonical: \`${text}\`` : description;
}

/** The right hash in the wrong form. */
function misspellings(digest: string): [string, string][] {
  const hash = niHash(digest);
  const [prefix, value = ""] = digest.split(";");
  return [
    [`${digest}=`, "The hash is right, but an ni value has no `=` padding."],
    [`${prefix};${hash.toString("base64")}`, "The hash is right, but an ni value is base64url without padding."],
    [`${prefix};${hash.toString("base64").slice(0, -1)}`, "The hash is right, but base64url has `-` and `_`."],
    [`${prefix};${hash.toString("hex")}`, "The hash is right, but an ni value is base64url, not hexadecimal."],
    [`ni:///sha256;${value}`, "The hash is right, but the algorithm's name is `sha-256`."],
    [`ni://sha-256;${value}`, "The hash is right, but an ni URI without an authority has three slashes."],
    [`sha256:${hash.toString("hex")}`, "The hash is right, but it is not written as an ni URI."],
  ];
}

function expectationOf(sample: Sample, tag: string): BuiltCase["expect"] {
  const digestOf = (text: string) => niDigest(text.replaceAll(TAG, tag));
  const digests = sample.canonical.map(digestOf);
  const asSent = digests.length > 0 ? "hashed as it was sent, not in canonical form" : "hashed without being checked";
  // A later entry is the closer explanation, and replaces an earlier one for the same answer.
  const mistakes: [string, string][] = [
    ...(sample.requirements.includes("AACP-DIGEST-NI") ? digests.flatMap(misspellings) : []),
    [digestOf(sample.manifest), `The text was ${asSent}.`],
    ...Object.entries(sample.mistakes).map(([text, mistake]): [string, string] => [digestOf(text), mistake]),
  ];
  const wrong = mistakes.filter(([answer]) => !digests.includes(answer));
  return {
    answers: sample.latitude || digests.length === 0 ? [...digests, "refused"] : digests,
    otherwise: sample.advisory && "warn",
    mistakes: wrong.length > 0 ? Object.fromEntries(wrong) : undefined,
  };
}

/** A digest is of one text, so a change replaces the twin's sample and edits nothing. */
interface DigestStages {
  scenario: { sample: Sample; tag: string };
  linked: string;
  sealed: DigestRequest;
  notes: { sample: Sample };
  context: BuildContext;
}

const ENCODER: Encoder<DigestStages> = {
  operation: "aacp.digest",
  scenario: ({ seed }, { steps }) => ({
    sample: noted(steps, "sample") as Sample,
    tag: new Seeded(seed).hex("manifest", 8),
  }),
  link: ({ sample, tag }) => sample.manifest.replaceAll(TAG, tag),
  seal: (manifest, { sample }) => ({ manifest, ...sample.otherMembers }),
  expect: ({ scenario: { sample, tag } }) => ({ expect: expectationOf(sample, tag) }),
};

function changeOf(sample: Sample): Change<DigestStages> {
  const { name, requirements, canonical, latitude: acceptable } = sample;
  const kind = acceptable ? "either" : canonical.length > 0 ? "variation" : "defect";
  return { kind, name, requirements, description: described(sample), acceptable, steps: [{ sample }] };
}

export const DIGEST_FAMILIES: readonly DigestFamily[] = [basics, members, order, numbers, strings, unicode, invalid];

export const DIGEST_CASES: readonly CaseDefinition[] = fixedCases(
  ENCODER,
  DIGEST_FAMILIES.map(({ name, groups }) => ({
    name,
    groups: groups.map(({ twin, samples }) => ({ twin: changeOf(twin), changes: samples.map(changeOf) })),
  })),
);
