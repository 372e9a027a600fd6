// Escapes within ASCII.
import { alreadyCanonical, canonicalizes, type DigestFamily, raw, validManifest } from "./case.ts";

const STRINGS = "JCS-STRINGS";

const LONG_ESCAPE = "A character that has a short escape is written with \\u.";

export const strings: DigestFamily = {
  name: "strings",
  groups: [
    {
      twin: validManifest,
      cases: [
        canonicalizes("quote", STRINGS, "A quote is sent as `\\u0022`", raw`{"s":"\u0022"}`, raw`{"s":"\""}`, {
          '{"s":"\\u0022"}': LONG_ESCAPE,
        }),
        canonicalizes("backslash", STRINGS, "A backslash is sent as `\\u005c`", raw`{"s":"\u005c"}`, raw`{"s":"\\"}`),
        alreadyCanonical("backslash-then-u", STRINGS, "A backslash is followed by `u0041`", raw`{"s":"\\u0041"}`, {
          '{"s":"\\A"}': "Escapes are replaced in the finished text, without regard to an escaped backslash.",
        }),
        canonicalizes(
          "line-breaks-and-tab",
          STRINGS,
          "A tab, a line feed and a carriage return are sent as `\\u` escapes",
          raw`{"s":"\u0009\u000a\u000d"}`,
          raw`{"s":"\t\n\r"}`,
          { '{"s":"\\u0009\\u000a\\u000d"}': LONG_ESCAPE },
        ),
        alreadyCanonical("cr-lf", STRINGS, "A value has lines that end in CR LF", raw`{"s":"a\r\nb\r\n"}`, {
          '{"s":"a\\nb\\n"}': "Line endings are converted.",
        }),
        alreadyCanonical(
          "backspace-and-form-feed",
          STRINGS,
          "A value is a backspace and a form feed",
          raw`{"s":"\b\f"}`,
          {
            '{"s":"\\u0008\\u000c"}': LONG_ESCAPE,
          },
        ),
        canonicalizes(
          "other-controls",
          STRINGS,
          "Control characters without a short escape are sent with capital hexadecimal digits",
          raw`{"s":"\u000B\u001F"}`,
          raw`{"s":"\u000b\u001f"}`,
          { '{"s":"\\u000B\\u001F"}': "An escape has capital hexadecimal digits, as Jackson and .NET write it." },
        ),
        alreadyCanonical("nul", STRINGS, "A value contains a NUL", raw`{"s":"a\u0000b"}`, {
          '{"s":"a"}': "A string ends at its first NUL.",
        }),
        canonicalizes("delete", STRINGS, "U+007F is sent as an escape", raw`{"s":"\u007f"}`, '{"s":"\x7f"}', {
          '{"s":"\\u007f"}': "U+007F is escaped, but the only control characters to escape are those below U+0020.",
        }),
        canonicalizes("slash", STRINGS, "One of two slashes is escaped", raw`{"s":"a\/b/c"}`, '{"s":"a/b/c"}', {
          '{"s":"a\\/b\\/c"}': "A slash is escaped, as PHP's json_encode does by default.",
        }),
        alreadyCanonical("html", STRINGS, "A value has `<`, `&` and `>`", '{"s":"<a&b>"}', {
          '{"s":"\\u003ca\\u0026b\\u003e"}': "HTML's characters are escaped, as Go's encoding/json does by default.",
          '{"s":"\\u003Ca\\u0026b\\u003E"}': "HTML's characters are escaped, as .NET does by default.",
        }),
        alreadyCanonical("punctuation", STRINGS, "A value has `'`, `=` and `+`", `{"s":"'a'=b+c"}`, {
          '{"s":"\\u0027a\\u0027\\u003db+c"}': "`'` and `=` are escaped, as Gson does by default.",
          '{"s":"\\u0027a\\u0027=b\\u002Bc"}': "`'` and `+` are escaped, as .NET does by default.",
        }),
        canonicalizes("needless-escape", STRINGS, "A letter is sent as an escape", raw`{"s":"\u0041"}`, '{"s":"A"}'),
        alreadyCanonical("escapes-in-name", STRINGS, "A name has a quote and a backslash", raw`{"a\"b\\":"x"}`, {
          '{"a"b\\":"x"}': "Names are put between quotes without being escaped.",
        }),
        alreadyCanonical(
          "json-in-string",
          STRINGS,
          "A value is JSON text that is not canonical",
          raw`{"s":"{\"b\": 1.0,\"a\":2}"}`,
        ),
        alreadyCanonical("date", STRINGS, "A value looks like a date", '{"s":"2026-10-01T12:00:00.50+02:00"}'),
      ],
    },
  ],
};
