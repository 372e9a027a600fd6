// Legal names that a parser, a library or a database may convert. Each comes with a different name, `other`, that such
// a conversion makes equal to it.

export interface Lookalike {
  /** Part of a case's id, so it never changes. */
  name: string;
  /** Completes "The name …". */
  description: string;
  one: string;
  other: string;
}

const text = (name: string, description: string, one: string, other: string) => ({ name, description, one, other });

const PUNCTUATION = "!\"#$%&'()*+,-./;<=>?@[\\]^_`{|}~";
const CONTROLS = String.fromCharCode(...Array.from({ length: 31 }, (_, at) => at + 1), 0x7f, 0x85, 0x9f);

/** None has a colon, so each is a StringOrURI (RFC 7519, section 2). All are in the Basic Multilingual Plane. */
export const PLAIN_LOOKALIKES: readonly Lookalike[] = [
  text("integer", "looks like an integer", "0017", "17"),
  text("zero", "looks like zero", "0", "0e5"),
  text("decimal", "looks like a decimal fraction", "1.50", "1.5"),
  text("long-integer", "looks like an integer above 2^53", "9007199254740993", "9007199254740992"),
  text("not-a-number", "looks like NaN", "NaN", "nan"),
  text("true", "looks like true", "true", "True"),
  text("false", "looks like false", "false", "no"),
  text("null", "looks like null", "null", "undefined"),
  text("date", "looks like a date", "2026-10-01", "20261001"),
  text("array", "looks like a JSON array", '["a", "b"]', '["a","b"]'),
  text("quoted", "looks like a JSON string", '"a"', "a"),
  text("uuid", "looks like a UUID", "6F9619FF-8B86-4011-B42D-00C04FC964FF", "6f9619ff-8b86-4011-b42d-00c04fc964ff"),
  text("address", "looks like an email address", "Ops+1@Mail.example", "Ops+1@mail.example"),
  text("base64", "looks like base64", "YWI/Pw==", "YWI_Pw"),
  text("percent", "looks percent-encoded", "a%41%20b", "aA b"),
  text("plus", "looks form-encoded", "a+b", "a b"),
  text("entity", "looks like HTML", "<b>a&amp;b</b>", "<b>a&b</b>"),
  text("backslash", "looks like it has JSON escapes", "a\\u0041\\n\\", "aA\n\\"),
  text("template", "looks like a template or a format", "%s{0}$&$1{{a}}%", "%s{0}$&$1%"),
  text("path", "looks like a file path", "./a//b/../c", "a/c"),
  text("inherited", "is a name that JavaScript objects inherit", "__proto__", "constructor"),
  text("spaces", "has outer and doubled spaces", " a  b ", "a b"),
  text("punctuation", "has all ASCII punctuation but the colon", PUNCTUATION, PUNCTUATION.replace("\\", "")),
  text("controls", "has control characters", `a${CONTROLS}b`, "ab"),
  text("line-ends", "has several kinds of line end", "a\r\nb\u2028c\u2029d", "a\nb\u2028c\u2029d"),
  text("invisible", "has invisible characters", "\ufeffa\u00ad\u200d\u202eb\u00a0", "ab"),
  text("case-folding", "has letters that fold to ASCII", "stra\u00dfe-\u212a-\u017f", "strasse-k-s"),
  text("compatibility", "has a ligature and a superscript", "\ufb01le\u00b2", "file2"),
  text("mojibake", "looks like UTF-8 read as Latin-1", "caf\u00c3\u00a9", "caf\u00e9"),
  text("utf-8-edges", "has the limits of UTF-8's lengths", "\u07ff\u0800\ud7ff\ue000\ufffd", "?????"),
];

/** These also include names with a colon, for a slot that takes any string. */
export const ANY_LOOKALIKES: readonly Lookalike[] = [
  ...PLAIN_LOOKALIKES,
  text("timestamp", "looks like a timestamp", "2026-10-01T00:00:00Z", "2026-10-01T00:00:00.000Z"),
  text("zoned-time", "looks like a time with an offset", "2026-10-01T02:00:00.5+02:00", "2026-10-01T00:00:00.5Z"),
  text("object", "looks like a JSON object", '{"a": 1}', '{"a":1}'),
  text("url", "looks like a URL that is not normalized", "HTTPS://Keys.example:443/./a", "https://keys.example/a"),
];
