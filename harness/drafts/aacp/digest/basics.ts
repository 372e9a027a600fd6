import { alreadyCanonical, canonicalizes, type DigestFamily, JCS, mayRefuse, TAG, validManifest } from "./case.ts";

const NI = ["AACP-DIGEST-NI", "AACP-DIGEST-SHA-256"];
const SPACE = "JCS-WHITESPACE";

const nested = (pairs: number) => `${'{"a":['.repeat(pairs)}"${TAG}"${"]}".repeat(pairs)}`;

export const basics: DigestFamily = {
  name: "plain",
  groups: [
    // Every serializer writes `{}` the same way, so only the hash and its format can be wrong.
    { twin: alreadyCanonical("empty", NI, "An empty manifest, whose digest has both `-` and `_`", "{}"), cases: [] },
    {
      twin: validManifest,
      cases: [
        alreadyCanonical("leading-zero-byte", NI, "A manifest whose hash begins with a zero byte", '{"model":"m-151"}'),
        alreadyCanonical(
          "url-safe-repeated",
          NI,
          "A manifest whose digest has `-` and `_` several times each",
          '{"model":"m-1887"}',
        ),
        alreadyCanonical(
          "typical",
          JCS,
          "A manifest with a model, a prompt's digest and tools, in canonical form",
          `{"model":"large-${TAG}","runtime":{"sandbox":true},"systemPrompt":"9f86d081","tools":["logs.search"]}`,
        ),
        canonicalizes(
          "spaces",
          SPACE,
          "There are spaces around separators",
          '{"a" : "x" , "b" : "y"}',
          '{"a":"x","b":"y"}',
          {
            '{"a": "x", "b": "y"}': "There is a space after each separator, as Python's json.dumps writes by default.",
          },
        ),
        canonicalizes(
          "indented",
          SPACE,
          "The text is indented with tabs, and its lines end in CR LF",
          '{\r\n\t"a": [\r\n\t\t"x",\r\n\t\t{\r\n\t\t\t"b": "y"\r\n\t\t}\r\n\t]\r\n}',
          '{"a":["x",{"b":"y"}]}',
        ),
        canonicalizes("surrounded", SPACE, "There is white space around the object", ' \n{"a":"x"}\n', '{"a":"x"}'),
        alreadyCanonical(
          "spaces-in-strings",
          [JCS, SPACE],
          "A name and a value contain spaces",
          '{" a b":"x,  y: z "}',
          {
            '{"ab":"x,y:z"}': "Spaces are removed inside strings too.",
            '{"a b":"x,  y: z"}': "Strings are trimmed.",
          },
        ),
        alreadyCanonical(
          "long",
          JCS,
          "A value is over 10,000 characters long",
          `{"a":"${"0123456789".repeat(1000)}${TAG}"}`,
        ),
        mayRefuse(
          "RFC 8259, section 9, lets a parser limit the size of a text.",
          alreadyCanonical(
            "very-long",
            JCS,
            "The manifest is over 64 KiB long",
            `{"a":"${"0123456789".repeat(7000)}${TAG}"}`,
          ),
        ),
        alreadyCanonical("nested", JCS, "Objects and arrays are nested 12 deep", nested(6)),
        mayRefuse(
          "RFC 8259, section 9, lets a parser limit the depth of nesting.",
          alreadyCanonical("nested-deeply", JCS, "Objects and arrays are nested 200 deep", nested(100)),
        ),
        mayRefuse(
          "RFC 8259, section 8.1, lets a parser ignore a byte order mark or treat it as an error.",
          canonicalizes(
            "byte-order-mark",
            JCS,
            "The text begins with a byte order mark",
            '\ufeff{"a":"x"}',
            '{"a":"x"}',
          ),
        ),
        {
          ...alreadyCanonical(
            "request-members",
            "SUITE-UNKNOWN-MEMBERS",
            "The request has unknown members",
            validManifest.manifest,
          ),
          otherMembers: { remark: "ignore this", example: { later: true } },
        },
      ],
    },
  ],
};
