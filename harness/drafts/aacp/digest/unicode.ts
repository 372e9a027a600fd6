// Non-ASCII text is written literally, in UTF-8, and never normalized.
import {
  ASCII_ONLY,
  alreadyCanonical,
  canonicalizes,
  type DigestFamily,
  type Mistakes,
  mayRefuse,
  raw,
  validManifest,
} from "./case.ts";

const STRINGS = "JCS-STRINGS";

const unchanged = (name: string, description: string, text: string, mistakes: Mistakes) =>
  alreadyCanonical(name, "JCS-NO-NORMALIZATION", description, text, mistakes);
const normalized = (form: string) => `Text is normalized to ${form}.`;

export const unicode: DigestFamily = {
  name: "unicode",
  groups: [
    {
      twin: validManifest,
      cases: [
        alreadyCanonical("latin-1", STRINGS, "A value has U+00F8", '{"s":"\u00f8"}', { '{"s":"\\u00f8"}': ASCII_ONLY }),
        canonicalizes("escaped", STRINGS, "U+20AC is sent as an escape", raw`{"s":"\u20AC"}`, '{"s":"\u20ac"}', {
          '{"s":"\\u20ac"}': ASCII_ONLY,
        }),
        alreadyCanonical("in-name", STRINGS, "A name has U+540D", '{"\u540d":"x"}', { '{"\\u540d":"x"}': ASCII_ONLY }),
        alreadyCanonical("astral", STRINGS, "A value has U+1F600", '{"s":"\u{1f600}"}', {
          '{"s":"\\ud83d\\ude00"}': ASCII_ONLY,
        }),
        alreadyCanonical("line-separators", STRINGS, "A value has U+2028 and U+2029", '{"s":"\u2028\u2029"}', {
          '{"s":"\\u2028\\u2029"}': "U+2028 and U+2029 are escaped, as Go does, or all non-ASCII characters are.",
        }),
        alreadyCanonical("c1-controls", STRINGS, "A value has U+0080 and U+009F", '{"s":"\u0080\u009f"}', {
          '{"s":"\\u0080\\u009f"}':
            "U+0080 to U+009F are escaped as control characters, or all non-ASCII characters are.",
        }),
        alreadyCanonical("byte-order-mark", STRINGS, "A value begins with U+FEFF", '{"s":"\ufeffa"}', {
          '{"s":"a"}': "U+FEFF is dropped from a string.",
          '{"s":"\\ufeffa"}': ASCII_ONLY,
        }),
        alreadyCanonical(
          "replacement-character",
          STRINGS,
          "A value has U+FFFD, which is valid text",
          '{"s":"\ufffd"}',
          {
            '{"s":"\\ufffd"}': ASCII_ONLY,
          },
        ),
        {
          ...mayRefuse(
            "RFC 7493, section 2.1, forbids noncharacters, but RFC 8785 does not say who must detect one.",
            canonicalizes(
              "noncharacter",
              STRINGS,
              "A value has the noncharacter U+FFFF",
              raw`{"s":"\uffff"}`,
              '{"s":"\uffff"}',
              {
                '{"s":"\\uffff"}': ASCII_ONLY,
              },
            ),
          ),
          onlyWarns: true,
        },
      ],
    },
    {
      twin: alreadyCanonical(
        "stable",
        STRINGS,
        "A name and a value have letters that no normalization changes",
        '{"\u00f8":"\u0436"}',
        {
          '{"\\u00f8":"\\u0436"}': ASCII_ONLY,
        },
      ),
      cases: [
        unchanged("composed", "A value has U+00E9", '{"s":"\u00e9"}', {
          '{"s":"e\u0301"}': normalized("NFD or NFKD"),
          '{"s":"\\u00e9"}': ASCII_ONLY,
        }),
        unchanged("decomposed", "A value has `e` and a combining accent", '{"s":"e\u0301"}', {
          '{"s":"\u00e9"}': normalized("NFC or NFKC"),
          '{"s":"e\\u0301"}': ASCII_ONLY,
        }),
        unchanged("compatibility", "A value has the ligature U+FB01", '{"s":"\ufb01"}', {
          '{"s":"fi"}': normalized("NFKC or NFKD"),
          '{"s":"\\ufb01"}': ASCII_ONLY,
        }),
        unchanged(
          "equivalent-names",
          "Two different names are equal after normalization",
          '{"e\u0301":"x","\u00e9":"y"}',
          {
            '{"\u00e9":"y"}': "Names are normalized to NFC, so that two become one.",
            '{"e\\u0301":"x","\\u00e9":"y"}': ASCII_ONLY,
          },
        ),
      ],
    },
  ],
};
