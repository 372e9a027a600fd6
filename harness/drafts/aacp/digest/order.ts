import {
  ASCII_ONLY,
  alreadyCanonical,
  canonicalizes,
  type DigestFamily,
  JCS,
  type Mistakes,
  raw,
  TAG,
} from "./case.ts";

const ORDER = "JCS-MEMBER-ORDER";

const UNSORTED = "Members are left in the order in which they were sent.";
const TOP_ONLY = "Only the outermost object is sorted.";
const NOT_IN_ARRAYS = "Objects inside arrays are not sorted.";
const BY_LOCALE = "Names are sorted for a human reader, as localeCompare does, and not by code unit.";
const BY_CODE_POINT = "Names are sorted by code point or by UTF-8 byte, and not by UTF-16 code unit.";
const INTEGERS_FIRST =
  "Names that look like integers come first and in numeric order, as a JavaScript object keeps them.";
const AFTER_ESCAPING = "Names are sorted as they are written, with quotes and escapes, and not by their characters.";

const sorted = (name: string, description: string, manifest: string, canonical: string, mistakes?: Mistakes) =>
  canonicalizes(name, ORDER, description, manifest, canonical, mistakes);

// A case about how names compare sends them in the order that the mistake would give. No normalization changes U+E000.
export const order: DigestFamily = {
  name: "order",
  groups: [
    {
      twin: alreadyCanonical("valid", JCS, "The members are in order", `{"a":1,"b":[{"c":2,"d":"${TAG}"}]}`),
      cases: [
        sorted("top", "The members are out of order", '{"b":1,"c":2,"a":3}', '{"a":3,"b":1,"c":2}', {
          '{"b":1,"c":2,"a":3}': UNSORTED,
        }),
        sorted("nested", "An inner object is out of order", '{"a":{"c":1,"b":2}}', '{"a":{"b":2,"c":1}}', {
          '{"a":{"c":1,"b":2}}': TOP_ONLY,
          '{"a":{}}': "The outer names act as a filter at every depth, as JSON.stringify's second argument does.",
        }),
        sorted(
          "deep",
          "An object at depth 8 is out of order",
          '{"a":{"a":{"a":{"a":{"a":{"a":{"a":{"c":1,"b":2}}}}}}}}',
          '{"a":{"a":{"a":{"a":{"a":{"a":{"a":{"b":2,"c":1}}}}}}}}',
        ),
        sorted("in-array", "An object in an array is out of order", '{"a":[{"c":1,"b":2}]}', '{"a":[{"b":2,"c":1}]}', {
          '{"a":[{"c":1,"b":2}]}': NOT_IN_ARRAYS,
        }),
        sorted(
          "in-nested-array",
          "An object in an array of arrays is out of order",
          '{"a":[1,[{"c":1,"b":2}]]}',
          '{"a":[1,[{"b":2,"c":1}]]}',
          { '{"a":[1,[{"c":1,"b":2}]]}': NOT_IN_ARRAYS },
        ),
        alreadyCanonical("array-kept", ORDER, "An array's elements are not in order", '{"a":["z","x","y"]}', {
          '{"a":["x","y","z"]}': "Arrays are sorted too.",
        }),
        sorted("capitals", "Names begin with `a` and `Z`", '{"a":1,"Z":2}', '{"Z":2,"a":1}', {
          '{"a":1,"Z":2}': BY_LOCALE,
        }),
        sorted("punctuation", "Names differ in `_` and `-`", '{"a_b":1,"a-b":2}', '{"a-b":2,"a_b":1}', {
          '{"a_b":1,"a-b":2}': BY_LOCALE,
        }),
        sorted("prefix", "One name is a prefix of another", '{"a b":1,"a":2}', '{"a":2,"a b":1}', {
          '{"a b":1,"a":2}': AFTER_ESCAPING,
        }),
        sorted("longer-first", "The longer name sorts first", '{"b":1,"aa":2}', '{"aa":2,"b":1}', {
          '{"b":1,"aa":2}': "Shorter names come first, as in CBOR and PostgreSQL's jsonb.",
        }),
        sorted("integer-names", "Names are 9 and 10", '{"9":1,"10":2}', '{"10":2,"9":1}', {
          '{"9":1,"10":2}': INTEGERS_FIRST,
        }),
        sorted("before-integer", "A name sorts before a digit", '{"1":1,"$ref":2}', '{"$ref":2,"1":1}', {
          '{"1":1,"$ref":2}': INTEGERS_FIRST,
        }),
        sorted("digits-in-names", "Names end in 9 and 10", '{"t9":1,"t10":2}', '{"t10":2,"t9":1}', {
          '{"t9":1,"t10":2}': "Digits in a name are compared as numbers.",
        }),
        sorted(
          "beside-to-json",
          "An object with a member named `toJSON` is out of order",
          '{"toJSON":1,"a":2}',
          '{"a":2,"toJSON":1}',
          { '{"toJSON":1,"a":2}': "An object with a `toJSON` is left to JSON.stringify, which does not sort." },
        ),
      ],
    },
    {
      twin: canonicalizes(
        "escaped-names",
        "JCS-STRINGS",
        "Names have escapes, and each object has only one member",
        raw`{"\u0062":{"\n":{"\u0000":1}}}`,
        raw`{"b":{"\n":{"\u0000":1}}}`,
      ),
      cases: [
        sorted("unescaped-first", "A name is sent as an escape", raw`{"\u0062":1,"a":2}`, '{"a":2,"b":1}', {
          '{"b":1,"a":2}': AFTER_ESCAPING,
        }),
        sorted("control-name", "A name is a line feed", raw`{"A":1,"\n":2}`, raw`{"\n":2,"A":1}`, {
          '{"A":1,"\\n":2}': AFTER_ESCAPING,
        }),
        sorted(
          "after-nul",
          "Two names differ only after a NUL",
          raw`{"\u0000b":1,"\u0000a":2}`,
          raw`{"\u0000a":2,"\u0000b":1}`,
        ),
      ],
    },
    {
      twin: alreadyCanonical(
        "non-ascii-names",
        "JCS-STRINGS",
        "Names are not ASCII, and each object has only one member",
        '{"\u00e9":{"\u0101":{"\ue000":[{"\u{1f600}":1}]}}}',
        { '{"\\u00e9":{"\\u0101":{"\\ue000":[{"\\ud83d\\ude00":1}]}}}': ASCII_ONLY },
      ),
      cases: [
        sorted("accent", "Names are U+00E9 and `z`", '{"\u00e9":1,"z":2}', '{"z":2,"\u00e9":1}', {
          '{"\u00e9":1,"z":2}': "Names are sorted for a human reader, by signed byte or after escaping.",
          '{"z":2,"\\u00e9":1}': ASCII_ONLY,
        }),
        sorted("high-byte", "Names are U+0101 and U+00E9", '{"\u0101":1,"\u00e9":2}', '{"\u00e9":2,"\u0101":1}', {
          '{"\u0101":1,"\u00e9":2}': "Names are sorted by their bytes in little-endian UTF-16, or for a human reader.",
          '{"\\u00e9":2,"\\u0101":1}': ASCII_ONLY,
        }),
        sorted("utf-16", "Names are U+E000 and U+1F600", '{"\ue000":1,"\u{1f600}":2}', '{"\u{1f600}":2,"\ue000":1}', {
          '{"\ue000":1,"\u{1f600}":2}': BY_CODE_POINT,
          '{"\\ue000":1,"\\ud83d\\ude00":2}': `${BY_CODE_POINT} ${ASCII_ONLY}`,
        }),
        sorted(
          "utf-16-nested",
          "An inner object's names end in U+E000 and U+1F600",
          '{"a":{"b\ue000":1,"b\u{1f600}":2}}',
          '{"a":{"b\u{1f600}":2,"b\ue000":1}}',
          {
            '{"a":{"b\ue000":1,"b\u{1f600}":2}}': BY_CODE_POINT,
            '{"a":{"b\\ue000":1,"b\\ud83d\\ude00":2}}': `${BY_CODE_POINT} ${ASCII_ONLY}`,
          },
        ),
        sorted(
          "utf-16-in-array",
          "An object in an array has the names U+E000 and U+1F600",
          '{"a":[{"\ue000":1,"\u{1f600}":2}]}',
          '{"a":[{"\u{1f600}":2,"\ue000":1}]}',
          {
            '{"a":[{"\ue000":1,"\u{1f600}":2}]}': BY_CODE_POINT,
            '{"a":[{"\\ue000":1,"\\ud83d\\ude00":2}]}': `${BY_CODE_POINT} ${ASCII_ONLY}`,
          },
        ),
      ],
    },
  ],
};
