import {
  ASCII_ONLY,
  alreadyCanonical,
  canonicalizes,
  type DigestFamily,
  JCS,
  NOT_JSON,
  raw,
  refused,
  validManifest,
} from "./case.ts";

const OBJECT = "AACP-MANIFEST";
const INVALID = "JCS-INVALID-INPUT";

const REPLACED = "A lone surrogate is replaced with U+FFFD, as Go's encoding/json does.";
const ESCAPED = "A lone surrogate is written as an escape, as JSON.stringify and Python's json.dumps do.";
const AS_NULL = "A number that is not finite is written as null, as JSON.stringify does.";
const AS_WORD = "A number that is not finite is written as a word, as Python's json.dumps does by default.";

/** Text that a lenient parser reads as its twin. */
const malformed = (name: string, description: string, text: string) =>
  refused(name, NOT_JSON, description, text, { '{"a":1}': "The parser accepts text that is not JSON." });

export const invalid: DigestFamily = {
  name: "invalid",
  groups: [
    {
      twin: validManifest,
      cases: [
        refused("array", OBJECT, "The manifest is an array that contains an object", `[${validManifest.manifest}]`),
        refused("empty-array", OBJECT, "The manifest is an empty array", "[]"),
        refused("string", OBJECT, "The manifest is a string that contains an object's text", raw`"{\"model\":\"m\"}"`),
        refused("number", OBJECT, "The manifest is a number", "7"),
        refused("boolean", OBJECT, "The manifest is `true`", "true"),
        refused("null", OBJECT, "The manifest is `null`", "null", { "{}": "`null` is read as an empty object." }),
        refused("empty-text", NOT_JSON, "The text is empty", "", { "{}": "Empty text is read as an empty object." }),
      ],
    },
    {
      twin: alreadyCanonical("well-formed", JCS, "The text is well-formed JSON", '{"a":1}'),
      cases: [
        malformed("unclosed", "The object is not closed", '{"a":1'),
        malformed("trailing-text", "There is text after the object", '{"a":1}x'),
        malformed("two-objects", "A second object follows the first", '{"a":1}{"b":2}'),
        malformed("trailing-comma", "A comma follows the last member", '{"a":1,}'),
        malformed("comment", "The text has a comment", '{"a":1/* one */}'),
        malformed("single-quotes", "A name is in single quotes", "{'a':1}"),
        malformed("leading-zero", "A number has a leading zero", '{"a":01}'),
        malformed("leading-plus", "A number has a plus sign", '{"a":+1}'),
      ],
    },
    {
      twin: alreadyCanonical(
        "escaped-line-feed",
        "JCS-STRINGS",
        "A string has an escaped line feed",
        raw`{"s":"a\nb"}`,
      ),
      cases: [
        refused("raw-line-feed", NOT_JSON, "A string has a line feed that is not escaped", '{"s":"a\nb"}'),
        refused("unknown-escape", NOT_JSON, "A string has the escape `\\q`", raw`{"s":"a\qb"}`),
      ],
    },
    {
      twin: canonicalizes(
        "surrogate-pair",
        "JCS-STRINGS",
        "U+1F600 is sent as two escapes, in a name and a value",
        raw`{"\ud83d\ude00":"\ud83d\ude00"}`,
        '{"\u{1f600}":"\u{1f600}"}',
        { '{"\\ud83d\\ude00":"\\ud83d\\ude00"}': ASCII_ONLY },
      ),
      cases: [
        refused("lone-high", INVALID, "A value ends in a high surrogate", raw`{"s":"\ud83d"}`, {
          '{"s":"\\ud83d"}': ESCAPED,
          '{"s":"\ufffd"}': REPLACED,
          '{"s":"?"}': "A lone surrogate is replaced with `?`, as Java's getBytes does.",
        }),
        refused("lone-low", INVALID, "A value is a low surrogate", raw`{"s":"\ude00"}`, {
          '{"s":"\\ude00"}': ESCAPED,
          '{"s":"\ufffd"}': REPLACED,
        }),
        refused("high-then-letter", INVALID, "A letter follows a high surrogate", raw`{"s":"\ud83da"}`, {
          '{"s":"\\ud83da"}': ESCAPED,
          '{"s":"\ufffda"}': REPLACED,
        }),
        refused("reversed-pair", INVALID, "A low surrogate comes before a high one", raw`{"s":"\ude00\ud83d"}`, {
          '{"s":"\\ude00\\ud83d"}': ESCAPED,
          '{"s":"\ufffd\ufffd"}': REPLACED,
        }),
        refused("lone-in-name", INVALID, "A name is a lone surrogate", raw`{"\ud83d":"x"}`, {
          '{"\\ud83d":"x"}': ESCAPED,
          '{"\ufffd":"x"}': REPLACED,
        }),
        refused(
          "lone-in-last-member",
          INVALID,
          "The last of three members is a lone surrogate",
          raw`{"a":1,"b":{},"c":"\ud83d"}`,
        ),
        refused("lone-in-array", INVALID, "An array contains a lone surrogate", raw`{"a":["\ud83d"]}`, {
          '{"a":["\\ud83d"]}': ESCAPED,
          '{"a":["\ufffd"]}': REPLACED,
        }),
      ],
    },
    {
      // The largest power of ten that a double represents exactly. A larger one is inexact, and may be refused.
      twin: alreadyCanonical("finite", "JCS-NUMBERS", "A number is large but finite", '{"n":1e+22}'),
      cases: [
        refused("overflow", INVALID, "A number is `1e400`", '{"n":1e400}', {
          '{"n":null}': AS_NULL,
          '{"n":Infinity}': AS_WORD,
        }),
        refused("overflow-in-array", INVALID, "An array contains `-1.8e308`", '{"n":[-1.8e308]}', {
          '{"n":[null]}': AS_NULL,
          '{"n":[-Infinity]}': AS_WORD,
        }),
        refused("overflow-in-last-element", INVALID, "The last of three elements is `1e400`", '{"n":[1,[],1e400]}', {
          '{"n":[1,[],null]}': AS_NULL,
          '{"n":[1,[],Infinity]}': AS_WORD,
        }),
        // The target may refuse this for its depth or for its number, but a stack overflow does not count as a refusal.
        refused(
          "overflow-far-down",
          INVALID,
          "`1e400` is inside 20,000 arrays",
          `{"n":${"[".repeat(20_000)}1e400${"]".repeat(20_000)}}`,
        ),
        refused("overflow-integer", INVALID, "An integer has 400 digits", `{"n":${"9".repeat(400)}}`, {
          '{"n":null}': AS_NULL,
          [`{"n":${"9".repeat(400)}}`]: "An integer keeps its exact digits, and is not read as a double.",
        }),
        refused("nan", [INVALID, OBJECT], "A value is `NaN`", '{"n":NaN}', { '{"n":NaN}': AS_WORD }),
        refused("infinity", [INVALID, OBJECT], "A value is `Infinity`", '{"n":Infinity}', {
          '{"n":Infinity}': AS_WORD,
        }),
      ],
    },
  ],
};
