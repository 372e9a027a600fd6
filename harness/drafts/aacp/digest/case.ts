// The helpers that the cases of aacp.digest are built from. Every text, right or wrong, is a literal that is derived
// from RFC 8785, so no expectation depends on a canonicalizer.

/** Maps a wrong canonical text to the mistake that produces it. */
export type Mistakes = Readonly<Record<string, string>>;

export interface DigestCase {
  /** The last part of the case's id, so it never changes. */
  name: string;
  requirements: readonly string[];
  description: string;
  manifest: string;
  /** The texts whose digest passes. If there are none, the manifest must be refused. */
  canonical: readonly string[];
  mistakes: Mistakes;
  /** Why a refusal passes too. */
  acceptable?: string;
  /** The input is outside RFC 8785, so an unexpected digest only warns. */
  onlyWarns?: true;
  /** For a large manifest: the requirement under which failing to cope with it warns. */
  large?: string;
  /** Other members of the request, which are sent together with `manifest`. */
  otherMembers?: object;
}

export interface DigestFamily {
  /** The middle part of each case's id, so it never changes. */
  name: string;
  /** A twin uses everything that its cases rely on, except the one thing that each of them tests. */
  groups: readonly { twin: DigestCase; cases: readonly DigestCase[] }[];
}

/** In any text of a case, this is replaced with hexadecimal digits that depend on the seed. */
export const TAG = "<tag>";

export const JCS = "AACP-MANIFEST-JCS";
export const TEXT = "SUITE-MANIFEST-TEXT";
export const NOT_JSON = [TEXT, "AACP-MANIFEST"];

/** For a text with JSON's own escapes. In a quoted string, `\\u` is JSON's escape and `\u` is the character itself. */
export const raw = String.raw;

type Requirements = string | readonly string[];

export function canonicalizes(
  name: string,
  requirements: Requirements,
  description: string,
  manifest: string,
  canonical: string | readonly string[],
  mistakes: Mistakes = {},
): DigestCase {
  return { name, requirements: [requirements].flat(), description, manifest, canonical: [canonical].flat(), mistakes };
}

/** A manifest that is canonical as it is sent. */
export const alreadyCanonical = (
  name: string,
  requirements: Requirements,
  description: string,
  text: string,
  mistakes?: Mistakes,
) => canonicalizes(name, requirements, description, text, text, mistakes);

export const refused = (
  name: string,
  requirements: Requirements,
  description: string,
  text: string,
  mistakes?: Mistakes,
) => canonicalizes(name, requirements, description, text, [], mistakes);

export const mayRefuse = (acceptable: string, digestCase: DigestCase): DigestCase => ({ ...digestCase, acceptable });

export const validManifest = alreadyCanonical("valid", JCS, "A manifest with one member", `{"model":"m-${TAG}"}`, {
  [`{"model": "m-${TAG}"}`]: "There is a space after each separator, as Python's json.dumps writes by default.",
  [`{\n  "model": "m-${TAG}"\n}`]: "The JSON is indented.",
  [`{"model":"m-${TAG}"}\n`]: "A final line feed is hashed too, as Go's json.Encoder and jq write one.",
});

export const ASCII_ONLY = "Non-ASCII characters are written as \\u escapes, as Python's json.dumps does by default.";
