// Ways to turn the text of a JSON object into text that RFC 8259 forbids, and that some lenient parser reads.

export interface Malformation {
  /** Part of a case's id, so it never changes. */
  name: string;
  /** Completes "The text …". */
  description: string;
  of(json: string): string;
}

const after = (name: string, what: string, text: string): Malformation => ({
  name: `then-${name}`,
  description: `has ${what} after the object`,
  of: (json) => json + text,
});
const before = (name: string, what: string, text: string): Malformation => ({
  name: `after-${name}`,
  description: `has ${what} before the object`,
  of: (json) => text + json,
});
/** The text goes between the last member and the closing brace. */
const inside = (name: string, what: string, text: string): Malformation => ({
  name,
  description: `has ${what}`,
  of: (json) => `${json.slice(0, -1)}${text}}`,
});
const value = (name: string, text: string) => inside(name, `the value \`${text}\``, `,"remark":${text}`);

/** A caller can get these wrong even with a strict parser, so they are tried in every kind of document. */
export const AROUND_JSON: readonly Malformation[] = [
  after("brace", "a closing brace", "}"),
  after("bracket", "a closing bracket", "]"),
  after("comma", "a comma", ","),
  after("open-brace", "a line with an opening brace", "\n{"),
  after("null", "a space and `null`", " null"),
  after("form-feed", "a form feed", "\f"),
  before("no-break-space", "a no-break space", "\u00a0"),
];

/** These depend on the parser alone, which the segments of all tokens are likely to share. */
export const IN_JSON: readonly Malformation[] = [
  after("colon", "a colon", ":"),
  after("quote", "a quotation mark", '"'),
  after("comment", "a line comment", "// end"),
  before("comma", "a comma", ","),
  before("guard", "the line `)]}'`", ")]}'\n"),
  { name: "first-comma", description: "has a comma before its first member", of: (json) => `{,${json.slice(1)}` },
  { name: "wrong-closer", description: "is closed by a bracket", of: (json) => `${json.slice(0, -1)}]` },
  inside("two-commas", "two commas between members", ',,"remark":1'),
  inside("no-comma", "no comma between two members", ' "remark":1'),
  inside("semicolon", "a semicolon between two members", ';"remark":1'),
  inside("no-colon", "no colon after a name", ',"remark" 1'),
  inside("no-value", "a name with no value", ',"remark":'),
  inside("bare-name", "a name without quotes", ",remark:1"),
  inside("vertical-tab", "a vertical tab between two members", ',\v"remark":1'),
  inside("raw-tab", "a string with an unescaped tab", ',"remark":"a\tb"'),
  value("array-last-comma", "[1,]"),
  value("array-no-comma", "[1 2]"),
  value("array-wrong-closer", "[1}"),
  value("capital-literal", "True"),
  value("zero-first", "-01"),
  value("point-first", ".5"),
  value("point-last", "1."),
  value("empty-exponent", "1e"),
  value("hexadecimal", "0x1F"),
  value("escaped-apostrophe", String.raw`"\'"`),
  value("signed-escape", String.raw`"\u+041"`),
];
