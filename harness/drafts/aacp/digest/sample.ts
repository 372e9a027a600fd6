// The vocabulary in which the families of aacp.digest are written. Every text, right or wrong, is a literal worked out
// from RFC 8785: no canonicalizer has a say in what is expected.

/** From a wrong canonical text to the mistake that gives it. */
export type Mistakes = Readonly<Record<string, string>>;

export interface Sample {
  /** Permanent: the end of the case's id. */
  name: string;
  requirements: readonly string[];
  description: string;
  manifest: string;
  /** The texts whose digest passes. With none, the manifest must be refused. */
  canonical: readonly string[];
  mistakes: Mistakes;
  /** Why a refusal passes too. */
  latitude?: string;
  /** The input is outside RFC 8785, so an unforeseen digest only warns. */
  advisory?: true;
  /** Sent beside `manifest`. */
  otherMembers?: object;
}

export interface DigestFamily {
  /** Permanent: the middle of each case's id. */
  name: string;
  /** A twin holds whatever its samples need, other than the point that each makes. */
  groups: readonly { twin: Sample; samples: readonly Sample[] }[];
}

/** Stands, in any of a sample's texts, for hexadecimal digits that depend on the seed. */
export const TAG = "<tag>";

export const JCS = "AACP-MANIFEST-JCS";

/** For a text with JSON's own escapes. In a quoted string, `\\u` is JSON's escape and `\u` is the character itself. */
export const raw = String.raw;

type Requirements = string | readonly string[];

export function gives(
  name: string,
  requirements: Requirements,
  description: string,
  manifest: string,
  canonical: string | readonly string[],
  mistakes: Mistakes = {},
): Sample {
  return { name, requirements: [requirements].flat(), description, manifest, canonical: [canonical].flat(), mistakes };
}

/** A manifest that is canonical as it is sent. */
export const kept = (name: string, requirements: Requirements, description: string, text: string, wrong?: Mistakes) =>
  gives(name, requirements, description, text, text, wrong);

export const refused = (
  name: string,
  requirements: Requirements,
  description: string,
  text: string,
  wrong?: Mistakes,
) => gives(name, requirements, description, text, [], wrong);

export const mayRefuse = (latitude: string, sample: Sample): Sample => ({ ...sample, latitude });

export const plain = kept("valid", JCS, "A manifest with one member", `{"model":"m-${TAG}"}`, {
  [`{"model": "m-${TAG}"}`]: "There is a space after each separator, as Python's json.dumps writes by default.",
  [`{\n  "model": "m-${TAG}"\n}`]: "The JSON is indented.",
  [`{"model":"m-${TAG}"}\n`]: "A final line feed is hashed too, as Go's json.Encoder and jq write one.",
});

export const ASCII_ONLY = "Characters beyond ASCII are written as \\u escapes, as Python's json.dumps does by default.";
