// Values that become equal when a library replaces or drops a part. The evidence is made for one, and the other is sent.
import type { JsonObject } from "../../../json.ts";
import { type AqsChange, type AqsFamily, type AqsStep, defect, variation } from "../encoder.ts";
import { type Audience, type Place, sample } from "./audience.ts";
import { afterHashing, isSigned, requirementsOfDigest, rewritten } from "./documents.ts";

type Pairs = Record<string, [hashed: JsonObject, sent: JsonObject]>;

const values = (hashed: unknown, sent: unknown): Pairs[string] => [{ extra: hashed }, { extra: sent }];

const WELL_FORMED: Pairs = {
  "nul-ends-text": values("a", "a\0b"),
  "nul-dropped": values("ab", "a\0b"),
  "accent-as-question-mark": values("caf?", "caf\u00e9"),
  "astral-replaced": values("a\ufffd", "a\u{1f600}"),
  "mark-dropped": values("a", "\ufeffa"),
  "compatibility-form": values("fi", "\ufb01"),
  "name-normalized": [{ "\u00e9": 1 }, { "e\u0301": 1 }],
  "name-in-lower-case": [{ extra: 1 }, { Extra: 1 }],
  "null-as-empty": values("", null),
  "inner-null-dropped": values({}, { a: null }),
  "zero-dropped": [{}, { extra: 0 }],
  "text-as-number": values(7, "007"),
  "32-bit-integer": values(1, 2 ** 32 + 1),
  "single-precision": values(2 ** 24, 2 ** 24 + 1),
  "15-digits": values(9007199254740990, 9007199254740991),
  "64-bit-limit": values(1e19, 1e20),
};

/** RFC 8785 gives no form to a lone surrogate, so a document that has one matches no digest. */
const ILL_FORMED: Pairs = {
  "high-as-question-mark": values("a?", "a\ud800"),
  "low-as-question-mark": values("?a", "\udc00a"),
  "name-as-question-mark": [{ "a?": 1 }, { "a\ud800": 1 }],
  dropped: values("ab", "a\ud800b"),
  "paired-with-letter": values("\u{10041}", "\ud800A"),
};

/** An adapter's own JSON parser may fail on a lone surrogate, so an error only warns, as it does for a large input. */
const MAY_NOT_PARSE: AqsStep = { large: "SUITE-AQS-LONE-SURROGATE" };

const show = (members: JsonObject) =>
  JSON.stringify(members).replace(/[^ -~]/g, (unit) => `\\u${unit.charCodeAt(0).toString(16).padStart(4, "0")}`);

/** Hashes the text `U+D800` as the escape that `JSON.stringify` writes for that surrogate. */
function hashedAsEscape({ encode }: AqsStep): AqsStep {
  return {
    encode:
      encode &&
      ((linked, tools) =>
        encode(linked, { ...tools, canonical: (value) => tools.canonical(value).replace("U+D800", "\\ud800") })),
  };
}

function changesIn(audience: Audience, place: Place): AqsChange[] {
  const requirements = requirementsOfDigest(audience, place);
  const hashedWith = (members: JsonObject) =>
    rewritten(audience, [place], { edit: (document) => Object.assign(document, members) });
  const exchanged = (name: string, cited: string | string[], [hashed, sent]: Pairs[string], ...steps: AqsStep[]) =>
    defect(
      `${place}-${name}`,
      cited,
      `The ${place} is hashed with the further members ${show(hashed)}, and sent with ${show(sent)}`,
      hashedWith(hashed),
      afterHashing(place, (document) => {
        for (const member of Object.keys(hashed)) Reflect.deleteProperty(document, member);
        Object.assign(document, sent);
      }),
      ...steps,
    );
  // One canonicalizer serves every document, so the manifest gets most of the pairs.
  const isManifest = place === "manifest";
  const wellFormed = sample(Object.entries(WELL_FORMED), isManifest ? (audience.issues ? 3 : Infinity) : 1, place);
  const illFormed = Object.entries(ILL_FORMED).slice(0, isManifest ? Infinity : 1);
  const changes = [
    ...wellFormed.map(([name, pair]) => exchanged(name, requirements, pair)),
    ...illFormed.map(([name, pair]) => exchanged(`surrogate-${name}`, requirements, pair, MAY_NOT_PARSE)),
  ];
  if (!isManifest) return changes;
  return [
    ...changes,
    // Some JSON parsers make this replacement before the implementation sees the request, so it only warns.
    exchanged("surrogate-replaced", "SUITE-AQS-SURROGATE-REPLACED", values("a\ufffd", "a\ud800"), MAY_NOT_PARSE),
    defect(
      "manifest-surrogate-escaped",
      requirements,
      "The manifest has a lone surrogate, and the evidence has the digest of a text in which it is escaped",
      hashedAsEscape(hashedWith({ extra: "U+D800" })),
      afterHashing(place, (document) => Object.assign(document, { extra: "\ud800" })),
      MAY_NOT_PARSE,
    ),
  ];
}

export function lossyConversions(audience: Audience): AqsFamily {
  const twin = variation("valid", audience.valid, "A valid bundle");
  const changes = audience.places.filter((place) => !isSigned(place)).flatMap((place) => changesIn(audience, place));
  return { name: "lossy", groups: [{ twin, changes }] };
}
