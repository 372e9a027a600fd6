import { type DigestFamily, gives, JCS, kept, mayRefuse, plain, TAG } from "./sample.ts";

const NI = ["AACP-DIGEST-NI", "AACP-DIGEST-SHA-256"];
const SPACE = "JCS-WHITESPACE";

const nested = (pairs: number) => `${'{"a":['.repeat(pairs)}"${TAG}"${"]}".repeat(pairs)}`;

export const basics: DigestFamily = {
  name: "plain",
  groups: [
    // Every serializer writes `{}` alike, so only the hash and its form can be wrong.
    { twin: kept("empty", NI, "An empty manifest, whose digest has both `-` and `_`", "{}"), samples: [] },
    {
      twin: plain,
      samples: [
        kept("leading-zero-byte", NI, "A manifest whose hash begins with a zero byte", '{"model":"m-151"}'),
        kept(
          "url-safe-repeated",
          NI,
          "A manifest whose digest has `-` and `_` several times each",
          '{"model":"m-1887"}',
        ),
        kept(
          "typical",
          JCS,
          "A manifest with a model, a prompt's digest and tools, in canonical form",
          `{"model":"large-${TAG}","runtime":{"sandbox":true},"systemPrompt":"9f86d081","tools":["logs.search"]}`,
        ),
        gives("spaces", SPACE, "There are spaces around separators", '{"a" : "x" , "b" : "y"}', '{"a":"x","b":"y"}', {
          '{"a": "x", "b": "y"}': "There is a space after each separator, as Python's json.dumps writes by default.",
        }),
        gives(
          "indented",
          SPACE,
          "The text is indented with tabs, and its lines end in CR LF",
          '{\r\n\t"a": [\r\n\t\t"x",\r\n\t\t{\r\n\t\t\t"b": "y"\r\n\t\t}\r\n\t]\r\n}',
          '{"a":["x",{"b":"y"}]}',
        ),
        gives("surrounded", SPACE, "There is white space around the object", ' \n{"a":"x"}\n', '{"a":"x"}'),
        kept("spaces-in-strings", [JCS, SPACE], "A name and a value hold spaces", '{" a b":"x,  y: z "}', {
          '{"ab":"x,y:z"}': "Spaces are removed inside strings too.",
          '{"a b":"x,  y: z"}': "Strings are trimmed.",
        }),
        kept("long", JCS, "A value is over 10,000 characters long", `{"a":"${"0123456789".repeat(1000)}${TAG}"}`),
        mayRefuse(
          "RFC 8259, section 9, lets a parser limit the size of a text.",
          kept("very-long", JCS, "The manifest is over 64 KiB long", `{"a":"${"0123456789".repeat(7000)}${TAG}"}`),
        ),
        kept("nested", JCS, "Objects and arrays are nested 12 deep", nested(6)),
        mayRefuse(
          "RFC 8259, section 9, lets a parser limit the depth of nesting.",
          kept("nested-deeply", JCS, "Objects and arrays are nested 200 deep", nested(100)),
        ),
        mayRefuse(
          "RFC 8259, section 8.1, lets a parser ignore a byte order mark or treat it as an error.",
          gives("byte-order-mark", JCS, "The text begins with a byte order mark", '\ufeff{"a":"x"}', '{"a":"x"}'),
        ),
        {
          ...kept("request-members", "SUITE-UNKNOWN-MEMBERS", "The request has unknown members", plain.manifest),
          otherMembers: { remark: "ignore this", example: { later: true } },
        },
      ],
    },
  ],
};
