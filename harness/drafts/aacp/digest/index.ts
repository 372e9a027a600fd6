import { type Encoder, fixedCases } from "../../../engine/build.ts";
import { type BuildContext, type BuiltCase, type CaseDefinition, Seeded } from "../../../engine/case.ts";
import { type Change, noted } from "../../../engine/change.ts";
import { niDigest, niHash } from "../../../jose/ni.ts";
import type { DigestRequest } from "../messages.ts";
import { basics } from "./basics.ts";
import { digestBytes } from "./bytes.ts";
import { type DigestCase, type DigestFamily, TAG, TEXT } from "./case.ts";
import { invalid } from "./invalid.ts";
import { members } from "./members.ts";
import { numbers } from "./numbers.ts";
import { order } from "./order.ts";
import { strings } from "./strings.ts";
import { syntax } from "./syntax.ts";
import { unicode } from "./unicode.ts";

const MAX_SHOWN = 48;

function descriptionOf({ description, canonical }: DigestCase): string {
  const [text = "", ...others] = canonical;
  const shown = others.length === 0 && text.length <= MAX_SHOWN && /^[ -~]+$/.test(text) && !text.includes(TAG);
  return shown ? `${description}; canonical: \`${text}\`` : description;
}

/** The ways to write the right hash in the wrong format, each with its explanation. */
function formatMistakes(digest: string): [string, string][] {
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

function expectationOf(digestCase: DigestCase, tag: string): BuiltCase["expect"] {
  const digestOf = (text: string) => niDigest(text.replaceAll(TAG, tag));
  const digests = digestCase.canonical.map(digestOf);
  const asSent = digests.length > 0 ? "hashed as it was sent, not in canonical form" : "hashed without being checked";
  // A later entry is more specific, so it replaces an earlier one for the same answer.
  const mistakes: [string, string][] = [
    ...(digestCase.requirements.includes("AACP-DIGEST-NI") ? digests.flatMap(formatMistakes) : []),
    [digestOf(digestCase.manifest), `The text was ${asSent}.`],
    ...Object.entries(digestCase.mistakes).map(([text, mistake]): [string, string] => [digestOf(text), mistake]),
  ];
  const wrong = mistakes.filter(([answer]) => !digests.includes(answer));
  return {
    answers: digestCase.acceptable || digests.length === 0 ? [...digests, "refused"] : digests,
    otherwise: digestCase.onlyWarns && "warn",
    mistakes: wrong.length > 0 ? Object.fromEntries(wrong) : undefined,
  };
}

/** A request is a single text, so a change replaces the twin's text instead of editing it. */
interface DigestStages {
  scenario: { digestCase: DigestCase; tag: string };
  linked: string;
  sealed: DigestRequest;
  notes: { digestCase: DigestCase };
  context: BuildContext;
}

const ENCODER: Encoder<DigestStages> = {
  operation: "aacp.digest",
  scenario: ({ seed }, { steps }) => ({
    digestCase: noted(steps, "digestCase") as DigestCase,
    tag: new Seeded(seed).hex("manifest", 8),
  }),
  cites: ({ kind, requirements }) => (kind === "variation" ? [...requirements, TEXT] : requirements),
  link: ({ digestCase, tag }) => digestCase.manifest.replaceAll(TAG, tag),
  seal: (manifest, { digestCase }) => ({ manifest, ...digestCase.otherMembers }),
  expect: ({ scenario: { digestCase, tag } }) => ({ expect: expectationOf(digestCase, tag) }),
};

function changeOf(digestCase: DigestCase): Change<DigestStages> {
  const { name, requirements, canonical, acceptable, large } = digestCase;
  const kind = acceptable ? "either" : canonical.length > 0 ? "variation" : "defect";
  return {
    kind,
    name,
    requirements,
    description: descriptionOf(digestCase),
    acceptable,
    steps: [{ digestCase, large }],
  };
}

export const DIGEST_FAMILIES: readonly DigestFamily[] = [
  basics,
  members,
  order,
  numbers,
  strings,
  unicode,
  invalid,
  digestBytes,
  syntax,
];

export const digestCases = (families: readonly DigestFamily[]) =>
  fixedCases(
    ENCODER,
    families.map(({ name, groups }) => ({
      name,
      groups: groups.map(({ twin, cases }) => ({ twin: changeOf(twin), changes: cases.map(changeOf) })),
    })),
  );

export const DIGEST_CASES: readonly CaseDefinition[] = digestCases(DIGEST_FAMILIES);
